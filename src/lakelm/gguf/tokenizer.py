"""A GGUF file's vocabulary as a tokenizer.json that gives llama.cpp's ids."""

import re
from typing import Any

from lakelm.checkpoint.tokenizer import BYTE_SYMBOLS
from lakelm.gguf.metadata import Metadata, unsupported
from lakelm.gguf.pre_tokenizers import PRE_TOKENIZERS
from lakelm.gguf.vocabulary import MAX_PIECE_LENGTH, SPACE, Kind, Vocabulary

_BYTE_LEVEL = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": False, "use_regex": False}
_ADDED = (Kind.UNKNOWN, Kind.CONTROL, Kind.USER_DEFINED)
_PHI3_KEEPING_SPACES = ("<unk>", "<s>", "<|endoftext|>")


def tokenizer_json(metadata: Metadata, vocabulary: Vocabulary) -> dict[str, Any]:
    """Written as plain data: building it through the tokenizers library takes several times as long."""
    keys = vocabulary.keys
    if (kind := keys.text("model")) not in _KINDS:
        raise unsupported(keys.path, f"has the tokenizer {kind[:60]!r}, which lakelm does not know")
    parts, add_bos = _KINDS[kind](vocabulary)
    name = metadata.text("general.name", "").lower()
    # Phi-3's special tokens swallow the spaces after them, which the file does not say.
    strips = "phi-3" in name or "phi3" in name
    words = _whole_words(vocabulary)
    added = [
        {"id": index, "content": token, "special": kind != Kind.USER_DEFINED, "normalized": False}
        | {"single_word": False, "lstrip": False, "rstrip": strips and token not in _PHI3_KEEPING_SPACES}
        for index, (token, kind) in enumerate(zip(vocabulary.tokens, vocabulary.kinds, strict=True))
        if kind in _ADDED and token not in words
    ]
    # Early files of Gemma 4 say no, and llama.cpp overrules them.
    before = vocabulary.role("bos") if keys.flag("add_bos_token", add_bos) or kind == "gemma4" else None
    after = vocabulary.role("eos") if keys.flag("add_eos_token", False) else None
    return {"version": "1.0", "added_tokens": added, "post_processor": _framing(vocabulary, before, after), **parts}


def _byte_level(vocabulary: Vocabulary) -> tuple[dict[str, Any], bool]:
    keys, ids = vocabulary.keys, vocabulary.ids
    if (name := keys.text("pre", "")) not in PRE_TOKENIZERS:
        what = f"has the pre-tokenizer {name[:60]!r}, which lakelm does not know"
        if name in ("", "default"):
            what = "does not name its pre-tokenizer (tokenizer.ggml.pre), so its text cannot be split as in training"
        raise unsupported(keys.path, what, "Give the original model, or a newer file")
    rule = PRE_TOKENIZERS[name]
    return {
        "normalizer": {"type": "NFC"} if keys.flag("normalizer.nfc", False) else None,
        "pre_tokenizer": {"type": "Sequence", "pretokenizers": [*map(_split, rule.patterns), _BYTE_LEVEL]},
        "decoder": _byte_decoder(vocabulary),
        "model": {"type": "BPE", "ignore_merges": rule.ignore_merges, "vocab": ids, "merges": _merges(vocabulary)},
    }, rule.add_bos


def _byte_decoder(vocabulary: Vocabulary) -> dict[str, Any]:
    """Return the decoder. A user-defined token is plain text, so its ü must not be read as the byte 0xFC."""
    respelled = [
        {"type": "Replace", "pattern": {"Regex": rf"\A{re.escape(token)}\z"}}
        | {"content": "".join(BYTE_SYMBOLS[byte] for byte in token.encode())}
        for token, kind in zip(vocabulary.tokens, vocabulary.kinds, strict=True)
        if kind == Kind.USER_DEFINED and not token.isascii() and set(token).issubset(BYTE_SYMBOLS)
    ]
    decoders = [{"type": "Sequence", "decoders": respelled}, _BYTE_LEVEL]
    return {"type": "Sequence", "decoders": decoders} if respelled else _BYTE_LEVEL


def _split(pattern: str) -> dict[str, Any]:
    return {"type": "Split", "pattern": {"Regex": pattern}, "behavior": "Isolated", "invert": False}


def _merges(vocabulary: Vocabulary) -> list[tuple[str, str]]:
    ids, pairs = vocabulary.ids, (merge.partition(" ") for merge in vocabulary.keys.array("merges", str))
    # The converter respells some added tokens, and the tokenizers library refuses a merge that names the old one.
    return [(first, second) for first, _, second in pairs if first in ids and second in ids and first + second in ids]


def _sentencepiece(vocabulary: Vocabulary) -> tuple[dict[str, Any], bool]:
    from lakelm.checkpoint.sentencepiece import merges

    tokens = vocabulary.tokens
    scores = vocabulary.keys.array("scores", float, int, default=[0.0] * len(tokens), least=len(tokens))
    order = sorted(range(len(tokens)), key=lambda index: -scores[index])
    ranked = [tokens[index] for index in order if len(tokens[index]) <= MAX_PIECE_LENGTH]
    prefix = vocabulary.keys.flag("add_space_prefix", True)
    parts = _by_characters(vocabulary, merges(ranked, vocabulary.ids), prefix=prefix)
    if words := _whole_words(vocabulary):
        # The normalizer has marked the spaces by the time that the text is split.
        marked = {word: spelled for word in words if (spelled := word.replace(" ", SPACE)) not in vocabulary.ids}
        ids = {marked.get(token, token): index for token, index in vocabulary.ids.items()}
        patterns = (re.escape(word.replace(" ", SPACE)) for word in sorted(words, key=lambda word: (-len(word), word)))
        parts["pre_tokenizer"] = _split("|".join(patterns))
        pairs = [pair for pair in parts["model"]["merges"] if ids.keys() >= {*pair, "".join(pair)}]
        parts["model"] |= {"vocab": ids, "merges": pairs, "ignore_merges": True}
    return parts, True


def _whole_words(vocabulary: Vocabulary) -> set[str]:
    """Return the user-defined tokens that cannot be added tokens, because a space would be put after each of them."""
    if vocabulary.keys.text("model") != "llama" or not vocabulary.keys.flag("add_space_prefix", True):
        return set()
    pairs = zip(vocabulary.tokens, vocabulary.kinds, strict=True)
    return {token for token, kind in pairs if kind == Kind.USER_DEFINED and not vocabulary.is_markup(token)}


def _gemma4(vocabulary: Vocabulary) -> tuple[dict[str, Any], bool]:
    """As SentencePiece, but the file lists the merges."""
    return _by_characters(vocabulary, _merges(vocabulary), prefix=False), True


def _by_characters(vocabulary: Vocabulary, merges: list[tuple[str, str]], *, prefix: bool) -> dict[str, Any]:
    tokens, unknown = vocabulary.tokens, vocabulary.role("unknown")
    marking: list[dict[str, Any]] = [{"type": "Replace", "pattern": {"String": " "}, "content": SPACE}]
    unmarking: list[dict[str, Any]] = [{"type": "Replace", "pattern": {"String": SPACE}, "content": " "}]
    unmarking += [{"type": "ByteFallback"}, {"type": "Fuse"}]
    if prefix:
        # At the start, and after every special token.
        marking.insert(0, {"type": "Prepend", "prepend": SPACE})
        unmarking.append({"type": "Strip", "content": " ", "start": 1, "stop": 0})
    return {
        "normalizer": {"type": "Sequence", "normalizers": marking},
        "decoder": {"type": "Sequence", "decoders": unmarking},
        "model": {
            "type": "BPE",
            "unk_token": None if unknown is None else tokens[unknown],
            "byte_fallback": True,
            "vocab": vocabulary.ids,
            "merges": merges,
        },
    }


#: Each gives the parts of a tokenizer.json, and whether a text begins with BOS where the file does not say.
_KINDS = {"gpt2": _byte_level, "llama": _sentencepiece, "gemma4": _gemma4}


def _framing(vocabulary: Vocabulary, before: int | None, after: int | None) -> dict[str, Any] | None:
    """The tokens around a plain text."""
    ids = {vocabulary.tokens[index]: index for index in (before, after) if index is not None}

    def framed(text: str) -> list[dict[str, Any]]:
        first, last = (
            [] if index is None else [{"SpecialToken": {"id": vocabulary.tokens[index], "type_id": 0}}]
            for index in (before, after)
        )
        return [*first, {"Sequence": {"id": text, "type_id": 0}}, *last]

    special = {token: {"id": token, "ids": [index], "tokens": [token]} for token, index in ids.items()}
    template = {"single": framed("A"), "pair": framed("A") + framed("B"), "special_tokens": special}
    return {"type": "TemplateProcessing", **template} if ids else None
