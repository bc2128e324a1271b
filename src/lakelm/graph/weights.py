"""The quantized matrices of a graph that was read from a file."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from lakelm.arrays import Array
from lakelm.graph.ov import Node, ops, ov, view
from lakelm.graph.walk import ancestors, kind, outputs_of_kind, readers, redirect, source


def constants_of_type(model: Any, *types: Any) -> list[Node]:
    return [output for output in outputs_of_kind(model, "Constant") if output.get_element_type() in types]


def stored_bytes(constant: Node) -> Array:
    """A view of the constant's memory."""
    data: Array = constant.get_node().data.reshape(-1).view(np.uint8)
    return data


def bytes_a_token(model: Any) -> int:
    """Every matrix that is multiplied with. An embedding table gives only one row."""
    products = outputs_of_kind(model, "MatMul")
    chains = [
        list(ancestors([source(product, 1)], stop=lambda output: kind(output) == "MatMul")) for product in products
    ]
    matrices = [chain for chain in chains if not any(kind(output) in ("Parameter", "MatMul") for output in chain)]
    return sum(len(stored_bytes(output)) for chain in matrices for output in chain if kind(output) == "Constant")


def int4_groups(model: Any) -> list[int]:
    """For each 4-bit matrix, how many weights share a scale."""
    return [size for matrix in constants_of_type(model, ov.Type.i4, ov.Type.u4) if (size := matrix.get_shape()[-1]) > 1]


def signed_int4(model: Any) -> list[Node]:
    """The signed 4-bit matrices that are only ever converted and scaled."""
    return [
        matrix
        for matrix in constants_of_type(model, ov.Type.i4)
        if all(node.get_type_name() == "Convert" for node in readers(matrix))
        and all(
            node.get_type_name() == "Multiply" for convert in readers(matrix) for node in readers(convert.output(0))
        )
    ]


def as_unsigned(packed: Array) -> Array:
    """Adds 8 to both 4-bit codes of each byte."""
    return packed ^ np.uint8(0x88)


def use_unsigned(matrices: Sequence[Node], unsigned: Array) -> None:
    """Take the codes from `unsigned`, which holds `as_unsigned` of each in turn, and must outlive the model."""
    start = 0
    for matrix in matrices:
        end = start + len(stored_bytes(matrix))
        codes = ov.op.Constant(view(unsigned[start:end], matrix.get_shape(), ov.Type.u4), shared_memory=True)
        for convert in readers(matrix):
            wide = convert.get_output_element_type(0)
            redirect(
                convert.output(0), ops.subtract(ops.convert(codes, wide), ops.convert(ops.constant(np.uint8(8)), wide))
            )
        start = end
