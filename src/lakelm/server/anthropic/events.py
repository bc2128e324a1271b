"""The chat layer's events as Anthropic's: a message, made of blocks that start, grow and stop."""

import json
import secrets
from collections.abc import AsyncIterator, Iterator

from lakelm.chat.messages import Event, Finish, Json, Reasoning, Text, ToolCall
from lakelm.server.exchange import Usage
from lakelm.server.packed_thoughts import packed
from lakelm.server.silence import with_pauses


class Reply:
    """Streamed or whole, it is built by the same steps."""

    def __init__(self, model: str, usage: Usage, max_tokens: int, *, hides_thoughts: bool) -> None:
        self._counts, self._max_tokens, self._hides_thoughts = usage, max_tokens, hides_thoughts
        self._head = {"id": f"msg_{secrets.token_hex(12)}", "type": "message", "role": "assistant", "model": model}
        self._stop: Json = {"stop_reason": None, "stop_sequence": None}
        self._blocks: list[Json] = []
        #: The type of the block that is open, and its text so far.
        self._open, self._pieces = "", list[str]()

    async def stream(self, events: AsyncIterator[Event]) -> AsyncIterator[Json]:
        """It starts with the first event or pause, so that a request that the engine refuses gets a status."""
        started = False
        async for event in with_pauses(events):
            if not started:
                # What was cached is not always known yet, so only the last event tells.
                usage = _usage(self._counts.prompt_tokens, 0, 0)
                yield {"type": "message_start", "message": self._head | self._stop | {"content": [], "usage": usage}}
                started = True
            for chunk in self._take(event) if event else [{"type": "ping"}]:
                yield chunk

    async def whole(self, events: AsyncIterator[Event]) -> Json:
        async for event in events:
            list(self._take(event))
        return self._head | self._stop | {"content": self._blocks, "usage": self._used()}

    def _take(self, event: Event) -> Iterator[Json]:
        match event:
            case Finish():
                yield from self._close()
                self._stop = self._stopped(event)
                yield {"type": "message_delta", "delta": self._stop, "usage": self._used()}
                yield {"type": "message_stop"}
            case _ if not self._max_tokens:
                pass
            case Text(text):
                yield from () if self._open == "text" else self._start({"type": "text", "text": ""})
                self._pieces.append(text)
                yield self._delta("text_delta", text=text)
            case Reasoning(text):
                empty = {"type": "thinking", "thinking": "", "signature": ""}
                yield from () if self._open == "thinking" else self._start(empty)
                self._pieces.append(text)
                yield self._delta("thinking_delta", thinking="" if self._hides_thoughts else text)
            case ToolCall(name, arguments):
                call = {"type": "tool_use", "id": f"toolu_{secrets.token_hex(12)}", "name": name}
                yield from self._start(call | {"input": {}})
                self._blocks[-1]["input"] = arguments
                yield self._delta("input_json_delta", partial_json=json.dumps(arguments, ensure_ascii=False))
                yield from self._close()

    def _start(self, block: Json) -> Iterator[Json]:
        yield from self._close()
        self._blocks.append(dict(block))
        self._open = block["type"]
        yield {"type": "content_block_start", "index": len(self._blocks) - 1, "content_block": block}

    def _delta(self, kind: str, **fields: str) -> Json:
        return {"type": "content_block_delta", "index": len(self._blocks) - 1, "delta": {"type": kind, **fields}}

    def _close(self) -> Iterator[Json]:
        text = "".join(self._pieces)
        if self._open == "text":
            self._blocks[-1]["text"] = text
        elif self._open == "thinking":
            shown, hidden = ("", text) if self._hides_thoughts else (text, "")
            self._blocks[-1] |= {"thinking": shown, "signature": packed(hidden)}
            yield self._delta("signature_delta", signature=self._blocks[-1]["signature"])
        if self._open:
            yield {"type": "content_block_stop", "index": len(self._blocks) - 1}
        self._open, self._pieces = "", []

    def _stopped(self, finish: Finish) -> Json:
        """Anthropic has no word for an answer that a shutdown cut short."""
        if finish.reason == "length" and self._counts.completion_tokens < self._max_tokens:
            reason = "model_context_window_exceeded"
        elif finish.reason in ("length", "cancelled") or not self._max_tokens:
            reason = "max_tokens"
        elif finish.reason == "tool_calls":
            reason = "tool_use"
        else:
            reason = "stop_sequence" if finish.stop_string else "end_turn"
        return {"stop_reason": reason, "stop_sequence": finish.stop_string if reason == "stop_sequence" else None}

    def _used(self) -> Json:
        counts = self._counts
        return _usage(counts.prompt_tokens, counts.cached_tokens, min(counts.completion_tokens, self._max_tokens))


def _usage(prompt: int, cached: int, written: int) -> Json:
    """The three counts of input add up to the prompt."""
    cache = {"cache_creation_input_tokens": 0, "cache_read_input_tokens": cached}
    return {"input_tokens": prompt - cached, **cache, "output_tokens": written}
