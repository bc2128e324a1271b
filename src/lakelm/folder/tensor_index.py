"""Where each tensor lies, so that weights can be used in place with no graph."""

import math
from collections.abc import Mapping
from typing import Annotated
from xml.etree.ElementTree import Element

import msgspec

from lakelm.folder.manifest import MODEL_BIN
from lakelm.quant.formats import MXFP4, Format
from lakelm.transformer.part import Count, Shapes, Spec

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
