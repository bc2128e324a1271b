"""How each library lays out a quantized matrix. A ValueError says what does not fit."""

from collections.abc import Iterable, Mapping

import numpy as np

from lakelm.arrays import Array
from lakelm.prequantized.linear import QuantizedLinear, unpack
from lakelm.prequantized.scheme import FP8, Scheme

#: A module's tensors, by the last part of their names.
Parts = Mapping[str, Array]
#: Where each of eight outputs lies in one of AWQ's words.
_AWQ_ORDER = [0, 4, 1, 5, 2, 6, 3, 7]


def gptq(parts: Parts, scheme: Scheme) -> QuantizedLinear:
    """Codes are packed along the inputs, and zero points along the outputs."""
    scale = _matrix(parts, "scales").T
    rows, count = scale.shape
    zeros, words = _words(parts, "qzeros"), _words(parts, "qweight")
    bits = _bits(scheme, rows, zeros.shape[1])
    width = parts["g_idx"].size if "g_idx" in parts else len(words) * 32 // bits
    _require_shape("qweight", words, _ceil(width * bits, 32), rows)
    _require_shape("qzeros", zeros, count, zeros.shape[1])
    if scheme.zeros_less_one and 32 % bits == 0:
        # To whole words, as GPTQModel does: its zero point of 0 has borrowed from the next field.
        zeros = zeros + np.uint32(0xFFFFFFFF // (2**bits - 1))
    zero = unpack(zeros, bits)[:, :rows].T
    if scheme.zeros_less_one and 32 % bits:
        zero = (zero + 1) % 2**bits
    return QuantizedLinear(
        bits,
        lambda rows: unpack(words[:, rows].T, bits)[:, :width],
        scale.astype(np.float32),
        zero,
        _groups(width, count, scheme, parts.get("g_idx")),
    )


def awq(parts: Parts, scheme: Scheme) -> QuantizedLinear:
    """Both are packed along the outputs, the even ones of each eight first."""
    scale = _matrix(parts, "scales").T
    rows, count = scale.shape
    zeros, words = _words(parts, "qzeros"), _words(parts, "qweight")
    _require_shape("qweight", words, len(words), _ceil(rows, 8))
    _require_shape("qzeros", zeros, count, _ceil(rows, 8))

    def outputs(packed: Array, rows: slice) -> Array:
        fields = unpack(packed[:, rows.start // 8 : _ceil(rows.stop, 8)], 4).T
        indexes = np.arange(rows.start % 8, rows.stop - rows.start // 8 * 8)
        return np.asarray(fields[indexes // 8 * 8 + np.take(_AWQ_ORDER, indexes % 8)])

    zero, groups = outputs(zeros, slice(0, rows)), _groups(len(words), count, scheme)
    return QuantizedLinear(4, lambda rows: outputs(words, rows), scale.astype(np.float32), zero, groups)


def packed(parts: Parts, scheme: Scheme) -> QuantizedLinear:
    """compressed-tensors' pack-quantized: codes are packed along the inputs, and zero points along the outputs."""
    words = _words(parts, "weight_packed")
    _require_shape("weight_shape", parts["weight_shape"], 2)
    rows, width = map(int, parts["weight_shape"])
    bits = _bits(scheme, width, words.shape[1])
    _require_shape("weight_packed", words, rows, words.shape[1])
    scale = _by_row(parts["weight_scale"].astype(np.float32), rows, scheme)
    if "weight_zero_point" in parts and parts["weight_zero_point"].dtype == np.int32:
        zeros = _words(parts, "weight_zero_point")
        _require_shape("weight_zero_point", zeros, _ceil(rows * bits, 32), scale.shape[1])
        zero = unpack(zeros.T, bits)[:, :rows].T
    else:
        zero = _unsigned_zeros(parts, bits, scale, scheme)
    groups = _groups(width, scale.shape[1], scheme, parts.get("weight_g_idx"))
    return QuantizedLinear(bits, lambda rows: unpack(words[rows], bits)[:, :width], scale, zero, groups)


def bytewise(parts: Parts, scheme: Scheme) -> QuantizedLinear:
    """A byte for each weight: FP8, or a signed integer."""
    stored = _matrix(parts, "weight")
    if stored.dtype != np.int8 and not stored.dtype.name.startswith("float8"):
        raise ValueError(f"weight has a scale, but is {stored.dtype}")
    scale = parts["weight_scale_inv" if "weight_scale_inv" in parts else "weight_scale"]
    if scale.dtype == np.uint8:  # a power of two, as its exponent
        scale = scale.view("float8_e8m0fnu")
    if scale.dtype.kind == "i":
        raise ValueError(f"the scale is {scale.dtype}")
    with np.errstate(all="ignore"):
        scale = scale.astype(np.float32) ** (-1 if scheme.divides else 1)
    scale, codes = _by_row(scale, len(stored), scheme), stored.view(np.uint8)
    groups = _groups(stored.shape[1], scale.shape[1], scheme, parts.get("weight_g_idx"))
    if stored.dtype != np.int8:
        if "weight_zero_point" in parts and parts["weight_zero_point"].astype(np.float32).any():
            raise ValueError("FP8 weights have zero points")
        table = np.arange(256, dtype=np.uint8).view(stored.dtype).astype(np.float32)
        zero = np.broadcast_to(np.uint8(0), scale.shape)
        return QuantizedLinear(None, lambda rows: table.take(codes[rows]), scale, zero, groups)
    if scheme.method == FP8:
        raise ValueError("weight is int8")
    # Narrower codes are stored this way too.
    signed = [part for name, part in parts.items() if name in ("weight", "weight_zero_point")]
    reach = max(max(-1 - int(part.min()), int(part.max())) for part in signed) if min(scheme.bits) < 8 else 127
    bits = min(bits for bits in (*scheme.bits, 8) if reach < 1 << bits - 1)
    zero = _unsigned_zeros(parts, bits, scale, scheme)
    return QuantizedLinear(bits, lambda rows: codes[rows] + np.uint8(1 << bits - 1), scale, zero, groups)


def _unsigned_zeros(parts: Parts, bits: int, scale: Array, scheme: Scheme) -> Array:
    if "weight_zero_point" not in parts:
        return np.broadcast_to(np.uint8(1 << bits - 1), scale.shape)
    zero = _by_row(parts["weight_zero_point"].astype(np.int32), len(scale), scheme) + (1 << bits - 1)
    _require_shape("weight_zero_point", zero, *scale.shape)
    if zero.min() < 0 or zero.max() >= 1 << bits:
        raise ValueError(f"weight_zero_point does not fit {bits} bits")
    return np.asarray(zero, np.uint8)


def _by_row(grid: Array, rows: int, scheme: Scheme) -> Array:
    """From a value for the tensor, for each output or for each block, to a row of them for each output."""
    grid = grid if grid.ndim == 2 else grid.reshape(-1, 1)
    return grid[np.arange(rows) // _span(rows, len(grid), (block[0] for block in scheme.blocks))]


def _groups(width: int, count: int, scheme: Scheme, stored: Array | None = None) -> Array:
    # compressed-tensors leaves -1 where it reordered nothing.
    if stored is None or (stored == -1).all():
        return np.arange(width) // _span(width, count, (block[1] for block in scheme.blocks))
    if stored.shape != (width,) or stored.dtype.kind != "i" or stored.min() < 0 or stored.max() >= count:
        raise ValueError(f"g_idx does not give each of {width} inputs one of {count} groups")
    return np.array(stored)


def _span(size: int, count: int, stated: Iterable[int]) -> int:
    """How many of `size` share each of `count` scales. The last may serve fewer, if the config states the span."""
    for span in (*stated, size // max(count, 1)):
        if span > 0 and _ceil(size, span) == count:
            return span
    raise ValueError(f"{count} scales do not cover {size} weights")


def _bits(scheme: Scheme, fields: int, words: int) -> int:
    for bits in scheme.bits:
        if _ceil(fields * bits, 32) == words:
            return bits
    raise ValueError(f"{words} words do not hold {fields} codes")


def _matrix(parts: Parts, name: str) -> Array:
    if parts[name].ndim != 2 or not parts[name].size:
        raise ValueError(f"{name} is not a matrix")
    return parts[name]


def _words(parts: Parts, name: str) -> Array:
    if parts[name].dtype != np.int32:
        raise ValueError(f"{name} is {parts[name].dtype}, not int32")
    return _matrix(parts, name).view(np.uint32)


def _require_shape(name: str, tensor: Array, *shape: int) -> None:
    if tensor.shape != shape:
        raise ValueError(f"{name} has the shape {list(tensor.shape)}, not {list(shape)}")


def _ceil(count: int, size: int) -> int:
    return -(-count // size)
