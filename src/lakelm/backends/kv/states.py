"""Which slots hold which sequence's recurrent state. No tensors here.

A slot is all recurrent layers' state at one length. It is large and cannot be cut, so a sequence can go back only to a
length that has a slot: a checkpoint, or one of its draft tokens.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import Generic, NamedTuple, Protocol, TypeVar

from lakelm.backends.contract import BatchItem, CacheFull, Capabilities

_Room = TypeVar("_Room", covariant=True)


class KvTable(Protocol[_Room]):
    def extend(self, batch: Sequence[BatchItem]) -> _Room: ...
    def fork(self, source: int, target: int, length: int) -> int: ...
    def truncate(self, seq_id: int, length: int) -> int: ...


class Segment(NamedTuple):
    """An item's next tokens, the slot that they start from (None: zeros), and the slot for the state after them."""

    tokens: int
    source: int | None
    target: int


class _Checkpoint(NamedTuple):
    length: int
    seq_ids: set[int]


class StateTable(Generic[_Room]):
    """Recurrent state, kept in step with a table of the KV cache. `limit` is 0 for a model that has none."""

    def __init__(self, kv: KvTable[_Room], limit: int) -> None:
        self.limit = limit
        #: Every slot that was ever handed out is below this.
        self.extent = 0
        self._kv = kv
        #: The slots that each sequence must have, by length: at its end, and before each of its draft tokens.
        self._live: dict[int, dict[int, int]] = {}
        #: The checkpoints of each sequence's last item.
        self._named: dict[int, tuple[int, ...]] = {}
        #: By slot, the least recently used first.
        self._checkpoints: dict[int, _Checkpoint] = {}

    def bounded(self, capabilities: Capabilities) -> Capabilities:
        """Running sequences, cached prefixes and draft tokens then all fit at once. Checkpoints have the rest."""
        if not self.limit:
            return capabilities
        sequences, rollback = max(self.limit // 3, 1), self.limit // 4
        return replace(
            capabilities,
            max_sequences=min(sequences, capabilities.max_sequences or sequences),
            max_rollback=rollback if capabilities.max_rollback is None else min(rollback, capabilities.max_rollback),
        )

    def extend(self, batch: Sequence[BatchItem]) -> tuple[_Room, list[list[Segment]]]:
        """Count the batch in. Returns what the KV table does, and each item's segments: none without recurrent state.

        An item's segments run in order, each from the target of the one before. Only the first may write the slot that
        it reads. No item writes a slot that another reads or writes, so items may run in any order.
        """
        if not self.limit:
            return self._kv.extend(batch), [[] for _ in batch]
        users = Counter(slot for live in self._live.values() for slot in live.values())
        cuts, spent = list[list[int]](), set[int]()
        for item in batch:
            start, source = self._end(item.seq_id)
            settled = start + len(item.tokens) - item.num_drafts
            cuts.append(list(range(max(settled, start + 1), start + len(item.tokens) + 1)))
            if source is not None and users[source] == 1 and start < settled:
                spent.add(source)
        room = self.limit - len(users) + len(spent) - sum(map(len, cuts))
        if room < 0:
            raise CacheFull
        kv = self._kv.extend(batch)

        for item, ends in zip(batch, cuts, strict=True):
            start, end = self._end(item.seq_id)[0], max(ends, default=0)
            new = sorted({at for at in item.checkpoints if start < at < end and at not in ends}, reverse=True)[:room]
            self._named[item.seq_id] = item.checkpoints
            ends[:] = sorted(ends + new)
            room -= len(new)
        old = [slot for slot in self._checkpoints if slot not in users or slot in spent]
        if len(old) > room:
            self._give_up(old, len(old) - room)
        free = (slot for slot in count() if slot not in users and slot not in self._checkpoints)
        segments = []
        for item, ends in zip(batch, cuts, strict=True):
            source = self._end(item.seq_id)[1]
            first = [source] if source in spent and source not in self._checkpoints else []
            targets = first + [next(free) for _ in ends[len(first) :]]
            segments.append(self._advance(item, dict(zip(ends, targets, strict=True))))
        return kv, segments

    def fork(self, source: int, target: int, length: int) -> int:
        if not self.limit:
            return self._kv.fork(source, target, length)
        length = self._restore(source, target, length)
        for at, slot in self._checkpoints_of(source).items():
            if at <= length:
                self._checkpoints[slot].seq_ids.add(target)
        self._refresh(target, [length])
        return self._kv.fork(source, target, length)

    def truncate(self, seq_id: int, length: int) -> int:
        if not self.limit:
            return self._kv.truncate(seq_id, length)
        if not (length := self._restore(seq_id, seq_id, length)):
            self._named.pop(seq_id, None)
        for at, slot in self._checkpoints_of(seq_id).items():
            if at > length:
                self._checkpoints[slot].seq_ids.remove(seq_id)
                if not self._checkpoints[slot].seq_ids:
                    del self._checkpoints[slot]
        return self._kv.truncate(seq_id, length)

    def _end(self, seq_id: int) -> tuple[int, int | None]:
        return max(self._live.get(seq_id, {}).items(), default=(0, None))

    def _checkpoints_of(self, seq_id: int) -> dict[int, int]:
        return {length: slot for slot, (length, seq_ids) in self._checkpoints.items() if seq_id in seq_ids}

    def _give_up(self, slots: list[int], number: int) -> None:
        """Those in the middle of a long chat go first, since only an edit goes back to them. Then the least recent."""
        wanted = set[int]()
        for seq_id, lengths in self._named.items():
            own = self._checkpoints_of(seq_id)
            wanted.update(own[at] for at in (*lengths, min(own, default=0)) if at in own)
        for slot in sorted(slots, key=wanted.__contains__)[:number]:
            del self._checkpoints[slot]

    def _refresh(self, seq_id: int, lengths: list[int]) -> None:
        """Make checkpoints recent, and with them the first: a system prompt's, which only the next chat asks for."""
        slots = self._checkpoints_of(seq_id)
        for at in (*lengths, min(slots, default=0)):
            if at in slots:
                self._checkpoints[slots[at]] = self._checkpoints.pop(slots[at])

    def _advance(self, item: BatchItem, targets: dict[int, int]) -> list[Segment]:
        """Take the sequence through these slots, by length."""
        segments, (length, source) = [], self._end(item.seq_id)
        for end, target in targets.items():
            segments.append(Segment(end - length, source, target))
            length, source, self.extent = end, target, max(self.extent, target + 1)
            if end in item.checkpoints:
                self._checkpoints[target] = _Checkpoint(end, {item.seq_id})
                self._refresh(item.seq_id, sorted(item.checkpoints, reverse=True))
        states = self._live.get(item.seq_id, {}) | targets
        self._live[item.seq_id] = {at: slot for at, slot in states.items() if at >= length - item.num_drafts}
        return segments

    def _restore(self, source: int, target: int, length: int) -> int:
        """End `target` at the last of `source`'s states within `length`."""
        states = self._checkpoints_of(source) | self._live.get(source, {})
        length = max((at for at in states if at <= length), default=0)
        self._live.pop(target, None)
        if length:
            self._live[target] = {length: states[length]}
        return length
