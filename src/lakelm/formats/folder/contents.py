"""A converted folder as a spec and a tensor index: stored in its manifest, or derived for one of the first release."""

import math
import struct
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import msgspec

from lakelm.errors import Error, summary
from lakelm.formats.folder.manifest import EMBEDDER, MANIFEST, MODEL_BIN, MODEL_XML, NEWER_PARTS, Manifest
from lakelm.model.families.config import describe
from lakelm.model.ops import Count, Shapes, Spec
from lakelm.model.spec import DecoderSpec
from lakelm.model.weight_formats import MXFP4, Format
from lakelm.system.files import read_json

# Where each tensor lies, so that weights can be used in place with no graph.


Offset = Annotated[int, msgspec.Meta(ge=0)]
_BITS = {"f32": 32, "f16": 16, "i8": 8, "i4": 4, "u4": 4, "f4e2m1": 4}


class TensorEntry(Spec, frozen=True):
    """docs/format.md has each format's layout."""

    file: str
    offset: Offset
    shape: tuple[Count, ...]
    format: str
    #: For a format that keeps these apart from its codes, in the same file.
    scale_offset: Offset | None = None
    zero_offset: Offset | None = None


TensorIndex = Mapping[str, TensorEntry]


def constants_in(graph: Element) -> dict[str, Mapping[str, str]]:
    """The type, shape and offset of each constant in an OpenVINO XML file, by its name."""
    return {node.attrib["name"]: node[0].attrib for node in graph.iter("layer") if node.attrib["type"] == "Const"}


def index_constants(constants: Mapping[str, Mapping[str, str]], shapes: Shapes) -> TensorIndex:
    def offset(name: str) -> int | None:
        return int(constants[name]["offset"]) if name in constants else None

    def entry(name: str) -> TensorEntry:
        kind, stored = constants[name]["element_type"], tuple(map(int, constants[name]["shape"].split(",")))
        # Groups and experts have axes of their own, and a vector has the rank of what it is applied to.
        shape = shapes[name] if math.prod(stored) == math.prod(shapes[name]) else stored
        group = stored[-1] if _BITS[kind] == 4 and stored[-1] != shape[-1] else None
        format = MXFP4 if kind == "f4e2m1" else Format(_BITS[kind], kind != "u4", group)
        start = int(constants[name]["offset"])
        return TensorEntry(MODEL_BIN, start, shape, format.name, offset(f"{name}/scale"), offset(f"{name}/zero_point"))

    return {name: entry(name) for name in shapes}


# A converted folder as a spec and a tensor index: stored in its manifest, or derived for one of the first release.


#: Every key of a spec that format versions 1 and 2 may hold. Each later kind of part has some other key.
_EARLY_KEYS = {
    *("family", "vocabulary", "width", "positions", "layers", "layer_kinds", "norm", "epsilon", "centered", "tied"),
    *("learned_positions", "head_bias", "embedding_scale", "logit_softcap", "stream_scale", "head_mix"),
    *("mixer", "ffn", "parallel", "output_norms", "kind", "biases", "intermediate_size", "activation", "gated"),
    *("heads", "kv_heads", "head_size", "scale", "rope", "window", "softcap", "qk_norm"),
    *("frequencies", "gain", "switch", "long_frequencies", "stretch", "reach", "interleaved"),
}


def own_manifest(folder: Path) -> Manifest | None:
    """None if the folder holds a checkpoint, or another tool's graph."""
    manifest = Manifest.read(folder) if (folder / MANIFEST).is_file() else None
    return manifest if manifest and manifest.own_graph else None


def own_spec(folder: Path) -> DecoderSpec | None:
    """As `read_sizes` gives it."""
    return read_sizes(folder, manifest) if (manifest := own_manifest(folder)) else None


def graph_index(spec: DecoderSpec, folder: Path) -> TensorIndex:
    return index_constants(constants_in(ElementTree.parse(folder / MODEL_XML).getroot()), spec.shapes())


def store_contents(manifest: Manifest, spec: DecoderSpec, index: TensorIndex) -> None:
    stored: dict[str, Any] = _without_defaults(spec)
    # Most layers are alike, and each would repeat its RoPE frequencies.
    kinds = list(dict.fromkeys(spec.layers))
    stored |= {
        "layer_kinds": list(map(_without_defaults, kinds)),
        "layers": [kinds.index(layer) for layer in spec.layers],
    }
    manifest.spec, manifest.tensors = stored, msgspec.to_builtins(index)
    if not _is_early(stored):
        manifest.format_version = EMBEDDER if spec.embedder else NEWER_PARTS


def _without_defaults(spec: msgspec.Struct) -> dict[str, Any]:
    """msgspec leaves out a float only if it is the very object that the default is."""
    defaults = {field.name: field.default for field in msgspec.structs.fields(spec)}
    return {name: value for name, value in msgspec.to_builtins(spec).items() if value != defaults[name]}


def _is_early(stored: object) -> bool:
    if isinstance(stored, dict):
        return stored.keys() <= _EARLY_KEYS and all(map(_is_early, stored.values()))
    return not isinstance(stored, list | tuple) or all(map(_is_early, stored))


def read_sizes(folder: Path, manifest: Manifest) -> DecoderSpec:
    """The spec, as far as it can be had without reading the graph."""
    if manifest.spec is None:
        return describe(read_json(folder / "config.json"))
    with _explaining(folder):
        stored = dict(manifest.spec)
        kinds = stored.pop("layer_kinds")
        return msgspec.convert(stored | {"layers": [kinds[kind] for kind in stored["layers"]]}, DecoderSpec)


def read_contents(folder: Path, manifest: Manifest) -> tuple[DecoderSpec, TensorIndex]:
    """The index has exactly the tensors of the spec, in their shapes."""
    spec = read_sizes(folder, manifest)
    with _explaining(folder):
        if manifest.spec is None:
            spec, index = _derived(folder, spec)
        else:
            index = msgspec.convert(manifest.tensors, dict[str, TensorEntry])
        expected, found = spec.shapes(), {name: entry.shape for name, entry in index.items()}
        for name in [*expected, *found]:
            if found.get(name) != expected.get(name):
                raise ValueError(f"{name} has the shape {found.get(name)}, and should have {expected.get(name)}")
    return spec, index


def _derived(folder: Path, spec: DecoderSpec) -> tuple[DecoderSpec, TensorIndex]:
    """What the conversion changed in the config's spec shows only in the graph."""
    graph = ElementTree.parse(folder / MODEL_XML).getroot()
    constants = constants_in(graph)
    spec = msgspec.structs.replace(spec, tied="head" not in constants, head_mix="head_mix" in constants)
    if spec.layers[0].output_norms:
        # The first norm's epsilon was multiplied by the square of the stream's scale, a power of two.
        power = math.log2(_first_epsilon(folder, graph) / spec.norm.epsilon) / 2
        spec = msgspec.structs.replace(spec, stream_scale=2.0 ** round(power))
    return spec, index_constants(constants, spec.shapes())


def _first_epsilon(folder: Path, graph: ElementTree.Element) -> float:
    nodes = {node.attrib["id"]: node for node in graph.iter("layer")}
    edges = [(edge.attrib["from-layer"], edge.attrib["to-layer"]) for edge in graph.iter("edge")]
    mean, add = next((source, target) for source, target in edges if nodes[source].attrib["type"] == "ReduceMean")
    constant = next(nodes[source] for source, target in edges if target == add and source != mean)
    with (folder / MODEL_BIN).open("rb") as file:
        file.seek(int(constant[0].attrib["offset"]))
        return float(struct.unpack("<f", file.read(4))[0])


@contextmanager
def _explaining(folder: Path) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, ElementTree.ParseError) as error:
        raise Error(
            f"The description of the model in {folder} is damaged, or from a newer lakelm ({summary(error)}). "
            "Upgrade lakelm, or convert the model again."
        ) from error
