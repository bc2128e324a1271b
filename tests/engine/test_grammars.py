"""What a schema's grammar allows and forbids. The oracles are jsonschema, json and re, and no model is needed."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from itertools import permutations, product

import jsonschema
import numpy as np
import pytest
import tiny
from hypothesis import given, settings
from hypothesis import strategies as st
from replies import FORMATS, schema_text

from lakelm.chat.messages import Tool, ToolCall
from lakelm.chat.prompt import answer_format
from lakelm.chat.tool_formats import GEMMA, HERMES, PYTHON, XML
from lakelm.engine.structured.constraint import Constraint, LazyConstraint
from lakelm.engine.structured.json_schema import property_of, types_of
from lakelm.engine.structured.output_format import Grammar, SchemaChecker
from lakelm.errors import UsageError
from lakelm.formats.tokenizer import Tokenizer

STRING, INTEGER = {"type": "string"}, {"type": "integer"}


@pytest.fixture(scope="module")
def tokenizer(tmp_path_factory):
    """A tokenizer with one token for each byte, and the markers of calls as special tokens."""
    tiny.byte_tokenizer().save_pretrained(folder := tmp_path_factory.mktemp("tokenizer"))
    markers = sorted({marker for found in FORMATS.values() for marker in found.markers})
    added = {300 + n: {"content": text, "special": True} for n, text in enumerate(markers)}
    tiny.edit_json(folder / "tokenizer_config.json", added_tokens_decoder=added)
    return Tokenizer(folder)


def constraint_of(output_format, tokenizer):
    output_format = answer_format(output_format, None) if isinstance(output_format, dict) else output_format
    constraint = Constraint.of(output_format, tokenizer, [tiny.END])
    return LazyConstraint(constraint, output_format, tokenizer, None) if output_format.triggers else constraint


def refused_part(output_format, tokenizer, text):
    """Return the text from its first forbidden token on, or None if all of it is allowed and may end there."""
    constraint, scores = constraint_of(output_format, tokenizer), np.zeros(400, np.float32)
    tokens = [*tokenizer.encode(text, add_special_tokens=False), tiny.END]
    for place, token in enumerate(tokens):
        if constraint.applied(scores, scores)[token] < 0:
            return tokenizer.decode(tokens[place:-1], skip_special_tokens=False)
        constraint.push(token)
    return None


def allows(output_format, tokenizer, text):
    return refused_part(output_format, tokenizer, text) is None


def random_text(output_format, tokenizer, seed):
    """Return random text that the grammar allows, favouring escapes and the punctuation that ends a value."""
    constraint, tokens, random = constraint_of(output_format, tokenizer), [], np.random.default_rng(seed)
    liking = np.zeros(400, np.float32)
    liking[tokenizer.encode('\\"]},u', add_special_tokens=False)] = 3
    while len(tokens) < 3000:
        logits = random.gumbel(size=400).astype(np.float32) + liking
        if (token := int(constraint.applied(logits, logits).argmax())) == tiny.END:
            return tokenizer.decode(tokens, skip_special_tokens=False)
        constraint.push(token)
        tokens.append(token)
    return None


def record(properties, required=None, **others):
    required = list(properties) if required is None else required
    return {"type": "object", "properties": properties, "required": required, **others}


def call_format(tool_format, schema):
    return tool_format.output_format({"f": schema_text(schema)}, several=False)


TEXTS = st.text(max_size=5) | st.text('aZ é湖🦆"\\/<\n\x01\x7f', max_size=5)
PATTERNS = [r"^[\w é-ü]+$", r"^.{2,4}$", r"^[^@\s]+@[一-鿿]+$", r"🦆|^a\$", r'^(["\\]|[😀-🙏])*$', r"\d/", r"^(^a|é$)$"]
SCALARS = st.none() | st.booleans() | st.integers(-(10**9), 10**9) | TEXTS
ANY_JSON = st.recursive(SCALARS, lambda inner: st.lists(inner) | st.dictionaries(TEXTS, inner), max_leaves=4)


@st.composite
def described(draw, depth=2):
    """Draw a schema and a value that it allows."""
    kinds = ["string", "pattern", "enum", "number", "any"] + ["object", "object", "array", "map", "composed"] * depth
    match draw(st.sampled_from(kinds)):
        case "string":
            text = draw(TEXTS)
            return {**STRING, "minLength": len(text), "maxLength": len(text) + draw(st.integers(0, 1))}, text
        case "pattern":
            pattern = draw(st.sampled_from(PATTERNS))
            text = draw(st.from_regex(re.compile(pattern, re.ASCII), fullmatch=True).filter(is_plainly_matched))
            return {**STRING, "pattern": pattern, "maxLength": len(text) + 2}, text
        case "enum":
            values = draw(st.lists(ANY_JSON, min_size=1, max_size=3))
            return {"enum": values} if values[1:] else {"const": values[0]}, values[0]
        case "number":
            number = draw(st.sampled_from([0, 3, 2.5, 1e-05, 2.5e-10, 1e16]))
            return draw(st.sampled_from([{"type": "number"}, {"type": "number", "minimum": 0}])), number
        case "any":
            return {}, draw(ANY_JSON)
        case "array":
            (first, head), (rest, item) = draw(described(depth - 1)), draw(described(depth - 1))
            value = [head, item, item][: draw(st.integers(0, 3))]
            bounds = draw(st.sampled_from([{}, {"minItems": len(value)}, {"maxItems": len(value)}]))
            return {"type": "array", "prefixItems": [first], "items": rest, **bounds}, value
        case "map":
            inner, item = draw(described(depth - 1))
            value = {"n": 1} | dict.fromkeys(draw(st.lists(TEXTS.map("é{}".format), max_size=2)), item)
            others = draw(st.sampled_from([{}, {"patternProperties": {"^é": inner}}, {"maxProperties": len(value)}]))
            return record({"n": INTEGER}, additionalProperties=inner, **others), value
        case "composed":
            (one, value), (other, _) = draw(described(depth - 1)), draw(described(depth - 1))
            return draw(st.sampled_from([{"anyOf": [other, one]}, {"allOf": [{}, one]}])), value
    members = draw(st.dictionaries(TEXTS, described(depth - 1), max_size=4))
    written = draw(st.permutations(list(members)))[draw(st.integers(0, 1)) :]
    required = [key for key in written if draw(st.booleans())]
    # The required properties keep their order, and the optional ones stand anywhere.
    properties = {key: members[key][0] for key in [*(key for key in members if key not in required), *required]}
    return record(properties, required), {key: members[key][1] for key in written}


def is_plainly_matched(text):
    """Python's $ also matches before a last line break, and its \\s is not the same as ECMAScript's."""
    return not text.endswith("\n") and all(character in " \n" or not character.isspace() for character in text)


@given(described())
def test_any_value_that_a_schema_allows_can_be_written_in_any_usual_way(tokenizer, case):
    schema, value = case
    jsonschema.validate(value, schema)
    for layout in ({"separators": (",", ":"), "ensure_ascii": False}, {}, {"indent": 4}, {"indent": "\t"}):
        assert refused_part(schema, tokenizer, json.dumps(value, **layout)) is None


@given(described(), st.integers(0, 100))
def test_whatever_is_written_under_a_schema_is_valid(tokenizer, case, seed):
    schema = json.loads(json.dumps(case[0]).replace(r"\\w", "0-9A-Za-z_").replace(r"\\s", " "))
    if text := random_text(schema, tokenizer, seed):
        jsonschema.validate(json.loads(text), schema)


def escaped(character):
    units = character.encode("utf-16-be").hex()
    return "".join(f"\\u{units[at : at + 4].upper()}" for at in range(0, len(units), 4))


@settings(max_examples=150)
@given(
    st.sampled_from(
        [
            *({"pattern": pattern} for pattern in (r"^[a-zé]*$", r"^[^é]*$", r"^[A-Za-z /<]*$", r"^.?🦆")),
            *({"enum": values} for values in (["a", "é"], ["a/", "aZ"], ["Za"], ["🦆", "\n"])),
            *({"maxLength": most} for most in (1, 2)),
            {"format": "hostname"},
        ]
    ),
    st.lists(st.tuples(st.sampled_from("aZé🦆/<\n\x01"), st.booleans()), min_size=1, max_size=2),
)
def test_a_valid_escape_is_allowed_whole_or_forbidden_at_its_backslash(tokenizer, keywords, characters):
    written = "".join(
        escaped(c) if as_escape else json.dumps(c, ensure_ascii=False)[1:-1] for c, as_escape in characters
    )
    value, schema = json.loads(text := f'"{written}"'), STRING | keywords
    refused = refused_part(schema, tokenizer, text)
    is_valid = jsonschema.Draft202012Validator(schema).is_valid(value)
    is_valid &= "format" not in schema or re.fullmatch("[aZ]+", value) is not None
    if is_valid and is_plainly_matched(value):
        assert refused is None or refused.startswith("\\u00")
    elif not is_valid:
        assert refused is not None


@pytest.mark.parametrize(
    "keywords", [{"pattern": "^[A-Za-z /<]+$"}, {"enum": ["Jose", "Josh"]}, {"format": "email"}, {"maxLength": 3}]
)
@pytest.mark.parametrize("escape", [r"\u00e9", r"\ud83e\udd86", r"\n"])
def test_an_escape_that_cannot_be_allowed_is_forbidden_at_its_backslash(tokenizer, keywords, escape):
    assert refused_part(STRING | keywords, tokenizer, f'"Jos{escape}"') == f'{escape}"'


@pytest.mark.parametrize(
    ("keywords", "text", "allowed"),
    [
        ({}, r'"Jos\u00e9 N\u00FA\u00f1ez \/ \u003c"', True),
        ({}, r'"\ud83e"', False),
        ({}, r'"\udd86"', False),
        ({"maxLength": 1}, r'"\ud83e\udd86"', True),
        ({"minLength": 2}, r'"\ud83e\udd86"', False),
        ({"const": "a/<é"}, r'"a\/\u003c\u00e9"', True),
        ({"pattern": r"^\p{Lu}\p{L}+$"}, r'"\u00c9va\u6e56"', True),
        ({"pattern": r"^\p{Lu}\p{L}+$"}, r'"\u00e9va"', False),
        ({"pattern": r"^\p{Han}+$"}, '"湖"', True),
        ({"pattern": r"(?i)^é\s$"}, r'"\u00c9\t"', True),
        ({"pattern": r"^[0-9]{2}\$"}, '"99$ or so"', True),
        ({"pattern": r"^[0-9]{2}\$"}, '"99"', False),
        ({"pattern": "^a|b$"}, '"ax"', True),
        ({"pattern": "^a|b$"}, '"xax"', False),
        ({"pattern": "^a", "enum": ["ab", "ba"]}, '"ba"', False),
        ({"format": "date"}, '"2026-02-30"', False),
    ],
)
def test_strings(tokenizer, keywords, text, allowed):
    assert allows(STRING | keywords, tokenizer, text) == allowed


@pytest.mark.parametrize(("regex", "text"), [(r"[0-9]{2}\$", "99$"), (r"^[0-9]{2}\\$", "99\\"), (r"^a$|^99\$$", "99$")])
def test_a_regular_expression_keeps_its_last_dollar_sign(tokenizer, regex, text):
    custom = Tool.custom("f", grammar=Grammar("regex", regex)).parameters
    raw = record({"input": {**STRING, "pattern": regex}})
    for written, allowed in ((text, True), ("99", False)):
        assert allows(answer_format(None, Grammar("regex", regex)), tokenizer, written) == allowed
        for tool_format, schema in ((HERMES, custom), (XML, custom), (XML, raw), (GEMMA, raw)):
            call = tool_format.write([ToolCall("f", {"input": written})])
            assert allows(call_format(tool_format, schema), tokenizer, call) == allowed


@pytest.mark.parametrize("name", FORMATS)
def test_a_calls_arguments_may_come_in_any_order_but_once_each(tokenizer, name):
    tool_format, values = FORMATS[name], {"a": "é", "b": 1, "c": True}
    output_format = call_format(tool_format, record({"a": STRING, "b": INTEGER, "c": {"type": "boolean"}}, ["b", "c"]))
    for keys in (*permutations("abc"), "cb", "ab"):
        text = tool_format.write([ToolCall("f", {key: values[key] for key in keys})])
        assert allows(output_format, tokenizer, text) == ("c" in keys)
    twice = tool_format.write([ToolCall("f", {"b": 1, "c": True, "Z": 1})]).replace("Z", "b")
    assert not allows(output_format, tokenizer, twice)


def test_an_answers_required_properties_keep_their_order_and_optional_ones_are_never_lost(tokenizer):
    schema = record(dict.fromkeys(("note", "why", "answer"), INTEGER), ["answer", "why"])
    for keys in permutations(schema["properties"]):
        in_order = keys.index("why") < keys.index("answer")
        assert allows(schema, tokenizer, json.dumps(dict.fromkeys(keys, 1))) == in_order


@pytest.mark.parametrize("tool_format", [HERMES, XML], ids=["json", "xml"])
def test_the_number_of_properties_is_bounded_as_jsonschema_bounds_it(tokenizer, tool_format):
    for listed, others, least, most in product(("", "a", "ab"), (False, INTEGER), (0, 2), (2, 3)):
        bounds = {"minProperties": least, "maxProperties": most, "additionalProperties": others}
        schema = record(dict.fromkeys(listed, INTEGER), list(listed[:1]), **bounds)
        if others or least <= len(listed):
            for value in (dict.fromkeys(keys, 1) for keys in ("", "a", "ba", "xa", "xbay")):
                allowed = allows(call_format(tool_format, schema), tokenizer, tool_format.write([ToolCall("f", value)]))
                assert allowed == jsonschema.Draft202012Validator(schema).is_valid(value)


def test_large_objects_and_lists(tokenizer):
    keys = [f"key{number}" for number in range(200)]
    assert allows(record(dict.fromkeys(keys, INTEGER), keys[:100]), tokenizer, json.dumps(dict.fromkeys(keys, 1)))
    assert allows({"type": "object"}, tokenizer, json.dumps(dict.fromkeys(map(str, range(500)), 1)))
    assert allows({"type": "array", "items": INTEGER, "maxItems": 2**53}, tokenizer, json.dumps([1] * 100))
    assert allows({"type": "array", "maxItems": 5_000_000}, tokenizer, "[1, 2]")
    names = {"enum": [chr(0x4E00 + number) + "湖" for number in range(3000)]}
    assert all(allows(names, tokenizer, text) for text in ('"一湖"', r'"\u4e00\u6e56"', r'"\u4E00\u6E56"'))


@pytest.mark.parametrize("value", [r'"it\'s \xe9\U0001F986"', r"""'say "\u00e9"'""", '"""a\n"b" c"""'])
def test_pythons_strings_are_allowed_in_pythons_calls(tokenizer, value):
    output_format = call_format(PYTHON, record({"a": STRING}))
    assert allows(output_format, tokenizer, f"<|tool_call_start|>[f(a={value})]<|tool_call_end|>")


@pytest.mark.parametrize("tool_format", [XML, GEMMA], ids=["xml", "gemma"])
def test_a_string_without_quotes_has_no_escapes(tokenizer, tool_format):
    output_format = call_format(tool_format, record({"a": {"enum": ["é", r"C:\new"]}}))
    for text, allowed in (("é", True), (r"C:\new", True), (r"\u00e9", False)):
        assert allows(output_format, tokenizer, tool_format.write([ToolCall("f", {"a": text})])) == allowed


@pytest.mark.parametrize("layout", [{"separators": (",", ":")}, {"indent": 2}])
def test_the_json_around_a_calls_arguments_may_be_spaced_in_any_way(tokenizer, layout):
    text = json.dumps({"name": "f", "arguments": {"a": "é"}}, **layout)
    assert allows(call_format(HERMES, record({"a": STRING})), tokenizer, f"<tool_call>{text}</tool_call>")


def test_white_space_is_bounded(tokenizer):
    assert not any(allows({"type": "array"}, tokenizer, f"[{space}1]") for space in ("\n" * 2, "\n" + " " * 200))


@pytest.mark.parametrize("name", FORMATS)
def test_only_strict_tools_are_held(tokenizer, name):
    tool_format = FORMATS[name]
    output_format = tool_format.optional_output_format(
        {"get": None, "get_one": schema_text(record({"a": {"const": 1}}))}, several=True
    )
    free, right, wrong = ToolCall("get", {"x-y": ["é"]}), ToolCall("get_one", {"a": 1}), ToolCall("get_one", {"a": 2})
    assert allows(output_format, tokenizer, tool_format.write([free, right, free] * 4) + " Done.")
    for calls in ([wrong], [free, wrong], [right, wrong]):
        assert not allows(output_format, tokenizer, tool_format.write(calls))


@pytest.mark.parametrize(
    "text", ['<tool_call>\n{"name": "get", \'arguments\': {a: 1,}}', "Write `<tool_call>`, or a <tool_call> tag."]
)
def test_a_strict_tool_leaves_other_calls_and_mentions_alone(tokenizer, text):
    assert allows(
        HERMES.optional_output_format({"get": None, "f": schema_text(record({}))}, several=True), tokenizer, text
    )


@pytest.mark.parametrize("name", FORMATS)
def test_a_reply_may_be_calls_or_an_answer_but_no_other_text(tokenizer, name):
    answer = answer_format(record({"name": STRING, "age": INTEGER}), None).items[0]
    output_format = replace(FORMATS[name].output_format({"f": None}, several=False), answer=answer)
    assert allows(output_format, tokenizer, FORMATS[name].write([ToolCall("f", {"a": "é"})]))
    assert allows(output_format, tokenizer, '{"name": "f", "age": 1}')
    assert not allows(output_format, tokenizer, '{"name": "f"}') and not allows(output_format, tokenizer, "Hello")


@pytest.mark.parametrize("word", ["not", "if", "allOf", "dependent"])
def test_an_object_is_closed_whatever_words_its_schema_holds(tokenizer, word):
    schema = record({word: {"enum": [word]}}, description=word)
    assert allows(schema, tokenizer, json.dumps({word: word}))
    assert not allows(schema, tokenizer, json.dumps({word: word, "invented": 1}))


def pet(kind, **others):
    return record({"kind": {"const": kind}, **others})


@pytest.mark.parametrize(
    ("schema", "values"),
    [
        ({"allOf": [record({"a": INTEGER}), record({"b": STRING})]}, [{"a": 1, "b": ""}, {"a": 1}, {"a": "", "b": ""}]),
        (
            {"oneOf": [pet("cat", lives=INTEGER), pet("dog")]},
            [{"kind": "cat", "lives": 9}, {"kind": "dog"}, {"kind": "cat"}],
        ),
        (
            record({"a": INTEGER}, anyOf=[record({"b": INTEGER}), record({"c": INTEGER})]),
            [{"a": 1, "b": 1}, {"a": 1, "b": 1, "c": 1}, {"a": 1}],
        ),
        (record({"a": {"$anchor": "n", **INTEGER}, "b": {"$ref": "#n"}}), [{"a": 1, "b": 2}, {"a": 1, "b": ""}]),
        (
            record({"a": {"anyOf": [INTEGER, STRING]}, "b": {"$ref": "#/properties/a/anyOf/0", "minimum": 2}}),
            [{"a": "", "b": 2}, {"a": "", "b": 1}, {"a": "", "b": ""}],
        ),
        (record({"next": {"$ref": "#"}, "never": False}, []), [{"next": {"next": {}}}, {"never": 1}, {"next": 1}]),
        (
            record({"a": INTEGER, "b": INTEGER, "c": INTEGER}, ["c"], minProperties=2, maxProperties=2),
            [{"a": 1, "c": 1}, {"c": 1, "b": 1}, {"c": 1}, {"a": 1, "b": 1, "c": 1}],
        ),
        (
            record({"n_a": {"minimum": 5}}, [], patternProperties={"^n_": INTEGER}, additionalProperties=STRING),
            [{"n_a": 5, "n_b": 1, "s": ""}, {"n_a": 5.5}, {"n_a": 1}, {"n_b": ""}, {"s": 1}],
        ),
        ({"type": "number", "minimum": 0, "maximum": 1}, [1e-05, -1e-05, 1e16, 0.5]),
        ({"enum": [1, 12, 2.5, "1", True], "maximum": 5}, [1, 12, 2.5, "1", True, False]),
    ],
)
def test_composed_schemas_allow_what_jsonschema_does(tokenizer, schema, values):
    valid = [jsonschema.Draft202012Validator(schema).is_valid(value) for value in values]
    assert [allows(schema, tokenizer, json.dumps(value)) for value in values] == valid and len(set(valid)) == 2


@pytest.mark.parametrize(
    ("keyword", "part", "value"),
    [
        ("uniqueItems", {"type": "array", "items": INTEGER, "uniqueItems": True}, [1]),
        ("propertyNames", {"type": "object", "propertyNames": {"maxLength": 3}}, {"a": 1}),
        ("oneOf", {"oneOf": [{"type": "object", "required": [name]} for name in "ab"]}, {"b": 1}),
        ("pattern", {**STRING, "pattern": r"^(?!\.)\w+@x$"}, "a@x"),
        ("pattern", {**STRING, "pattern": r"^(a)\1\b"}, "aa"),
        ("if", record({"a": INTEGER}, **{"if": {}, "then": record({"b": INTEGER})}), {"a": 1, "b": 2}),
        ("$ref", {**STRING, "$ref": "https://example.com/name.json"}, "Ada"),
    ],
)
def test_what_cannot_be_enforced_is_refused_if_strict_and_else_dropped(tokenizer, keyword, part, value):
    schema, checker = record({"x": part}), SchemaChecker()
    with pytest.raises(UsageError, match=re.escape(keyword)):
        checker.text(schema)
    rest = json.loads(checker.text(schema, strict=False))
    assert checker.dropped == {keyword}
    output_format = HERMES.output_format({"f": json.dumps(rest)}, several=False)
    for written, allowed in ((value, True), (7, False)):
        assert allows(output_format, tokenizer, HERMES.write([ToolCall("f", {"x": written})])) == allowed


DAYS = {"properties": {"days": INTEGER}}


@pytest.mark.parametrize(
    "root",
    [
        {"allOf": [{"properties": {"city": STRING}}, DAYS]},
        {"type": "object", "$ref": "#/$defs/a", "$defs": {"a": {"allOf": [{"$ref": "#/$defs/b"}]}, "b": DAYS}},
        {"properties": {"city": STRING}, "oneOf": [{"properties": {"weeks": STRING}}, DAYS]},
        {"properties": {"days": {"description": "How many"}}, "allOf": [DAYS]},
        {"properties": {"days": {"allOf": [{"type": ["integer", "string"]}, {"type": "number"}]}}},
        {"properties": {"days": {"$ref": "#/properties/a/anyOf/1", "minimum": 1}, "a": {"anyOf": [STRING, INTEGER]}}},
        {"patternProperties": {"^d": INTEGER, "^(s+)+$": STRING}, "additionalProperties": STRING},
        {"allOf": [{"additionalProperties": INTEGER}]},
        {"properties": {"days": {}}, "if": {"required": ["city"]}, "then": DAYS},
        {"dependentSchemas": {"city": DAYS}},
    ],
)
def test_a_property_has_its_type_however_the_schema_is_composed(root):
    assert types_of(property_of(root, "days"), root) == {"integer"}


KEYWORDS = st.sampled_from(
    [
        "type",
        "properties",
        "required",
        "items",
        "prefixItems",
        "allOf",
        "anyOf",
        "oneOf",
        "$ref",
        "enum",
        "const",
        "pattern",
        "patternProperties",
        "additionalProperties",
        "minItems",
        "maxLength",
        "minimum",
        "format",
        "then",
        "dependencies",
        "days",
        "$id",
    ]
)
JUNK = st.recursive(
    st.sampled_from([None, True, False, 0, -1, 2.5, 1e300, "", "#", "#/items", "string", "days", "(", "\ud83d"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYWORDS, inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=150)
@given(st.dictionaries(KEYWORDS, JUNK, max_size=3))
def test_a_malformed_schema_is_at_worst_a_usage_error(tokenizer, schema):
    assert types_of(property_of(schema, "days"), schema) <= {*jsonschema.Draft7Validator.TYPE_CHECKER._type_checkers}
    with suppress(UsageError):
        constraint_of(schema, tokenizer)


def chain(length, link):
    definitions = {f"a{n}": link({"$ref": f"#/$defs/a{n + 1}"}) for n in range(length)}
    return {"$ref": "#/$defs/a0", "$defs": definitions | {f"a{length}": STRING}}


@pytest.mark.parametrize(
    ("schema", "cause"),
    [
        (chain(4000, dict), "levels deep"),
        (chain(300, lambda inner: record({"a": inner})), "levels deep"),
        (
            chain(1500, lambda inner: {"items": inner}) | {"anyOf": [{"$ref": f"#/$defs/a{n}"} for n in range(1500)]},
            "cannot be enforced",
        ),
        ('{"items": ' * 9000 + "{}" + "}" * 9000, "levels deep"),
        (chain(40, lambda inner: {"anyOf": [inner, inner]}), "too many ways"),
        ({"type": "object", "required": [str(n) for n in range(20_000)]}, "1,000 properties"),
        ({**STRING, "pattern": "^((a{1000}){1000}){1000}$"}, "10,000 characters"),
        ({**STRING, "pattern": "(" * 4000 + ")" * 4000}, "nested too deeply"),
    ],
    ids=["references", "objects", "shortcuts", "brackets", "doubling", "wide", "repeats", "groups"],
)
def test_a_schema_that_would_exhaust_the_worker_is_refused(tokenizer, schema, cause):
    with pytest.raises(UsageError, match=cause):
        Constraint.of(answer_format(schema, None), tokenizer, [tiny.END])


def test_a_deep_schema_within_the_limit_is_enforced(tokenizer):
    assert allows(chain(45, lambda inner: record({"a": inner})), tokenizer, '{"a":' * 45 + '""' + "}" * 45)


@pytest.mark.parametrize(
    ("stated", "value"),
    [
        ({"type": "object", "properties": {}}, {"k": 1}),
        ({"type": "string", "nullable": True}, None),
        ({"type": "string", "enum": None}, "a"),
        ({"type": "integer", "minimum": -(2**63), "maximum": 2**63 - 1}, -5),
        ({"type": "number", "maximum": 3.4028235e38}, 1.5),
        ({"type": "string", "format": "ipv6"}, "::ffff:1.2.3.4"),
    ],
)
def test_schemas_as_generators_write_them_allow_their_values(tokenizer, stated, value):
    output_format = answer_format(record({"a": stated}), None)
    assert allows(output_format, tokenizer, json.dumps({"a": value}))


def test_a_schema_in_openais_wrapper_is_refused():
    with pytest.raises(UsageError, match="wrapped"):
        schema_text({"name": "n", "schema": {"type": "integer"}})


def test_a_flat_tool_keeps_its_schema_and_its_strictness():
    tool = Tool.read({"name": "f", "input_schema": record({}), "strict": True})
    assert tool.strict and tool.parameters == record({})
