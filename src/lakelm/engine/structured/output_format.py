"""The form that an answer must have, as plain data: values under a schema, perhaps between markers."""

import json
import re
from dataclasses import dataclass
from typing import Any, Literal

from lakelm.engine.structured.json_schema import TOO_DEEP, Budget, make_enforceable
from lakelm.errors import UsageError, summary

MAX_SCHEMA_CHARACTERS, MAX_RULES = 200_000, 3000
#: The start of a line that defines a rule, in GBNF or in Lark.
_RULE = re.compile(r"^[ \t]*[?!]?[\w-]+[ \t]*[:\[]", re.MULTILINE)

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
    #: Objects inside are written in this way too. Otherwise they are JSON.
    nested: bool = False


@dataclass(frozen=True)
class Grammar:
    """A user's own. GBNF is llama.cpp's notation."""

    syntax: Literal["gbnf", "lark", "regex"]
    definition: str

    def __post_init__(self) -> None:
        if not isinstance(self.definition, str) or not 0 < len(self.definition) <= MAX_SCHEMA_CHARACTERS:
            raise UsageError(f"A grammar must be a text of 1 to {MAX_SCHEMA_CHARACTERS:,} characters.")
        if self.syntax != "regex" and len(_RULE.findall(self.definition)) > MAX_RULES:
            raise unenforceable("grammar", f"it has more than {MAX_RULES:,} rules")

    @staticmethod
    def read(text: str) -> "Grammar":
        """GBNF if it has that notation's `::=`, and else Lark."""
        return Grammar("gbnf" if "::=" in str(text) else "lark", text)


@dataclass(frozen=True)
class Item:
    """An answer or a tool call: a value under a schema, with the texts around it."""

    #: As JSON text, or a grammar in its place. With None, the grammar ends after `before` and the rest is free.
    schema: str | Grammar | None
    before: Texts = ()
    after: Texts = ()
    syntax: Syntax | None = None
    #: Required properties may come in any order, as optional ones always may. Otherwise they keep the schema's.
    any_order: bool = False
    #: The texts around the value are JSON too, and so may be spaced in any way.
    is_json_call: bool = False


@dataclass(frozen=True)
class Trigger:
    """A sign that the model has begun a call."""

    #: A regular expression for the text that the model has written.
    pattern: str
    #: The start of the grammar that this text stands for, as a template for `re.Match.expand`.
    start: str


@dataclass(frozen=True)
class ReasoningSpan:
    """Any text, up to the closer. The model may leave it out, unless the prompt has opened it and `opener` is empty."""

    opener: Texts
    closer: Texts


@dataclass(frozen=True)
class OutputFormat:
    """One of the items, or with a separator a few of them, between a prefix and a suffix."""

    items: tuple[Item, ...]
    prefix: Texts = ()
    separator: Texts | None = None
    suffix: Texts = ()
    #: It comes first.
    reasoning: ReasoningSpan | None = None
    #: With these, the reply is free text, and is held to the form only from a trigger to the form's end.
    triggers: tuple[Trigger, ...] = ()
    #: What the model may write in place of the prefix, the items and the suffix.
    answer: Item | None = None

    @property
    def subject(self) -> str:
        """The word for what the user gave, for error messages."""
        return "grammar" if isinstance((self.answer or self.items[0]).schema, Grammar) else "schema"


def unenforceable(subject: str, reason: str) -> UsageError:
    return UsageError(f"The {subject} cannot be enforced: {reason}. Correct or simplify it.")


class SchemaChecker:
    """Checks the schemas of one request, within one budget, and notes the keywords that it had to leave out."""

    def __init__(self) -> None:
        self.dropped: set[str] = set()
        self._budget = Budget()

    def text(self, schema: Any, *, strict: bool = True) -> str:
        """Return a mapping, JSON text or a Pydantic model as the text of a schema that can be enforced.

        A keyword that cannot be enforced is an error with `strict`, and is otherwise left out.
        """
        try:
            schema = schema.model_json_schema() if hasattr(schema, "model_json_schema") else schema
            text = schema if isinstance(schema, str) else json.dumps(dict(schema), allow_nan=False)
            if len(text) > MAX_SCHEMA_CHARACTERS:
                raise ValueError(f"it has more than {MAX_SCHEMA_CHARACTERS:,} characters")
            parsed = dict(**json.loads(text))
        except RecursionError as error:
            raise unenforceable("schema", TOO_DEEP) from error
        except (TypeError, ValueError) as error:
            message = f"schema must be a JSON schema, as a mapping or as JSON text ({summary(error)})."
            raise UsageError(message) from error
        try:
            self.dropped |= make_enforceable(parsed, self._budget, strict=strict)
            return json.dumps(parsed, allow_nan=False)
        except (ValueError, RecursionError) as error:
            raise unenforceable("schema", summary(error)) from error


def schema_text(schema: Any) -> str:
    """Return one schema as text, with every keyword enforceable."""
    return SchemaChecker().text(schema)
