"""The library's own names for weight types."""

from dataclasses import dataclass
from typing import Any

import torch

__all__ = ["NPUDtype", "bfloat16", "float16", "float32", "int4", "int8"]


@dataclass(frozen=True, eq=False)
class NPUDtype:
    name: str
    bits: int
    min: float
    max: float
    torch_dtype: Any

    @property
    def is_floating_point(self) -> bool:
        return bool(self.torch_dtype.is_floating_point)

    def __eq__(self, other: object) -> bool:
        return other is self or (self.bits > 4 and other is self.torch_dtype)

    def __hash__(self) -> int:
        return hash(self.torch_dtype)


def _floating(name: str, dtype: Any) -> NPUDtype:
    limits = torch.finfo(dtype)
    return NPUDtype(name, limits.bits, limits.min, limits.max, dtype)


float16, bfloat16 = _floating("fp16", torch.float16), _floating("bf16", torch.bfloat16)
float32 = _floating("fp32", torch.float32)
int4, int8 = NPUDtype("int4", 4, -8, 7, torch.int8), NPUDtype("int8", 8, -128, 127, torch.int8)
