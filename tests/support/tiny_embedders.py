"""Tiny random embedding models, saved by sentence-transformers, which is also their oracle."""

import string

import tiny
import torch
import transformers
from sentence_transformers import SentenceTransformer
from sentence_transformers.sentence_transformer import modules
from tokenizers import Tokenizer, processors

_SIZES = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 2, "num_attention_heads": 4}
_LETTERS = string.ascii_lowercase + string.digits + ".,:"
PROMPTS = {"query": "query: ", "document": ""}
#: The architecture, the pooling, and what follows it.
KINDS = {
    "bert": ("bert", {"pooling_mode": "mean"}, ["normalize"]),
    "bert-cls-dense": ("bert", {"pooling_mode": "cls"}, ["dense"]),
    "roberta-without-prompt": ("xlm-roberta", {"pooling_mode": ("max", "weightedmean"), "include_prompt": False}, []),
    "qwen3": ("qwen3", {"pooling_mode": "lasttoken"}, ["normalize"]),
}


def _tokenizer(architecture):
    if architecture == "qwen3":
        backend = Tokenizer.from_str(tiny.byte_tokenizer().backend_tokenizer.to_str())
        backend.post_processor = processors.TemplateProcessing("$A </s>", special_tokens=[("</s>", tiny.END)])
        return transformers.PreTrainedTokenizerFast(tokenizer_object=backend, pad_token="</s>", padding_side="left")
    words = ["[CLS]", "[PAD]", "[SEP]", "[UNK]", "[MASK]", *_LETTERS, *(f"##{letter}" for letter in _LETTERS)]
    return transformers.BertTokenizer({word: index for index, word in enumerate(words)})


def save(kind, folder, positions=160):
    architecture, pooling, later = KINDS[kind]
    sizes = _SIZES | {"vocab_size": tiny.VOCABULARY, "max_position_embeddings": positions + 2, "pad_token_id": 1}
    sizes |= {"num_key_value_heads": 2, "head_dim": 32} if architecture == "qwen3" else {}
    torch.manual_seed(0)
    model = transformers.AutoModel.from_config(transformers.AutoConfig.for_model(architecture, **sizes))
    with torch.no_grad():
        for name, weight in model.named_parameters():
            weight.normal_(float(weight.ndim == 1 and not name.endswith("bias")), 0.3 if weight.ndim == 1 else 0.15)
    for part in (model, _tokenizer(architecture)):
        part.save_pretrained(folder)
    made = {"normalize": modules.Normalize, "dense": lambda: modules.Dense(64, 24)}
    first = modules.Transformer(str(folder), max_seq_length=positions)
    parts = [first, modules.Pooling(64, **pooling), *(made[name]() for name in later)]
    SentenceTransformer(modules=parts, prompts=PROMPTS, device="cpu").save(str(folder), create_model_card=False)
    return folder


def reference(model):
    return SentenceTransformer(str(model), device="cpu")
