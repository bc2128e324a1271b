"""A GGUF tensor's numbers."""

import numpy as np

from lakelm.arrays import Array
from lakelm.checkpoint.damage import damaged_weights
from lakelm.errors import Error
from lakelm.gguf.header import Tensor
from lakelm.gguf.metadata import damaged
from lakelm.gguf.tensor_types import TensorType
from lakelm.quant.formats import Format
from lakelm.quant.matrix import Matrix
from lakelm.quant.rounding import by_row_blocks


def read_bytes(tensor: Tensor) -> Array:
    """Read, not mapped: mapped pages would count as a conversion's memory."""
    try:
        data = np.fromfile(tensor.file, np.uint8, tensor.size, offset=tensor.offset)
    except OSError as error:
        raise Error(f"Cannot read {tensor.file}: {error.strerror}. Check the path and its permissions.") from error
    if data.size != tensor.size:
        raise damaged(tensor.file, "it was cut off while it was read")
    return data.reshape(*tensor.shape[:-1], -1)


def read_values(tensor: Tensor) -> Array:
    """In f16 if that is how they are stored, or else in f32."""
    data = read_bytes(tensor)
    if tensor.type.name in ("fp32", "fp16"):
        return data.view(f"<f{tensor.type.block.bytes}")
    if tensor.type.name == "bf16":
        return (data.view("<u2").astype(np.uint32) << 16).view(np.float32)
    from gguf import GGMLQuantizationType, dequantize

    blocks = data.reshape(-1, data.shape[-1])
    values = np.empty((len(blocks), tensor.shape[-1]), np.float32)

    def decode(rows: slice) -> None:
        with np.errstate(all="ignore"):  # what is not finite is refused later, by the tensor's name
            values[rows] = dequantize(blocks[rows], GGMLQuantizationType(tensor.type.number))
            if tensor.row_scales is not None:
                values[rows] *= tensor.row_scales[rows, None]

    by_row_blocks(values.shape, decode)
    return values.reshape(tensor.shape)


def requantized(tensor: Tensor, target: TensorType) -> bytes:
    from gguf import GGMLQuantizationType, quantize

    def block(rows: slice) -> bytes:
        values = read_values(tensor.rows(*rows.indices(tensor.shape[0])[:2]))
        if not np.isfinite(values).all():
            raise damaged_weights(tensor.file, "has NaN or infinity in a tensor")
        return bytes(quantize(values, GGMLQuantizationType(target.number)))

    return b"".join(by_row_blocks(tensor.shape, block))


def read_q4_0(tensor: Tensor, order: Array | None = None) -> Matrix:
    """Exactly, with each row's blocks in `order`.

    A block is an f16 scale, then 16 bytes with the codes j and j + 16, each 8 too high.
    """
    blocks, matrix = read_bytes(tensor), Matrix.empty(Format(4, group=32), *tensor.shape)
    blocks = (blocks if order is None else blocks.reshape(len(blocks), -1, 18)[:, order]).reshape(-1, 18)
    codes = np.concatenate([blocks[:, 2:] & 0x0F, blocks[:, 2:] >> 4], axis=1).view(np.int8) - np.int8(8)
    matrix.store(codes, blocks[:, :2].view("<f2"), None)
    return matrix
