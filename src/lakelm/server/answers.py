"""The engine's events as OpenAI's chunks. A whole response is the sum of its chunks."""

import json
import secrets
import time
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from lakelm.checkpoint.tokenizer import Tokenizer
from lakelm.engine.messages import Delta, Request
from lakelm.engine.results import Logprob, Result
from lakelm.server.dialects import ToolCall
from lakelm.server.orders import Order
from lakelm.server.replies import Reasoning, ReplyParser

Json = dict[str, Any]


@dataclass
class _Choice:
    index: int
    request: Request
    parser: ReplyParser | None
    started: bool = False
    calls: int = 0
    offset: int = 0
    chunks: list[Json] = field(default_factory=list)


class Answer:
    def __init__(self, order: Order, model: str, tokenizer: Tokenizer, *, echo: bool) -> None:
        self._order, self._tokenizer, self._echo = order, tokenizer, echo
        self._head = {
            "id": f"{'chat' if order.parser else ''}cmpl-{secrets.token_hex(12)}",
            "created": int(time.time()),
            "model": model,
        }
        counts = [request.params.num_return_sequences for request in order.requests]
        self._firsts = [0, *accumulate(counts)]
        requests = [request for request, count in zip(order.requests, counts, strict=True) for _ in range(count)]
        self._choices = [
            _Choice(n, request, order.parser() if order.parser else None) for n, request in enumerate(requests)
        ]
        self._written = 0
        self._cached: dict[int, int] = {}

    async def chunks(self, events: AsyncIterator[tuple[int, Delta | Result]], *, usage: bool) -> AsyncIterator[Json]:
        head = self._head | {"object": "chat.completion.chunk" if self._order.parser else "text_completion"}
        async for index, event in events:
            for chunk in self._take(index, event):
                yield head | {"choices": [chunk]} | ({"usage": None} if usage else {})
        if usage:
            yield head | {"choices": [], "usage": self._usage()}

    async def whole(self, events: AsyncIterator[tuple[int, Delta | Result]]) -> Json:
        async for index, event in events:
            for chunk in self._take(index, event):
                self._choices[chunk["index"]].chunks.append(chunk)
        kind = "chat.completion" if self._order.parser else "text_completion"
        return self._head | {"object": kind, "choices": list(map(_summed, self._choices)), "usage": self._usage()}

    def _take(self, index: int, event: Delta | Result) -> Iterator[Json]:
        if isinstance(event, Result):
            # Greedy choices repeat one request, whose prompt counts once.
            self._cached.setdefault(id(self._order.requests[index]), event.metrics.cached_tokens)
            return
        choice = self._choices[self._firsts[index] + event.index]
        self._written += len(event.token_ids)
        logprobs = [entry for entry in event.logprobs if entry.token_id not in choice.request.params.eos_token_id]
        chunks = list(self._chat(choice, event, logprobs) if choice.parser else self._text(choice, event, logprobs))
        if event.finish_reason:
            reason = "length" if event.finish_reason != "stop" else "tool_calls" if choice.calls else "stop"
            chunks.append(
                {"delta": {}, "finish_reason": reason} if choice.parser else {"text": "", "finish_reason": reason}
            )
        choice.started = True
        yield from ({"index": choice.index, "logprobs": None, "finish_reason": None} | chunk for chunk in chunks)

    def _chat(self, choice: _Choice, piece: Delta, logprobs: list[Logprob]) -> Iterator[Json]:
        assert choice.parser
        if not choice.started:
            yield {"delta": {"role": "assistant", "content": ""}}
        deltas: list[Json] = []
        for part in choice.parser.feed(piece.text, last=piece.finish_reason is not None):
            if not isinstance(part, ToolCall):
                deltas.append({"reasoning_content": part.text} if isinstance(part, Reasoning) else {"content": part})
            elif not (self._order.one_call and choice.calls):
                function = {"name": part.name, "arguments": json.dumps(part.arguments)}
                call = {
                    "index": choice.calls,
                    "id": f"call_{secrets.token_hex(12)}",
                    "type": "function",
                    "function": function,
                }
                deltas.append({"tool_calls": [call]})
                choice.calls += 1
        if logprobs:
            entries = [
                self._entry(e.token_id, e.logprob) | {"top_logprobs": [self._entry(*t) for t in e.top]}
                for e in logprobs
            ]
            yield {"delta": deltas.pop(0) if deltas else {}, "logprobs": {"content": entries, "refusal": None}}
        yield from ({"delta": delta} for delta in deltas)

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

    def _entry(self, token: int, logprob: float) -> Json:
        data = self._tokenizer.token_bytes(token)
        return {"token": data.decode(errors="backslashreplace"), "logprob": logprob, "bytes": list(data)}

    def _usage(self) -> Json:
        return {
            "prompt_tokens": self._order.prompt_tokens,
            "completion_tokens": self._written,
            "total_tokens": self._order.prompt_tokens + self._written,
            "prompt_tokens_details": {"cached_tokens": sum(self._cached.values())},
        }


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
