"""Markdown as a tree of elements and text. The page builds its DOM from that, so a model's text is never HTML.

markdown-it finds the blocks, with a few rules changed so that no number, sign or table cell is lost. What is within a
line is the work of `inline`.
"""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from lakelm.chat.messages import Json
from lakelm.server.page.inline import element, parse_line

#: A text beyond any of these limits is shown as it is. Steps are lines, blocks, table cells and marks, and bound the
#: time. The parser's tokens bound the memory.
_MAX_STEPS, _MAX_TOKENS, _MAX_DEPTH = 80_000, 70_000, 40

_Rule = Callable[[StateBlock, int, int, bool], bool]

#: A line whose first mark is part of what it says, and so begins no list, quote or heading.
_LITERAL_LINE = re.compile(
    r"""
    (?:[-+*>]+|\#+|\d+[.)])\s*$     # a mark with nothing after it, as in the answer "42."
    | (?:0\d|\d{4})                 # 007. or 1984.
    | \*(?:\ [\d*/,-]+){4}          # a schedule of cron
    | >(?:=|>>|\ ?[-$]?\d+(?![.)]\ |\d))    # >= 3, > 5, or Python's prompt
    """,
    re.VERBOSE,
)
_SIGNED_NUMBER = re.compile(r"[-+*]\s+[\d(]")
_RULE_LINE = re.compile(r"(-\s*){3,}|\*{3,}|_{3,}|\* \* \*")
_ALIGNMENT_CELL = re.compile(r"(:?)-+(:?)")
_ALIGNMENTS: dict[tuple[str, ...], str] = {(":", ""): "left", ("", ":"): "right", (":", ":"): "center"}
_FORMULA_ENDS = {"$$": "$$", "\\[": "\\]"}
#: What a row is searched for: a code span or an escaped bar, which part no cells, or a bar, which may.
_BARS = re.compile(r"(?<!`)(`{1,4})(?!`).+?(?<!`)\1(?!`)|\\\||(?P<bar>\|)")


class _TooComplex(Exception):
    pass


class _Budget:
    """What is left of the work that a text may take."""

    def __init__(self) -> None:
        self._steps = _MAX_STEPS

    def spend(self, steps: int = 1) -> None:
        self._steps -= steps
        if self._steps < 0:
            raise _TooComplex


def parse(text: str) -> Json:
    """Return the `blocks` of a text. No text that may follow changes the first `settled` of them. `rest` is the source
    of the others, and so all that has to be sent again while an answer streams."""
    offsets, budget = [0, *(found.end() for found in re.finditer(r"\r\n?|\n", text))], _Budget()
    try:
        budget.spend(len(offsets))
        tokens = _PARSER.parse(text, {"budget": budget})
        blocks = _tree(tokens, budget)
    except _TooComplex:
        return {"blocks": [element("p", [{"text": text}], **{"class": "unparsed"})], "settled": 0, "rest": text}
    first_lines = [token.map[0] for token in tokens if token.level == 0 and token.map]
    # That a block starts is certain once two of its lines are whole: a table's second may still undo it.
    certain = [line for line in first_lines if line + 2 < len(offsets)] or [0]
    return {"blocks": blocks, "settled": len(certain) - 1, "rest": text[offsets[certain[-1]] :]}


def _tree(tokens: list[Token], budget: _Budget) -> list[Json]:
    parents = [element("", [])]
    numbers: dict[int, int] = {}  # by level, the number that a browser would give a list's next item
    for token in tokens:
        if token.hidden:  # the paragraphs of a tight list
            continue
        if token.nesting < 0:
            parents.pop()
        elif token.nesting == 0:
            parents[-1]["children"] += _leaves(token, budget)
        else:
            parents[-1]["children"].append(node := element(token.tag, [], **token.attrs))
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
        lines = (parse_line(line.strip(" \t"), budget.spend) for line in token.content.split("\n"))
        return [node for line in lines for node in (element("br", []), *line)][1:]
    if token.type in ("fence", "code_block"):
        caption, children = token.info.strip(), [{"text": token.content}] if token.content else []
        return [element("pre", children, **{"data-language": caption.partition(" ")[0]}) | {"caption": caption}]
    return [token.meta.get("node") or element(token.tag, [])]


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
    """A list asks this rule whether it goes on. It must not take a literal line for its next item."""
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
        _push(state, element("p", [{"text": text}], **{"class": "unparsed"}), line, last)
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
        head = element("thead", [_row("th", _line(state, line), alignments, budget)])
        rows = [_row("td", _line(state, one), alignments, budget) for one in range(line + 2, last)]
        _push(state, element("table", [head, element("tbody", rows)] if rows else [head]), line, last)
    return True


def _row(tag: str, text: str, alignments: list[str | None], budget: _Budget) -> Json:
    """Return a table's row. One whose bars cannot be matched with the columns is shown as written, across them all."""
    if (cells := _cells(text, len(alignments), budget)) is None:
        return element("tr", [element(tag, parse_line(text, budget.spend), colspan=len(alignments))])
    nodes = [
        element(tag, parse_line(cell.replace("\\|", "|"), budget.spend), **{"align": alignment} if alignment else {})
        for cell, alignment in zip(cells, alignments, strict=False)
    ]
    return element("tr", nodes)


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
