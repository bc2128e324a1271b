"""Tiny random checkpoints of every family, built by Transformers, which is also their oracle."""

import json
from functools import cache
from pathlib import Path

import numpy as np
import torch
import transformers
from tokenizers import Tokenizer, decoders, models, pre_tokenizers

PROJECT = Path(__file__).parents[1]
SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"
GPT2 = "openai-community/gpt2"

VOCABULARY = 288
BEGIN, END = 256, 257
TEMPLATE = (
    "{{ bos_token }}{% for m in messages %}{{ m.role }}: {{ m.content }}\n{% endfor %}"
    "{% if add_generation_prompt %}assistant:{% endif %}"
)
_SIZES = {
    "vocab_size": VOCABULARY,
    "hidden_size": 64,
    "intermediate_size": 128,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "max_position_embeddings": 640,
    "bos_token_id": BEGIN,
    "eos_token_id": END,
    "pad_token_id": None,
}


def _rope(kind, **parameters):
    return {"rope_parameters": {"rope_type": kind, "rope_theta": 5000.0, **parameters}}


def _longrope(pairs):
    factors = {"short_factor": np.linspace(1, 2, pairs).tolist(), "long_factor": np.linspace(1.5, 9, pairs).tolist()}
    return {"original_max_position_embeddings": 48, **_rope("longrope", **factors)}


_GEMMA = {"head_dim": 32, "query_pre_attn_scalar": 24, "sliding_window": 8}
FAMILIES = {
    "llama": ("llama", {}),
    "mistral": ("mistral", {"sliding_window": 8, "head_dim": 32}),
    "qwen2": ("qwen2", {"use_sliding_window": True, "sliding_window": 12, "max_window_layers": 1}),
    "qwen3": ("qwen3", {"head_dim": 32, "tie_word_embeddings": True}),
    "phi": ("phi", {"num_key_value_heads": 4}),
    "phi3": ("phi3", {"sliding_window": 40, **_longrope(8)}),
    "gemma2": ("gemma2", {**_GEMMA, "attn_logit_softcapping": 2.0, "final_logit_softcapping": 4.0}),
    "gemma3": (
        "gemma3_text",
        {**_GEMMA, "num_key_value_heads": 1, "layer_types": ["sliding_attention", "full_attention"]}
        | {"rope_scaling": {"rope_type": "linear", "factor": 8.0}},
    ),
    "gpt2": ("gpt2", {}),
}
VARIANTS = FAMILIES | {
    "llama-biases": ("llama", {"attention_bias": True, "mlp_bias": True, "hidden_act": "gelu"}),
    "llama3-rope": (
        "llama",
        _rope("llama3", factor=8.0, low_freq_factor=1.0, high_freq_factor=4.0, original_max_position_embeddings=64),
    ),
    "linear-rope": ("llama", _rope("linear", factor=4.0)),
    "dynamic-rope": ("llama", {"max_position_embeddings": 48, **_rope("dynamic", factor=16.0)}),
    "yarn-rope": ("qwen2", _rope("yarn", factor=4.0, original_max_position_embeddings=160)),
    "phi4-mini": ("phi3", {"partial_rotary_factor": 0.75, "tie_word_embeddings": True, **_longrope(6)}),
    "phi2-heads": ("phi", {"hidden_size": 160, "num_attention_heads": 2, "partial_rotary_factor": 0.4}),
    "gpt2-by-depth": ("gpt2", {"scale_attn_by_inverse_layer_idx": True, "n_inner": 96}),
}


def random_model(variant, **overrides):
    """Weights large enough to matter: no norm is left at 1 and no bias at 0."""
    model_type, settings = VARIANTS[variant]
    settings = json.loads(json.dumps(_SIZES | settings | overrides))
    if model_type == "gpt2":
        del settings["intermediate_size"], settings["num_key_value_heads"]
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(model_type, **settings)
    model = transformers.AutoModelForCausalLM.from_config(config, attn_implementation="eager").eval()
    with torch.no_grad():
        for name, weight in model.named_parameters():
            is_gain = weight.ndim == 1 and not name.endswith("bias") and not model_type.startswith("gemma")
            weight.normal_(float(is_gain), 0.3 if weight.ndim == 1 else 1.2 * config.hidden_size**-0.5)
    return model


def save(model, folder, **options):
    model.save_pretrained(folder, **options)
    byte_tokenizer().save_pretrained(folder)
    return folder


@cache
def byte_tokenizer():
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    tokenizer = Tokenizer(models.BPE({symbol: index for index, symbol in enumerate(alphabet)}, []))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    tokenizer.add_special_tokens(["<s>", "</s>"])
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, bos_token="<s>", eos_token="</s>", chat_template=TEMPLATE
    )


def reference(folder):
    return transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32, attn_implementation="eager")


def reference_logits(model, ids):
    with torch.no_grad():
        return model(torch.tensor([ids]), use_cache=False).logits[0].numpy()


def reference_tokens(model, ids, count, **options):
    return model.generate(torch.tensor([ids]), max_new_tokens=count, do_sample=False, **options)[0, len(ids) :].tolist()


def random_ids(count, seed=0):
    return np.random.default_rng(seed).integers(0, 256, count).tolist()


def edit_json(path, remove=(), **changes):
    values = json.loads(path.read_text(encoding="utf-8")) | changes
    path.write_text(json.dumps({key: value for key, value in values.items() if key not in remove}), encoding="utf-8")


def log_softmax(logits):
    return torch.log_softmax(torch.tensor(np.asarray(logits)).double(), -1).numpy()


def mean_kl(expected, actual):
    expected, actual = log_softmax(expected), log_softmax(actual)
    return float((np.exp(expected) * (expected - actual)).sum(-1).mean())
