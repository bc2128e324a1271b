"""Markers, random values and their schemas, for the tests of replies and grammars."""

import numpy as np
import pytest
import tiny
from hypothesis import strategies as st

from lakelm.chat import reasoning as thought_formats
from lakelm.chat import tool_formats
from lakelm.engine.structured.constraint import Constraint, LazyConstraint
from lakelm.formats.tokenizer import Tokenizer

FORMATS = {name: found for name, found in vars(tool_formats).items() if isinstance(found, tool_formats.ToolFormat)}
THOUGHTS = [found for found in vars(thought_formats).values() if isinstance(found, thought_formats.ReasoningFormat)]
MARKERS = sorted({marker for found in (*FORMATS.values(), *THOUGHTS) for marker in found.markers})


def values(strings):
    scalars = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | strings
    return st.recursive(scalars, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner), max_leaves=4)


KEYS = st.text("abZ_-é", min_size=1, max_size=4)
STRINGS = st.text() | st.lists(st.sampled_from([*"'\"\\\n ,:)]}<>a1", "true", "null"]), max_size=5).map("".join)


def schema_of(arguments):
    names = {bool: "boolean", int: "integer", float: "number", str: "string", list: "array", dict: "object"}
    return {"properties": {key: {"type": names.get(type(value), "null")} for key, value in arguments.items()}}


@pytest.fixture(scope="module", params=["special", "plain"])
def tokenizer(request, tmp_path_factory):
    tiny.byte_tokenizer().save_pretrained(folder := tmp_path_factory.mktemp("tokenizer"))
    if request.param == "special":
        added = {300 + n: {"content": text, "special": True} for n, text in enumerate(MARKERS)}
        tiny.edit_json(folder / "tokenizer_config.json", added_tokens_decoder=added)
    return Tokenizer(folder)


def allows(form, tokenizer, text):
    constraint, scores = Constraint.of(form, tokenizer, [tiny.END]), np.zeros(400, np.float32)
    constraint = LazyConstraint(constraint, form, tokenizer, None) if form.triggers else constraint
    for token in (*tokenizer.encode(text, add_special_tokens=False), tiny.END):
        if constraint.applied(scores, scores)[token] < 0:
            return False
        constraint.push(token)
    return True
