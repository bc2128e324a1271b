"""Speculative decoding: how many draft tokens a step should check, by their acceptance and what larger steps cost."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from lakelm.arrays import Floats
from lakelm.engine.costs import StepCosts
from lakelm.engine.drafts import MATCHES, DraftModel, PromptLookup
from lakelm.engine.sequence import Seq

#: The most draft tokens of one sequence, and of a whole step.
MAX_DRAFT_TOKENS, MAX_STEP_DRAFT_TOKENS = 15, 30
#: Stands for the draft model where the length of a match would.
_FROM_MODEL = 0
#: Speculation must promise this much, since the figures are rough.
_MARGIN = 1.1
_LEAST_CHANCE = 0.2
#: A draft model that does not pay is tried again this often, in case the text has changed.
_RETRY_STEPS = 64
#: How many draft tokens the prior weighs, and how much of the past each new one leaves.
_PRIOR_WEIGHT, _FADING = 3, 0.95


@dataclass(frozen=True)
class DraftBudget:
    #: The most draft tokens that a sequence may have.
    room: int
    lookup: PromptLookup
    #: Picks the draft token at an offset from a draft model's logits.
    choose: Callable[[Floats, int], int]


@dataclass
class _Drafting:
    """How one sequence's draft tokens have fared, by the length of the match that they came from."""

    tallies: dict[int, tuple[float, float]] = field(default_factory=dict)
    #: The last offer: where it starts, its match, and its tokens.
    start: int = 0
    match: int = 0
    tokens: list[int] = field(default_factory=list)
    steps_without_model: int = 0

    def chance(self, match: int, offset: int = 0) -> float:
        """That the draft token at `offset` is right, if those before it are."""
        right, tried = self._tally(_kind(match, offset))
        return right / tried

    def learn(self, written: list[int]) -> None:
        """An offer that was not used still shows whether it would have been right."""
        for offset, (drafted, token) in enumerate(zip(self.tokens, written[self.start :], strict=False)):
            right, tried = self._tally(kind := _kind(self.match, offset))
            self.tallies[kind] = _FADING * right + (drafted == token), _FADING * tried + 1
            if drafted != token:
                break

    def _tally(self, kind: int) -> tuple[float, float]:
        prior = 0.7 if kind == _FROM_MODEL else kind / (kind + 4)
        return self.tallies.get(kind, (_PRIOR_WEIGHT * prior, _PRIOR_WEIGHT))


def _kind(match: int, offset: int) -> int:
    return match and next(length for length in MATCHES if length <= match + offset)


class Speculator:
    def __init__(self, costs: StepCosts, model: DraftModel | None) -> None:
        self.model = model
        self._costs = costs
        self._records: WeakKeyDictionary[Seq, _Drafting] = WeakKeyDictionary()

    def propose(self, budgets: Mapping[Seq, DraftBudget], step_tokens: int, most: int) -> dict[Seq, list[int]]:
        """The draft tokens, `most` in all, that are worth adding to a step that has `step_tokens` already."""
        gains = [(chance, seq) for seq, budget in budgets.items() for chance in self._offer(seq, budget)]
        gains.sort(key=lambda gain: -gain[0])
        chosen = [seq for _, seq in gains[: self._worthwhile(gains[:most], step_tokens)]]
        drafts = {}
        for seq, budget in budgets.items():
            record, count = self._records[seq], chosen.count(seq)
            record.steps_without_model += 1
            retry = budget.room and record.steps_without_model > _RETRY_STEPS
            if self.model and record.match == _FROM_MODEL and (count or retry):
                record.tokens, record.steps_without_model = self.model(seq, max(count, 1), budget.choose), 0
            if tokens := record.tokens[:count]:
                drafts[seq] = tokens
        return drafts

    def _offer(self, seq: Seq, budget: DraftBudget) -> list[float]:
        """For each token that could be drafted, the chance that it and all before it are right."""
        record, room = self._records.setdefault(seq, _Drafting()), min(budget.room, MAX_DRAFT_TOKENS)
        record.learn(seq.tokens)
        record.start, (record.match, record.tokens) = len(seq.tokens), budget.lookup(seq.tokens, room)
        if self.model and record.chance(record.match) <= record.chance(_FROM_MODEL):
            record.match, record.tokens = _FROM_MODEL, []
        chances, chance = [], 1.0
        for offset in range(room if self.model and record.match == _FROM_MODEL else len(record.tokens)):
            chance *= record.chance(record.match, offset)
            if chance < _LEAST_CHANCE:
                break
            chances.append(chance)
        return chances

    def _worthwhile(self, gains: list[tuple[float, Seq]], tokens: int) -> int:
        """How many of the likeliest draft tokens give the most tokens a second."""
        if not gains:
            return 0
        best, best_speed, expected, drafting = 0, _MARGIN * tokens / self._costs(tokens), float(tokens), 0.0
        for count, (chance, seq) in enumerate(gains, 1):
            expected += chance
            if self.model and self._records[seq].match == _FROM_MODEL:
                drafting += self.model.costs.relative_to(self._costs)
            if (speed := expected / (self._costs(tokens + count) + drafting)) > best_speed:
                best, best_speed = count, speed
        return best
