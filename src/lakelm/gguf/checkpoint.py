"""A GGUF file as the float checkpoint that it stands for, with llama.cpp's changes undone."""

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lakelm.arrays import Array
from lakelm.errors import writing_to
from lakelm.gguf.damage import refuse_damaged
from lakelm.gguf.descriptions import write_descriptions
from lakelm.gguf.header import Tensor
from lakelm.gguf.model import GgufModel
from lakelm.gguf.values import read_q4_0, read_values
from lakelm.quant.matrix import Matrix
from lakelm.transformer.attention import Attention
from lakelm.transformer.delta_net import DeltaNet
from lakelm.transformer.part import tensor_name
from lakelm.transformer.spec import LayerSpec


@dataclass(frozen=True)
class _Place:
    """Where one of the spec's tensors lies."""

    tensor: Tensor
    #: Each of its rows, and each of its columns, in `tensor`, where they lie in another order.
    rows: Array | None = None
    columns: Array | None = None

    def select(self, rows: slice) -> tuple[Tensor, slice | Array]:
        """What to read, and which of its rows to take."""
        if self.rows is None:
            return self.tensor.rows(*rows.indices(self.tensor.shape[0])[:2]), slice(None)
        wanted = self.rows[rows]
        return self.tensor.rows(first := int(wanted.min()), int(wanted.max()) + 1), wanted - first


class GgufTensors:
    """As `families.weights.QuantizedTensors`, under the spec's own names."""

    def __init__(self, model: GgufModel) -> None:
        main = model.main_type
        self.weights, self.shapes = model.weights, model.spec.shapes()
        self.quantization = model.weights.upper() if main.quantized else ""
        self.wide = main.quantized and main.bits > 6
        # A few Q4_0 matrices in a file of another type would pull all the rest into int8.
        self._keeps = main.name == "q4_0"
        self._places = {name: _Place(tensor) for name, tensor in model.tensors.items()}
        for index, layer in enumerate(model.stored_spec.layers):
            stored = {role: model.tensors[tensor_name(index, role)] for role in model.stored_spec.layer_shapes(index)}
            for role, place in _reordered(layer, stored, interleaved=model.architecture.interleaved):
                self._places[tensor_name(index, role)] = place

    def read(self, name: str, rows: slice = slice(None)) -> Array:
        place = self._places[name]
        if len(place.tensor.shape) == 1:  # its elements may lie in blocks
            return read_values(place.tensor)[slice(None) if place.rows is None else place.rows][rows]
        tensor, taken = place.select(rows)
        values = read_values(tensor)[taken]
        return values if place.columns is None else values.take(place.columns, axis=1)

    def packed(self, name: str, rows: slice) -> Matrix | None:
        place, blocks = self._places[name], None
        if not self._keeps or place.tensor.type.name != "q4_0":
            return None
        if place.columns is not None:
            runs = place.columns.reshape(-1, place.tensor.type.block.weights)
            if (np.diff(runs) != 1).any():
                return None
            blocks = runs[:, 0] // runs.shape[1]
        tensor, taken = place.select(rows)
        return read_q4_0(tensor, blocks).rows(taken)


def _swapped(count: int, *shape: int) -> Array:
    """The indexes up to `count`, laid out as [-1, *shape], with the first two axes of `shape` swapped."""
    return np.arange(count).reshape(-1, *shape).swapaxes(1, 2).ravel()


def _reordered(layer: LayerSpec, stored: Mapping[str, Tensor], *, interleaved: bool) -> Iterator[tuple[str, _Place]]:
    """The tensors that do not lie as in a checkpoint."""
    mixer = layer.mixer
    if isinstance(mixer, Attention) and interleaved:  # in the layers without RoPE too
        for role in stored.keys() & {"q", "k", "q.bias", "k.bias"}:
            yield role, _Place(stored[role], _swapped(stored[role].shape[0], mixer.head_size // 2, 2))
    if isinstance(mixer, DeltaNet) and mixer.tiled:
        tiles = (mixer.value_heads // mixer.key_heads, mixer.key_heads)
        heads = _swapped(mixer.value_heads, *tiles)
        values = _swapped(mixer.value_heads * mixer.value_size, *tiles, mixer.value_size)
        channels = np.concatenate([np.arange(before := mixer.channels - len(values)), before + values])
        taps = np.arange(mixer.channels * mixer.kernel).reshape(-1, mixer.kernel)[channels].ravel()
        orders = dict.fromkeys(("delta_a", "delta_b", "delta_rate", "delta_step"), heads)
        for role, order in (orders | {"delta_qkv": channels, "delta_z": values, "conv": taps}).items():
            yield role, _Place(stored[role], order)
        yield "delta_out", _Place(stored["delta_out"], columns=values)
    if (experts := layer.experts) and experts.fused:
        both = np.arange(2 * experts.count * experts.intermediate_size, dtype=np.int32).reshape(experts.count, 2, -1)
        for role in stored.keys() & {"experts_gate_up", "experts_gate_up.bias"}:
            for half, name in enumerate(("gate", "up")):
                yield role.replace("gate_up", name), _Place(stored[role], both[:, half].ravel())


@contextmanager
def as_checkpoint(file: Path) -> Iterator[tuple[Path, GgufTensors]]:
    """A passing folder with its config and its tokenizer, and its tensors."""
    refuse_damaged(model := GgufModel(file))
    with tempfile.TemporaryDirectory(prefix="lakelm-") as folder:
        with writing_to(Path(folder)):
            write_descriptions(model, Path(folder))
        yield Path(folder), GgufTensors(model)
