"""A checkpoint's tensors under our names, whatever its family calls them."""

from typing import Protocol, runtime_checkable

import numpy as np
from msgspec.structs import replace

from lakelm.arrays import Array
from lakelm.checkpoint.damage import is_finite
from lakelm.checkpoint.tensors import Tensors
from lakelm.errors import Error
from lakelm.families.places import Locator, Piece, Place
from lakelm.families.table import ENCODERS, FAMILIES
from lakelm.quant.lazy import lazy
from lakelm.quant.matrix import Matrix
from lakelm.quant.rounding import expanded
from lakelm.transformer.part import tensor_name
from lakelm.transformer.spec import DecoderSpec


@runtime_checkable
class QuantizedTensors(Tensors, Protocol):
    """A source that is quantized already. `shapes` and `read` show the float checkpoint that it stands for."""

    #: Its format in a word or two, for messages.
    quantization: str
    #: It has over five bits, so whoever chose it chose quality over speed.
    wide: bool

    def packed(self, name: str, rows: slice) -> Matrix | None:
        """Some rows of a matrix, as outputs by inputs in every family, if one of our formats holds them exactly.

        The rows of stacked experts count on from one expert to the next.
        """


class Weights(Protocol):
    """A model in floats, read a part at a time."""

    @property
    def spec(self) -> DecoderSpec: ...

    def outer(self, name: str, rows: slice = ...) -> Array: ...

    def layer(self, index: int) -> dict[str, Array]: ...


class FloatWeights:
    """Checks every name and shape at once, and reads nothing until asked."""

    def __init__(self, spec: DecoderSpec, tensors: Tensors) -> None:
        self._tensors = tensors
        self._quantized = tensors if isinstance(tensors, QuantizedTensors) else None
        self.quantization = self._quantized.quantization if self._quantized else ""
        self.wide = bool(self._quantized and self._quantized.wide)
        self._family, self.spec, layers = (FAMILIES | ENCODERS)[spec.family], spec, range(len(spec.layers))
        #: The source has our own names, shapes and values, and not its family's.
        self._as_ours = tensors.shapes == spec.shapes()
        if self._as_ours:
            self._outer = {name: Place((name,), shape) for name, shape in spec.outer_shapes().items()}
            self._layers = [
                {role: Place((tensor_name(index, role),), shape) for role, shape in spec.layer_shapes(index).items()}
                for index in layers
            ]
            return
        locator = Locator(self._family, tensors.shapes)
        if spec.tied and not self._tie(locator.stored):
            self.spec = replace(spec, tied=False)  # as Transformers does: two different tables are both used
        self._outer = locator.outer(self.spec)
        self._layers = [locator.layer(spec, index) for index in layers]
        for stored in locator.unused():
            # AutoGPTQ gives every matrix a bias, of zeros where the model has none.
            if not (self.quantization and stored.endswith(".bias")) or tensors.read(stored).any():
                raise Error(
                    f"The checkpoint holds the tensor {stored}, which its config.json gives no part in the model. "
                    "Check that both belong to the same model."
                )

    def outer(self, name: str, rows: slice = slice(None)) -> Array:
        values = _finite(name, self._read(name, self._outer[name], rows))
        if name == "norm" and not values.any():  # it is the last tensor in most files
            raise _damaged(name, "only zeros")
        return values

    def inner(self, index: int, name: str, rows: slice = slice(None)) -> Array:
        """Of stacked experts, only those that `rows` touches are read."""
        return _finite(tensor_name(index, name), self._read(name, self._layers[index][name], rows))

    def layer(self, index: int) -> dict[str, Array]:
        return {name: self.streamed(index, name) for name in self._layers[index]}

    def streamed(self, index: int, name: str) -> Array:
        """Stacked experts are read only as their rows are taken."""

        def read(rows: slice) -> Array:
            matrix = self.packed(index, name, rows)
            return expanded(matrix) if matrix else self.inner(index, name, rows)

        linear = self.spec.matrices(index).get(name)
        return lazy(linear[:2], read) if linear and linear.experts > 1 else self.inner(index, name)

    def packed(self, index: int, role: str, rows: slice = slice(None)) -> Matrix | None:
        """A layer's matrix, or some of its rows, as its source quantized it."""
        if not self._quantized:
            return None
        place, matrices = self._layers[index][role], list[Matrix]()
        for piece in place.pieces(rows):
            before = (piece.expert or 0) * self._tensors.shapes[piece.stored][-1 if place.transposed else -2]
            its_rows = slice(before + piece.rows.start, before + piece.rows.stop, piece.rows.step)
            matrix = self._quantized.packed(piece.stored, its_rows)
            if matrix is None or (matrices and matrix.format != matrices[0].format):
                return None
            matrices.append(matrix)
        return _stacked(matrices)

    def _read(self, name: str, place: Place, rows: slice) -> Array:
        """Matrices keep their stored type, to be widened a block at a time. Vectors are f32."""
        if len(place.shape) == 2:
            return _joined([self._piece(piece, place) for piece in place.pieces(rows)])
        vector = _joined([self._piece(piece, place) for piece in place.pieces(slice(None))]).astype(np.float32)[rows]
        if self._as_ours or name == "delta_norm":
            return vector
        if name == "delta_rate":
            return np.asarray(-np.exp(vector))
        return vector + np.float32(self._family.norm_offset if name.endswith("norm") else 0)

    def _piece(self, piece: Piece, place: Place) -> Array:
        if piece.expert is not None:
            tensor = self._tensors.read(piece.stored, slice(piece.expert, piece.expert + 1))[0]
        elif len(place.shape) == 1:
            tensor = self._tensors.read(piece.stored).ravel()
        elif place.transposed:
            tensor = self._tensors.read(piece.stored)
        else:
            return self._tensors.read(piece.stored, slice(piece.rows.start, piece.rows.stop))
        return np.ascontiguousarray((tensor.T if place.transposed else tensor)[piece.rows])

    def _tie(self, stored: dict[str, str]) -> bool:
        """Leaves one table under the embeddings' name, unless the checkpoint has two that differ."""
        embed, head = (f"{self._family.tensors[name]}.weight" for name in ("embed", "head"))
        if head in stored:
            if embed in stored and not self._equal(stored[embed], stored[head]):
                return False
            stored.setdefault(embed, stored.pop(head))
        return True

    def _equal(self, first: str, second: str) -> bool:
        rows = self._tensors.shapes[first][0]
        blocks = (slice(start, min(start + 8192, rows)) for start in range(0, rows, 8192))
        return self._tensors.shapes[first] == self._tensors.shapes[second] and all(
            np.array_equal(self._tensors.read(first, block), self._tensors.read(second, block)) for block in blocks
        )


def _finite(name: str, values: Array) -> Array:
    if not is_finite(values):
        raise _damaged(name, "NaN or infinity")
    return values


def _damaged(name: str, content: str) -> Error:
    return Error(f"The file is damaged: the tensor {name} holds {content}. Delete the model, and download it again.")


def _joined(parts: list[Array]) -> Array:
    return parts[0] if len(parts) == 1 else np.concatenate(parts)


def _stacked(matrices: list[Matrix]) -> Matrix:
    scales = [matrix.scale for matrix in matrices if matrix.scale is not None]
    zeros = [matrix.zero for matrix in matrices if matrix.zero is not None]
    data = _joined([matrix.data for matrix in matrices])
    return Matrix(matrices[0].format, data, _joined(scales) if scales else None, _joined(zeros) if zeros else None)
