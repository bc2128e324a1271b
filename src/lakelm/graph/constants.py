"""The quantized matrices of a graph that was read from a file."""

from typing import Any

import numpy as np

from lakelm.arrays import Array
from lakelm.graph.ov import Node, ov
from lakelm.graph.walk import ancestors, kind, outputs_of_kind, source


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
