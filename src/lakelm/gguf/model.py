"""The model in a GGUF file: its config, its spec, and each of the spec's tensors."""

import dataclasses
import math
from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from lakelm.arrays import Array
from lakelm.checkpoint.damage import is_finite
from lakelm.errors import Error
from lakelm.families.config import describe
from lakelm.families.refusals import EMBEDDERS
from lakelm.gguf import ollama
from lakelm.gguf.architectures import ARCHITECTURES, SHARED_EXPERT, STACKED, TENSORS, TOWERS, WHOLE_NAMES
from lakelm.gguf.config import derive_config, rope_tensors
from lakelm.gguf.header import Tensor, read_model_header
from lakelm.gguf.metadata import Metadata, damaged, unsupported
from lakelm.gguf.tensor_types import MIXES, TensorType
from lakelm.gguf.values import read_values
from lakelm.transformer.attention import Attention
from lakelm.transformer.delta_net import DeltaNet
from lakelm.transformer.experts import MlpAndExperts
from lakelm.transformer.part import Shapes, tensor_name
from lakelm.transformer.spec import DecoderSpec, LayerSpec

#: The scales of NVFP4 files for activations and for the KV cache, which lakelm does not round to those types.
_HINTS = (".input_scale", ".k_scale", ".v_scale")


class GgufModel:
    """Checks every name and shape at once, and reads no weights."""

    def __init__(self, path: Path) -> None:
        header = ollama.completed(read_model_header(path))
        self.path, self.metadata = path, header.metadata
        #: The text model's tensors, by their names in the file.
        self.stored_tensors = {name: tensor for name, tensor in header.tensors.items() if not name.startswith(TOWERS)}
        name = _architecture_name(self.metadata)
        self.architecture = ARCHITECTURES[name]
        assumed = {f"{name}.{key}": value for key, value in self.architecture.defaults.items()}
        keys = Metadata(path, {**assumed, **self.metadata.values}).under(name)
        self.config = derive_config(self.architecture, keys, self.stored_tensors)
        #: As for the checkpoint that the file was made from.
        self.spec = self._described()
        #: For the tensors as they lie.
        self.stored_spec = replace(self.spec, layers=tuple(map(self._as_stored, range(len(self.spec.layers)))))
        self._unused = self.stored_tensors.keys() - rope_tensors(self.stored_tensors)
        names = {**TENSORS, **self.architecture.tensors}
        #: Those of `stored_spec`, by their names in the tensor index.
        self.tensors = self._locate("", self.spec.outer_shapes(), names)
        for index, layer in enumerate(self.stored_spec.layers):
            own = names | SHARED_EXPERT if layer.experts and layer.experts.shared else names
            found = self._locate(f"blk.{index}.", self.stored_spec.layer_shapes(index), own)
            self.tensors |= {tensor_name(index, role): tensor for role, tensor in found.items()}
        spare = self._spare(keys.count("block_count"))
        if unused := [stored for stored in self._unused if not (stored.startswith(spare) or stored.endswith(_HINTS))]:
            raise unsupported(path, f"holds the tensor {min(unused)!r}, which lakelm's {name} has no place for")

    @property
    def main_type(self) -> TensorType:
        """That of most of the layers' weights."""
        counts = Counter[TensorType]()
        for name, tensor in self.tensors.items():
            if name.startswith("layers.") and len(tensor.shape) == 2:
                counts[tensor.type] += tensor.shape[0] * tensor.shape[1]
        return counts.most_common(1)[0][0]

    @property
    def weights(self) -> str:
        """What people call the file's quantization. It is only ever shown."""
        stated, main = self.metadata.get("general.file_type"), self.main_type
        return MIXES.get(stated, main.name) if type(stated) is int and main.quantized else main.name

    def _described(self) -> DecoderSpec:
        try:
            return describe(self.config)
        except (Error, ArithmeticError, ValueError) as error:
            fault = str(error).replace("config.json", "its metadata").split(". ")[0].rstrip(".")
            raise unsupported(self.path, f"describes no model that lakelm can run ({fault})") from error

    def _as_stored(self, index: int) -> LayerSpec:
        layer = self.spec.layers[index]
        mixer, ffn = layer.mixer, layer.ffn
        if isinstance(mixer, Attention) and mixer.rope and self.architecture.interleaved:
            mixer = replace(mixer, rope=replace(mixer.rope, interleaved=True))
        elif isinstance(mixer, DeltaNet) and mixer.value_heads != mixer.key_heads:
            mixer = replace(mixer, tiled=True)
        if layer.experts and f"blk.{index}.{TENSORS['experts_gate_up']}.weight" in self.stored_tensors:
            biases = dict.fromkeys(
                "experts_gate_up" if r in ("experts_gate", "experts_up") else r for r in layer.experts.biases
            )
            fused = replace(layer.experts, fused=True, biases=tuple(biases))
            ffn = replace(ffn, experts=fused) if isinstance(ffn, MlpAndExperts) else fused
        return replace(layer, mixer=mixer, ffn=ffn)

    def _spare(self, blocks: int) -> tuple[str, ...]:
        """How the names begin of MTP blocks, and of the keys and values of layers that read another's."""
        sharing = [index for index, attention in self.spec.attentions.items() if attention.kv_layer is not None]
        own = (f"blk.{index}.{TENSORS[role]}." for index in sharing for role in ("k", "v", "k_norm"))
        return *own, *(f"blk.{index}." for index in range(len(self.spec.layers), blocks))

    def _locate(self, prefix: str, shapes: Shapes, names: Mapping[str, str]) -> dict[str, Tensor]:
        stacks: dict[str, list[str]] = {}
        for name in shapes:
            role, _, kind = name.partition(".")
            own, stacked = (f"{prefix}{table.get(role)}.{kind or 'weight'}" for table in (names, STACKED))
            own = prefix + WHOLE_NAMES[name] if name in WHOLE_NAMES else own
            if own not in self.stored_tensors and stacked not in self.stored_tensors:
                raise damaged(self.path, f"it lacks the tensor {own}")
            stacks.setdefault(own if own in self.stored_tensors else stacked, []).append(name)
        located = {}
        for theirs, ours in stacks.items():
            if len(ours) > 1:
                ours.sort(key=lambda name: list(STACKED).index(name.partition(".")[0]))
            expected = (sum(shapes[name][0] for name in ours), *shapes[ours[0]][1:])
            stored, start = self._reshaped(theirs, expected), 0
            if len(ours) > 1 and len(expected) == 1 and stored.type.quantized:
                raise damaged(self.path, f"the vector {theirs} is quantized")
            for name in ours:
                located[name] = stored.rows(start, start := start + shapes[name][0])
            self._unused.discard(theirs)
        return {name: located[name] for name in shapes}

    def _reshaped(self, name: str, shape: tuple[int, ...]) -> Tensor:
        """Our experts are stacked by rows, and our vectors are flat. The bytes lie alike."""
        stored = self.stored_tensors[name]
        if math.prod(stored.shape) != math.prod(shape) or shape[1:] not in ((), stored.shape[-1:]):
            found = f"the tensor {name} has the shape {list(stored.shape)}"
            raise damaged(self.path, f"{found}, but the metadata implies {list(shape)}")
        return dataclasses.replace(stored, shape=shape, row_scales=self._row_scales(name))

    def _row_scales(self, name: str) -> Array | None:
        """Return each row's factor, for an NVFP4 matrix that has a scale beside it, or one for each expert."""
        matrix, scale_name = self.stored_tensors[name], f"{name.removesuffix('.weight')}.scale"
        if matrix.type.name != "nvfp4" or scale_name not in self.stored_tensors:
            return None
        # Gemma 4 has a scale of its own for each expert, and the converter has folded this one into that.
        if scale_name.endswith(WHOLE_NAMES["expert_scales"]) and self._has_expert_scales:
            return None
        stored, experts = self.stored_tensors[scale_name], math.prod(matrix.shape[:-2])
        if len(matrix.shape) < 2 or stored.shape != (experts,) or not is_finite(scales := read_values(stored)):
            raise damaged(self.path, f"the tensor {scale_name} must hold one number for each matrix in {name}")
        self._unused.discard(scale_name)
        return scales.astype(np.float32).repeat(matrix.shape[-2])

    @cached_property
    def _has_expert_scales(self) -> bool:
        return any(name.endswith(".expert_scales") for name in self.spec.shapes())


def _architecture_name(metadata: Metadata) -> str:
    path, name = metadata.path, metadata.text("general.architecture", "")
    kind = "mmproj" if name == "clip" else metadata.text("general.type", "model")
    if kind == "adapter":
        raise unsupported(path, "holds only an adapter", "Merge it into its base model (llama-export-lora) first")
    if kind in ("mmproj", "projector", "imatrix"):
        raise unsupported(
            path, f"is an {'imatrix' if kind == 'imatrix' else 'mmproj'} file", "Give the model's own file"
        )
    if "prism.hadamard.version" in metadata:
        raise unsupported(path, "holds weights under a Hadamard rotation, which lakelm does not implement")
    if "bert" in name or "embed" in name or metadata.get(f"{name}.pooling_type"):
        raise unsupported(
            path,
            f"is an embedding model ({name[:60]}), which lakelm does not run from GGUF",
            f"Give the original checkpoint, if it is one of {EMBEDDERS}",
        )
    if name not in ARCHITECTURES:
        remedy = f"In GGUF it knows {', '.join(ARCHITECTURES)}"
        raise unsupported(path, f"has the architecture {name[:60]!r}, which lakelm does not know", remedy)
    return name
