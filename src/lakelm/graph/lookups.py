"""Moving a model's first operations, which look things up by token and position, to the host."""

from typing import Any

from lakelm.graph.ov import Node, ops, ov, parameter, result
from lakelm.graph.walk import (
    UnknownGraph,
    ancestors,
    is_constant,
    kind,
    outputs_of_kind,
    parameters_of,
    readers,
    redirect,
    source,
)


def rope_tables(model: Any) -> list[Node]:
    return outputs_of_kind(model, "Cos", "Sin")


def looked_up(model: Any) -> list[Node]:
    """Embeddings and RoPE tables, as late as they are still a function of token and position alone."""
    tables = rope_tables(model) + [
        output
        for output in outputs_of_kind(model, "Gather")
        if output.get_element_type().is_real() and not parameters_of([source(output)])
    ]
    known = {output.get_node().get_instance_id(): output for output in tables}
    for output in outputs_of_kind(model, "Multiply", "Add", "Unsqueeze", "Convert", "Reshape"):
        inputs = [value for value in output.get_node().input_values() if not is_constant(value)]
        identities = [value.get_node().get_instance_id() for value in inputs]
        if inputs and all(identity in known and len(readers(known[identity])) == 1 for identity in identities):
            for identity in identities:
                del known[identity]
            known[output.get_node().get_instance_id()] = output
    return list(known.values())


def depends_on_length(tables: list[Node]) -> bool:
    """LongRoPE and dynamic scaling choose their frequencies by the largest position."""
    return any(kind(output) == "ReduceMax" for output in ancestors(tables))


def lookup_model(outputs: list[Node]) -> Any:
    """A model of its own that computes `outputs` as `lookup.0`, `lookup.1`, ... It shares the weights."""
    parameters = parameters_of(outputs)
    names = {name for node in parameters for name in node.output(0).get_names()}
    if names & {"attention_mask", "beam_idx"} or any(kind(output) == "ReadValue" for output in ancestors(outputs)):
        raise UnknownGraph("its positions are computed from the KV cache")
    results = [result(f"lookup.{index}", output) for index, output in enumerate(outputs)]
    model = ov.Model(results, parameters, "lookups").clone()
    for node in results:
        # Detach, so that the original graph does not keep these readers.
        node.input(0).replace_source_output(ov.op.Parameter(ov.Type.f32, ov.PartialShape.dynamic()).output(0))
    return model


def replace_by_inputs(outputs: list[Node], shapes: list[list[int]], given_as: Any = ov.Type.f32) -> list[Node]:
    inputs = [parameter(f"lookup.{index}", shape, given_as) for index, shape in enumerate(shapes)]
    for output, node in zip(outputs, inputs, strict=True):
        output.set_names(set())
        redirect(output, node if given_as == ov.Type.f32 else ops.convert(node, ov.Type.f32))
    return inputs
