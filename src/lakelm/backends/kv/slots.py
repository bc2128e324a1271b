"""Which KV cache slots hold which sequence. Any tree of sequences fits, since a mask says who sees what."""

from collections.abc import Sequence

import numpy as np

from lakelm.arrays import Array
from lakelm.backends.contract import BatchItem, CacheFull

_NO_SLOTS = np.zeros(0, np.intp)


class SlotTable:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.used = 0
        #: Each sequence's slots, by position.
        self.sequences: dict[int, Array] = {}
        self._users = np.zeros(0, np.int32)

    def extend(self, batch: Sequence[BatchItem]) -> Array:
        """Count the batch in, and return its tokens' slots. They are the lowest free ones, so all are below `used`,
        or below what it once was."""
        count = sum(len(item.tokens) for item in batch)
        if self.used + count > self.limit:
            raise CacheFull
        self.used += count
        if self.used > len(self._users):
            self._users = np.pad(self._users, (0, min(2 * self.used, self.limit) - len(self._users)))
        slots = np.flatnonzero(self._users == 0)[:count]
        self._users[slots] = 1
        start = 0
        for item in batch:
            new = slots[start : start + len(item.tokens)]
            self.sequences[item.seq_id] = np.concatenate([self.sequences.get(item.seq_id, _NO_SLOTS), new])
            start += len(new)
        return slots

    def fork(self, source: int, target: int, length: int) -> int:
        slots = self.sequences.get(source, _NO_SLOTS)[:length]
        self._users[slots] += 1
        return self._keep(target, slots)

    def truncate(self, seq_id: int, length: int) -> int:
        slots = self.sequences.pop(seq_id, _NO_SLOTS)
        self._users[slots[length:]] -= 1
        self.used -= int(np.count_nonzero(self._users[slots[length:]] == 0))
        return self._keep(seq_id, slots[:length])

    def _keep(self, seq_id: int, slots: Array) -> int:
        if len(slots):
            self.sequences[seq_id] = slots
        return len(slots)
