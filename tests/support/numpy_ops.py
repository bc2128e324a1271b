"""The decoder's operations in f64, written as plainly as they are defined."""

import math

import numpy as np

from lakelm.model.decoder import Decoder


def sigmoid(x):
    return (1 + np.tanh(x / 2)) / 2


def softmax(x):
    weights = np.exp(x - x.max(-1, keepdims=True))
    return weights / weights.sum(-1, keepdims=True)


class NumpyOps:
    """The reference implementation of `Ops`, for one whole sequence."""

    def __init__(self, weights, ids):
        self.weights, self.ids = {name: value.astype(np.float64) for name, value in weights.items()}, ids
        self.cached = {}

    add, multiply, scale = staticmethod(np.add), staticmethod(np.multiply), staticmethod(np.multiply)

    def embed_tokens(self, table):
        return self.weights[table][self.ids]

    def embed_positions(self, table):
        return self.weights[table][: len(self.ids)]

    def linear(self, x, matrix, bias):
        return x @ self.weights[matrix].T + self.weights.get(bias, 0)

    def norm(self, x, gain, norm, head_size=None):
        parts = x.reshape(len(x), -1, head_size or x.shape[1])
        parts = parts - norm.centered * parts.mean(-1, keepdims=True)
        parts = parts / np.sqrt(np.square(parts).mean(-1, keepdims=True) + norm.epsilon) * self.weights.get(gain, 1)
        return (parts + self.weights.get(f"{gain}.bias", 0)).reshape(x.shape)

    def attend(self, query, key, value, attention, layer):
        count, rope = len(query), attention.rope

        def heads(x, rope=None):
            x = x.reshape(count, -1, attention.head_size).swapaxes(0, 1).copy()
            if rope:
                real, imaginary = np.arange(rope.width).reshape(2, -1, order="F" if rope.interleaved else "C")
                beta, period = rope.query_growth or (0, 1)
                gains = rope.gain * (1 + beta * np.log(1 + np.arange(count)[:, None] // period))
                turns = gains * np.exp(1j * np.outer(range(count), rope.frequencies))
                turned = (x[..., real] + 1j * x[..., imaginary]) * turns
                x[..., real], x[..., imaginary] = turned.real, turned.imag
            return x

        if key is not None:
            self.cached[layer] = heads(key, rope and rope.for_keys), heads(value)
        query, (key, value) = heads(query, rope), self.cached[attention.kv_layer if key is None else layer]
        key, value = (np.repeat(x, attention.heads // attention.kv_heads, axis=0) for x in (key, value))
        scores = query @ key.swapaxes(1, 2) * attention.scale
        scores = self.softcap(scores, attention.softcap) if attention.softcap else scores
        distance = np.subtract.outer(range(count), range(count))
        scores = np.where((distance >= 0) & (distance < (attention.window or count)), scores, -np.inf)
        sinks = np.reshape(self.weights.get(f"layers.{layer}.sinks", -np.inf), (-1, 1, 1))
        weights = softmax(np.concatenate([scores, np.broadcast_to(sinks, (attention.heads, count, 1))], -1))
        return (weights[..., :-1] @ value).swapaxes(0, 1).reshape(count, -1)

    def convolve(self, x, weights, bias, kernel, layer):
        seen = np.lib.stride_tricks.sliding_window_view(np.pad(x, ((kernel - 1, 0), (0, 0))), kernel, axis=0)
        return (seen * self.weights[weights].reshape(-1, kernel)).sum(-1) + self.weights.get(bias, 0)

    def delta_rule(self, mixed, a, b, net, layer):
        rate, step = (self.weights[f"layers.{layer}.delta_{name}"] for name in ("rate", "step"))
        keys, heads = net.key_heads * net.key_size, np.arange(net.value_heads)
        key_heads = heads % net.key_heads if net.tiled else heads * net.key_heads // net.value_heads
        state, answers = np.zeros((net.value_heads, net.key_size, net.value_size)), []
        for row, decay, beta in zip(mixed, np.exp(rate * np.logaddexp(0, a + step)), sigmoid(b), strict=True):
            both = row[: 2 * keys].reshape(2, -1, 1, net.key_size)[:, key_heads]
            query, key = both / np.sqrt(np.square(both).sum(-1, keepdims=True) + 1e-6)
            state = state * decay[:, None, None]
            change = beta[:, None, None] * (row[2 * keys :].reshape(-1, 1, net.value_size) - key @ state)
            state = state + key.swapaxes(1, 2) @ change
            answers.append((query @ state).ravel() / math.sqrt(net.key_size))
        return np.array(answers)

    def experts(self, x, logits, experts, layer):
        def own(name, default=0):
            return self.weights.get(f"layers.{layer}.{name}", default)

        def product(rows, role):
            """Apply every expert's matrix, giving [expert, token, output]."""
            matrices = own(role).reshape(experts.count, -1, rows.shape[-1])
            bias = own(f"{role}.bias", np.zeros(experts.count)).reshape(experts.count, 1, -1)
            return rows @ matrices.swapaxes(1, 2) + bias

        scores = softmax(logits) if experts.scoring == "softmax" else sigmoid(logits)
        ranks = scores + own("choice_bias")
        weights = scores * (ranks >= np.sort(ranks)[:, -experts.active, None])
        if experts.normalized:
            weights /= weights.sum(-1, keepdims=True) + 1e-6 * (experts.scoring == "sigmoid")
        if experts.fused:
            gate, up = np.split(product(x, "experts_gate_up"), 2, -1)
        else:
            gate, up = product(x, "experts_gate"), product(x, "experts_up")
        outputs = product(experts.inner(self, gate, up), "experts_down")
        return np.einsum("te,eto->to", weights * experts.weight_scale * own("expert_scales", 1), outputs)

    def activate(self, x, activation):
        if activation == "gelu":
            return x * (1 + np.vectorize(math.erf)(x / math.sqrt(2))) / 2
        if activation == "gelu_tanh":
            return x * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3))) / 2
        return np.maximum(x, 0) if activation == "relu" else x * sigmoid(x)

    def softcap(self, x, cap):
        return cap * np.tanh(x / cap)

    def scale_by(self, x, factor):
        return x * self.weights[factor]

    def gate(self, x, logits):
        return x * np.repeat(sigmoid(logits), x.shape[1] // logits.shape[1], axis=1)

    def clamped_swiglu(self, gate, up, limit, slope):
        gate = np.minimum(gate, limit)
        return gate * sigmoid(slope * gate) * (np.clip(up, -limit, limit) + 1)

    def columns(self, x, start, count, head_size=None):
        return x.reshape(len(x), -1, head_size or x.shape[1])[..., start : start + count].reshape(len(x), -1)

    def width(self, x):
        return x.shape[1]


def numpy_logits(spec, weights, ids):
    return Decoder(spec, NumpyOps(weights, ids)).logits()
