"""What the metadata says about layers that are not Llama's. Each reader completes a config that has the usual keys."""

import math
from collections.abc import Callable, Mapping
from typing import Any

from lakelm.gguf.header import Tensor
from lakelm.gguf.metadata import Metadata, damaged, unsupported

Config = dict[str, Any]
Tensors = Mapping[str, Tensor]
Reader = Callable[[Config, Metadata, Tensors], None]
#: A frequency that is divided by more than this stands for a pair that does not turn.
_STILL = 1e20
_SIGMOID = 2


def share(part: int, whole: int) -> float:
    """A factor by which `whole` is rounded down to `part`."""
    return part / whole if int(whole * (part / whole)) == part else math.nextafter(part / whole, 2)


def columns(tensors: Tensors, matrix: str) -> int:
    """In the first layer that has it, or else 0. Converters differ in what they state of MLPs' sizes."""
    return next((tensor.shape[-1] for name, tensor in tensors.items() if name.endswith(f".{matrix}.weight")), 0)


def _has(tensors: Tensors, name: str) -> bool:
    return any(stored.endswith(f".{name}") for stored in tensors)


def _kv_heads(config: Config, keys: Metadata) -> list[int]:
    """0 in a layer that does not attend."""
    return keys.by_layer("attention.head_count_kv", config["num_hidden_layers"], config["num_key_value_heads"])


def _switch(config: Config, family: str, model_class: str) -> None:
    config |= {"model_type": family, "architectures": [model_class]}


def windows(config: Config, keys: Metadata, tensors: Tensors) -> None:
    key, layers = "attention.sliding_window_pattern", config["num_hidden_layers"]
    if not config["sliding_window"]:
        return
    if isinstance(keys.get(key), list):
        sliding = keys.by_layer(key, layers)
    else:
        period = keys.count(key, least=0)
        sliding = [period == 0 or (layer + 1) % period != 0 for layer in range(layers)]
    config["layer_types"] = [f"{'sliding' if slides else 'full'}_attention" for slides in sliding]


def proportional_rope(config: Config, keys: Metadata, tensors: Tensors) -> None:
    """In the layers without a window, only the first pairs of a head turn."""
    divisors = config.pop("rope_scaling", {}).get("short_factor")
    if not divisors:
        raise damaged(keys.path, "it lacks the tensor rope_freqs.weight")
    turning = divisors.count(1)
    if min(divisors[turning:], default=_STILL) < _STILL or "partial_rotary_factor" in config:
        raise unsupported(keys.path, "scales RoPE in a way that lakelm does not implement (by rope_freqs.weight)")
    del config["original_max_position_embeddings"]
    full = {"rope_theta": config.pop("rope_theta"), "partial_rotary_factor": share(2 * turning, config["head_dim"])}
    config["rope_parameters"] = {
        "full_attention": {"rope_type": "proportional", **full},
        "sliding_attention": {"rope_type": "default", "rope_theta": keys.number("rope.freq_base_swa", 10_000.0)},
    }


def rope_pattern(config: Config, keys: Metadata, tensors: Tensors) -> None:
    key, layers = "attention.rope_pattern", config["num_hidden_layers"]
    turns = keys.by_layer(key, layers) if key in keys else [(layer + 1) % 4 != 0 for layer in range(layers)]
    config["no_rope_layers"] = list(map(int, turns))


def query_growth(config: Config, keys: Metadata, tensors: Tensors) -> None:
    """Mistral Small 3 has this architecture too, and neither this nor YaRN."""
    if not keys.get("attention.temperature_scale"):
        _switch(config, "mistral", "MistralForCausalLM")
        return
    rope = config.setdefault("rope_scaling", {"rope_type": "default"})
    rope["llama_4_scaling_beta"] = keys.number("attention.temperature_scale")
    rope["original_max_position_embeddings"] = keys.count("rope.scaling.original_context_length")


def delta_nets(config: Config, keys: Metadata, tensors: Tensors) -> None:
    layers, value_heads = config["num_hidden_layers"], keys.count("ssm.time_step_rank")
    if "attention.recurrent_layers" in keys:
        recurrent = keys.by_layer("attention.recurrent_layers", layers)
    elif not any(recurrent := [heads == 0 for heads in _kv_heads(config, keys)]):
        recurrent = [(layer + 1) % keys.count("full_attention_interval", 4) != 0 for layer in range(layers)]
    config.setdefault("partial_rotary_factor", 1.0)
    config |= {
        "layer_types": ["linear_attention" if linear else "full_attention" for linear in recurrent],
        "linear_conv_kernel_dim": keys.count("ssm.conv_kernel"),
        "linear_num_key_heads": keys.count("ssm.group_count"),
        "linear_key_head_dim": keys.count("ssm.state_size"),
        "linear_num_value_heads": value_heads,
        "linear_value_head_dim": keys.count("ssm.inner_size") // value_heads,
    }


def short_convolutions(config: Config, keys: Metadata, tensors: Tensors) -> None:
    kinds = config.get("layer_types", ["full_attention"] * config["num_hidden_layers"])
    config |= {
        "layer_types": [kind if heads else "conv" for kind, heads in zip(kinds, _kv_heads(config, keys), strict=True)],
        "conv_L_cache": keys.count("shortconv.l_cache"),
        "intermediate_size": columns(tensors, "ffn_down") or config["intermediate_size"],
        "block_auto_adjust_ff_dim": False,
    }


def gates_and_output_norms(config: Config, keys: Metadata, tensors: Tensors) -> None:
    config["use_attention_gate"] = _has(tensors, "attn_gate.weight")
    config["use_sandwich_norm"] = _has(tensors, "post_ffw_norm.weight")


def experts(config: Config, keys: Metadata, tensors: Tensors) -> None:
    config |= {
        "num_experts": keys.count("expert_count"),
        "num_experts_per_tok": keys.count("expert_used_count"),
        "moe_intermediate_size": columns(tensors, "ffn_down_exps"),
        # The second is Ollama's.
        "norm_topk_prob": keys.flag("expert_weights_norm", keys.flag("norm_top_k_prob", True)),
    }
    if shared := columns(tensors, "ffn_down_shexp"):
        config["shared_expert_intermediate_size"] = shared


def dense_layers(config: Config, keys: Metadata, tensors: Tensors) -> None:
    layers = range(config["num_hidden_layers"])
    config["mlp_only_layers"] = [layer for layer in layers if f"blk.{layer}.ffn_down.weight" in tensors]


def sigmoid_routing(config: Config, keys: Metadata, tensors: Tensors) -> None:
    if keys.count("expert_gating_func") != _SIGMOID:
        raise keys.wrong("expert_gating_func", f"{_SIGMOID} (sigmoid)")
    config |= {
        "num_dense_layers": keys.count("leading_dense_block_count", 0, least=0),
        "use_expert_bias": _has(tensors, "exp_probs_b.bias"),
        "routed_scaling_factor": keys.number("expert_weights_scale") if keys.get("expert_weights_scale") else 1.0,
    }


def local_experts(config: Config, keys: Metadata, tensors: Tensors) -> None:
    """In the families where the experts have the size of the MLP, whose place they take."""
    config |= {
        "num_local_experts": keys.count("expert_count"),
        "num_experts_per_tok": keys.count("expert_used_count"),
        "intermediate_size": columns(tensors, "ffn_down_exps"),
    }


def granite(config: Config, keys: Metadata, tensors: Tensors) -> None:
    """One file format stands for four families, and the converter names it by what the model has."""
    if 0 in _kv_heads(config, keys):
        raise unsupported(
            keys.path, "has Mamba layers, which lakelm does not run", "Use a Granite with no H in its name"
        )
    usual = {"attention_multiplier": config["head_dim"] ** -0.5}
    for key in ("attention_multiplier", "embedding_multiplier", "residual_multiplier", "logits_scaling"):
        config[key] = config[key] or usual.get(key, 1.0)
    dense, shared = columns(tensors, "ffn_down"), columns(tensors, "ffn_down_shexp")
    if dense:
        config["intermediate_size"] = dense
    else:
        local_experts(config, keys, tensors)
        _switch(config, "granitemoe", "GraniteMoeForCausalLM")
    if shared:
        config["shared_intermediate_size"] = shared
        _switch(config, "granitemoeshared", "GraniteMoeSharedForCausalLM")
    if not keys.flag("rope.scaling.finetuned", True):  # its switch for RoPE as a whole
        config |= {"position_embedding_type": "nope", "layer_types": ["attention"] * config["num_hidden_layers"]}
        config |= {"shared_intermediate_size": dense or shared} | ({"num_local_experts": 0} if dense else {})
        _switch(config, "granitemoehybrid", "GraniteMoeHybridForCausalLM")


def gemma4(config: Config, keys: Metadata, tensors: Tensors) -> None:
    """The usual keys are those of the layers without a window."""
    layers, kinds = config["num_hidden_layers"], config.get("layer_types", [])
    if not {"sliding_attention", "full_attention"} <= set(kinds):
        raise keys.wrong("attention.sliding_window_pattern", "a mix of layers with and without a window")
    sliding, full = kinds.index("sliding_attention"), kinds.index("full_attention")
    kv_heads, head_size = _kv_heads(config, keys), keys.count("attention.key_length_swa")
    if keys.count("rope.dimension_count_swa", head_size) != head_size:
        raise keys.wrong("rope.dimension_count_swa", f"the size of a head, {head_size}")
    config |= {
        "global_head_dim": config["head_dim"],
        "head_dim": head_size,
        "num_key_value_heads": kv_heads[sliding],
        "num_global_key_value_heads": kv_heads[full],
        "attention_k_eq_v": not any(f"blk.{full}.attn_{name}.weight" in tensors for name in ("v", "qkv")),
        "num_kv_shared_layers": keys.count("attention.shared_kv_layers", 0, least=0),
        "use_double_wide_mlp": len(set(keys.by_layer("feed_forward_length", layers))) > 1,
        "hidden_size_per_layer_input": keys.count("embedding_length_per_layer_input", 0, least=0),
        "vocab_size_per_layer_input": config["vocab_size"],
    }
    if keys.get("expert_count"):
        config |= {"enable_moe_block": True, "moe_intermediate_size": columns(tensors, "ffn_down_exps")}
        config |= {"num_experts": keys.count("expert_count"), "top_k_experts": keys.count("expert_used_count")}
