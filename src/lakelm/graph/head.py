"""The output head: the largest matrix, which most rows of a step do not need."""

from typing import Any

from lakelm.graph.ov import Node, i64, ops, ov, parameter
from lakelm.graph.walk import UnknownGraph, kind, source


def find_head(model: Any) -> Node:
    """The product with the vocabulary's matrix."""
    output = source(model.output("logits"))
    while kind(output) != "MatMul":
        if kind(output) not in ("Add", "Multiply", "Divide", "Tanh", "Convert"):
            raise UnknownGraph(f"its logits come from a {kind(output)}")
        output = source(output)
    return output


def choose_rows(model: Any, axis: int) -> None:
    """Add the input `rows`, which lists the tokens whose logits are computed."""
    head, rows = find_head(model), parameter("rows", [-1], ov.Type.i32)
    head.get_node().input(0).replace_source_output(ops.gather(source(head), rows, i64(axis)).output(0))
    model.add_parameters([rows])
    model.validate_nodes_and_infer_types()
