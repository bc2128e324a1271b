"""Two ways to assign a KV cache to sequences: in blocks for paged attention, and in single slots for the NPU."""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from lakelm.arrays import Array
from lakelm.backends.contract import BatchItem, CacheFull

_NO_SLOTS = np.zeros(0, np.intp)


@dataclass
class SequenceBlocks:
    """The blocks that hold one sequence, in order, and its length in tokens."""

    blocks: list[int] = field(default_factory=list)
    length: int = 0


class BlockTable:
    """Assigns up to `limit` blocks to sequences. Forks share blocks, and a shared block is copied before a write."""

    def __init__(self, block_size: int, limit: int) -> None:
        self.block_size = block_size
        self.limit = limit
        self.sequences: dict[int, SequenceBlocks] = {}
        self._references: list[int] = []
        self._free: list[int] = []

    @property
    def extent(self) -> int:
        """How many blocks the backend must have allocated: every block ever handed out has a lower index."""
        return len(self._references)

    @property
    def used(self) -> int:
        return self.extent - len(self._free)

    def extend(self, batch: Sequence[BatchItem]) -> list[tuple[int, int]]:
        """Assign blocks to the batch's new tokens. Return the blocks to copy before the step, as (from, to)."""
        if self.used + self._blocks_needed(batch) > self.limit:
            raise CacheFull
        copies = []
        for item in batch:
            held = self.sequences.setdefault(item.seq_id, SequenceBlocks())
            if held.length % self.block_size and self._references[held.blocks[-1]] > 1:
                self._references[held.blocks[-1]] -= 1
                copies.append((held.blocks[-1], self._take()))
                held.blocks[-1] = copies[-1][1]
            held.length += len(item.tokens)
            held.blocks += [self._take() for _ in range(self._blocks(held.length) - len(held.blocks))]
        return copies

    def resumable(self, seq_id: int, length: int) -> int:
        """Return the length that a fork or a truncation of this sequence at `length` would keep."""
        return min(length, self.sequences.get(seq_id, SequenceBlocks()).length)

    def blocks_of(self, seq_id: int, start: int, end: int) -> list[int]:
        """Return the blocks that hold this range of a sequence's tokens. `start` may lie before the first."""
        return self.sequences[seq_id].blocks[max(start, 0) // self.block_size : self._blocks(end)]

    def fork(self, source: int, target: int, length: int) -> int:
        held = self.sequences.get(source, SequenceBlocks())
        if length := min(length, held.length):
            self.sequences[target] = SequenceBlocks(held.blocks[: self._blocks(length)], length)
            for block in self.sequences[target].blocks:
                self._references[block] += 1
        return length

    def truncate(self, seq_id: int, length: int) -> int:
        held = self.sequences.get(seq_id, SequenceBlocks())
        held.length = min(length, held.length)
        for block in held.blocks[self._blocks(held.length) :]:
            self._references[block] -= 1
            if not self._references[block]:
                heapq.heappush(self._free, block)
        del held.blocks[self._blocks(held.length) :]
        if not held.length:
            self.sequences.pop(seq_id, None)
        return held.length

    def _blocks_needed(self, batch: Sequence[BatchItem]) -> int:
        """Return how many more blocks the batch takes, counting the copies of shared blocks that it writes to."""
        wanted, left = 0, dict[int, int]()
        for item in batch:
            held = self.sequences.get(item.seq_id, SequenceBlocks())
            wanted += self._blocks(held.length + len(item.tokens)) - len(held.blocks)
            if held.length % self.block_size:
                last = held.blocks[-1]
                left[last] = left.get(last, self._references[last]) - 1
                wanted += left[last] > 0
        return wanted

    def _blocks(self, tokens: int) -> int:
        return -(-tokens // self.block_size)

    def _take(self) -> int:
        if not self._free:
            self._free.append(len(self._references))
            self._references.append(0)
        block = heapq.heappop(self._free)
        self._references[block] = 1
        return block


class SlotTable:
    """Assigns one slot to each token. Any tree of forks fits, since a mask says which slots a token attends to."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.used = 0
        #: Each sequence's slots, by position.
        self.sequences: dict[int, Array] = {}
        self._references = np.zeros(0, np.int32)

    def extend(self, batch: Sequence[BatchItem]) -> Array:
        """Assign the lowest free slots to the batch's new tokens, and return them. All lie below the peak of `used`."""
        count = sum(len(item.tokens) for item in batch)
        if self.used + count > self.limit:
            raise CacheFull
        self.used += count
        if self.used > len(self._references):
            self._references = np.pad(self._references, (0, min(2 * self.used, self.limit) - len(self._references)))
        slots = np.flatnonzero(self._references == 0)[:count]
        self._references[slots] = 1
        start = 0
        for item in batch:
            new = slots[start : start + len(item.tokens)]
            self.sequences[item.seq_id] = np.concatenate([self.sequences.get(item.seq_id, _NO_SLOTS), new])
            start += len(new)
        return slots

    def resumable(self, seq_id: int, length: int) -> int:
        return min(length, len(self.sequences.get(seq_id, _NO_SLOTS)))

    def fork(self, source: int, target: int, length: int) -> int:
        slots = self.sequences.get(source, _NO_SLOTS)[:length]
        self._references[slots] += 1
        return self._keep(target, slots)

    def truncate(self, seq_id: int, length: int) -> int:
        slots = self.sequences.pop(seq_id, _NO_SLOTS)
        self._references[slots[length:]] -= 1
        self.used -= int(np.count_nonzero(self._references[slots[length:]] == 0))
        return self._keep(seq_id, slots[:length])

    def _keep(self, seq_id: int, slots: Array) -> int:
        if len(slots):
            self.sequences[seq_id] = slots
        return len(slots)
