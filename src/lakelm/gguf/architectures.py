"""GGUF's architectures. Each names its family, and lists only how it differs from Llama."""

from collections.abc import Mapping
from dataclasses import dataclass, field

#: Our name for a tensor, and the file's.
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
    **{role: f"attn_{role}" for role in ("q", "k", "v", "q_norm", "k_norm")},
    **{role: f"ffn_{role}" for role in ("gate", "up", "down")},
}
#: Where a tensor is not there by its own name, it is stacked with others in this one, in the order of their use.
STACKED = {**dict.fromkeys("qkv", "attn_qkv"), "gate": "ffn_up"}
#: Ollama keeps a model's vision and audio towers in the same file. Text never reaches them.
TOWERS = ("v.", "mm.", "a.")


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


_WINDOW = {"sliding_window": "attention.sliding_window"}
_GEMMA = _WINDOW | {"final_logit_softcapping": "final_logit_softcapping"}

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
    ),
    "gemma3": Architecture(
        "gemma3_text",
        "Gemma3ForCausalLM",
        defaults={"attention.sliding_window_pattern": 6, "rope.freq_base_swa": 10_000.0},
        options=_GEMMA | {"rope_local_base_freq": "rope.freq_base_swa"},
        rescaled_layers=62,
    ),
    "gpt2": Architecture("gpt2", "GPT2LMHeadModel"),
}
