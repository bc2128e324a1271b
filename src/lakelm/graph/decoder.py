"""The transformer. Every graph that lakelm builds takes its layers from here."""

from collections.abc import Callable, Mapping

import numpy as np

from lakelm.graph.ov import Node, f32, i64, ops, ov
from lakelm.transformer.rope import Rope
from lakelm.transformer.spec import DecoderSpec, LayerSpec

#: Takes a layer's queries, new keys and new values, each [batch, heads, tokens, head size].
Attend = Callable[[Node, Node, Node], Node]
Weights = Mapping[str, Node]


class Decoder:
    """The operations are those that OpenVINO's plugins fuse: norms, rotary embedding, the gated MLP."""

    def __init__(self, spec: DecoderSpec, position_ids: Node) -> None:
        self._spec = spec
        self._positions = position_ids
        self._tables: dict[Rope, tuple[Node, Node]] = {}

    def embed(self, input_ids: Node, weights: Weights) -> Node:
        hidden = ops.gather(weights["embed"], ops.convert(input_ids, ov.Type.i32), i64(0))
        if self._spec.learned_positions:
            hidden = ops.add(hidden, ops.gather(weights["positions"], self._positions, i64(0)))
        scale = self._spec.embedding_scale * self._spec.stream_scale
        return hidden if scale == 1 else ops.multiply(hidden, _scalar(scale))

    def layer(self, hidden: Node, layer: LayerSpec, weights: Weights, attend: Attend) -> dict[str, Node]:
        """The stream as `middle` and `output`, and for calibration each matrix's `ROLE.input` and `ROLE.product`."""
        spec, values = self._spec, {}

        def linear(role: str, x: Node) -> Node:
            values[f"{role}.input"] = x
            values[f"{role}.product"] = product = ops.matmul(x, weights[role], False, True)
            return _biased(product, weights.get(f"{role}.bias"))

        def heads(role: str, x: Node, count: int) -> Node:
            x = ops.reshape(linear(role, x), i64([0, 0, count, spec.head_size]), special_zero=True)
            if f"{role}_norm" in weights:
                x = self._norm(x, f"{role}_norm", weights, rank=4)
            x = ops.transpose(x, i64([0, 2, 1, 3]))
            return x if role == "v" or layer.rotary is None else self._rotate(x, layer.rotary)

        def join(stream: Node, update: Node, norm: str) -> Node:
            return ops.add(stream, self._norm(update, norm, weights) if spec.output_norms else update)

        normed = self._norm(hidden, "attn_norm", weights, spec.stream_scale)
        mixed = attend(
            heads("q", normed, spec.heads), heads("k", normed, spec.kv_heads), heads("v", normed, spec.kv_heads)
        )
        mixed = ops.transpose(mixed, i64([0, 2, 1, 3]))
        mixed = ops.reshape(mixed, i64([0, 0, spec.heads * spec.head_size]), special_zero=True)
        values["middle"] = hidden = join(hidden, linear("o", mixed), "attn_out_norm")

        if not spec.parallel_blocks:
            normed = self._norm(hidden, "mlp_norm", weights, spec.stream_scale)
        inner = _ACTIVATIONS[spec.activation](linear("gate" if spec.gated_mlp else "up", normed))
        if spec.gated_mlp:
            inner = ops.multiply(inner, linear("up", normed))
        values["output"] = join(hidden, linear("down", inner), "mlp_out_norm")
        return values

    def final_norm(self, hidden: Node, weights: Weights) -> Node:
        hidden = self._norm(hidden, "norm", weights, self._spec.stream_scale)
        return ops.matmul(hidden, weights["head_mix"], False, True) if "head_mix" in weights else hidden

    def head(self, normed: Node, weights: Weights) -> Node:
        logits = _biased(
            ops.matmul(normed, weights["embed" if self._spec.tied else "head"], False, True), weights.get("head.bias")
        )
        if cap := self._spec.logit_cap:
            logits = ops.multiply(ops.tanh(ops.divide(logits, _scalar(cap))), _scalar(cap))
        return logits

    def _norm(self, x: Node, name: str, weights: Weights, input_scale: float = 1.0, rank: int = 3) -> Node:
        if self._spec.centered_norm:
            x = ops.subtract(x, ops.reduce_mean(x, i64([-1]), keep_dims=True))
        # The NPU keeps exactly this chain in f32: Power, ReduceMean, Add, Sqrt. A square overflows f16 from 256.
        mean_square = ops.reduce_mean(ops.power(x, _scalar(2, rank)), i64([-1]), keep_dims=True)
        size = ops.sqrt(ops.add(mean_square, _scalar(self._spec.norm_epsilon * input_scale**2, rank)))
        x = ops.multiply(ops.divide(x, size), weights[name])
        return ops.add(x, weights[f"{name}.bias"]) if self._spec.centered_norm else x

    def _rotate(self, x: Node, rotary: Rope) -> Node:
        if rotary not in self._tables:
            self._tables[rotary] = self._rotary_tables(rotary)
        cos, sin = self._tables[rotary]
        partial = rotary.width < self._spec.head_size
        turned = _columns(x, 0, rotary.width) if partial else x
        first, second = _columns(turned, 0, rotary.width // 2), _columns(turned, rotary.width // 2, _END)
        swapped = ops.concat([ops.multiply(second, _scalar(-1, 4)), first], -1)
        turned = ops.add(ops.multiply(turned, cos), ops.multiply(swapped, sin))
        return ops.concat([turned, _columns(x, rotary.width, _END)], -1) if partial else turned

    def _rotary_tables(self, rotary: Rope) -> tuple[Node, Node]:
        positions = ops.convert(ops.unsqueeze(self._positions, i64(1)), ov.Type.f32)
        # A MatMul, then Transpose and Concat: the shape in which the plugins know to keep angles in f32.
        angles = ops.matmul(self._frequencies(rotary), positions, False, False)
        angles = ops.transpose(angles, i64([0, 2, 1]))
        angles = ops.concat([angles, angles], -1)
        tables = [ops.cos(angles), ops.sin(angles)]
        if rotary.gain != 1:
            tables = [ops.multiply(table, _scalar(rotary.gain)) for table in tables]
        return ops.unsqueeze(tables[0], i64(1)), ops.unsqueeze(tables[1], i64(1))

    def _frequencies(self, rotary: Rope) -> Node:
        """Shaped [batch, frequencies, 1]."""
        frequencies = f32(np.reshape(rotary.frequencies, (1, -1, 1)))
        if rotary.switch is not None:
            length = ops.add(ops.reduce_max(self._positions, i64([0, 1])), i64(1))
            if rotary.long_frequencies is not None:
                long = f32(np.reshape(rotary.long_frequencies, (1, -1, 1)))
                frequencies = ops.select(ops.greater(length, i64(rotary.switch)), long, frequencies)
            else:
                excess = ops.convert(ops.maximum(ops.subtract(length, i64(rotary.switch)), i64(0)), ov.Type.f32)
                growth = ops.add(ops.multiply(excess, f32((rotary.stretch or 1) / rotary.switch)), f32(1))
                exponents = -np.arange(0, rotary.width, 2).reshape(1, -1, 1) / (rotary.width - 2)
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


def _biased(product: Node, bias: Node | None) -> Node:
    return product if bias is None else ops.add(product, bias)
