"""The check of a GGUF file's weights. It reads the file once, when a cache entry or a conversion is made of it."""

import math

import numpy as np

from lakelm.checkpoint.damage import StoredMatrix, damaged_weights, is_finite, refuse_holes
from lakelm.feedback import progress
from lakelm.gguf.header import Tensor
from lakelm.gguf.model import GgufModel
from lakelm.gguf.values import read_bytes, read_values

#: Where a block has its scales, read as f16 values. The other quantized types are checked as they are decoded.
_SCALES = {
    **dict.fromkeys(("q4_0", "q5_0", "q8_0"), (0,)),
    **dict.fromkeys(("q4_1", "q5_1", "q4_k", "q5_k"), (0, 1)),
    "q6_k": (-1,),
}
#: An MXFP4 block begins with its scale, in which this value means NaN.
_E8M0_NAN = 255
_BYTES_AT_ONCE = 2_000_000
#: Reading this many bytes takes long enough to show a progress bar.
_LARGE = 500_000_000


def refuse_damaged(model: GgufModel) -> None:
    """Refuse a model with a hole of zeros in one of its files, or with NaN or infinity among its floats and scales."""
    tensors = sorted(model.tensors.items(), key=lambda item: (item[1].file, item[1].offset))
    for path in sorted({tensor.file for _, tensor in tensors}):
        matrices = [tensor for tensor in model.stored_tensors.values() if tensor.file == path and len(tensor.shape) > 1]
        rows = [math.prod(matrix.shape[:-1]) for matrix in matrices]
        refuse_holes(path, [StoredMatrix(m.offset, n, m.size // n) for m, n in zip(matrices, rows, strict=True)])
    size = sum(tensor.size for _, tensor in tensors)
    with progress(f"Checking {model.path.name}", size, shown=size >= _LARGE) as advance:
        for name, tensor in tensors:
            count = tensor.shape[0]
            step = max(_BYTES_AT_ONCE * count // tensor.size, 1) if len(tensor.shape) == 2 else count
            if not all(_is_finite(tensor.rows(at, min(at + step, count))) for at in range(0, count, step)):
                raise damaged_weights(tensor.file, f"has NaN or infinity in the tensor {name}")
            if name.endswith("norm") and not read_values(tensor).any():
                raise damaged_weights(tensor.file, f"has only zeros in the tensor {name}")
            advance(tensor.size)


def _is_finite(tensor: Tensor) -> bool:
    kind = tensor.type
    if kind.name == "bf16":
        from ml_dtypes import bfloat16

        return is_finite(read_bytes(tensor).view(bfloat16))
    if not kind.quantized:
        return is_finite(read_values(tensor))
    if kind.name == "mxfp4":
        return bool(read_bytes(tensor).reshape(-1, kind.block.bytes)[:, 0].max() < _E8M0_NAN)
    if kind.name not in _SCALES:
        return True
    blocks = read_bytes(tensor).reshape(-1, kind.block.bytes).view(np.float16)
    return all(is_finite(blocks[:, column]) for column in _SCALES[kind.name])
