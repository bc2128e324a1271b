"""Where draft tokens come from: prompt lookup, or a draft model."""

from collections.abc import Callable, Set
from contextlib import suppress
from dataclasses import replace

from lakelm.arrays import Floats
from lakelm.backends.contract import Backend, CacheFull
from lakelm.engine.costs import StepCosts
from lakelm.engine.sequence import Seq, shared_length

#: The lengths of repeated text that are looked for, longest first.
MATCHES = (12, 8, 5, 4, 3, 2)


class PromptLookup:
    """For one sequence: what followed its present ending the last time that it occurred."""

    def __init__(self) -> None:
        #: Where each n-gram last ended, by its hash. A collision costs one wrong draft.
        self._ends: dict[int, int] = {}
        self._indexed = 0

    def __call__(self, tokens: list[int], count: int) -> tuple[int, list[int]]:
        """The length of the match, and up to `count` draft tokens. `tokens` only grows from call to call."""
        for end in range(self._indexed, len(tokens)):
            for length in MATCHES:
                if length <= end:
                    self._ends[hash(tuple(tokens[end - length : end]))] = end
        self._indexed = len(tokens)
        for length in MATCHES:
            if length < len(tokens) and (start := self._ends.get(hash(tuple(tokens[-length:])))):
                following = tokens[start : start + count]
                # A match that runs into the present is a cycle, and goes round again.
                return length, (following * count)[:count]
        return 0, []


class DraftModel:
    def __init__(self, backend: Backend, costs: StepCosts, vocabulary: int, context: int) -> None:
        """`vocabulary` is what it has in common with the main model."""
        self._backend, self._vocabulary, self._context = backend, vocabulary, context
        self.costs = costs
        #: Its own copy of each sequence, by the main model's id.
        self._seqs: dict[int, Seq] = {}

    def __call__(self, seq: Seq, count: int, choose: Callable[[Floats, int], int]) -> list[int]:
        """`choose` picks the token at an offset from logits, as the main model will from its own."""
        length = len(seq.tokens)
        if length + count > self._context or max(seq.tokens) >= self._vocabulary:
            return []
        own = self._seqs.setdefault(seq.seq_id, Seq(self._backend, []))
        own.truncate(min(shared_length(own.tokens, seq.tokens), length - 1))
        own.tokens = list(seq.tokens)
        if (rollback := self._backend.capabilities.max_rollback) is not None:
            count = min(count, rollback + 1)  # the last is never fed
        with suppress(CacheFull):
            while len(own.tokens) < length + count:
                item = own.next_item(self._backend.capabilities.step_tokens)
                logits = self._backend.forward([replace(item, num_drafts=len(own.tokens) - length)])
                own.num_computed += len(item.tokens)
                if item.num_logits:
                    own.tokens.append(choose(logits[0, : self._vocabulary], len(own.tokens) - length))
        return own.tokens[length:]

    def keep_only(self, seq_ids: Set[int]) -> None:
        for seq_id in self._seqs.keys() - seq_ids:
            self._seqs.pop(seq_id).truncate(0)
