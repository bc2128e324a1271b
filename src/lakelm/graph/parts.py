"""Single parts of the transformer with their weights as inputs, so that one graph serves every layer."""

from collections.abc import Mapping, Sequence
from types import SimpleNamespace
from typing import Any

from lakelm.graph.attention import attention
from lakelm.graph.builder import GraphBuilder
from lakelm.graph.ov import Node, ov, parameter, result
from lakelm.graph.walk import parameters_of, redirect
from lakelm.graph.weights import vector_shape
from lakelm.transformer.decoder import Decoder
from lakelm.transformer.part import Shapes, tensor_name
from lakelm.transformer.spec import DecoderSpec


def layer_graph(spec: DecoderSpec, index: int, given: Sequence[str], wanted: Sequence[str]) -> Any:
    """The values named `wanted`, computed from those named `given` where they help, and otherwise from `hidden`.

    The names are `middle` and `output` for the residual stream, and each matrix's `ROLE.input` and `ROLE.product`.
    """
    builder = _builder(spec.layer_shapes(index), prefix := tensor_name(index, ""))
    values = dict(zip(("middle", "output"), Decoder(spec, builder).layer(_hidden(spec), index), strict=True))
    values |= {name.removeprefix(prefix): node for name, node in builder.products.items()}
    for name in given:
        redirect(
            values[name].output(0), parameter(name, [-1, -1, values[name].get_output_partial_shape(0)[2]], ov.Type.f32)
        )
    return _model({name: values[name] for name in wanted})


def embedding_graph(spec: DecoderSpec) -> Any:
    return _model({"output": Decoder(spec, _builder(dict.fromkeys(("embed", "positions"), (-1, spec.width)))).embed()})


def final_norm_graph(spec: DecoderSpec) -> Any:
    return _model({"output": Decoder(spec, _builder(spec.outer_shapes())).final_norm(_hidden(spec))})


def head_graph(spec: DecoderSpec) -> Any:
    """For any number of the vocabulary's rows."""
    shapes: Shapes = {name: (-1, *shape[1:]) for name, shape in spec.outer_shapes().items()}
    return _model({"output": Decoder(spec, _builder(shapes)).head(_hidden(spec))})


def _builder(shapes: Shapes, prefix: str = "") -> GraphBuilder:
    weights = {
        prefix + name: parameter(name, list(shape) if len(shape) > 1 else vector_shape(name, shape[0]), ov.Type.f32)
        for name, shape in shapes.items()
    }
    mask = parameter("mask", [1, 1, -1, -1], ov.Type.f32)
    input_ids, position_ids = (parameter(name, [-1, -1], ov.Type.i64) for name in ("input_ids", "position_ids"))
    return GraphBuilder(
        weights,
        input_ids,
        position_ids,
        SimpleNamespace(attend=lambda layer, query, key, value, scores: attention(query, key, value, mask, scores)),  # type: ignore[arg-type]
    )


def _hidden(spec: DecoderSpec) -> Node:
    return parameter("hidden", [-1, -1, spec.width], ov.Type.f32)


def _model(outputs: Mapping[str, Node]) -> Any:
    results = [result(name, node) for name, node in outputs.items()]
    return ov.Model(results, parameters_of([node.output(0) for node in results]))
