"""Where draft tokens come from: prompt lookup, or a draft model."""

from collections.abc import Callable, Set
from contextlib import suppress
from dataclasses import dataclass, replace

from lakelm.arrays import Floats
from lakelm.backends.contract import Backend, CacheFull
from lakelm.engine.costs import StepCosts
from lakelm.engine.sequence import Seq, shared_length

#: The lengths of repeated text that are looked for, longest first.
MATCHES = (12, 8, 5, 4, 3, 2)
#: The most steps that the draft model spends on a prompt during one of the main model's.
_CATCH_UP_STEPS = 4


class PromptLookup:
    """For one sequence: what followed its present ending the last time that it occurred."""

    def __init__(self) -> None:
        #: Where each n-gram last ended, by its hash. A collision costs one wrong draft.
        self._ends: dict[int, int] = {}
        #: The same for the text before a fork.
        self._shared: dict[int, int] = {}
        self._indexed = 0

    def fork(self) -> "PromptLookup":
        """For a continuation. This one must not be a fork, and takes no more text."""
        twin = PromptLookup()
        twin._shared, twin._indexed = self._ends, self._indexed
        return twin

    def index(self, tokens: list[int]) -> None:
        for end in range(self._indexed, len(tokens)):
            for length in MATCHES:
                if length <= end:
                    self._ends[hash(tuple(tokens[end - length : end]))] = end
        self._indexed = len(tokens)

    def __call__(self, tokens: list[int], count: int) -> tuple[int, list[int]]:
        """The length of the match, and up to `count` draft tokens. `tokens` only grows from call to call."""
        self.index(tokens)
        for length in MATCHES:
            ending = hash(tuple(tokens[-length:]))
            if length < len(tokens) and (start := self._ends.get(ending) or self._shared.get(ending)):
                following = tokens[start : start + count]
                # A match that runs into the present is a cycle, and goes round again.
                return length, (following * count)[:count]
        return 0, []


@dataclass
class _Copy:
    """The draft model's own copy of a sequence."""

    seq: Seq
    #: So many of its tokens are known to be the main model's, and the rest are draft tokens.
    agreed: int = 0
    #: The draft model has all of those in its vocabulary.
    readable: bool = True


class DraftModel:
    def __init__(self, backend: Backend, costs: StepCosts, vocabulary: int, context: int) -> None:
        """`vocabulary` is what it has in common with the main model."""
        self._backend, self._vocabulary, self._context = backend, vocabulary, context
        self.costs = costs
        #: By the main model's id.
        self._copies: dict[int, _Copy] = {}

    def __call__(self, seq: Seq, count: int, choose: Callable[[Floats, int], int]) -> list[int]:
        """`choose` picks the token at an offset from logits, as the main model will from its own."""
        copy, length = self._copies.setdefault(seq.seq_id, _Copy(Seq(self._backend, []))), len(seq.tokens)
        own, new = copy.seq, seq.tokens[copy.agreed :]
        own.truncate(min(copy.agreed + shared_length(own.tokens[copy.agreed :], new), length - 1))
        own.tokens[copy.agreed :] = new
        copy.agreed, copy.readable = length, copy.readable and max(new, default=0) < self._vocabulary
        if length + count > self._context or not copy.readable:
            return []
        if (rollback := self._backend.capabilities.max_rollback) is not None:
            count = min(count, rollback + 1)  # the last is never fed
        step_tokens = self._backend.capabilities.step_tokens
        pause_at = own.num_computed + _CATCH_UP_STEPS * step_tokens
        with suppress(CacheFull):
            while len(own.tokens) < length + count and not pause_at <= own.num_computed < length:
                item = own.next_item(step_tokens)
                logits = self._backend.forward([replace(item, num_drafts=len(own.tokens) - length)])
                own.num_computed += len(item.tokens)
                if item.num_logits:
                    own.tokens.append(choose(logits[0, : self._vocabulary], len(own.tokens) - length))
        return own.tokens[length:]

    def keep_only(self, seq_ids: Set[int]) -> None:
        for seq_id in self._copies.keys() - seq_ids:
            self._copies.pop(seq_id).seq.truncate(0)
