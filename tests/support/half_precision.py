"""A stand-in for the NPU's arithmetic: a graph evaluated one operation at a time, each result rounded to f16.

The CPU plugin cannot do this for us. Asked for f16, it may give bf16 or f32, which never overflow.
"""

from types import SimpleNamespace

import numpy as np

from lakelm.backends.openvino.graph.nodes import ov


def stays_f32(node):
    """What compute-layers-with-higher-precision=Sqrt,Power,ReduceMean,Add_RMSNorm exempts."""
    if node.get_type_name() == "Add":
        readers = [target.get_node().get_type_name() for target in node.output(0).get_target_inputs()]
        return node.input_value(0).get_node().get_type_name() == "ReduceMean" and readers == ["Sqrt"]
    return node.get_type_name() in ("Sqrt", "Power", "ReduceMean")


def lowered(array):
    with np.errstate(over="ignore"):
        return array.astype(np.float16).astype(np.float32) if array.dtype == np.float32 else array


class HalfRequest:
    """As much of a compiled model and its request as the static backend uses."""

    def __init__(self, model):
        self.model, self.inputs, self.outputs, self.tensors = model, model.inputs, model.outputs, {}

    def create_infer_request(self):
        return self

    def set_tensor(self, port, tensor):
        self.tensors[port.get_node().get_instance_id()] = tensor

    def start_async(self):
        values = {}
        for node in self.model.get_ordered_ops():
            inputs = [values[value.get_node().get_instance_id(), value.get_index()] for value in node.input_values()]
            if node.get_type_name() in ("Split", "VariadicSplit"):
                parts = np.cumsum(inputs[2])[:-1] if inputs[2:] else node.get_output_size()
                results = np.split(inputs[0], parts, inputs[1])
            else:
                results = [self._evaluate(node, inputs)]
            values |= {(node.get_instance_id(), index): result for index, result in enumerate(results)}

    def wait(self):
        pass

    def _evaluate(self, node, inputs):
        kind, output = node.get_type_name(), node.output(0)
        if kind == "Parameter":
            return self.tensors[node.get_instance_id()].data
        if kind == "Constant":
            narrow = output.get_element_type().bitwidth < 8
            return node.get_data(dtype=np.float32).reshape(output.shape) if narrow else node.data
        inputs = inputs if stays_f32(node) else [lowered(value) for value in inputs]
        with np.errstate(all="ignore"):
            if kind == "Result":
                self.tensors[node.get_instance_id()].data[:] = inputs[0]
                return None
            if kind == "MatMul":  # the NPU sums in f32
                result = inputs[0] @ (inputs[1].swapaxes(-1, -2) if node.get_transpose_b() else inputs[1])
            elif kind == "Convert":
                result = inputs[0].astype(output.get_element_type().to_dtype())
            else:
                results = [ov.Tensor(output.get_element_type(), output.shape)]
                assert node.evaluate(results, [ov.Tensor(np.array(value)) for value in inputs]), kind
                result = results[0].data.copy()
        return result if stays_f32(node) else lowered(result)


def run_in_half(model, *inputs):
    request = HalfRequest(model)
    result = SimpleNamespace(data=np.zeros(model.output(0).shape, np.float32))
    for port, tensor in zip((*model.inputs, model.output(0)), (*map(ov.Tensor, inputs), result), strict=True):
        request.set_tensor(port, tensor)
    request.start_async()
    return result.data
