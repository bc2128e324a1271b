"""The decoder's operations as OpenVINO nodes, in the forms that its plugins fuse."""

import math
from collections.abc import Callable, Mapping

import numpy as np

from lakelm.graph.attention import Attend
from lakelm.graph.ov import Node, f32, i64, ops, ov
from lakelm.transformer.attention import Attention
from lakelm.transformer.ops import Activation
from lakelm.transformer.part import Norm
from lakelm.transformer.rope import Rope


class GraphBuilder:
    """A value is [batch, tokens, width], or after a norm over heads [batch, tokens, heads, head size]."""

    def __init__(self, weights: Mapping[str, Node], input_ids: Node, position_ids: Node, attend: Attend) -> None:
        self._weights, self._tokens, self._positions, self._attend = weights, input_ids, position_ids, attend
        self.rope_tables: dict[Rope, tuple[Node, Node]] = {}
        #: For calibration: each matrix's `NAME.input` and `NAME.product`.
        self.products: dict[str, Node] = {}

    def embed_tokens(self, table: str) -> Node:
        return ops.gather(self._weights[table], ops.convert(self._tokens, ov.Type.i32), i64(0))

    def embed_positions(self, table: str) -> Node:
        return ops.gather(self._weights[table], self._positions, i64(0))

    def linear(self, x: Node, matrix: str, bias: str | None) -> Node:
        product = ops.matmul(x, self._weights[matrix], False, True)
        self.products |= {f"{matrix}.input": x, f"{matrix}.product": product}
        return ops.add(product, self._weights[bias]) if bias else product

    def norm(self, x: Node, gain: str, norm: Norm, head_size: int | None = None) -> Node:
        x, rank = (_split_heads(x, head_size), 4) if head_size else (x, 3)
        if norm.centered:
            x = ops.subtract(x, ops.reduce_mean(x, i64([-1]), keep_dims=True))
        # The NPU keeps exactly this chain in f32: Power, ReduceMean, Add, Sqrt. A square overflows f16 from 256.
        mean_square = ops.reduce_mean(ops.power(x, _scalar(2, rank)), i64([-1]), keep_dims=True)
        size = ops.sqrt(ops.add(mean_square, _scalar(norm.epsilon, rank)))
        x = ops.multiply(ops.divide(x, size), self._weights[gain])
        return ops.add(x, self._weights[f"{gain}.bias"]) if norm.centered else x

    def attend(self, query: Node, key: Node, value: Node, attention: Attention, layer: int) -> Node:
        size = attention.head_size
        query, key, value = (ops.transpose(_split_heads(x, size), i64([0, 2, 1, 3])) for x in (query, key, value))
        if attention.rope:
            query, key = (self._rotate(x, attention.rope, size) for x in (query, key))
        mixed = self._attend(layer, query, key, value, attention.scale, attention.window, attention.softcap)
        mixed = ops.transpose(mixed, i64([0, 2, 1, 3]))
        return ops.reshape(mixed, i64([0, 0, attention.heads * size]), special_zero=True)

    def activate(self, x: Node, activation: Activation) -> Node:
        return _ACTIVATIONS[activation](x)

    def add(self, first: Node, second: Node) -> Node:
        return ops.add(first, second)

    def multiply(self, first: Node, second: Node) -> Node:
        return ops.multiply(first, second)

    def scale(self, x: Node, factor: float) -> Node:
        return ops.multiply(x, _scalar(factor))

    def softcap(self, x: Node, cap: float) -> Node:
        return self.scale(ops.tanh(ops.divide(x, _scalar(cap))), cap)

    def width(self, x: Node) -> int:
        return math.prod(size.get_length() for size in list(x.get_output_partial_shape(0))[2:])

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


def _columns(x: Node, start: int, stop: int) -> Node:
    return ops.slice(x, i64([start]), i64([stop]), i64([1]), i64([3]))


def _split_heads(x: Node, size: int) -> Node:
    shape = x.get_output_partial_shape(0)
    return x if len(shape) == 4 else ops.reshape(x, i64([0, 0, shape[2].get_length() // size, size]), special_zero=True)
