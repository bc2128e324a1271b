"""Emphasis, code spans and links within one line of Markdown.

Models write names, paths and formulas outside code spans all the time, and CommonMark would eat parts of them: the
stars of `2*3*4`, the underscores of `__init__`, the backslashes of `\\d+\\.\\d+`. So backslashes and entities are plain
text here, and a mark is emphasis only where it stands around words as it does in prose. A doubtful mark is shown.
"""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

from markdown_it.common.normalize_url import normalizeLink

from lakelm.chat.messages import Json

# No alternative can scan the same stretch more than a few times, so the time is linear in the line's length.
_SYNTAX = re.compile(
    r"""
    (?<!`)(?P<ticks>`{1,4})(?!`)(?P<code>.+?)(?<!`)(?P=ticks)(?!`)
    | \[(?P<label>(?:[^\[\]]|\[[^\[\]]*\]){1,1000})\]
      \((?P<url>(?i:https?://|mailto:)(?:[^\s()]|\([^\s()]*\)){1,2000})(?:\ "[^"]*")?\)
    | <(?P<address>(?i:https?://|mailto:)[^\s<>]+|(?P<email>[\w.+-]+@[\w-]+\.[\w.-]+))>
    | (?P<marks>\*+|_+|~+)
    """,
    re.VERBOSE,
)
_OPENING, _CLOSING = "([{\"'“‘„«‹¿¡—–（「『【", ")]}\"'”’“»›.,;:!?…—–）」』】，。、；：！？"
_PYTHON_STARRED = re.compile(r"(args|kwargs)\b(?!\*)")
#: A name in code. One word with a capital, as in "__Warning__", is prose.
_IDENTIFIER = re.compile(r"(?![A-Z][a-z]+$)[\w.]*\w", re.ASCII)
_C_TYPE = re.compile(r"\b(char|int|void|float|double|FILE)$")


@dataclass
class _Opener:
    """A run of marks that may begin emphasis."""

    #: The marks that no closer has taken yet.
    marks: str
    #: Its index among the nodes.
    node: int
    #: Where the text after it begins in the line.
    end: int


def element(tag: str, children: list[Json], **attributes: object) -> Json:
    return {"tag": tag, "attributes": attributes, "children": children}


def parse_line(line: str, spend: Callable[[], None]) -> list[Json]:
    """Return the nodes of a line. `spend` is called for each piece of syntax, and may raise to end the work."""
    nodes: list[Json] = []
    openers: list[_Opener] = []
    position = 0
    for found in _SYNTAX.finditer(line):
        spend()
        nodes.append({"text": line[position : found.start()]})
        position = found.end()
        if code := found["code"]:
            is_padded = code[0] == code[-1] == " " and code.strip()
            nodes.append(element("code", [{"text": code[1:-1] if is_padded else code}]))
        elif found["url"]:
            nodes.append(_link(found["url"], parse_line(found["label"], spend)))
        elif address := found["address"]:
            nodes.append(_link(f"mailto:{address}" if found["email"] else address, [{"text": address}]))
        else:
            _take_marks(line, found.start(), found.end(), nodes, openers)
    return _joined([*nodes, {"text": line[position:]}])


def _link(url: str, children: list[Json]) -> Json:
    href = normalizeLink(url)
    return element("a", children, href=href, title=href, target="_blank", rel="noreferrer")


def _take_marks(line: str, start: int, end: int, nodes: list[Json], openers: list[_Opener]) -> None:
    """Let a run of marks close the emphasis that it can. What is left of it is text, and may open emphasis."""
    run = marks = line[start:end]
    is_markup = run in ("*", "**", "***", "_", "__", "___", "~~")
    while is_markup and marks:
        opener = next((one for one in reversed(openers) if _can_pair(one.marks, marks)), None)
        if not opener or not _can_close(line, start, end, opener.end):
            break
        used = min(len(opener.marks), len(marks), 2)
        del openers[openers.index(opener) :]
        if not _reads_as_prose(marks[:used], line[opener.end : start]):
            break
        tag = "s" if marks == "~~" else "strong" if used == 2 else "em"
        opener.marks, marks = opener.marks[used:], marks[used:]
        nodes[opener.node :] = [{"text": opener.marks}, element(tag, _joined(nodes[opener.node + 1 :]))]
        if opener.marks:
            _remember(opener, openers)
    if is_markup and marks == run and _can_open(line, start, end):
        _remember(_Opener(run, len(nodes), end), openers)
    nodes.append({"text": marks})


def _remember(opener: _Opener, openers: list[_Opener]) -> None:
    """Keep only the latest opener of each kind, which bounds both the search for one and the nesting."""
    openers[:] = [*(one for one in openers if one.marks != opener.marks), opener]


def _can_pair(opening: str, closing: str) -> bool:
    """Return whether two runs are of one kind. Three marks are two kinds at once."""
    return opening[0] == closing[0] and (opening == closing or 3 in (len(opening), len(closing)))


def _can_open(line: str, start: int, end: int) -> bool:
    marks, before, after = line[start:end], line[max(start - 2, 0) : start].rjust(2), line[end : end + 1] or " "
    if after.isspace() or after in ")]},;" or (after == before[1] and after in "\"'"):
        return False
    if (before[1] in "([{" and _is_in_word(before[0])) or (marks[0] == "*" and _PYTHON_STARRED.match(line, end)):
        return False  # f(*items), x_{*a}, **kwargs
    if before[0].isdigit() and before[1] == " " and after.isdigit() and marks == "*":
        return False  # 2 *3
    if marks in ("*", "_") and not (after.isalnum() or after in _OPENING + "`*_~$"):
        return False  # *.txt, */5
    return _is_boundary(before[1], marks, _OPENING)


def _can_close(line: str, start: int, end: int, opened: int) -> bool:
    marks, before, after = line[start:end], line[start - 1], line[end : end + 2].ljust(2)
    if before.isspace() or before in "([{" or (marks in ("*", "_") and before in "\\/^"):
        return False
    if after[0] == "." and _is_in_word(after[1]) and marks != "**":
        return False  # _cache_.json, test*.py
    is_word = 1 < start - opened < 30 and line[opened:start].isalpha()
    if marks == "**" and (before == ":" or is_word or (start - opened == 1 and before.isupper())):
        return True  # **Note:**text, **CPU**(processor), **N**ational
    return _is_boundary(after[0], marks, _CLOSING + "-")


def _is_boundary(outside: str, marks: str, punctuation: str) -> bool:
    """Return whether the character on the outer side of the marks parts them from a name or a formula."""
    if outside.isspace() or outside in punctuation or outside in "*~":
        return True
    if marks[0] == "_":
        return False
    if marks == "*":  # it is also the sign of multiplication, in any script
        return outside == "_" or unicodedata.category(outside) == "So"
    return not _is_in_word(outside) and outside not in "\\()]}^"


def _is_in_word(character: str) -> bool:
    """Scripts that put no spaces around words, such as Chinese and Thai, do not count."""
    is_unspaced = unicodedata.east_asian_width(character) == "W" or "\u0e00" <= character <= "\u0eff"
    return character.isalnum() and not is_unspaced


def _reads_as_prose(marks: str, text: str) -> bool:
    """Return whether the text between two marks is emphasized, rather than a name or the gap between two names."""
    words = text.split()
    if marks[0] != "_":
        is_pattern = text[0] == "/" == text[-1]  # **/build/**
        is_declaration = len(words) > 1 and text[0].islower() and _C_TYPE.search(text)  # *p and int*
        return not is_pattern and not is_declaration
    if len(words) == 1 and (marks == "__" or "_" in text):
        return not _IDENTIFIER.fullmatch(text)  # __init__, _my_name_
    return not (text[0].islower() and text[-1].isalnum() and (len(words) > 2 or "," in text))  # _id and class_


def _joined(nodes: list[Json]) -> list[Json]:
    """Return the nodes with each run of texts as one, and with no empty text."""
    joined: list[Json] = []
    for is_text, run in groupby(nodes, lambda node: "text" in node):
        if not is_text:
            joined += run
        elif text := "".join(node["text"] for node in run):
            joined.append({"text": text})
    return joined
