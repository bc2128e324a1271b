"""A checkpoint's tensors under our names, whatever its family calls them."""

import re
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

import numpy as np
from msgspec.structs import replace

from lakelm.arrays import Array
from lakelm.checkpoint.tensors import Tensors
from lakelm.errors import Error
from lakelm.families.table import FAMILIES
from lakelm.quant.matrix import Matrix
from lakelm.transformer.spec import DecoderSpec

#: Embeddings and the output head are read this many rows at a time.
TABLE_ROWS = 16384
_WRAPPING = re.compile(r"^((model|transformer|language_model)\.)+")
# Buffers that older versions saved, and the parts of a multimodal model that text never reaches.
_IGNORED = re.compile(r"(inv_freq|\.attn\.bias|\.masked_bias)$|^(vision_tower|multi_modal_projector)\.")


@dataclass(frozen=True)
class _Place:
    stored: str
    shape: tuple[int, ...]
    #: Our first row within a stacked tensor.
    start: int
    transposed: bool


@runtime_checkable
class QuantizedTensors(Tensors, Protocol):
    """A source that is quantized already. `shapes` and `read` show the float checkpoint that it stands for."""

    #: Its format in a word or two, for messages.
    quantization: str
    #: It has over five bits, so whoever chose it chose quality over speed.
    wide: bool

    def packed(self, name: str, rows: slice) -> Matrix | None:
        """Some rows of a matrix, as outputs by inputs in every family, if one of our formats holds them exactly."""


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
        self._family = FAMILIES[spec.family]
        self._stored = {_WRAPPING.sub("", name): name for name in tensors.shapes if tensors.shapes[name]}
        self._names = dict(self._family.tensors)
        if spec.family == "phi3" and "layers.0.mlp.up_proj.weight" in self._stored:  # as GPTQModel splits it
            self._names |= {"gate": "mlp.gate_proj", "up": "mlp.up_proj"}
        embed, head = (f"{self._names[name]}.weight" for name in ("embed", "head"))
        if spec.tied and head in self._stored:
            if embed not in self._stored:
                self._stored[embed] = self._stored.pop(head)
            elif self._equal(self._stored[embed], self._stored[head]):
                del self._stored[head]
            else:
                spec = replace(spec, tied=False)  # as Transformers does: two different tables are both used
        self.spec = spec
        self._outer = self._locate("", spec.outer_shapes())
        prefix = self._family.layer_prefix
        self._layers = [
            self._locate(f"{prefix}.{index}.", spec.layer_shapes(index)) for index in range(len(spec.layers))
        ]
        used = {place.stored for places in (self._outer, *self._layers) for place in places.values()}
        for name, stored in self._stored.items():
            if stored in used or _IGNORED.search(name):
                continue
            # AutoGPTQ gives every matrix a bias, of zeros where the model has none.
            if not (self.quantization and name.endswith(".bias")) or tensors.read(stored).any():
                raise Error(
                    f"The checkpoint holds the tensor {stored}, which its config.json gives no part in the model. "
                    "Check that both belong to the same model."
                )

    def outer(self, name: str, rows: slice = slice(None)) -> Array:
        return self._read(name, self._outer[name], rows)

    def inner(self, index: int, name: str) -> Array:
        return self._read(name, self._layers[index][name], slice(None))

    def layer(self, index: int) -> dict[str, Array]:
        return {name: self.inner(index, name) for name in self._layers[index]}

    def packed(self, index: int, role: str) -> Matrix | None:
        """A layer's matrix as its source quantized it."""
        place = self._layers[index][role]
        rows = slice(place.start, place.start + place.shape[0])
        return self._quantized.packed(place.stored, rows) if self._quantized else None

    def _read(self, name: str, place: _Place, rows: slice) -> Array:
        """Matrices keep their stored type, to be widened a block at a time. Vectors are f32."""
        start, stop, _ = rows.indices(place.shape[0])
        rows = slice(place.start + start, place.start + stop)
        if place.transposed:
            return np.ascontiguousarray(self._tensors.read(place.stored).T[rows])
        whole = stop - start == self._tensors.shapes[place.stored][0]
        tensor = self._tensors.read(place.stored, slice(None) if whole else rows)
        if tensor.ndim == 2:
            return tensor
        return tensor.astype(np.float32) + np.float32(self._family.norm_offset if name.endswith("norm") else 0)

    def _locate(self, prefix: str, shapes: dict[str, tuple[int, ...]]) -> dict[str, _Place]:
        stacks: dict[str, list[str]] = {}
        for name in shapes:
            role, _, kind = name.partition(".")
            stacks.setdefault(f"{prefix}{self._names[role]}.{kind or 'weight'}", []).append(name)
        places = {}
        for theirs, names in stacks.items():
            if theirs not in self._stored:
                raise Error(
                    f"The checkpoint lacks the tensor {theirs}. Check config.json, or download the model again."
                )
            stored, start = self._stored[theirs], 0
            transposed = self._family.transposed and bool(prefix) and len(shapes[names[0]]) == 2
            for name in names:
                places[name] = _Place(stored, shapes[name], start, transposed)
                start += shapes[name][0]
            expected = (start, *shapes[names[0]][1:])[:: -1 if transposed else 1]
            if self._tensors.shapes[stored] != expected:
                raise Error(
                    f"The tensor {stored} has the shape {list(self._tensors.shapes[stored])}, but config.json implies "
                    f"{list(expected)}. Check that both belong to the same model."
                )
        return places

    def _equal(self, first: str, second: str) -> bool:
        rows = self._tensors.shapes[first][0]
        blocks = (slice(start, min(start + 8192, rows)) for start in range(0, rows, 8192))
        return self._tensors.shapes[first] == self._tensors.shapes[second] and all(
            np.array_equal(self._tensors.read(first, block), self._tensors.read(second, block)) for block in blocks
        )
