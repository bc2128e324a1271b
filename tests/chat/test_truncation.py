"""A conversation that outgrows the context loses as little as will do, and one that fits loses nothing."""

from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from serving import say

from lakelm.chat.messages import ChatRequest, Message, ToolCall
from lakelm.chat.prompt import truncated_prompt


def size(messages):
    return sum(len(message.content) + 2 for message in messages)


def kept(messages, context, limit=None):
    """Return the messages that stay, where a message takes a token for each letter and two more."""

    def prompt_of(chat):
        return SimpleNamespace(tokens=[0] * size(chat.messages), messages=chat.messages)

    prompt, dropped = truncated_prompt(ChatRequest(messages), prompt_of, context, limit)
    assert dropped == len(messages) - len(prompt.messages)
    return prompt.messages


def tool_round(name, *lengths):
    ids = [f"{name}.{number}" for number in range(len(lengths))]
    results = [Message("tool", "r" * length, tool_call_id=one) for one, length in zip(ids, lengths, strict=True)]
    return [Message("assistant", tool_calls=[ToolCall("f", {}, one) for one in ids]), *results]


def test_a_chat_that_fits_is_whole_however_little_room_it_leaves():
    chat = [Message("user", "f" * 385), Message("assistant", "Noted."), Message("user", "q" * 24)]
    assert size(chat) == 421
    for context, limit in ((512, None), (512, 400), (422, None)):
        assert kept(chat, context, limit) == chat
    assert kept(chat, 421) == chat[2:]


def test_the_oldest_tool_rounds_go_and_the_question_and_the_latest_round_stay():
    start, rounds = [Message("system", "Be brief."), Message("user", "Why?")], [tool_round(n, 47, 47) for n in range(5)]
    chat = [*start, *(message for one in rounds for message in one)]
    assert kept(chat, 400, 50) == [*start, *rounds[2], *rounds[3], *rounds[4]]
    assert kept(chat, 400) == [*start, *rounds[3], *rounds[4]]
    assert kept(chat, 50) == [*start, *rounds[4]]


def test_an_earlier_turn_loses_its_tool_rounds_before_its_question_and_answer():
    question, answer, last = Message("user", "Why?"), Message("assistant", "So."), Message("user", "And then?")
    assert kept([question, *tool_round(0, 500), answer, last], 400) == [question, answer, last]


@st.composite
def conversations(draw):
    """Return a conversation, and the groups of its messages that may go, in the order in which they do."""
    messages, groups, lengths = [], [], st.integers(0, 40)
    for turns_left in reversed(range(draw(st.integers(1, 4)))):
        messages += [Message("system", "s" * length) for length in draw(st.lists(lengths, max_size=1))]
        question = Message("user", "q" * draw(lengths))
        results = draw(st.lists(st.lists(lengths, min_size=1, max_size=2), max_size=3))
        rounds = [tool_round(f"{turns_left}.{number}", *sizes) for number, sizes in enumerate(results)]
        answer = [Message("assistant", "a" * draw(lengths))] if turns_left else []
        messages += [question, *(message for one in rounds for message in one), *answer]
        groups += [*rounds, [question, *answer]] if turns_left else rounds[:-1]
    return messages, groups


@settings(max_examples=150)
@given(conversations(), st.floats(0.2, 1.3), st.none() | st.integers(1, 100))
def test_a_conversation_that_fits_is_never_cut_and_a_cut_one_could_not_have_kept_more(conversation, share, limit):
    messages, groups = conversation
    context = max(int(size(messages) * share), 4)
    room = 1 if size(messages) < context else min(limit or context, context // 4)
    expected = messages
    for group in groups:
        if size(expected) + room > context:
            expected = [message for message in expected if not any(message is gone for gone in group)]
    assert list(map(id, kept(messages, context, limit))) == list(map(id, expected))


def ollama_tokens(server, facts, results):
    call = {"role": "assistant", "tool_calls": [{"function": {"name": "f", "arguments": {}}}]}
    rounds = [message for result in results for message in (call, {"role": "tool", "content": result})]
    answer = server.post("/api/chat", model=server.model, messages=[*facts, say("Hi"), *rounds], stream=False).json()
    assert answer["message"]["content"] == "Hi"
    return answer["prompt_eval_count"]


def responses_tokens(server, facts, results):
    items = [*facts, say("Hi")]
    for number, result in enumerate(results):
        items.append({"type": "function_call", "call_id": str(number), "name": "f", "arguments": "{}"})
        items.append({"type": "function_call_output", "call_id": str(number), "output": result})
    answer = server.client().responses.create(model=server.model, input=items, truncation="auto")
    assert answer.output_text == "Hi"
    return answer.usage.input_tokens


@pytest.mark.parametrize("prompt_tokens", [ollama_tokens, responses_tokens])
def test_the_server_cuts_only_what_does_not_fit(scripted, prompt_tokens):
    """The model has a token for each byte and a context of 8,192. It says Hi only if the question is in its prompt."""
    facts = [{"role": "user", "content": "f" * 8000}, {"role": "assistant", "content": "Noted."}]
    assert 8000 < prompt_tokens(scripted, facts, []) < 8192
    assert 6000 < prompt_tokens(scripted, [], ["r" * 1000] * 12) < 7000
