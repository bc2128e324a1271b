"""The model classes, whose `from_pretrained` converts a checkpoint without loading it into PyTorch."""

import os
from typing import Any

import torch

from lakelm.compat import _causal_lm
from lakelm.compat._shared import Failure, npu_or_cpu
from lakelm.compat.intel_npu_acceleration_library.compiler import _weights

__all__ = ["NPUAutoModel", "NPUModel", "NPUModelForCausalLM", "NPUModelForSeq2SeqLM"]


class NPUModelForCausalLM:
    @classmethod
    def from_pretrained(
        cls,
        model_name_or_path: str | os.PathLike[str],
        dtype: Any = torch.float16,
        training: bool = False,
        *,
        config: Any = None,
        export: bool = True,
        **arguments: Any,
    ) -> Any:
        """Convert and load a model. The conversion is always cached, whatever `export` says."""
        weights = _weights(dtype, training, config)
        return _causal_lm.from_pretrained(model_name_or_path, npu_or_cpu(), weights, arguments)


class NPUModel:
    @classmethod
    def from_pretrained(cls, *arguments: Any, transformers_class: Any = None, **options: Any) -> Any:
        if not getattr(transformers_class, "__name__", "").endswith("ForCausalLM"):
            raise Failure(
                f"lakelm runs only causal language models, so it has no {cls.__name__}. Use NPUModelForCausalLM."
            )
        return NPUModelForCausalLM.from_pretrained(*arguments, **options)


class NPUAutoModel(NPUModel):
    pass


class NPUModelForSeq2SeqLM(NPUModel):
    pass
