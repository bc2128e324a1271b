"""Looking into a JSON schema that a client gave, which may be malformed in any way."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote

Schema = Mapping[str, Any]

_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string", list: "array", dict: "object"}
#: These say nothing about which values are valid.
ANNOTATIONS = {
    *("title", "description", "default", "examples", "deprecated", "readOnly", "writeOnly", "format", "nullable"),
    *("$comment", "$schema", "$defs", "definitions"),
}


def type_of(value: object) -> str:
    return _TYPES.get(type(value), "null")


def alternatives(schema: object, root: Schema) -> list[Schema]:
    """The schema as a choice among simpler ones, with references followed, and one type or one value each."""
    found, waiting, followed = list[Schema](), [schema], set[str]()
    while waiting:
        if not isinstance(part := waiting.pop(0), Mapping):
            found += [] if part is False else [{}]
            continue
        only = next(iter(keys)) if len(keys := part.keys() - ANNOTATIONS) == 1 else None
        if only == "$ref" and isinstance(reference := part[only], str) and (target := _target(reference, root)):
            waiting += [] if reference in followed else [target]
            followed.add(reference)
        elif only and isinstance(listed := part[only], list) and (only in ("anyOf", "oneOf") or _lone(only, listed)):
            waiting += listed
        elif "const" in part or isinstance(part.get("enum"), list):
            values = [part["const"]] if "const" in part else part["enum"]
            found += [{"type": type_of(value), "const": value} for value in values]
        elif isinstance(part.get("type"), list):
            found += [{**part, "type": name} for name in part["type"]]
        else:
            found.append(part)
    return found


def types_of(schema: object, root: Schema) -> set[str]:
    """The types that a value may have. It is empty if the schema does not say."""
    stated = {str(part.get("type", "")) for part in alternatives(schema, root)}
    return set() if "" in stated else stated | {"integer"} if "number" in stated else stated


def property_of(root: Schema, key: str) -> object:
    for part in alternatives(root, root):
        if isinstance(listed := part.get("properties"), Mapping) and key in listed:
            return listed[key]
    return root.get("additionalProperties") or {}


def _lone(keyword: str, listed: list[object]) -> bool:
    return keyword == "allOf" and len(listed) == 1


def _target(reference: str, root: Schema) -> object:
    start, *steps = unquote(reference).split("/")
    found: object = root if start == "#" else None
    for step in steps:
        found = found.get(step.replace("~1", "/").replace("~0", "~")) if isinstance(found, Mapping) else None
    return found
