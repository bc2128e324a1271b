"""A stand-in for the NPU's arithmetic: a graph evaluated one operation at a time, each result rounded to f16.

Like the NPU, it flushes subnormal numbers to zero. Where the NPU's way is not known, it assumes the worse one: weights
are expanded to f16 before their product, and SoftPlus keeps its exponential in f16.

The CPU plugin cannot do this for us. Asked for f16, it may give bf16 or f32, which never overflow.
"""

from collections import Counter
from types import SimpleNamespace

import numpy as np

from lakelm.backends.openvino.graph.nodes import ov

F16_MAX, F16_LEAST = 65504.0, 2.0**-14


def stays_f32(node):
    """What compute-layers-with-higher-precision=Sqrt,Power,ReduceMean,Add_RMSNorm exempts."""
    if node.get_type_name() == "Add":
        readers = [target.get_node().get_type_name() for target in node.output(0).get_target_inputs()]
        return node.input_value(0).get_node().get_type_name() == "ReduceMean" and readers == ["Sqrt"]
    return node.get_type_name() in ("Sqrt", "Power", "ReduceMean")


def lowered(array):
    """Round floats to f16, flush the subnormal ones, and return them as f32, in which NumPy is much faster."""
    if array.dtype.kind != "f":
        return array
    with np.errstate(over="ignore", invalid="ignore"):
        rounded = array.astype(np.float16, copy=False).astype(np.float32)
        return rounded * (np.abs(rounded) >= F16_LEAST)


class HalfRequest:
    """As much of a compiled model and its request as the static backend uses."""

    def __init__(self, model):
        self.model, self.inputs, self.outputs, self.tensors = model, model.inputs, model.outputs, {}

    def create_infer_request(self):
        return self

    def set_tensor(self, port, tensor):
        self.tensors[port.get_node().get_instance_id()] = tensor

    def start_async(self):
        nodes = self.model.get_ordered_ops()
        values, unread = {}, Counter(_key(value) for node in nodes for value in node.input_values())
        for node in nodes:
            inputs = []
            for value in node.input_values():
                array, producer = values[_key(value)], value.get_node()
                unrounded = stays_f32(producer) or not producer.get_input_size()
                inputs.append(lowered(array) if unrounded and not stays_f32(node) else array)
                unread[_key(value)] -= 1
                if not unread[_key(value)]:  # a real model's expanded weights would fill the memory
                    del values[_key(value)]
            with np.errstate(all="ignore"):
                values |= zip(map(_key, node.outputs()), self._evaluate(node, inputs), strict=True)

    def wait(self):
        pass

    def _evaluate(self, node, inputs):
        """Return the value of each of a node's outputs."""
        kind, output = node.get_type_name(), node.output(0)
        if kind == "Parameter":
            return [self.tensors[node.get_instance_id()].data]
        if kind == "Constant":
            narrow = output.get_element_type().bitwidth < 8
            return [node.get_data(dtype=np.float32).reshape(output.shape) if narrow else node.data]
        if kind == "Result":
            self.tensors[node.get_instance_id()].data[:] = inputs[0]
            return [None]
        if kind in ("Split", "VariadicSplit"):
            return np.split(inputs[0], np.cumsum(inputs[2])[:-1] if inputs[2:] else node.get_output_size(), inputs[1])
        if kind == "Convert":  # floats are rounded already, and a weight's code is exact in f16
            return [inputs[0].astype(_dtype(output), copy=False)]
        if kind == "Reshape":
            return [inputs[0].reshape(output.shape)]
        if kind == "MatMul":  # the NPU sums in f32
            result = inputs[0] @ (inputs[1].swapaxes(-1, -2) if node.get_transpose_b() else inputs[1])
        elif kind == "Multiply":
            result = inputs[0] * inputs[1]
        elif kind == "SoftPlus":
            result = np.log1p(lowered(np.exp(inputs[0])))
        else:
            results = [ov.Tensor(output.get_element_type(), output.shape)]
            types = (value.get_element_type().to_dtype() for value in node.input_values())
            assert node.evaluate(results, list(map(ov.Tensor, map(np.array, inputs, types)))), kind
            result = results[0].data.copy()
        return [result if stays_f32(node) else lowered(result)]


def _key(output):
    return output.get_node().get_instance_id(), output.get_index()


def _dtype(output):
    return np.float32 if output.get_element_type().is_real() else output.get_element_type().to_dtype()


def run_in_half(model, *inputs):
    request = HalfRequest(model)
    result = SimpleNamespace(data=np.zeros(model.output(0).shape, np.float32))
    for port, tensor in zip((*model.inputs, model.output(0)), (*map(ov.Tensor, inputs), result), strict=True):
        request.set_tensor(port, tensor)
    request.start_async()
    return result.data
