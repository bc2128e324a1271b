"""Attention and the recurrences, over whole sequences that start at position 0. Each takes one sequence."""

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.backends.native.rope_tables import RopeTable
from lakelm.transformer.attention import Attention
from lakelm.transformer.delta_net import L2_EPSILON, DeltaNet
from lakelm.transformer.rope import Rope

_CHUNK = 32


def by_head(x: Floats, size: int) -> Floats:
    """From [tokens, heads * size] to [heads, tokens, size]."""
    return np.ascontiguousarray(x.reshape(len(x), -1, size).swapaxes(0, 1))


def rotated(x: Floats, rope: Rope | None) -> Floats:
    """For [heads, tokens, size]."""
    if rope is None:
        return x
    length, half = x.shape[1], rope.width // 2
    RopeTable(rope, table := np.empty((length, rope.width), np.float32)).fill(0, 0, length, length)
    cos, sin, first, second = table[:, :half], table[:, half:], x[..., :half], x[..., half : rope.width]
    return np.concatenate([first * cos - second * sin, second * cos + first * sin, x[..., rope.width :]], axis=-1)


def attend(query: Floats, keys: Floats, values: Floats, attention: Attention, sinks: Floats | None) -> Floats:
    """All three are [heads, tokens, size]."""
    heads, length, size = query.shape
    scores = (query.reshape(len(keys), -1, size) * np.float32(attention.scale) @ keys.mT).reshape(heads, length, length)
    if attention.softcap:
        scores = attention.softcap * np.tanh(scores / attention.softcap)
    distance = np.subtract.outer(*[np.arange(length)] * 2)
    if not attention.bidirectional:
        np.copyto(scores, -np.inf, where=(distance < 0) | (distance >= (attention.window or length)))
    highest = scores.max(axis=-1, keepdims=True)
    scores -= highest
    total = np.exp(scores, out=scores).sum(axis=-1, keepdims=True)
    if sinks is not None:
        total += np.exp(sinks[:, None, None] - highest)
    mixed: Floats = (scores.reshape(len(keys), -1, length) @ values).reshape(query.shape) / total
    return mixed.swapaxes(0, 1).reshape(length, -1)


def convolve(x: Floats, taps: Floats) -> Floats:
    """`taps` is [channels, kernel], and the last is the token's own."""
    own, *earlier = np.ascontiguousarray(taps.T[::-1])
    total: Floats = x * own
    for distance, tap in enumerate(earlier, 1):
        total[distance:] += x[:-distance] * tap
    return total


def delta_rule(mixed: Floats, log_decay: Floats, beta: Floats, net: DeltaNet) -> Floats:
    """The state moves on once a chunk. Within one, a token's correction follows from those of the tokens before it."""
    *both, values = np.split(mixed, [net.key_heads * net.key_size, 2 * net.key_heads * net.key_size], axis=1)
    queries, keys = (
        np.repeat(x / np.sqrt(np.square(x).sum(-1, keepdims=True) + L2_EPSILON), net.value_heads // net.key_heads, 0)
        for x in (by_head(part, net.key_size) for part in both)
    )
    values, state = by_head(values, net.value_size), np.zeros((len(keys), net.key_size, net.value_size), np.float32)
    recalled = np.empty_like(values)
    for chunk in (slice(start, start + _CHUNK) for start in range(0, len(mixed), _CHUNK)):
        q, k, rate = queries[:, chunk], keys[:, chunk], beta[chunk].T[..., None]
        logs = np.cumsum(log_decay[chunk].T, axis=1, dtype=np.float64)[..., None]
        # What is left at each token of the chunk's first state, and of each earlier token's correction.
        left, since = _decay(logs), np.tril(_decay(logs - logs.mT))
        corrections, overlaps = rate * (values[:, chunk] - left * (k @ state)), rate * since * (k @ k.mT)
        for token in range(1, k.shape[1]):
            corrections[:, token, None] -= overlaps[:, token, None, :token] @ corrections[:, :token]
        recalled[:, chunk] = left * (q @ state) + since * (q @ k.mT) @ corrections
        state = left[:, -1:] * state + (k * since[:, -1, :, None]).mT @ corrections
    return recalled.swapaxes(0, 1).reshape(len(mixed), -1) * np.float32(net.key_size**-0.5)


def _decay(logs: Array) -> Floats:
    """Nothing that is smaller matters, and denormal numbers are slow."""
    return np.asarray(np.exp(np.clip(logs, -40, 0)), np.float32)
