"""The decoder's operations, done at once on arrays."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.convert.layerwise import mixers
from lakelm.quant.lazy import expert_rows
from lakelm.quant.rounding import by_row_blocks, widened
from lakelm.transformer.attention import Attention
from lakelm.transformer.delta_net import DeltaNet
from lakelm.transformer.experts import SIGMOID_EPSILON, Experts
from lakelm.transformer.ops import Activation
from lakelm.transformer.part import Norm

#: A trace shows each expert at least so many tokens: those for which the router rates it highest.
_TRACED_TOKENS = 64


@dataclass
class Trace:
    """What happened inside a layer."""

    #: By the role of the matrix that reads them. Matrices with one input have the same array.
    inputs: dict[str, Floats] = field(default_factory=dict)
    #: For each expert: some tokens, and what `experts_down` reads for them.
    routed: list[tuple[Array, Floats]] = field(default_factory=list)
    #: The residual stream before the layer, and after each part.
    streams: list[Floats] = field(default_factory=list)


@dataclass
class ArrayOps:
    """A value is [sequences, tokens, width]."""

    #: A layer's by their roles, or the outer ones.
    tensors: Mapping[str, Array]
    tokens: Array
    #: By layer: keys and values side by side, as [sequences, 2, heads, tokens, size].
    caches: dict[int, Floats] = field(default_factory=dict)
    #: The residual stream, as far as it has come.
    stream: Floats | None = None
    trace: Trace | None = None
    #: Is given a matrix's role, its input and the stream, in time to replace the matrix in `tensors`. Not for experts.
    prepare: Callable[[str, Floats, Floats], None] | None = None

    def embed_tokens(self, table: str) -> Floats:
        distinct, places = np.unique(self.tokens, return_inverse=True)
        return widened(self.tensors[table][distinct])[places.reshape(self.tokens.shape)]

    def embed_positions(self, table: str) -> Floats:
        return widened(self.tensors[table][: self.tokens.shape[1]])

    def linear(self, x: Floats, matrix: str, bias: str | None) -> Floats:
        if self.trace:
            self.trace.inputs[_role(matrix)] = x
        if self.prepare and self.stream is not None:
            self.prepare(_role(matrix), x, self.stream)
        product = flat(x) @ widened(self._tensor(matrix)[:]).T
        if bias:
            product += self._tensor(bias)
        return product.reshape(*x.shape[:-1], -1)

    def norm(self, x: Floats, gain: str | None, norm: Norm, head_size: int | None = None) -> Floats:
        rows = x.reshape(-1, head_size or x.shape[-1])
        if norm.centered:
            rows = rows - rows.mean(axis=1, keepdims=True)
        normed: Floats = rows / np.sqrt(np.einsum("tk,tk->t", rows, rows) / rows.shape[1] + norm.epsilon)[:, None]
        if gain:
            normed *= self._tensor(gain)
            if norm.centered:
                normed += self._tensor(f"{gain}.bias")
        return normed.reshape(x.shape)

    def attend(
        self, query: Floats, key: Floats | None, value: Floats | None, attention: Attention, layer: int
    ) -> Floats:
        size, rope, sinks = attention.head_size, attention.rope, self.tensors["sinks"] if attention.sinks else None
        if key is not None and value is not None:
            keys = (mixers.rotated(mixers.by_head(x, size), rope and rope.for_keys) for x in key)
            self.caches[layer] = np.array([(k, mixers.by_head(v, size)) for k, v in zip(keys, value, strict=True)])
        cache = self.caches[layer if attention.kv_layer is None else attention.kv_layer]
        queries = (mixers.rotated(mixers.by_head(x, size), rope) for x in query)
        return np.stack([mixers.attend(q, k, v, attention, sinks) for q, (k, v) in zip(queries, cache, strict=True)])

    def convolve(self, x: Floats, weights: str, bias: str | None, kernel: int, layer: int) -> Floats:
        convolved = np.stack([mixers.convolve(rows, self._tensor(weights).reshape(-1, kernel)) for rows in x])
        return convolved + self._tensor(bias) if bias else convolved

    def delta_rule(self, mixed: Floats, a: Floats, b: Floats, net: DeltaNet, layer: int) -> Floats:
        log_decay = self.tensors["delta_rate"] * np.logaddexp(0, a + self.tensors["delta_step"])
        return np.stack([mixers.delta_rule(*each, net) for each in zip(mixed, log_decay, _sigmoid(b), strict=True)])

    def experts(self, x: Floats, logits: Floats, experts: Experts, layer: int) -> Floats:
        if self.trace:
            self.trace.inputs |= dict.fromkeys(("experts_gate", "experts_up"), x)
        scores, weights = self._route(flat(logits), experts)
        inputs, total, spare = flat(x), np.zeros_like(flat(x)), dict[str, Floats]()

        def linear(rows: Floats, role: str, expert: int) -> Floats:
            own = expert_rows(self.tensors[role], experts.count, expert)
            spare[role] = widened(self.tensors[role][own], spare.get(role))
            product: Floats = rows @ spare[role].T
            return product + self.tensors[f"{role}.bias"][own] if role in experts.biases else product

        for expert in range(experts.count):
            tokens = np.flatnonzero(weights[:, expert])
            if self.trace:
                tokens = np.union1d(tokens, np.argsort(-scores[:, expert], kind="stable")[:_TRACED_TOKENS])
            if len(tokens):
                rows = inputs[tokens]
                inner = experts.inner(self, linear(rows, "experts_gate", expert), linear(rows, "experts_up", expert))
                total[tokens] += weights[tokens, expert, None] * linear(inner, "experts_down", expert)
                if self.trace:
                    self.trace.routed.append((tokens, inner))
        return total.reshape(x.shape)

    def activate(self, x: Floats, activation: Activation) -> Floats:
        inputs, outputs = flat(x), np.empty(flat(x).shape, np.float32)

        def block(rows: slice) -> None:
            with np.errstate(all="ignore"):
                np.multiply(inputs[rows], _SHARES[activation](inputs[rows]), out=outputs[rows])

        by_row_blocks(inputs.shape, block)
        return outputs.reshape(x.shape)

    def add(self, first: Floats, second: Floats) -> Floats:
        total = first + second
        if first is self.stream:
            self.stream = total
        return total

    def multiply(self, first: Floats, second: Floats) -> Floats:
        return first * second

    def scale(self, x: Floats, factor: float) -> Floats:
        return x * np.float32(factor)

    def softcap(self, x: Floats, cap: float) -> Floats:
        return self.scale(np.tanh(x / np.float32(cap)), cap)

    def scale_by(self, x: Floats, factor: str) -> Floats:
        return self.multiply(x, self._tensor(factor))

    def gate(self, x: Floats, logits: Floats) -> Floats:
        return self.multiply(x.reshape(*logits.shape, -1), _sigmoid(logits)[..., None]).reshape(x.shape)

    def clamped_swiglu(self, gate: Floats, up: Floats, limit: float, slope: float) -> Floats:
        gate = np.minimum(gate, limit)
        return self.multiply(gate * _sigmoid(slope * gate), np.clip(up, -limit, limit) + 1)

    def columns(self, x: Floats, start: int, count: int, head_size: int | None = None) -> Floats:
        heads = x.reshape(*x.shape[:-1], -1, head_size or x.shape[-1])
        return heads[..., start : start + count].reshape(*x.shape[:-1], -1)

    def width(self, x: Floats) -> int:
        return int(x.shape[-1])

    def _tensor(self, name: str) -> Array:
        return self.tensors[_role(name)]

    def _route(self, logits: Floats, experts: Experts) -> tuple[Floats, Floats]:
        """For each token and expert: what it is chosen by, and its weight, which is zero unless it is chosen."""
        if experts.scoring == "sigmoid":
            scores = _sigmoid(logits)
        else:
            scores = np.exp(logits - logits.max(axis=1, keepdims=True))
            scores /= scores.sum(axis=1, keepdims=True)
        rated = scores + self.tensors["choice_bias"] if experts.choice_bias else scores
        weights = scores.copy()
        np.put_along_axis(weights, np.argsort(-rated, axis=1, kind="stable")[:, experts.active :], 0, axis=1)
        if experts.normalized:
            weights /= weights.sum(axis=1, keepdims=True) + (SIGMOID_EPSILON if experts.scoring == "sigmoid" else 0)
        weights *= experts.weight_scale * (self.tensors["expert_scales"] if experts.expert_scales else 1)
        return rated, weights


def flat(values: Floats) -> Floats:
    return values.reshape(-1, values.shape[-1])


def _role(name: str) -> str:
    return name.split(".", 2)[2] if name.startswith("layers.") else name


def _sigmoid(x: Array) -> Floats:
    shares: Floats = np.reciprocal(1 + np.exp(-x))
    return shares


def _normal_cdf(x: Floats) -> Floats:
    from scipy.special import ndtr  # slow to import, and few models need it

    return np.asarray(ndtr(x), np.float32)


#: Every activation is its input times a share.
_SHARES: dict[Activation, Callable[[Floats], Array]] = {
    "silu": _sigmoid,
    "gelu": _normal_cdf,
    "gelu_tanh": lambda x: _sigmoid(x * (1.5957691216 + 0.0713548163 * x * x)),
    "relu": lambda x: x > 0,
}
