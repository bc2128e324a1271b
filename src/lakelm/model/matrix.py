"""Matrices in their stored format, and lazy ones that are never whole in memory as floats."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import cast

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.model.weight_formats import SPLIT_GROUP, Format

#: The values of MXFP4's sixteen codes.
_E2M1 = np.array([0, 0.5, 1, 1.5, 2, 3, 4, 6, -0.0, -0.5, -1, -1.5, -2, -3, -4, -6], np.float32)
#: The two values of each MXFP4 byte as one 64-bit word, which is the fastest way to look them up.
_E2M1_PAIRS = np.stack([np.tile(_E2M1, 16), np.repeat(_E2M1, 16)], axis=1).view(np.uint64).ravel()
#: The MXFP4 scale that each byte stands for.
_E8M0 = np.append(2.0 ** np.arange(-127, 128), np.nan).astype(np.float32)
#: The number of weights that `row_blocks` puts in one read.
_BLOCK_WEIGHTS = 1 << 24


@dataclass(frozen=True)
class Matrix:
    """A stored matrix of outputs by inputs. A quantized weight is (code - zero) * scale."""

    format: Format
    #: Floats, int8 codes, or narrower codes packed into bytes as docs/format.md describes.
    data: Array
    #: The f16 scales, rows by groups. MXFP4 has bytes here, each an exponent plus 127.
    scale: Array | None = None
    #: The zero points of an asymmetric format, one byte for each scale.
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
        """The floats that the matrix stores: its scales, or its weights if it is not quantized."""
        return self.data if self.scale is None else _E8M0[self.scale] if self.format.floating else self.scale

    @property
    def shape(self) -> tuple[int, int]:
        return self.data.shape[0], self.data.shape[1] * 8 // min(self.format.bits, 8)

    def rows(self, rows: slice | Array) -> "Matrix":
        """Return some of the rows. A slice gives a view."""
        scale, zero = (None if part is None else part[rows] for part in (self.scale, self.zero))
        return Matrix(self.format, self.data[rows], scale, zero)

    def store(self, codes: Array, scale: Array, zero: Array | None) -> None:
        """Pack integer codes, one for each weight, into this matrix, together with their scales and zero points."""
        small, bits = codes.reshape(self.shape).astype(np.int8, copy=False), self.format.bits
        self.data[:] = small if bits == 8 else pack_nibbles(small) if bits == 4 else _split(small, bits)
        for stored, values in ((self.scale, scale), (self.zero, zero)):
            if stored is not None and values is not None:
                stored[:] = values.reshape(stored.shape)

    def values(self) -> Floats:
        """Return the weights as f32."""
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
            # Move each nibble to the top of a byte of its own, so that shifting it back extends the sign.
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
    """Pack 4-bit codes two to a byte along the last axis, whose length must be even."""
    pairs = np.ascontiguousarray(codes).view("<u2") & 0x0F0F
    packed: Array = (pairs | (pairs >> 4)).astype(np.uint8)
    return packed


def _split(codes: Array, bits: int) -> Array:
    """Pack signed five- or six-bit codes as each group's low nibbles, followed by its high bits."""
    high_bits, high_bytes = bits - 4, SPLIT_GROUP * (bits - 4) // 8
    # Work on eight codes at a time. No mask or shift below lets one byte spill into the next.
    words = (codes + np.int8(1 << bits - 1)).reshape(-1, SPLIT_GROUP).view(np.uint64)
    low = words & _each_byte(0x0F)
    high = (words >> np.uint64(4) & _each_byte(2**high_bits - 1)).reshape(len(words), -1, high_bytes // 8)
    packed = np.zeros((len(words), 4 + high_bytes // 8), np.uint64)
    packed[:, :4] = low[:, :4] | low[:, 4:] << np.uint64(4)
    for place in range(high.shape[1]):
        packed[:, 4:] |= high[:, place] << np.uint64(place * high_bits)
    return packed.view(np.uint8).reshape(len(codes), -1)


def _joined(data: Array, bits: int) -> Array:
    """Unpack what `_split` packed."""
    groups = data.reshape(-1, SPLIT_GROUP * bits // 8)
    low, high = groups[:, : SPLIT_GROUP // 2], groups[:, None, SPLIT_GROUP // 2 :]
    high = high >> np.arange(0, 8, bits - 4, dtype=np.uint8)[:, None] & 2 ** (bits - 4) - 1
    codes = np.concatenate([low & 0x0F, low >> 4], axis=1) | high.reshape(len(groups), -1) << 4
    signed: Array = codes.view(np.int8) - np.int8(1 << bits - 1)
    return signed


def _each_byte(value: int) -> np.uint64:
    return np.uint64(value * 0x0101010101010101)


def mxfp4_blocks(codes: Array, scales: Array) -> Array:
    """Repack an MXFP4 `Matrix` as GGUF's blocks: a scale, then 16 bytes where byte j holds codes j and 16 + j."""
    halves = codes.reshape(*scales.shape, 2, 8)
    first, second = halves[..., 0, :], halves[..., 1, :]
    blocks = np.empty((*scales.shape, 17), np.uint8)
    blocks[..., 0] = scales
    blocks[..., 1::2] = first & 0x0F | second << 4
    blocks[..., 2::2] = first >> 4 | second & 0xF0
    return blocks.reshape(len(scales), -1)


@dataclass(frozen=True)
class LazyMatrix:
    """A matrix that reads its rows on demand. It can stand in for an array wherever only rows are taken."""

    shape: tuple[int, ...]
    #: Reads a range of consecutive rows.
    read: Callable[[slice], Array]

    def __len__(self) -> int:
        return self.shape[0]

    def __getitem__(self, rows: slice | Array) -> Array:
        wanted = range(len(self))[rows] if isinstance(rows, slice) else rows.tolist()
        if isinstance(wanted, range) and wanted.step == 1:
            return self.read(slice(wanted.start, wanted.stop))
        return np.concatenate([self.read(slice(row, row + 1)) for row in wanted])


@dataclass(frozen=True)
class _Rescaled:
    """A matrix that is rescaled as its rows are taken. A whole copy in f32 would double the conversion's time."""

    stored: Array
    rows: Floats | None
    columns: Floats | None
    ndim, dtype = 2, None

    @property
    def shape(self) -> tuple[int, ...]:
        return self.stored.shape

    def __len__(self) -> int:
        return len(self.stored)

    def __getitem__(self, rows: slice | Array) -> Floats:
        block = self.stored[rows].astype(np.float32)
        if self.columns is not None:
            block *= self.columns
        if self.rows is not None:
            block *= self.rows[rows, None]
        return block


def lazy(shape: tuple[int, ...], read: Callable[[slice], Array]) -> Array:
    return cast(Array, LazyMatrix(shape, read))


def rescaled(matrix: Array, rows: Floats | None, columns: Floats | None) -> Array:
    """Return a lazy view of `matrix`, multiplied by a factor for each row and one for each column."""
    return cast(Array, _Rescaled(matrix, rows, columns))


def rows_of(matrix: Array | _Rescaled, rows: slice) -> Array:
    """Read some rows now, but leave any rescaling to the threads that later take a few of them each."""
    if isinstance(matrix, _Rescaled):
        return rescaled(matrix.stored[rows], None if matrix.rows is None else matrix.rows[rows], matrix.columns)
    return matrix[rows]


def row_blocks(shape: tuple[int, ...]) -> Iterator[slice]:
    """Cut a matrix's rows into slices that are each large enough to be worth a read."""
    step = max(1, _BLOCK_WEIGHTS // shape[1])
    return (slice(start, min(start + step, shape[0])) for start in range(0, shape[0], step))


def expert_rows(matrix: Array, count: int, expert: int) -> slice:
    """Return the rows of one expert in a matrix that stacks `count` experts."""
    size = len(matrix) // count
    return slice(expert * size, (expert + 1) * size)
