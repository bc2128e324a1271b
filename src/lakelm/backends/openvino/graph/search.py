"""Finding and rewiring nodes in an OpenVINO graph, whichever tool built it."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from lakelm.arrays import Array
from lakelm.backends.openvino.graph.nodes import Node


class UnknownGraph(Exception):
    """Raised when a graph does not have the structure that a rewrite needs."""


def kind(output: Node) -> str:
    """Return the type name of the operation that produces `output`."""
    return str(output.get_node().get_type_name())


def source(output: Node, index: int = 0) -> Node:
    """Return the value that feeds input `index` of the operation that produces `output`."""
    return output.get_node().input_value(index)


def readers(output: Node) -> list[Node]:
    return [target.get_node() for target in output.get_target_inputs()]


def outputs_of_kind(model: Any, *kinds: str) -> list[Node]:
    return [node.output(0) for node in model.get_ordered_ops() if node.get_type_name() in kinds]


def ancestors(outputs: Iterable[Node], stop: Callable[[Node], bool] = lambda output: False) -> Iterator[Node]:
    """Yield `outputs` and every value that they are computed from, going no further than where `stop` is true."""
    pending, seen = list(outputs), set()
    while pending:
        output = pending.pop()
        if (identity := output.get_node().get_instance_id()) not in seen:
            seen.add(identity)
            yield output
            if not stop(output):
                pending.extend(output.get_node().input_values())


def parameters_of(outputs: Iterable[Node]) -> list[Node]:
    return [output.get_node() for output in ancestors(outputs) if kind(output) == "Parameter"]


def redirect(old: Node, new: Node) -> None:
    """Make everything that reads `old` read the first output of the node `new`."""
    for target in old.get_target_inputs():
        target.replace_source_output(new.output(0))


def is_constant(output: Node) -> bool:
    """Return whether `output` is a constant, possibly converted from a narrower type."""
    return kind(output) == "Constant" or (kind(output) == "Convert" and is_constant(source(output)))


def constant_value(output: Node) -> Array | None:
    if not is_constant(output):
        return None
    return constant_value(source(output)) if kind(output) == "Convert" else output.get_node().get_data(dtype=float)


def name_uniquely(model: Any) -> None:
    """Give every node a unique name that is the same in every run. The NPU plugin matches layers by these names."""
    seen = set()
    for index, node in enumerate(model.get_ordered_ops()):
        name = node.get_friendly_name()
        if name == node.get_name():
            name = f"{node.get_type_name()}.{index}"
        while name in seen:
            name = f"{name}.{index}"
        seen.add(name)
        node.set_friendly_name(name)
