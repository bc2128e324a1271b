"""The families. Each lists only how it differs from Llama."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

_LLAMA_TENSORS = {
    "embed": "embed_tokens",
    "norm": "norm",
    "head": "lm_head",
    "attn_norm": "input_layernorm",
    "mlp_norm": "post_attention_layernorm",
    **{role: f"self_attn.{role}_proj" for role in "qkvo"},
    **{role: f"self_attn.{role}" for role in ("q_norm", "k_norm")},
    **{role: f"mlp.{role}_proj" for role in ("gate", "up", "down")},
}
_QKV, _ATTENTION, _MLP = ("q", "k", "v"), ("q", "k", "v", "o"), ("gate", "up", "down")


@dataclass(frozen=True)
class Family:
    #: The config keys that this family reads besides the sizes, with the values that Transformers assumes.
    defaults: Mapping[str, Any]
    #: Llama's name for a config key, and this family's.
    spellings: Mapping[str, str] = field(default_factory=dict)
    #: Our name for a tensor, and the checkpoint's. Several with one name are stacked in it, in the order of their use.
    tensors: Mapping[str, str] = field(default_factory=lambda: _LLAMA_TENSORS)
    layer_prefix: str = "layers"
    #: Matrices are stored as inputs by outputs.
    transposed: bool = False
    #: Matrices that always have a bias, and those that have one when a config key says so.
    biases: tuple[str, ...] = ()
    bias_switches: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    #: Whether a layer has the sliding window, where the config lists no `layer_types`.
    slides: Callable[[int, Mapping[str, Any]], bool] = lambda layer, config: True
    rope_aliases: Mapping[str, str] = field(default_factory=dict)
    #: Added to every norm weight.
    norm_offset: float = 0.0
    scaled_embedding: bool = False
    centered_norm: bool = False
    gated_mlp: bool = True
    parallel_blocks: bool = False
    output_norms: bool = False
    qk_norm: bool = False
    learned_positions: bool = False


_BASE = {"hidden_act": "silu", "rms_norm_eps": 1e-6, "rope_theta": 10_000.0, "tie_word_embeddings": False}

_QWEN2 = Family(
    defaults=_BASE
    | {"max_position_embeddings": 32768, "num_key_value_heads": 32}
    | {"use_sliding_window": False, "sliding_window": 4096, "max_window_layers": 28},
    biases=_QKV,
    slides=lambda layer, config: layer >= config["max_window_layers"],
)

_GEMMA2 = Family(
    defaults=_BASE
    | {"hidden_act": "gelu_pytorch_tanh", "tie_word_embeddings": True, "max_position_embeddings": 8192}
    | {"num_attention_heads": 8, "num_key_value_heads": 4, "head_dim": 256, "query_pre_attn_scalar": 256}
    | {"sliding_window": 4096, "attn_logit_softcapping": 50.0, "final_logit_softcapping": 30.0},
    spellings={"hidden_act": "hidden_activation"},
    tensors=_LLAMA_TENSORS
    | {
        "attn_out_norm": "post_attention_layernorm",
        "mlp_norm": "pre_feedforward_layernorm",
        "mlp_out_norm": "post_feedforward_layernorm",
    },
    bias_switches={"attention_bias": _ATTENTION},
    slides=lambda layer, config: layer % 2 == 0,
    norm_offset=1.0,
    scaled_embedding=True,
    output_norms=True,
)

FAMILIES: dict[str, Family] = {
    "llama": Family(
        defaults=_BASE | {"max_position_embeddings": 2048},
        bias_switches={"attention_bias": _ATTENTION, "mlp_bias": _MLP},
    ),
    "mistral": Family(
        defaults=_BASE | {"max_position_embeddings": 131072, "num_key_value_heads": 8, "sliding_window": 4096},
    ),
    "qwen2": _QWEN2,
    "qwen3": replace(
        _QWEN2,
        defaults={**_QWEN2.defaults, "head_dim": 128},
        biases=(),
        bias_switches={"attention_bias": _ATTENTION},
        qk_norm=True,
    ),
    "phi": Family(
        defaults=_BASE
        | {"hidden_act": "gelu_new", "rms_norm_eps": 1e-5, "max_position_embeddings": 2048}
        | {"partial_rotary_factor": 0.5},
        spellings={"rms_norm_eps": "layer_norm_eps"},
        tensors=_LLAMA_TENSORS
        | {"norm": "final_layernorm", "o": "self_attn.dense", "up": "mlp.fc1", "down": "mlp.fc2"},
        biases=(*_ATTENTION, *_MLP, "head"),
        centered_norm=True,
        gated_mlp=False,
        parallel_blocks=True,
    ),
    "phi3": Family(
        defaults=_BASE
        | {"rms_norm_eps": 1e-5, "max_position_embeddings": 4096, "original_max_position_embeddings": 4096}
        | {"partial_rotary_factor": 1.0, "sliding_window": None},
        tensors=_LLAMA_TENSORS
        | dict.fromkeys(_QKV, "self_attn.qkv_proj")
        | dict.fromkeys(("gate", "up"), "mlp.gate_up_proj"),
        rope_aliases={"su": "longrope", "yarn": "longrope"},
    ),
    "gemma2": _GEMMA2,
    "gemma3_text": replace(
        _GEMMA2,
        defaults={key: value for key, value in _GEMMA2.defaults.items() if key != "attn_logit_softcapping"}
        | {"vocab_size": 262208, "max_position_embeddings": 131072, "final_logit_softcapping": None}
        | {"rope_theta": 1_000_000.0, "rope_local_base_freq": 10_000.0, "sliding_window_pattern": 6},
        slides=lambda layer, config: (layer + 1) % config["sliding_window_pattern"] != 0,
        qk_norm=True,
    ),
    "gpt2": Family(
        defaults={"hidden_act": "gelu_new", "rms_norm_eps": 1e-5, "tie_word_embeddings": True}
        | {"max_position_embeddings": 1024, "intermediate_size": None}
        | {"scale_attn_weights": True, "scale_attn_by_inverse_layer_idx": False},
        spellings={
            "hidden_size": "n_embd",
            "intermediate_size": "n_inner",
            "num_hidden_layers": "n_layer",
            "num_attention_heads": "n_head",
            "max_position_embeddings": "n_positions",
            "hidden_act": "activation_function",
            "rms_norm_eps": "layer_norm_epsilon",
        },
        tensors={"embed": "wte", "positions": "wpe", "norm": "ln_f", "head": "lm_head"}
        | {"attn_norm": "ln_1", "mlp_norm": "ln_2", "o": "attn.c_proj", "up": "mlp.c_fc", "down": "mlp.c_proj"}
        | dict.fromkeys(_QKV, "attn.c_attn"),
        layer_prefix="h",
        transposed=True,
        biases=(*_ATTENTION, *_MLP),
        centered_norm=True,
        gated_mlp=False,
        learned_positions=True,
    ),
}

#: Checkpoints that keep a language model under `text_config`, beside parts that we leave out.
WRAPPERS = {"gemma3": ("gemma3_text", "Gemma3ForCausalLM")}
