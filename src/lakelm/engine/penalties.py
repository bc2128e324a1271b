"""The rules on the text so far, kept up a token at a time, so that no step reads the whole text again."""

from array import array
from collections import ChainMap
from collections.abc import Sequence
from copy import copy

import numpy as np

from lakelm.arrays import Floats
from lakelm.engine.sampling_params import SamplingParams

#: Of the rolling hash. The modulus is a prime so large that no two n-grams meet by chance.
_BASE, _MODULUS = 0x9E3779B97F4A7C15F39CC0605CEDC835, 2**127 - 1


class Penalties:
    """One sequence's. Forks share what the prompt gave."""

    def __init__(self, params: SamplingParams, prompt: Sequence[int]) -> None:
        self._params, self._written = params, 0
        self._in_prompt = np.fromiter(set(prompt) if params.repetition_penalty != 1 else (), np.int64)
        self._biased = np.array([token for token, _ in params.logit_bias], np.int64)
        self._biases = np.array([bias for _, bias in params.logit_bias], np.float32)
        #: The answer's distinct tokens, how often each came, and each one's place in both.
        self._tokens, self._counts, self._places = array("q"), array("d"), dict[int, int]()
        self._ngrams = _Ngrams(params.no_repeat_ngram_size, prompt) if params.no_repeat_ngram_size else None

    def fork(self) -> "Penalties":
        twin = copy(self)
        twin._tokens, twin._counts, twin._places = self._tokens[:], self._counts[:], self._places.copy()
        twin._ngrams = self._ngrams and self._ngrams.fork()
        return twin

    def push(self, token: int) -> None:
        self._written += 1
        if (place := self._places.setdefault(token, len(self._tokens))) == len(self._tokens):
            self._tokens.append(token)
            self._counts.append(0)
        self._counts[place] += 1
        if self._ngrams:
            self._ngrams.push(token)

    def applied(self, logits: Floats) -> Floats:
        """The scores for the next token. With no rule, `logits` itself."""
        params = self._params
        banned = [*params.suppress_tokens, *(self._ngrams.repeating() if self._ngrams else ())]
        if self._written < params.min_new_tokens:
            banned += params.eos_token_id
        counted = params.presence_penalty or params.frequency_penalty
        if not (banned or counted or params.logit_bias or params.repetition_penalty != 1):
            return logits
        scores, written = logits.copy(), np.array(self._tokens)
        scores[self._biased] += self._biases
        if params.repetition_penalty != 1:
            seen, penalty = np.concatenate([self._in_prompt, written]), np.float32(params.repetition_penalty)
            before = scores[seen]
            with np.errstate(over="ignore", divide="ignore"):
                scores[seen] = np.nan_to_num(np.where(before < 0, before * penalty, before / penalty))
        if counted:
            amounts = params.presence_penalty + params.frequency_penalty * np.array(self._counts)
            scores[written] -= amounts.astype(np.float32)
        if banned:
            scores[[token for token in banned if token < len(scores)]] = -np.inf
        return scores


class _Ngrams:
    """The tokens that have followed each run of `size - 1` tokens, by the run's hash."""

    def __init__(self, size: int, prompt: Sequence[int]) -> None:
        self._run, self._hash, self._weight = size - 1, 0, pow(_BASE, size - 1, _MODULUS)
        self._last: list[int] = []
        self._followers: ChainMap[int, tuple[int, ...]] = ChainMap()
        for token in prompt:
            self.push(token)
        self._followers = self._followers.new_child()  # a fork copies only this one

    def fork(self) -> "_Ngrams":
        twin = copy(self)
        twin._last, twin._followers = self._last.copy(), self._followers.copy()
        return twin

    def push(self, token: int) -> None:
        if len(self._last) == self._run and token not in (followers := self.repeating()):
            self._followers[self._hash] = (*followers, token)
        self._last.append(token)
        leaving = self._last.pop(0) if len(self._last) > self._run else 0
        self._hash = (self._hash * _BASE + token - leaving * self._weight) % _MODULUS

    def repeating(self) -> tuple[int, ...]:
        """The tokens that would complete an n-gram for the second time."""
        return self._followers.get(self._hash, ())
