"""Values as models write them outside JSON: Python's literals, and Gemma's, with bare keys and raw strings."""

import json
import re
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")

RAW_QUOTE = '<|"|>'
_RAW = re.compile(r'\s*<\|"\|>(.*?)<\|"\|>', re.DOTALL)
# A quote ends a string only where a string can end, since models and some templates do not escape theirs.
_QUOTED = re.compile(r"""\s*(["'])((?:\\.|[^\\])*?)\1(?=\s*(?:[,:)\]}]|\Z))""", re.DOTALL)
_ESCAPE = re.compile(r"\\(x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U00[01][0-9a-fA-F]{5}|.)", re.DOTALL)
_ESCAPED = dict(zip("nrtbf\\/'\"", "\n\r\t\b\f\\/'\"", strict=True))
_WORD = re.compile(r"\s*([\w.+-]+)")
_WORDS = {"true": True, "false": False, "null": None, "none": None}
_KEY = re.compile(r"\s*([^:=,{}()\[\]]+)")


class Reader:
    """Every method takes what it reads off the text, or raises a ValueError."""

    def __init__(self, text: str) -> None:
        self._text, self._at = text, 0

    def accept(self, pattern: str | re.Pattern[str]) -> re.Match[str] | None:
        compiled = re.compile(rf"\s*{re.escape(pattern)}") if isinstance(pattern, str) else pattern
        if found := compiled.match(self._text, self._at):
            self._at = found.end()
        return found

    def expect(self, pattern: str | re.Pattern[str]) -> re.Match[str]:
        if found := self.accept(pattern):
            return found
        raise ValueError(pattern)

    @property
    def done(self) -> bool:
        return not self._text[self._at :].strip()

    def several(self, read: Callable[[], T], closer: str) -> list[T]:
        items = []
        while not self.accept(closer):
            items.append(read())
            if not self.accept(","):
                self.expect(closer)
                break
        return items

    def members(self, sign: str, closer: str) -> dict[str, Any]:
        def member() -> tuple[str, Any]:
            key = self._string()
            key = self.expect(_KEY)[1].strip() if key is None else key
            self.expect(sign)
            return key, self.value()

        return dict(self.several(member, closer))

    def value(self) -> Any:
        if (text := self._string()) is not None:
            return text
        if self.accept("{"):
            return self.members(":", "}")
        for opener, closer in ("[]", "()"):
            if self.accept(opener):
                return self.several(self.value, closer)
        word = self.expect(_WORD)[1]
        return _WORDS[word.lower()] if word.lower() in _WORDS else json.loads(word, parse_constant=int)

    def _string(self) -> str | None:
        if raw := self.accept(_RAW):
            return raw[1]
        if not (quoted := self.accept(_QUOTED)):
            return None
        text = _ESCAPE.sub(lambda m: chr(int(m[1][1:], 16)) if m[1][1:] else _ESCAPED.get(m[1], m[0]), quoted[2])
        return text.encode("utf-16", "surrogatepass").decode("utf-16")  # JSON escapes a character as two halves


def literal(text: str) -> Any:
    reader = Reader(text)
    value = reader.value()
    if not reader.done:
        raise ValueError(text)
    return value
