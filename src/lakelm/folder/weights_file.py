"""weights.bin, written a tensor at a time."""

from pathlib import Path
from typing import BinaryIO

import numpy as np

from lakelm.arrays import Array
from lakelm.folder.manifest import NATIVE_WEIGHTS
from lakelm.folder.tensor_index import TensorEntry, TensorIndex
from lakelm.quant.formats import FP32, Format
from lakelm.quant.matrix import Matrix, Stored

_ALIGNMENT = 64


class WeightsWriter:
    """For vectors and symmetric matrices."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.index: dict[str, TensorEntry] = {}

    def add(self, name: str, tensor: Stored) -> None:
        if isinstance(tensor, Matrix):
            offsets = [None if part is None else self._write(part) for part in (tensor.scale, tensor.zero)]
            entry = TensorEntry(NATIVE_WEIGHTS, self._write(tensor.data), tensor.shape, tensor.format.name, *offsets)
        else:
            entry = TensorEntry(NATIVE_WEIGHTS, self._write(tensor.astype(np.float32)), tensor.shape, FP32.name)
        self.index[name] = entry

    def _write(self, array: Array) -> int:
        self._file.write(bytes(-self._file.tell() % _ALIGNMENT))
        offset = self._file.tell()
        self._file.write(np.ascontiguousarray(array).data)
        return offset


def read_tensors(folder: Path, index: TensorIndex) -> dict[str, Stored]:
    """What a WeightsWriter wrote, into memory."""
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
