"""An output format as a grammar in llguidance's dialect of Lark. JSON is left to llguidance's own compiler."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from lakelm.engine.json_schema import ANNOTATIONS, Schema, alternatives
from lakelm.engine.output_format import Grammar, Item, OutputFormat, Syntax
from lakelm.errors import UsageError, summary

_MAX_ITEMS, _MAX_UNLISTED_MEMBERS = 8, 16
# One fixed layout, so that there is no white space to run on in.
_LAYOUT = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}
#: The keywords that a family's own syntax is held to. A value with others is written as JSON.
_KEYWORDS = {
    "string": {"const", "minLength", "maxLength", "pattern"},
    "array": {"items", "minItems", "maxItems"},
    "object": {"properties", "required", "additionalProperties"},
}
_COMBINING = ("$ref", "allOf", "anyOf", "oneOf", "not", "if", "minProperties", "maxProperties", "patternProperties")
_PYTHON = {"boolean": '"True" | "False"', "null": '"None"'}


def unenforceable(subject: str, reason: str) -> UsageError:
    return UsageError(f"The {subject} cannot be enforced: {reason}. Correct or simplify it.")


def lark_grammar(form: OutputFormat, special_id: Callable[[str], int | None]) -> str:
    rules = _Rules(special_id)
    try:
        item = rules.add(" | ".join(_item(item, rules) for item in form.items))
    except (TypeError, ValueError, AttributeError, RecursionError) as error:
        raise unenforceable(form.subject, summary(error)) from error
    more = thought = ""
    if form.separator is not None:
        # Families that agree on all else differ in how many line breaks they write.
        separator = r"/\n\n?/" if form.separator == ("\n",) else rules.texts(form.separator)
        more = f"({separator} {item}){{0,{_MAX_ITEMS - 1}}}"
    if form.thought:
        opener, (closer, *rest) = form.thought.opener, form.thought.closer
        gap = rules.texts(rest) or r"/\n\n?/?"
        thought = f"({rules.texts(opener)} {rules.until('/(?s:.*)/', closer)} {gap}){'?' if opener else ''}"
    return "\n".join([f"start: {thought} {rules.texts(form.prefix)} {item} {more} {rules.texts(form.suffix)}", *rules])


class _Rules(list[str]):
    def __init__(self, special_id: Callable[[str], int | None]) -> None:
        self._special_id = special_id

    def add(self, body: str, name: str = "rule", options: str = "") -> str:
        """A name in capitals makes a terminal."""
        self.append(f"{name}{len(self)}{options}: {body}")
        return f"{name}{len(self) - 1}"

    def texts(self, texts: Iterable[str]) -> str:
        ids = ((text, self._special_id(text)) for text in texts if text)
        return " ".join(_literal(text) if token is None else f"<[{token}]>" for text, token in ids)

    def until(self, terminal: str, marker: str) -> str:
        """Text that ends at the first marker, and the marker."""
        if self._special_id(marker) is None:
            return self.add(self.add(f"({terminal}) {_literal(marker)}", "TEXT"), options="[lazy]")
        return f"{self.add(terminal, 'TEXT')} {self.texts([marker])}"

    def json(self, schema: Schema) -> str:
        return self.add(f"%json {json.dumps({**schema, 'x-guidance': _LAYOUT})}")


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")


def _item(item: Item, rules: _Rules) -> str:
    if isinstance(item.schema, Grammar):
        value = rules.add(_own(item.schema))
    else:
        schema = json.loads(item.schema)
        value = _Members(schema, item.syntax, rules).outermost() if item.syntax else rules.json(schema)
    return f"{rules.texts(item.before)} {value} {rules.texts(item.after)}"


def _own(grammar: Grammar) -> str:
    from llguidance import regex_to_lark
    from llguidance.gbnf_to_lark import gbnf_to_lark

    if grammar.syntax == "regex":
        return f"/{regex_to_lark(grammar.definition.removeprefix('^').removesuffix('$'), 'dw')}/"
    try:
        text = gbnf_to_lark(grammar.definition) if grammar.syntax == "gbnf" else grammar.definition
    except Exception as error:  # its parser raises plain exceptions
        raise ValueError(summary(error)) from error
    return f"%lark {{\n{text}\n}}"


class _Members:
    """The rules for an object in a family's own syntax."""

    def __init__(self, root: Schema, syntax: Syntax, rules: _Rules) -> None:
        self._root, self._syntax, self._rules = root, syntax, rules
        self._names: dict[str, str] = {}

    def outermost(self) -> str:
        root = {key: value for key, value in self._root.items() if key != "type"}
        choices = alternatives(root, self._root)
        if keyword := next((key for part in choices for key in _COMBINING if key in part), None):
            raise ValueError(f"this model's calls are not JSON, so their parameters cannot have {keyword} at the top")
        return self._rules.add(" | ".join(map(self._members, choices)))

    def _members(self, schema: Schema) -> str:
        rules, syntax, required = self._rules, self._syntax, schema.get("required", ())
        others, separator = schema.get("additionalProperties", {}), rules.texts([syntax.separator])
        listed = {**schema.get("properties", {})}
        listed |= {key: others for key in required if key not in listed}
        if not listed and others is not False:
            name = r"/[A-Za-z_][A-Za-z0-9_]{0,63}/"
            before = f" {name} ".join(rules.texts([part]) for part in "".join(syntax.before).split("KEY"))
            member = rules.add(f"{before} {self._value(others)}")
            return f"({member} ({separator} {member}){{0,{_MAX_UNLISTED_MEMBERS - 1}}})?"
        # From the last member back: `first` is what may follow if none has come yet, and `rest` if one has.
        first = rest = '""'
        for key in reversed(sorted(listed, key=str.lower) if syntax.nested else list(listed)):
            before = rules.texts(text.replace("KEY", key) for text in syntax.before)
            member = rules.add(f"{before} {self._value(listed[key])}")
            first = rules.add(f"{member} {rest}" + ("" if key in required else f" | {first}"))
            rest = rules.add(f"({separator} {member}){'' if key in required else '?'} {rest}")
        return first

    def _value(self, schema: object) -> str:
        """With what the syntax puts after a value. Each schema has one rule, so that it may refer to itself."""
        if (text := json.dumps(schema)) not in self._names:
            name = self._names[text] = self._rules.add("")
            place, choices = len(self._rules) - 1, alternatives(schema, self._root)
            if not choices:
                raise ValueError("a parameter has no valid value")
            self._rules[place] = f"{name}: {' | '.join(map(self._choice, choices))}"
        return self._names[text]

    def _choice(self, schema: Schema) -> str:
        rules, syntax, kind = self._rules, self._syntax, schema.get("type")
        after, keywords = rules.texts(syntax.after), schema.keys() - ANNOTATIONS - {"type"}
        plain = kind in _KEYWORDS and keywords <= _KEYWORDS[kind]
        if syntax.quote == "" and (kind == "string" or not (kind or keywords)):
            gap, end, *rest = syntax.after
            return f"{rules.until(f'({_string(schema)}) {_literal(gap)}', end)} {rules.texts(rest)}"
        if syntax.quote and kind == "string" and plain:
            return f"{rules.texts([syntax.quote])} {rules.until(_string(schema), syntax.quote)} {after}"
        if syntax.nested and kind is None and not keywords:
            return self._value({"type": ["string", "number", "boolean", "null", "array", "object"]})
        if syntax.nested and kind == "object" and plain:
            return f'"{{" ({self._members(schema)}) "}}" {after}'
        if syntax.nested and kind == "array" and plain and schema.get("maxItems") != 0:
            item, least, most = self._value(schema.get("items", {})), schema.get("minItems", 0), schema.get("maxItems")
            more = f"({_literal(syntax.separator)} {item}){{{max(int(least) - 1, 0)},{int(most) - 1 if most else ''}}}"
            items = item if most == 1 else f"{item} {more}"
            return f'"[" ({items}){"" if least else "?"} "]" {after}'
        # Python's words are how some templates write these.
        python = f" | {_PYTHON[kind]}" if kind in _PYTHON and not keywords and not syntax.nested else ""
        return f"({rules.json(self._standing_alone(schema))}{python}) {after}"

    def _standing_alone(self, schema: Schema) -> Schema:
        if '"$ref"' not in json.dumps(schema):
            return schema
        text = json.dumps({**schema, "$defs": {"root": self._root}})
        moved: dict[str, Any] = json.loads(text.replace('"$ref": "#', '"$ref": "#/$defs/root'))
        return moved


def _string(schema: Mapping[str, Any]) -> str:
    """A terminal for the characters of a string."""
    if "const" in schema:
        return _literal(schema["const"])
    most = schema.get("maxLength")
    text = f"/(?s:.){{{int(schema.get('minLength', 0))},{'' if most is None else int(most)}}}/"
    if "pattern" not in schema:
        return text
    from llguidance import regex_to_lark

    pattern = schema["pattern"]
    start, end = ("" if anchored else "(?s:.*)" for anchored in (pattern.startswith("^"), pattern.endswith("$")))
    return f"{text} & /{start}(?:{regex_to_lark(pattern.removeprefix('^').removesuffix('$'), 'dw')}){end}/"
