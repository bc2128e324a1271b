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
#: The values of each keyword that rule nothing out. llguidance would refuse the keyword itself.
_IDLE: dict[str, tuple[object, ...]] = {
    "propertyNames": (True, {}, {"type": "string"}),
    "uniqueItems": (False,),
    "not": (False,),
    **dict.fromkeys(("minProperties", "minContains"), (0,)),
    **dict.fromkeys(("dependencies", "dependentRequired", "dependentSchemas", "patternProperties"), ({},)),
    **dict.fromkeys(("unevaluatedProperties", "unevaluatedItems", "additionalItems"), (True, {})),
}
#: Any other is only an annotation.
_FORMATS = ("date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid", "uri")
_COUNTS = {f"{bound}{what}" for bound in ("min", "max") for what in ("Length", "Items", "Properties")}
_NAMED_SCHEMAS = ("properties", "patternProperties", "$defs", "definitions")
_INNER_SCHEMAS = ("items", "prefixItems", "additionalProperties", "propertyNames", "anyOf", "oneOf", "allOf")


def simplified(schema: Any) -> Any:
    """It allows the same values, and has no keyword that says nothing."""
    if not isinstance(schema, Mapping):
        return [simplified(part) for part in schema] if isinstance(schema, list) else schema
    kept = {}
    for key, value in schema.items():
        if key in _NAMED_SCHEMAS and isinstance(value, Mapping):
            value = {name: simplified(part) for name, part in value.items()}
        elif key in _INNER_SCHEMAS:
            value = simplified(value)
        elif key in _COUNTS and isinstance(value, float) and value.is_integer():
            value = int(value)
        stated = (
            {k: v for k, v in value.items() if k not in ANNOTATIONS}
            if key == "propertyNames" and isinstance(value, Mapping)
            else value
        )
        idle = stated in _IDLE.get(key, ()) or (key == "format" and value not in _FORMATS)
        lone_branch = key in ("then", "else") and "if" not in schema
        if not (idle or lone_branch or key == "x-guidance"):  # the last could allow endless white space
            kept[key] = value
    return kept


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
