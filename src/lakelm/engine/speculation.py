"""How many guesses a step should check, by how often guesses have been right and what larger steps have cost."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from lakelm.arrays import Floats
from lakelm.engine.drafts import MATCHES, DraftModel, Lookup
from lakelm.engine.lanes import Lane

MAX_GUESSES = 15
_FROM_MODEL = 0
#: Guessing must promise this much, since the figures are noisy.
_MARGIN = 1.08
#: A draft model that does not pay is tried again this often, in case the text has changed.
_RETRY_STEPS = 128


@dataclass(frozen=True)
class Opening:
    """What a lane may be guessed for."""

    room: int
    choose: Callable[[Floats, int], int]


@dataclass
class _Rate:
    """Of right guesses, with the past fading."""

    right: float
    tried: float = 1.0

    def add(self, right: bool) -> None:
        self.right, self.tried = 0.96 * self.right + right, 0.96 * self.tried + 1


class StepCosts:
    """A step's time by its number of tokens, in steps of one token."""

    def __init__(self, padded: Callable[[int], int]) -> None:
        self._padded = padded
        self._relative: dict[int, float] = {}
        #: Seconds for a step of one token. It drifts as the context grows.
        self.unit = 0.0

    def __call__(self, tokens: int) -> float:
        size = self._padded(tokens)
        fixed_shapes = self._padded(2) > 2
        return self._relative.get(size, 1 + (0.02 if fixed_shapes else 0.12) * (size - 1))

    def add(self, tokens: int, seconds: float) -> None:
        size, expected = self._padded(tokens), self(tokens)
        if size not in self._relative:  # the first step of a size includes compiling it
            self._relative[size] = expected
            return
        self.unit = self.unit or seconds / expected
        ratio = min(max(seconds / self.unit / expected, 0.5), 2.0)
        self.unit *= ratio ** (0.3 if size == 1 else 0.05)
        if size > 1:
            self._relative[size] = max(expected * ratio**0.2, 1.0)


class Speculator:
    def __init__(self, padded: Callable[[int], int], model: DraftModel | None) -> None:
        self.costs = StepCosts(padded)
        self.model = model
        self._lookup = Lookup()
        # By the length of the match that a guess comes from.
        self._rates = {length: _Rate(3 * length / (length + 4), 3) for length in MATCHES} | {_FROM_MODEL: _Rate(2.1, 3)}
        self._offered: WeakKeyDictionary[Lane, tuple[int, int, list[int]]] = WeakKeyDictionary()
        self._model_seconds = 0.0
        self._model_idle = 0

    def guess(self, lanes: Mapping[Lane, Opening], step_tokens: int) -> None:
        """Set each lane's draft, for a step that has `step_tokens` already."""
        offers, gains = {}, []
        for lane, opening in lanes.items():
            self._learn(lane)
            room = min(opening.room, MAX_GUESSES)
            match, tokens = self._lookup(lane, room)
            if self.model and (not tokens or self._chance(match) < self._chance(_FROM_MODEL)):
                match, tokens = _FROM_MODEL, []
            offers[lane], chance = (match, tokens), 1.0
            for offset in range(room if self.model and match == _FROM_MODEL else len(tokens)):
                chance *= self._chance(match and match + offset)
                gains.append((chance, lane))
        gains.sort(key=lambda gain: -gain[0])
        chosen = [lane for _, lane in gains[: self._worthwhile(gains, offers, step_tokens)]]
        self._model_idle += 1
        for lane, (match, tokens) in offers.items():
            count = chosen.count(lane)
            if self.model and match == _FROM_MODEL and lanes[lane].room and (count or self._model_idle > _RETRY_STEPS):
                tokens = self._ask_model(self.model, lane, max(count, 1), lanes[lane])
            lane.draft = tokens[:count]
            # A guess that is not used still shows whether it would have been right.
            self._offered[lane] = (len(lane.tokens), match, tokens)

    def _worthwhile(
        self, gains: list[tuple[float, Lane]], offers: Mapping[Lane, tuple[int, list[int]]], tokens: int
    ) -> int:
        """How many of the likeliest guesses give the most tokens a second."""
        best, best_speed, expected, drafting = 0, _MARGIN * tokens / self.costs(tokens), float(tokens), 0.0
        for count, (chance, lane) in enumerate(gains[: 2 * MAX_GUESSES], 1):
            expected += chance
            if offers[lane][0] == _FROM_MODEL and self.costs.unit:
                drafting += self._model_seconds / self.costs.unit
            if (speed := expected / (self.costs(tokens + count) + drafting)) > best_speed:
                best, best_speed = count, speed
        return best

    def _ask_model(self, model: DraftModel, lane: Lane, count: int, opening: Opening) -> list[int]:
        caught_up, start = model.lag(lane) <= 4, time.perf_counter()
        tokens, self._model_idle = model(lane, count, opening.choose), 0
        if caught_up and tokens:
            seconds = (time.perf_counter() - start) / len(tokens)
            self._model_seconds += (0.2 if self._model_seconds else 1) * (seconds - self._model_seconds)
        return tokens

    def _learn(self, lane: Lane) -> None:
        start, match, guesses = self._offered.pop(lane, (0, 0, []))
        for offset, (guess, token) in enumerate(zip(guesses, lane.tokens[start:], strict=False)):
            self._rate(match and match + offset).add(guess == token)
            if guess != token:
                break

    def _rate(self, match: int) -> _Rate:
        return self._rates[next((length for length in MATCHES if length <= match), _FROM_MODEL)]

    def _chance(self, match: int) -> float:
        rate = self._rate(match)
        return rate.right / rate.tried
