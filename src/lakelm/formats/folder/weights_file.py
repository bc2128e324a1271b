"""Writes weights.bin, the native kernels' weight file, a tensor at a time, and reads it back."""

from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

import numpy as np

from lakelm.arrays import Array
from lakelm.formats.folder.contents import TensorEntry, TensorIndex
from lakelm.formats.folder.manifest import NATIVE_WEIGHTS
from lakelm.model.matrix import Matrix, Stored, mxfp4_blocks
from lakelm.model.weight_formats import FP32, Format

_ALIGNMENT = 64


class WeightsWriter:
    """Appends vectors and symmetric matrices to a file, and records in `index` where each lies."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.index: dict[str, TensorEntry] = {}

    def add(self, name: str, tensor: Stored) -> None:
        if isinstance(tensor, Matrix):
            return self.add_rows(name, tensor.format, tensor.shape, [tensor])
        self.index[name] = TensorEntry(NATIVE_WEIGHTS, self._align(), tensor.shape, FP32.name)
        self._write(tensor.astype(np.float32))

    def add_rows(self, name: str, format: Format, shape: tuple[int, ...], blocks: Iterable[Matrix]) -> None:
        """Write a matrix from consecutive blocks of rows, so that it is never whole in memory."""
        offset, scales = self._align(), []
        for block in blocks:
            if format.floating and block.scale is not None:
                self._write(mxfp4_blocks(block.data, block.scale))
            else:
                self._write(block.data)
                scales += [] if block.scale is None else [block.scale]
        self.index[name] = TensorEntry(NATIVE_WEIGHTS, offset, shape, format.name, self._align() if scales else None)
        for scale in scales:
            self._write(scale)

    def _align(self) -> int:
        self._file.write(bytes(-self._file.tell() % _ALIGNMENT))
        return self._file.tell()

    def _write(self, array: Array) -> None:
        self._file.write(np.ascontiguousarray(array).data)


def read_tensors(folder: Path, index: TensorIndex) -> dict[str, Stored]:
    """Read into memory the tensors that a `WeightsWriter` wrote."""
    tensors: dict[str, Stored] = {}
    with (folder / NATIVE_WEIGHTS).open("rb") as file:
        for name, entry in index.items():
            if len(entry.shape) == 1:
                tensors[name] = vector = np.empty(entry.shape, np.float32)
                parts: list[tuple[int | None, Array | None]] = [(entry.offset, vector)]
            else:
                tensors[name] = matrix = Matrix.empty(Format.parse(entry.format), *entry.shape)
                parts = [(entry.offset, matrix.data), (entry.scale_offset, matrix.scale)]
            for offset, array in parts:
                if offset is not None and array is not None:
                    file.seek(offset)
                    file.readinto(array.data)
    return tensors
