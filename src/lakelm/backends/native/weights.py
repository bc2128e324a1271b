"""A folder's weights for the kernels, mapped where they lie. C trusts what it is given, so all is checked here."""

import mmap
from collections.abc import Callable, Collection
from pathlib import Path

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.backends.native.kernels import abi
from lakelm.errors import Error, UsageError
from lakelm.formats.folder.contents import TensorEntry, TensorIndex
from lakelm.model.matrix import BLOCKS, mxfp4_blocks
from lakelm.model.weight_formats import FP32, MXFP4, Format
from lakelm.system.pages import read_ahead

#: The kernels load 16 bytes at a time, whatever they need of them.
_OVERREAD = 16


class Weights:
    def __init__(self, folder: Path, index: TensorIndex, linked: Collection[str] = ()) -> None:
        """`linked` are the files outside the folder that the index may name."""
        self._folder, self._index, self._linked = folder, index, linked
        self._files: dict[str, Array] = {}
        #: What the kernels have addresses in.
        self._lent: list[Array] = []

    def vector(self, name: str) -> Floats:
        entry = self._index[name]
        if entry.format != FP32.name:
            raise self._damaged(name, "is not in fp32")
        return np.frombuffer(self._bytes(name, entry.offset, 4 * entry.shape[0]).tobytes(), np.float32)

    def shape(self, name: str) -> tuple[int, ...]:
        return self._index[name].shape

    def size(self, name: str) -> int:
        return (BLOCKS.get(self._index[name].format) or self._format(name)).size(*self.shape(name))

    def matrix(self, name: str) -> abi.Matrix:
        return self._matrix(name, abi.rounded_up(self.shape(name)[0], abi.TILE))

    def expert_matrix(self, name: str, experts: int, first: int, rows: int) -> abi.Matrix:
        """`rows` of each expert's rows, from `first` on."""
        stride = self.shape(name)[0] // experts
        last_tile = (experts - 1) * stride + first + abi.rounded_up(rows, abi.TILE)
        matrix = self._matrix(name, max(last_tile, experts * stride))
        matrix.rows, matrix.first, matrix.expert_stride = rows, first, stride
        return matrix

    def _matrix(self, name: str, reach: int) -> abi.Matrix:
        """Whole tiles are read, up to the row `reach`. Rows past the last are computed too, and dropped."""
        entry = self._index[name]
        rows, width = entry.shape
        if block := BLOCKS.get(entry.format):
            self._require_width(name, width % block.weights == 0)
            return self._codes(name, abi.Format[entry.format.upper()], reach, lambda count: block.size(1, count))
        format = self._format(name)
        self._require_width(name, format.fitted(width) == format)
        matrix = self._codes(name, _kernel_format(format, entry), reach, lambda count: count * format.bits // 8)
        matrix.groups = groups = width // (format.group or width)
        if format.quantized:
            matrix.scales = self._lend(name, entry.scale_offset, 2 * rows * groups, 2 * reach * groups)
        if not format.symmetric:
            matrix.zeros = self._lend(name, entry.zero_offset, -(-rows * groups // 2), -(-reach * groups // 2))
        return matrix

    def _codes(self, name: str, kernel: abi.Format, reach: int, bytes_of: Callable[[int], int]) -> abi.Matrix:
        entry, (rows, width) = self._index[name], self.shape(name)
        columns = abi.rounded_up(width, abi.block_inputs(kernel))
        row_bytes, padded_bytes = bytes_of(width), bytes_of(columns)
        reach *= padded_bytes
        apart = entry.format == MXFP4.name and entry.scale_offset is not None  # as a graph stores it
        if columns == width and not apart:
            codes = self._lend(name, entry.offset, rows * row_bytes, reach)
        else:
            stored = self._bytes(name, entry.offset, rows * (width // 2 if apart else row_bytes)).reshape(rows, -1)
            if apart:
                stored = mxfp4_blocks(
                    stored, self._bytes(name, entry.scale_offset, rows * width // 32).reshape(rows, -1)
                )
            codes = self._copy(np.pad(stored, ((0, 0), (0, padded_bytes - row_bytes))), reach)
        return abi.Matrix(codes, format=kernel, rows=rows, columns=columns)

    def _require_width(self, name: str, fits: bool) -> None:
        if not fits:
            raise self._damaged(name, f"has a width that {self._index[name].format} cannot hold")

    def _format(self, name: str) -> Format:
        try:
            return Format.parse(self._index[name].format)
        except UsageError as error:
            raise self._damaged(name, f"has the unknown format {self._index[name].format!r}") from error

    def _lend(self, name: str, offset: int | None, size: int, reach: int) -> int:
        """The address of `size` bytes from which `reach` can be read. Only the end of a file is copied for that."""
        stored = self._bytes(name, offset, size)
        if (offset or 0) + reach + _OVERREAD <= len(self._files[self._index[name].file]):
            return abi.address(stored)
        return self._copy(stored, reach)

    def _copy(self, stored: Array, reach: int) -> int:
        self._lent.append(np.pad(stored.ravel(), (0, reach + _OVERREAD - stored.size)))
        return abi.address(self._lent[-1])

    def _bytes(self, name: str, offset: int | None, size: int) -> Array:
        file = self._index[name].file
        if file not in self._files:
            if Path(file).name != file and file not in self._linked:
                raise self._damaged(name, "lies outside the folder")
            try:
                self._files[file] = map_file(self._folder / file)
            except (FileNotFoundError, IsADirectoryError, PermissionError, ValueError) as error:
                raise self._damaged(name, f"lies in {file!r}, which is empty or cannot be read") from error
            read_ahead(self._files[file])
        if offset is None or offset + size > len(self._files[file]):
            raise self._damaged(name, f"does not lie within {file}")
        return self._files[file][offset : offset + size]

    def _damaged(self, name: str, fault: str) -> Error:
        return Error(f"The model in {self._folder} is damaged: the tensor {name} {fault}. Convert it again.")


def map_file(path: Path) -> Array:
    with path.open("rb") as file:
        return np.frombuffer(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), np.uint8)


def _kernel_format(format: Format, entry: TensorEntry) -> abi.Format:
    """Int4 takes the largest block that divides its groups."""
    if format.bits != 4:
        return abi.Format[format.name.partition("_")[0].upper()]
    group = format.group or entry.shape[1]
    return abi.Format.INT4_64 if group % 64 == 0 else abi.Format.INT4_32 if group % 32 == 0 else abi.Format.INT4_16
