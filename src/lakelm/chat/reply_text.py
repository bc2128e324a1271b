"""The part of a reply that has come and is not yet read. No character is looked at more than a few times."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Literal

from lakelm.engine.detokenizer import partial_match

# The part of a reply that has come and is not yet read. No character is looked at more than a few times.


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


# Finds out whether a marker stands in Markdown code or in a JSON string, where a model only shows it.


#: "example" is a JSON string or code that begins with a marker, and "code" is any other code.
Place = Literal["prose", "code", "example"]

_TOKEN = re.compile(r"(?P<indent>^[ \t>]*)?(?P<run>`+|~{3,})|\n", re.MULTILINE)
_INFO_STRING = re.compile(r"[^`\n]{0,200}\n")
_LANGUAGE = re.compile(r"([\w+#.-]*)[ \t\r]*\n")
_JSON_START = re.compile(r'\s*[\[{][\s\[{]*"')
_ESCAPE_OR_QUOTE = re.compile(r'\\.|"')
_LINE_END = re.compile(r"[ \t\r]*(?:\n|\Z)")


class MarkdownCode:
    """Follows the code blocks and code spans of a text, with the slips that models make in them.

    It departs from CommonMark in three ways. A fence may stand at the end of a line of other text, a block may
    hold another whose fence names a language, and a span ends with its line unless it is an example, so that a stray
    backtick does little harm.
    """

    def __init__(self) -> None:
        self._unscanned: list[str] = []
        #: The fences of the open blocks, outermost first, and the backticks of the open span.
        self._fences: list[str] = []
        self._span = ""
        self._is_example = False
        #: Whether the text begins as JSON does, once that is known, and whether a string of it is open.
        self._is_json: bool | None = None
        self._in_string = False

    def add(self, text: str) -> None:
        self._unscanned.append(text)

    def place_of_marker(self, gap: str = "") -> Place:
        """Return where a marker stands that follows the text added so far and the white space `gap`.

        Text is scanned only here, from one marker to the next, so the pieces that it came in do not matter.
        """
        text, self._unscanned = "".join(self._unscanned) + gap, []
        if self._is_json is None and text.strip():
            self._is_json = bool(_JSON_START.match(text))
        if self._is_json:
            self._in_string ^= _ESCAPE_OR_QUOTE.findall(text).count('"') % 2 == 1
        code_start = None
        for token in _TOKEN.finditer(text):
            if self._fences:
                self._read_in_block(token)
            elif self._span:
                self._read_in_span(token)
            elif token["run"]:
                code_start = self._open(token)
        if not (self._fences or self._span):
            return "example" if self._in_string else "prose"
        if code_start is not None:
            self._is_example = not text[code_start:].strip(" \t\r\n>")
        return "example" if self._is_example or self._in_string else "code"

    def is_in_span(self) -> bool:
        """Return whether the text added so far ends inside a code span of one or two backticks."""
        return self.place_of_marker() != "prose" and self._span in ("`", "``")

    def _open(self, token: re.Match[str]) -> int:
        """Open the block or span that this run of backticks or tildes begins, and return where its code starts."""
        run, starts_line = token["run"], token["indent"] is not None
        self._is_example = False
        info = (_INFO_STRING if starts_line else _LANGUAGE).match(token.string, token.end())
        if info and len(run) >= 3 and (starts_line or run[0] == "`"):
            self._fences.append(run)
            return info.end()
        self._span = run if run[0] == "`" else ""
        return token.end()

    def _read_in_span(self, token: re.Match[str]) -> None:
        is_blank_line = token.string.startswith("\n\n", token.start())
        if token["run"] == self._span or is_blank_line or (token[0] == "\n" and not self._is_example):
            self._span = ""

    def _read_in_block(self, token: re.Match[str]) -> None:
        run, starts_line = token["run"], token["indent"] is not None
        if not (run and run.startswith(self._fences[-1])):
            return
        language = _LANGUAGE.match(token.string, token.end())
        if starts_line and language and language[1]:
            self._fences.append(run)
        elif starts_line or _LINE_END.match(token.string, token.end()):
            self._fences.pop()
