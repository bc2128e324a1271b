"""gpt-oss's experts: NAME_blocks has experts by outputs by blocks of 32 codes, and NAME_scales one scale for each."""

import numpy as np

from lakelm.arrays import Array
from lakelm.checkpoint.tensors import StoredTensors
from lakelm.errors import Error
from lakelm.prequantized.scheme import MXFP4
from lakelm.quant import formats
from lakelm.quant.matrix import Matrix

_BLOCK_BYTES = 16


class Mxfp4Checkpoint:
    """As the float checkpoint, where NAME has experts by inputs by outputs."""

    wide = False

    def __init__(self, stored: StoredTensors) -> None:
        self._stored, self.shapes = stored, dict(stored.shapes)
        self._names = {name.removesuffix("_blocks") for name in stored.shapes if name.endswith("_blocks")}
        self.quantization = MXFP4 if self._names else ""
        for name in self._names:
            blocks, scales = self.shapes.pop(f"{name}_blocks"), self.shapes.pop(f"{name}_scales", ())
            if len(scales) != 3 or blocks != (*scales, _BLOCK_BYTES) or not self._are_bytes(name):
                raise Error(
                    f"The tensors {name}_blocks and _scales are not in the {MXFP4} layout that config.json states. "
                    "Download the model again."
                )
            self.shapes[name] = (blocks[0], blocks[2] * 2 * _BLOCK_BYTES, blocks[1])

    def read(self, name: str, rows: slice = slice(None)) -> Array:
        if name not in self._names:
            return self._stored.read(name, rows)
        experts, inputs, outputs = self.shapes[name]
        start, stop, _ = rows.indices(experts)
        values = self._matrix(name, slice(start * outputs, stop * outputs)).values()
        return values.reshape(-1, outputs, inputs).swapaxes(1, 2)

    def packed(self, name: str, rows: slice) -> Matrix | None:
        return self._matrix(name, rows) if name in self._names else None

    def _matrix(self, name: str, rows: slice) -> Matrix:
        experts, _, outputs = self.shapes[name]
        codes, scales = (part.reshape(experts * outputs, -1)[rows].copy() for part in self._parts(name))
        return Matrix(formats.MXFP4, codes, scales)

    def _parts(self, name: str) -> tuple[Array, Array]:
        return self._stored.mapped(f"{name}_blocks"), self._stored.mapped(f"{name}_scales")

    def _are_bytes(self, name: str) -> bool:
        try:
            return all(part.dtype == np.uint8 for part in self._parts(name))
        except ValueError:
            return False
