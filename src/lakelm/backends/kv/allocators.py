"""Which KV cache blocks hold which sequence. No tensors here."""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from lakelm.arrays import Array
from lakelm.backends.contract import BatchItem, CacheFull

# Which KV cache blocks hold which sequence. No tensors here.


@dataclass
class Held:
    blocks: list[int] = field(default_factory=list)
    length: int = 0


class BlockTable:
    """Sequences share whole blocks. A shared block is copied before it is written to."""

    def __init__(self, block_size: int, limit: int) -> None:
        self.block_size = block_size
        self.limit = limit
        self.sequences: dict[int, Held] = {}
        self._users: list[int] = []
        self._free: list[int] = []

    @property
    def extent(self) -> int:
        """Every block that was ever handed out is below this."""
        return len(self._users)

    @property
    def used(self) -> int:
        return self.extent - len(self._free)

    def extend(self, batch: Sequence[BatchItem]) -> list[tuple[int, int]]:
        """Make room for the batch and count it in. Returns the blocks to copy first, as (from, to)."""
        if self.used + self._wanted(batch) > self.limit:
            raise CacheFull
        copies = []
        for item in batch:
            held = self.sequences.setdefault(item.seq_id, Held())
            if held.length % self.block_size and self._users[held.blocks[-1]] > 1:
                self._users[held.blocks[-1]] -= 1
                copies.append((held.blocks[-1], self._take()))
                held.blocks[-1] = copies[-1][1]
            held.length += len(item.tokens)
            held.blocks += [self._take() for _ in range(self._blocks(held.length) - len(held.blocks))]
        return copies

    def fork(self, source: int, target: int, length: int) -> int:
        held = self.sequences.get(source, Held())
        if length := min(length, held.length):
            self.sequences[target] = Held(held.blocks[: self._blocks(length)], length)
            for block in self.sequences[target].blocks:
                self._users[block] += 1
        return length

    def truncate(self, seq_id: int, length: int) -> int:
        held = self.sequences.get(seq_id, Held())
        held.length = min(length, held.length)
        for block in held.blocks[self._blocks(held.length) :]:
            self._users[block] -= 1
            if not self._users[block]:
                heapq.heappush(self._free, block)
        del held.blocks[self._blocks(held.length) :]
        if not held.length:
            self.sequences.pop(seq_id, None)
        return held.length

    def _wanted(self, batch: Sequence[BatchItem]) -> int:
        wanted, left = 0, dict[int, int]()
        for item in batch:
            held = self.sequences.get(item.seq_id, Held())
            wanted += self._blocks(held.length + len(item.tokens)) - len(held.blocks)
            if held.length % self.block_size:
                last = held.blocks[-1]
                left[last] = left.get(last, self._users[last]) - 1
                wanted += left[last] > 0
        return wanted

    def _blocks(self, tokens: int) -> int:
        return -(-tokens // self.block_size)

    def _take(self) -> int:
        if not self._free:
            self._free.append(len(self._users))
            self._users.append(0)
        block = heapq.heappop(self._free)
        self._users[block] = 1
        return block


# Which KV cache slots hold which sequence. Any tree of sequences fits, since a mask says who sees what.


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
