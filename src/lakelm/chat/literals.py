"""Parsing values as models write them: JSON with its usual mistakes, Python's literals, and Gemma's raw strings."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")

RAW_QUOTE = '<|"|>'
_RAW = re.compile(r'\s*<\|"\|>(.*?)<\|"\|>', re.DOTALL)
_QUOTE = re.compile(r"\s*([rRuU]?)(\"{3}|'{3}|[\"'])")
_HEX_ESCAPE = r"x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U00[01][0-9a-fA-F]{5}"
#: The escapes that are decoded. A backslash before anything else is kept, as in Python.
_JSON_ESCAPE = re.compile(r"""\\(u[0-9a-fA-F]{4}|[nrtbf\\'"/])""")
_PYTHON_ESCAPE = re.compile(rf"""\\({_HEX_ESCAPE}|[nrtbf\\'"av\n]|[0-7]{{1,3}}|N\{{[\w -]+\}})""")
_ESCAPED = dict(zip("nrtbf\\'\"/av", "\n\r\t\b\f\\'\"/\a\v", strict=True)) | {"\n": ""}
_VALUE_END, _VALUE_END_IN_PARENTHESES = re.compile(r"\s*(?:[,:\]}]|\Z)"), re.compile(r"\s*(?:[,:\]})]|\Z)")
_COMMENTS = re.compile(r"(?:\s*#.*\n)+")
_WORD = re.compile(r"\s*((?:[+-]\s*)?[\w.+-]+)")
_WORDS = {"true": True, "false": False, "null": None, "none": None}
_KEY = re.compile(r"""\s*([^\s:=,{}()\[\]"][^:=,{}()\[\]"]*)""")
_END = re.compile(r"\s*\Z")


@cache
def _punctuation(text: str) -> re.Pattern[str]:
    return re.compile(rf"\s*{re.escape(text)}")


@cache
def _escape_or_quote(quote: str, followed_by: str) -> re.Pattern[str]:
    return re.compile(rf"\\.|{quote}(?={followed_by})", re.DOTALL)


class Reader:
    """A cursor over text. `peek` only looks, `accept` consumes a match if there is one, and `expect` insists on one.

    A method that cannot read what it should raises a ValueError.
    """

    def __init__(self, text: str, at: int = 0, end: int | None = None, *, whole: bool = False) -> None:
        """Read from `at` to `end`. If the text is `whole`, and not cut off, brackets left open count as closed."""
        self._text, self.at, self._end, self._whole = text, at, len(text) if end is None else end, whole
        self._in_parentheses = False
        #: Whether to follow Python where it and JSON read the same text differently.
        self.is_python = False

    def peek(self, pattern: str | re.Pattern[str]) -> re.Match[str] | None:
        return (_punctuation(pattern) if isinstance(pattern, str) else pattern).match(self._text, self.at, self._end)

    def accept(self, pattern: str | re.Pattern[str]) -> re.Match[str] | None:
        if found := self.peek(pattern):
            self.at = found.end()
        return found

    def expect(self, pattern: str | re.Pattern[str]) -> re.Match[str]:
        if found := self.accept(pattern):
            return found
        raise ValueError(pattern)

    def close(self, closer: str) -> None:
        """Consume a closing bracket or tag, which may be missing at the end of a whole text."""
        if not (self._whole and self.done):
            self.expect(closer)

    @property
    def done(self) -> bool:
        return bool(self.peek(_END))

    def several(self, read: Callable[[], T], closer: str) -> list[T]:
        """Read items with commas between them, up to and including `closer`."""
        items, outer, self._in_parentheses = [], self._in_parentheses, closer == ")"
        self._skip_comments()
        while not self.accept(closer):
            items.append(read())
            if not self.accept(","):
                self.close(closer)
                break
            self._skip_comments()
        self._in_parentheses = outer
        return items

    def members(self, sign: str, closer: str) -> dict[str, Any]:
        """Read keys and values with `sign` between them, up to and including `closer`."""

        def member() -> tuple[str, Any]:
            key = self._string()
            key = self.expect(_KEY)[1].strip() if key is None else key
            self.expect(sign)
            return key, self.value()

        return dict(self.several(member, closer))

    def value(self) -> Any:
        """Read one value. Tuples and sets become lists, since JSON has neither."""
        self._skip_comments()
        if (value := self._string()) is None:
            value = self._unquoted()
        self._skip_comments()
        return value

    def _unquoted(self) -> Any:
        if self.accept("{"):
            return self._braced()
        if self.accept("["):
            return self.several(self.value, "]")
        if self.accept("("):
            items = self.several(lambda: (self.value(), self.peek(",")), ")")
            is_tuple = not items or items[0][1]  # it is the comma that makes a tuple
            return [value for value, _ in items] if is_tuple else items[0][0]
        if self.accept("set()"):
            return []
        word = self.expect(_WORD)[1]
        return _WORDS[word.lower()] if word.lower() in _WORDS else _number("".join(word.split()))

    def _braced(self) -> Any:
        if self.peek("{"):
            inner = self.value()  # Qwen2.5's template shows its example in two pairs of braces
            self.accept("}")
            return inner
        self._skip_comments()
        if self.is_python and not self.peek("}"):
            start = self.at
            has_key = (self._string() is not None or self.accept(_KEY)) and self.peek(":")
            self.at = start
            if not has_key:
                return self.several(self.value, "}")
        return self.members(":", "}")

    def _skip_comments(self) -> None:
        if self.is_python:
            self.accept(_COMMENTS)

    def _string(self) -> str | None:
        """Read a string, if one comes next. Quotes and prefixes that JSON does not have mean what they do in Python."""
        if raw := self.accept(_RAW):
            return raw[1]
        if not (opening := self.peek(_QUOTE)):
            return None
        start, is_python = self.at, self.is_python or opening[0].lstrip() != '"'
        end = _VALUE_END_IN_PARENTHESES if self._in_parentheses else _VALUE_END
        if is_python:
            with suppress(ValueError):
                parts = []
                while self.peek(_QUOTE):  # Python joins strings that follow each other
                    parts.append(self._quoted("", is_python=True))
                    self._skip_comments()
                if self.peek(end):
                    return "".join(parts)
            self.at = start
        # Models and some templates do not escape their quotes, so a quote ends the string only where a value can end.
        return self._quoted(end.pattern, is_python=is_python)

    def _quoted(self, followed_by: str, *, is_python: bool) -> str:
        """Read from an opening quote to the first unescaped closing quote after which `followed_by` matches."""
        prefix, quote = self.expect(_QUOTE).groups()
        ends = _escape_or_quote(quote, followed_by).finditer(self._text, self.at, self._end)
        if not (end := next((found for found in ends if found[0] == quote), None)):
            raise ValueError(quote)
        text, self.at = self._text[self.at : end.start()], end.end()
        if len(quote) == 3:  # Python reads every kind of line break in its source as a line feed
            text = re.sub(r"\r\n?", "\n", text)
        if prefix not in ("r", "R"):
            text = (_PYTHON_ESCAPE if is_python else _JSON_ESCAPE).sub(_unescaped, text)
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # join JSON's surrogate pairs


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    if code[0] in "xuU":
        return chr(int(code[1:], 16))
    if code[0] == "N":
        with suppress(KeyError):
            return unicodedata.lookup(code[2:-1])
    return chr(int(code, 8)) if code.isdigit() else _ESCAPED.get(code, escape[0])


class WrittenFloat(float):
    """A number that remembers its spelling, for a parameter that turns out to be a string, such as version 3.10."""

    text = ""


def _number(word: str) -> int | float:
    """Read a number as JSON or Python writes it, such as +2, .5, 1_000 or 0x1F."""
    with suppress(ValueError):
        return int(word, 0)
    if not any(sign in word for sign in ".eE"):  # float() would also take 007, nan and inf
        raise ValueError(word)
    number = WrittenFloat(word)
    number.text = word
    return number


def literal(text: str, *, whole: bool = False) -> Any:
    """Parse a text that is exactly one value, or raise a ValueError."""
    reader = Reader(text, whole=whole)
    value = reader.value()
    if not reader.done:
        raise ValueError(text)
    return value
