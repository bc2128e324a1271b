"""Holding one of the NPU's graphs against another that has passed, beside whatever sequences are live.

A long context needs no long text. A few tokens' keys and values are copied all over the pool, and the mask divides each
token's attention among its copies. The graph then works as with a full pool, and must give what the short text gives.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.backends.device_check import require_match
from lakelm.backends.ov.static_states import Token
from lakelm.backends.ov.static_steps import Bound, StepInputs, Steps
from lakelm.errors import Overflow

#: The tokens that are copied, and the most copies: with more, each one's share would be too small for f16.
_PAST, _MOST_COPIES = 5, 4096
#: So many rows, those that differ most, are compared as logits.
_ROWS = 4
_STATE_SLOT = -1


class GraphCheck:
    def __init__(self, steps: Steps, text: list[int], context: int, label: str, *, recurrent: bool) -> None:
        self._steps, self._text, self._context, self._label, self._recurrent = steps, text, context, label, recurrent
        #: The final states of the text, which repeats.
        self._expected: Floats = np.empty((0, 0), np.float32)

    def expect(self, size: int, trusted: Bound) -> Floats:
        """What a check of this size must give. It is kept, since a pool that grows loses its trusted graphs."""
        length = self._length(size)
        if len(self._expected) < length:
            inputs = self._inputs(length)
            with self._borrowing(inputs.slots):
                self._expected = np.concatenate(self._run(trusted, inputs, 0, length))
        return self._expected[:length]

    def check_step(self, step: Bound, trusted: Bound, head: Bound) -> None:
        """The last token reads the keys, values and recurrent state that the whole step has written."""
        expected = self.expect(step.graph.size, trusted)
        length, inputs = len(expected), self._inputs(len(expected))
        past = min(_PAST, length - 1) if step.graph.slots else 0
        free = self._steps.slots - length
        spread = np.linspace(0, free - 1, min(free, _MOST_COPIES) if past else 0).astype(np.intp)
        copies = list(zip(inputs.slots, np.array_split(spread, past or 1), strict=False))[:past]
        end = min(past + step.graph.size, length)
        with self._borrowing(np.concatenate([spread, inputs.slots])):
            try:
                rows = self._run(step, inputs, 0, past)
                for _, keys, values in self._steps.pool:
                    for slot, others in copies:
                        keys[:, :, others], values[..., others] = keys[:, :, [slot]], values[..., [slot]]
                rows += self._run(step, inputs, past, end, copies)
                rows += self._run(step if past else trusted, inputs, end, length, copies)
            except Overflow:
                rows = [np.full_like(expected, np.nan)]
        actual = np.concatenate(rows)
        worst = np.argsort(np.linalg.norm(actual - expected, axis=1) / np.linalg.norm(expected, axis=1))[-_ROWS:]
        self._require_match(step, self._logits(head, expected[worst]), self._logits(head, actual[worst]))

    def check_head(self, head: Bound, step: Bound, trusted: Bound) -> None:
        hidden = self.expect(1, step)
        rows = np.arange(head.graph.size) % len(hidden)
        expected, actual = self._logits(trusted, hidden)[rows], self._steps.logits(head, hidden[rows])
        worst = np.argsort((actual - expected).std(axis=1))[-_ROWS:]
        self._require_match(head, expected[worst], actual[worst])

    def _length(self, size: int) -> int:
        return min(_PAST + size + 1, self._context, self._steps.slots)

    def _inputs(self, length: int) -> StepInputs:
        """In the pool's highest slots."""
        slots = np.arange(self._steps.slots - length, self._steps.slots)
        lookups = self._steps.host_inputs(
            np.resize(self._text, length), np.arange(length), np.full(length, self._context)
        )
        tokens = [Token(0, _STATE_SLOT if n else None, _STATE_SLOT, length - n) for n in range(length)]
        return StepInputs(lookups, slots, [slots[: n + 1] for n in range(length)], tokens if self._recurrent else [])

    def _run(
        self, step: Bound, inputs: StepInputs, start: int, end: int, copies: Sequence[tuple[int, Array]] = ()
    ) -> list[Floats]:
        size = step.graph.size
        parts = (inputs.part(slice(at, min(at + size, end))) for at in range(start, end, size))
        return [self._steps.run(step, part, copies) for part in parts]

    def _logits(self, head: Bound, hidden: Floats) -> Floats:
        return np.concatenate([self._steps.logits(head, row[None]) for row in hidden])

    def _require_match(self, bound: Bound, expected: Floats, actual: Floats) -> None:
        other = "in a short text" if bound.graph.essential else "in smaller steps"
        require_match(expected, actual, self._label, f"the graph for {bound.graph}", other)

    @contextmanager
    def _borrowing(self, slots: Array) -> Iterator[None]:
        held = [(keys[:, :, slots], values[..., slots]) for _, keys, values in self._steps.pool]
        try:
            yield
        finally:
            for (_, keys, values), own in zip(self._steps.pool, held, strict=True):
                keys[:, :, slots], values[..., slots] = own
