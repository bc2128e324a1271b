"""Values as models write them: JSON with its usual slips, Python's literals, and Gemma's raw strings."""

import json
import re
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")

RAW_QUOTE = '<|"|>'
_RAW = re.compile(r'\s*<\|"\|>(.*?)<\|"\|>', re.DOTALL)
_QUOTE = re.compile(r"""\s*(["'])""")
_ESCAPE = re.compile(r"\\(x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U00[01][0-9a-fA-F]{5}|.)", re.DOTALL)
_ESCAPED = dict(zip("nrtbf\\/'\"", "\n\r\t\b\f\\/'\"", strict=True))
_WORD = re.compile(r"\s*([\w.+-]+)")
_WORDS = {"true": True, "false": False, "null": None, "none": None}
_KEY = re.compile(r"""\s*([^\s:=,{}()\[\]"][^:=,{}()\[\]"]*)""")
_END = re.compile(r"\s*\Z")


@cache
def _sign(text: str) -> re.Pattern[str]:
    return re.compile(rf"\s*{re.escape(text)}")


@cache
def _string_end(quote: str, in_parentheses: bool) -> re.Pattern[str]:
    """A quote ends a string only where a string can end, since models and some templates do not escape theirs."""
    return re.compile(rf"\\.|{quote}(?=\s*(?:[,:\]}}{')' * in_parentheses}]|\Z))", re.DOTALL)


class Reader:
    """Every method takes what it reads off the text, or raises a ValueError."""

    def __init__(self, text: str, at: int = 0, end: int | None = None, *, whole: bool = False) -> None:
        """`whole`: the writer meant to stop at `end`, so brackets that are still open count as closed there."""
        self._text, self.at, self._end, self._whole = text, at, len(text) if end is None else end, whole
        self._in_parentheses = False

    def peek(self, pattern: str | re.Pattern[str]) -> re.Match[str] | None:
        return (_sign(pattern) if isinstance(pattern, str) else pattern).match(self._text, self.at, self._end)

    def accept(self, pattern: str | re.Pattern[str]) -> re.Match[str] | None:
        if found := self.peek(pattern):
            self.at = found.end()
        return found

    def expect(self, pattern: str | re.Pattern[str]) -> re.Match[str]:
        if found := self.accept(pattern):
            return found
        raise ValueError(pattern)

    def close(self, closer: str) -> None:
        if not (self._whole and self.done):
            self.expect(closer)

    @property
    def done(self) -> bool:
        return bool(self.peek(_END))

    def several(self, read: Callable[[], T], closer: str) -> list[T]:
        items, outer, self._in_parentheses = [], self._in_parentheses, closer == ")"
        while not self.accept(closer):
            items.append(read())
            if not self.accept(","):
                self.close(closer)
                break
        self._in_parentheses = outer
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
            if not self.peek("{"):
                return self.members(":", "}")
            inner = self.value()  # Qwen2.5's template shows its example in two pairs of braces
            self.accept("}")
            return inner
        for opener, closer in ("[]", "()"):
            if self.accept(opener):
                return self.several(self.value, closer)
        word = self.expect(_WORD)[1]
        return _WORDS[word.lower()] if word.lower() in _WORDS else json.loads(word, parse_constant=int)

    def _string(self) -> str | None:
        if raw := self.accept(_RAW):
            return raw[1]
        if not (quote := self.accept(_QUOTE)):
            return None
        for found in _string_end(quote[1], self._in_parentheses).finditer(self._text, self.at, self._end):
            if found[0] == quote[1]:
                written, self.at = self._text[self.at : found.start()], found.end()
                text = _ESCAPE.sub(lambda m: chr(int(m[1][1:], 16)) if m[1][1:] else _ESCAPED.get(m[1], m[0]), written)
                return text.encode("utf-16", "surrogatepass").decode("utf-16")  # JSON escapes a character as two halves
        raise ValueError(quote[1])


def literal(text: str, *, whole: bool = False) -> Any:
    reader = Reader(text, whole=whole)
    value = reader.value()
    if not reader.done:
        raise ValueError(text)
    return value
