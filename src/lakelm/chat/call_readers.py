"""Calls from the text after their opener. Each reader takes as much as is calls, and raises if none is."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from lakelm.chat.literals import Reader, literal
from lakelm.chat.messages import ToolCall
from lakelm.engine.structured.json_schema import Schema, property_of, type_of, types_of

NAME = re.compile(r"\s*([\w.:-]+)")
_FENCE = re.compile(r"\s*```(?:json)?")
#: What models leave after a call's JSON.
_LEFTOVERS = re.compile(r"(?:\s*[;,}\]])*")
_JSON = re.compile(r"(?:\s*```(?:json)?)?[\s\[]*\{")
#: The start of a call that has no opener.
BARE = re.compile(r"""[\s\[]*\{+\s*["']?(?:name|type|id|function|arguments|parameters)\b""")
#: How a call of any family begins after its opener: with a fence, a bracket or a tag, or with a name before one.
CALL_START = re.compile(r"```|[\[{]|<function=|[^<>\s]+>|(?:call:\s*)?\w[\w.:-]*\s*(?:[\[{(]|<arg_key>|</?tool_call>)")
_JSON_NUMBER = re.compile(r"\s*-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?\s*")
_ARGUMENT_KEYS = ("arguments", "parameters", "args")
_NAMED = re.compile(r"\s*([\w.:-]+)(?:\[CALL_ID\]\w*)?(?:\[ARGS\]|(?=\{))")
_FUNCTION = re.compile(r"\s*(?:<function=)?([^<>\s]+)>")
# The closing tag may also stand inside a value, or be left out.
_PARAMETER = re.compile(
    r"\s*<parameter=([^<>\n]+)>\n?(.*?)"
    r"(?:\n?</parameter>(?=\s*(?:<parameter=|</function>|\Z))|\n(?=<parameter=\w+>\n|</function>\s*\Z))",
    re.DOTALL,
)
_PAIR = re.compile(
    r"\s*<arg_key>([^<>]+)</arg_key>\s*<arg_value>(.*?)</arg_value>(?=\s*(?:<arg_key>|</tool_call>|\Z))", re.DOTALL
)
_HEADER = re.compile(r"(.*?)<\|message\|>", re.DOTALL)
RECIPIENT = re.compile(r"\bto=(?!assistant\b)(?:functions\.)?([\w.:-]+)")

CallReader = Callable[[Reader], list[ToolCall]]


class _Unquoted(str):
    """A value whose writing does not show its type."""


def named_objects(reader: Reader) -> list[ToolCall]:
    """Objects with a name and arguments: one, a list of them, or several in a row."""
    fenced, calls = reader.accept(_FENCE), list[ToolCall]()
    while not calls or reader.peek(BARE):
        value = reader.value()
        if not (found := [_named(one) for one in (value if isinstance(value, list) else [value])]):
            raise ValueError(value)
        calls += found
        reader.accept(_LEFTOVERS)
    if fenced:
        reader.accept("```")
    return calls


def _named(value: Any) -> ToolCall:
    value = value["function"] if isinstance(value.get("function"), dict) else value
    name = value["name" if "name" in value else "function"]
    beside = {key: item for key, item in value.items() if key not in ("name", "function", "type", "id")}
    arguments = next((value[key] for key in _ARGUMENT_KEYS if key in value), beside) or {}
    if "description" in value and "parameters" in value and "properties" in arguments:
        raise ValueError("a tool's definition")
    return ToolCall(name, literal(arguments, whole=True) if isinstance(arguments, str) else arguments)


def mistral(reader: Reader) -> list[ToolCall]:
    """A list of objects, or in newer models a name before its arguments."""
    found = reader.accept(_NAMED)
    return [ToolCall(found[1], _arguments(reader))] if found else named_objects(reader)


def xml(reader: Reader) -> list[ToolCall]:
    if reader.peek(_JSON):  # as the model's forerunners wrote calls
        return named_objects(reader)
    name, arguments = reader.expect(_FUNCTION)[1], _pairs(reader, _PARAMETER)
    reader.close("</function>")
    return [ToolCall(name, arguments)]


def glm(reader: Reader) -> list[ToolCall]:
    if reader.peek(_JSON):
        return named_objects(reader)
    name, arguments = reader.expect(NAME)[1], _pairs(reader, _PAIR)
    reader.close("</tool_call>")
    return [ToolCall(name, arguments)]


def python(reader: Reader) -> list[ToolCall]:
    """Python's own parser would refuse a name with a hyphen, and an argument called `from`."""
    if reader.peek(_JSON):  # a system message can ask for JSON
        return named_objects(reader)
    reader.is_python = True

    def call() -> ToolCall:
        name = reader.expect(NAME)[1]
        reader.expect("(")
        return ToolCall(name, reader.members("=", ")"))

    return reader.several(call, "]") if reader.accept("[") else [call()]


def gemma(reader: Reader) -> list[ToolCall]:
    reader.expect("call:")
    return [ToolCall(reader.expect(NAME)[1], _arguments(reader))]


def harmony(reader: Reader) -> list[ToolCall]:
    """A message with its header, which names the tool before or after the channel."""
    name = RECIPIENT.findall(reader.expect(_HEADER)[1])[0]
    if reader.done:
        reader.close("}")
        return [ToolCall(name, {})]
    return [ToolCall(name, _arguments(reader))]


def _arguments(reader: Reader) -> Any:
    arguments = reader.value()
    reader.accept(_LEFTOVERS)
    return arguments


def _pairs(reader: Reader, pattern: re.Pattern[str]) -> dict[str, Any]:
    return {found[1]: _Unquoted(found[2]) for found in iter(lambda: reader.accept(pattern), None)}


def typed(call: ToolCall, tools: Mapping[str, Schema]) -> ToolCall:
    """Each argument in a type that its schema allows, if it can be read as one."""
    name = call.name if call.name in tools else call.name.removeprefix("functions.")
    schema = tools.get(name, {})
    arguments = {
        key: _typed(value, types_of(property_of(schema, key), schema)) for key, value in call.arguments.items()
    }
    return replace(call, name=name, arguments=arguments)


def _typed(value: Any, types: set[str]) -> Any:
    if isinstance(value, _Unquoted) or (isinstance(value, str) and types and "string" not in types):
        try:
            read = _typed(literal(value), types - {"string"}) if types - {"string"} else json.loads(value)
            json.dumps(read, allow_nan=False)
        except (ValueError, RecursionError):
            return str(value)
        if "string" in types and type_of(read) in ("integer", "number") and not _JSON_NUMBER.fullmatch(value):
            return str(value)  # such as the telephone number +4712345678
        return read if type_of(read) != "string" and (not types or type_of(read) in types) else str(value)
    if not types or type_of(value) in types:
        return value
    if type_of(value) == "number" and "integer" in types and value.is_integer():
        return int(value)
    return str(value) if type_of(value) in ("integer", "number") and "string" in types else value
