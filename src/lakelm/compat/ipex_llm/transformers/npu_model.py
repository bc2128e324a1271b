"""The drop-in module for `ipex_llm.transformers.npu_model`, which loads models for the NPU."""

import os
from typing import Any

from lakelm.compat._shared import device_for, npu_or_cpu
from lakelm.compat.ipex_llm import _loader
from lakelm.compat.ipex_llm._loader import AutoModel, weights_for

__all__ = ["AutoModel", "AutoModelForCausalLM"]


class AutoModelForCausalLM:
    @classmethod
    def from_pretrained(
        cls,
        pretrained_model_name_or_path: str | os.PathLike[str],
        load_in_low_bit: str = "sym_int4",
        quantization_group_size: int = 0,
        device: str | None = None,
        **arguments: Any,
    ) -> Any:
        device = device_for("cpu") if device == "cpu" else npu_or_cpu()
        weights = weights_for(load_in_low_bit, quantization_group_size, device)
        return _loader.load(pretrained_model_name_or_path, device, weights, arguments)

    @classmethod
    def load_low_bit(cls, pretrained_model_name_or_path: str | os.PathLike[str], **arguments: Any) -> Any:
        return _loader.load_saved(pretrained_model_name_or_path, npu_or_cpu(), arguments)
