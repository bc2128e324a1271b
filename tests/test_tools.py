"""Tool calls, thinking and schemas: the parsers, the prompts, and scripted replies through a real server."""

import json
import shutil
from dataclasses import replace
from itertools import groupby, pairwise
from unittest import mock

import jsonschema
import openai
import pytest
import tiny
from doubles import load
from hypothesis import given, settings
from hypothesis import strategies as st
from serving import say, serve

import lakelm
from lakelm.api import runner_of
from lakelm.chat.messages import Finish, Reasoning, Text, ToolCall
from lakelm.chat.output_parser import OutputParser
from lakelm.chat.tool_formats import HERMES, LLAMA, MISTRAL, MISTRAL_NAMED, PHI
from lakelm.engine.costs import StepCosts
from lakelm.engine.engine import Engine
from lakelm.engine.output_format import schema_text

FORMATS = (HERMES, LLAMA, MISTRAL, MISTRAL_NAMED, PHI)
OSLO, LIMA = (ToolCall("get_weather", {"city": city}) for city in ("Oslo", "Lima"))
CITY = {"type": "object", "properties": {"city": {"enum": ["Oslo", "Lima"]}}, "required": ["city"]}
TOOLS = [{"type": "function", "function": {"name": "get_weather", "parameters": CITY}}]
JSON = '{"name": "get_weather", "arguments": {"city": "Oslo"}}'
THINKING = tiny.TEMPLATE.replace("assistant:", "assistant:<think>\n").replace(
    "{{ bos_token }}", "{% if messages[0].content == 'no' %}{{ raise_exception('Say yes first') }}{% endif %}"
)


def parsed(tool_format, pieces, thinking=False):
    parser = OutputParser(tool_format, ["get_weather"], thinking=thinking)
    *parts, finish = [part for piece in pieces for part in parser.feed(piece)] + parser.feed("", "stop")
    assert finish == Finish("tool_calls" if any(isinstance(part, ToolCall) for part in parts) else "stop")
    joined = {
        Text: lambda run: "".join(p.text for p in run),
        Reasoning: lambda run: Reasoning("".join(p.text for p in run)),
    }
    return [p for kind, run in groupby(parts, type) for p in ([joined[kind](run)] if kind in joined else run)]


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
        (LLAMA, f"{JSON}; {JSON}".replace("arguments", "parameters"), [OSLO, OSLO]),
        (LLAMA, f"<|python_tag|>{JSON}", [OSLO]),
        (LLAMA, '{"name": "Ada"}', ['{"name": "Ada"}']),
        (MISTRAL, f"[TOOL_CALLS] [{JSON}, {JSON}]", [OSLO, OSLO]),
        (
            MISTRAL,
            '[TOOL_CALLS]get_weather[ARGS]{"city": "Oslo"}[TOOL_CALLS]get_weather[ARGS]{"city": "Lima"}',
            [OSLO, LIMA],
        ),
        (PHI, f"<|tool_call|>[{JSON}]<|/tool_call|>", [OSLO]),
        (PHI, f"functools[{JSON}]", [OSLO]),
        (PHI, "Use functools.cache here.", ["Use functools.cache here."]),
    ],
)
def test_replies_are_read(tool_format, text, parts):
    assert parsed(tool_format, [text]) == parsed(tool_format, text) == parts


MARKERS = sorted({"<think>", "</think>", *(marker for tool_format in FORMATS for marker in tool_format.markers)})


@settings(max_examples=500)
@given(
    st.sampled_from([None, *FORMATS]),
    st.lists(st.sampled_from([*MARKERS, JSON, *" \n[]{<;a", "<tool", "</th"]), max_size=10).map("".join),
    st.booleans(),
    st.sets(st.integers(0, 150)),
)
def test_however_the_text_is_cut_the_parts_are_the_same(tool_format, text, thinking, cuts):
    places = [0, *sorted(cuts), len(text) + 150]
    pieces = [text[start:end] for start, end in pairwise(places)]
    assert (
        parsed(tool_format, pieces, thinking)
        == parsed(tool_format, [text], thinking)
        == parsed(tool_format, text, thinking)
    )


@given(
    st.sampled_from(FORMATS),
    st.lists(st.dictionaries(st.text(), st.text() | st.sampled_from(MARKERS)), min_size=1, max_size=3),
)
def test_written_calls_read_back(tool_format, arguments):
    calls = [ToolCall("get_weather", values) for values in arguments]
    assert parsed(tool_format, [tool_format.write(calls)]) == calls


@pytest.fixture(scope="module")
def marked(checkpoint, tmp_path_factory):
    """A tiny model whose tokenizer has the markers as special tokens, and whose template opens a thought."""
    folder = shutil.copytree(checkpoint("llama"), tmp_path_factory.mktemp("marked") / "model")
    added = {300 + n: {"content": text, "special": True} for n, text in enumerate(filter(None, MARKERS))}
    tiny.edit_json(folder / "tokenizer_config.json", added_tokens_decoder=added)
    (folder / "chat_template.jinja").write_text(THINKING)
    return folder


@pytest.mark.parametrize("tokens", ["special", "plain"])
def test_required_calls_are_valid_even_from_a_random_model(checkpoint, marked, tokens):
    with load(marked if tokens == "special" else checkpoint("llama")) as model:
        for seed, tool_format in enumerate(FORMATS):
            form = tool_format.form({"get_weather": schema_text(CITY)}, several=True)
            request = runner_of(model).request("Hi", raw=True, temperature=1, seed=seed)
            shown = runner_of(model).tokenizer.special_ids - {tiny.END}
            calls = parsed(
                tool_format, lakelm.Stream(runner_of(model), replace(request, form=form, kept_special_tokens=shown))
            )
            assert calls and all(call in (OSLO, LIMA) for call in calls)


@pytest.mark.parametrize("device", ["cpu", "npu-sim"])
def test_a_schema_holds_with_speculation_beams_and_penalties(checkpoint, device, monkeypatch):
    schema, answers, steps = {"type": "array", "items": CITY, "minItems": 6, "maxItems": 6}, [], []
    monkeypatch.setattr(StepCosts, "__call__", lambda self, tokens: 1.0)  # so that drafts pay on any machine
    with load(checkpoint("llama"), device) as model:
        for options in ({"speculate": False}, {}, {"num_beams": 3}, {"no_repeat_ngram_size": 2, "min_new_tokens": 300}):
            with mock.patch.object(Engine, "step", autospec=True, side_effect=Engine.step) as step:
                answers.append(model.generate("Hi", schema=schema, **options))
            steps.append(step.call_count)
        with pytest.raises(lakelm.Error, match=r"cannot be enforced: (?!at \d)"):
            model.generate("Hi", schema={"type": "integer", "minimum": 3, "maximum": 1})
    for answer in answers:
        jsonschema.validate(json.loads(answer.text), schema)
        assert answer.finish_reason == "stop" and "  " not in answer.text
    assert answers[0].token_ids == answers[1].token_ids and steps[1] < 0.75 * steps[0]


def test_run_takes_a_schema_file(cli, checkpoint, tmp_path):
    (tmp_path / "city.json").write_text(json.dumps(CITY), encoding="utf-8-sig")
    done = cli("run", checkpoint("llama"), "Hi", "--schema", tmp_path / "city.json", "--weights", "fp32")
    assert json.loads(done.stdout) in (OSLO.arguments, LIMA.arguments)


@pytest.fixture(scope="module")
def scripted(marked, tmp_path_factory):
    tiny.edit_json(marked / "config.json", max_position_embeddings=4096)
    with serve(tmp_path_factory.mktemp("scripted") / "log", marked, "--weights", "fp32", scripted=True) as server:
        yield server


def both_ways(server, text, **options):
    """The choice, whole and as the client rebuilds it from a stream."""
    completions, options = server.client().chat.completions, {"model": server.model, "messages": [say(text)], **options}
    with completions.stream(**options) as stream:
        return completions.create(**options).choices[0], stream.get_final_completion().choices[0]


def test_thinking_that_the_template_opens(scripted):
    for choice in both_ways(scripted, "add them</think>湖水很冷 🦆 naïve"):
        assert (choice.message.reasoning_content, choice.message.content) == ("add them", "湖水很冷 🦆 naïve")
    for choice in both_ways(scripted, "4", reasoning_effort="none"):
        assert choice.message.content == "4" and not choice.message.model_extra
    for choice in both_ways(scripted, 'hm</think>\n\n{"a": 1}', response_format={"type": "json_object"}):
        assert (choice.message.reasoning_content, choice.message.content) == ("hm", '{"a": 1}')


def test_parallel_calls(scripted):
    text = "hm</think>" + HERMES.write([OSLO, LIMA])
    for choice in both_ways(scripted, text, tools=TOOLS):
        first, second = choice.message.tool_calls
        assert [json.loads(call.function.arguments) for call in (first, second)] == [OSLO.arguments, LIMA.arguments]
        assert first.id != second.id and choice.finish_reason == "tool_calls" and not choice.message.content
    assert len(both_ways(scripted, text, tools=TOOLS, parallel_tool_calls=False)[1].message.tool_calls) == 1
    assert not both_ways(scripted, text, tools=TOOLS, tool_choice="none")[1].message.tool_calls


def test_a_template_that_refuses_is_a_bad_request(scripted):
    response = scripted.post(messages=[{"role": "user", "content": "no"}])
    assert response.status_code == 400 and "Say yes first" in response.text


@pytest.mark.parametrize("stream", [True, False])
def test_a_failure_at_the_fifth_token_is_an_error_and_the_server_lives(scripted, stream):
    with pytest.raises(openai.APIError, match="the device is lost"):
        list(scripted.client().chat.completions.create(model=scripted.model, messages=[say("1234FAIL")], stream=stream))
    assert both_ways(scripted, "</think>fine")[0].message.content == "fine"
