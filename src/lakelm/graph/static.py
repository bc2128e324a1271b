"""A model as graphs of fixed shapes, which is all that an NPU compiles.

A step takes T tokens, a pool of C cache slots and a mask of T by C + T. It returns the tokens' final states
and their keys and values. The host does the look-ups before it, and owns the slots.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from lakelm.graph.attention import dimension
from lakelm.graph.head import SplitHead, find_head
from lakelm.graph.lookups import looked_up, lookup_model, replace_by_inputs
from lakelm.graph.ov import Node, f32, i64, ops, ov, parameter, result
from lakelm.graph.sites import Site, attention_sites
from lakelm.graph.walk import (
    UnknownGraph,
    constant_value,
    name_uniquely,
    outputs_of_kind,
    parameters_of,
    redirect,
    source,
)

#: The compiler works on columns in sixteens, and copies whatever has another width.
_COLUMN_MULTIPLE = 16


class StaticGraphs:
    """All graphs are clones of one model, and so share its weights."""

    def __init__(self, model: Any, windows: Sequence[int | None] | None, *, f32: bool) -> None:
        if windows is None:
            raise UnknownGraph("its masks are not known")
        self._model = model
        self._cache_type = ov.Type.f32 if f32 else ov.Type.f16
        self.cache_dtype = self._cache_type.to_dtype()
        _, sites = self._cut(2)
        shapes = {(dimension(x, 1), dimension(x, 3)) for site in sites for x in (site.key, site.value)}
        if len(shapes) != 1 or len(sites) != len(windows):
            raise UnknownGraph("its layers' caches differ in shape")
        self.layers = len(sites)
        ((self.kv_heads, self.head_size),) = shapes
        #: One mask for each.
        self.windows = list(dict.fromkeys(windows))
        self._layer_masks = [self.windows.index(window) for window in windows]
        self.front = lookup_model(looked_up(model))
        self.head = SplitHead(model)

    def step(self, tokens: int, slots: int) -> Any:
        """Inputs: `front.N`, `mask.N`, `keys.L`, `values.L`. Outputs: `hidden`, `new_keys.L`, `new_values.L`.

        With no slots, the tokens see only each other.
        """
        model, sites = self._cut(tokens)
        front = looked_up(model)
        masks = [
            parameter(
                f"mask.{n}",
                [1, 1, tokens, slots + tokens + (-(slots + tokens) % _COLUMN_MULTIPLE if slots else 0)],
                self._cache_type,
            )
            for n in range(len(self.windows))
        ]
        inputs, results, attended = list(masks), [], set()
        for layer, site in enumerate(sites):
            all_keys, all_values = site.key, (new_values := _transposed(site.value))
            if slots:
                keys = parameter(f"keys.{layer}", [1, self.kv_heads, slots, self.head_size], self._cache_type)
                # The NPU multiplies fastest along the last axis, so values are kept transposed.
                values = parameter(f"values.{layer}", [1, self.kv_heads, self.head_size, slots], self._cache_type)
                all_keys, all_values = _joined(keys, site.key, 2), _joined(values, new_values, 3)
                inputs += [keys, values]
            attention = _attend(site, all_keys, all_values, _widened(masks[self._layer_masks[layer]]))
            redirect(site.output, attention)
            attended.add(attention.get_instance_id())
            for name, new in (("new_keys", site.key), ("new_values", new_values)):
                results.append(result(f"{name}.{layer}", ops.convert(new, self._cache_type)))
        results.insert(0, result("hidden", source(find_head(model))))
        inputs = replace_by_inputs(front, [list(output.get_shape()) for output in front]) + inputs
        _freeze_shapes(model)
        if stray := {node.get_friendly_name() for node in parameters_of([node.output(0) for node in results])} - {
            node.get_friendly_name() for node in inputs
        }:
            raise UnknownGraph(f"its layers read {', '.join(sorted(stray))}")
        step = ov.Model(results, inputs, f"step_{tokens}_{slots}")
        _split_head_transposes(step, attended)
        step.validate_nodes_and_infer_types()
        name_uniquely(step)
        return step

    def _cut(self, tokens: int) -> tuple[Any, list[Site]]:
        """A clone with fixed shapes, in which each site's output is a stand-in for the attention to come."""
        model = self._model.clone()
        sites = []
        for site in attention_sites(model):
            # The query has the output's shape, and unlike the output it does not depend on the cache's.
            stand_in = ops.convert(site.query, ov.Type.f32)
            redirect(site.output, stand_in)
            sites.append(replace(site, output=stand_in.output(0)))
        model.add_results([ops.result(value) for site in sites for value in (site.key, site.value)])
        for node in model.get_parameters():
            if node.output(0).names & {"input_ids", "position_ids"}:
                node.set_partial_shape(ov.PartialShape([1, tokens]))
        for sink in model.get_sinks():
            model.remove_sink(sink)
        model.validate_nodes_and_infer_types()
        return model, sites


def _attend(site: Site, keys: Node, values: Node, mask: Node) -> Node:
    heads, tokens, size = (dimension(site.query, axis) for axis in (1, 2, 3))
    kv_heads, columns = dimension(keys, 1), dimension(keys, 2)

    def reshaped(x: Node, *shape: int) -> Node:
        return x if heads == kv_heads else ops.reshape(x, i64([1, *shape]), special_zero=False)

    # Scaled before the product, which could otherwise overflow f16.
    query = ops.multiply(site.query, f32([[[[site.scale / (site.cap or 1)]]]]))
    # The queries that share a key-value head become more rows, so that the cache is never repeated.
    rows = heads // kv_heads * tokens
    scores = reshaped(ops.matmul(reshaped(query, kv_heads, rows, size), keys, False, True), heads, tokens, columns)
    if site.cap:
        scores = ops.multiply(ops.tanh(scores), f32([[[[site.cap]]]]))
    shares = reshaped(ops.softmax(ops.add(scores, mask), 3), kv_heads, rows, columns)
    return reshaped(ops.matmul(shares, values, False, True), heads, tokens, size)


def _joined(pool: Node, new: Node, axis: int) -> Node:
    """The pool, the new tokens, and zeros that the mask hides."""
    shape = [dimension(new, index) for index in range(4)]
    shape[axis] = -(dimension(pool, axis) + shape[axis]) % _COLUMN_MULTIPLE
    return ops.concat([_widened(pool), new, *([f32(np.zeros(shape))] if shape[axis] else [])], axis)


def _widened(x: Node) -> Node:
    return x if x.get_element_type() == ov.Type.f32 else ops.convert(x, ov.Type.f32)


def _transposed(x: Node) -> Node:
    return ops.transpose(x, i64([0, 1, 3, 2]))


def _freeze_shapes(model: Any) -> None:
    """Put constants in place of shape arithmetic, which would tie layers together and stop them from folding."""
    for output in outputs_of_kind(model, "Reshape", "ShapeOf"):
        node = output.get_node()
        if node.get_type_name() == "Reshape" and output.get_partial_shape().is_static:
            if source(output, 1).get_node().get_type_name() != "Constant":
                node.input(1).replace_source_output(i64(list(output.get_shape())).output(0))
        elif node.get_type_name() == "ShapeOf" and source(output).get_partial_shape().is_static:
            redirect(output, ops.constant(list(source(output).get_shape()), output.get_element_type()))


def _split_head_transposes(model: Any, attended: set[int]) -> None:
    """The compiler for 3720 fails to bring a few heads in front of the tokens, but it can split and join them."""
    for output in outputs_of_kind(model, "Transpose"):
        order = constant_value(source(output, 1))
        if order is None or order.tolist() != [0, 2, 1, 3]:
            continue
        _, tokens, heads, size = source(output).get_shape()
        if 1 < heads <= 8 and tokens > 1 and source(output).get_node().get_instance_id() not in attended:
            parts = ops.split(source(output), i64(2), heads).outputs()
            redirect(output, ops.concat([ops.reshape(part, i64([1, 1, tokens, size]), False) for part in parts], 1))
