"""From a GGUF file's metadata to the config.json that Transformers would have for it."""

import math
from collections.abc import Mapping
from typing import Any

from lakelm.families.config import MAX_LAYERS
from lakelm.families.table import FAMILIES
from lakelm.gguf.architectures import TENSORS, Architecture
from lakelm.gguf.header import Tensor
from lakelm.gguf.layer_keys import columns, share
from lakelm.gguf.metadata import Metadata, damaged, unsupported
from lakelm.gguf.values import read_values

# Keys that change the maths, with the values that change nothing. Unless one is read, any other is refused.
_INERT: dict[str, tuple[object, ...]] = {
    **dict.fromkeys(("expert_count", "attention.max_alibi_bias", "attention.clamp_kqv"), (0,)),
    **dict.fromkeys(("rope.scaling.yarn_log_multiplier", "rope.scaling.alpha", "attention.scale"), (0,)),
    **dict.fromkeys(("attention.temperature_scale", "swiglu_clamp_exp", "swiglu_clamp_shexp"), (0,)),
    **dict.fromkeys(("logit_scale", "residual_scale", "embedding_scale"), (0, 1)),
    **dict.fromkeys(("expert_weights_scale", "expert_gating_func", "expert_group_count"), (0, 1)),
    **dict.fromkeys(("attention.causal", "attention.rope_pattern"), (True,)),
    "rope.scaling.yarn_ext_factor": (-1, 1),
}
# yarn_attn_factor is ignored, as in llama.cpp. Its converter stores either YaRN's gain or a multiplier of it there.
_YARN = {"beta_fast": "yarn_beta_fast", "beta_slow": "yarn_beta_slow"}


def derive_config(architecture: Architecture, keys: Metadata, tensors: Mapping[str, Tensor]) -> dict[str, Any]:
    """`keys` are those under the architecture's name."""
    family, embed = FAMILIES[architecture.family], f"{TENSORS['embed']}.weight"
    if embed not in tensors:
        raise unsupported(keys.path, f"lacks the tensor {embed}, so it holds no whole model", "Use another file")
    width, heads, layers = (keys.count(key) for key in ("embedding_length", "attention.head_count", "block_count"))
    if layers > MAX_LAYERS:
        raise keys.wrong("block_count", f"at most {MAX_LAYERS}")
    # MTP blocks come last.
    layers -= keys.count("nextn_predict_layers", 0, least=0)
    if layers < 1 or not any(name.startswith("blk.0.") for name in tensors):
        raise unsupported(keys.path, "lacks the first layer, so it holds no whole model", "Give the model's own file")
    head_size = keys.count("attention.key_length", width // heads)
    config: dict[str, Any] = {
        "model_type": architecture.family,
        "architectures": [architecture.model_class],
        "vocab_size": tensors[embed].shape[0],
        "hidden_size": width,
        "intermediate_size": keys.by_layer("feed_forward_length", layers, 0)[0] or columns(tensors, "ffn_down_exps"),
        "num_hidden_layers": layers,
        "num_attention_heads": heads,
        "max_position_embeddings": keys.count("context_length"),
        "rms_norm_eps": keys.number(f"attention.layer_norm_{'' if family.centered_norm else 'rms_'}epsilon"),
        "tie_word_embeddings": f"{TENSORS['head']}.weight" not in tensors,
    }
    if not family.learned_positions:
        kv_heads = max(keys.by_layer("attention.head_count_kv", layers, heads))
        config |= {"num_key_value_heads": kv_heads, "head_dim": head_size}
        config |= _rope(keys, tensors, head_size)
    for switch, roles in family.bias_switches.items():
        config[switch] = any(name.endswith(f".{TENSORS[roles[-1]]}.bias") for name in tensors)
    for ours, theirs in architecture.options.items():
        read = keys.count if ours == "sliding_window" else keys.number
        config[ours] = read(theirs) if keys.get(theirs) else None
    if architecture.rescaled_layers:
        config["query_pre_attn_scalar"] = width // heads if layers == architecture.rescaled_layers else head_size
    for reader in architecture.readers:
        reader(config, keys, tensors)
    _refuse_unread(keys)
    return {family.spellings.get(key, key): value for key, value in config.items()}


def rope_tensors(tensors: Mapping[str, Tensor]) -> tuple[str, ...]:
    """The names of the divisors for short and for long sequences, if it has any.

    Llama 3's scaling is stored only as its result, which a config can state as LongRoPE with one table for both.
    """
    pairs = (("rope_factors_short.weight", "rope_factors_long.weight"), ("rope_freqs.weight",) * 2)
    return next((pair for pair in pairs if all(name in tensors for name in pair)), ())


def _rope_factors(name: str, tensor: Tensor, width: int) -> list[float]:
    """One divisor for each frequency."""
    factors = read_values(tensor).tolist() if tensor.shape == (width // 2,) and not tensor.type.quantized else []
    if not factors or not all(0 < factor < math.inf for factor in factors):
        raise damaged(tensor.file, f"the tensor {name} must be {width // 2} numbers above 0")
    return [float(factor) for factor in factors]


def _refuse_unread(keys: Metadata) -> None:
    for key, inert in _INERT.items():
        value = inert[0] if key in keys.asked else keys.get(key, inert[0])
        for item in value if isinstance(value, list) else [value]:
            if item not in inert:
                kind = {"expert_count": "a mixture of experts"}.get(key)
                what = f"sets {keys.prefix}{key} to {item!r:.40}{f' ({kind})' if kind else ''}"
                raise unsupported(keys.path, f"{what}, which lakelm does not implement", "Use another model")


def _rope(keys: Metadata, tensors: Mapping[str, Tensor], head_size: int) -> dict[str, Any]:
    config: dict[str, Any] = {"rope_theta": keys.number("rope.freq_base", 10_000.0)}
    width, scaling = keys.count("rope.dimension_count", head_size), keys.under("rope.scaling")
    if width != head_size:
        config["partial_rotary_factor"] = share(width, head_size)
    kind, gain = scaling.text("type", "") or "linear", scaling.number("attn_factor", 1.0)
    original = scaling.count("original_context_length", 0, least=0) or keys.count("context_length")
    factor = next((keys.number(key) for key in ("rope.scaling.factor", "rope.scale_linear") if keys.get(key)), 1.0)
    if names := rope_tensors(tensors):
        short, long = (_rope_factors(name, tensors[name], width) for name in names)
        if short == long:
            if kind != "none" and factor != 1:
                raise unsupported(keys.path, f"scales RoPE twice, by {names[0]} and by a factor")
            original = keys.count("context_length")
        stated = {"rope_type": "longrope", "short_factor": short, "long_factor": long, "attention_factor": gain}
        return config | {"rope_scaling": stated, "original_max_position_embeddings": original}
    if kind not in ("none", "linear", "yarn") or gain != 1:
        what = f"scales RoPE in a way that lakelm does not implement ({kind[:40]!r}, with attn_factor {gain})"
        raise unsupported(keys.path, what)
    if kind == "yarn":
        stated = {ours: scaling.number(theirs) for ours, theirs in _YARN.items() if scaling.get(theirs)}
        stated |= {"truncate": scaling.flag("yarn_truncate", True), "original_max_position_embeddings": original}
        if keys.get(key := "rope.scaling.yarn_log_multiplier"):
            stated |= {"mscale": 1.0, "mscale_all_dim": keys.number(key)}
        config["rope_scaling"] = {"rope_type": "yarn", "factor": factor, **stated}
    elif kind == "linear" and factor != 1:
        config["rope_scaling"] = {"rope_type": "linear", "factor": factor}
    return config
