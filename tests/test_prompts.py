"""Tokenizers and chat templates against Transformers."""

import json
import shutil
from functools import partial
from pathlib import Path

import pytest
import sentencepiece
import tiny
import transformers
from doubles import load, scripted_answer
from tokenizers import Tokenizer, normalizers, processors

import lakelm
from lakelm.chat.messages import ChatRequest, Message
from lakelm.chat.prompt import chat_prompt
from lakelm.chat.render import ChatTemplate
from lakelm.chat.truncation import truncated
from lakelm.checkpoint import sandbox
from lakelm.checkpoint.prompts import PromptEncoder

CHAT = [
    {"role": "system", "content": " Be brief. "},
    {"role": "user", "content": "Weather in Tromsø <today>?"},
    {"role": "assistant", "content": None, "tool_calls": [{"function": {"name": "weather", "arguments": {"z": "ø"}}}]},
    {"role": "tool", "content": "7 degrees"},
]
TOOLS = [{"type": "function", "function": {"name": "weather", "description": "It's <cold>", "parameters": {}}}]
RICH_TEMPLATE = """{%- set ns = namespace(count=0) %}
{% if messages[0].role == 'tool' %}{{ raise_exception('A tool cannot speak first') }}{% endif %}
{{ bos_token }}{{ strftime_now('%Y') }} {{ messages | selectattr('role', 'equalto', 'user') | list | length }}
{% if tools %}{{ tools | tojson(indent=2) }}{% endif %}
{% for message in messages[1:] %}
    {% if loop.index > 9 %}{% break %}{% endif %}
    {% set ns.count = ns.count + loop.length %}
    {% generation %}{{ message.role.upper() }}{{ (message.content or '').strip().split(' ')[::-1] }}{% endgeneration %}
    {{ message.tool_calls | tojson if message.tool_calls is defined }}
{% endfor %}
{{ ns.count }}{% if enable_thinking is defined and not enable_thinking %}<think></think>{% endif %}"""


def encoder(folder):
    return PromptEncoder(folder, vocabulary=10**6, context=4096)


@pytest.fixture
def folder(smol_folder, tmp_path):
    return Path(shutil.copytree(smol_folder, tmp_path / "smol", ignore=shutil.ignore_patterns("*.safetensors")))


@pytest.mark.parametrize("place", ["file", "config", "named"])
def test_a_rich_template_renders_as_in_transformers(folder, place):
    if place == "file":
        (folder / "chat_template.jinja").write_text(RICH_TEMPLATE)
    else:
        named = [{"name": "default", "template": "plain"}, {"name": "tool_use", "template": RICH_TEMPLATE}]
        tiny.edit_json(folder / "tokenizer_config.json", chat_template=RICH_TEMPLATE if place == "config" else named)
    expected = transformers.AutoTokenizer.from_pretrained(folder).apply_chat_template(
        CHAT, tools=TOOLS, enable_thinking=False, add_generation_prompt=True, return_dict=False
    )
    assert encoder(folder).encode(CHAT, tools=TOOLS, template_args={"enable_thinking": False}) == expected
    with pytest.raises(lakelm.Error, match="A tool cannot speak first"):
        encoder(folder).encode(CHAT[3:], tools=TOOLS)


def test_one_begin_token_and_never_two(folder):
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.post_processor = processors.TemplateProcessing("<|im_start|> $A", special_tokens=[("<|im_start|>", 1)])
    tokenizer.enable_truncation(4)
    tokenizer.save(str(folder / "tokenizer.json"))
    ours = encoder(folder)
    for ids in (ours.encode("Hi"), ours.encode("Hi", raw=True), ours.encode("<|im_start|>Hi", raw=True)):
        assert ids[0] == 1 != ids[1]
    assert ours.encode("Hi") == transformers.AutoTokenizer.from_pretrained(folder).apply_chat_template(
        [{"role": "user", "content": "Hi"}], add_generation_prompt=True, return_dict=False
    )


@pytest.fixture(params=[False, True], ids=["modern", "legacy"])
def sentencepiece_folder(llama, request):
    for name in ("tokenizer.json", "chat_template.jinja"):
        (llama / name).unlink()
    with (llama / "tokenizer.model").open("wb") as file:
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=iter((Path(__file__).parents[1] / "LICENSE").read_text().splitlines()),
            model_writer=file,
            model_type="bpe",
            vocab_size=800,
            byte_fallback=True,
            normalization_rule_name="identity",
            remove_extra_whitespaces=False,
            minloglevel=2,
        )
    config = {"tokenizer_class": "LlamaTokenizer", "legacy": request.param, "add_bos_token": True}
    config |= {"chat_template": tiny.TEMPLATE, "added_tokens_decoder": {"800": {"content": "<|end|>", "special": True}}}
    (llama / "tokenizer_config.json").write_text(json.dumps(config))
    return llama


TEXTS = ["Licensed under the terms,  twice.\n\tDone", "湖水 🦆 naïve", "copyright</s>owner<|end|> of the Work"]


def test_a_sentencepiece_model_alone(sentencepiece_folder):
    ours, theirs = encoder(sentencepiece_folder), transformers.AutoTokenizer.from_pretrained(sentencepiece_folder)
    original = sentencepiece.SentencePieceProcessor(str(sentencepiece_folder / "tokenizer.model"))
    for text in TEXTS:
        assert ours.encode(text, raw=True) == theirs.encode(text)
    for text in TEXTS[:2]:
        assert ours.encode(text, raw=True) == [1, *original.encode(text)]
        assert scripted_answer(ours.tokenizer, original.encode(text))[1].text == text


def test_a_special_token_that_a_user_spells_gains_no_space(sentencepiece_folder):
    ours = encoder(sentencepiece_folder)
    tokens = chat_prompt(ChatRequest([Message("user", TEXTS[2])]), ChatTemplate(ours)).tokens
    assert ours.tokenizer.decode(tokens) == f"user: {TEXTS[2]}\nassistant:"


def test_a_raw_answer_keeps_its_first_space_as_a_completion_does(sentencepiece_folder):
    (word,) = encoder(sentencepiece_folder).tokenizer.encode("the", add_special_tokens=False)
    with load(sentencepiece_folder) as model:
        assert model.generate("a", raw=True, max_new_tokens=1, logit_bias={word: 100}).text == " the"


def test_an_older_llama_tokenizer_file_gives_the_ids_of_transformers(sentencepiece_folder):
    old = encoder(sentencepiece_folder).tokenizer.backend
    old.normalizer = normalizers.Sequence([normalizers.Prepend("▁"), normalizers.Replace(" ", "▁")])
    old.pre_tokenizer = None
    old.save(str(sentencepiece_folder / "tokenizer.json"))
    ours, theirs = encoder(sentencepiece_folder), transformers.AutoTokenizer.from_pretrained(sentencepiece_folder)
    assert [ours.encode(text, raw=True) for text in TEXTS] == [theirs.encode(text) for text in TEXTS]


@pytest.mark.parametrize(
    ("template", "cause"),
    [
        ("{{ messages.__class__.__mro__ }}", "__class__"),
        ("{{ cycler.__init__.__globals__ }}", "__init__"),
        ("{% set r = range(99999) %}{% for a in r %}{% for b in r %}{% endfor %}{% endfor %}", "seconds"),
        ("{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}", "recursion"),
        ("{{ 'x' * 10**11 }}", "characters"),
        ("{{ 9 ** (9 ** 9) }}", "characters"),
        ("{{ 'x'.ljust(10**11) }}{{ 'x' | center(10**11) }}", "characters"),
        ("{% set n = namespace(s='x') %}{% for a in range(99) %}{% set n.s = n.s ~ n.s %}{% endfor %}", "characters"),
        ("{% if %}", "Expected an expression"),
    ],
)
def test_a_hostile_or_broken_template_is_stopped(llama, monkeypatch, template, cause):
    monkeypatch.setattr(sandbox, "MAX_SECONDS", 0.2 if cause == "seconds" else 60)
    (llama / "chat_template.jinja").write_text(template)
    with pytest.raises(lakelm.Error, match=f"chat template.*{cause}"):
        encoder(llama).encode("Hi")


@pytest.mark.parametrize(
    ("prompt", "cause"),
    [
        ("", "empty"),
        ([], "empty"),
        ([5, -1], "-1 is out of range"),
        ([10**6], "1000000 is out of range"),
        (["a", "b"], "generate_batch"),
        ([{"role": "user"}], "no content"),
        (None, "NoneType"),
        ("\ud800", "Unicode"),
        pytest.param("x" * 2_000_000, "2000020 characters", id="huge"),
    ],
)
def test_a_bad_prompt_is_explained(checkpoint, prompt, cause):
    with pytest.raises(lakelm.Error, match=cause):
        encoder(checkpoint("llama")).encode(prompt)


def test_a_chat_drops_its_oldest_turns_several_at_a_time_and_keeps_the_system_message(checkpoint):
    prompt_of = partial(chat_prompt, template=ChatTemplate(encoder(checkpoint("llama"))))
    system, turns = (
        Message("system", "Be brief."),
        [Message(("user", "assistant")[n % 2], f"{n:30}") for n in range(19)],
    )
    assert truncated(ChatRequest([system, *turns]), prompt_of, 1000, 10)[1] == 0
    for length in (15, 17, 19):
        prompt, dropped = truncated(ChatRequest([system, *turns[:length]]), prompt_of, 360, 10)
        assert dropped == 12 and prompt.tokens == prompt_of(ChatRequest([system, *turns[12:length]])).tokens
    assert truncated(ChatRequest([system, *turns]), prompt_of, 20, 5)[1] == 18
