"""Markers, random values and their schemas, for the tests of replies and grammars."""

import numpy as np
import tiny
from hypothesis import strategies as st

from lakelm.chat import reasoning, tool_formats
from lakelm.engine.structured.constraint import Constraint, LazyConstraint
from lakelm.engine.structured.output_format import SchemaChecker

FORMATS = {name: found for name, found in vars(tool_formats).items() if isinstance(found, tool_formats.ToolFormat)}
REASONING_FORMATS = [found for found in vars(reasoning).values() if isinstance(found, reasoning.ReasoningFormat)]
MARKERS = sorted({marker for found in (*FORMATS.values(), *REASONING_FORMATS) for marker in found.markers})


def values(strings):
    scalars = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | strings
    return st.recursive(scalars, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner), max_leaves=4)


KEYS = st.text("abZ_-é", min_size=1, max_size=4)
STRINGS = st.text() | st.lists(st.sampled_from([*"'\"\\\n ,:)]}<>a1", "true", "null"]), max_size=5).map("".join)


def schema_of(arguments):
    names = {bool: "boolean", int: "integer", float: "number", str: "string", list: "array", dict: "object"}
    return {"properties": {key: {"type": names.get(type(value), "null")} for key, value in arguments.items()}}


def schema_text(schema):
    """Return a schema as text, or raise if one of its keywords cannot be enforced."""
    return SchemaChecker().text(schema)


def allows(output_format, tokenizer, text):
    constraint, scores = Constraint.of(output_format, tokenizer, [tiny.END]), np.zeros(400, np.float32)
    constraint = LazyConstraint(constraint, output_format, tokenizer, None) if output_format.triggers else constraint
    for token in (*tokenizer.encode(text, add_special_tokens=False), tiny.END):
        if constraint.applied(scores, scores)[token] < 0:
            return False
        constraint.push(token)
    return True
