"""Compiling an output format to a grammar in llguidance's dialect of Lark.

llguidance has a compiler for JSON schemas, but its grammars forbid most escapes in constrained strings, and fix the
order of properties. A model that is stopped halfway through an escape writes another character, and one that begins
with a later property loses the earlier ones. So that compiler is used only for numbers and for formats such as dates.
"""

import faulthandler
import json
import math
import re
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import groupby
from typing import Any

from lakelm.engine.structured import patterns
from lakelm.engine.structured.json_schema import (
    ALL_TYPES,
    FORMATS,
    NUMBER_KEYWORDS,
    TOO_DEEP,
    Budget,
    Choice,
    SchemaReader,
    allows_anything,
    type_of,
)
from lakelm.engine.structured.output_format import STACK_BYTES, Grammar, Item, OutputFormat, Syntax, unenforceable
from lakelm.engine.structured.patterns import Characters, Pattern, Quoting
from lakelm.errors import summary
from lakelm.system.processes import NoInterpreter, start_guard

_MAX_CALLS, _MAX_TUPLE_ITEMS, _MAX_PROPERTIES = 64, 256, 1000
#: Indentation is bounded, so that a model cannot go on writing white space for ever.
_INDENT, _MAX_LEVELS = 4, 20
_NOTHING = r"/[^\s\S]/"
#: The characters that models may write as escapes in a constant string. All others are ASCII that they write plainly.
_ESCAPED_IN_CONSTANTS = re.compile(r"""[^ -~]|["\\/<>&']""")
#: llguidance cannot track every spelling of more such characters at once, as in an enum of thousands of Chinese names.
_MAX_ESCAPABLE = 1500
_PLAIN_ASCII = patterns.without(((0x20, 0x7E),), patterns.characters_of('"\\'))
_UNLISTED_NAME = r"/[A-Za-z_][A-Za-z0-9_.-]{0,127}/"
_KINDS = ("null", "boolean", "number", "string", "array", "object")
#: The limits on a trial compilation. It counts CPU time, which does not depend on what else the machine is doing.
_CPU_SECONDS, _MEMORY_BYTES = 1.0, 400_000_000


def lark_grammar(output_format: OutputFormat, special_id: Callable[[str], int | None]) -> str:
    """Return the grammar of an output format. `special_id` gives a text's token id if it is a special token."""
    rules = _Rules(special_id)
    try:
        start = _reply(output_format, rules)
    except RecursionError as error:
        raise unenforceable(output_format.subject, TOO_DEEP) from error
    except (TypeError, ValueError, AttributeError) as error:
        raise unenforceable(output_format.subject, summary(error)) from error
    return "\n".join([f"start: {start}", *rules.lines])


def _reply(output_format: OutputFormat, rules: "_Rules") -> str:
    """Return the body of the start rule: any reasoning, and then the calls or the answer."""
    is_json = bool(output_format.items) and output_format.items[0].is_json_call
    texts = partial(rules.texts, flexible=is_json)
    constrained = [_item(item, rules) for item in output_format.items if item.schema is not None]
    open_ended = [_item(item, rules) for item in output_format.items if item.schema is None]
    # Families that otherwise share a format differ in how many line breaks they write between calls.
    separator = r"/\n\n?/" if output_format.separator == ("\n",) else texts(output_format.separator or ())
    item = rules.add(" | ".join(constrained) or _NOTHING)
    repeats = constrained and output_format.separator is not None
    earlier = f"({item} {separator}){{0,{_MAX_CALLS - 1}}}" if repeats else ""
    closed = f"{item} {texts(output_format.suffix)}"
    last = [closed, *open_ended] if constrained else open_ended
    reply = f"{texts(output_format.prefix)} {earlier} {rules.add(' | '.join(last))}"
    if output_format.triggers:  # the token that completes a call may go on with free text
        reply += " /(?s:.*)/"
    if output_format.answer:
        reply = f"({reply} | {_item(output_format.answer, rules)})"
    if not output_format.reasoning:
        return reply
    opener, (closer, *rest) = output_format.reasoning.opener, output_format.reasoning.closer
    gap = rules.texts(rest) or r"/\n\n?/?"
    return f"({rules.texts(opener)} {rules.until('/(?s:.*)/', closer)} {gap}){'?' if opener else ''} {reply}"


def _item(item: Item, rules: "_Rules") -> str:
    before, after = (rules.texts(texts, flexible=item.is_json_call) for texts in (item.before, item.after))
    if item.schema is None:
        return before
    if isinstance(item.schema, Grammar):
        return f"{before} {rules.add(_checked_lark(item.schema))} {after}"
    return f"{before} {_Values(json.loads(item.schema), item, rules).outermost(after)}"


class _Rules:
    """Collects a grammar's lines. A name in capitals is a terminal, which llguidance matches as one regex."""

    def __init__(self, special_id: Callable[[str], int | None]) -> None:
        self.lines: list[str] = []
        self.budget = Budget()
        self._special_id = special_id
        self._names: dict[object, str] = {}

    def reserve(self, kind: str = "rule") -> str:
        """Return a new name, for a rule that has to be mentioned before it is defined."""
        name = self._names[len(self._names)] = f"{kind}{len(self._names)}"
        return name

    def define(self, name: str, body: str) -> None:
        self.budget.spend(2 + len(body) // 10)
        self.lines.append(f"{name}: {body}")

    def add(self, body: str, kind: str = "rule", options: str = "") -> str:
        """Return the name of the rule with this body, which is defined only once."""
        if (key := (body, kind, options)) not in self._names:
            self._names[key] = self.reserve(kind)
            self.define(self._names[key] + options, body)
        return self._names[key]

    def terminal(self, body: str) -> str:
        return self.add(body, "TEXT")

    def character(self, characters: Characters, quoting: Quoting | None, escapes: bool = True) -> str:
        """Return a terminal for one of these characters in a string. Without a `quoting`, nothing is escaped."""
        if (key := (characters, quoting, escapes)) not in self._names:
            regex = quoting.spellings(characters, escapes=escapes) if quoting else patterns.plain_class(characters)
            self._names[key] = self.terminal(f"/{regex}/")
        self.budget.spend(1 + len(characters) // 50)
        return self._names[key]

    def texts(self, texts: Iterable[str], *, flexible: bool = False) -> str:
        """Return Lark for these texts in sequence. With `flexible`, JSON among them may be spaced in any way."""
        row = []
        for text in filter(None, texts):
            if (token := self._special_id(text)) is not None:
                row.append(f"<[{token}]>")
            elif flexible and text.lstrip()[:1] in ("{", "}", "[", "]", ",") and not text[1:2].isalpha():
                space = self.add(_optional_space(levels=2))
                pieces = re.findall(r'"[^"]*"|\S|\s+$', text)
                row += [space if piece.isspace() else f"{space} {_literal(piece)}" for piece in pieces]
            else:
                row.append(_literal(text))
        return " ".join(row)

    def until(self, terminal: str, marker: str) -> str:
        """Return Lark for text that matches `terminal` and ends at the first `marker`, including that marker."""
        if self._special_id(marker) is None:
            return self.add(self.terminal(f"({terminal}) {_literal(marker)}"), options="[lazy]")
        return f"{self.terminal(terminal)} {self.texts([marker])}"

    def compiled_by_llguidance(self, schema: dict[str, Any]) -> str:
        """Return a rule for a number, or for a string that may not hold a backslash."""
        options = {"whitespace_flexible": False, "json_allowed_escapes": ""}
        body = f"%json {json.dumps({**schema, 'x-guidance': options})}"
        if (body, "rule", "") not in self._names:
            self.budget.spend(100 + len(body))
        return self.add(body)


def _optional_space(levels: int) -> str:
    """Return Lark for the space between JSON's tokens: none, one space, or a new line indented by up to `levels`."""
    return rf"/ |\r?\n[ \t]{{0,{_INDENT * min(levels, _MAX_LEVELS)}}}/?"


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("\x7f", "\\u007f")


def _usual_spellings(text: str) -> str:
    """Return Lark for a text as JSON encoders spell it: plainly, or with escapes in lower or in upper case."""
    plain, escaped = (json.dumps(text, ensure_ascii=only_ascii)[1:-1] for only_ascii in (False, True))
    capitals = re.sub(r"(\\u)(....)|\\.", lambda found: found[1] + found[2].upper() if found[1] else found[0], escaped)
    return " | ".join(map(_literal, dict.fromkeys((plain, escaped, capitals))))


def _repeated(body: str, least: int, most: int | None) -> str:
    return "" if most == 0 else f"({body}){{{least},{'' if most is None else most}}}"


class _Strings:
    """Builds the terminals for strings in one style of quoting. With no quoting, the strings have no escapes."""

    def __init__(self, rules: _Rules, quoting: Quoting | None) -> None:
        self._rules, self._quoting = rules, quoting

    def quoted(self, characters: str) -> str:
        assert self._quoting
        if len(self._quoting.quote) > 1:  # three quotes in a row would end the string
            characters = rf'({characters}) & /(?s:("{{0,2}}([^"\\]|\\.))*)/'
        quote = _literal(self._quoting.quote)
        return self._rules.terminal(f"{quote} {self._rules.terminal(characters)} {quote}")

    def constants(self, texts: Collection[str], *, any_spelling: bool = False) -> list[str]:
        """Return Lark for the spellings of each text.

        A backslash is allowed only at the places where one of the texts has a character that models escape. There every
        text may have one, so that no valid escape is cut off halfway and ends as another text's.
        """
        escapable = [found.start() for text in texts for found in _ESCAPED_IN_CONSTANTS.finditer(text)]
        if len(escapable) > _MAX_ESCAPABLE and self._quoting and not any_spelling:
            return [_usual_spellings(text) if self._quoting.quote == '"' else _NOTHING for text in texts]
        places = set(escapable)

        def spelled(text: str) -> Iterator[str]:
            for is_escaped, run in groupby(range(len(text)), lambda at: any_spelling or at in places):
                characters = "".join(text[at] for at in run)
                if is_escaped and self._quoting:
                    yield from (self._rules.character(((ord(c), ord(c)),), self._quoting) for c in characters)
                else:
                    yield _literal(characters)

        return [" ".join(spelled(text)) or '""' for text in texts]

    def matching(self, text: str, *, any_spelling: bool = False) -> str:
        """Return a terminal for the strings in which a pattern finds a match.

        If the pattern allows nothing but plain ASCII, a backslash is forbidden. An escape could then only be meant for
        a character that is not allowed, and would end as another one.
        """
        self._rules.budget.spend(10 + len(text))
        pattern = patterns.parse_pattern(text)
        escapes = any_spelling or any(patterns.without(s, _PLAIN_ASCII) for s in set(patterns.character_sets(pattern)))

        def terminal(group: Pattern) -> str:
            def element(part: Any, quantifier: str) -> str:
                name = terminal(part) if isinstance(part, list) else self._rules.character(part, self._quoting, escapes)
                return "" if re.fullmatch(r"\{0(,0)?\}", quantifier) else name + quantifier

            rows = (" ".join(element(*pair) for pair in sequence).strip() or '""' for sequence in group)
            return self._rules.terminal(" | ".join(rows))

        return terminal(pattern)

    def of_length(self, least: int = 0, most: int | None = None) -> str:
        return _repeated(self._rules.character(patterns.EVERY_CHARACTER, self._quoting), least, most) or '""'

    def allowed_by(self, choice: Choice) -> str | None:
        """Return Lark for the contents of the strings that a choice allows, ignoring `format`, or None if none is."""
        least, most = choice.bounds("Length")
        if choice.values is None:
            if most is not None and least > most:
                return None
            matching = [self.matching(pattern) for pattern in choice.stated("pattern")]
            if not matching or (least, most) != (0, None):
                matching.append(self.of_length(least, most))
            return " & ".join(matching)
        texts = [text for text in choice.values.values() if isinstance(text, str)]
        texts = [text for text in texts if least <= len(text) and (most is None or len(text) <= most)]
        for pattern in choice.stated("pattern"):
            self._rules.budget.spend(sum(100 + len(pattern) + len(text) for text in texts))
            texts = [text for text in texts if patterns.finds(pattern, text)]
        return " | ".join(self.constants(texts)) or None


class _Values:
    """Builds the rules for a schema's values, in JSON or a family's call syntax. A rule of None allows no value."""

    def __init__(self, root: dict[str, Any], item: Item, rules: _Rules) -> None:
        self._root, self._syntax, self._rules, self._any_order = root, item.syntax, rules, item.any_order
        self._reader = SchemaReader(root, rules.budget)
        is_python = item.syntax is not None and item.syntax.quote is None
        quotings = patterns.PYTHON_QUOTINGS if is_python else [patterns.JSON_QUOTING]
        self._strings = [_Strings(rules, quoting) for quoting in quotings]
        #: The rule for white space is defined last, once it is known how many levels the values can have.
        self._space, self._levels = rules.reserve(), 0
        self._comma, self._colon = (rules.add(f'" "? "{sign}"') for sign in ",:")
        #: Each rule and its depth, by the ids of its schemas. The schemas are kept alive here, so that no id is reused.
        self._known: dict[object, tuple[str | None, int, object]] = {}

    def outermost(self, after: str) -> str:
        """Return the rule for the whole value and what comes after it."""
        if syntax := self._syntax:
            objects = [choice for choice in self._reader.choices([self._root]) if "object" in choice.types]
            bodies = [self._family_members(syntax, choice, after) for choice in objects]
            body = " | ".join(filter(None, bodies))
        else:
            body = f"{value} {after}" if (value := self._value([self._root], as_json=True)) else ""
        if not body:
            raise ValueError("it allows no value")
        self._rules.define(self._space, _optional_space(self._levels))
        return self._rules.add(body)

    def _value(self, schemas: Sequence[object], *, as_json: bool) -> str | None:
        """Return the rule for the values that satisfy all of these schemas. It is cached, so it may refer to itself."""
        schemas = [schema for schema in schemas if not allows_anything(schema)]
        if (key := (frozenset(map(id, schemas)), as_json)) not in self._known:
            name, levels_beside, self._levels = self._rules.reserve(), self._levels, 0
            self._known[key] = name, _MAX_LEVELS, schemas  # what a recursive reference finds meanwhile
            bodies = []
            for choice in self._reader.choices(schemas):
                for kind, narrowed in self._kinds(choice, as_json=as_json):
                    self._rules.budget.spend(5)
                    bodies.append(self._json(kind, narrowed) if as_json else self._in_family_syntax(kind, narrowed))
            self._rules.define(name, " | ".join(dict.fromkeys(filter(None, bodies))) or _NOTHING)
            self._known[key] = name if any(bodies) else None, self._levels + 1, schemas
            self._levels = levels_beside
        rule, levels, _ = self._known[key]
        self._levels = max(self._levels, levels)
        return rule

    def _kinds(self, choice: Choice, *, as_json: bool) -> Iterator[tuple[str, Choice]]:
        """Yield each kind of value that a choice allows. A constant array or object comes as a schema of its own."""
        types = choice.types
        if types == ALL_TYPES and choice.stated("properties"):
            types = frozenset(["object"])  # or else a number would satisfy it
        elif types == ALL_TYPES and not as_json and self._syntax and self._syntax.quote == "":
            types = frozenset(["string"])  # text without quotes spells every value
        for kind in (kind for kind in _KINDS if kind.replace("number", "integer") in types):
            if choice.values is None or kind not in ("array", "object"):
                yield kind, choice
                continue
            for value in (value for value in choice.values.values() if type_of(value) == kind):
                if kind == "array":
                    exact = {"prefixItems": [{"const": v} for v in value], "minItems": len(value), "items": False}
                else:
                    properties = {key: {"const": v} for key, v in value.items()}
                    exact = {"properties": properties, "required": list(value), "additionalProperties": False}
                yield kind, Choice((*choice.parts, exact), choice.types)

    def _json(self, kind: str, choice: Choice) -> str | None:
        """Return Lark for the JSON values of one kind that a choice allows."""
        space = self._space
        if kind == "number":
            return self._number(choice)
        if kind == "string":
            return self._string(choice)
        if kind == "array":
            return self._array(choice, as_json=True)
        if kind == "object":
            members = [
                (key, f"{space} {name} {self._colon} {space} {value}" if value else None)
                for key, name, schemas in self._json_names(choice)
                for value in [self._value(schemas, as_json=True)]
            ]
            body = self._members(choice, members, self._comma, f'{space} "}}"')
            return body and f'"{{" {body}'
        every_word = (None,) if kind == "null" else (True, False)
        words = [word for word in every_word if choice.values is None or json.dumps(word) in choice.values]
        writers: list[Callable[[Any], str]] = [json.dumps]
        if self._syntax and not self._syntax.nested:  # these families' templates write True, False and None
            writers.append(repr)
        return " | ".join(_literal(write(word)) for word in words for write in writers)

    def _number(self, choice: Choice) -> str | None:
        # Generators state the whole range of int64 or of a double, which llguidance cannot compile.
        stated = [
            {key: part[key] for key in NUMBER_KEYWORDS if key in part and abs(part[key]) < 2**63 - 1024}
            for part in choice.parts
        ]
        stated = [keywords for keywords in stated if keywords]
        # The oldest drafts have flags in place of the exclusive bounds.
        lows, highs = (
            [bound for key in keys for bound in choice.stated(key) if not isinstance(bound, bool)]
            for keys in (("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum"))
        )
        low, high = max(lows, default=-math.inf), min(highs, default=math.inf)
        if low > high:
            return None
        is_real = "number" in choice.types
        if choice.values is not None:
            stated.append({"enum": [v for v in choice.values.values() if type_of(v) in ("integer", "number")]})
        number = self._rules.compiled_by_llguidance(
            {"type": "number" if is_real else "integer", "allOf": stated or [{}]}
        )
        if not (is_real and stated) or choice.values is not None or choice.stated("multipleOf"):
            return number
        # llguidance forbids exponents in a bounded number, which would cut 1e-05 to 1. Allow those within the bounds.
        small, large = r"[1-9](\.[0-9]+)?[eE]-0?[1-9][0-9]?", r"[1-9](\.[0-9]+)?[eE]\+?0?[1-9][0-9]?"
        spans = {small: (0, 1), f"-{small}": (-1, 0), large: (9, math.inf), f"-{large}": (-math.inf, -9)}
        exponents = [f"/{regex}/" for regex, span in spans.items() if low <= span[0] < span[1] <= high]
        return " | ".join([number, *exponents])

    def _string(self, choice: Choice) -> str | None:
        if choice.values is not None or not any(name in FORMATS for name in choice.stated("format")):
            try:
                texts = [(strings, strings.allowed_by(choice)) for strings in self._strings]
                return " | ".join(strings.quoted(text) for strings, text in texts if text) or None
            except patterns.UnknownClass:
                pass
        least, most = choice.bounds("Length")
        parts = [{"pattern": pattern} for pattern in choice.stated("pattern")]
        parts += [{"format": name} for name in choice.stated("format") if name in FORMATS]
        lengths = {"minLength": least} | ({} if most is None else {"maxLength": most})
        return self._rules.compiled_by_llguidance({"type": "string", **lengths, "allOf": parts})

    def _array(self, choice: Choice, *, as_json: bool) -> str | None:
        (least, most), space = choice.bounds("Items"), self._space if as_json else ""
        if choice.prefix_length > _MAX_TUPLE_ITEMS:
            raise ValueError(f"an array has schemas for more than {_MAX_TUPLE_ITEMS} items of its own")
        self._rules.budget.spend(2 * choice.prefix_length**2)  # each item makes the chain of rules one deeper
        items: list[str] = []
        for place in range(max(choice.prefix_length, 1) + 1):  # the last place stands for all later items
            if (most is not None and place >= most) or not (item := self._value(choice.item(place), as_json=as_json)):
                most = place
                break
            items.append(f"{self._comma if place else ''} {space} {item}")
        if most is not None and least > most:
            return None
        rest = ""
        if most is None or most > len(items):
            repeating = items.pop()
            rest = _repeated(repeating, max(least - len(items), 0), None if most is None else most - len(items))
        for place, item in reversed(list(enumerate(items))):
            rest = self._rules.add(f"{item} {rest}") + ("" if place < least else "?")
        return f'"[" {rest} {space} "]"'

    def _listed(self, choice: Choice) -> dict[str, list[object]]:
        if len(keys := choice.listed | choice.required) > _MAX_PROPERTIES:
            raise ValueError(f"one object has more than {_MAX_PROPERTIES:,} properties")
        return {key: self._reader.property(choice, key) for key in keys}

    def _unlisted(self, choice: Choice) -> dict[str | None, list[object]]:
        """Return the schemas of the properties that are not listed, by the pattern of their names, or None for any."""
        keys = [*dict.fromkeys(pattern for stated in choice.stated("patternProperties") for pattern in stated), None]
        found = {
            key: [p.get("patternProperties", {}).get(key, p.get("additionalProperties", True)) for p in choice.parts]
            for key in keys
        }
        # Empty `properties` means no arguments at the top of a tool, and a free-form object anywhere else.
        is_free = not choice.listed and not any(part is self._root for part in choice.parts)
        return {} if choice.is_closed and not is_free else found

    def _json_names(self, choice: Choice) -> Iterator[tuple[str | None, str, list[object]]]:
        """Yield each property's key or None if it is not listed, the terminal for its name, and its schemas."""
        listed, unlisted = self._listed(choice), self._unlisted(choice)
        is_open = any(False not in schemas for schemas in unlisted.values())
        spellings = [strings.constants(listed, any_spelling=is_open) for strings in self._strings]

        def quoted(texts: Iterable[str]) -> str:
            return self._rules.terminal(" | ".join(map(_Strings.quoted, self._strings, texts)))

        for key, *texts in zip(listed, *spellings, strict=True):
            yield key, quoted(texts), listed[key]
        for pattern, schemas in unlisted.items():
            if False not in schemas:
                names = map(partial(self._unlisted_names, pattern, unlisted), self._strings, spellings)
                yield None, quoted(names), schemas

    def _unlisted_names(
        self, pattern: str | None, every_pattern: Iterable[str | None], strings: _Strings, listed: list[str]
    ) -> str:
        """Return the names that are not listed and match this pattern and no other."""
        others = [strings.matching(other, any_spelling=True) for other in every_pattern if other not in (None, pattern)]
        own = strings.of_length() if pattern is None else strings.matching(pattern)
        return f"{own} & ~{self._rules.terminal(' | '.join(listed + others))}" if listed or others else own

    def _members(
        self, choice: Choice, members: Sequence[tuple[str | None, str | None]], separator: str, closer: str
    ) -> str | None:
        """Return the rule for an object's members and its closer. Each member comes with its key, if that is listed.

        Optional members may come anywhere. The rules carry a parameter of 64 bits, which counts the required members
        where they keep their order, counts the other members where their number is bounded, and has a flag for each
        remaining member that has been written. Members for which no flag is left could be repeated.
        """
        rules, required = self._rules, choice.required
        if any(key in required and not body for key, body in members):
            return None
        usable = [(key, rules.add(body)) for key, body in members if body]
        least, most = choice.bounds("Properties")
        least, most = max(least - len(required), 0), None if most is None else most - len(required)
        available = math.inf if any(key is None for key, _ in usable) else len(usable) - len(required)
        if least > min(available, math.inf if most is None else most):
            return None

        in_order = not self._any_order or len(required) > 32
        required_bits = len(required).bit_length() if in_order else len(required)
        counter_end = required_bits + max(least, most or 0, most == 0).bit_length()
        progress, counter = f"[0:{required_bits}]", f"[{required_bits}:{counter_end}]"
        is_counted, flags, written = counter_end > required_bits, iter(range(counter_end, 64)), 0
        first, more, counted = rules.reserve(), rules.reserve(), rules.reserve()
        # Repetition is far cheaper than recursion for the members of a large map.
        unlisted = " | ".join(member for key, member in usable if key is None and not is_counted)
        filler = rules.add(f"({separator} ({unlisted}))*") if unlisted else ""

        starts, continuations = [], []
        for key, member in usable:
            if key in required and in_order:
                then, condition = f"{more}::incr({progress})", f"eq({progress}, {written})"
            elif key in required:
                then, condition = f"{more}::set_bit({written})", f"bit_clear({written})"
            else:
                flag = None if key is None else next(flags, None)
                then, condition = ("_", "true") if flag is None else (f"set_bit({flag})", f"bit_clear({flag})")
                then = f"{counted if is_counted else more}::{then}"
                condition = condition if most is None else f"and({condition}, lt({counter}, {most}))"
            written += key in required
            starts.append(f"{member} {filler} {then} %if {condition}")
            continuations += [] if key is None and filler else [f"{separator} {starts[-1]}"]

        complete = (f"eq({progress}, {written})" if in_order else f"is_ones({progress})") if required else "true"
        end = f"{closer} %if {f'and({complete}, ge({counter}, {least}))' if least else complete}"
        if not usable or (not required and not is_counted and all(key is None for key, _ in usable)):
            return rules.add(f"(({unlisted}) {filler})? {closer}" if unlisted else closer)
        rules.define(f"{first}::_", " | ".join([*starts, end]))
        rules.define(f"{more}::_", " | ".join([*continuations, end]))
        if is_counted:
            # llguidance loses the parameter's change unless the rule has two alternatives of two symbols each.
            go_on, is_full = f"{rules.add(f'{_NOTHING}?')} {more}", f"is_ones({counter})"
            rules.define(f"{counted}::_", f"{go_on}::incr({counter}) %if not({is_full}) | {go_on}::_ %if {is_full}")
        return rules.add(f"{first}::0")

    def _family_members(self, syntax: Syntax, choice: Choice, closer: str) -> str | None:
        """Return the rule for an object's members, and its closer, in the family's own syntax."""
        rules, listed, members = self._rules, self._listed(choice), list[tuple[str | None, str | None]]()
        for key, schemas in listed.items():
            before = rules.texts(text.replace("KEY", key) for text in syntax.before)
            members.append((key, (value := self._value(schemas, as_json=False)) and f"{before} {value}"))
        strings, unlisted = _Strings(rules, None), self._unlisted(choice)
        for pattern, schemas in unlisted.items():
            if value := self._value(schemas, as_json=False):
                names = self._unlisted_names(pattern, unlisted, strings, strings.constants(listed))
                # The name and the text around it are one terminal, as they are one literal for a listed name.
                at = next(at for at, text in enumerate(syntax.before) if "KEY" in text)
                start, end = map(_literal, syntax.before[at].split("KEY"))
                name = rules.terminal(f"{start} {rules.terminal(f'{_UNLISTED_NAME} & {names}')} {end}")
                around = rules.texts(syntax.before[:at]), rules.texts(syntax.before[at + 1 :])
                members.append((None, f"{around[0]} {name} {around[1]} {value}"))
        separator = '"," " "?' if syntax.separator == ", " else rules.texts([syntax.separator])
        return self._members(choice, members, separator, closer)

    def _in_family_syntax(self, kind: str, choice: Choice) -> str | None:
        """Return Lark for a value in the family's own syntax, with the texts that follow a value there."""
        rules, syntax = self._rules, self._syntax
        assert syntax
        if kind == "string" and syntax.quote is not None:
            try:
                text = _Strings(rules, None).allowed_by(choice)
            except patterns.UnknownClass:
                length = _Strings(rules, None).of_length(*choice.bounds("Length"))
                text = " & ".join([length, *map(patterns.search_regex, choice.stated("pattern"))])
            if text and not syntax.quote:
                gap, end, *rest = syntax.after
                return f"{rules.until(f'({text}) {_literal(gap)}', end)} {rules.texts(rest)}"
            body = text and f"{rules.texts([syntax.quote])} {rules.until(text, syntax.quote)}"
        elif syntax.nested and kind == "object":
            body = (members := self._family_members(syntax, choice, '"}"')) and f'"{{" {members}'
        elif syntax.nested and kind == "array":
            body = self._array(choice, as_json=False)
        else:
            body = self._json(kind, choice)
        return body and f"({body}) {rules.texts(syntax.after)}"


# Users' own grammars.


@lru_cache(maxsize=32)
def _checked_lark(grammar: Grammar) -> str:
    """Translate a user's grammar to the body of a Lark rule. A malformed or too costly one raises a ValueError.

    llguidance compiles by recursion, with no limit on time or memory, and Lark can embed schemas and other grammars.
    So the grammar is first compiled in a trial process, where an overflow or a hang cannot harm the shared worker.
    """
    try:
        trial = start_guard(f"from {__name__} import main; main()")
    except NoInterpreter:
        return _as_lark(grammar.syntax, grammar.definition)
    request: bytes | None = json.dumps([grammar.syntax, grammar.definition]).encode()
    with trial:
        assert trial.stdout
        deadline = float(trial.stdout.readline() or 0) + _CPU_SECONDS
        while True:
            try:
                reply = trial.communicate(request, timeout=0.05)[0]
                break
            except subprocess.TimeoutExpired:
                request = None
                _kill_if_over_limits(trial.pid, deadline)
    if trial.returncode or not reply:
        raise ValueError("it is nested too deeply, or takes too much time or memory to compile")
    text, problem = json.loads(reply)
    if problem:
        raise ValueError(problem)
    return str(text)


def _kill_if_over_limits(pid: int, cpu_seconds: float) -> None:
    import psutil

    with suppress(psutil.Error):  # it has just ended
        launcher = psutil.Process(pid)
        for process in (*launcher.children(), launcher):  # on Windows, a virtual environment's Python starts another
            if sum(process.cpu_times()[:2]) > cpu_seconds or process.memory_info().rss > _MEMORY_BYTES:
                process.kill()


def main() -> None:
    """Run a trial: print the CPU time that starting took, read a grammar, and print its Lark and any error."""
    import llguidance.gbnf_to_lark  # noqa: F401 (imported now, so that it does not count against the time limit)

    faulthandler.dump_traceback_later(60, exit=True)  # in case the worker has gone
    print(time.process_time(), flush=True)
    threading.stack_size(STACK_BYTES // 2)
    threading.Thread(target=_compile_on_trial, args=json.load(sys.stdin)).start()


def _as_lark(syntax: str, definition: str) -> str:
    from llguidance import regex_to_lark
    from llguidance.gbnf_to_lark import gbnf_to_lark

    if syntax == "regex":
        return f"/{regex_to_lark(definition, 'dw')}/"
    try:
        return f"%lark {{\n{gbnf_to_lark(definition) if syntax == 'gbnf' else definition}\n}}"
    except Exception as error:  # the parser of GBNF raises plain exceptions
        raise ValueError(summary(error)) from error


def _compile_on_trial(syntax: str, definition: str) -> None:
    from llguidance import LLMatcher

    text = problem = ""
    try:
        text = _as_lark(syntax, definition)
        # llguidance's own errors are ignored here. The worker meets them again, and reports them as it does a schema's.
        LLMatcher(_vocabulary_for(text), f"start: {text}", log_level=0).compute_bitmask()
    except ValueError as error:
        problem = str(error)
    print(json.dumps([text, problem]))


def _vocabulary_for(text: str) -> Any:
    """Return a vocabulary of single bytes, with every special token that a grammar may name by its text or its id."""
    from llguidance import LLTokenizer

    names = sorted({"<end>", *re.findall(r"<[^<>\s]+>", text)})
    ids = [int(number) for name in names if name[1] == "[" for number in re.findall(r"\d{1,7}", name)]
    return LLTokenizer.from_tiktoken(  # type: ignore[attr-defined]
        encoder={bytes([byte]): byte for byte in range(256)},
        special_tokens={name: 256 + place for place, name in enumerate(names)},
        pattern="(?s:.)",
        eos_token=256 + names.index("<end>"),
        n_vocab=max([256 + len(names), *ids]) + 1,
    )
