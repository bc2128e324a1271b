"""Which cache slots hold which sequence. Any tree of sequences fits, since a mask says who sees what."""

from collections.abc import Sequence

import numpy as np

from lakelm.arrays import Array
from lakelm.backends.contract import BatchItem, CacheFull


class SlotTable:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.used = 0
        #: Each sequence's slots, by position.
        self.sequences: dict[int, Array] = {}
        self._users = np.zeros(0, np.int32)

    def extend(self, feeds: Sequence[BatchItem]) -> Array:
        """Count the feeds in, and return their tokens' slots. They are the lowest free ones, so all are below `used`,
        or below what it once was."""
        count = sum(len(feed.tokens) for feed in feeds)
        if self.used + count > self.limit:
            raise CacheFull
        self.used += count
        if self.used > len(self._users):
            self._users = np.pad(self._users, (0, min(2 * self.used, self.limit) - len(self._users)))
        slots = np.flatnonzero(self._users == 0)[:count]
        self._users[slots] = 1
        start = 0
        for feed in feeds:
            new = slots[start : start + len(feed.tokens)]
            self.sequences[feed.sequence] = np.concatenate([self.sequences.get(feed.sequence, new[:0]), new])
            start += len(new)
        return slots

    def fork(self, source: int, target: int, length: int) -> None:
        self.sequences[target] = self.sequences[source][:length]
        self._users[self.sequences[target]] += 1

    def truncate(self, sequence: int, length: int) -> None:
        if sequence in self.sequences:
            slots = self.sequences.pop(sequence)
            self._users[slots[length:]] -= 1
            self.used -= int(np.count_nonzero(self._users[slots[length:]] == 0))
            if length:
                self.sequences[sequence] = slots[:length]
