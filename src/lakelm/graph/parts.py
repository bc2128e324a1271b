"""Single parts of the transformer with their weights as inputs, so that one graph serves every layer."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from lakelm.graph.attention import attention
from lakelm.graph.decoder import Decoder
from lakelm.graph.ov import Node, ov, parameter, result
from lakelm.graph.stateful import vector_shape
from lakelm.graph.walk import parameters_of, redirect
from lakelm.transformer.spec import DecoderSpec, LayerSpec

Shapes = Mapping[str, tuple[int, ...]]


def layer_graph(spec: DecoderSpec, layer: LayerSpec, given: Sequence[str], wanted: Sequence[str]) -> Any:
    """The values named `wanted`, computed from those named `given` where they help, and otherwise from `hidden`."""
    mask = parameter("mask", [1, 1, -1, -1], ov.Type.f32)
    attend = partial(attention, mask=mask, scale=layer.score_scale, cap=spec.score_cap)
    values = _decoder(spec).layer(_hidden(spec), layer, _weights(spec.layer_shapes()), attend)
    for name in given:
        redirect(
            values[name].output(0), parameter(name, [-1, -1, values[name].get_output_partial_shape(0)[2]], ov.Type.f32)
        )
    return _model({name: values[name] for name in wanted})


def embedding_graph(spec: DecoderSpec) -> Any:
    weights = _weights(dict.fromkeys(("embed", "positions"), (-1, spec.width)))
    return _model({"output": _decoder(spec).embed(parameter("input_ids", [-1, -1], ov.Type.i64), weights)})


def final_norm_graph(spec: DecoderSpec) -> Any:
    return _model({"output": _decoder(spec).final_norm(_hidden(spec), _weights(spec.outer_shapes()))})


def head_graph(spec: DecoderSpec) -> Any:
    """For any number of the vocabulary's rows."""
    shapes = {name: (-1, *shape[1:]) for name, shape in spec.outer_shapes().items()}
    return _model({"output": _decoder(spec).head(_hidden(spec), _weights(shapes))})


def _decoder(spec: DecoderSpec) -> Decoder:
    return Decoder(spec, parameter("position_ids", [-1, -1], ov.Type.i64))


def _hidden(spec: DecoderSpec) -> Node:
    return parameter("hidden", [-1, -1, spec.width], ov.Type.f32)


def _weights(shapes: Shapes) -> dict[str, Node]:
    return {
        name: parameter(name, list(shape) if len(shape) == 2 else vector_shape(name, shape[0]), ov.Type.f32)
        for name, shape in shapes.items()
    }


def _model(outputs: Mapping[str, Node]) -> Any:
    results = [result(name, node) for name, node in outputs.items()]
    return ov.Model(results, parameters_of([node.output(0) for node in results]))
