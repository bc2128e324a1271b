"""From the text between a call's markers to calls. Each reader raises if the text is anything else."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from lakelm.chat.literals import Reader, literal
from lakelm.chat.messages import ToolCall
from lakelm.engine.json_schema import Schema, property_of, type_of, types_of

_NAME = re.compile(r"\s*([\w.:-]+)")
_FUNCTION = re.compile(r"\s*(?:<function=)?([^<>\s]+)>")
# The closing tag may also stand inside a value.
_PARAMETER = re.compile(
    r"\s*<parameter=([^<>\n]+)>\n?(.*?)\n?</parameter>(?=\s*(?:<parameter=|</function>))", re.DOTALL
)
RECIPIENT = re.compile(r"\bto=(?!assistant\b)(?:functions\.)?([\w.:-]+)")
_DECODER = json.JSONDecoder()


class _Unquoted(str):
    """A value whose writing does not show its type."""


def named_objects(text: str) -> list[ToolCall]:
    """Objects with a name and arguments: one, a list of them, or several in a row."""
    values, text = [], text.strip()
    while text:
        value, end = _DECODER.raw_decode(text)
        values += value if isinstance(value, list) else [value]
        text = text[end:].lstrip(" \t\r\n;,")
    calls = []
    for value in values:
        arguments = value.get("arguments", value.get("parameters", {}))
        calls.append(ToolCall(value["name"], json.loads(arguments) if isinstance(arguments, str) else arguments))
    return calls


def mistral(text: str) -> list[ToolCall]:
    """A list of objects, or in newer models each name before its arguments."""
    calls = []
    while found := re.match(r"\s*(?:\[TOOL_CALLS\])?([\w.:-]+)(?:\[CALL_ID\]\w*)?\[ARGS\]\s*", text):
        arguments, end = _DECODER.raw_decode(text, found.end())
        calls.append(ToolCall(found[1], arguments))
        text = text[end:]
    return calls + named_objects(text)


def xml(text: str) -> list[ToolCall]:
    if text.lstrip().startswith("{"):  # as the model's forerunners wrote calls
        return named_objects(text)
    reader, calls = Reader(text), []
    while not reader.done:
        name, arguments = reader.expect(_FUNCTION)[1], {}
        while found := reader.accept(_PARAMETER):
            arguments[found[1]] = _Unquoted(found[2])
        reader.expect("</function>")
        calls.append(ToolCall(name, arguments))
    return calls


def python(text: str) -> list[ToolCall]:
    """Python's own parser would refuse a name with a hyphen, and an argument called `from`."""
    if re.match(r"[\s\[]*\{", text):  # a system message can ask for JSON
        return named_objects(text)
    reader = Reader(text)

    def call() -> ToolCall:
        name = reader.expect(_NAME)[1]
        reader.expect("(")
        return ToolCall(name, reader.members("=", ")"))

    calls = reader.several(call, "]") if reader.accept("[") else [call()]
    return calls if reader.done else []


def gemma(text: str) -> list[ToolCall]:
    reader = Reader(text)
    reader.expect("call:")
    call = ToolCall(reader.expect(_NAME)[1], reader.value())
    return [call] if reader.done else []


def harmony(text: str) -> list[ToolCall]:
    """A message with its header, which names the tool before or after the channel."""
    header, _, body = text.partition("<|message|>")
    return [ToolCall(name, json.loads(body.strip() or "{}")) for name in RECIPIENT.findall(header)[:1]]


def typed(call: ToolCall, tools: Mapping[str, Schema]) -> ToolCall:
    """Each argument in a type that its schema allows, if it can be read as one."""
    schema = tools.get(call.name, {})
    arguments = {
        key: _typed(value, types_of(property_of(schema, key), schema)) for key, value in call.arguments.items()
    }
    return replace(call, arguments=arguments)


def _typed(value: Any, types: set[str]) -> Any:
    if isinstance(value, _Unquoted) or (isinstance(value, str) and types and "string" not in types):
        try:
            read = _typed(literal(value), types - {"string"}) if types - {"string"} else json.loads(value)
            json.dumps(read, allow_nan=False)
        except (ValueError, RecursionError):
            return str(value)
        return read if type_of(read) != "string" and (not types or type_of(read) in types) else str(value)
    if not types or type_of(value) in types:
        return value
    if type_of(value) == "number" and "integer" in types and value.is_integer():
        return int(value)
    return str(value) if type_of(value) in ("integer", "number") and "string" in types else value
