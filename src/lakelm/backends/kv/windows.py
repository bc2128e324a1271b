"""Keeps the keys and values of sliding-window layers only where a sequence can still need them.

These layers' part of a KV block lies in a slot of its own, which is given up once the block has left every window. A
sequence can then return only to a length whose window is still there: near its end, or at one of its checkpoints.
"""

import heapq
from collections.abc import Iterable, Sequence

from lakelm.backends.contract import BatchItem, CacheFull
from lakelm.backends.kv.allocators import BlockTable

#: A sequence can always go back this far beyond its draft tokens, since a continued text may be tokenized differently.
_SLACK = 16
#: Nothing is given up while the slots hold fewer tokens than this, so a short chat can be edited anywhere.
_SPARE_TOKENS = 2048


class WindowTable(BlockTable):
    """A BlockTable whose blocks also have up to `slot_limit` slots, for layers that attend to `window` tokens."""

    def __init__(self, block_size: int, limit: int, window: int, slot_limit: int) -> None:
        super().__init__(block_size, limit)
        self._window, self._slot_limit = window, slot_limit
        self._spare = min(_SPARE_TOKENS // block_size, slot_limit)
        #: The slot of each block that has one, with the oldest first.
        self.slots: dict[int, int] = {}
        #: How many slots the backend must have allocated: every slot ever handed out has a lower index.
        self.slot_extent = 0
        self._free_slots: list[int] = []
        #: For each sequence, the least length that a truncation must be able to keep.
        self._settled: dict[int, int] = {}
        #: Each sequence's checkpoints: those that its last item asked for, and its first, which ends the system prompt.
        self._checkpoints: dict[int, set[int]] = {}

    def extend(self, batch: Sequence[BatchItem]) -> list[tuple[int, int]]:
        # A step that does not fit must change nothing.
        if 0 < (wanted := self._blocks_needed(batch)) <= self.limit - self.used:
            self._make_room(wanted, {item.seq_id for item in batch})
        copies = super().extend(batch)
        for item in batch:
            length = self.sequences[item.seq_id].length
            self._settled[item.seq_id] = length - item.num_drafts
            first = sorted(self._checkpoints.get(item.seq_id, ()))[:1]
            self._checkpoints[item.seq_id] = {*first, *(at for at in item.checkpoints if at <= length)}
            for block in self.blocks_of(item.seq_id, length - len(item.tokens), length):
                if block not in self.slots:
                    self.slots[block] = self._take_slot()
        return copies

    def resumable(self, seq_id: int, length: int) -> int:
        length = super().resumable(seq_id, length)
        while length and (lost := [block for block in self.window_before(seq_id, length) if block not in self.slots]):
            length = self.sequences[seq_id].blocks.index(lost[-1]) * self.block_size
        return length

    def fork(self, source: int, target: int, length: int) -> int:
        return self._keep(source, target, super().fork(source, target, self.resumable(source, length)))

    def truncate(self, seq_id: int, length: int) -> int:
        return self._keep(seq_id, seq_id, super().truncate(seq_id, self.resumable(seq_id, length)))

    def window_before(self, seq_id: int, length: int) -> list[int]:
        """Return the blocks that hold the window of a sequence at this length."""
        return self.blocks_of(seq_id, length - self._window, length)

    def drop_all_but_window(self, seq_id: int) -> None:
        """Give up the slots before a sequence's window. It must share no block with another sequence."""
        held = self.sequences[seq_id]
        earlier = held.blocks[: -len(self.window_before(seq_id, held.length))]
        self._give_up([block for block in earlier if block in self.slots], down_to=0)

    def _keep(self, source: int, target: int, length: int) -> int:
        checkpoints = {at for at in self._checkpoints.get(source, ()) if at <= length}
        if length:
            self._settled[target], self._checkpoints[target] = length, checkpoints
        else:
            self._settled.pop(target, None)
            self._checkpoints.pop(target, None)
        return length

    def _make_room(self, wanted: int, running: set[int]) -> None:
        """Give up slots that no sequence needs, and then checkpoints too, if `wanted` more would be over the limit."""
        if len(self.slots) + wanted <= self._spare:
            return
        live, saved = set[int](), set[int]()
        for seq_id, held in self.sequences.items():
            live.update(self.blocks_of(seq_id, self._settled[seq_id] - _SLACK - self._window, held.length))
            saved.update(*(self.window_before(seq_id, at) for at in self._checkpoints[seq_id]))
        # One sequence must always fit, however long its step is.
        if len(live & self.slots.keys()) + wanted > self._slot_limit and len(running | self.sequences.keys()) > 1:
            raise CacheFull
        # Blocks that have been freed go first, and otherwise the oldest.
        idle = sorted(
            (block for block in self.slots if block not in live), key=lambda block: self._references[block] > 0
        )
        self._give_up((block for block in idle if block not in saved), down_to=self._spare - wanted)
        self._give_up((block for block in idle if block in saved), down_to=self._slot_limit - wanted)

    def _give_up(self, blocks: Iterable[int], down_to: int) -> None:
        for block in blocks:
            if len(self.slots) <= down_to:
                return
            heapq.heappush(self._free_slots, self.slots.pop(block))

    def _take_slot(self) -> int:
        if self._free_slots:
            return heapq.heappop(self._free_slots)
        self.slot_extent += 1
        return self.slot_extent - 1
