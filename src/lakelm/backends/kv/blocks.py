"""Which KV cache blocks hold which sequence. No tensors here."""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass, field

from lakelm.backends.contract import BatchItem, CacheFull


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
