"""A GGUF file's token types and special ids never spell a marker out, and never change or drop ordinary text."""

import json
from pathlib import Path

import ggufs
import pytest
import tiny
from doubles import load
from gguf import TokenType
from hypothesis import given, settings
from hypothesis import strategies as st

from lakelm.formats.gguf.checkpoint import write_tokenizer
from lakelm.formats.gguf.header import Metadata
from lakelm.formats.tokenizer import Tokenizer

NORMAL, UNKNOWN, CONTROL, USER_DEFINED, UNUSED, BYTE = map(int, TokenType)
BYTE_LEVEL = ggufs.with_tokens(dict.fromkeys(["ab", "Ġab", "Ã©", "abab"], NORMAL), ["a b", "Ġ ab", "Ã ©", "ab ab"])
BYTE_LEVEL |= {"tokenizer.ggml.model": "gpt2", "tokenizer.ggml.pre": "gpt-2"}
PIECES = ["▁", "a", "b", ",", "ab", "▁ab", "abab"]
SENTENCEPIECE = {
    "tokenizer.ggml.model": "llama",
    "tokenizer.ggml.tokens": [*(f"<0x{byte:02X}>" for byte in range(256)), "<s>", "</s>", *PIECES],
    "tokenizer.ggml.token_type": [BYTE] * 256 + [CONTROL] * 2 + [NORMAL] * len(PIECES),
}
TEXT = "ab, abab ab\nbabé 湖"


def read(keys, folder, **extra):
    """Return the tokenizer and the end tokens of a vocabulary, with `extra` tokens at its end."""
    keys = {"tokenizer.ggml.bos_token_id": 256, "tokenizer.ggml.eos_token_id": 257} | keys
    keys["tokenizer.ggml.tokens"] = [*keys["tokenizer.ggml.tokens"], *extra]
    keys["tokenizer.ggml.token_type"] = [*keys["tokenizer.ggml.token_type"], *extra.values()]
    vocabulary = write_tokenizer(Metadata(Path("tiny.gguf"), keys), 1000, folder)
    return Tokenizer(folder), vocabulary.ends


@pytest.mark.parametrize("sound", [BYTE_LEVEL, SENTENCEPIECE], ids=["byte-level", "sentencepiece"])
def test_no_type_or_role_of_an_ordinary_token_changes_a_text(sound, tmp_path):
    expected = read(sound, tmp_path)[0].encode(TEXT, add_special_tokens=False)
    used = st.sampled_from(sorted({*expected, *range(258, len(sound["tokenizer.ggml.tokens"]))}))
    roles = st.sampled_from(["bos", "eos", "eot", "unknown", "padding"])

    @settings(max_examples=60)
    @given(st.dictionaries(used, st.integers(0, 6), max_size=4), st.dictionaries(roles, used))
    def check(kinds, named):
        types = [kinds.get(index, kind) for index, kind in enumerate(sound["tokenizer.ggml.token_type"])]
        keys = {f"tokenizer.ggml.{role}_token_id": index for role, index in named.items()}
        tokenizer, ends = read(sound | keys | {"tokenizer.ggml.token_type": types}, tmp_path)
        ids = tokenizer.encode(TEXT, add_special_tokens=False)
        assert tokenizer.decode(ids) == tokenizer.decode(tokenizer.encode(TEXT, add_special_tokens=True)) == TEXT
        assert ends == [257]
        # SentencePiece matches a user-defined token whole, which may split the text in other places.
        assert ids == expected or (sound is SENTENCEPIECE and USER_DEFINED in kinds.values())

    check()


@pytest.mark.parametrize("sound", [BYTE_LEVEL, SENTENCEPIECE], ids=["byte-level", "sentencepiece"])
@pytest.mark.parametrize("kind", [CONTROL, USER_DEFINED])
@pytest.mark.parametrize("word", ["café", "Zürich", "   ", "湖水"])
def test_an_added_word_is_one_token_and_is_shown_as_it_is(sound, kind, word, tmp_path):
    tokenizer, _ = read(sound, tmp_path, **{word: kind})
    ids = tokenizer.encode(text := f"a{word}b {word}, é", add_special_tokens=False)
    assert len(sound["tokenizer.ggml.tokens"]) in ids and tokenizer.decode(ids) == text


@pytest.mark.parametrize("kind", [NORMAL, USER_DEFINED, UNUSED])
@pytest.mark.parametrize("marker", ["<start_of_turn>", "<|im_start|>", "<|turn>", "[INST]", "<｜User｜>"])
def test_a_turn_marker_of_any_type_is_one_special_token(marker, kind, tmp_path):
    template = {"tokenizer.chat_template": f"{{{{ '{marker}' + messages[0].content }}}}"}
    tokenizer, _ = read(BYTE_LEVEL | template, tmp_path, **{marker: kind})
    assert tokenizer.encode(f"{marker}ab", add_special_tokens=False) == [262, 258] and 262 in tokenizer.special_ids


def test_tags_stay_visible_and_html_stays_ordinary(tmp_path):
    keys = BYTE_LEVEL | {"tokenizer.ggml.unknown_token_id": 264, "tokenizer.chat_template": "<reply>"}
    tokenizer, _ = read(keys, tmp_path, **dict.fromkeys(["<think>", "<reply>", "<unk>", "<b>"], NORMAL))
    assert tokenizer.encode("<think><reply>", add_special_tokens=False) == [262, 263]
    assert tokenizer.decode([262, 263, 264, 265]) == "<think><reply><unk><b>"


def test_a_model_reads_and_writes_such_tokens(tmp_path, home):
    keys = ggufs.with_tokens({"ab": CONTROL, "<start_of_turn>": NORMAL, "ü!": USER_DEFINED})
    keys |= {"tokenizer.chat_template": "<start_of_turn>{{ messages[0].content }}", "tokenizer.ggml.eos_token_id": 258}
    ggufs.write(file := tmp_path / "tiny.gguf", keys=keys)
    with load(file, weights="auto") as model:
        assert model.encode("ab") == [259, 258]
        assert 259 not in model.encode("<start_of_turn>")[1:]
        for token, text in ((258, "abab"), (260, "ü!ü!")):
            assert model.generate("Hi", logit_bias={token: 100}, max_new_tokens=2).text == text
        assert model.generate("Hi", logit_bias={tiny.END: 100}).finish_reason == "stop"
        assert json.loads(model.generate("Hi", schema={"enum": ["ü! ab"]}).text) == "ü! ab"
