"""The model in a GGUF file: its config, its spec, and each of the spec's tensors."""

from collections import Counter
from pathlib import Path

from msgspec.structs import replace

from lakelm.errors import Error
from lakelm.families.config import describe
from lakelm.gguf import ollama
from lakelm.gguf.architectures import ARCHITECTURES, STACKED, TENSORS, TOWERS
from lakelm.gguf.config import derive_config, rope_tensors
from lakelm.gguf.header import Tensor, read_model_header
from lakelm.gguf.metadata import Metadata, damaged, unsupported
from lakelm.gguf.tensor_types import MIXES, TensorType
from lakelm.transformer.part import Shapes, tensor_name
from lakelm.transformer.spec import DecoderSpec


class GgufModel:
    """Checks every name and shape at once, and reads no weights."""

    def __init__(self, path: Path) -> None:
        header = read_model_header(path)
        self.path, self.metadata = path, Metadata(path, ollama.completed(header))
        self._stored = {name: tensor for name, tensor in header.tensors.items() if not name.startswith(TOWERS)}
        name = _architecture_name(self.metadata)
        self.architecture = ARCHITECTURES[name]
        assumed = {f"{name}.{key}": value for key, value in self.architecture.defaults.items()}
        keys = Metadata(path, {**assumed, **self.metadata.values}).under(name)
        self.config = derive_config(self.architecture, keys, self._stored)
        #: With the rows of q and k in the order of Transformers, whatever theirs in the file.
        self.spec = self._described()
        self._unused = self._stored.keys() - rope_tensors(self._stored)
        #: By their names in the tensor index.
        self.tensors = self._locate("", self.spec.outer_shapes())
        for index in range(len(self.spec.layers)):
            found = self._locate(f"blk.{index}.", self.spec.layer_shapes(index))
            self.tensors |= {tensor_name(index, role): tensor for role, tensor in found.items()}
        if self._unused:
            raise unsupported(path, f"holds the tensor {min(self._unused)!r}, which lakelm's {name} has no place for")

    @property
    def stored_spec(self) -> DecoderSpec:
        """For the tensors as they lie."""
        if not self.architecture.interleaved:
            return self.spec
        layers = (
            replace(layer, mixer=replace(layer.mixer, rope=rope and replace(rope, interleaved=True)))
            for layer in self.spec.layers
            for rope in [layer.mixer.rope]
        )
        return replace(self.spec, layers=tuple(layers))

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

    def _locate(self, prefix: str, shapes: Shapes) -> dict[str, Tensor]:
        stacks: dict[str, list[str]] = {}
        for name in shapes:
            role, _, kind = name.partition(".")
            own, stacked = (f"{prefix}{names.get(role)}.{kind or 'weight'}" for names in (TENSORS, STACKED))
            if own not in self._stored and stacked not in self._stored:
                raise damaged(self.path, f"it lacks the tensor {own}")
            stacks.setdefault(own if own in self._stored else stacked, []).append(name)
        located = {}
        for theirs, names in stacks.items():
            stored, start = self._stored[theirs], 0
            expected = (sum(shapes[name][0] for name in names), *shapes[names[0]][1:])
            if stored.shape != expected:
                found = f"the tensor {theirs} has the shape {list(stored.shape)}"
                raise damaged(self.path, f"{found}, but the metadata implies {list(expected)}")
            if len(names) > 1 and len(expected) == 1 and stored.type.quantized:
                raise damaged(self.path, f"the vector {theirs} is quantized")
            for name in names:
                located[name] = stored.rows(start, start := start + shapes[name][0])
            self._unused.discard(theirs)
        return located


def _architecture_name(metadata: Metadata) -> str:
    path, name = metadata.path, metadata.text("general.architecture", "")
    kind = "mmproj" if name == "clip" else metadata.text("general.type", "model")
    if kind == "adapter":
        raise unsupported(path, "holds only an adapter", "Merge it into its base model (llama-export-lora) first")
    if kind in ("mmproj", "projector", "imatrix"):
        raise unsupported(
            path, f"is an {'imatrix' if kind == 'imatrix' else 'mmproj'} file", "Give the model's own file"
        )
    if name not in ARCHITECTURES:
        remedy = f"In GGUF it knows {', '.join(ARCHITECTURES)}"
        raise unsupported(path, f"has the architecture {name[:60]!r}, which lakelm does not know", remedy)
    return name
