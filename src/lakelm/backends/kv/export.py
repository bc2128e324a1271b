"""Copies a sequence's KV cache and state out of a backend and back in, wherever that backend keeps them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from lakelm.arrays import Array
from lakelm.backends.contract import SPAN_TOKENS, BatchItem
from lakelm.backends.kv.states import Segment, StateTable


class Region(NamedTuple):
    """A piece of a backend's memory, which may be on a device. Both functions take an array of `size` bytes."""

    size: int
    copy_to: Callable[[Array], None]
    copy_from: Callable[[Array], None]

    @staticmethod
    def of(array: Array) -> "Region":
        def shaped(data: Array) -> Array:
            return data.view(array.dtype).reshape(array.shape)

        return Region(
            array.nbytes, lambda data: np.copyto(shaped(data), array), lambda data: np.copyto(array, shaped(data))
        )


class Exporter(ABC):
    """Implements `ExportsSequences`, `fork` and `truncate` for a backend that tracks its sequences in a StateTable."""

    _table: StateTable[Any]

    @property
    def kv_format(self) -> str:
        return type(self).__name__

    @abstractmethod
    def _extend(self, batch: Sequence[BatchItem]) -> list[list[Segment]]:
        """Assign and allocate room for a batch, and return each item's segments of recurrent state."""

    @abstractmethod
    def _span_regions(self, seq_id: int, start: int, end: int) -> list[Region]:
        """Return where these tokens' keys and values lie, in the order of the tokens."""

    @abstractmethod
    def _state_regions(self, seq_id: int, length: int, slot: int | None) -> list[Region]:
        """Return where a sequence's state at `length` lies. `slot` holds its recurrent state, if the model has any."""

    def fork(self, source: int, target: int, length: int) -> int:
        return self._table.fork(source, target, length)

    def truncate(self, seq_id: int, length: int) -> int:
        return self._table.truncate(seq_id, length)

    def export_span(self, seq_id: int, start: int, end: int) -> Array:
        return _read(self._span_regions(seq_id, start, end))

    def export_state(self, seq_id: int, length: int) -> Array | None:
        if self._table.resumable(seq_id, length) != length:
            return None
        return _read(self._state_regions(seq_id, length, self._table.slot_at(seq_id, length)))

    def import_sequence(self, seq_id: int, length: int, spans: Iterable[Array], state: Array) -> None:
        try:
            for start, span in zip(range(0, length, SPAN_TOKENS), spans, strict=True):
                end = min(start + SPAN_TOKENS, length)
                self._extend([BatchItem(seq_id, range(start, end), 0, length, (length,))])
                _write(self._span_regions(seq_id, start, end), span, may_be_longer=end - start < SPAN_TOKENS)
            _write(self._state_regions(seq_id, length, self._table.slot_at(seq_id, length)), state)
        except BaseException:
            self.truncate(seq_id, 0)
            raise


def _read(regions: list[Region]) -> Array:
    data, start = np.empty(sum(region.size for region in regions), np.uint8), 0
    for region in regions:
        region.copy_to(data[start : start + region.size])
        start += region.size
    return data


def _write(regions: list[Region], data: Array, *, may_be_longer: bool = False) -> None:
    size, start = sum(region.size for region in regions), 0
    if len(data) < size or (len(data) > size and not may_be_longer):
        raise ValueError(f"An exported sequence has {len(data)} bytes where this backend takes {size}.")
    for region in regions:
        region.copy_from(data[start : start + region.size])
        start += region.size
