"""Weights as nodes. A matrix NAME is the constants NAME, NAME/scale and NAME/zero_point, as far as it has them."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from lakelm.arrays import Array
from lakelm.graph.ov import Node, f32, i64, ops, ov, view
from lakelm.graph.walk import outputs_of_kind
from lakelm.quant.matrix import Matrix, Stored, pack_nibbles


def weight_nodes(tensors: Mapping[str, Stored]) -> dict[str, Node]:
    return {
        name: matrix_node(name, tensor) if isinstance(tensor, Matrix) else _vector_node(name, tensor)
        for name, tensor in tensors.items()
    }


def weights_of(model: Any, names: Iterable[str]) -> dict[str, Node]:
    """New nodes over the constants of a model that was read, which alone know their place in its .bin file."""
    found = {output.get_node().get_friendly_name(): output for output in outputs_of_kind(model, "Constant")}
    return {name: _expanded(found[name], found.get(f"{name}/scale"), found.get(f"{name}/zero_point")) for name in names}


def matrix_node(name: str, matrix: Matrix) -> Node:
    rows, width = matrix.shape
    format = matrix.format
    if matrix.scale is None:
        return _expanded(_constant(name, matrix.data, [rows, width], ov.Type.f32 if format.bits == 32 else ov.Type.f16))
    groups = matrix.scale.shape[1]
    shape = [rows, groups, width // groups] if groups > 1 else [rows, width]
    kind = ov.Type.i8 if format.bits == 8 else ov.Type.i4 if format.symmetric else ov.Type.u4
    zero = None
    if matrix.zero is not None:
        zeros = pack_nibbles(np.append(matrix.zero, np.zeros(matrix.zero.size % 2, np.uint8)))
        zero = _constant(f"{name}/zero_point", zeros, [*shape[:-1], 1], kind, copy=True)
    scale = _constant(f"{name}/scale", matrix.scale, [*shape[:-1], 1], ov.Type.f16)
    return _expanded(_constant(name, matrix.data, shape, kind), scale, zero)


def vector_shape(name: str, size: int) -> list[int]:
    """Of the rank of what it is applied to, or the plugins would not fuse it."""
    return [1, 1, 1, size] if name.endswith(("q_norm", "k_norm")) else [1, 1, size]


def _expanded(codes: Node, scale: Node | None = None, zero: Node | None = None) -> Node:
    """As f32, by the chain that every plugin runs without expanding it."""
    if scale is None:
        return codes if codes.get_element_type() == ov.Type.f32 else ops.convert(codes, ov.Type.f32)
    node = ops.convert(codes, ov.Type.f16)
    if zero is not None:
        node = ops.subtract(node, ops.convert(zero, ov.Type.f16))
    node = ops.multiply(node, scale)
    if len(shape := list(node.get_output_shape(0))) == 3:
        node = ops.reshape(node, i64([shape[0], shape[1] * shape[2]]), special_zero=False)
    return ops.convert(node, ov.Type.f32)


def _vector_node(name: str, vector: Array) -> Node:
    node = f32(vector.reshape(vector_shape(name, vector.size)))
    node.set_friendly_name(name)
    return node


def _constant(name: str, data: Array, shape: list[int], kind: Any, *, copy: bool = False) -> Node:
    node = ov.op.Constant(view(data, shape, kind), shared_memory=not copy)
    node.set_friendly_name(name)
    return node
