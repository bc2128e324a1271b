"""Streamers of both generations: `put` and a flag, or `write` and a status."""

from collections.abc import Callable, Mapping
from enum import IntEnum
from typing import Any

from lakelm.compat._shared import Failure
from lakelm.compat.openvino_genai._tokenizer import Tokenizer
from lakelm.engine.detokenizer import Detokenizer
from lakelm.engine.request import Delta


class StreamingStatus(IntEnum):
    RUNNING = 0
    STOP = 1
    CANCEL = 2
    TOOL_CALL_STOP = 3


class StreamerBase:
    def write(self, token: int | list[int]) -> StreamingStatus:
        tokens = token if isinstance(token, list) else [token]
        return StreamingStatus(any(self.put(one) for one in tokens))

    def put(self, token: int) -> bool:
        raise Failure(f"The streamer {type(self).__name__} has no write method. Give it one.")

    def end(self) -> None:
        """Called last."""


class TextStreamer(StreamerBase):
    def __init__(
        self,
        tokenizer: Tokenizer,
        callback: Callable[[str], Any],
        detokenization_params: Mapping[str, Any] | None = None,
    ) -> None:
        self._tokenizer, self._callback = tokenizer._encoder.tokenizer, callback
        skip = (detokenization_params or {}).get("skip_special_tokens", True)
        self._shown = frozenset() if skip else self._tokenizer.special_ids
        self.end()

    def write(self, token: int | list[int]) -> StreamingStatus:
        text = "".join(map(self._text.push, token if isinstance(token, list) else [token]))
        return _status(self._callback(text) if text else None)

    def end(self) -> None:
        self._text = Detokenizer(self._tokenizer, shown=self._shown)


def deliver(streamer: StreamerBase | Callable[[str], Any], piece: Delta) -> tuple[StreamingStatus, int]:
    """What the streamer says, and how many of the piece's tokens it has taken by then."""
    if not isinstance(streamer, StreamerBase):
        return _status(streamer(piece.text) if piece.text else None), len(piece.token_ids)
    for count, token in enumerate(piece.token_ids, 1):
        if status := _status(streamer.write(token)):
            return status, count
    return StreamingStatus.RUNNING, len(piece.token_ids)


def _status(answer: Any) -> StreamingStatus:
    # Anything else is some function's own result, such as the count that `sys.stdout.write` returns.
    return StreamingStatus(answer) if isinstance(answer, bool | StreamingStatus) else StreamingStatus.RUNNING
