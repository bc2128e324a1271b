"""The files that a checkpoint has beside its weights, written from a GGUF file's metadata."""

import json
import re
from pathlib import Path
from typing import Any

import msgspec

from lakelm.gguf import VERSION, VERSION_KEY
from lakelm.gguf.metadata import Metadata
from lakelm.gguf.model import GgufModel
from lakelm.gguf.tokenizer import tokenizer_json
from lakelm.gguf.vocabulary import Vocabulary

_TOKEN_ROLES = {"bos": "bos_token", "eos": "eos_token", "unknown": "unk_token", "padding": "pad_token"}
#: Under general.sampling, with the name in generation_config.json and the largest value that makes sense.
_SAMPLING = {
    "temp": ("temperature", 100),
    "top_k": ("top_k", 2**31),
    "top_p": ("top_p", 1),
    "min_p": ("min_p", 1),
    "penalty_repeat": ("repetition_penalty", 100),
}
_NAMED_TEMPLATE = re.compile(r"tokenizer\.chat_template\.(\w{1,40})", re.ASCII)


def write_descriptions(model: GgufModel, out: Path) -> None:
    vocabulary = write_tokenizer(model.metadata, model.spec.vocabulary, out)
    ids = {f"{role}_token_id": vocabulary.role(role) for role in ("bos", "eos")}
    generation = {**ids, "eos_token_id": vocabulary.ends or None, **_sampling(model.metadata)}
    if suppressed := vocabulary.known("suppress_tokens"):
        generation["suppress_tokens"] = suppressed
    _write(out / "config.json", model.config | ids | {"pad_token_id": vocabulary.role("padding"), VERSION_KEY: VERSION})
    _write(out / "generation_config.json", generation)


def write_tokenizer(metadata: Metadata, rows: int, out: Path) -> Vocabulary:
    vocabulary = Vocabulary(metadata, rows)
    (out / "tokenizer.json").write_bytes(msgspec.json.encode(tokenizer_json(metadata, vocabulary)))
    config: dict[str, Any] = {"tokenizer_class": "PreTrainedTokenizerFast", "clean_up_tokenization_spaces": False}
    for role, key in _TOKEN_ROLES.items():
        if (index := vocabulary.role(role)) is not None:
            config[key] = vocabulary.tokens[index]
    named = templates(metadata)
    if len(named) > 1:
        config["chat_template"] = [{"name": name, "template": text} for name, text in named.items()]
    elif named:
        config["chat_template"] = named["default"]
    _write(out / "tokenizer_config.json", config)
    return vocabulary


def templates(metadata: Metadata) -> dict[str, str]:
    """The chat templates by name."""
    if not (default := metadata.text("tokenizer.chat_template", "")):
        return {}
    others = filter(None, map(_NAMED_TEMPLATE.fullmatch, metadata.values))
    return {match[1]: metadata.text(match[0]) for match in others} | {"default": default}


def _sampling(metadata: Metadata) -> dict[str, Any]:
    stated = {}
    for theirs, (ours, limit) in _SAMPLING.items():
        value = metadata.get(f"general.sampling.{theirs}")
        if (type(value) is int or (type(value) is float and ours != "top_k")) and 0 < value <= limit:
            stated[ours] = value
    # The file does not say whether to sample, but a temperature has no other use.
    return stated | {"do_sample": True} if "temperature" in stated else stated


def _write(path: Path, value: dict[str, Any]) -> None:
    path.write_bytes(f"{json.dumps(value, indent=2)}\n".encode())
