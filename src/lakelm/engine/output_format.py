"""The form that an answer must have, as plain data: values under a schema, perhaps between markers."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from lakelm.engine.json_schema import simplified
from lakelm.errors import UsageError, summary

MAX_SCHEMA_CHARACTERS = 200_000
# Beside these, forbidding more properties could change what a schema means instead of narrowing it.
_INTERPLAY = ('"allOf"', '"oneOf"', '"not"', '"patternProperties"', '"minProperties"', '"dependent', '"if"')

#: Texts in a row. Each that is a special token is written as that token.
Texts = tuple[str, ...]


@dataclass(frozen=True)
class Syntax:
    """How the members of an object are written where they are not JSON. KEY stands for a member's name."""

    before: Texts
    #: If strings have no quotes, the second of these ends them.
    after: Texts = ()
    separator: str = ""
    #: Around a string, in which nothing is escaped. With None, strings are JSON's.
    quote: str | None = None
    #: Objects inside are written in this way too, and all have their keys sorted. Otherwise they are JSON.
    nested: bool = False


@dataclass(frozen=True)
class Grammar:
    """A user's own. GBNF is llama.cpp's notation."""

    syntax: Literal["gbnf", "lark", "regex"]
    definition: str

    def __post_init__(self) -> None:
        if not isinstance(self.definition, str) or not 0 < len(self.definition) <= MAX_SCHEMA_CHARACTERS:
            raise UsageError(f"A grammar must be a text of 1 to {MAX_SCHEMA_CHARACTERS:,} characters.")

    @staticmethod
    def read(text: str) -> "Grammar":
        """GBNF if it has that notation's `::=`, and else Lark."""
        return Grammar("gbnf" if "::=" in str(text) else "lark", text)


@dataclass(frozen=True)
class Item:
    #: As JSON text, or a grammar in its place.
    schema: str | Grammar
    before: Texts = ()
    after: Texts = ()
    syntax: Syntax | None = None


@dataclass(frozen=True)
class Thought:
    """Any text, up to the closer. The model may leave it out, unless the prompt has opened it and `opener` is empty."""

    opener: Texts
    closer: Texts


@dataclass(frozen=True)
class OutputFormat:
    """One of the items, or with a separator a few of them."""

    items: tuple[Item, ...]
    prefix: Texts = ()
    separator: Texts | None = None
    suffix: Texts = ()
    #: It comes first.
    thought: Thought | None = None
    #: The answer is free until it has one of these, each a part of how an item begins. From there it has the form.
    triggers: Texts = ()

    @property
    def subject(self) -> str:
        """What the user gave."""
        return "grammar" if isinstance(self.items[0].schema, Grammar) else "schema"


def schema_text(schema: Any) -> str:
    """From a mapping, JSON text, or a Pydantic model."""
    try:
        schema = schema.model_json_schema() if hasattr(schema, "model_json_schema") else schema
        text = schema if isinstance(schema, str) else json.dumps(dict(schema), allow_nan=False)
        if len(text) > MAX_SCHEMA_CHARACTERS:
            raise ValueError(f"it has more than {MAX_SCHEMA_CHARACTERS:,} characters")
        text = json.dumps(parsed := simplified(dict(**json.loads(text))))
        return text if any(word in text for word in _INTERPLAY) else json.dumps(_closed(parsed))
    except (TypeError, ValueError, RecursionError) as error:
        raise UsageError(f"schema must be a JSON schema, as a mapping or as JSON text ({summary(error)}).") from error


def _closed(schema: Any) -> Any:
    """Objects get only the properties that they list, or a small model would go on inventing more."""
    if not isinstance(schema, Mapping):
        return schema
    closed = dict(schema)
    if "properties" in schema and schema.keys() & {"anyOf", "$ref"}:
        return schema
    for key, value in schema.items():
        if key in ("properties", "$defs", "definitions") and isinstance(value, Mapping):
            closed[key] = {name: _closed(part) for name, part in value.items()}
        elif key in ("items", "prefixItems", "anyOf", "additionalProperties"):
            closed[key] = [_closed(part) for part in value] if isinstance(value, list) else _closed(value)
    if isinstance(schema.get("properties"), Mapping) and set(schema.get("required", ())) <= schema["properties"].keys():
        closed = {"type": "object", "additionalProperties": False} | closed  # with no type, a number would do
    return closed
