"""The part of a reply that has come and is not yet read. No character is looked at more than a few times."""

import re
from collections.abc import Collection
from functools import lru_cache

from lakelm.engine.detokenizer import partial_match

ANYTHING, VISIBLE, NOTHING = re.compile(""), re.compile(r"\S"), re.compile("(?!)")
_LONGEST_MARKER = 32


@lru_cache(maxsize=64)
def one_of(*markers: str) -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, sorted(markers)))) if markers else NOTHING


class ReplyText:
    def __init__(self, begun: str) -> None:
        self.text, self.at, self.finished = begun, 0, False
        #: Nothing can be made of the text before this comes, so until then pieces are only collected.
        self.awaited = ANYTHING
        #: Drop the white space that comes next, since a marker ended before it.
        self.trim = False
        self._pieces: list[str] = []
        self._recent = ""

    def add(self, piece: str, *, last: bool) -> bool:
        """Whether there may be something to read now."""
        self._pieces.append(piece)
        recent = self._recent + piece
        self._recent, self.finished = recent[-_LONGEST_MARKER:], last
        if not (last or self.awaited.search(recent)):
            return False
        self.text, self.at = "".join([self.text[self.at :], *self._pieces]), 0
        self._pieces, self.awaited = [], ANYTHING
        return True

    def first_visible(self) -> int:
        """Where the white space ends."""
        if found := VISIBLE.search(self.text, self.at):
            return found.start()
        self.awaited = VISIBLE
        return len(self.text)

    def take(self, end: int) -> str:
        taken, self.at = self.text[self.at : end], end
        return taken

    def until(self, markers: Collection[str]) -> tuple[str, str, str]:
        """Take the text up to the first marker, the white space before that, and the marker if one has come."""
        if self.trim:
            self.at = self.first_visible()
            self.trim = self.at == len(self.text)
        if found := one_of(*markers).search(self.text, self.at):
            before, marker = self.take(found.start()), self.take(found.end())
            text = before.rstrip()
            return text, before[len(text) :], marker
        if self.finished or not markers:
            return self.take(len(self.text)), "", ""
        rest = self.text[self.at :]
        text = self.take(self.at + len(rest[: len(rest) - partial_match(rest, markers)].rstrip()))
        self.first_visible()
        return text, "", ""
