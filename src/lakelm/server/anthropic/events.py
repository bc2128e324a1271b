"""The chat layer's events as Anthropic's: a message, made of blocks that start, grow and stop."""

import json
import secrets
from collections.abc import Iterable, Iterator

from lakelm.chat.messages import Finish, Json, Reasoning, Text, ToolCall
from lakelm.server.anthropic.schemas import error_body
from lakelm.server.chat_fields import packed
from lakelm.server.errors import HttpError
from lakelm.server.exchange import Usage
from lakelm.server.reply import Piece, Writer

#: After so many pings in a row with no block open, which is a minute, a block is opened for the sake of its deltas.
_PINGS_BEFORE_BLOCK = 6
_EMPTY_BLOCKS = {
    "text": {"type": "text", "text": ""},
    "thinking": {"type": "thinking", "thinking": "", "signature": ""},
}


class MessageWriter(Writer):
    """Writes a reply as a message. `thinks` says whether the model has been asked to begin with reasoning."""

    def __init__(self, model: str, usage: Usage, max_tokens: int, *, thinks: bool, hides_reasoning: bool) -> None:
        self._counts, self._max_tokens = usage, max_tokens
        self._thinks, self._hides_reasoning = thinks, hides_reasoning
        self._head = {"id": f"msg_{secrets.token_hex(12)}", "type": "message", "role": "assistant", "model": model}
        self._stop: Json = {"stop_reason": None, "stop_sequence": None}
        self._blocks: list[Json] = []
        #: The type of the block that is open, and its text so far.
        self._open, self._pieces = "", list[str]()
        self._pings, self._looped = 0, False

    def start(self) -> Iterator[Json]:
        # The cached tokens are not known yet, nor is the prompt while the model loads. The last event has them all.
        usage = _usage(self._counts.prompt_tokens, 0, 0)
        yield {"type": "message_start", "message": self._head | self._stop | {"content": [], "usage": usage}}

    def keep_alive(self) -> Iterator[Json]:
        """Ping, and add nothing to the open block.

        The SDKs hide pings, and Claude Code's watchdog heeds them only for some minutes, so a long silence needs
        deltas. A block that is opened for them stays empty if the model goes on with another kind, so that is put off.
        """
        yield {"type": "ping"}
        self._pings += 1
        if self._open or (self._pings >= _PINGS_BEFORE_BLOCK and self._max_tokens):
            yield from self._extend(self._open or ("thinking" if self._thinks else "text"), "")

    def write(self, piece: Piece) -> Iterator[Json]:
        self._looped = piece.delta.looped
        for event in piece.events if self._max_tokens else ():
            self._pings = 0
            match event:
                case Text(text):
                    yield from self._extend("text", text)
                case Reasoning(text):
                    yield from self._extend("thinking", text)
                case ToolCall(name, arguments):
                    call = {"type": "tool_use", "id": f"toolu_{secrets.token_hex(12)}", "name": name}
                    yield from self._start(call | {"input": {}})
                    self._blocks[-1]["input"] = arguments
                    yield self._delta("input_json_delta", partial_json=json.dumps(arguments, ensure_ascii=False))
                    yield from self._close()

    async def finish(self, finish: Finish) -> Iterable[Json]:
        self._stop = self._stopped(finish)
        ending = {"type": "message_delta", "delta": self._stop, "usage": self._used()}
        return [*self._close(), ending, {"type": "message_stop"}]

    def fail(self, error: HttpError) -> Iterable[Json]:
        return [error_body(error)]

    def whole(self, chunks: list[Json]) -> Json:
        return self._head | self._stop | {"content": self._blocks, "usage": self._used()}

    def _extend(self, kind: str, text: str) -> Iterator[Json]:
        """Add to a block of the kind "text" or "thinking", which is opened if need be."""
        if self._open != kind:
            yield from self._start(_EMPTY_BLOCKS[kind])
        self._pieces.append(text)
        yield self._delta(f"{kind}_delta", **{kind: "" if kind == "thinking" and self._hides_reasoning else text})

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
            shown, hidden = ("", text) if self._hides_reasoning else (text, "")
            self._blocks[-1] |= {"thinking": shown, "signature": packed(hidden)}
            yield self._delta("signature_delta", signature=self._blocks[-1]["signature"])
        if self._open:
            yield {"type": "content_block_stop", "index": len(self._blocks) - 1}
        self._open, self._pieces = "", []

    def _stopped(self, finish: Finish) -> Json:
        """Anthropic has no word for an answer that a shutdown cut short."""
        if finish.reason == "length" and self._counts.completion_tokens < self._max_tokens and not self._looped:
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
