"""What lets an agent's prompts share a prefix: the lengths of their system prompt and tools, and a steady date."""

import shutil
from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest
import tiny
from conversations import SYSTEM, TOOLS, USER
from doubles import load

from lakelm.api import runner_of
from lakelm.chat import prompt as prompts
from lakelm.chat.dates import ChatDates
from lakelm.chat.encoder import PromptEncoder
from lakelm.chat.messages import ChatRequest, Message, Tool
from lakelm.chat.template import ChatTemplate

LISTED = "{% if tools %}<tool_call>{{ tools[0].function.name }};{% endif %}"
TEXT = "{% if messages[0].role == 'system' %}{{ messages[0].content }};{% endif %}"
TURNS = "{% for m in messages if m.role != 'system' %}{{ m.role }}: {{ m.content }}\n{% endfor %}assistant:"
ANSWER = {"role": "assistant", "content": "Cold."}


@pytest.fixture
def render(checkpoint):
    """Return a function that gives a chat's prompt under a template, and a function that decodes its first tokens."""
    encoder = PromptEncoder(checkpoint("llama"), tiny.VOCABULARY, 8192)

    def run(source, messages, tools=()):
        encoder.templates = {"default": source}
        request = ChatRequest([Message.read(message) for message in messages], list(map(Tool.read, tools)))
        prompt = prompts.chat_prompt(request, ChatTemplate(encoder))
        return prompt, lambda length: encoder.tokenizer.decode(prompt.tokens[:length])

    yield run
    encoder.close()


@pytest.mark.parametrize(
    ("source", "system", "tools"),
    [
        (LISTED + TEXT + TURNS, "<tool_call>get_weather;Be brief.;user:", "<tool_call>get_weather;"),
        (TEXT + LISTED + TURNS, "Be brief.;<tool_call>get_weather;user:", ""),
        (TURNS + TEXT + LISTED, "user:", ""),
    ],
    ids=["tools first", "tools last", "both after the turns"],
)
def test_the_system_length_ends_before_the_first_user_message(render, source, system, tools):
    for messages in ([SYSTEM, USER], [SYSTEM, {"role": "user", "content": "lakelm_probe"}, ANSWER, USER]):
        prompt, start = render(source, messages, TOOLS)
        assert (start(prompt.system_length), start(prompt.tools_length)) == (system, tools)


def test_a_recurrent_model_resumes_after_the_tools_when_the_system_text_changes(checkpoint, tmp_path):
    folder = shutil.copytree(checkpoint("qwen3_5"), tmp_path / "model")
    (folder / "chat_template.jinja").write_text(LISTED + TEXT + TURNS)
    with load(folder) as model:
        model.generate([SYSTEM, USER], tools=TOOLS, max_new_tokens=1)
        other = model.generate([{"role": "system", "content": "In /src."}, USER], tools=TOOLS, max_new_tokens=1)
        request = runner_of(model).request([SYSTEM, USER], tools=TOOLS)
    assert other.metrics.cached_tokens == len("<tool_call>get_weather;")
    assert request.system_length == len("<tool_call>get_weather;Be brief.;user:")


def test_the_system_length_covers_no_part_of_the_conversation(render):
    assert render(TEXT + TURNS, [USER])[0].system_length == 0
    assert render(TEXT + TURNS, [SYSTEM])[0].system_length == 0
    prompt, start = render(TEXT + TURNS, [SYSTEM, ANSWER, USER])
    assert start(prompt.system_length) == "Be brief.;"


def test_a_chat_keeps_its_date_past_midnight_and_a_new_one_gets_todays(render, monkeypatch):
    monkeypatch.setattr(prompts, "CHAT_DATES", ChatDates())

    def date_at(day, hour, messages):
        monkeypatch.setattr(prompts, "datetime", SimpleNamespace(now=lambda: datetime(2030, 1, day, hour)))
        prompt, start = render("{{ strftime_now('%d') }} " + TEXT + TURNS, messages)
        assert start(prompt.system_length).endswith("user:")
        return int(start(None)[:2])

    chat = [SYSTEM, USER, ANSWER, USER, ANSWER, USER, ANSWER, USER]
    assert date_at(1, 23, chat[:2]) == 1
    assert date_at(2, 1, chat[:4]) == 1
    assert date_at(2, 2, chat[:2]) == 2  # the same first question, in a new chat
    assert date_at(2, 6, chat[:6]) == 1
    assert date_at(2, 18, chat[:8]) == 2  # after a long pause


def test_a_few_shot_prompt_is_a_new_chat_each_time():
    dates, examples = ChatDates(), [Message.read(message) for message in (SYSTEM, USER, ANSWER)]
    for hours in range(72):
        now = datetime(2030, 1, 1) + timedelta(hours=hours)
        assert dates.began([*examples, Message("user", f"Question {hours % 2}")], now) == now
