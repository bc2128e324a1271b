"""Reading and checking a client's JSON schema, which may use any references and combinators, or be malformed."""

import json
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, product
from typing import Any
from urllib.parse import unquote

from lakelm.engine.structured.patterns import UnknownClass, finds, parse_pattern

Schema = Mapping[str, Any]

#: How deeply schemas may be nested, where following a reference counts as one level.
MAX_DEPTH = 100
TOO_DEEP = f"it is nested more than {MAX_DEPTH} levels deep, counting each $ref as a level"

_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string", list: "array", dict: "object"}
ALL_TYPES = frozenset((*_TYPES.values(), "null"))
#: The formats that llguidance knows. Any other is only an annotation.
FORMATS = ("date-time", "time", "date", "duration", "email", "hostname", "ipv4", "uuid", "uri")
NUMBER_KEYWORDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf")
_ANNOTATIONS = {"title", "description", "default", "examples", "deprecated", "$comment"}
#: The keywords that no grammar can enforce, each with the values for which it rules nothing out.
_UNENFORCEABLE: dict[str, tuple[object, ...]] = {
    "propertyNames": (True, {}, {"type": "string"}),
    "uniqueItems": (False,),
    "not": (False,),
    **dict.fromkeys(("dependencies", "dependentRequired", "dependentSchemas"), ({},)),
    **dict.fromkeys(("unevaluatedProperties", "unevaluatedItems"), (True, {})),
    **dict.fromkeys(("if", "contains", "$dynamicRef", "$recursiveRef"), ()),
}
#: The keywords whose schemas apply only under a condition. Those schemas may list further properties.
_CONDITIONAL = ("then", "else", "dependentSchemas", "dependencies")
_VALUE_TYPES: dict[str, Any] = {
    **{f"{bound}{what}": int | float for bound in ("min", "max") for what in ("Length", "Items", "Properties")},
    **dict.fromkeys(NUMBER_KEYWORDS, int | float),
    **dict.fromkeys(("properties", "patternProperties"), dict),
    **dict.fromkeys(("required", "enum", "prefixItems", "allOf", "anyOf", "oneOf"), list),
    **dict.fromkeys(("pattern", "$ref"), str),
    "additionalProperties": dict | bool,
    "items": dict | bool | list,
}
#: The exceptions that reading an unchecked schema may raise.
_MALFORMED = (ValueError, TypeError, AttributeError, RecursionError)
_STEPS_FOR_AN_ARGUMENT = 50_000


class Budget:
    """A limit on the work spent on one request's schemas, since a few combined alternatives can multiply hugely."""

    def __init__(self, steps: int = 400_000) -> None:
        self._steps = steps

    def spend(self, steps: int = 1) -> None:
        self._steps -= steps
        if self._steps < 0:
            raise ValueError("it is too large, or its alternatives combine in too many ways")


@dataclass(frozen=True)
class Choice:
    """One way to satisfy a schema, with references followed and one branch of each anyOf and oneOf taken."""

    #: The schemas whose own keywords all apply to the value.
    parts: tuple[Schema, ...] = ()
    #: The JSON types that the value may have. If "number" is among them, so is "integer".
    types: frozenset[str] = ALL_TYPES
    #: The only values that are allowed, by their canonical text, if an enum or a const lists them.
    values: Mapping[str, Any] | None = None

    @staticmethod
    def of(schema: Schema) -> "Choice":
        """Return what a schema's own keywords allow, apart from those that combine it with other schemas."""
        types, values = ALL_TYPES, None
        if "type" in schema:
            names = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
            if known := {name for name in map(str, names) if name in ALL_TYPES}:
                types = frozenset(known | {"integer"} if "number" in known else known)
                types |= {"null"} if schema.get("nullable") is True else set()  # OpenAPI 3.0's spelling
        if "const" in schema or isinstance(schema.get("enum"), list):
            listed = [schema["const"]] if "const" in schema else schema["enum"]
            values = {json.dumps(_whole(value), sort_keys=True): value for value in listed}
        return Choice((schema,), types, values).joined(Choice())

    def joined(self, other: "Choice") -> "Choice":
        """Return what both choices allow. If that is nothing, the result has no types."""
        types, values = self.types & other.types, other.values if self.values is None else self.values
        if values is not None:
            shared = values if other.values is None else other.values
            values = {text: v for text, v in values.items() if text in shared and type_of(_whole(v)) in types}
            types = frozenset(type_of(_whole(value)) for value in values.values())
            types |= {"integer"} if "number" in types else set()
        return Choice(tuple({id(part): part for part in (*self.parts, *other.parts)}.values()), types, values)

    def stated(self, keyword: str) -> list[Any]:
        """Return the value of a keyword in each part that has it."""
        return [part[keyword] for part in self.parts if keyword in part]

    def bounds(self, what: str) -> tuple[int, int | None]:
        """Return the minimum and maximum Length, Items or Properties. A maximum that no answer could reach is None."""
        most = min(self.stated(f"max{what}"), default=None)
        return int(max([0, *self.stated(f"min{what}")])), None if most is None or most > 10**7 else int(most)

    @cached_property
    def required(self) -> dict[str, None]:
        return dict.fromkeys(key for keys in self.stated("required") for key in keys)

    @cached_property
    def listed(self) -> dict[str, None]:
        return dict.fromkeys(key for properties in self.stated("properties") for key in properties)

    @cached_property
    def is_closed(self) -> bool:
        """Whether an object is limited to its listed properties. That is the default, or small models invent more."""
        if any(map(self.stated, ("additionalProperties", "patternProperties"))) or not self.stated("properties"):
            return False
        # A value may satisfy several branches of an anyOf at once, and so have the properties of each.
        branches = (branch for part in self.parts if "properties" in part for branch in part.get("anyOf", ()))
        if any(isinstance(branch, Mapping) and branch.keys() & {"properties", "$ref"} for branch in branches):
            return False
        return self.required.keys() <= self.listed.keys() and self.bounds("Properties")[0] <= len(self.listed)

    def item(self, place: int) -> list[object]:
        """Return the schemas that apply to an array's item."""
        found = []
        for part in self.parts:
            first, rest = _items(part)
            found.append(first[place] if place < len(first) else rest)
        return found

    @property
    def prefix_length(self) -> int:
        """How many items of an array have schemas of their own."""
        return max((len(_items(part)[0]) for part in self.parts), default=0)


def allows_anything(schema: object) -> bool:
    """Return whether a schema has nothing but annotations."""
    return schema is True or (isinstance(schema, Mapping) and schema.keys() <= _ANNOTATIONS)


def _items(schema: Schema) -> tuple[Sequence[object], object]:
    if isinstance(schema.get("items"), list):  # as drafts before 2020 write a tuple
        return schema["items"], schema.get("additionalItems", True)
    return schema.get("prefixItems", ()), schema.get("items", True)


def _whole(value: object) -> object:
    """Return a whole float as an int, since JSON Schema counts 1.0 as an integer."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


class SchemaReader:
    """Resolves the references and combinators in one schema. It raises a ValueError if that is too much work."""

    def __init__(self, root: Schema, budget: Budget) -> None:
        self._root, self._budget = root, budget

    def choices(self, schemas: Sequence[object], trail: tuple[int, ...] = ()) -> list[Choice]:
        """Return the ways to satisfy all of these schemas. `trail` holds the enclosing schemas' ids, to stop cycles."""
        found = [Choice()]
        for schema in schemas:
            found = self._combined(found, self._expanded(schema, trail))
        return found

    def property(self, choice: Choice, key: str) -> list[object]:
        """Return the schemas that apply to an object's property."""
        found: list[object] = []
        for part in choice.parts:
            patterns, listed = part.get("patternProperties", {}), part.get("properties", {})
            self._budget.spend(1 + sum(300 + len(pattern) + len(key) for pattern in patterns))
            own = [schema for pattern, schema in patterns.items() if finds(pattern, key)]
            found += [listed[key], *own] if key in listed else own or [part.get("additionalProperties", True)]
        return found

    def target(self, reference: str) -> object:
        """Return the schema that a $ref names, or None if this document does not hold it."""
        address, _, fragment = reference.partition("#")
        if fragment and not fragment.startswith("/"):
            return self._named.get(f"#{fragment}")
        found: Any = self._named.get(address.rpartition("/")[2]) if address else self._root
        try:
            for step in unquote(fragment).split("/")[1:]:
                found = found[int(step) if isinstance(found, list) else step.replace("~1", "/").replace("~0", "~")]
        except (LookupError, TypeError, ValueError):
            return None
        return found

    def are_exclusive(self, schema: Schema) -> bool:
        """Return whether it is evident that no value satisfies two branches of a schema's oneOf."""
        beside = {key: value for key, value in schema.items() if key != "oneOf"}
        branches = [self.choices([beside, branch]) for branch in schema["oneOf"]]
        if all(choice.values is not None for branch in branches for choice in branch):
            values = [{text for choice in branch for text in choice.values or ()} for branch in branches]
            return sum(map(len, values)) == len(set().union(*values))
        return all(self._are_disjoint(first, second, depth=3) for first, second in combinations(branches, 2))

    def _are_disjoint(self, first: list[Choice], second: list[Choice], depth: int) -> bool:
        def differ_in(key: str, pair: tuple[Choice, Choice]) -> bool:
            one, other = (self.choices(self.property(choice, key)) for choice in pair)
            return self._are_disjoint(one, other, depth - 1)

        for pair in product(first, second):
            for both in self._combined([pair[0]], [pair[1]]):
                is_object = both.types == {"object"} or (both.types == ALL_TYPES and both.stated("properties"))
                if not (is_object and depth and any(differ_in(key, pair) for key in both.required)):
                    return False
        return True

    def _expanded(self, schema: object, trail: tuple[int, ...]) -> list[Choice]:
        """Return the ways to satisfy one schema, by following its $ref, allOf, anyOf and oneOf."""
        if schema is False or id(schema) in trail:
            return []
        if not isinstance(schema, Mapping):
            return [Choice()]
        if len(trail := (*trail, id(schema))) > MAX_DEPTH:
            raise ValueError(TOO_DEEP)
        found = [Choice.of(schema)]
        for keyword, value in schema.items():
            if keyword in ("$ref", "allOf"):
                inner = self.choices([self.target(value)] if keyword == "$ref" else value, trail)
            elif keyword in ("anyOf", "oneOf"):
                inner = [choice for branch in value for choice in self._expanded(branch, trail)]
            else:
                continue
            # Properties keep the order in which the schema mentions them.
            keys = list(schema)
            is_earlier = "properties" in schema and keys.index(keyword) < keys.index("properties")
            found = self._combined(inner, found) if is_earlier else self._combined(found, inner)
        self._budget.spend(2 + len(schema) // 8)
        return found

    def _combined(self, first: list[Choice], second: list[Choice]) -> list[Choice]:
        found = []
        for one, other in product(first, second):
            values = len(one.values or ()) + len(other.values or ())
            self._budget.spend(2 + (len(one.parts) + len(other.parts)) // 4 + values // 2)
            if (both := one.joined(other)).types:
                found.append(both)
        return found

    @cached_property
    def _named(self) -> dict[str, Schema]:
        """The schemas that have an $anchor, by "#name", and those that have an $id, by its last segment."""
        named: dict[str, Schema] = {}
        waiting: list[object] = [self._root]
        while waiting:
            if isinstance(part := waiting.pop(), Mapping):
                if isinstance(name := part.get("$anchor"), str):
                    named[f"#{name}"] = part
                if isinstance(name := part.get("$id", part.get("id")), str):
                    named[name.removesuffix("#").rpartition("/")[2]] = part
                waiting += part.values()
            elif isinstance(part, list):
                waiting += part
        return named


def make_enforceable(root: dict[str, Any], budget: Budget, *, strict: bool) -> set[str]:
    """Check a schema, take out the keywords that no grammar can enforce, and return their names.

    With `strict`, such a keyword raises a ValueError, as a malformed or too deep schema always does.
    """
    reader, dropped, with_one_of = SchemaReader(root, budget), set[str](), []
    waiting, seen = deque[tuple[object, int]]([(root, 1)]), set[int]()
    while waiting:
        schema, depth = waiting.popleft()
        if isinstance(schema, bool) or id(schema) in seen:
            continue
        if depth > MAX_DEPTH:
            raise ValueError(TOO_DEEP)
        if not isinstance(schema, dict):
            raise ValueError(f"it has {type_of(schema)} data where a schema must stand")
        seen.add(id(schema))
        budget.spend(len(schema))
        for keyword in _VALUE_TYPES.keys() & schema.keys():
            # Go writes an unset keyword as null, and draft 3 marks a property with `required: true`.
            if schema[keyword] is None or (not strict and keyword == "required" and schema[keyword] in (True, False)):
                dropped |= {keyword} if schema[keyword] else set()
                del schema[keyword]
        _require_well_formed(schema)
        for keyword, reason in list(_unenforceable(schema, reader, budget)):
            if strict:
                raise ValueError(reason)
            dropped.add(keyword)
            del schema[keyword]
            if keyword == "patternProperties" or schema.keys() & _CONDITIONAL or keyword in _CONDITIONAL:
                schema["additionalProperties"] = True  # the properties that the keyword described must stay possible
        if "oneOf" in schema:
            with_one_of.append(schema)
        waiting += ((inner, depth + 1) for inner in _inner_schemas(schema, reader))
    if not all(map(reader.are_exclusive, with_one_of)):
        if strict:
            raise ValueError("the alternatives of a oneOf may overlap, which only anyOf allows")
        dropped.add("oneOf")
    return dropped


def _require_well_formed(schema: Schema) -> None:
    for keyword, value in schema.items():
        if not isinstance(value, _VALUE_TYPES.get(keyword, object)):
            raise ValueError(f"its {keyword} cannot be of the type {type_of(value)}")
    names = schema.get("type", [])
    if unknown := [name for name in (names if isinstance(names, list) else [names]) if str(name) not in ALL_TYPES]:
        raise ValueError(f"{unknown[0]!r:.40} is not a type of JSON Schema")
    if not all(isinstance(key, str) for key in schema.get("required", ())):
        raise ValueError("its required must list the names of properties")


def _unenforceable(schema: Schema, reader: SchemaReader, budget: Budget) -> Iterator[tuple[str, str]]:
    """Yield each keyword of this one schema that cannot be enforced, with the reason."""
    for keyword, value in schema.items():
        stated = value
        if keyword == "propertyNames" and isinstance(value, Mapping):
            stated = {key: part for key, part in value.items() if key not in _ANNOTATIONS}
        if keyword in _UNENFORCEABLE and stated not in _UNENFORCEABLE[keyword]:
            yield keyword, f"no grammar can express its keyword {keyword}"
        elif keyword == "$ref" and reader.target(value) is None:
            yield keyword, f"its $ref {value!r:.80} names nothing within the schema"
        elif keyword in ("pattern", "patternProperties"):
            patterns = [value] if keyword == "pattern" else value
            budget.spend(sum(len(pattern) + 200 * pattern.lower().count("\\p") for pattern in patterns))
            try:
                for pattern in patterns:
                    parse_pattern(pattern)
            except ValueError as error:
                if not (isinstance(error, UnknownClass) and keyword == "pattern"):
                    yield keyword, str(error)


def _inner_schemas(schema: Schema, reader: SchemaReader) -> Iterator[object]:
    first, rest = _items(schema)
    yield from (*first, rest, schema.get("additionalProperties", True))
    yield from (*schema.get("properties", {}).values(), *schema.get("patternProperties", {}).values())
    yield from (*schema.get("allOf", ()), *schema.get("anyOf", ()), *schema.get("oneOf", ()))
    if "$ref" in schema:
        yield reader.target(schema["$ref"])


def type_of(value: object) -> str:
    return "number" if isinstance(value, float) else _TYPES.get(type(value), "null")


def types_of(schema: object, root: Schema) -> set[str]:
    """Return the types that a value may have under a part of `root`. The set is empty if the schema does not say."""
    with suppress(*_MALFORMED):
        choices = SchemaReader(root, Budget(_STEPS_FOR_AN_ARGUMENT)).choices([schema])
        if all(choice.types != ALL_TYPES for choice in choices):
            return {name for choice in choices for name in choice.types}
    return set()


def is_constant(text: str, schema: object, root: Schema) -> bool:
    """Return whether an enum or a const under a part of `root` lists this string."""
    with suppress(*_MALFORMED):
        choices = SchemaReader(root, Budget(_STEPS_FOR_AN_ARGUMENT)).choices([schema])
        return any(text in (choice.values or {}).values() for choice in choices)
    return False


def property_of(root: Schema, key: str) -> object:
    """Return a schema for a property of the objects that `root` describes, wherever in `root` it is described."""
    reader, described = SchemaReader(root, Budget(_STEPS_FOR_AN_ARGUMENT)), []
    with suppress(*_MALFORMED):
        waiting, seen = deque(reader.choices([root])), set[int]()
        while waiting:
            choice = waiting.popleft()
            schemas = [schema for schema in reader.property(choice, key) if not isinstance(schema, bool)]
            described += [{"allOf": schemas}] if schemas else []
            if key in choice.listed and types_of({"allOf": schemas}, root):
                continue
            for keyword in _CONDITIONAL:
                for stated in choice.stated(keyword):
                    branches = [stated] if keyword in ("then", "else") else stated.values()
                    waiting += (c for branch in branches if id(branch) not in seen for c in reader.choices([branch]))
                    seen.update(map(id, branches))
    # A branch that mentions the property without a type must not cancel the types that other branches give it.
    typed = [schema for schema in described if types_of(schema, root)] if len(described) < 100 else described
    return {"anyOf": typed} if typed else {}
