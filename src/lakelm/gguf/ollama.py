"""Ollama's own converter spells some metadata differently, and leaves out what its runner used to assume."""

from typing import Any

from lakelm.gguf.architectures import TOWERS
from lakelm.gguf.header import Header
from lakelm.gguf.metadata import Metadata
from lakelm.gguf.vocabulary import Kind

_GEMMA3_MARKS = (
    "gemma3.mm.tokens_per_image",
    "gemma3.rope.global.freq_base",
    "gemma3.rope.local.freq_base",
    "tokenizer.ggml.add_padding_token",
    "tokenizer.ggml.add_unknown_token",
)
# Gemma has no system turn: that text opens the user's first.
_GEMMA_TEMPLATE = (
    "{{ bos_token }}{% set system = messages[0].content ~ '\n\n' if messages[0].role == 'system' else '' %}"
    "{% for message in messages[1 if system else 0:] %}"
    "{{ '<start_of_turn>' ~ ('model' if message.role == 'assistant' else 'user') ~ '\n' }}"
    "{{ (system if loop.first else '') ~ message.content | trim ~ '<end_of_turn>\n' }}{% endfor %}"
    "{{ '<start_of_turn>model\n' if add_generation_prompt else '' }}"
)
_LLAMA3_TOKENS = {128000: "<|begin_of_text|>", 128006: "<|start_header_id|>", 128009: "<|eot_id|>"}


def completed(header: Header) -> dict[str, Any]:
    """The metadata as llama.cpp's converter would have written it."""
    values = dict(header.metadata.values)
    architecture, tokens = values.get("general.architecture"), values.get("tokenizer.ggml.tokens", [])
    if architecture == "gemma3" and _is_ollamas_gemma3(header):
        return _gemma3(values) | values | _respelled(header.metadata)
    # Files from before pre-tokenizers had names. Only Llama 3 has these tokens at these places.
    unnamed = values.get("tokenizer.ggml.pre", "") in ("", "default") and isinstance(tokens, list)
    if unnamed and all(tokens[index : index + 1] == [token] for index, token in _LLAMA3_TOKENS.items()):
        values["tokenizer.ggml.pre"] = "llama-bpe"
    return values


def _is_ollamas_gemma3(header: Header) -> bool:
    marked = any(key in header.metadata for key in _GEMMA3_MARKS)
    towers = any(name.startswith(TOWERS) for name in header.tensors)
    return marked or towers or "gemma3.attention.layer_norm_rms_epsilon" not in header.metadata


def _gemma3(values: dict[str, Any]) -> dict[str, Any]:
    assumed = {
        "gemma3.attention.layer_norm_rms_epsilon": 1e-6,
        "gemma3.rope.freq_base": values.get("gemma3.rope.global.freq_base", 1_000_000.0),
        "gemma3.rope.freq_base_swa": values.get("gemma3.rope.local.freq_base", 10_000.0),
        "tokenizer.chat_template": _GEMMA_TEMPLATE,
        "tokenizer.ggml.add_space_prefix": False,
    }
    # The sizes with the long context, 4B and up, all reach it in this way.
    if values.get("gemma3.context_length") == 131072:
        assumed |= {"gemma3.rope.scaling.type": "linear", "gemma3.rope.scaling.factor": 8.0}
    return assumed


def _respelled(metadata: Metadata) -> dict[str, Any]:
    """Runs of spaces are matched whole in the text, so they must be spelled as they stand there."""
    tokens = metadata.array("tokenizer.ggml.tokens", str)
    kinds = metadata.array("tokenizer.ggml.token_type", int, least=len(tokens))
    pairs = zip(tokens, kinds, strict=False)
    return {
        "tokenizer.ggml.tokens": [t.replace("\u2581", " ") if kind == Kind.USER_DEFINED else t for t, kind in pairs]
    }
