"""Parses Markdown into a tree of elements and text. The page builds its DOM from that, so an answer is never HTML.

markdown-it finds the blocks, with a few rules changed so that no number, sign or table cell is lost.

The syntax within a line is parsed here. Models often write names, paths and formulas outside code spans, and CommonMark
would eat parts of them: the stars of `2*3*4`, the underscores of `__init__`, the backslashes of `\\d+\\.\\d+`. So
backslashes and entities are plain text, and a mark is emphasis only where it surrounds words as it does in prose. A
doubtful mark is shown.
"""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby

from markdown_it import MarkdownIt, rules_block
from markdown_it.common.normalize_url import normalizeLink
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from lakelm.chat.messages import Json

#: A text beyond any of these limits is shown as it is. Steps are lines, blocks, table cells and marks, and bound the
#: time. The parser's tokens bound the memory.
_MAX_STEPS, _MAX_TOKENS, _MAX_DEPTH = 80_000, 70_000, 40

_Rule = Callable[[StateBlock, int, int, bool], bool]

#: A line whose first mark is part of what it says, and so begins no list, quote or heading.
_LITERAL_LINE = re.compile(
    r"""
    (?:[-+*>]+|\#+|\d+[.)])\s*$     # a mark with nothing after it, as in the answer "42."
    | (?:0\d|\d{4})                 # 007. or 1984.
    | \*(?:\ [\d*/,-]+){4}          # a cron schedule
    | >(?:=|>>|\ ?[-$]?\d+(?![.)]\ |\d))    # >= 3, > 5, or Python's prompt
    """,
    re.VERBOSE,
)
_SIGNED_NUMBER = re.compile(r"[-+*]\s+[\d(]")
_RULE_LINE = re.compile(r"(-\s*){3,}|\*{3,}|_{3,}|\* \* \*")
_ALIGNMENT_CELL = re.compile(r"(:?)-+(:?)")
_ALIGNMENTS: dict[tuple[str, ...], str] = {(":", ""): "left", ("", ":"): "right", (":", ":"): "center"}
_FORMULA_ENDS = {"$$": "$$", "\\[": "\\]"}
#: This finds the bars that may separate a row's cells, and skips code spans and escaped bars.
_BARS = re.compile(r"(?<!`)(`{1,4})(?!`).+?(?<!`)\1(?!`)|\\\||(?P<bar>\|)")
# No alternative can scan the same stretch more than a few times, so the time is linear in the line's length.
_INLINE_SYNTAX = re.compile(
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


class _TooComplex(Exception):
    """The text exceeds one of the limits."""


class _Budget:
    """Counts the steps that parsing a text takes, and raises `_TooComplex` beyond the limit."""

    def __init__(self) -> None:
        self._steps = _MAX_STEPS

    def spend(self, steps: int = 1) -> None:
        self._steps -= steps
        if self._steps < 0:
            raise _TooComplex


def parse(text: str) -> Json:
    """Return the `blocks` of a text that may still be growing.

    The first `settled` blocks cannot change, whatever follows. `rest` is the source of the others, which is all that
    the page has to send again while an answer streams.
    """
    offsets, budget = [0, *(found.end() for found in re.finditer(r"\r\n?|\n", text))], _Budget()
    try:
        budget.spend(len(offsets))
        tokens = _PARSER.parse(text, {"budget": budget})
        blocks = _tree(tokens, budget)
    except _TooComplex:
        return {"blocks": [_element("p", [{"text": text}], **{"class": "unparsed"})], "settled": 0, "rest": text}
    first_lines = [token.map[0] for token in tokens if token.level == 0 and token.map]
    # A block's start is certain once two of its lines are complete, since a table's second line may still undo it.
    certain = [line for line in first_lines if line + 2 < len(offsets)] or [0]
    return {"blocks": blocks, "settled": len(certain) - 1, "rest": text[offsets[certain[-1]] :]}


def _tree(tokens: list[Token], budget: _Budget) -> list[Json]:
    parents = [_element("", [])]
    numbers: dict[int, int] = {}  # by level, the number that a browser would give a list's next item
    for token in tokens:
        if token.hidden:  # the paragraphs of a tight list
            continue
        if token.nesting < 0:
            parents.pop()
        elif token.nesting == 0:
            parents[-1]["children"] += _leaves(token, budget)
        else:
            parents[-1]["children"].append(node := _element(token.tag, [], **token.attrs))
            parents.append(node)
            if token.tag == "ul" and token.markup == "+":  # it may be a sign, in a sum or a diff
                node["attributes"]["class"] = "plus"
            elif token.tag == "ol":
                numbers[token.level + 1] = int(token.attrs.get("start", 1))
            elif token.tag == "li" and token.info:
                if int(token.info) != numbers[token.level]:
                    node["attributes"]["value"] = int(token.info)
                numbers[token.level] = int(token.info) + 1
    return list(parents[0]["children"])


def _leaves(token: Token, budget: _Budget) -> list[Json]:
    if token.type == "inline":
        lines = (_parse_line(line.strip(" \t"), budget) for line in token.content.split("\n"))
        return [node for line in lines for node in (_element("br", []), *line)][1:]
    if token.type in ("fence", "code_block"):
        caption, children = token.info.strip(), [{"text": token.content}] if token.content else []
        return [_element("pre", children, **{"data-language": caption.partition(" ")[0]}) | {"caption": caption}]
    return [token.meta.get("node") or _element(token.tag, [])]


def _line(state: StateBlock, line: int) -> str:
    """Return a line without its indentation and without the marks of the lists and quotes around it."""
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()


def _is_literal(state: StateBlock, line: int) -> bool:
    text = _line(state, line)
    follows_bullet = state.src[state.bMarks[line] : state.bMarks[line] + state.tShift[line]].strip()
    return bool(_LITERAL_LINE.match(text) or (follows_bullet and text[:1] in "-+*>#"))  # "- * multiplies"


def _unless_literal(rule: _Rule) -> _Rule:
    return lambda state, line, end, silent: not _is_literal(state, line) and rule(state, line, end, silent)


def _count_step(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Charge the budget. This rule matches nothing, and runs wherever a block might begin."""
    if state.level > _MAX_DEPTH or len(state.tokens) > _MAX_TOKENS:
        raise _TooComplex
    state.env["budget"].spend()
    return False


def _ends_list(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """End a list at a literal line, which the list would otherwise take for its next item."""
    return silent and _is_literal(state, line)


def _list(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Match a list, unless the line is the next term of a sum, such as "+ 34" under "12"."""
    interrupts = silent and state.parentType == "paragraph" and state.sCount[line] >= state.blkIndent
    if interrupts and _SIGNED_NUMBER.match(_line(state, line)) and _line(state, line - 1)[-1:].isdigit():
        return False
    return rules_block.list_block(state, line, end, silent)


def _horizontal_rule(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    return bool(_RULE_LINE.fullmatch(_line(state, line))) and rules_block.hr(state, line, end, silent)


def _underlined_heading(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Match a heading of one line only, since a lone "=" or the line under a sum is no underline."""
    is_underlined = line + 1 < end and re.fullmatch("={3,}|-{3,}", _line(state, line + 1))
    return bool(is_underlined) and rules_block.lheading(state, line, line + 2, silent)


def _formula(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Match LaTeX that is displayed on lines of its own. It is shown as written."""
    closing = _FORMULA_ENDS.get(_line(state, line)[:2])
    if not closing or state.is_code_block(line) or closing in _line(state, line)[2:]:
        return False
    if not silent:
        last = line + 1
        while _continues(state, last, end) and (last == line + 1 or closing not in _line(state, last - 1)):
            last += 1
        text = "\n".join(_line(state, one) for one in range(line, last))
        _push(state, _element("p", [{"text": text}], **{"class": "unparsed"}), line, last)
    return True


def _table(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Match a table. markdown-it's rule would split code spans, and drop the cells that a row has too many."""
    if not _continues(state, line + 1, end) or state.is_code_block(line) or "|" not in _line(state, line):
        return False
    budget, ruler = state.env["budget"], _line(state, line + 1)
    if not re.fullmatch(r"[-:|\s]{2,}", ruler) or ruler.startswith("- "):
        return False
    columns = [_ALIGNMENT_CELL.fullmatch(cell) for cell in _split(ruler, budget)]
    alignments = [_ALIGNMENTS.get(column.groups()) for column in columns if column]
    header = _cells(_line(state, line), len(columns), budget)
    if not columns or not all(columns) or header is None or len(header) != len(columns):
        return False
    if not silent:
        last, interrupters = line + 2, state.md.block.ruler.getRules("blockquote")
        while _continues(state, last, end) and "|" in _line(state, last):
            if any(rule(state, last, end, True) for rule in interrupters):
                break
            last += 1
        head = _element("thead", [_row("th", _line(state, line), alignments, budget)])
        rows = [_row("td", _line(state, one), alignments, budget) for one in range(line + 2, last)]
        _push(state, _element("table", [head, _element("tbody", rows)] if rows else [head]), line, last)
    return True


def _row(tag: str, text: str, alignments: list[str | None], budget: _Budget) -> Json:
    """Return a table's row. One whose bars cannot be matched with the columns is shown as written, across them all."""
    if (cells := _cells(text, len(alignments), budget)) is None:
        return _element("tr", [_element(tag, _parse_line(text, budget), colspan=len(alignments))])
    nodes = [
        _element(tag, _parse_line(cell.replace("\\|", "|"), budget), **{"align": alignment} if alignment else {})
        for cell, alignment in zip(cells, alignments, strict=False)
    ]
    return _element("tr", nodes)


def _cells(row: str, columns: int, budget: _Budget) -> list[str] | None:
    """Return a row's cells, or None if they are too many. Bars with no spaces around them may be text, as in |x|."""
    if len(cells := _split(row, budget, spaced=True)) == columns:
        return cells
    return cells if len(cells := _split(row, budget)) <= columns else None


def _split(row: str, budget: _Budget, *, spaced: bool = False) -> list[str]:
    cells, start = [], 0
    for found in _BARS.finditer(row):
        at = found.start()
        if found["bar"] and (not spaced or at in (0, len(row) - 1) or row[at - 1 : at + 2] == " | "):
            cells.append(row[start:at].strip())
            start = at + 1
    # A row is split several times, and a split costs much less than other steps.
    budget.spend(len(cells) // 2)
    if start < len(row):
        cells.append(row[start:].strip())
    return cells[1:] if row.startswith("|") else cells


def _continues(state: StateBlock, line: int, end: int) -> bool:
    """Return whether a line has text, and lies within the same list item or quote as the block before it."""
    return line < end and not state.isEmpty(line) and state.sCount[line] >= state.blkIndent


def _push(state: StateBlock, node: Json, first_line: int, next_line: int) -> None:
    token = state.push("node", "", 0)
    token.meta, token.map, state.line = {"node": node}, [first_line, next_line], next_line


# Emphasis, code spans and links within one line


@dataclass
class _Opener:
    """A run of marks that may begin emphasis."""

    #: The marks that no closer has taken yet.
    marks: str
    #: The index of its node among the line's nodes.
    node: int
    #: The position in the line at which the text after it begins.
    end: int


def _element(tag: str, children: list[Json], **attributes: object) -> Json:
    return {"tag": tag, "attributes": attributes, "children": children}


def _parse_line(line: str, budget: _Budget) -> list[Json]:
    nodes: list[Json] = []
    openers: list[_Opener] = []
    position = 0
    for found in _INLINE_SYNTAX.finditer(line):
        budget.spend()
        nodes.append({"text": line[position : found.start()]})
        position = found.end()
        if code := found["code"]:
            is_padded = code[0] == code[-1] == " " and code.strip()
            nodes.append(_element("code", [{"text": code[1:-1] if is_padded else code}]))
        elif found["url"]:
            nodes.append(_link(found["url"], _parse_line(found["label"], budget)))
        elif address := found["address"]:
            nodes.append(_link(f"mailto:{address}" if found["email"] else address, [{"text": address}]))
        else:
            _take_marks(line, found.start(), found.end(), nodes, openers)
    return _joined([*nodes, {"text": line[position:]}])


def _link(url: str, children: list[Json]) -> Json:
    href = normalizeLink(url)
    return _element("a", children, href=href, title=href, target="_blank", rel="noreferrer")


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
        nodes[opener.node :] = [{"text": opener.marks}, _element(tag, _joined(nodes[opener.node + 1 :]))]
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
    """Return whether the character outside the marks separates them from a name or a formula."""
    if outside.isspace() or outside in punctuation or outside in "*~":
        return True
    if marks[0] == "_":
        return False
    if marks == "*":  # it is also the sign of multiplication, in any script
        return outside == "_" or unicodedata.category(outside) == "So"
    return not _is_in_word(outside) and outside not in "\\()]}^"


def _is_in_word(character: str) -> bool:
    """Return whether a character is part of a word. Scripts without spaces, such as Chinese, do not count."""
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


def _block_parser() -> MarkdownIt:
    # A reference would change blocks that are already shown, and hide its own line.
    parser = MarkdownIt("js-default").disable(["reference", "text_join"])
    parser.core.ruler.disable("inline")
    rules = parser.block.ruler
    # `alt` names the blocks that a rule may interrupt.
    rules.at("table", _table, {"alt": ["paragraph"]})
    rules.at("blockquote", _unless_literal(rules_block.blockquote), {"alt": ["paragraph", "blockquote", "list"]})
    rules.at("hr", _horizontal_rule, {"alt": ["paragraph", "blockquote", "list"]})
    rules.at("list", _unless_literal(_list), {"alt": ["paragraph", "blockquote"]})
    rules.at("heading", _unless_literal(rules_block.heading), {"alt": ["paragraph", "blockquote"]})
    rules.at("lheading", _underlined_heading)
    rules.before("table", "count_step", _count_step, {"alt": ["paragraph", "blockquote"]})
    rules.before("fence", "formula", _formula, {"alt": ["paragraph"]})
    rules.before("fence", "ends_list", _ends_list, {"alt": ["list"]})
    return parser


_PARSER = _block_parser()
