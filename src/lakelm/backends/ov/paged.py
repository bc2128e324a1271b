"""OpenVINO's paged attention, on the CPU or a GPU, over blocks that we hand out."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import Any

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.backends.contract import BatchItem, Capabilities
from lakelm.backends.kv.blocks import BlockTable, Held
from lakelm.backends.kv.states import StateTable
from lakelm.backends.ov.host_inputs import HostInputs
from lakelm.backends.ov.paged_states import RESERVED_ROWS, TABLES, state_inputs
from lakelm.backends.ov.pools import HostPool, NewPool, Pools
from lakelm.graph.ov import ov
from lakelm.graph.paged import PagedGraphs
from lakelm.graph.walk import UnknownGraph
from lakelm.system.pages import releasing

_FIRST_TOKENS = 4096


@dataclass(frozen=True)
class PagedPlugin:
    """What differs between devices. The defaults are the CPU's."""

    compile: Callable[[Any], Any]
    new_pool: NewPool = HostPool
    step_tokens: int = 256
    #: So many tokens of a sequence go as sequences of one token each.
    singly_up_to: int = 8


class PagedBackend:
    def __init__(
        self, graphs: PagedGraphs, plugin: PagedPlugin, kv_tokens: int, slots: int, borrowed: Array | None = None
    ) -> None:
        """`slots` bounds the recurrent states. `borrowed` is memory that the graphs use and do not own."""
        if not slots and any(name.startswith(TABLES) for port in graphs.model.inputs for name in port.names):
            raise UnknownGraph("the size of its recurrent state is not known")
        self._borrowed, self._has_run = borrowed, False
        compiled = plugin.compile(graphs.model)
        self._request = compiled.create_infer_request()
        self._host_inputs = HostInputs(graphs.lookups) if graphs.lookups else None
        self._ports = {name: port for port in compiled.inputs for name in port.names}
        self._singly_up_to = plugin.singly_up_to if self._ports["key_cache.0"].element_type.is_real() else 0
        # Values are [blocks, heads, tokens, bytes or head size] on every device. Keys are not.
        size = self._block_tokens = int(self._ports["value_cache.0"].get_partial_shape()[2].get_length())
        self._blocks = BlockTable(size, -(-kv_tokens // size))
        self._table = StateTable(self._blocks, slots)
        self.capabilities = self._table.bounded(Capabilities(plugin.step_tokens, free_growth=True))
        self._kv = Pools(self._request, ("key_cache.", "value_cache."), self._blocks.limit, plugin.new_pool)
        self._states = Pools(self._request, TABLES, RESERVED_ROWS + slots, plugin.new_pool)
        self._kv.reserve(_FIRST_TOKENS // size)

    def forward(self, batch: Sequence[BatchItem]) -> Floats:
        copies, segments = self._table.extend(batch)
        self._kv.reserve(self._blocks.extent)
        self._states.reserve(RESERVED_ROWS + self._table.extent)
        for source, target in copies:
            self._kv.copy(source, target)

        held = [self._blocks.sequences[item.seq_id] for item in batch]
        counts = [len(item.tokens) for item in batch]
        past = [sequence.length - count for sequence, count in zip(held, counts, strict=True)]
        ends = list(accumulate(counts))
        rows = [row for item, end in zip(batch, ends, strict=True) for row in range(end - item.num_logits, end)]
        tokens = np.fromiter(chain.from_iterable(item.tokens for item in batch), np.int64)
        positions = np.fromiter(
            chain.from_iterable(range(p, p + n) for p, n in zip(past, counts, strict=True)), np.int64
        )
        spans = [span for args in zip(past, counts, held, strict=True) for span in self._spans(*args)]
        inputs: dict[str, Array] = {
            "input_ids": tokens,
            "position_ids": positions,
            "past_lens": np.array([start for start, _, _ in spans], np.int32),
            "subsequence_begins": np.array([0, *accumulate(count for _, count, _ in spans)], np.int32),
            "block_indices": np.fromiter(chain.from_iterable(blocks for _, _, blocks in spans), np.int32),
            "block_indices_begins": np.array([0, *accumulate(len(blocks) for _, _, blocks in spans)], np.int32),
            "max_context_len": np.array(max(sequence.length for sequence in held), np.int32),
            "rows": np.array(rows or [0], np.int32),  # spares a device the empty tensor
        }
        if self._table.limit:
            inputs |= state_inputs(segments)
        if self._host_inputs:
            tables = self._host_inputs(tokens, positions, np.repeat([item.total_length for item in batch], counts))
            inputs |= {f"lookup.{index}": table[:, None] for index, table in enumerate(tables)}
        for name, value in inputs.items():
            self._request.set_tensor(self._ports[name], ov.Tensor(value))
        # The first step reorders the weights into the plugin's own memory.
        with nullcontext() if self._has_run or self._borrowed is None else releasing(self._borrowed):
            logits: Floats = self._request.infer(share_outputs=True)[0]
        self._has_run = True
        return logits[: len(rows), 0].copy()

    def fork(self, source: int, target: int, length: int) -> int:
        return self._table.fork(source, target, length)

    def truncate(self, seq_id: int, length: int) -> int:
        return self._table.truncate(seq_id, length)

    def spare_tokens(self) -> int:
        return (self._kv.capacity - self._blocks.used) * self._block_tokens

    def _spans(self, past: int, count: int, held: Held) -> list[tuple[int, int, list[int]]]:
        """An item as the plugin is told it: where it starts, its tokens, and its blocks.

        For several tokens the CPU plugin first repacks the sequence's whole KV cache, so a few go faster one by one.
        All of a step's keys are written before any is read.
        """
        if count > self._singly_up_to:
            return [(past, count, held.blocks)]
        return [(start, 1, held.blocks[: start // self._block_tokens + 1]) for start in range(past, past + count)]
