"""Attention over a KV cache that the model keeps as its state, in the form that OpenVINO's passes recognise."""

from typing import NamedTuple

import numpy as np

from lakelm.graph.ov import Node, NodeFactory, f32, i64, ops, ov
from lakelm.graph.walk import UnknownGraph

#: Added to the scores of hidden tokens. Finite in f16, with room for the score itself.
MASKED = -32768.0


class Scores(NamedTuple):
    """What is done to the products of queries and keys."""

    scale: float
    window: int | None = None
    cap: float | None = None
    #: One more logit in each head's softmax, [1, heads, 1, 1].
    sinks: Node | None = None


def attention(query: Node, key: Node, value: Node, mask: Node, scores: Scores) -> Node:
    """Every tensor is [batch, heads, tokens, head size]; keys and values may have fewer heads."""
    key, value = (_repeat_heads(x, dimension(query, 1)) for x in (key, value))
    if scores.cap is None:
        inputs = [query, key, value, mask, f32(scores.scale), *([] if scores.sinks is None else [scores.sinks])]
        # The function of this name takes no sinks.
        return NodeFactory("opset13").create("ScaledDotProductAttention", inputs, {"causal": False})
    if scores.sinks is not None:
        raise UnknownGraph("its attention has both sinks and a soft cap")
    logits = ops.matmul(ops.multiply(query, f32(scores.scale / scores.cap)), key, False, True)
    logits = ops.add(ops.multiply(ops.tanh(logits), f32(scores.cap)), mask)
    return ops.matmul(ops.softmax(logits, 3), value, False, False)


def dimension(node: Node, axis: int) -> int:
    shape = node.get_partial_shape() if isinstance(node, ov.Output) else node.get_output_partial_shape(0)
    return int(shape[axis].get_length())


def variable(name: str, sizes: list[int], shape: Node, beam_idx: Node) -> tuple[Node, Node]:
    """State of [batch, *sizes], and what it is before a step. A size of 0 grows. `shape` is that of `input_ids`."""
    info = ov.op.util.VariableInfo()
    info.data_shape, info.data_type = ov.PartialShape([-1, *(size or -1 for size in sizes)]), ov.Type.f32
    info.variable_id = name
    kept = ov.op.util.Variable(info)
    batch = ops.gather(shape, i64([0]), i64(0))
    zeros = ops.broadcast(f32(0), ops.concat([batch, *(i64([size]) for size in sizes)], 0))
    return kept, ops.gather(ops.read_value(zeros, kept), beam_idx, i64(0))


def kv_variable(layer: int, kind: str, heads: int, size: int, shape: Node, beam_idx: Node) -> tuple[Node, Node]:
    # optimum-intel's names, which OpenVINO's StatefulToStateless pass parses.
    return variable(f"past_key_values.{layer}.{kind}present.{layer}.{kind}", [heads, 0, size], shape, beam_idx)


class CachedAttention:
    def __init__(self, input_ids: Node, attention_mask: Node, beam_idx: Node) -> None:
        self.sinks: list[Node] = []
        self._shape = ops.shape_of(input_ids)
        self._attention_mask = attention_mask
        self._beam_idx = beam_idx
        self._masks: dict[int | None, Node] = {}
        self._caches: dict[int, tuple[Node, Node]] = {}

    def attend(self, layer: int, query: Node, key: Node, value: Node, scores: Scores) -> Node:
        if scores.window not in self._masks:
            self._masks[scores.window] = self._mask(scores.window)
        if layer not in self._caches:
            self._caches[layer] = self._remember(key, layer, "key"), self._remember(value, layer, "value")
        return attention(query, *self._caches[layer], self._masks[scores.window], scores)

    def _remember(self, new: Node, layer: int, kind: str) -> Node:
        kept, past = kv_variable(layer, kind, dimension(new, 1), dimension(new, 3), self._shape, self._beam_idx)
        present = ops.concat([past, new], 2)
        self.sinks.append(ops.assign(present, kept))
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
