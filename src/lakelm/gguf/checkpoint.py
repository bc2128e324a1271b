"""A GGUF file as the float checkpoint that it stands for, with llama.cpp's changes undone."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lakelm.arrays import Array
from lakelm.errors import writing_to
from lakelm.families.table import FAMILIES
from lakelm.gguf.descriptions import write_descriptions
from lakelm.gguf.header import Tensor
from lakelm.gguf.model import GgufModel
from lakelm.gguf.values import read_q4_0, read_values
from lakelm.quant.matrix import Matrix


@dataclass(frozen=True)
class _Part:
    """One of our tensors. A checkpoint's may stack several."""

    tensor: Tensor
    #: Where each of its rows lies in the file, if they were permuted.
    order: Array | None
    #: What the converter added.
    offset: float

    def select(self, rows: slice) -> tuple[Tensor, slice | Array]:
        """What to read, and which of its rows to take."""
        if self.order is not None:
            return self.tensor, self.order[rows]
        return self.tensor.rows(rows.start, rows.stop), slice(None)


class GgufTensors:
    """As `families.weights.QuantizedTensors`."""

    def __init__(self, model: GgufModel) -> None:
        family, main = FAMILIES[model.spec.family], model.main_type
        self.weights = model.weights
        self.quantization = model.weights.upper() if main.quantized else ""
        self.wide = main.quantized and main.bits > 6
        # A few Q4_0 matrices in a file of another type would pull all the rest into int8.
        self._keeps = main.name == "q4_0"
        self._parts: dict[str, list[_Part]] = {}
        self._transposed: set[str] = set()
        for name, tensor in model.tensors.items():
            layer, ours = name.split(".", 2)[1:] if name.startswith("layers.") else ("", name)
            role, _, kind = ours.partition(".")
            theirs = f"{f'{family.layer_prefix}.{layer}.' if layer else ''}{family.tensors[role]}.{kind or 'weight'}"
            order = None
            if model.architecture.interleaved and role in ("q", "k"):
                pairs = model.spec.layers[int(layer)].mixer.head_size // 2
                order = np.arange(tensor.shape[0]).reshape(-1, pairs, 2).swapaxes(1, 2).ravel()
            offset = family.norm_offset if ours.endswith("norm") else 0
            self._parts.setdefault(theirs, []).append(_Part(tensor, order, offset))
            if family.transposed and layer and len(tensor.shape) == 2:
                self._transposed.add(theirs)
        self.shapes: dict[str, tuple[int, ...]] = {}
        for name, parts in self._parts.items():
            shape = (sum(part.tensor.shape[0] for part in parts), *parts[0].tensor.shape[1:])
            self.shapes[name] = shape[::-1] if name in self._transposed else shape

    def read(self, name: str, rows: slice = slice(None)) -> Array:
        transposed, pieces = name in self._transposed, []
        for part, its_rows in self._covering(name, slice(None) if transposed else rows):
            tensor, taken = part.select(its_rows)
            values = read_values(tensor)[taken]
            pieces.append(values.astype(np.float32) - np.float32(part.offset) if part.offset else values)
        whole = pieces[0] if len(pieces) == 1 else np.concatenate(pieces)
        return whole.T[rows] if transposed else whole

    def packed(self, name: str, rows: slice) -> Matrix | None:
        (part, its_rows), *others = self._covering(name, rows)
        if others or not self._keeps or part.tensor.type.name != "q4_0":
            return None
        tensor, taken = part.select(its_rows)
        return read_q4_0(tensor).rows(taken)

    def _covering(self, name: str, rows: slice) -> Iterator[tuple[_Part, slice]]:
        start, stop, _ = rows.indices(sum(part.tensor.shape[0] for part in self._parts[name]))
        for part in self._parts[name]:
            count = part.tensor.shape[0]
            if start < count and stop > 0:
                yield part, slice(max(start, 0), min(stop, count))
            start, stop = start - count, stop - count


@contextmanager
def as_checkpoint(file: Path) -> Iterator[tuple[Path, GgufTensors]]:
    """A passing folder with its config and its tokenizer, and its tensors."""
    model = GgufModel(file)
    with tempfile.TemporaryDirectory(prefix="lakelm-") as folder:
        with writing_to(Path(folder)):
            write_descriptions(model, Path(folder))
        yield Path(folder), GgufTensors(model)
