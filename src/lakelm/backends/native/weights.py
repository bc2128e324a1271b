"""A folder's weights for the kernels, mapped where they lie. C trusts what it is given, so all is checked here."""

import mmap
from pathlib import Path

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.errors import Error, UsageError
from lakelm.folder.tensor_index import TensorEntry, TensorIndex
from lakelm.kernels import abi
from lakelm.quant.formats import FP32, Format

#: The kernels load 16 bytes at a time, whatever they need of them.
_OVERREAD = 16
_FORMATS = {8: abi.Format.INT8, 16: abi.Format.FLOAT16, 32: abi.Format.FLOAT32}


class Weights:
    def __init__(self, folder: Path, index: TensorIndex) -> None:
        self._folder, self._index = folder, index
        self._files: dict[str, Array] = {}
        #: What the kernels have addresses in.
        self._lent: list[Array] = []

    def vector(self, name: str) -> Floats:
        entry = self._index[name]
        if self._format(name) != FP32:
            raise self._damaged(name, "is not in fp32")
        return np.frombuffer(self._bytes(name, entry.offset, 4 * entry.shape[0]).tobytes(), np.float32)

    def shape(self, name: str) -> tuple[int, ...]:
        return self._index[name].shape

    def size(self, name: str) -> int:
        return self._format(name).size(*self.shape(name))

    def table(self, name: str) -> abi.Matrix:
        if self._format(name).bits == 4:
            raise self._damaged(name, "is a table in 4 bits")
        return self.matrix(name)

    def matrix(self, name: str) -> abi.Matrix:
        entry, format = self._index[name], self._format(name)
        rows, width = entry.shape
        if format.fitted(width) != format:
            raise self._damaged(name, f"has a width that {format.name} cannot hold")
        kernel, groups = _kernel_format(format, entry), width // (format.group or width)
        columns = abi.rounded_up(width, abi.block_inputs(kernel))
        row_bytes, padded_bytes = (count * format.bits // 8 for count in (width, columns))
        # Whole tiles are read. Rows past the last are computed too, and dropped.
        reach = abi.rounded_up(rows, abi.TILE)
        if columns == width:
            codes = self._lend(name, entry.offset, rows * row_bytes, reach * row_bytes)
        else:
            stored = self._bytes(name, entry.offset, rows * row_bytes).reshape(rows, row_bytes)
            codes = self._copy(np.pad(stored, ((0, 0), (0, padded_bytes - row_bytes))), reach * padded_bytes)
        scales = self._lend(name, entry.scale_offset, 2 * rows * groups, 2 * reach * groups) if format.quantized else 0
        zeros = (
            0 if format.symmetric else self._lend(name, entry.zero_offset, -(-rows * groups // 2), reach * groups // 2)
        )
        return abi.Matrix(codes, scales, zeros, kernel, rows, columns, groups)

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
            if Path(file).name != file:
                raise self._damaged(name, "lies outside the folder")
            try:
                self._files[file] = map_file(self._folder / file)
            except (FileNotFoundError, IsADirectoryError, PermissionError, ValueError) as error:
                raise self._damaged(name, f"lies in {file!r}, which is empty or cannot be read") from error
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
        return _FORMATS[format.bits]
    group = format.group or entry.shape[1]
    return abi.Format.INT4_64 if group % 64 == 0 else abi.Format.INT4_32 if group % 32 == 0 else abi.Format.INT4_16
