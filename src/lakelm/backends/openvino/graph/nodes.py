"""The only module that imports OpenVINO, with helpers for making nodes."""

import sys
from functools import cache
from typing import Any

import numpy as np

# OpenVINO sends usage data on import unless its telemetry package fails to import.
_blocked = "openvino_telemetry" not in sys.modules
if _blocked:
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
try:
    import openvino as ov
    import openvino.opset13 as ops
    from openvino._offline_transformations import paged_attention_transformation
    from openvino.opset17 import grouped_matmul
    from openvino.utils.node_factory import NodeFactory
finally:
    if _blocked:
        del sys.modules["openvino_telemetry"]

__all__ = ["NodeFactory", "grouped_matmul", "ops", "ov", "paged_attention_transformation"]

#: An operation, or one of its outputs.
Node = Any


@cache
def core() -> Any:
    return ov.Core()


def f32(value: Any) -> Node:
    return ops.constant(np.asarray(value, np.float32))


def i64(value: Any) -> Node:
    return ops.constant(np.asarray(value, np.int64))


def reshaped(x: Node, *shape: int) -> Node:
    return ops.reshape(x, i64(shape), special_zero=False)


def last(x: Node, start: Node, axis: int) -> Node:
    """Slice an axis from `start` to its end."""
    return ops.slice(x, start, i64([np.iinfo(np.int64).max]), i64([1]), i64([axis]))


def view(array: Any, shape: Any, kind: Any) -> Any:
    """Return a tensor over the array's memory. The caller must keep the array alive, as OpenVINO does not."""
    return ov.Tensor(array, ov.Shape(list(shape)), kind)


def parameter(name: str, shape: list[int], kind: Any) -> Node:
    node = ops.parameter(shape, kind, name=name)
    node.output(0).set_names({name})
    return node


def result(name: str, value: Node) -> Node:
    node = ops.result(value, name=f"{name}/result")
    node.output(0).set_names({name})
    return node
