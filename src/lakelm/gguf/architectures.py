"""GGUF's architectures. Each names its family, and lists only how it differs from Llama."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from lakelm.gguf import layer_keys
from lakelm.gguf.layer_keys import Reader, delta_nets, experts, proportional_rope, short_convolutions, windows

#: Our name for a tensor, and the file's, which `.weight` or `.bias` follows.
TENSORS = {
    "embed": "token_embd",
    "positions": "position_embd",
    "norm": "output_norm",
    "head": "output",
    "attn_norm": "attn_norm",
    "mlp_norm": "ffn_norm",
    "attn_out_norm": "post_attention_norm",
    "mlp_out_norm": "post_ffw_norm",
    "o": "attn_output",
    "head_gate": "attn_gate",
    **{role: f"attn_{role}" for role in ("q", "k", "v", "q_norm", "k_norm", "sinks")},
    **{role: f"ffn_{role}" for role in ("gate", "up", "down")},
    **{f"experts_{role}": f"ffn_{role}_exps" for role in ("gate", "up", "gate_up", "down")},
    "router": "ffn_gate_inp",
    "shared_gate": "ffn_gate_inp_shexp",
    "dense_out_norm": "post_ffw_norm_1",
    "experts_norm": "pre_ffw_norm_2",
    "experts_out_norm": "post_ffw_norm_2",
    "conv": "ssm_conv1d",
    "delta_qkv": "attn_qkv",
    "delta_z": "attn_gate",
    "delta_a": "ssm_alpha",
    "delta_b": "ssm_beta",
    "delta_norm": "ssm_norm",
    "delta_out": "ssm_out",
    "conv_in": "shortconv.in_proj",
    "conv_out": "shortconv.out_proj",
    "per_layer_embed": "per_layer_token_embd",
    "per_layer_project": "per_layer_model_proj",
    "per_layer_norm": "per_layer_proj_norm",
    "embedding_gate": "inp_gate",
    "embedding_out": "proj",
    "embedding_out_norm": "post_norm",
    "scalar": "layer_output_scale",
}
#: Those whose names end otherwise.
WHOLE_NAMES = {
    "delta_rate": "ssm_a",
    "delta_step": "ssm_dt.bias",
    "choice_bias": "exp_probs_b.bias",
    "router_norm": "ffn_gate_inp.scale",
    "expert_scales": "ffn_down_exps.scale",
}
#: In a layer with a shared expert, that is the MLP.
SHARED_EXPERT = {role: f"ffn_{role}_shexp" for role in ("gate", "up", "down")}
#: Where a tensor is not there by its own name, it is stacked with others in this one, in this order.
STACKED = {
    **dict.fromkeys("qkv", "attn_qkv"),
    **dict.fromkeys(("gate", "up"), "ffn_up"),
    **dict.fromkeys(("delta_qkv", "delta_z"), "attn_qkv_gate"),
    **dict.fromkeys(("delta_b", "delta_a"), "ssm_beta_alpha"),
}
#: Ollama keeps a model's vision and audio towers, and its MTP block, in the same file. Text never reaches them.
TOWERS = ("v.", "mm.", "a.", "model.vision_tower.", "mtp.")


@dataclass(frozen=True)
class Architecture:
    #: The `model_type` of families/table.py, and its class in Transformers.
    family: str
    model_class: str
    #: The rows of q and k are permuted so that RoPE turns neighbours.
    interleaved: bool = False
    #: What llama.cpp assumes where the file is silent.
    defaults: Mapping[str, object] = field(default_factory=dict)
    #: Config keys that only this family has, with the file's key for each. A value of 0 means none.
    options: Mapping[str, str] = field(default_factory=dict)
    #: No key holds the attention's scale. With this many layers it follows width / heads, not the size of a head.
    rescaled_layers: int | None = None
    #: They complete the config, in turn.
    readers: tuple[Reader, ...] = ()
    #: In place of those in TENSORS.
    tensors: Mapping[str, str] = field(default_factory=dict)


_WINDOW = {"sliding_window": "attention.sliding_window"}
_GEMMA = _WINDOW | {"final_logit_softcapping": "final_logit_softcapping"}
_NORM_AFTER_ATTENTION = {"mlp_norm": "post_attention_norm"}
_SHORT_CONV = {"conv": "shortconv.conv"}
_LFM2 = _SHORT_CONV | {"norm": "token_embd_norm"}
_GRANITE = Architecture(
    "granite",
    "GraniteForCausalLM",
    interleaved=True,
    options={"attention_multiplier": "attention.scale", "logits_scaling": "logit_scale"}
    | {"embedding_multiplier": "embedding_scale", "residual_multiplier": "residual_scale"},
    readers=(layer_keys.granite,),
)
_QWEN35 = Architecture("qwen3_5_text", "Qwen3_5ForCausalLM", readers=(delta_nets,), tensors=_NORM_AFTER_ATTENTION)

ARCHITECTURES = {
    # Also Mistral, whose sliding window is not stored.
    "llama": Architecture("llama", "LlamaForCausalLM", interleaved=True),
    "qwen2": Architecture("qwen2", "Qwen2ForCausalLM"),
    "qwen3": Architecture("qwen3", "Qwen3ForCausalLM"),
    "phi2": Architecture("phi", "PhiForCausalLM"),
    "phi3": Architecture("phi3", "Phi3ForCausalLM", options=_WINDOW),
    "gemma2": Architecture(
        "gemma2",
        "Gemma2ForCausalLM",
        defaults={"attention.sliding_window": 4096, "attention.sliding_window_pattern": 2}
        | {"attn_logit_softcapping": 50.0, "final_logit_softcapping": 30.0},
        options=_GEMMA | {"attn_logit_softcapping": "attn_logit_softcapping"},
        rescaled_layers=46,
        readers=(windows,),
    ),
    "gemma3": Architecture(
        "gemma3_text",
        "Gemma3ForCausalLM",
        defaults={"attention.sliding_window_pattern": 6, "rope.freq_base_swa": 10_000.0},
        options=_GEMMA | {"rope_local_base_freq": "rope.freq_base_swa"},
        rescaled_layers=62,
        readers=(windows,),
    ),
    "gpt2": Architecture("gpt2", "GPT2LMHeadModel"),
    "qwen3moe": Architecture("qwen3_moe", "Qwen3MoeForCausalLM", readers=(experts, layer_keys.dense_layers)),
    "qwen35": _QWEN35,
    "qwen35moe": replace(
        _QWEN35, family="qwen3_5_moe_text", model_class="Qwen3_5MoeForCausalLM", readers=(delta_nets, experts)
    ),
    "gemma4": Architecture(
        "gemma4_text", "Gemma4ForCausalLM", options=_GEMMA, readers=(windows, proportional_rope, layer_keys.gemma4)
    ),
    # The window is passed on so that a file with one is refused.
    "lfm2": Architecture("lfm2", "Lfm2ForCausalLM", options=_WINDOW, readers=(short_convolutions,), tensors=_LFM2),
    "lfm2moe": Architecture(
        "lfm2_moe",
        "Lfm2MoeForCausalLM",
        readers=(short_convolutions, experts, layer_keys.sigmoid_routing),
        tensors=_LFM2,
    ),
    "lfm3": Architecture(
        "lfm3",
        "Lfm3ForCausalLM",
        options=_WINDOW,
        readers=(windows, proportional_rope, short_convolutions, layer_keys.gates_and_output_norms),
        tensors=_SHORT_CONV,
    ),
    "gpt-oss": Architecture(
        "gpt_oss",
        "GptOssForCausalLM",
        # The last is the published models', whose files were written before it had a key.
        defaults={"attention.sliding_window_pattern": 2, "rope.scaling.type": "yarn"}
        | {"rope.scaling.yarn_truncate": False},
        options=_WINDOW,
        readers=(windows, layer_keys.local_experts),
        tensors=_NORM_AFTER_ATTENTION,
    ),
    **dict.fromkeys(("granite", "granitemoe", "granitehybrid"), _GRANITE),
    "mistral3": Architecture(
        "ministral3", "Ministral3ForCausalLM", interleaved=True, options=_WINDOW, readers=(layer_keys.query_growth,)
    ),
    "smollm3": Architecture("smollm3", "SmolLM3ForCausalLM", interleaved=True, readers=(layer_keys.rope_pattern,)),
}
