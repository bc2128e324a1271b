"""Markdown as a tree of elements and text. The page builds its DOM from that, so a model's text is never HTML."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

from lakelm.chat.messages import Json

#: Emphasis nests without limit, and JSON does not.
_MAX_DEPTH = 64


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return url.lower().startswith(("http://", "https://", "mailto:"))


# A reference would change blocks that are already shown, and hide its own line.
_PARSER = _Parser("js-default").disable(["image", "reference"])


def parse(text: str) -> Json:
    """No text that may follow changes the first `settled` of the `blocks`. `rest` is the source of the others, and so
    all that has to be sent again while an answer streams."""
    tokens = _PARSER.parse(text)
    offsets = [0, *(found.end() for found in re.finditer(r"\r\n?|\n", text))]
    first_lines = [token.map[0] for token in tokens if token.level == 0 and token.map]
    # That a block starts is certain once two of its lines are whole: a table's second may still undo it.
    certain = [line for line in first_lines if line + 2 < len(offsets)] or [0]
    return {"blocks": _tree(tokens), "settled": len(certain) - 1, "rest": text[offsets[certain[-1]] :]}


def _tree(tokens: list[Token]) -> list[Json]:
    blocks: list[Json] = []
    parents = [blocks]
    for token in _flat(tokens):
        if token.nesting < 0:
            parents.pop()
        elif token.nesting > 0 and len(parents) > _MAX_DEPTH:
            parents.append(parents[-1])
        else:
            parents[-1].append(node := _node(token))
            if token.nesting > 0:
                parents.append(node["children"])
    return blocks


def _flat(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        if token.type == "inline":
            yield from (child for child in token.children or () if child.type != "text" or child.content)
        elif not token.hidden:  # the paragraphs of a tight list
            yield token


def _node(token: Token) -> Json:
    if not token.tag:
        return {"text": token.content}
    tag, attributes = token.tag, dict(token.attrs)
    if token.type in ("fence", "code_block"):
        tag, attributes = "pre", {"data-language": token.info.strip().partition(" ")[0]}
    elif style := attributes.pop("style", None):  # the page's policy allows no inline style
        attributes["align"] = str(style).removeprefix("text-align:")
    elif tag == "a":
        attributes |= {"title": attributes["href"], "target": "_blank", "rel": "noreferrer"}
    return {"tag": tag, "attributes": attributes, "children": [{"text": token.content}] if token.content else []}
