"""The decoder's operations as OpenVINO nodes, in the forms that its plugins fuse."""

import math
from collections.abc import Callable, Mapping

import numpy as np

from lakelm.graph.attention import Scores, dimension
from lakelm.graph.experts import Routing
from lakelm.graph.ov import Node, f32, i64, ops, ov
from lakelm.graph.state import States
from lakelm.transformer.attention import Attention
from lakelm.transformer.delta_net import DeltaNet
from lakelm.transformer.experts import Experts
from lakelm.transformer.ops import Activation
from lakelm.transformer.part import Norm, tensor_name
from lakelm.transformer.rope import Rope


class GraphBuilder:
    """A value is [batch, tokens, width], or after an operation on each head [batch, tokens, heads, head size]."""

    def __init__(self, weights: Mapping[str, Node], input_ids: Node, position_ids: Node, states: States) -> None:
        self._weights, self._tokens, self._positions, self._states = weights, input_ids, position_ids, states
        self.rope_tables: dict[Rope, tuple[Node, Node]] = {}
        #: Each layer's new keys and values, for the layers that share its KV cache.
        self._keys_values: dict[int, tuple[Node, Node]] = {}

    def embed_tokens(self, table: str) -> Node:
        return ops.gather(self._weights[table], ops.convert(self._tokens, ov.Type.i32), i64(0))

    def embed_positions(self, table: str) -> Node:
        return ops.gather(self._weights[table], self._positions, i64(0))

    def linear(self, x: Node, matrix: str, bias: str | None) -> Node:
        product = ops.matmul(x := _join_heads(x), self._weights[matrix], False, True)
        return ops.add(product, self._weights[bias]) if bias else product

    def norm(self, x: Node, gain: str | None, norm: Norm, head_size: int | None = None) -> Node:
        x, rank = (_split_heads(x, head_size), 4) if head_size else (_join_heads(x), 3)
        if norm.centered:
            x = ops.subtract(x, ops.reduce_mean(x, i64([-1]), keep_dims=True))
        # The NPU keeps exactly this chain in f32: Power, ReduceMean, Add, Sqrt. A square overflows f16 from 256.
        mean_square = ops.reduce_mean(ops.power(x, _scalar(2, rank)), i64([-1]), keep_dims=True)
        size = ops.sqrt(ops.add(mean_square, _scalar(norm.epsilon, rank)))
        if gain is None:
            return ops.divide(x, size)
        x = ops.multiply(ops.divide(x, size), self._weights[gain])
        return ops.add(x, self._weights[f"{gain}.bias"]) if norm.centered else x

    def attend(self, query: Node, key: Node | None, value: Node | None, attention: Attention, layer: int) -> Node:
        size, rope, sinks = attention.head_size, attention.rope, None
        query = self._heads_first(query, size, rope)
        if attention.kv_layer is None:
            key = self._heads_first(key, size, rope and rope.for_keys)
            self._keys_values[layer] = key, self._heads_first(value, size, None)
        if attention.sinks:
            sinks = ops.reshape(self._weights[tensor_name(layer, "sinks")], i64([1, -1, 1, 1]), special_zero=False)
        owner = layer if attention.kv_layer is None else attention.kv_layer
        scores = Scores(attention.scale, attention.window, attention.softcap, sinks)
        mixed = ops.transpose(self._states.attend(owner, query, *self._keys_values[owner], scores), i64([0, 2, 1, 3]))
        return ops.reshape(mixed, i64([0, 0, attention.heads * size]), special_zero=True)

    def convolve(self, x: Node, weights: str, bias: str | None, kernel: int, layer: int) -> Node:
        x = self._states.convolve(layer, x, ops.reshape(self._weights[weights], i64([-1, kernel]), special_zero=False))
        return ops.add(x, self._weights[bias]) if bias else x

    def delta_rule(self, mixed: Node, a: Node, b: Node, net: DeltaNet, layer: int) -> Node:
        shapes = 2 * [(net.key_heads, net.key_size)] + [(net.value_heads, net.value_size)]
        parts = ops.variadic_split(mixed, i64(2), i64([heads * size for heads, size in shapes])).outputs()
        query, key, value = (
            ops.reshape(part, i64([0, 0, *shape]), special_zero=True) for part, shape in zip(parts, shapes, strict=True)
        )
        rate, step = (self._weights[tensor_name(layer, role)] for role in ("delta_rate", "delta_step"))
        decay = ops.multiply(ops.softplus(ops.add(a, step)), rate)
        recalled = self._states.delta_rule(layer, query, key, value, decay, ops.sigmoid(b))
        return ops.reshape(recalled, i64([0, 0, *shapes[2]]), special_zero=True)

    def experts(self, x: Node, logits: Node, experts: Experts, layer: int) -> Node:
        vectors = (self._weights.get(tensor_name(layer, role)) for role in ("choice_bias", "expert_scales"))
        routing = Routing(logits, experts, *vectors)

        def linear(rows: Node, role: str) -> Node:
            matrix, bias = experts.tensors_of(layer, role)
            product = routing.product(rows, self._weights[matrix])
            return ops.add(product, routing.biases(self._weights[bias])) if bias else product

        rows = routing.spread(x)
        inner = experts.inner(self, linear(rows, "experts_gate"), linear(rows, "experts_up"))
        return routing.combine(linear(inner, "experts_down"))

    def activate(self, x: Node, activation: Activation) -> Node:
        return _ACTIVATIONS[activation](x)

    def add(self, first: Node, second: Node) -> Node:
        return ops.add(_join_heads(first), _join_heads(second))

    def multiply(self, first: Node, second: Node) -> Node:
        return ops.multiply(_join_heads(first), _join_heads(second))

    def scale(self, x: Node, factor: float) -> Node:
        return ops.multiply(x, _scalar(factor))

    def softcap(self, x: Node, cap: float) -> Node:
        return self.scale(ops.tanh(ops.divide(x, _scalar(cap))), cap)

    def width(self, x: Node) -> int:
        return math.prod(size.get_length() for size in list(x.get_output_partial_shape(0))[2:])

    def scale_by(self, x: Node, factor: str) -> Node:
        return ops.multiply(x, self._weights[factor])

    def gate(self, x: Node, logits: Node) -> Node:
        count = self.width(logits)
        if count in (1, self.width(x)):
            return self.multiply(x, ops.sigmoid(logits))
        return ops.multiply(_split_heads(x, self.width(x) // count), ops.unsqueeze(ops.sigmoid(logits), i64(3)))

    def clamped_swiglu(self, gate: Node, up: Node, limit: float, slope: float) -> Node:
        gate = ops.swish(ops.minimum(gate, _scalar(limit)), f32(slope))
        return ops.multiply(ops.add(ops.clamp(up, -limit, limit), _scalar(1)), gate)

    def columns(self, x: Node, start: int, count: int, head_size: int | None = None) -> Node:
        x, axis = (_split_heads(x, head_size), 3) if head_size else (_join_heads(x), 2)
        return _columns(x, start, start + count, axis)

    def _heads_first(self, x: Node, head_size: int, rope: Rope | None) -> Node:
        x = ops.transpose(_split_heads(x, head_size), i64([0, 2, 1, 3]))
        return self._rotate(x, rope, head_size) if rope else x

    def _rotate(self, x: Node, rope: Rope, head_size: int) -> Node:
        if rope not in self.rope_tables:
            self.rope_tables[rope] = self._tables(rope)
        cos, sin = self.rope_tables[rope]
        partial = rope.width < head_size
        turned = _columns(x, 0, rope.width) if partial else x
        first, second = _columns(turned, 0, rope.width // 2), _columns(turned, rope.width // 2, _END)
        swapped = ops.concat([ops.multiply(second, _scalar(-1, 4)), first], -1)
        turned = ops.add(ops.multiply(turned, cos), ops.multiply(swapped, sin))
        return ops.concat([turned, _columns(x, rope.width, _END)], -1) if partial else turned

    def _tables(self, rope: Rope) -> tuple[Node, Node]:
        positions = ops.convert(ops.unsqueeze(self._positions, i64(1)), ov.Type.f32)
        # A MatMul, then Transpose and Concat: the shape in which the plugins know to keep angles in f32.
        angles = ops.matmul(self._frequencies(rope), positions, False, False)
        angles = ops.transpose(angles, i64([0, 2, 1]))
        angles = ops.concat([angles, angles], -1)
        tables = [ops.cos(angles), ops.sin(angles)]
        if rope.gain != 1:
            tables = [ops.multiply(table, _scalar(rope.gain)) for table in tables]
        if rope.query_growth:
            beta, period = rope.query_growth
            periods = ops.convert(ops.unsqueeze(ops.divide(self._positions, i64(period)), i64(2)), ov.Type.f32)
            growth = ops.add(self.scale(ops.log(ops.add(periods, _scalar(1))), beta), _scalar(1))
            tables = [ops.multiply(table, growth) for table in tables]
        return ops.unsqueeze(tables[0], i64(1)), ops.unsqueeze(tables[1], i64(1))

    def _frequencies(self, rope: Rope) -> Node:
        """Shaped [batch, frequencies, 1]."""
        frequencies = f32(np.reshape(rope.frequencies, (1, -1, 1)))
        if rope.switch is not None:
            length = ops.add(ops.reduce_max(self._positions, i64([0, 1])), i64(1))
            if rope.long_frequencies is not None:
                long = f32(np.reshape(rope.long_frequencies, (1, -1, 1)))
                frequencies = ops.select(ops.greater(length, i64(rope.switch)), long, frequencies)
            else:
                excess = ops.convert(ops.maximum(ops.subtract(length, i64(rope.switch)), i64(0)), ov.Type.f32)
                growth = ops.add(ops.multiply(excess, f32((rope.stretch or 1) / rope.switch)), f32(1))
                exponents = -np.arange(0, rope.width, 2).reshape(1, -1, 1) / (rope.width - 2)
                frequencies = ops.multiply(frequencies, ops.power(growth, f32(exponents)))
        batch = ops.gather(ops.shape_of(self._positions), i64([0]), i64(0))
        return ops.broadcast(frequencies, ops.concat([batch, i64([1]), i64([1])], 0), broadcast_spec="BIDIRECTIONAL")


_END = np.iinfo(np.int64).max
_ACTIVATIONS: dict[str, Callable[[Node], Node]] = {
    "silu": lambda x: ops.swish(x),
    "gelu": lambda x: ops.gelu(x, "ERF"),
    "gelu_tanh": lambda x: ops.gelu(x, "TANH"),
    "relu": lambda x: ops.relu(x),
}


def _scalar(value: float, rank: int = 3) -> Node:
    return f32(np.full((1,) * rank, value))


def _columns(x: Node, start: int, stop: int, axis: int = 3) -> Node:
    return ops.slice(x, i64([start]), i64([stop]), i64([1]), i64([axis]))


def _split_heads(x: Node, size: int) -> Node:
    shape = x.get_output_partial_shape(0)
    return x if len(shape) == 4 else ops.reshape(x, i64([0, 0, shape[2].get_length() // size, size]), special_zero=True)


def _join_heads(x: Node) -> Node:
    if len(x.get_output_partial_shape(0)) == 3:
        return x
    return ops.reshape(x, i64([0, 0, dimension(x, 2) * dimension(x, 3)]), special_zero=True)
