"""Each family's replies: how they are read, and the grammars that hold a model to them. No model is needed."""

import json
from itertools import groupby, pairwise

import jsonschema
import numpy as np
import pytest
import tiny
from hypothesis import given, settings
from hypothesis import strategies as st

import lakelm
from lakelm.chat import thought_formats, tool_formats
from lakelm.chat.messages import Finish, Reasoning, Text, ToolCall
from lakelm.chat.output_parser import HarmonyParser, OutputParser
from lakelm.chat.thought_formats import ANALYSIS, BRACKETS, CHANNEL, RESPONSE_TAGS, TAGS
from lakelm.chat.tool_formats import GEMMA, GLM, GRANITE, HARMONY, HERMES, LLAMA, MISTRAL, PHI, PYTHON, XML
from lakelm.checkpoint.tokenizer import Tokenizer
from lakelm.engine.grammar import Constraint
from lakelm.engine.lazy_grammar import LazyConstraint
from lakelm.engine.output_format import schema_text

FORMATS = {name: found for name, found in vars(tool_formats).items() if isinstance(found, tool_formats.ToolFormat)}
THOUGHTS = [found for found in vars(thought_formats).values() if isinstance(found, thought_formats.ThoughtFormat)]
MARKERS = sorted({marker for found in (*FORMATS.values(), *THOUGHTS) for marker in found.markers})
OSLO, LIMA = (ToolCall("get_weather", {"city": city}) for city in ("Oslo", "Lima"))
JSON = '{"name": "get_weather", "arguments": {"city": "Oslo"}}'
TRIP = {
    "type": "object",
    "properties": {
        "zip": {"type": "string", "maxLength": 6},
        "from": {"enum": ["Oslo", "Oslo S", 7]},
        "days": {"type": "integer", "minimum": 1, "maximum": 30},
        "Code": {"type": "string", "pattern": "^[A-C]{2}/\\d$"},
        "warm": {"type": "boolean"},
        "note": {"anyOf": [{"type": "string", "maxLength": 3}, {"type": "null"}]},
        "stops": {"type": "array", "items": {"$ref": "#/$defs/stop"}, "minItems": 1, "maxItems": 2},
    },
    "required": ["days", "stops"],
    "$defs": {
        "stop": {
            "type": "object",
            "properties": {"at": {"type": ["string", "null"], "maxLength": 2}, "then": {"$ref": "#/$defs/stop"}},
        }
    },
}
TOOLS = {"get_weather": {"properties": {"city": {"type": "string"}}}, "trip": TRIP}


def parsed(tool_format, pieces, thought=TAGS, begun="", tools=TOOLS):
    kind = HarmonyParser if thought is ANALYSIS or tool_format is HARMONY else OutputParser
    parser = kind(tool_format, tools, thought, begun=begun)
    *parts, finish = [part for piece in pieces for part in parser.feed(piece)] + parser.feed("", "stop")
    assert finish == Finish("tool_calls" if any(isinstance(part, ToolCall) for part in parts) else "stop")
    joined = {
        Text: lambda run: "".join(p.text for p in run),
        Reasoning: lambda run: Reasoning("".join(p.text for p in run)),
    }
    return [p for kind, run in groupby(parts, type) for p in ([joined[kind](run)] if kind in joined else run)]


def xml(name, **values):
    members = "".join(f"<parameter={key}>\n{value}\n</parameter>\n" for key, value in values.items())
    return f"<tool_call>\n<function={name}>\n{members}</function>\n</tool_call>"


def trip(**arguments):
    return [ToolCall("trip", arguments)]


@pytest.mark.parametrize(
    ("tool_format", "text", "parts"),
    [
        (None, "  plain <think> text \n", ["  plain <think> text \n"]),
        (None, "<think>\nadd them\n</think>\n\n4", [Reasoning("add them"), "4"]),
        (None, "<think>cut off", [Reasoning("cut off")]),
        (HERMES, f"Let me see.\n<tool_call>\n{JSON}\n</tool_call>\n<tool_call>{JSON}", ["Let me see.", OSLO, OSLO]),
        (
            HERMES,
            '<tool_call>{"name": "f", "arguments": {"a": "</tool_call>"}}</tool_call>',
            [ToolCall("f", {"a": "</tool_call>"})],
        ),
        (HERMES, "A <tool_call>{broken</tool_call>", ["A <tool_call>{broken</tool_call>"]),
        (HERMES, f"<tool_call>{{{JSON}}}</tool_call>", [OSLO]),
        (HERMES, f"<tool_call>{JSON[:-1]}</tool_call>", [OSLO]),
        (HERMES, f"<tool_call>```json\n{JSON}\n```</tool_call>", [OSLO]),
        (HERMES, "<tool_call>{'name': 'get_weather', 'arguments': {city: 'Oslo',}}</tool_call>", [OSLO]),
        (
            HERMES,
            '<tool_call>{"name": "f", "arguments": {"a": "1\n"2" 3"}}</tool_call>',
            [ToolCall("f", {"a": '1\n"2" 3'})],
        ),
        (HERMES, JSON, [OSLO]),
        (GLM, "<tool_call>get_weather\n<arg_key>city</arg_key>\n<arg_value>Oslo</arg_value>\n</tool_call>", [OSLO]),
        (LLAMA, '{"type": "function", "function": "get_weather", "parameters": {"city": "Oslo"}}', [OSLO]),
        (LLAMA, f"{JSON}; {JSON}".replace("arguments", "parameters"), [OSLO, OSLO]),
        (LLAMA, f"<|python_tag|>{JSON}", [OSLO]),
        (LLAMA, '{"name": "Ada"}', ['{"name": "Ada"}']),
        (LLAMA, '{"name": "trip", "parameters": {"days": "3", "zip": 150}}', trip(days=3, zip="150")),
        (MISTRAL, f"[TOOL_CALLS] [{JSON}, {JSON}]", [OSLO, OSLO]),
        (
            MISTRAL,
            '[TOOL_CALLS]get_weather[ARGS]{"city": "Oslo"}[TOOL_CALLS]get_weather[ARGS]{"city": "Lima"}',
            [OSLO, LIMA],
        ),
        (MISTRAL, f"[TOOL_CALLS][{JSON}] I have asked.", [OSLO, "I have asked."]),
        (MISTRAL, f"[{JSON}]", [OSLO]),
        (PHI, f"<|tool_call|>[{JSON}]<|/tool_call|>", [OSLO]),
        (PHI, f"functools[{JSON}]", [OSLO]),
        (PHI, "Use functools.cache here.", ["Use functools.cache here."]),
        (GRANITE, f"<|tool_call|>[{JSON}]", [OSLO]),
        (
            XML,
            xml("trip", zip="150", days="3", warm="True", note="null"),
            trip(zip="150", days=3, warm=True, note=None),
        ),
        (XML, xml("trip", zip="true", days="3.0", note="12"), trip(zip="true", days=3, note="12")),
        (XML, xml("trip", days="a few", stops="[{'at': None}]"), trip(days="a few", stops=[{"at": None}])),
        (XML, xml("trip", zip='\n  "a"</parameter> b\n'), trip(zip='\n  "a"</parameter> b\n')),
        (XML, xml("other", a="1", b="NaN", c="None"), [ToolCall("other", {"a": 1, "b": "NaN", "c": "None"})]),
        (XML, "So:\n" + xml("get_weather", city="Oslo").removeprefix("<tool_call>\n"), ["So:", OSLO]),
        (XML, "<think>Ask.\n" + xml("get_weather", city="Oslo"), [Reasoning("Ask."), OSLO]),
        (XML, "<tool_call>\n<function=f>\n<parameter=a>\ncut", ["<tool_call>\n<function=f>\n<parameter=a>\ncut"]),
        (
            PYTHON,
            """<|tool_call_start|>[get_weather(city="Oslo"), get_weather(city='Lima')]<|tool_call_end|>Asking.""",
            [OSLO, LIMA, "Asking."],
        ),
        (
            PYTHON,
            """<|tool_call_start|>[a.b-c(from='it's\\n', x=[None, -1.5e3], y={"z": (true,)})]<|tool_call_end|>""",
            [ToolCall("a.b-c", {"from": "it's\n", "x": [None, -1500], "y": {"z": [True]}})],
        ),
        (PYTHON, "<|tool_call_start|>[f(a=open('x'))]", ["<|tool_call_start|>[f(a=open('x'))]"]),
        (
            GEMMA,
            '<|tool_call>call:trip{days:<|"|>3<|"|>,stops:[{at:<|"|>a,b:"}\\n<|"|>}],zip:150}<tool_call|>',
            trip(days=3, stops=[{"at": 'a,b:"}\\n'}], zip="150"),
        ),
        (GEMMA, "<|tool_call>call:f{a:1e999}<tool_call|>", ["<|tool_call>call:f{a:1e999}<tool_call|>"]),
    ],
)
def test_replies_are_read(tool_format, text, parts):
    whole = parsed(tool_format, [text])
    assert whole == parsed(tool_format, text) == parts and repr(whole[-1]).count(".0") == ("e3" in text)


_NEXT = "<|end|><|start|>assistant"
_HM = f"<|channel|>analysis<|message|>Hm.{_NEXT}"
HM = Reasoning("Hm.")


@pytest.mark.parametrize(
    ("thought", "tool_format", "text", "parts"),
    [
        (BRACKETS, MISTRAL, '[THINK]Hm.[/THINK][TOOL_CALLS]get_weather[ARGS]{"city": "Oslo"}', [HM, OSLO]),
        (RESPONSE_TAGS, None, "<think>Hm.</think><response>\n4</response>", [HM, "4"]),
        (CHANNEL, None, "<|channel>thought\nHm.\n<channel|>4<|channel>thought\n<channel|><channel|>", [HM, "4"]),
        (CHANNEL, GEMMA, '<|channel>thought\nHm.<|tool_call>call:get_weather{city:<|"|>Oslo<|"|>}', [HM, OSLO]),
        (ANALYSIS, None, f"{_HM}<|channel|>final<|message|>to=be <think>", [HM, "to=be <think>"]),
        (ANALYSIS, None, f"{_HM}<|channel|>fin", [HM]),
        (ANALYSIS, None, "No header", ["No header"]),
        (
            ANALYSIS,
            HARMONY,
            f"{_HM}<|channel|>commentary<|message|>Asking.{_NEXT}"
            '<|channel|>commentary to=functions.get_weather <|constrain|>json<|message|>{"city":"Oslo"}',
            [HM, "Asking.", OSLO],
        ),
        (ANALYSIS, HARMONY, ' to=functions.get_weather<|channel|>analysis json<|message|>{"city": "Oslo"}', [OSLO]),
        (
            ANALYSIS,
            HARMONY,
            f"<|channel|>commentary to=assistant<|message|>One.{_NEXT}<|channel|>final<|message|>Two.",
            ["One.\n\nTwo."],
        ),
    ],
)
def test_thoughts_are_read(thought, tool_format, text, parts):
    assert parsed(tool_format, [text], thought) == parsed(tool_format, text, thought) == parts


@st.composite
def replies(draw):
    """Mostly a family's own markers, in any order."""
    tool_format, thought = draw(st.sampled_from(list(FORMATS.values()))), draw(st.sampled_from(THOUGHTS))
    thought = ANALYSIS if tool_format is HARMONY else thought
    own = [*sorted(tool_format.markers | thought.markers), thought.start, thought.end, tool_format.write([OSLO])]
    pieces = st.sampled_from(own) | st.sampled_from([JSON, *" \n[]{<;a", "<tool", "</th", " to=f", "final"])
    text = "".join(draw(st.lists(pieces, max_size=10)))
    return draw(st.sampled_from([tool_format, tool_format, None])), thought, text


@settings(max_examples=500)
@given(replies(), st.booleans(), st.sets(st.integers(0, 150)))
def test_however_the_text_is_cut_the_parts_are_the_same(reply, opened, cuts):
    tool_format, thought, text = reply
    pieces = [text[start:end] for start, end in pairwise([0, *sorted(cuts), len(text) + 150])]
    whole, *others = (parsed(tool_format, cut, thought, thought.start * opened) for cut in ([text], pieces, text))
    assert others == [whole, whole]


def values(strings):
    scalars = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | strings
    return st.recursive(scalars, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner), max_leaves=4)


KEYS = st.text("abZ_-é", min_size=1, max_size=4)
STRINGS = st.text() | st.lists(st.sampled_from([*"'\"\\\n ,:)]}<>a1", "true", "null"]), max_size=5).map("".join)


def schema_of(arguments):
    names = {bool: "boolean", int: "integer", float: "number", str: "string", list: "array", dict: "object"}
    return {"properties": {key: {"type": names.get(type(value), "null")} for key, value in arguments.items()}}


@settings(max_examples=100)
@given(st.sampled_from(list(FORMATS.values())), st.dictionaries(KEYS, values(STRINGS), max_size=3), st.integers(1, 2))
def test_written_calls_read_back(tool_format, arguments, count):
    calls = [ToolCall("f", arguments)] * (1 if tool_format is HARMONY else count)
    assert repr(parsed(tool_format, [tool_format.write(calls)], tools={"f": schema_of(arguments)})) == repr(calls)


@pytest.fixture(scope="module", params=["special", "plain"])
def tokenizer(request, tmp_path_factory):
    tiny.byte_tokenizer().save_pretrained(folder := tmp_path_factory.mktemp("tokenizer"))
    if request.param == "special":
        added = {300 + n: {"content": text, "special": True} for n, text in enumerate(MARKERS)}
        tiny.edit_json(folder / "tokenizer_config.json", added_tokens_decoder=added)
    return Tokenizer(folder)


def random_reply(form, tokenizer, seed):
    """What a model that knows nothing writes under the form."""
    constraint, tokens = Constraint.of(form, tokenizer, [tiny.END]), []
    random, size = np.random.default_rng(seed), tokenizer.backend.get_vocab_size()
    while len(tokens) < 5000:
        logits = random.gumbel(size=size).astype(np.float32)
        if (token := int(constraint.applied(logits, logits).argmax())) == tiny.END:
            return tokenizer.decode(tokens, skip_special_tokens=False)
        constraint.push(token)
        tokens.append(token)
    raise AssertionError("The reply does not end.")


@pytest.mark.parametrize("name", FORMATS)
def test_an_optional_call_is_free_until_it_begins_and_then_held(tokenizer, name):
    tool_format, city = FORMATS[name], {"type": "object", "properties": {"city": {"enum": ["Oslo"]}}}
    form = tool_format.optional_form({"get_weather": schema_text(city)}, several=True)
    assert allows(form, tokenizer, "No call.") and allows(form, tokenizer, f"So:\n{tool_format.write([OSLO])}")
    assert not allows(form, tokenizer, f"So:\n{tool_format.write([LIMA])}")


def allows(form, tokenizer, text):
    constraint, scores = Constraint.of(form, tokenizer, [tiny.END]), np.zeros(400, np.float32)
    constraint = LazyConstraint(constraint, form, tokenizer, None) if form.triggers else constraint
    for token in (*tokenizer.encode(text, add_special_tokens=False), tiny.END):
        if constraint.applied(scores, scores)[token] < 0:
            return False
        constraint.push(token)
    return True


@pytest.mark.parametrize("name", FORMATS)
def test_required_calls_are_valid_even_from_a_random_model(tokenizer, name):
    tool_format, tools = FORMATS[name], {"trip": TRIP, "trip_home": {"type": "object", "properties": {}}}
    form = tool_format.form({name: schema_text(schema) for name, schema in tools.items()}, several=True)
    replies = [random_reply(form, tokenizer, seed) for seed in range(16 if tool_format.syntax else 3)]
    calls = [call for reply in replies for call in parsed(tool_format, [reply], tools=tools)]
    for call in calls:
        jsonschema.validate(call.arguments, json.loads(schema_text(tools[call.name])))
    assert len(calls) >= len(replies) and (not tool_format.syntax or len({k for c in calls for k in c.arguments}) > 5)


@pytest.mark.parametrize(
    ("tool_format", "text"),
    [
        (XML, xml("f", a='say "hi"\n<b>', b="True", c='{"x": [1, "y"]}')),
        (PYTHON, '<|tool_call_start|>[f(a="hi", b=True, c={"x": [1, "y"]})]<|tool_call_end|>'),
        (GEMMA, '<|tool_call>call:f{a:<|"|>say "hi"<|"|>,b:true,c:{x:[1,<|"|>y<|"|>]}}<tool_call|>'),
    ],
    ids=["xml", "python", "gemma"],
)
def test_a_model_is_held_to_its_own_way_of_writing(tokenizer, tool_format, text):
    def form(**schema):
        return tool_format.form({"f": schema_text({"type": "object", **schema})}, several=False)

    listed = {"a": {"type": "string"}, "b": {"type": "boolean"}, "c": {"type": "object"}}
    assert allows(form(properties=listed), tokenizer, text)
    assert allows(form(), tokenizer, text.replace("True", "true"))
    assert not allows(form(properties=listed, required=["d"]), tokenizer, text)
    assert not allows(form(properties=listed | {"b": {"type": "integer"}}), tokenizer, text)
    assert not allows(form(properties=listed | {"a": {"allOf": [{"type": "integer"}, {}]}}), tokenizer, text)
    for broken in ({"allOf": [{}, {}]}, {"properties": {"a": {"type": "string", "maxLength": "x"}}}, {"properties": 3}):
        with pytest.raises(lakelm.Error, match="cannot be enforced"):
            allows(form(**broken), tokenizer, text)
