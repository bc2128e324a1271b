"""Sequences in the backend's cache: the live ones, and finished ones that later requests may start from."""

from dataclasses import dataclass, field
from itertools import count

import numpy as np

from lakelm.arrays import Floats
from lakelm.backends.contract import Backend
from lakelm.transformer.rope import Rope

_MAX_RETIRED = 64


@dataclass(eq=False)
class Lane:
    handle: int
    tokens: list[int]
    reuse: bool
    #: How many of the tokens the backend holds, and the rotary table that they were computed with.
    cached: int = 0
    table: int = 0
    #: Guesses at the tokens to come, which the next step checks.
    draft: list[int] = field(default_factory=list)
    #: One row for the next token, and one more after each guess.
    logits: Floats | None = None
    #: The prompt's length and its logits. With them the same prompt gives the same answer again, to the last bit.
    prompt: tuple[int, Floats] | None = None

    def remember_prompt(self) -> None:
        if self.prompt is None and self.logits is not None:
            self.prompt = len(self.tokens), self.logits[:1].copy()


def shared_length(first: list[int], second: list[int]) -> int:
    length = min(len(first), len(second))
    if first[:length] == second[:length]:
        return length
    start = 0
    while first[start : start + 256] == second[start : start + 256]:
        start += 256
    end = min(start + 256, length)
    return start + int(np.argmax(np.not_equal(first[start:end], second[start:end])))


class Lanes:
    def __init__(self, backend: Backend, rotary: Rope | None) -> None:
        """`rotary` is given if the model's tables depend on a sequence's length."""
        self._backend = backend
        self._rotary = rotary
        self._handles = count()
        self._live: list[Lane] = []
        self._retired: list[Lane] = []

    @property
    def varies_with_length(self) -> bool:
        return self._rotary is not None

    def open(self, tokens: list[int], *, reuse: bool) -> Lane:
        self._live.append(Lane(next(self._handles), list(tokens), reuse))
        return self._live[-1]

    def fork(self, lane: Lane) -> Lane:
        twin = self.open(lane.tokens, reuse=lane.reuse)
        self._copy(lane, twin, lane.cached)
        twin.prompt = lane.prompt
        return twin

    def close(self, lane: Lane, *, keep: bool = True) -> None:
        self._live.remove(lane)
        self.truncate(lane, min(lane.cached, len(lane.tokens)) if keep and lane.reuse else 0)
        if not lane.cached:
            return
        lane.tokens, lane.logits = lane.tokens[: lane.cached], None
        for old in list(self._retired):
            if self._backend.capabilities.max_sequences == 1 or (
                old.table == lane.table and lane.tokens[: old.cached] == old.tokens
            ):
                self._forget(old)
        self._retired.append(lane)
        if len(self._retired) > _MAX_RETIRED:
            self.evict()

    def truncate(self, lane: Lane, length: int) -> None:
        if length < lane.cached or length == 0:
            lane.cached = self._backend.truncate(lane.handle, length)

    def prepare(self, lane: Lane) -> None:
        """Before a step: drop what a change of rotary table has outdated, and take over the longest known start."""
        table = self._table(len(lane.tokens))
        if table != lane.table and self._rotary and self._rotary.long_frequencies:
            self.truncate(lane, 0)
        lane.table = table
        if lane.cached or not lane.reuse or table < 0:
            return
        known = [
            other for other in (*self._retired, *self._live) if other.cached and other.reuse and other.table == table
        ]
        lengths = [min(shared_length(other.tokens, lane.tokens), other.cached) for other in known]
        repeated = [
            length == len(lane.tokens) and other.prompt is not None and other.prompt[0] == length
            for other, length in zip(known, lengths, strict=True)
        ]
        if lengths:
            source = known[int(np.argmax(repeated if any(repeated) else lengths))]
            # Otherwise the last token is computed, for its logits.
            length = len(lane.tokens) if any(repeated) else min(max(lengths), len(lane.tokens) - 1)
            self._copy(source, lane, length)
            if lane.cached == len(lane.tokens) and source.prompt:
                lane.prompt, lane.logits = source.prompt, source.prompt[1]
            if source in self._retired and 2 * length > source.cached:
                self._retired.append(self._retired.pop(self._retired.index(source)))

    def room_to_guess(self, length: int) -> int | None:
        """How many tokens may follow a sequence of this length in one step, under the same rotary table."""
        if self._rotary is None or self._rotary.switch is None or self._table(length) > 0:
            return None
        return max(self._rotary.switch - length, 0)

    def evict(self) -> bool:
        """Forget the finished sequence that was used longest ago."""
        if not self._retired:
            return False
        self._forget(self._retired[0])
        return True

    def _table(self, length: int) -> int:
        """0 for the usual table, 1 for LongRoPE's second, -1 for one that changes with every token."""
        if self._rotary is None or self._rotary.switch is None or length <= self._rotary.switch:
            return 0
        return 1 if self._rotary.long_frequencies else -1

    def _copy(self, source: Lane, target: Lane, length: int) -> None:
        target.cached, target.table = self._backend.fork(source.handle, target.handle, length), source.table

    def _forget(self, lane: Lane) -> None:
        self._retired.remove(lane)
        self.truncate(lane, 0)
