"""Attention over a KV cache that the model keeps as its state, in the form that OpenVINO's passes recognise."""

from collections.abc import Callable

import numpy as np

from lakelm.graph.ov import Node, f32, i64, ops, ov

#: Added to the scores of hidden tokens. Finite in f16, with room for the score itself.
MASKED = -32768.0
#: How a graph keeps its KV cache. It takes a layer's index, queries, new keys, new values, scale, window and soft cap.
Attend = Callable[[int, Node, Node, Node, float, int | None, float | None], Node]


def attention(query: Node, key: Node, value: Node, mask: Node, scale: float, cap: float | None) -> Node:
    """Every tensor is [batch, heads, tokens, head size]; keys and values may have fewer heads."""
    key, value = (_repeat_heads(x, dimension(query, 1)) for x in (key, value))
    if cap is None:
        return ops.scaled_dot_product_attention(query, key, value, mask, f32(scale))
    scores = ops.matmul(ops.multiply(query, f32(scale / cap)), key, False, True)
    scores = ops.add(ops.multiply(ops.tanh(scores), f32(cap)), mask)
    return ops.matmul(ops.softmax(scores, 3), value, False, False)


def dimension(node: Node, axis: int) -> int:
    shape = node.get_partial_shape() if isinstance(node, ov.Output) else node.get_output_partial_shape(0)
    return int(shape[axis].get_length())


def kv_variable(layer: int, kind: str, heads: int, size: int, shape: Node, beam_idx: Node) -> tuple[Node, Node]:
    """A layer's keys or values as state, and what they are before a step. `shape` is that of `input_ids`."""
    info = ov.op.util.VariableInfo()
    info.data_shape, info.data_type = ov.PartialShape([-1, heads, -1, size]), ov.Type.f32
    # optimum-intel's names, which OpenVINO's StatefulToStateless pass parses.
    info.variable_id = f"past_key_values.{layer}.{kind}present.{layer}.{kind}"
    variable = ov.op.util.Variable(info)
    batch = ops.gather(shape, i64([0]), i64(0))
    empty = ops.broadcast(f32(0), ops.concat([batch, i64([heads]), i64([0]), i64([size])], 0))
    return variable, ops.gather(ops.read_value(empty, variable), beam_idx, i64(0))


class CachedAttention:
    def __init__(self, input_ids: Node, attention_mask: Node, beam_idx: Node) -> None:
        self.sinks: list[Node] = []
        self._shape = ops.shape_of(input_ids)
        self._attention_mask = attention_mask
        self._beam_idx = beam_idx
        self._masks: dict[int | None, Node] = {}

    def __call__(
        self, layer: int, query: Node, key: Node, value: Node, scale: float, window: int | None, cap: float | None
    ) -> Node:
        if window not in self._masks:
            self._masks[window] = self._mask(window)
        key, value = self._remember(key, layer, "key"), self._remember(value, layer, "value")
        return attention(query, key, value, self._masks[window], scale, cap)

    def _remember(self, new: Node, layer: int, kind: str) -> Node:
        variable, past = kv_variable(layer, kind, dimension(new, 1), dimension(new, 3), self._shape, self._beam_idx)
        present = ops.concat([past, new], 2)
        self.sinks.append(ops.assign(present, variable))
        return present

    def _mask(self, window: int | None) -> Node:
        """[batch, 1, new tokens, all tokens]."""
        total = ops.gather(ops.shape_of(self._attention_mask), i64(1), i64(0))
        first_new = ops.subtract(total, ops.gather(self._shape, i64(1), i64(0)))
        new_columns = ops.range(first_new, total, i64(1), "i64")
        columns = ops.unsqueeze(ops.range(i64(0), total, i64(1), "i64"), i64([0, 1, 2]))
        causal = ops.less_equal(columns, ops.unsqueeze(new_columns, i64([0, 1, 3])))
        real = ops.unsqueeze(ops.convert(self._attention_mask, ov.Type.boolean), i64([1, 2]))
        if window is None:
            return ops.select(ops.logical_and(causal, real), f32(0), f32(MASKED))
        # Distance counts real tokens, since the NPU plugin leaves a gap between the past and the new token.
        places = ops.cumsum(self._attention_mask, i64(1))
        new_places = ops.unsqueeze(ops.gather(places, new_columns, i64(1)), i64([1, 3]))
        near = ops.greater(ops.unsqueeze(places, i64([1, 2])), ops.add(new_places, i64([[[[-window]]]])))
        # The paged-attention pass finds the window only in this chain, idle links included.
        always = ops.constant(np.array(True))
        visible = ops.bitwise_and(ops.bitwise_and(always, near), causal)
        visible = ops.bitwise_and(ops.bitwise_and(always, visible), real)
        visible = ops.broadcast(visible, ops.shape_of(visible), broadcast_spec="BIDIRECTIONAL")
        return ops.select(visible, f32(0), f32(MASKED))


def _repeat_heads(x: Node, heads: int) -> Node:
    kv_heads, size = dimension(x, 1), dimension(x, 3)
    if kv_heads == heads:
        return x
    shape = ops.shape_of(x)
    batch, tokens = (ops.gather(shape, i64([axis]), i64(0)) for axis in (0, 2))
    target = ops.concat([batch, i64([kv_heads, heads // kv_heads]), tokens, i64([size])], 0)
    repeated = ops.broadcast(ops.unsqueeze(x, i64(2)), target, broadcast_spec="BIDIRECTIONAL")
    return ops.reshape(repeated, i64([0, heads, -1, size]), special_zero=True)
