"""The quantized matrices of a graph that was read from a file."""

from typing import Any

import numpy as np

from lakelm.arrays import Array
from lakelm.graph.ov import Node, ov
from lakelm.graph.walk import ancestors, constant_value, kind, outputs_of_kind, source


def constants_of_type(model: Any, *types: Any) -> list[Node]:
    return [output for output in outputs_of_kind(model, "Constant") if output.get_element_type() in types]


def stored_bytes(constant: Node) -> Array:
    """A view of the constant's memory."""
    data: Array = constant.get_node().data.reshape(-1).view(np.uint8)
    return data


def bytes_a_token(model: Any) -> int:
    """Every matrix that is multiplied with. An embedding table gives only one row, and experts only the chosen."""
    total = 0
    for product in outputs_of_kind(model, "MatMul", "GroupedMatMul"):
        chain = list(ancestors([source(product, 1)], stop=lambda output: kind(output) == "MatMul"))
        if not any(kind(output) in ("Parameter", "MatMul") for output in chain):
            size = sum(len(stored_bytes(output)) for output in chain if kind(output) == "Constant")
            total += size if kind(product) == "MatMul" else size * _active(product) // source(product, 1).get_shape()[0]
    return total


def _active(grouped: Node) -> int:
    """How many experts the router before a grouped product chooses."""
    routing = ancestors([source(grouped, 2)], stop=lambda output: kind(output) == "MatMul")
    counts = (constant_value(source(output, 1)) for output in routing if kind(output) == "TopK")
    return next((int(count.item()) for count in counts if count is not None), source(grouped, 1).get_shape()[0])


def int4_groups(model: Any) -> list[int]:
    """For each 4-bit matrix, how many weights share a scale."""
    return [size for matrix in constants_of_type(model, ov.Type.i4, ov.Type.u4) if (size := matrix.get_shape()[-1]) > 1]
