"""From logits to a token: penalties, filters and the draw, in Transformers' order."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.engine.results import Logprob
from lakelm.engine.sampling_params import SamplingParams

_MASK = 2**64 - 1
_GOLDEN = 0x9E3779B97F4A7C15


def log_total(logits: Floats) -> float:
    peak = logits.max()
    return float(peak + np.log(np.exp(logits - peak).sum()))


def best(scores: Array, count: int) -> Array:
    """The indices of the highest scores, best first, without sorting the rest."""
    chosen = np.flatnonzero(scores >= _nth_highest(scores, count))
    return chosen[np.argsort(-scores[chosen], kind="stable")][:count]


def logprob_of(token: int, logits: Floats, total: float, alternatives: int) -> Logprob:
    top = [(int(index), float(logits[index]) - total) for index in best(logits, alternatives)] if alternatives else []
    return Logprob(token, float(logits[token]) - total, top)


def penalised(logits: Floats, tokens: Sequence[int], prompt_length: int, options: SamplingParams) -> Floats:
    """A copy of the scores for the token after `tokens`, with every rule that depends on the text so far."""
    scores = logits.copy()
    for token, bias in options.logit_bias:
        scores[token] += bias
    if options.repetition_penalty != 1:
        seen = np.fromiter(set(tokens), np.intp)
        penalty = np.float32(options.repetition_penalty)
        with np.errstate(over="ignore", divide="ignore"):
            changed = np.where(scores[seen] < 0, scores[seen] * penalty, scores[seen] / penalty)
        scores[seen] = np.nan_to_num(changed)
    if options.presence_penalty or options.frequency_penalty:
        for token, count in Counter(tokens[prompt_length:]).items():
            scores[token] -= options.presence_penalty + options.frequency_penalty * count
    banned = [*options.suppress_tokens, *_repeating(tokens, options.no_repeat_ngram_size)]
    if len(tokens) - prompt_length < options.min_new_tokens:
        banned += options.eos_token_id
    if banned:
        scores[[token for token in banned if token < len(scores)]] = -np.inf
    return scores


def choose(scores: Floats, options: SamplingParams, seed: int, sequence: int, position: int) -> int:
    if not options.do_sample:
        return int(scores.argmax())
    tokens, weights = shortlist(scores, options)
    return int(tokens[np.argmax(weights + gumbel(tokens, seed, sequence, position))])


def shortlist(scores: Floats, options: SamplingParams) -> tuple[Array, Array]:
    """The tokens that the filters leave, and their log-probabilities up to a constant."""
    peak, temperature = float(scores.max()), max(options.temperature, 1e-30)
    # The noise is under 38, so a token further behind than that is never drawn.
    floor = max(peak - 42 * temperature, float(np.finfo(np.float32).min))
    if 0 < options.top_k < len(scores):
        floor = max(floor, _nth_highest(scores, options.top_k))
    tokens = np.flatnonzero(scores >= np.float32(min(floor, peak)))
    weights = (scores[tokens].astype(np.float64) - peak) / temperature
    if options.top_p < 1:
        shares = np.exp(weights)
        shares /= shares.sum()
        # All tokens below this share together weigh less than 1 - top_p, so they need no sorting.
        likely = np.flatnonzero(shares >= min((1 - options.top_p) / len(shares), shares.max()))
        likely = likely[np.argsort(-shares[likely])]
        kept = likely[: np.searchsorted(np.cumsum(shares[likely]), options.top_p) + 1]
        tokens, weights = tokens[kept], weights[kept]
    if options.min_p > 0:
        kept = np.flatnonzero(weights >= np.log(options.min_p))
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


def _repeating(tokens: Sequence[int], size: int) -> list[int]:
    """The tokens that would complete an n-gram for the second time."""
    if not 0 < size <= len(tokens):
        return []
    grams = np.lib.stride_tricks.sliding_window_view(np.asarray(tokens), size)
    repeated: list[int] = grams[(grams[:, :-1] == grams[-1, 1:]).all(axis=1), -1].tolist()
    return repeated
