"""One quantized matrix, whatever its layout: as floats, or in one of our formats if that loses nothing."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.quant.formats import INT8, MIN_GROUP, Format
from lakelm.quant.matrix import Matrix
from lakelm.quant.rounding import by_row_blocks


@dataclass(frozen=True)
class QuantizedLinear:
    """Outputs by inputs. A weight is (code - zero) * scale."""

    #: Of a code, which is a whole number from 0. None if the codes are floats.
    bits: int | None
    #: Unpacks the codes of some rows.
    codes: Callable[[slice], Array]
    #: Rows by groups.
    scale: Floats
    zero: Array
    #: The group of each input.
    groups: Array

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.scale), len(self.groups)

    @property
    def reordered(self) -> bool:
        """The inputs were grouped by how active they are, so a group's members lie apart."""
        return bool((np.diff(self.groups) < 0).any())

    def values(self, rows: slice) -> Floats:
        start, stop, _ = rows.indices(self.shape[0])
        values = np.empty((stop - start, self.shape[1]), np.float32)

        def fill(block: slice) -> None:
            codes, scale, zero = self._runs(start, stop, block)
            part = values[block].reshape(codes.shape)
            part[:] = codes
            part -= zero
            part *= scale

        with np.errstate(all="ignore"):
            by_row_blocks(values.shape, fill)
        return values

    def matrix(self, rows: slice) -> Matrix | None:
        if (format := self._format()) is None:
            return None
        start, stop, _ = rows.indices(self.shape[0])
        matrix = Matrix.empty(format, stop - start, self.shape[1])

        def fill(block: slice) -> None:
            codes, scale, zero = self._runs(start, stop, block)
            # Bytes wrap around, which gives the signed difference.
            matrix.rows(block).store(codes - zero if format.symmetric else codes, scale, zero)

        by_row_blocks(matrix.shape, fill)
        return matrix

    def _format(self) -> Format | None:
        if self.bits is None or not _fit_f16(self.scale):
            return None
        group = None if self._run == self.shape[1] else self._run
        # The zero point can be subtracted for good if it is the middle code, or if there is a bit to spare.
        signed_bits = self.bits if (self.zero == 1 << self.bits - 1).all() else self.bits + 1
        if self.bits <= 4 and self._run % (MIN_GROUP if group else 2) == 0:
            return Format(4, signed_bits <= 4, group)
        return INT8 if signed_bits <= 8 and not group else None

    @cached_property
    def _run(self) -> int:
        """The inputs come in runs of this many that share a group. A short last group makes every run shorter."""
        return int(np.gcd.reduce(np.flatnonzero(np.diff(self.groups)) + 1, initial=self.shape[1]))

    def _runs(self, start: int, stop: int, block: slice) -> tuple[Array, Array, Array]:
        """Codes, scales and zero points, shaped rows by runs by inputs."""
        rows, groups = slice(start + block.start, min(start + block.stop, stop)), self.groups[:: self._run]
        scale, zero = (part[rows].take(groups, axis=1)[..., None] for part in (self.scale, self.zero))
        return self.codes(rows).reshape(len(scale), len(groups), self._run), scale, zero


def _fit_f16(scale: Floats) -> bool:
    """Within f16's own precision. A few may be too small for that, as those of dead rows are."""
    with np.errstate(all="ignore"):
        error, size = np.abs(scale.astype(np.float16) - scale), np.abs(scale)
        return bool(not error.any() or (error <= np.maximum(size, np.median(size)) * 2.0**-11).all())


def unpack(words: Array, bits: int) -> Array:
    """The fields of each row of 32-bit words, lowest first. A field may cross from one word into the next."""
    packed = np.ascontiguousarray(words).view(np.uint8)
    if bits == 8:
        return packed
    if bits == 4:
        pairs = packed.astype("<u2")
        return np.asarray((pairs | pairs << 4) & 0x0F0F, "<u2").view(np.uint8)
    stream = np.unpackbits(packed, axis=1, count=packed.shape[1] * 8 // bits * bits, bitorder="little")
    return np.packbits(stream.reshape(len(words), -1, bits), axis=2, bitorder="little")[..., 0]
