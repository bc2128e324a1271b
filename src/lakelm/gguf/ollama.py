"""Ollama's own converter spells some names differently, and leaves out what its runner used to assume."""

import re
from typing import Any

from lakelm.gguf.architectures import TOWERS
from lakelm.gguf.chat_templates import chat_template
from lakelm.gguf.header import Header
from lakelm.gguf.metadata import Metadata, unsupported
from lakelm.gguf.vocabulary import Kind

_STEP = {r"\.ssm_dt$": ".ssm_dt.bias"}
#: By architecture: a pattern in its tensors' names, and what llama.cpp has in its place.
_TENSORS = {
    "qwen35": _STEP,
    "qwen35moe": _STEP,
    "gemma4": {r"\.ffn_gate_inp\.per_expert_scale$": ".ffn_down_exps.scale"},
    "lfm2": {r"^output_norm\.": "token_embd_norm."},
    "gptoss": {r"\.attn_out\.": ".attn_output.", r"\.attn_sinks$": ".attn_sinks.weight"}
    | {r"\.ffn_norm\.": ".post_attention_norm."},
}
_KEYS = {
    "mistral3.rope.scaling.beta_fast": "mistral3.rope.scaling.yarn_beta_fast",
    "mistral3.rope.scaling.beta_slow": "mistral3.rope.scaling.yarn_beta_slow",
    "mistral3.rope.scaling.mscale_all_dim": "mistral3.rope.scaling.yarn_log_multiplier",
    "mistral3.rope.scaling_beta": "mistral3.attention.temperature_scale",
}
_PRE_TOKENIZERS = {"gptoss": "gpt-4o", "lfm2": "lfm2", "mistral3": "tekken"}
_GEMMA3_MARKS = (
    "gemma3.mm.tokens_per_image",
    "gemma3.rope.global.freq_base",
    "gemma3.rope.local.freq_base",
    "tokenizer.ggml.add_padding_token",
    "tokenizer.ggml.add_unknown_token",
)
_LLAMA3_TOKENS = {128000: "<|begin_of_text|>", 128006: "<|start_header_id|>", 128009: "<|eot_id|>"}


def completed(header: Header) -> Header:
    """As llama.cpp's converter would have written it."""
    path, values = header.metadata.path, dict(header.metadata.values)
    architecture = header.metadata.text("general.architecture", "")
    if architecture == "gemma3" and _is_ollamas_gemma3(header):
        values = _gemma3(values) | values | _respelled(header.metadata)
        # Ollama's first converter gave Gemma 3 1B the soft cap of Gemma 2, and its engine then ignored that.
        if values.get("gemma3.block_count") == 26:
            values.pop("gemma3.final_logit_softcapping", None)
    elif architecture == "gemma4" and values.get("tokenizer.ggml.model") == "llama":
        values["tokenizer.ggml.model"] = "gemma4"
    elif architecture == "gptoss":
        if any("ffn_gate_up_exps" in name for name in header.tensors):
            raise unsupported(path, "is gpt-oss as Ollama first stored it", "Fetch it anew with `ollama pull`")
        values = {re.sub(r"^gptoss\.", "gpt-oss.", key): value for key, value in values.items()}
        values["general.architecture"] = "gpt-oss"
    values |= {ours: values[theirs] for theirs, ours in _KEYS.items() if theirs in values}
    if values.get("tokenizer.ggml.pre", "") in ("", "default") and (name := _pre_tokenizer(architecture, values)):
        values["tokenizer.ggml.pre"] = name
    if not values.get("tokenizer.chat_template") and (template := chat_template(values, path.name)):
        values["tokenizer.chat_template"] = template
    tensors = header.tensors
    for theirs, ours in _TENSORS.get(architecture, {}).items():
        tensors = {re.sub(theirs, ours, name): tensor for name, tensor in tensors.items()}
    return Header(Metadata(path, values), tensors)


def _pre_tokenizer(architecture: str, values: dict[str, Any]) -> str | None:
    tokens = values.get("tokenizer.ggml.tokens")
    # Files from before pre-tokenizers had names. Only Llama 3 has these tokens at these places.
    if isinstance(tokens, list) and all(tokens[index : index + 1] == [text] for index, text in _LLAMA3_TOKENS.items()):
        return "llama-bpe"
    return _PRE_TOKENIZERS.get(architecture)


def _is_ollamas_gemma3(header: Header) -> bool:
    marked = any(key in header.metadata for key in _GEMMA3_MARKS)
    towers = any(name.startswith(TOWERS) for name in header.tensors)
    return marked or towers or "gemma3.attention.layer_norm_rms_epsilon" not in header.metadata


def _gemma3(values: dict[str, Any]) -> dict[str, Any]:
    assumed = {
        "gemma3.attention.layer_norm_rms_epsilon": 1e-6,
        "gemma3.rope.freq_base": values.get("gemma3.rope.global.freq_base", 1_000_000.0),
        "gemma3.rope.freq_base_swa": values.get("gemma3.rope.local.freq_base", 10_000.0),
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
