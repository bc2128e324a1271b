"""A reply as the chunks of OpenAI's completions. A whole response is the sum of its chunks."""

import json
import secrets
import time
from abc import abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import accumulate

from lakelm.chat.messages import Finish, Json, Reasoning, Text, ToolCall
from lakelm.runtime.runner import Runner
from lakelm.server.errors import HttpError
from lakelm.server.exchange import Exchange
from lakelm.server.openai import schemas
from lakelm.server.openai.schemas import error_body
from lakelm.server.reply import Generation, Piece, Writer

#: Clients made for DeepSeek and llama.cpp read the first of these, and clients made for Ollama the second.
_REASONING_KEYS = ("reasoning_content", "reasoning")


class _CompletionWriter(Writer):
    """What chat completions and plain completions share: the choices, their log-probabilities and the usage."""

    end = "data: [DONE]\n\n"
    id_prefix: str
    chunk_object: str
    whole_object: str

    def __init__(self, exchange: Exchange, body: schemas.Common) -> None:
        self._counts, self._wants_no_tokens = exchange.usage, body.max_tokens == 0
        self._streams_usage = bool(body.stream_options and body.stream_options.include_usage)
        self._head = {
            "id": f"{self.id_prefix}-{secrets.token_hex(12)}",
            "created": int(time.time()),
            "model": exchange.model_name,
            "object": self.chunk_object,
        }
        self._unfinished = {0}

    @abstractmethod
    def _additions(self, piece: Piece) -> Iterator[Json]:
        """Yield the fields of each chunk that a piece adds to its choice."""

    @abstractmethod
    def _empty(self, choice: int) -> Json:
        """Return the fields of a chunk that adds nothing to a choice."""

    @abstractmethod
    def _summed(self, parts: list[Json]) -> Json:
        """Return what the chunks of one choice add up to."""

    def ready(self, runner: Runner, generation: Generation) -> None:
        super().ready(runner, generation)
        self._unfinished = set(range(sum(request.params.num_return_sequences for request in generation.requests)))

    def keep_alive(self) -> Iterable[Json]:
        # A comment would not do, since the SDKs drop it before a client's watchdog sees it.
        choice = min(self._unfinished, default=0)
        return [self._chunk(choice, self._empty(choice))]

    def write(self, piece: Piece) -> Iterator[Json]:
        yield from (self._chunk(piece.choice, fields) for fields in self._additions(piece))
        if piece.finish:
            self._unfinished.discard(piece.choice)
            # OpenAI has no word for an answer that a shutdown cut short.
            reason = "length" if piece.finish.reason == "cancelled" or self._wants_no_tokens else piece.finish.reason
            yield self._chunk(piece.choice, self._empty(piece.choice) | {"finish_reason": reason})

    async def finish(self, finish: Finish) -> Iterable[Json]:
        return [self._head | {"choices": [], "usage": self._usage()}] if self._streams_usage else []

    def fail(self, error: HttpError) -> Iterable[Json]:
        return [error_body(error)]

    def whole(self, chunks: list[Json]) -> Json:
        by_choice: defaultdict[int, list[Json]] = defaultdict(list)
        for part in (part for chunk in chunks for part in chunk["choices"]):
            by_choice[part["index"]].append(part)
        choices = [
            {"index": index, "logprobs": _summed_logprobs(parts), "finish_reason": parts[-1]["finish_reason"]}
            | self._summed(parts)
            for index, parts in sorted(by_choice.items())
        ]
        return self._head | {"object": self.whole_object, "choices": choices, "usage": self._usage()}

    def frame(self, chunk: Json) -> str:
        return f"data: {json.dumps(chunk)}\n\n"

    def _chunk(self, choice: int, fields: Json) -> Json:
        part = {"index": choice, "logprobs": None, "finish_reason": None} | fields
        return self._head | {"choices": [part]} | ({"usage": None} if self._streams_usage else {})

    def _entry(self, token: int, logprob: float) -> Json:
        data = self.runner.tokenizer.token_bytes(token)
        return {"token": data.decode(errors="backslashreplace"), "logprob": logprob, "bytes": list(data)}

    def _usage(self) -> Json:
        counts, written = self._counts, 0 if self._wants_no_tokens else self._counts.completion_tokens
        return {
            "prompt_tokens": counts.prompt_tokens,
            "completion_tokens": written,
            "total_tokens": counts.prompt_tokens + written,
            "prompt_tokens_details": {"cached_tokens": counts.cached_tokens},
        }


class ChatWriter(_CompletionWriter):
    """Writes the reply of /v1/chat/completions."""

    id_prefix, chunk_object, whole_object = "chatcmpl", "chat.completion.chunk", "chat.completion"

    def __init__(self, exchange: Exchange, body: schemas.Chat) -> None:
        super().__init__(exchange, body)
        self._custom_tools = {tool.custom.name for tool in body.tools or () if isinstance(tool, schemas.CustomTool)}
        self._started: set[int] = set()
        self._calls = Counter[int]()

    def _empty(self, choice: int) -> Json:
        """A choice's first chunk, and no other, names the role."""
        if choice in self._started:
            return {"delta": {}}
        self._started.add(choice)
        return {"delta": {"role": "assistant", "content": ""}}

    def _additions(self, piece: Piece) -> Iterator[Json]:
        if piece.choice not in self._started:
            yield self._empty(piece.choice)
        deltas = [self._delta(piece.choice, event) for event in piece.events]
        entries = [
            self._entry(entry.token_id, entry.logprob) | {"top_logprobs": [self._entry(*top) for top in entry.top]}
            for entry in piece.logprobs
        ]
        if entries:
            yield {"delta": deltas.pop(0) if deltas else {}, "logprobs": {"content": entries, "refusal": None}}
        yield from ({"delta": delta} for delta in deltas)

    def _delta(self, choice: int, event: Text | Reasoning | ToolCall) -> Json:
        if isinstance(event, Text):
            return {"content": event.text}
        if isinstance(event, Reasoning):
            return dict.fromkeys(_REASONING_KEYS, event.text)
        custom = event.name in self._custom_tools
        kind, key = ("custom", "input") if custom else ("function", "arguments")
        call = {"index": self._calls[choice], "id": f"call_{secrets.token_hex(12)}", "type": kind}
        self._calls[choice] += 1
        return {"tool_calls": [call | {kind: {"name": event.name, key: event.written(custom=custom)}}]}

    def _summed(self, parts: list[Json]) -> Json:
        deltas = [part["delta"] for part in parts]
        content, reasoning = ("".join(delta.get(key, "") for delta in deltas) for key in ("content", "reasoning"))
        calls = [
            {key: value for key, value in call.items() if key != "index"}
            for delta in deltas
            for call in delta.get("tool_calls", ())
        ]
        message = {"role": "assistant", "content": content or (None if calls else ""), "refusal": None}
        extras = dict.fromkeys(_REASONING_KEYS, reasoning) | {"tool_calls": calls}
        return {"message": message | {key: value for key, value in extras.items() if value}}


class TextWriter(_CompletionWriter):
    """Writes the reply of /v1/completions."""

    id_prefix, chunk_object, whole_object = "cmpl", "text_completion", "text_completion"

    def __init__(self, exchange: Exchange, body: schemas.Completion) -> None:
        super().__init__(exchange, body)
        self._echo = body.echo
        #: The length so far of each choice that has begun, with its prompt.
        self._offsets: dict[int, int] = {}

    def _empty(self, choice: int) -> Json:
        return {"text": ""}

    def _additions(self, piece: Piece) -> Iterator[Json]:
        if piece.choice not in self._offsets:
            self._offsets[piece.choice] = len(prompt := self.runner.tokenizer.decode(piece.request.prompt))
            yield from [{"text": prompt}] if self._echo else []
        if self._wants_no_tokens:
            return
        if logprobs := piece.logprobs:
            tokens = [self._entry(entry.token_id, 0)["token"] for entry in logprobs]
            *offsets, self._offsets[piece.choice] = accumulate(map(len, tokens), initial=self._offsets[piece.choice])
            tops = [{self._entry(token, 0)["token"]: value for token, value in entry.top} for entry in logprobs]
            values = [entry.logprob for entry in logprobs]
            yield {
                "text": piece.delta.text,
                "logprobs": {"tokens": tokens, "token_logprobs": values, "top_logprobs": tops, "text_offset": offsets},
            }
        elif piece.delta.text:
            yield {"text": piece.delta.text}

    def _summed(self, parts: list[Json]) -> Json:
        return {"text": "".join(part["text"] for part in parts)}


def _summed_logprobs(parts: list[Json]) -> Json | None:
    if not (listed := [part["logprobs"] for part in parts if part["logprobs"]]):
        return None
    return {key: listed[0][key] and [item for one in listed for item in one[key]] for key in listed[0]}
