"""A matrix in its stored form."""

from dataclasses import dataclass

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.quant.formats import Format


@dataclass(frozen=True)
class Matrix:
    """Outputs by inputs. A quantized value is (code - zero) * scale."""

    format: Format
    #: Floats, int8 codes, or two 4-bit codes a byte with the first in the low half.
    data: Array
    #: f16, rows by groups.
    scale: Array | None = None
    #: One byte for each scale; only asymmetric formats have them.
    zero: Array | None = None

    @staticmethod
    def empty(format: Format, rows: int, width: int) -> "Matrix":
        if not format.quantized:
            return Matrix(format, np.empty((rows, width), f"float{format.bits}"))
        data = np.empty((rows, width // 2), np.uint8) if format.bits == 4 else np.empty((rows, width), np.int8)
        groups = (rows, width // (format.group or width))
        return Matrix(
            format, data, np.empty(groups, np.float16), None if format.symmetric else np.empty(groups, np.uint8)
        )

    @property
    def shape(self) -> tuple[int, int]:
        return self.data.shape[0], self.data.shape[1] * (2 if self.format.bits == 4 else 1)

    def rows(self, rows: slice | Array) -> "Matrix":
        """Some rows; for a slice, a view."""
        scale, zero = (None if part is None else part[rows] for part in (self.scale, self.zero))
        return Matrix(self.format, self.data[rows], scale, zero)

    def store(self, codes: Array, scale: Array, zero: Array | None) -> None:
        """Fill the matrix from whole-numbered codes, one for each weight."""
        small = codes.reshape(self.shape).astype(np.int8)
        self.data[:] = pack_nibbles(small) if self.format.bits == 4 else small
        for stored, values in ((self.scale, scale), (self.zero, zero)):
            if stored is not None and values is not None:
                stored[:] = values.reshape(stored.shape)

    def values(self) -> Floats:
        if self.scale is None:
            return self.data.astype(np.float32, copy=False)
        codes = self.data
        if self.format.bits == 4:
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
