"""The `compile` function, which takes either a `CompilerConfig` or, as before release 1.4, a dtype."""

from dataclasses import dataclass
from typing import Any

import torch

from lakelm.compat import _causal_lm
from lakelm.compat._shared import Failure, npu_or_cpu, unsupported
from lakelm.compat.intel_npu_acceleration_library import dtypes

__all__ = ["CompilerConfig", "compile"]

_FORMATS = (
    (dtypes.int4, "int4"),
    (dtypes.int8, "int8"),
    (dtypes.float16, "fp16"),
    (dtypes.bfloat16, "fp16"),
    (dtypes.float32, "fp32"),
)


@dataclass
class CompilerConfig:
    use_to: bool = False
    dtype: Any = torch.float16
    training: bool = False


def compile(model: Any, dtype: Any = torch.float16, training: bool = False, config: Any = None) -> Any:
    """Return a converted copy of a PyTorch model. The argument is left unchanged."""
    weights = _weights(dtype, training, config)
    return _causal_lm.convert_in_memory(model, npu_or_cpu(), weights)


def _weights(dtype: Any, training: bool, config: Any) -> str:
    """Return lakelm's weight format for the arguments of `compile`."""
    if isinstance(settings := config or dtype, CompilerConfig):
        dtype, training = settings.dtype, settings.training
    elif config is not None:
        raise unsupported("a model config of the script's own", "Edit config.json instead")
    if training:
        raise unsupported("training=True", "Train with PyTorch, and compile the result")
    for known, weights in _FORMATS:
        if known == dtype:
            return weights
    raise Failure(f"The dtype {dtype} is not supported. Use torch.float16, torch.int8 or this package's int4.")
