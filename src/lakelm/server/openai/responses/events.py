"""A reply as the events of a response. The last of them holds the whole response."""

import secrets
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from lakelm.chat.messages import Finish, Json, Reasoning, Text, ToolCall
from lakelm.server.errors import HttpError
from lakelm.server.exchange import Usage
from lakelm.server.openai.errors import error_body
from lakelm.server.openai.responses import items, store
from lakelm.server.openai.responses.requests import Asked
from lakelm.server.packed_thoughts import packed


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
        return items.part(self.channel.part, "".join(self.pieces))

    @property
    def so_far(self) -> Json:
        return self.item | {self.channel.field: [self.part]}


class ResponseWriter:
    def __init__(self, asked: Asked, echo: Json) -> None:
        body, self._asked = asked.body, asked
        # Most clients show only a summary, and ask for one. They get the whole thought as that.
        self._thought = _SUMMARY if body.reasoning and body.reasoning.summary else _THOUGHT
        self._packs = body.store is False or "reasoning.encrypted_content" in (body.include or ())
        unknown = dict.fromkeys(("completed_at", "error", "incomplete_details"))
        self._head = echo | unknown | {"status": "in_progress"}
        self._output: list[Json] = []
        self._open: _Open | None = None
        self._numbers = count()
        self.thoughts: list[str] = []

    @property
    def response(self) -> Json:
        return self._head | {"output": [*self._output, *([self._open.so_far] if self._open else [])]}

    def state(self, kind: str | None = None) -> Json:
        """The event that holds the response as it is now."""
        return self._event(kind or str(self._head["status"]), response=self.response)

    def take(self, event: Text | Reasoning | ToolCall) -> Iterator[Json]:
        if isinstance(event, ToolCall):
            yield from self._close("completed")
            yield from self._call(event)
            return
        channel = _ANSWER if isinstance(event, Text) else self._thought
        if not self._open or self._open.channel is not channel:
            yield from self._close("completed")
            yield from self._begin(channel)
        assert self._open
        self._open.pieces.append(event.text)
        self.thoughts += [event.text] if isinstance(event, Reasoning) else []
        yield self._text_event("delta", delta=event.text)

    def finish(self, finish: Finish, usage: Usage, reasoning_tokens: int) -> Iterator[Json]:
        status = "completed" if finish.reason in ("stop", "tool_calls") else "incomplete"
        if not (self._output or self._open):  # clients count on an item
            yield from self._begin(_ANSWER)
        yield from self._close(status)
        # OpenAI has no word for an answer that a shutdown cut short.
        cut = {"incomplete_details": {"reason": "max_output_tokens"}}
        self._head |= {"completed_at": int(time.time())} if status == "completed" else cut
        self._head["status"] = status
        self._head["usage"] = {
            "input_tokens": usage.prompt_tokens,
            "input_tokens_details": {"cached_tokens": usage.cached_tokens, "cache_write_tokens": 0},
            "output_tokens": usage.completion_tokens,
            "output_tokens_details": {"reasoning_tokens": min(reasoning_tokens, usage.completion_tokens)},
            "total_tokens": usage.prompt_tokens + usage.completion_tokens,
        }

    def fail(self, error: HttpError) -> Json:
        """The SDKs raise on the `error` inside this event. Other clients wait for the state that follows it."""
        code = "server_error" if error.status >= 500 else "invalid_prompt"
        self._output += [self._open.so_far | {"status": "incomplete"}] if self._open else []
        self._open = None
        self._head |= {"status": "failed", "error": {"code": code, "message": error.message}}
        stated = {"code": error.code or code, "message": error.message, "param": error.param}
        return {"type": "error", "sequence_number": next(self._numbers), **stated, **error_body(error)}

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
        """It comes whole, since text that begins like a call may turn out to be none."""
        named = self._asked.toolbox.named(call.name)
        kind, key = ("custom_tool_call", "input") if named.is_custom else ("function_call", "arguments")
        text = call.written(custom=named.is_custom)
        item = self._new({"type": kind, "call_id": f"call_{secrets.token_hex(12)}", "name": named.name, key: ""})
        item |= {"namespace": named.namespace} if named.namespace else {}
        place = {"item_id": item["id"], "output_index": len(self._output)}
        yield self._item_event("added", item)
        yield self._event(f"{kind}_{key}.delta", **place, delta=text)
        yield self._event(f"{kind}_{key}.done", **place, name=named.name, **{key: text})
        yield self._item_event("done", item := item | {key: text, "status": "completed"})
        self._output.append(item)

    def _new(self, item: Json) -> Json:
        place = len(self._asked.items) + len(self._output)
        name = store.item_id(items.ID_PREFIXES[item["type"]], self._asked.id, place)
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
