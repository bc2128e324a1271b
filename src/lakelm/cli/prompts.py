"""The prompts of `lakelm run`: from arguments, files and standard input."""

import os
import select
import stat
import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO

from lakelm.checkpoint.files import MAX_TEXT_BYTES, decode_text
from lakelm.checkpoint.prompts import PromptEncoder, PromptTooLong, require_room
from lakelm.errors import Error, UsageError
from lakelm.feedback import note, size_text

_FIRST_BYTES = 600_000


class _Text:
    """A long one is read in growing parts, and only while what has come fits the context."""

    def __init__(self, file: BinaryIO, origin: object) -> None:
        self._file, self._origin, self._data = file, origin, b""
        self._read(_FIRST_BYTES)

    def whole(self, encoder: PromptEncoder) -> str:
        while self._more:
            try:
                require_room(len(encoder.encode(self.start, raw=True)), encoder.context, answer=0)
            except PromptTooLong:
                raise PromptTooLong(
                    f"{self._origin} is too long: its first {size_text(len(self._data))} alone exceed the context of "
                    f"{encoder.context} tokens. Shorten it, or raise --context if the model allows."
                ) from None
            self._read(min(len(self._data), MAX_TEXT_BYTES + 4 - len(self._data)))
        return self.start.removesuffix("\n")

    def _read(self, count: int) -> None:
        try:
            part = self._file.read(count)
        except OSError as error:
            raise _unreadable(self._origin, error) from error
        self._data, self._more = self._data + part, len(part) == count
        for cut in range(4 * self._more):  # the end may be within a character
            with suppress(Error):
                self.start = decode_text(self._data[: len(self._data) - cut], self._origin)
                return
        self.start = decode_text(self._data, self._origin)
        self._file.close()


class Prompts(ExitStack):
    """What can be refused without the model is refused at once."""

    def __init__(self, given: Sequence[str], files: Sequence[Path], *, stdin: bool, raw: bool) -> None:
        super().__init__()
        self._given, self._files, self._piped = given, [self._open(path) for path in files], None
        if stdin or not (given or files or (sys.stdin and sys.stdin.isatty())):
            if sys.stdin is None:
                raise UsageError("Standard input is closed. Give the prompt as an argument or in --prompt-file.")
            self._piped = _Text(sys.stdin.buffer, "Standard input")
        own = [*given, *(file.start.removesuffix("\n") for file in self._files)]
        texts = own or ([self._piped.start.removesuffix("\n")] if self._piped else [])
        if any(not (text if raw else text.strip()) for text in texts):
            raise UsageError(
                "The prompt is empty. Give some text as an argument, in --prompt-file or on standard input."
            )
        if len(given) > 1 and sum(len(text.split()) == 1 for text in given) > len(given) / 2:
            note(f'Each of the {len(given)} arguments is a prompt. For one prompt, use quotes: "{" ".join(given):.80}"')

    def texts(self, encoder: PromptEncoder) -> list[str]:
        """None, for a chat."""
        own = [*self._given, *(file.whole(encoder) for file in self._files)]
        if self._piped is None:
            if own and _holds_input():
                note("Standard input is not read, since there is a prompt. --stdin puts its text before the prompt.")
            return own
        if not (piped := self._piped.whole(encoder)).strip() and own:
            note("Standard input is empty, so the prompt goes in alone.")
            return own
        return [f"{piped}\n\n{text}" for text in own] or [piped]

    def _open(self, path: Path) -> _Text:
        try:
            return _Text(self.enter_context(path.open("rb")), path)
        except OSError as error:
            raise _unreadable(path, error) from error


def _unreadable(origin: object, error: OSError) -> Error:
    return Error(f"Cannot read {origin}: {error.strerror or error}. Check the path and its permissions.")


def _holds_input() -> bool:
    """Or may come to. Nothing is read, since the rest may be a `while read` loop's."""
    try:
        status = os.fstat(number := sys.stdin.fileno())
        if stat.S_ISREG(status.st_mode):
            return os.lseek(number, 0, os.SEEK_CUR) < status.st_size
    except (AttributeError, OSError, ValueError):  # it is closed
        return False
    if not stat.S_ISFIFO(status.st_mode) or not hasattr(select, "poll"):
        return stat.S_ISFIFO(status.st_mode)
    (watch := select.poll()).register(number, select.POLLIN)
    return all(events & select.POLLIN for _, events in watch.poll(0))
