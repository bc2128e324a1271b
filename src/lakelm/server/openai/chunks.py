"""The engine's events as OpenAI's chunks. A whole response is the sum of its chunks."""

import secrets
import time
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, field
from itertools import accumulate

from lakelm.chat.messages import Finish, Json, Reasoning, Text, ToolCall
from lakelm.chat.output_parser import OutputParser
from lakelm.checkpoint.tokenizer import Tokenizer
from lakelm.engine.messages import Delta, Request
from lakelm.engine.results import Logprob, Result
from lakelm.server.exchange import Usage
from lakelm.server.openai.requests import Generation


@dataclass
class _Choice:
    index: int
    request: Request
    parser: OutputParser | None
    started: bool = False
    calls: int = 0
    offset: int = 0
    chunks: list[Json] = field(default_factory=list)


class Completion:
    def __init__(self, generation: Generation, model: str, tokenizer: Tokenizer, usage: Usage, *, echo: bool) -> None:
        self._generation, self._tokenizer, self._counts, self._echo = generation, tokenizer, usage, echo
        self._head = {
            "id": f"{'chat' if generation.parser else ''}cmpl-{secrets.token_hex(12)}",
            "created": int(time.time()),
            "model": model,
        }
        counts = [request.params.num_return_sequences for request in generation.requests]
        self._firsts = [0, *accumulate(counts)]
        requests = [request for request, count in zip(generation.requests, counts, strict=True) for _ in range(count)]
        self._choices = [
            _Choice(n, request, generation.parser() if generation.parser else None)
            for n, request in enumerate(requests)
        ]

    async def chunks(self, events: AsyncIterator[tuple[int, Delta | Result]], *, usage: bool) -> AsyncIterator[Json]:
        head = self._head | {"object": "chat.completion.chunk" if self._generation.parser else "text_completion"}
        async for index, event in events:
            for chunk in self._take(index, event):
                yield head | {"choices": [chunk]} | ({"usage": None} if usage else {})
        if usage:
            yield head | {"choices": [], "usage": self._usage()}

    async def whole(self, events: AsyncIterator[tuple[int, Delta | Result]]) -> Json:
        async for index, event in events:
            for chunk in self._take(index, event):
                self._choices[chunk["index"]].chunks.append(chunk)
        kind = "chat.completion" if self._generation.parser else "text_completion"
        return self._head | {"object": kind, "choices": list(map(_summed, self._choices)), "usage": self._usage()}

    def _take(self, index: int, event: Delta | Result) -> Iterator[Json]:
        if isinstance(event, Result):
            return
        event = Delta(event.index, "", [], finish_reason="length") if self._generation.silent else event
        choice = self._choices[self._firsts[index] + event.index]
        logprobs = [entry for entry in event.logprobs if entry.token_id not in choice.request.params.eos_token_id]
        chunks = list(self._chat(choice, event, logprobs) if choice.parser else self._text(choice, event, logprobs))
        choice.started = True
        yield from ({"index": choice.index, "logprobs": None, "finish_reason": None} | chunk for chunk in chunks)

    def _chat(self, choice: _Choice, piece: Delta, logprobs: list[Logprob]) -> Iterator[Json]:
        assert choice.parser
        if not choice.started:
            yield {"delta": {"role": "assistant", "content": ""}}
        deltas: list[Json] = []
        finish = None
        for event in choice.parser.read(piece):
            match event:
                case Text(text):
                    deltas.append({"content": text})
                case Reasoning(text):
                    deltas.append({"reasoning_content": text})
                case ToolCall(name):
                    custom = name in self._generation.custom_tools
                    kind, key = ("custom", "input") if custom else ("function", "arguments")
                    call = {"index": choice.calls, "id": f"call_{secrets.token_hex(12)}", "type": kind}
                    deltas.append({"tool_calls": [call | {kind: {"name": name, key: event.written(custom=custom)}}]})
                    choice.calls += 1
                case Finish(reason):
                    finish = {"delta": {}, "finish_reason": _finish_reason(reason)}
        if logprobs:
            entries = [
                self._entry(e.token_id, e.logprob) | {"top_logprobs": [self._entry(*t) for t in e.top]}
                for e in logprobs
            ]
            yield {"delta": deltas.pop(0) if deltas else {}, "logprobs": {"content": entries, "refusal": None}}
        yield from ({"delta": delta} for delta in deltas)
        if finish:
            yield finish

    def _text(self, choice: _Choice, piece: Delta, logprobs: list[Logprob]) -> Iterator[Json]:
        if not choice.started:
            choice.offset = len(prompt := self._tokenizer.decode(choice.request.prompt))
            yield from [{"text": prompt}] if self._echo else []
        if logprobs:
            tokens = [self._entry(entry.token_id, 0)["token"] for entry in logprobs]
            *offsets, choice.offset = accumulate(map(len, tokens), initial=choice.offset)
            tops = [{self._entry(token, 0)["token"]: value for token, value in entry.top} for entry in logprobs]
            values = [entry.logprob for entry in logprobs]
            yield {
                "text": piece.text,
                "logprobs": {"tokens": tokens, "token_logprobs": values, "top_logprobs": tops, "text_offset": offsets},
            }
        elif piece.text:
            yield {"text": piece.text}
        if piece.finish_reason:
            yield {"text": "", "finish_reason": _finish_reason(piece.finish_reason)}

    def _entry(self, token: int, logprob: float) -> Json:
        data = self._tokenizer.token_bytes(token)
        return {"token": data.decode(errors="backslashreplace"), "logprob": logprob, "bytes": list(data)}

    def _usage(self) -> Json:
        counts, written = self._counts, 0 if self._generation.silent else self._counts.completion_tokens
        return {
            "prompt_tokens": counts.prompt_tokens,
            "completion_tokens": written,
            "total_tokens": counts.prompt_tokens + written,
            "prompt_tokens_details": {"cached_tokens": counts.cached_tokens},
        }


def _finish_reason(reason: str) -> str:
    """OpenAI has no word for an answer that a shutdown cut short."""
    return "length" if reason == "cancelled" else reason


def _summed(choice: _Choice) -> Json:
    listed = [chunk["logprobs"] for chunk in choice.chunks if chunk["logprobs"]]
    logprobs = (
        {key: listed[0][key] and [item for part in listed for item in part[key]] for key in listed[0]}
        if listed
        else None
    )
    whole = {"index": choice.index, "logprobs": logprobs, "finish_reason": choice.chunks[-1]["finish_reason"]}
    if not choice.parser:
        return whole | {"text": "".join(chunk["text"] for chunk in choice.chunks)}
    deltas = [chunk["delta"] for chunk in choice.chunks]
    content, reasoning = ("".join(delta.get(key, "") for delta in deltas) for key in ("content", "reasoning_content"))
    calls = [
        {k: v for k, v in call.items() if k != "index"} for delta in deltas for call in delta.get("tool_calls", ())
    ]
    extras = {key: value for key, value in (("reasoning_content", reasoning), ("tool_calls", calls)) if value}
    return whole | {
        "message": {"role": "assistant", "content": content or (None if calls else ""), "refusal": None} | extras
    }
