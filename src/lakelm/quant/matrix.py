"""A matrix in its stored form."""

from dataclasses import dataclass

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.quant.formats import SPLIT_GROUP, Format

_E2M1 = np.array([0, 0.5, 1, 1.5, 2, 3, 4, 6, -0.0, -0.5, -1, -1.5, -2, -3, -4, -6], np.float32)
#: The two values of each byte of MXFP4 as one word, since looking up is quickest so.
_E2M1_PAIRS = np.stack([np.tile(_E2M1, 16), np.repeat(_E2M1, 16)], axis=1).view(np.uint64).ravel()
#: MXFP4's scale for each byte.
_E8M0 = np.append(2.0 ** np.arange(-127, 128), np.nan).astype(np.float32)


@dataclass(frozen=True)
class Matrix:
    """Outputs by inputs. A quantized value is (code - zero) * scale."""

    format: Format
    #: Floats, int8 codes, or the bytes of narrower codes, as docs/format.md lays them out.
    data: Array
    #: f16, rows by groups. For MXFP4, bytes: the exponent plus 127.
    scale: Array | None = None
    #: One byte for each scale; only asymmetric formats have them.
    zero: Array | None = None

    @staticmethod
    def empty(format: Format, rows: int, width: int) -> "Matrix":
        if not format.quantized:
            return Matrix(format, np.empty((rows, width), f"float{format.bits}"))
        data = np.empty((rows, width * format.bits // 8), np.int8 if format.bits == 8 else np.uint8)
        groups = (rows, width // (format.group or width))
        scale = np.empty(groups, np.uint8 if format.floating else np.float16)
        return Matrix(format, data, scale, None if format.symmetric else np.empty(groups, np.uint8))

    @property
    def factors(self) -> Array:
        """Its floats: the scales, or the weights if it has none."""
        return self.data if self.scale is None else _E8M0[self.scale] if self.format.floating else self.scale

    @property
    def shape(self) -> tuple[int, int]:
        return self.data.shape[0], self.data.shape[1] * 8 // min(self.format.bits, 8)

    def rows(self, rows: slice | Array) -> "Matrix":
        """Some rows; for a slice, a view."""
        scale, zero = (None if part is None else part[rows] for part in (self.scale, self.zero))
        return Matrix(self.format, self.data[rows], scale, zero)

    def store(self, codes: Array, scale: Array, zero: Array | None) -> None:
        """Fill the matrix from whole-numbered codes, one for each weight."""
        small, bits = codes.reshape(self.shape).astype(np.int8, copy=False), self.format.bits
        self.data[:] = small if bits == 8 else pack_nibbles(small) if bits == 4 else _split(small, bits)
        for stored, values in ((self.scale, scale), (self.zero, zero)):
            if stored is not None and values is not None:
                stored[:] = values.reshape(stored.shape)

    def values(self) -> Floats:
        if self.scale is None:
            return self.data.astype(np.float32, copy=False)
        codes = self.data
        if self.format.floating:
            small = _E2M1_PAIRS.take(codes).view(np.float32).reshape(*self.scale.shape, -1)
            small *= _E8M0[self.scale][..., None]
            return small.reshape(self.shape)
        if self.format.native_only:
            codes = _joined(codes, self.format.bits)
        elif self.format.bits == 4:
            # Spread each byte's halves over two bytes' upper halves: the shift back extends the sign.
            pairs = codes.astype("<u2")
            spread = (((pairs << 4) | (pairs << 8)) & 0xF0F0).astype("<u2", copy=False)
            codes = spread.view(np.int8 if self.format.symmetric else np.uint8) >> 4
        grouped = codes.reshape(*self.scale.shape, -1).astype(np.float32)
        if self.zero is not None:
            grouped -= self.zero[..., None]
        grouped *= self.scale[..., None].astype(np.float32)
        return grouped.reshape(self.shape)


#: A matrix, or a vector in f32.
Stored = Matrix | Array


def pack_nibbles(codes: Array) -> Array:
    """Two one-byte codes a byte, along the last axis, whose length must be even."""
    pairs = np.ascontiguousarray(codes).view("<u2") & 0x0F0F
    packed: Array = (pairs | (pairs >> 4)).astype(np.uint8)
    return packed


def _split(codes: Array, bits: int) -> Array:
    """Signed codes of five or six bits, as each group's low nibbles and then its high bits."""
    high_bits, high_bytes = bits - 4, SPLIT_GROUP * (bits - 4) // 8
    # Eight codes at a time, since no mask or shift below lets one byte reach the next.
    words = (codes + np.int8(1 << bits - 1)).reshape(-1, SPLIT_GROUP).view(np.uint64)
    low = words & _each_byte(0x0F)
    high = (words >> np.uint64(4) & _each_byte(2**high_bits - 1)).reshape(len(words), -1, high_bytes // 8)
    packed = np.zeros((len(words), 4 + high_bytes // 8), np.uint64)
    packed[:, :4] = low[:, :4] | low[:, 4:] << np.uint64(4)
    for place in range(high.shape[1]):
        packed[:, 4:] |= high[:, place] << np.uint64(place * high_bits)
    return packed.view(np.uint8).reshape(len(codes), -1)


def _joined(data: Array, bits: int) -> Array:
    groups = data.reshape(-1, SPLIT_GROUP * bits // 8)
    low, high = groups[:, : SPLIT_GROUP // 2], groups[:, None, SPLIT_GROUP // 2 :]
    high = high >> np.arange(0, 8, bits - 4, dtype=np.uint8)[:, None] & 2 ** (bits - 4) - 1
    codes = np.concatenate([low & 0x0F, low >> 4], axis=1) | high.reshape(len(groups), -1) << 4
    signed: Array = codes.view(np.int8) - np.int8(1 << bits - 1)
    return signed


def _each_byte(value: int) -> np.uint64:
    return np.uint64(value * 0x0101010101010101)
