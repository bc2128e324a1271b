"""Weights as nodes. A matrix NAME is the constants NAME, NAME/scale and NAME/zero_point, as far as it has them."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from lakelm.arrays import Array
from lakelm.graph.constants import stored_bytes
from lakelm.graph.ov import Node, f32, i64, ops, ov, view
from lakelm.graph.walk import ancestors, outputs_of_kind
from lakelm.quant.matrix import Matrix, Stored, pack_nibbles
from lakelm.transformer.part import tensor_name
from lakelm.transformer.spec import DecoderSpec

_EXPERTS_CONSTANT = re.compile(r"layers\.\d+\.experts_\w+(/scale|/zero_point)?")


def weight_nodes(tensors: Mapping[str, Stored], spec: DecoderSpec) -> dict[str, Node]:
    experts = {
        tensor_name(index, role): matrix.experts
        for index in range(len(spec.layers))
        for role, matrix in spec.matrices(index).items()
        if role.startswith("experts_")
    }
    return {
        name: matrix_node(name, tensor, experts.get(name)) if isinstance(tensor, Matrix) else _vector_node(name, tensor)
        for name, tensor in tensors.items()
    }


def weights_of(model: Any, names: Iterable[str]) -> dict[str, Node]:
    """New nodes over the constants of a model that was read, which alone know their place in its .bin file."""
    found = {output.get_node().get_friendly_name(): output for output in outputs_of_kind(model, "Constant")}
    return {name: _expanded(found[name], found.get(f"{name}/scale"), found.get(f"{name}/zero_point")) for name in names}


def matrix_node(name: str, matrix: Matrix, experts: int | None = None) -> Node:
    """[rows, columns], or with the same bytes [experts, each one's rows, columns]."""
    format, (rows, width) = matrix.format, matrix.shape
    outer = [experts, rows // experts] if experts else [rows]
    if matrix.scale is None:
        return _expanded(
            _constant(name, matrix.data, [*outer, width], ov.Type.f32 if format.bits == 32 else ov.Type.f16)
        )
    groups = matrix.scale.shape[1]
    shape = [*outer, groups, width // groups] if groups > 1 else [*outer, width]
    codes = ov.Type.i8 if format.bits == 8 else ov.Type.i4 if format.symmetric else ov.Type.u4
    codes, scales = (ov.Type.f4e2m1, ov.Type.f8e8m0) if format.floating else (codes, ov.Type.f16)
    zero = None
    if matrix.zero is not None:
        zeros = pack_nibbles(np.append(matrix.zero, np.zeros(matrix.zero.size % 2, np.uint8)))
        zero = _constant(f"{name}/zero_point", zeros, [*shape[:-1], 1], codes, copy=True)
    scale = _constant(f"{name}/scale", matrix.scale, [*shape[:-1], 1], scales)
    return _expanded(_constant(name, matrix.data, shape, codes), scale, zero, len(outer) + 1)


def experts_constants(matrix: Node) -> list[Node]:
    """Codes, and any scales and zero points. Nothing, for another tool's matrix."""
    named = {output.get_node().get_friendly_name(): output for output in ancestors([matrix])}
    return [named[name] for name in sorted(named) if _EXPERTS_CONSTANT.fullmatch(name)]


def each_expert(constants: list[Node]) -> list[Node]:
    """Stacked experts as a matrix for each. The codes are not copied, and must outlive these."""
    count = constants[0].get_shape()[0]

    def part(constant: Node, index: int) -> Node:
        name, data = constant.get_node().get_friendly_name(), stored_bytes(constant).reshape(count, -1)[index]
        shape = list(constant.get_shape())[1:]
        return _constant(f"{index}.{name}", data, shape, constant.get_element_type(), copy="/" in name)

    return [_expanded(*(part(constant, index) for constant in constants)) for index in range(count)]


def vector_shape(name: str, size: int) -> list[int]:
    """Of the rank of what it is applied to, or the plugins would not fuse it."""
    return [1, 1, 1, size] if name.endswith(("q_norm", "k_norm", "delta_norm", "per_layer_norm")) else [1, 1, size]


def _expanded(codes: Node, scale: Node | None = None, zero: Node | None = None, rank: int = 2) -> Node:
    """As f32, by the chain that every plugin runs without expanding it."""
    if scale is None:
        return codes if codes.get_element_type() == ov.Type.f32 else ops.convert(codes, ov.Type.f32)
    # MXFP4's scales reach beyond f16.
    half = scale.get_element_type() == ov.Type.f16
    node = ops.convert(codes, ov.Type.f16 if half else ov.Type.f32)
    if zero is not None:
        node = ops.subtract(node, ops.convert(zero, ov.Type.f16))
    node = ops.multiply(node, scale if half else ops.convert(scale, ov.Type.f32))
    if len(shape := list(node.get_output_shape(0))) > rank:
        node = ops.reshape(node, i64([*shape[:-2], shape[-2] * shape[-1]]), special_zero=False)
    return ops.convert(node, ov.Type.f32) if half else node


def _vector_node(name: str, vector: Array) -> Node:
    node = f32(vector.reshape(vector_shape(name, vector.size)))
    node.set_friendly_name(name)
    return node


def _constant(name: str, data: Array, shape: list[int], kind: Any, *, copy: bool = False) -> Node:
    node = ov.op.Constant(view(data, shape, kind), shared_memory=not copy)
    node.set_friendly_name(name)
    return node
