"""Parsing a schema's regular expressions, and listing the ways in which a quoted string can spell their characters.

A schema constrains the value of a string, while a grammar constrains its spelling: `é` may be written `\\u00e9`. So a
pattern is taken apart into sets of characters, and each set becomes a regular expression for all of its spellings.
"""

import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from typing import Any

#: A set of characters, as sorted ranges of code points with both ends included.
Characters = tuple[tuple[int, int], ...]
#: A list of alternatives, each a list of elements. An element is characters, a group or an anchor, and a quantifier.
Pattern = list[list[tuple["Characters | Pattern | str", str]]]

MAX_PATTERN_CHARACTERS = 10_000
_MAX_NESTING = 50
EVERY_CHARACTER: Characters = ((0, 0xD7FF), (0xE000, sys.maxunicode))
_ANYTHING: list[Any] = [(EVERY_CHARACTER, "*")]

_ESCAPE = r"\\(?:[pPxu]\{[^}]*\}|[pP].|x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|.)"
_CLASS = r"\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\]"
_TOKEN = re.compile(rf"{_ESCAPE}|{_CLASS}|\(\?(?::|P?<\w+>)|.", re.DOTALL)
_CLASS_MEMBER = re.compile(rf"({_ESCAPE}|\[:\w+:\]|.)(?:-({_ESCAPE}|.))?", re.DOTALL)
_QUANTIFIER = re.compile(r"([*+?]|\{\d+(?:,\d*)?\})\??")
_FLAGS = re.compile(r"\(\?([isu]+)\)")
_ANCHORS = {"^": "^", r"\A": "^", "$": "$", r"\z": "$", r"\Z": "$"}
_CONTROLS = dict(zip("nrtfva", "\n\r\t\f\v\a", strict=True))
_SHORTHANDS = {"d": "[0-9]", "w": "[0-9A-Za-z_]", "s": r"[\t-\r\x85\p{Z}]"}


class UnknownClass(ValueError):
    """The pattern names a set of characters, such as a script, that llguidance knows and Python does not."""


def union(ranges: Iterable[tuple[int, int]]) -> Characters:
    """Merge ranges of code points into a sorted set without overlaps."""
    merged: list[tuple[int, int]] = []
    for low, high in sorted(ranges):
        if merged and low <= merged[-1][1] + 1:
            merged[-1] = merged[-1][0], max(high, merged[-1][1])
        else:
            merged.append((low, high))
    return tuple(merged)


def without(characters: Characters, removed: Characters) -> Characters:
    return _complement(union((*_complement(characters), *removed)))


def characters_of(text: str) -> Characters:
    return union((code, code) for code in map(ord, set(text)))


def _complement(characters: Characters) -> Characters:
    edges = [-1, *(edge for pair in characters for edge in pair), sys.maxunicode + 1]
    return tuple((low + 1, high - 1) for low, high in zip(edges[::2], edges[1::2], strict=True) if low + 1 < high)


def _within(characters: Characters, low: int, high: int) -> Characters:
    return tuple((max(start, low), min(end, high)) for start, end in characters if start <= high and end >= low)


def parse_pattern(text: str) -> Pattern:
    """Parse a regular expression. One that no grammar can enforce, such as a look-ahead, raises a ValueError."""
    if len(text) > MAX_PATTERN_CHARACTERS:
        raise ValueError(f"a pattern has more than {MAX_PATTERN_CHARACTERS:,} characters")
    flags, at = (found[1], found.end()) if (found := _FLAGS.match(text)) else ("", 0)
    open_groups: list[Pattern] = [[[]]]
    while found := _TOKEN.match(text, at):
        token, at = found[0], found.end()
        if token == "|":
            open_groups[-1].append([])
        elif token[0] == "(":
            if text.startswith("?", at) or len(open_groups) > _MAX_NESTING:
                raise ValueError("a pattern has a look-around, flags inside it, or groups that are nested too deeply")
            open_groups.append([[]])
        elif token in ("*", "+", "?", "[", "\\") or (token == ")" and len(open_groups) == 1):
            raise ValueError(f"a pattern has a stray {token}")
        else:
            element = open_groups.pop() if token == ")" else _ANCHORS.get(token) or _matched_by(token, flags)
            quantifier, at = (found[1], found.end()) if (found := _QUANTIFIER.match(text, at)) else ("", at)
            open_groups[-1][-1].append((element, quantifier))
    if len(open_groups) > 1:
        raise ValueError("a pattern has a group that is not closed")
    if _shortest(open_groups[0]) > MAX_PATTERN_CHARACTERS:
        raise ValueError(f"a pattern asks for more than {MAX_PATTERN_CHARACTERS:,} characters")
    return _searching(open_groups[0], start=_ANYTHING, end=_ANYTHING)


def _shortest(pattern: Pattern) -> int:
    """Return about how many characters the shortest match has."""

    def length(element: object, quantifier: str) -> int:
        times = 0 if quantifier in ("*", "?") else int(quantifier.strip("+{}").partition(",")[0] or 1)
        return times * (_shortest(element) if isinstance(element, list) else 1)

    return min(sum(length(*pair) for pair in sequence) for sequence in pattern)


def _searching(pattern: Pattern, start: list[Any] | None, end: list[Any] | None) -> Pattern:
    """Return a pattern without anchors that matches the whole of each text in which `pattern` finds a match.

    `start` and `end` are what may stand around a match. None means that the pattern is not at that edge of the text.
    """
    choices: Pattern = []
    for sequence in pattern:
        elements, before, after = list(sequence), start, end
        while before is not None and elements[:1] == [("^", "")]:
            before, elements = [], elements[1:]
        while after is not None and elements[-1:] == [("$", "")]:
            after, elements = [], elements[:-1]
        for place, (element, quantifier) in enumerate(elements):
            if isinstance(element, str):
                raise ValueError("a pattern has an anchor in its middle")
            if isinstance(element, list):
                # A group at an edge takes over what may stand there, since its own choices may have anchors.
                is_first, is_last = place == 0, place == len(elements) - 1
                inner_start = before if is_first and (not quantifier or (quantifier == "?" and not before)) else None
                inner_end = after if is_last and (not quantifier or (quantifier == "?" and not after)) else None
                elements[place] = _searching(element, inner_start, inner_end), quantifier
                before, after = before if inner_start is None else [], after if inner_end is None else []
        choices.append([*(before or ()), *elements, *(after or ())])
    return choices


@lru_cache(maxsize=1024)
def _matched_by(token: str, flags: str = "") -> Characters:
    """Return the characters that one element of a pattern matches: a character, an escape, a class or the dot."""
    if token == ".":
        return without(EVERY_CHARACTER, () if "s" in flags else characters_of("\n"))
    is_negated, ranges = token.startswith("[^"), list[tuple[int, int]]()
    for first, last in set(_CLASS_MEMBER.findall(token[1 + is_negated : -1])) if token[0] == "[" else [(token, "")]:
        low, high = _member(first), _member(last or first)
        is_range = last and all(len(end) == 1 and end[0][0] == end[0][1] for end in (low, high))
        if is_range and low > high:
            raise ValueError("a pattern has a range that runs backwards")
        ranges += [(low[0][0], high[0][0])] if is_range else (*low, *high, *characters_of("-" if last else ""))
    if "i" in flags:
        cased = (
            chr(code).swapcase() for low, high in _within(union(ranges), 0, 0x58F) for code in range(low, high + 1)
        )
        ranges += characters_of("".join(other for other in cased if len(other) == 1))
    return without(EVERY_CHARACTER, union(ranges) if is_negated else _complement(union(ranges)))


def _member(token: str) -> Characters:
    """Return the characters that one literal character or one escape stands for."""
    if len(token) == 1:
        return characters_of(token)
    letter, argument = token[1], token[2:].strip("{}")
    if letter == ":" or (letter in "pP" and not _category(argument)):
        raise UnknownClass("a pattern names an unknown class of characters")
    if letter in "pP" or letter.lower() in _SHORTHANDS:
        named = _category(argument) if letter in "pP" else _matched_by(_SHORTHANDS[letter.lower()])
        return _complement(named) if letter.isupper() else named
    if argument and int(argument, 16) <= sys.maxunicode:
        return characters_of(chr(int(argument, 16)))
    if letter.isascii() and letter.isalnum() and letter not in _CONTROLS:
        raise ValueError(f"a pattern has the escape \\{letter}")
    return characters_of(_CONTROLS.get(letter, letter))


@lru_cache(maxsize=64)
def _category(name: str) -> Characters:
    """Return the characters of a general category of Unicode, such as L or Lu."""
    last = 0x3000 if name.startswith("Z") else sys.maxunicode  # so that \s needs no pass over all of Unicode
    return union(run for category, run in _category_runs(last) if name and category.startswith(name))


@cache
def _category_runs(last: int) -> list[tuple[str, tuple[int, int]]]:
    runs, start = [], 0
    for category, members in groupby(map(unicodedata.category, map(chr, range(last + 1)))):
        end = start + len(list(members))
        runs.append((category, (start, end - 1)))
        start = end
    return runs


def character_sets(pattern: Pattern) -> Iterator[Characters]:
    """Yield every set of characters in a pattern."""
    for sequence in pattern:
        for element, _ in sequence:
            if isinstance(element, list):
                yield from character_sets(element)
            elif isinstance(element, tuple):
                yield element


def search_regex(pattern: str) -> str:
    """Return a Lark regex for the texts that contain a match of `pattern`, leaving its parsing to llguidance."""
    from llguidance import regex_to_lark

    ends_in_anchor = pattern.endswith("$") and (len(pattern) - 1 - len(pattern[:-1].rstrip("\\"))) % 2 == 0
    start, end = "" if pattern.startswith("^") else "(?s:.*)", "" if ends_in_anchor else "(?s:.*)"
    return f"/{start}(?:{regex_to_lark(pattern[: len(pattern) - ends_in_anchor].removeprefix('^'), 'dw')}){end}/"


def finds(pattern: str, text: str) -> bool:
    """Return whether a pattern matches somewhere in a text. Python's `re` could take hours over a client's pattern."""
    from llguidance import LLMatcher, LLTokenizer

    if len(pattern) > MAX_PATTERN_CHARACTERS:
        return False
    matcher = LLMatcher(LLTokenizer("byte"), f"start: {search_regex(pattern)}", log_level=0)
    tokens = list(text.encode(errors="replace"))
    return matcher.try_consume_tokens(tokens) == len(tokens) and matcher.is_accepting()


@dataclass(frozen=True)
class Quoting:
    """One way to write a string between quotes."""

    quote: str
    #: The characters that can only be written as escapes.
    reserved: Characters
    #: The characters that have a short escape, and for each the letter that follows the backslash.
    short: str
    letters: str
    #: The letters that begin a hexadecimal escape, each with its number of digits.
    hexadecimal: tuple[tuple[str, int], ...] = (("u", 4),)

    def spellings(self, characters: Characters, *, escapes: bool = True) -> str:
        """Return a regex for any one of these characters, written plainly or, with `escapes`, as any valid escape."""
        choices = [plain_class(without(characters, self.reserved))]
        if not escapes:
            return choices[0]
        for character, letter in zip(self.short, self.letters, strict=True):
            if _within(characters, ord(character), ord(character)):
                choices.append(rf"\\{plain_class(characters_of(letter))}")
        for letter, digits in self.hexadecimal:
            if ranges := _within(characters, 0, 16**digits - 1):
                choices.append(rf"\\{letter}{_hexadecimal(ranges, digits)}")
        for high, low in _surrogate_pairs(characters):
            choices.append(rf"\\u{_hexadecimal((high,), 4)}\\u{_hexadecimal(low, 4)}")
        return "|".join(choices)


def _python(quote: str, reserved: str) -> Quoting:
    return Quoting(quote, characters_of(reserved), "\"'\\\b\f\n\r\t", "\"'\\bfnrt", (("x", 2), ("u", 4), ("U", 8)))


JSON_QUOTING = Quoting('"', union([(0, 0x1F), *characters_of('"\\')]), '"\\/\b\f\n\r\t', '"\\/bfnrt')
PYTHON_QUOTINGS = (_python('"', '"\\\0\n\r'), _python("'", "'\\\0\n\r"), _python('"""', "\\\0\r"))


def plain_class(characters: Characters) -> str:
    """Return a regular expression for any one of these characters, written plainly."""
    members = (rf"\x{{{low:x}}}" + (rf"-\x{{{high:x}}}" if high > low else "") for low, high in characters)
    return f"[{''.join(members)}]" if characters else r"[^\s\S]"


def _hexadecimal(numbers: Characters, digits: int) -> str:
    """Return a regular expression for these numbers as `digits` hexadecimal digits, in upper or lower case."""
    size = 16**digits
    if numbers == ((0, size - 1),):
        return f"[0-9a-fA-F]{{{digits}}}" if digits else ""
    step, first_digits = size // 16, dict[str, str]()
    for digit in range(numbers[0][0] // step, numbers[-1][1] // step + 1):
        if inside := _within(numbers, digit * step, (digit + 1) * step - 1):
            rest = _hexadecimal(tuple((low % step, high % step) for low, high in inside), digits - 1)
            first_digits[rest] = f"{first_digits.get(rest, '')}{digit:x}{digit:X}"
    return f"(?:{'|'.join(f'[{first}]{rest}' for rest, first in first_digits.items())})"


def _surrogate_pairs(characters: Characters) -> Iterator[tuple[tuple[int, int], Characters]]:
    """Yield the characters above U+FFFF as ranges of high surrogates, each with the low surrogates that may follow."""
    partly: dict[int, list[tuple[int, int]]] = {}
    for low, high in _within(characters, 0x10000, sys.maxunicode):
        (first, start), (last, end) = (divmod(code - 0x10000, 0x400) for code in (low, high))
        partly.setdefault(first, []).append((0xDC00 + start, 0xDC00 + end if first == last else 0xDFFF))
        if last > first:
            partly.setdefault(last, []).append((0xDC00, 0xDC00 + end))
        if last > first + 1:
            yield (0xD801 + first, 0xD7FF + last), ((0xDC00, 0xDFFF),)
    for block, lows in partly.items():
        yield (0xD800 + block, 0xD800 + block), tuple(lows)
