"""A reply as the events of a response. The last of them holds the whole response."""

import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count

from lakelm.chat.messages import Finish, Json, Reasoning, Text, ToolCall
from lakelm.runtime.runner import Runner
from lakelm.server.chat_fields import packed
from lakelm.server.errors import HttpError
from lakelm.server.exchange import Exchange
from lakelm.server.openai.schemas import error_body
from lakelm.server.reply import Generation, Piece, Writer
from lakelm.server.responses import requests, store, tools
from lakelm.server.responses.requests import Asked


@dataclass(frozen=True)
class _Channel:
    """Where a kind of text goes, and what its events are called."""

    item: Json
    #: The item's list of parts.
    field: str
    part: str
    part_events: str
    text_events: str


_ANSWER = _Channel({"type": "message", "role": "assistant"}, "content", "output_text", "content_part", "output_text")
_THOUGHT = _Channel({"type": "reasoning", "summary": []}, "content", "reasoning_text", "content_part", "reasoning_text")
_SUMMARY = _Channel(
    {"type": "reasoning"}, "summary", "summary_text", "reasoning_summary_part", "reasoning_summary_text"
)


@dataclass
class _Open:
    channel: _Channel
    item: Json
    pieces: list[str] = field(default_factory=list)

    @property
    def part(self) -> Json:
        return requests.part(self.channel.part, "".join(self.pieces))

    @property
    def so_far(self) -> Json:
        return self.item | {self.channel.field: [self.part]}


class ResponseWriter(Writer):
    """Writes a reply as a response. `echo` has the fields that repeat the request.

    `keep` gets the response when it has ended, before the client hears of that and so before a request can name it.
    """

    def __init__(self, exchange: Exchange, asked: Asked, echo: Json, keep: Callable[[Json], None]) -> None:
        body, self._exchange, self._asked, self._keep = asked.body, exchange, asked, keep
        # Most clients show only a summary, and ask for one. They get the whole thought as that.
        self._thought = _SUMMARY if body.reasoning and body.reasoning.summary else _THOUGHT
        self._packs = body.store is False or "reasoning.encrypted_content" in (body.include or ())
        unknown = dict.fromkeys(("completed_at", "error", "incomplete_details"))
        self._head = echo | unknown | {"status": "in_progress"}
        self._output: list[Json] = []
        self._open: _Open | None = None
        self._numbers = count()
        self._reasoning: list[str] = []

    def ready(self, runner: Runner, generation: Generation) -> None:
        super().ready(runner, generation)
        params = generation.requests[0].params
        self._head |= {"temperature": params.temperature if params.do_sample else 0.0, "top_p": params.top_p}

    def start(self) -> Iterator[Json]:
        yield self._event("created", response=self._response())
        yield self._state()

    def keep_alive(self) -> Iterable[Json]:
        # A comment would not do, since Codex counts only events.
        return [self._state()]

    def write(self, piece: Piece) -> Iterator[Json]:
        for event in piece.events:
            if isinstance(event, ToolCall):
                yield from self._close("completed")
                yield from self._call(event)
                continue
            channel = _ANSWER if isinstance(event, Text) else self._thought
            if not self._open or self._open.channel is not channel:
                yield from self._close("completed")
                yield from self._begin(channel)
            assert self._open
            self._open.pieces.append(event.text)
            self._reasoning += [event.text] if isinstance(event, Reasoning) else []
            yield self._text_event("delta", delta=event.text)

    async def finish(self, finish: Finish) -> Iterable[Json]:
        usage, reasoning, encode = self._exchange.usage, "".join(self._reasoning), self.runner.tokenizer.encode
        reasoning_tokens = await self._exchange.work(encode, reasoning, add_special_tokens=False) if reasoning else []
        status = "completed" if finish.reason in ("stop", "tool_calls") else "incomplete"
        events = [] if self._output or self._open else list(self._begin(_ANSWER))  # clients count on an item
        events += self._close(status)
        # OpenAI has no word for an answer that a shutdown cut short.
        cut = {"incomplete_details": {"reason": "max_output_tokens"}}
        self._head |= {"completed_at": int(time.time())} if status == "completed" else cut
        self._head["status"] = status
        self._head["usage"] = {
            "input_tokens": usage.prompt_tokens,
            "input_tokens_details": {"cached_tokens": usage.cached_tokens, "cache_write_tokens": 0},
            "output_tokens": usage.completion_tokens,
            "output_tokens_details": {"reasoning_tokens": min(len(reasoning_tokens), usage.completion_tokens)},
            "total_tokens": usage.prompt_tokens + usage.completion_tokens,
        }
        self._keep(self._response())
        return [*events, self._state()]

    def fail(self, error: HttpError) -> Iterable[Json]:
        """Report it twice: the SDKs raise on the event `error`, and other clients wait for `response.failed`."""
        code = "server_error" if error.status >= 500 else "invalid_prompt"
        if error.code == "context_length_exceeded":  # By this code, Codex knows that it has to compact.
            code = error.code
        self._output += [self._open.so_far | {"status": "incomplete"}] if self._open else []
        self._open = None
        self._head |= {"status": "failed", "error": {"code": code, "message": error.message}}
        self._keep(self._response())
        stated = {"code": error.code or code, "message": error.message, "param": error.param}
        return [{"type": "error", "sequence_number": next(self._numbers), **stated, **error_body(error)}, self._state()]

    def whole(self, chunks: list[Json]) -> Json:
        return self._response()

    def _response(self) -> Json:
        return self._head | {"output": [*self._output, *([self._open.so_far] if self._open else [])]}

    def _state(self) -> Json:
        """Return the event that holds the response as it is now, and is named after its status."""
        return self._event(str(self._head["status"]), response=self._response())

    def _begin(self, channel: _Channel) -> Iterator[Json]:
        self._open = _Open(channel, self._new(channel.item | {channel.field: []}))
        yield self._item_event("added", self._open.item)
        yield self._part_event(f"{channel.part_events}.added", part=self._open.part)

    def _close(self, status: str) -> Iterator[Json]:
        if not self._open:
            return
        channel, part, item = self._open.channel, self._open.part, self._open.so_far | {"status": status}
        if self._packs and channel is not _ANSWER:
            item["encrypted_content"] = packed(part["text"])
        yield self._text_event("done", text=part["text"])
        yield self._part_event(f"{channel.part_events}.done", part=part)
        yield self._item_event("done", item)
        self._output.append(item)
        self._open = None

    def _call(self, call: ToolCall) -> Iterator[Json]:
        """Write a call. It comes whole, since text that begins like a call may turn out to be none."""
        named, call_id = self._asked.toolbox.named(call.name), f"call_{secrets.token_hex(12)}"
        if named.is_built_in:
            item = self._new(tools.call_item(named.name, call.arguments) | {"call_id": call_id})
            yield self._item_event("added", item)
        else:
            kind, key = ("custom_tool_call", "input") if named.is_custom else ("function_call", "arguments")
            text = call.written(custom=named.is_custom)
            item = self._new({"type": kind, "call_id": call_id, "name": named.name, key: ""})
            item |= {"namespace": named.namespace} if named.namespace else {}
            place = {"item_id": item["id"], "output_index": len(self._output)}
            yield self._item_event("added", item)
            yield self._event(f"{kind}_{key}.delta", **place, delta=text)
            yield self._event(f"{kind}_{key}.done", **place, name=named.name, **{key: text})
            item = item | {key: text}
        yield self._item_event("done", item := item | {"status": "completed"})
        self._output.append(item)

    def _new(self, item: Json) -> Json:
        place = len(self._asked.items) + len(self._output)
        name = store.item_id(requests.ID_PREFIXES[item["type"]], self._asked.id, place)
        return {"id": name, **item, "status": "in_progress"}

    def _text_event(self, stage: str, **fields: object) -> Json:
        assert self._open
        logprobs: Json = {"logprobs": []} if self._open.channel is _ANSWER else {}
        return self._part_event(f"{self._open.channel.text_events}.{stage}", **fields, **logprobs)

    def _part_event(self, kind: str, **fields: object) -> Json:
        assert self._open
        index = {f"{self._open.channel.field}_index": 0}
        return self._event(kind, item_id=self._open.item["id"], output_index=len(self._output), **index, **fields)

    def _item_event(self, stage: str, item: Json) -> Json:
        return self._event(f"output_item.{stage}", output_index=len(self._output), item=item)

    def _event(self, kind: str, /, **fields: object) -> Json:
        return {"type": f"response.{kind}", "sequence_number": next(self._numbers), **fields}
