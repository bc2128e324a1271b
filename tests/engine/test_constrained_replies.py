"""Schemas, tools and grammars from the request to the reply, and answers that loop. The replies are scripted."""

import json
import threading
from dataclasses import replace

import pytest
import tiny
from doubles import Scripted, drain, scripted_answer
from engine_runs import run
from serving import say

from lakelm.chat.encoder import PromptEncoder
from lakelm.chat.messages import ChatRequest, Message, Tool, ToolCall
from lakelm.chat.parser import OutputParser
from lakelm.chat.prompt import answer_format, chat_prompt
from lakelm.chat.reasoning import TAGS
from lakelm.chat.template import ChatTemplate
from lakelm.chat.tool_formats import GRANITE, HERMES, LLAMA, MISTRAL_NAMED
from lakelm.engine.engine import Engine
from lakelm.engine.request import Delta, Request
from lakelm.engine.request_state import is_looping
from lakelm.engine.sampling_params import SamplingParams
from lakelm.engine.structured.output_format import Grammar
from lakelm.errors import UsageError
from lakelm.formats.tokenizer import Tokenizer

STRING = {"type": "string"}
CUSTOMER = {"type": "object", "properties": {"name": STRING, "city": STRING}, "required": ["name", "city"]}
JOSE = {"name": "José Núñez", "city": "Zürich 湖 🦆"}
FORMAT = {"type": "json_schema", "json_schema": {"name": "customer", "schema": CUSTOMER, "strict": True}}


def tool(name, parameters=CUSTOMER, **fields):
    return {"type": "function", "function": {"name": name, "parameters": parameters, **fields}}


def reply(server, text, **fields):
    """Return a reply's content and its calls."""
    answer = server.post(messages=[say(text)], max_tokens=400, temperature=0, **fields)
    assert answer.status_code == 200, answer.text
    message = answer.json()["choices"][0]["message"]
    calls = [call["function"] for call in message.get("tool_calls") or ()]
    return message["content"] or "", [ToolCall(call["name"], json.loads(call["arguments"])) for call in calls]


@pytest.mark.parametrize("layout", [{}, {"indent": 2}, {"separators": (",", ":"), "ensure_ascii": False}])
def test_accents_survive_a_schema_and_a_strict_call(scripted, layout):
    text = json.dumps(JOSE, **layout)
    assert reply(scripted, text, response_format=FORMAT) == (text, [])
    call = f"<tool_call>\n{json.dumps({'name': 'add', 'arguments': JOSE}, **layout)}\n</tool_call>"
    for choice in ("auto", "required"):
        assert reply(scripted, call, tools=[tool("add", strict=True)], tool_choice=choice)[1] == [ToolCall("add", JOSE)]


def test_a_tool_that_is_not_strict_is_free_beside_a_strict_one(scripted):
    text = '<tool_call>\n{"name": "note", "arguments": {\'odd\': \'é\',}}\n</tool_call>\nDone.'
    tools = [tool("add", strict=True), tool("note")]
    assert reply(scripted, text, tools=tools) == ("Done.", [ToolCall("note", {"odd": "é"})])


def test_with_tools_and_a_schema_the_model_may_call_or_answer(scripted):
    fields, calls = {"tools": [tool("find")], "response_format": FORMAT}, [ToolCall("find", {"id": 7})] * 2
    assert reply(scripted, HERMES.write(calls), **fields) == ("", calls)
    answer = json.dumps({"name": "find", "city": "Oslo"})
    assert reply(scripted, answer, **fields) == (answer, [])
    assert (
        scripted.post(messages=[say("Hello")], max_tokens=1, **fields).json()["choices"][0]["message"]["content"] != "H"
    )


@pytest.mark.parametrize("tool_format", [HERMES, LLAMA, GRANITE, MISTRAL_NAMED])
def test_an_answer_that_names_a_tool_is_no_call(tool_format):
    def read(text):
        return OutputParser(tool_format.beside_answers(), {"find": CUSTOMER}, TAGS).message(text)

    answer, call = json.dumps({"name": "find", "city": "Oslo"}), ToolCall("find", JOSE)
    assert read(answer) == Message("assistant", answer, tool_calls=[])
    assert read(tool_format.write([call])).tool_calls == [call]


@pytest.fixture(scope="module")
def template(obedient):
    return ChatTemplate(PromptEncoder(obedient, tiny.VOCABULARY, 4096))


def test_only_a_strict_schema_is_refused_for_a_keyword(template):
    schema, messages = {"properties": {"tags": {"type": "array", "uniqueItems": True}}}, [Message("user", "Hi")]
    for strict in (True, False):
        answer = ChatRequest(messages, schema=schema, strict_schema=strict)
        call = ChatRequest(messages, [Tool("f", parameters=schema, strict=strict)], "required")
        for request in (answer, call):
            if strict:
                with pytest.raises(UsageError, match="uniqueItems"):
                    chat_prompt(request, template)
            else:
                assert "not enforced: uniqueItems" in chat_prompt(request, template).remarks[0]


def test_a_schema_is_shown_to_the_model_if_it_is_short_or_described_and_there_is_room(template):
    def prompt(city, question="Hi"):
        messages = [Message("system", "Be brief."), Message("user", question)]
        tokens = chat_prompt(ChatRequest(messages, schema={"properties": {"city": city}}), template).tokens
        return template.encoder.tokenizer.decode(tokens)

    long = {"enum": list(range(200))}
    shown = prompt(long | {"description": "In français"})
    assert shown.index("Be brief.") < shown.index("In français") < shown.index("user:")
    assert "city" in prompt(STRING) and "city" not in prompt(long) + prompt(STRING, "As JSON, please.")
    assert "city" not in prompt(STRING, "a" * 3100) + prompt(STRING, "a" * 4040)


def test_a_messages_name_reaches_the_template():
    named, unnamed = (Message.read({"role": "user", "content": "Hi", "name": name}) for name in ("ada", None))
    assert named.for_template()["name"] == "ada" and "name" not in unnamed.for_template()


@pytest.fixture(scope="module")
def tokenizer(checkpoint):
    return Tokenizer(checkpoint("llama"))


def rules(count, link, last):
    return "\n".join([*(link.format(n=n, next=n + 1) for n in range(count)), last.format(n=count)])


def test_a_chain_of_9000_rules_is_refused(scripted):
    grammar = "root ::= r0\n" + rules(9000, 'r{n} ::= "a" r{next}', 'r{n} ::= "b"')
    answer = scripted.post(messages=[say("a")], grammar=grammar)
    assert answer.status_code == 400 and "3,000 rules" in answer.text


@pytest.mark.parametrize(
    ("grammar", "is_refused"),
    [
        ('start: "x"</s> | <[256]> | r0\n' + rules(2900, 'r{n}: ((((((("a" r{next})))))))', 'r{n}: "b"'), True),
        ("start: /a{1000000000}/", True),
        ("start: r0\n" + rules(1500, 'r{n}: "a" r{next}', 'r{n}: "b"'), False),
    ],
    ids=["overflowing", "endless", "deep"],
)
def test_a_demanding_grammar_harms_no_other_request_where_stacks_are_small(tokenizer, grammar, is_refused):
    engine = Engine(Scripted([64], tiny.VOCABULARY), tokenizer, 4096)
    plain = Request([1], SamplingParams(max_new_tokens=3, eos_token_id=(tiny.END,)))
    usual = threading.stack_size(256 * 1024)
    try:
        held, other = run(engine, replace(plain, output_format=answer_format(None, Grammar("lark", grammar))), plain)
    finally:
        threading.stack_size(usual)
    assert other.text == "aaa" and (isinstance(held, UsageError) if is_refused else held.text == "aaa")


def test_a_resumed_answer_is_still_held_to_its_schema(tokenizer):
    params, begun = SamplingParams(eos_token_id=(tiny.END,)), tokenizer.encode('"la', add_special_tokens=False)
    request = Request(
        [1], params, output_format=answer_format({"enum": ["lake", "a"]}, None), resumed=(Delta(0, '"la', begun),)
    )
    assert run(Engine(Scripted([64], tiny.VOCABULARY), tokenizer, 4096), request)[0].text == '"lake"'


@pytest.mark.parametrize("options", [{}, {"num_beams": 2}], ids=["sample", "beams"])
def test_a_candidate_names_its_stop_string(tokenizer, options):
    script = tokenizer.encode("one, two", add_special_tokens=False)
    best = scripted_answer(tokenizer, script, stop=(",",), **options)[1].candidates[0]
    assert (best.text, best.stop_string) == ("one", ",")


LOOP = list(range(100)) + [65, 66, 67, 68, 69, 70, 71] * 600


def test_a_loop_ends_as_length_at_the_same_token_however_it_is_computed(tokenizer, eager_drafting):
    engine = Engine(Scripted(LOOP, tiny.VOCABULARY), tokenizer, 4096)
    for key, options in enumerate([{"speculate": False}, {}, {"num_beams": 2}, {"max_new_tokens": 2300}]):
        engine.submit(key, Request([1], SamplingParams(**options)))
    *unlimited, limited = (events for _, events in sorted(drain(engine).items()))
    for *_, delta, result in unlimited:
        assert (result.token_ids, result.finish_reason) == (LOOP[:2176], "length")
        assert delta.looped and result.candidates[0].looped
    assert any(eager_drafting) and len(limited[-1].token_ids) == 2300 and not limited[-1].candidates[0].looped


@pytest.mark.parametrize(
    ("text", "loops"),
    [
        ("".join(f"| {row} | 0 | 0 | 0 | n/a |\n" for row in range(600)), False),
        ("".join(f"def test_{n}():\n    assert run({n}) is None\n\n\n" for n in range(300)), False),
        ("| - | - | - |\n" * 100 + "The end." + "0, " * 600, False),
        ("".join(map(str, range(300))) * 4, False),
        ("Well. " + "!" * 3000, True),
        ("".join(map(str, range(300))) * 7, True),
    ],
    ids=["table", "code", "empty table", "four stanzas", "one token", "a long period"],
)
def test_only_a_long_exact_repetition_is_a_loop(text, loops):
    tokens = list(text.encode())
    assert any(is_looping(tokens[:length]) for length in range(len(tokens))) == loops
