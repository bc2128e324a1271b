"""Where guesses at the next tokens come from: the text so far, or a smaller model."""

from collections.abc import Callable, Collection
from weakref import WeakKeyDictionary

from lakelm.arrays import Floats
from lakelm.backends.contract import Backend, BatchItem, CacheFull
from lakelm.engine.costs import StepCosts
from lakelm.engine.lanes import Lane, shared_length

#: The lengths of repeated text that are looked for, longest first.
MATCHES = (12, 8, 5, 4, 3, 2)


class Lookup:
    """What followed the text's present ending the last time that it occurred."""

    def __init__(self) -> None:
        # A character for each token, because Python searches strings very fast.
        self._texts: WeakKeyDictionary[Lane, str] = WeakKeyDictionary()

    def __call__(self, lane: Lane, count: int) -> tuple[int, list[int]]:
        """The length of the match, and up to `count` tokens."""
        text = self._texts.get(lane, "")
        text = self._texts[lane] = text + "".join(chr(token % 0x110000) for token in lane.tokens[len(text) :])
        for length in MATCHES:
            if len(text) > length and (start := text.rfind(text[-length:], 0, -1)) >= 0:
                following = lane.tokens[start + length : start + length + count]
                # A match that runs into the present is a cycle, and goes round again.
                return length, (following * count)[:count]
        return 0, []


class DraftModel:
    def __init__(self, backend: Backend, costs: StepCosts, vocabulary: int, context: int) -> None:
        """`vocabulary` is what it has in common with the main model."""
        self._backend, self._vocabulary, self._context = backend, vocabulary, context
        self.costs = costs
        self._cached: dict[int, list[int]] = {}

    def __call__(self, lane: Lane, count: int, choose: Callable[[Floats, int], int]) -> list[int]:
        """`choose` picks the token at an offset from logits, as the main model will from its own."""
        tokens = list(lane.tokens)
        if len(tokens) + count > self._context or max(tokens) >= self._vocabulary:
            return []
        done = min(shared_length(self._cached.get(lane.handle, []), tokens), len(tokens) - 1)
        done = self._backend.truncate(lane.handle, done)
        try:
            while len(tokens) < len(lane.tokens) + count:
                part = tokens[done : done + self._backend.capabilities.step_tokens]
                logits = self._backend.forward(
                    [BatchItem(lane.handle, part, int(done + len(part) == len(tokens)), len(tokens))]
                )
                done += len(part)
                if done == len(tokens):
                    tokens.append(choose(logits[0, : self._vocabulary], len(tokens) - len(lane.tokens)))
        except CacheFull:
            pass
        self._cached[lane.handle] = tokens[:done]
        return tokens[len(lane.tokens) :]

    def keep_only(self, handles: Collection[int]) -> None:
        for handle in self._cached.keys() - set(handles):
            self._backend.truncate(handle, 0)
            del self._cached[handle]
