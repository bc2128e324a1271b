"""An embedding model's tensors, without the parts that no embedding reads."""

import re
from pathlib import Path

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.errors import Error
from lakelm.formats.huggingface.embedders import first_position
from lakelm.formats.huggingface.files import read_modules
from lakelm.formats.huggingface.prequantized import open_checkpoint
from lakelm.formats.huggingface.tensors import open_tensors
from lakelm.model.families.tensor_names import BERT
from lakelm.model.spec import DecoderSpec, Dense
from lakelm.system.files import read_json

_POSITIONS, _TYPES = f"{BERT['positions']}.weight", "embeddings.token_type_embeddings.weight"
_UNREAD = re.compile(r"(pooler|cls|lm_head|classifier)\.|embeddings\.(position|token_type)_ids")


class EmbedderTensors:
    """An encoder's `Tensors`. Every token of a single text has token type 0, so that row is added to the positions."""

    def __init__(self, folder: Path, spec: DecoderSpec) -> None:
        self._tensors, self._first = open_checkpoint(folder), first_position(read_json(folder / "config.json"))
        stored = self._tensors.shapes
        self._names = {plain: name for name in stored if not _UNREAD.match(plain := _modern_name(name))}
        self.shapes = {plain: stored[name] for plain, name in self._names.items()}
        if spec.learned_positions:
            if self.shapes.pop(_TYPES, ())[1:] != (spec.width,):
                raise Error(f"The checkpoint lacks the tensor {_TYPES} at this width. Download the model again.")
            if shape := self.shapes.get(_POSITIONS):
                self.shapes[_POSITIONS] = (min(shape[0] - self._first, spec.positions), *shape[1:])

    def read(self, name: str, rows: slice = slice(None)) -> Array:
        if name != _POSITIONS:
            return self._tensors.read(self._names[name], rows)
        table, types = (self._tensors.read(self._names[each]).astype(np.float32) for each in (_POSITIONS, _TYPES))
        summed: Array = table[self._first :][: self.shapes[name][0]][rows] + types[0]
        return summed


def dense_tensors(checkpoint: Path, spec: DecoderSpec) -> dict[str, Floats]:
    """Read the Dense modules' tensors as `N.weight` and `N.bias`, where N is the index among the spec's modules."""
    assert spec.embedder
    tensors, size = {}, spec.width * len(spec.embedder.pooling)
    for index, (dense, module) in enumerate(zip(spec.embedder.modules, read_modules(checkpoint)[2:], strict=True)):
        if not isinstance(dense, Dense):
            continue
        stored, expected = open_tensors(module.folder), {"linear.weight": (dense.size, size)}
        biased = {"linear.bias": (dense.size,)} if module.config().get("bias", True) else {}
        if stored.shapes != expected | biased:
            raise Error(f"The weights in {module.folder} do not fit the model. Download it again.")
        tensors[f"{index}.weight"] = stored.read("linear.weight").astype(np.float32)
        tensors[f"{index}.bias"] = (stored.read("linear.bias") if biased else np.zeros(dense.size)).astype(np.float32)
        size = dense.size
    return tensors


def _modern_name(name: str) -> str:
    """Drop the model's prefix, and rename gamma and beta, as the first checkpoints called a norm's tensors."""
    name = re.sub(r"^(bert|roberta)\.", "", name)
    return name.replace("LayerNorm.gamma", "LayerNorm.weight").replace("LayerNorm.beta", "LayerNorm.bias")
