"""The format that a reply must have, as plain data: values that follow a schema or a grammar, between markers."""

import json
import re
from dataclasses import dataclass
from typing import Any, Literal

from lakelm.engine.structured.json_schema import TOO_DEEP, Budget, make_enforceable
from lakelm.errors import UsageError, summary

MAX_SCHEMA_CHARACTERS, MAX_RULES = 200_000, 3000
#: The stack size of the worker's threads that compile grammars. A trial gets half, so what passes it is safe there.
STACK_BYTES = 32 * 2**20
#: The start of a line that defines a rule, in GBNF or in Lark.
_RULE = re.compile(r"^[ \t]*[?!]?[\w-]+[ \t]*[:\[]", re.MULTILINE)

#: A sequence of texts. Each one that spells a special token stands for that token.
Texts = tuple[str, ...]


@dataclass(frozen=True)
class Syntax:
    """How the members of an object are written where they are not JSON. KEY stands for a member's name."""

    #: The texts before and after a member's value. If strings have no quotes, the second text of `after` ends them.
    before: Texts
    after: Texts = ()
    separator: str = ""
    #: The quote around a raw string, in which nothing is escaped. With None, strings are quoted and escaped as usual.
    quote: str | None = None
    #: Whether nested objects are written in this syntax too. Otherwise they are JSON.
    nested: bool = False


@dataclass(frozen=True)
class Grammar:
    """A grammar that a user supplies: in llama.cpp's GBNF, in Lark, or as a regular expression."""

    syntax: Literal["gbnf", "lark", "regex"]
    definition: str

    def __post_init__(self) -> None:
        if not isinstance(self.definition, str) or not 0 < len(self.definition) <= MAX_SCHEMA_CHARACTERS:
            raise UsageError(f"A grammar must be a text of 1 to {MAX_SCHEMA_CHARACTERS:,} characters.")
        if self.syntax != "regex" and len(_RULE.findall(self.definition)) > MAX_RULES:
            raise unenforceable("grammar", f"it has more than {MAX_RULES:,} rules")

    @staticmethod
    def read(text: str) -> "Grammar":
        """Read a grammar as GBNF if it contains `::=`, and otherwise as Lark."""
        return Grammar("gbnf" if "::=" in str(text) else "lark", text)


@dataclass(frozen=True)
class Item:
    """An answer or a tool call: a value that follows a schema, with the texts around it."""

    #: A schema as JSON text, or a grammar. With None, whatever follows `before` is unconstrained.
    schema: str | Grammar | None
    before: Texts = ()
    after: Texts = ()
    syntax: Syntax | None = None
    #: Whether required properties may come in any order, as optional ones always may. Otherwise the schema's holds.
    any_order: bool = False
    #: Whether the texts around the value are JSON too, and so may be spaced in any way.
    is_json_call: bool = False


@dataclass(frozen=True)
class Trigger:
    """A pattern which shows that the model has begun a tool call."""

    #: A regular expression for the text that the model has written.
    pattern: str
    #: The start of the grammar that this text stands for, as a template for `re.Match.expand`.
    start: str


@dataclass(frozen=True)
class ReasoningSpan:
    """Free text between reasoning markers. It is optional, unless `opener` is empty because the prompt opened it."""

    opener: Texts
    closer: Texts


@dataclass(frozen=True)
class OutputFormat:
    """A whole reply: one of the items, or several if there is a separator, between a prefix and a suffix."""

    items: tuple[Item, ...]
    prefix: Texts = ()
    separator: Texts | None = None
    suffix: Texts = ()
    #: The reasoning that may come before everything else.
    reasoning: ReasoningSpan | None = None
    #: If there are triggers, the reply is free text, and the format applies only from each match to the format's end.
    triggers: tuple[Trigger, ...] = ()
    #: An answer that the model may write instead of the prefix, the items and the suffix.
    answer: Item | None = None

    @property
    def subject(self) -> str:
        """What error messages call this format: "grammar" or "schema"."""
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
            if "properties" not in parsed and isinstance(parsed.get("schema"), dict):
                raise ValueError("it is wrapped in the key schema, so give what is inside")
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
