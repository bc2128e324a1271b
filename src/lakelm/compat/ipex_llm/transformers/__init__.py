"""The drop-in module for `ipex_llm.transformers`, which loads models for the CPU."""

import os
from typing import Any

from lakelm.compat import _causal_lm  # noqa: F401 (it lets a bare torch.load read a saved model)
from lakelm.compat._shared import device_for
from lakelm.compat.ipex_llm import _loader
from lakelm.compat.ipex_llm._loader import CPU_GROUP, AutoModel, weights_for

__all__ = ["AutoModel", "AutoModelForCausalLM"]


class AutoModelForCausalLM:
    @classmethod
    def from_pretrained(
        cls,
        pretrained_model_name_or_path: str | os.PathLike[str],
        load_in_4bit: bool = False,
        load_in_low_bit: str | None = None,
        **arguments: Any,
    ) -> Any:
        device, low_bit = device_for("cpu"), load_in_low_bit or ("sym_int4" if load_in_4bit else "fp32")
        return _loader.load(pretrained_model_name_or_path, device, weights_for(low_bit, CPU_GROUP, device), arguments)

    @classmethod
    def load_low_bit(cls, pretrained_model_name_or_path: str | os.PathLike[str], **arguments: Any) -> Any:
        return _loader.load_saved(pretrained_model_name_or_path, device_for("cpu"), arguments)
