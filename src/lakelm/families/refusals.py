"""Configs that we cannot run, refused by the name of what is missing."""

from collections.abc import Mapping
from typing import Any

from lakelm.errors import Error
from lakelm.families.family import Family
from lakelm.families.settings import unsupported
from lakelm.families.table import FAMILIES

# Keys that change the maths wherever they mean anything, with the values that change nothing.
# A family that does not read one of them refuses any other value.
_INERT: dict[str, tuple[object, ...]] = {
    **dict.fromkeys(("attention_bias", "mlp_bias", "lm_head_bias", "qk_layernorm", "use_qk_norm"), (False,)),
    **dict.fromkeys(("add_cross_attention", "is_encoder_decoder"), (False,)),
    **dict.fromkeys(("alibi", "rope_interleaved", "scale_attn_by_inverse_layer_idx"), (False,)),
    **dict.fromkeys(("attn_logit_softcapping", "final_logit_softcapping", "query_pre_attn_scalar"), ()),
    **dict.fromkeys(("clip_qkv", "attention_multiplier", "attention_chunk_size", "sliding_window"), ()),
    **dict.fromkeys(("embedding_multiplier", "residual_multiplier", "logits_scaling", "logit_scale"), (1,)),
    **dict.fromkeys(("partial_rotary_factor", "num_local_experts", "num_experts"), (1,)),
    **dict.fromkeys(("is_causal", "scale_attn_weights"), (True,)),
    "per_layer_config": ({},),
    "use_bidirectional_attention": (False, "vision"),
    "output_gate_type": ("silu", "swish"),
}
_ENCODERS = ("bert", "t5", "bart", "electra", "mpnet", "whisper", "wav2vec2", "vit", "clip", "resnet")
EMBEDDERS = "BERT, RoBERTa, XLM-RoBERTa or Qwen3-Embedding"


def unknown_embedder(name: str) -> Error:
    return Error(f"lakelm does not know the architecture {name!r:.60} for embeddings. Give a model of {EMBEDDERS}.")


def unknown_family(config: Mapping[str, Any]) -> Error:
    name, known = str(config.get("model_type")), ", ".join(name.removesuffix("_text") for name in FAMILIES)
    if config.get("is_encoder_decoder") or any(part in name for part in _ENCODERS):
        return Error(
            f"A {name} model has an encoder, and lakelm runs decoder-only language models: {known}. "
            f"For embeddings it runs {EMBEDDERS}."
        )
    if name.endswith("_assistant"):
        return Error(f"A {name} model only drafts tokens for a larger model, and cannot run alone. Give that model.")
    if name.startswith("qwen4"):
        return Error(f"lakelm does not implement Qwen4 (model_type {name!r} in config.json). Use Qwen3.5 to 3.8.")
    if "mamba" in name or any(key.startswith("mamba_") and key != "mamba_ssm_dtype" for key in config):
        return Error(f"A {name} model has Mamba layers, which lakelm does not implement. It knows {known}.")
    return Error(f"lakelm does not know the architecture {name!r} (model_type in config.json). It knows {known}.")


def refuse_other_tasks(config: Mapping[str, Any]) -> None:
    architectures = config.get("architectures")
    for architecture in architectures if isinstance(architectures, list) else []:
        if "For" in str(architecture) and not str(architecture).endswith(("CausalLM", "ConditionalGeneration")):
            raise Error(
                f"config.json lists the architecture {architecture}, which writes no text. Give a causal model."
            )


def refuse_unread(config: Mapping[str, Any], family: Family) -> None:
    read = {*family.defaults, *family.bias_switches, *family.spellings.values(), *family.aliases}
    for key, inert in (_INERT | {key: (value,) for key, value in family.fixed.items()}).items():
        value = config.get(key)
        if value is None or value in inert or key in read:
            continue
        if key == "attention_bias" and value is True and "q" in family.biases:
            continue
        if key == "sliding_window" and isinstance(value, int) and value >= config.get("max_position_embeddings", 2**31):
            continue
        raise unsupported(key, value, f" for {config['model_type']}")
