"""Converting a PyTorch module as it is in memory, with whatever a script has changed in its weights."""

from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

import tokenizers
import torch
import transformers

from lakelm.compat._causal_lm import CausalLM, in_own_folder
from lakelm.compat._shared import Failure, as_runtime_errors
from lakelm.model.families.config import describe
from lakelm.runtime.planning import LoadOptions, convert_to
from lakelm.store import cache


@as_runtime_errors()
def convert(module: Any, device: str, weights: str) -> CausalLM:
    """Save a Transformers model as a temporary checkpoint, convert that, and return the loaded result."""
    if isinstance(module, CausalLM):
        return module
    if not (isinstance(module, transformers.PreTrainedModel) and module.can_generate()):
        raise Failure(
            f"lakelm runs causal language models of Transformers, and a {type(module).__name__} is none. "
            "Run it with PyTorch, or convert it with openvino.convert_model."
        )
    describe(module.config.to_dict())
    _require_plain(module)

    def fill(folder: Path) -> None:
        with cache.scratch_folder() as checkpoint:
            module.save_pretrained(checkpoint, max_shard_size="2GB")
            _save_tokenizer(module, checkpoint)
            convert_to(LoadOptions.parse(checkpoint, device, weights), folder)

    model = in_own_folder(fill, device)
    model.config.name_or_path, model.generation_config = module.config.name_or_path, deepcopy(module.generation_config)
    return model


def _require_plain(module: Any) -> None:
    """Refuse a model with hooks or replaced modules, since only its weights and its config are converted."""
    with torch.device("meta"):
        plain = {name: type(part) for name, part in type(module)(deepcopy(module.config)).named_modules()}
    for name, part in module.named_modules():
        hooks = [*part._forward_hooks.values(), *part._forward_pre_hooks.values()]
        hooked = any(not getattr(hook, "__module__", "").startswith("transformers.") for hook in hooks)
        patched = "forward" in vars(part) and not hasattr(part, "_hf_hook")
        if hooked or patched or plain.get(name) is not type(part):
            raise Failure(
                f"The model's {name or 'forward'} is replaced, hooked or added, and lakelm converts only weights and "
                "config. Merge adapters first, and remove hooks."
            )


def _save_tokenizer(module: Any, folder: Path) -> None:
    """Save the model's tokenizer, or else one of bytes. It only serves to measure quality: the script has its own."""
    with suppress(Exception):  # Transformers raises many kinds
        tokenizer = transformers.AutoTokenizer.from_pretrained(module.config.name_or_path, local_files_only=True)
        if module.config.name_or_path and tokenizer.encode("lake", add_special_tokens=False):
            tokenizer.save_pretrained(folder)
    if not (folder / "tokenizer.json").is_file():
        alphabet = sorted(tokenizers.pre_tokenizers.ByteLevel.alphabet())
        fallback = tokenizers.Tokenizer(tokenizers.models.BPE({byte: index for index, byte in enumerate(alphabet)}, []))
        fallback.pre_tokenizer = tokenizers.pre_tokenizers.ByteLevel()
        fallback.decoder = tokenizers.decoders.ByteLevel()
        fallback.save(str(folder / "tokenizer.json"))
