"""From logits to a token: filters and the draw, in Transformers' order."""

import math

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.backends.contract import not_finite
from lakelm.engine.results import Logprob
from lakelm.engine.sampling_params import SamplingParams

_LOWEST = float(np.finfo(np.float32).min)
_MASK = 2**64 - 1
_GOLDEN = 0x9E3779B97F4A7C15


class Row:
    """Scores over the vocabulary. One pass finds the best token, its score and any NaN, which argmax ranks first."""

    def __init__(self, values: Floats) -> None:
        self.values = values
        self.top = int(values.argmax())
        self.peak = values[self.top]

    @staticmethod
    def of_logits(logits: Floats) -> "Row":
        row = Row(logits)
        if not math.isfinite(row.peak):
            raise not_finite()
        return row

    def log_total(self) -> float:
        return float(self.peak + np.log(self.total()))

    def total(self, temperature: float = 1.0) -> np.float32:
        """The sum of all tokens' weights, where the best one's is 1."""
        with np.errstate(over="ignore"):
            weights = self.values - self.peak
            if temperature != 1:
                weights /= np.float32(temperature)
                np.maximum(weights, -80, out=weights)  # denormal results would take several times as long
        total: np.float32 = np.exp(weights, out=weights).sum()
        return total


def best(scores: Array, count: int) -> Array:
    """The indices of the highest scores, best first, without sorting the rest."""
    chosen = np.flatnonzero(scores >= _nth_highest(scores, count))
    return chosen[np.argsort(-scores[chosen], kind="stable")][:count]


def logprob_of(token: int, logits: Floats, total: float, alternatives: int) -> Logprob:
    top = [(int(index), float(logits[index]) - total) for index in best(logits, alternatives)] if alternatives else []
    return Logprob(token, float(logits[token]) - total, top)


def choose(scores: Row, params: SamplingParams, seed: int, sequence: int, position: int) -> int:
    if not params.do_sample:
        return scores.top
    tokens, weights = shortlist(scores, params)
    return int(tokens[np.argmax(weights + gumbel(tokens, seed, sequence, position))])


def shortlist(scores: Row, params: SamplingParams) -> tuple[Array, Array]:
    """The tokens that the filters leave, and their log-probabilities up to a constant."""
    values, peak, temperature = scores.values, float(scores.peak), max(params.temperature, 1e-30)
    # The noise is under 38, so a token further behind than that is never drawn.
    floor, total = max(peak - 42 * temperature, _LOWEST), 0.0
    if 0 < params.top_k < len(values):
        floor = max(floor, _nth_highest(values, params.top_k))
    elif params.top_p < 1:
        # All tokens below this weight together have a share under 1 - top_p, so they need no second look.
        total = float(scores.total(temperature))
        floor = max(floor, peak + temperature * math.log((1 - params.top_p) * total / len(values)))
    tokens = np.flatnonzero(values >= np.float32(min(floor, peak)))
    weights = (values[tokens].astype(np.float64) - peak) / temperature
    if params.top_p < 1:
        order = np.argsort(-weights)
        running = np.cumsum(np.exp(weights[order]))
        kept = order[: np.searchsorted(running, params.top_p * (total or running[-1])) + 1]
        tokens, weights = tokens[kept], weights[kept]
    if params.min_p > 0:
        kept = np.flatnonzero(weights >= np.log(params.min_p))
        tokens, weights = tokens[kept], weights[kept]
    return tokens, weights


def gumbel(tokens: Array, seed: int, sequence: int, position: int) -> Array:
    """Noise that is a function of its arguments alone, so that batching and speculation never change a draw."""
    key = np.array([seed & _MASK], np.uint64)
    for part in (sequence, position):
        key = _scramble(key) ^ np.uint64(part)
    bits = _scramble(tokens.astype(np.uint64) * np.uint64(_GOLDEN) + _scramble(key))
    noise: Array = -np.log(-np.log(((bits >> np.uint64(12)).view(np.int64) + 0.5) * 2.0**-52))
    return noise


def _scramble(words: Array) -> Array:
    """The SplitMix64 step."""
    words = words + np.uint64(_GOLDEN)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
        words ^= words >> np.uint64(shift)
        words *= np.uint64(factor)
    return words


def _nth_highest(scores: Array, count: int) -> float:
    place = max(len(scores) - count, 0)
    return float(np.partition(scores, place)[place])
