"""The CPU's backend: OpenVINO's paged attention over blocks that we hand out."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from itertools import accumulate, chain
from typing import Any

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.backends.contract import BatchItem, Capabilities
from lakelm.backends.kv.blocks import BlockTable, Held
from lakelm.backends.ov.host_inputs import HostInputs
from lakelm.graph.ov import core, ov, view
from lakelm.graph.paged import PagedGraphs
from lakelm.system.pages import releasing, zeroed_pages

_BLOCK_TOKENS = 32
_FIRST_BLOCKS = 128
_SINGLY_UP_TO = 8


class PagedBackend:
    capabilities = Capabilities(step_tokens=256, free_growth=True)

    def __init__(
        self, graphs: PagedGraphs, properties: Mapping[str, Any], kv_tokens: int, borrowed: Array | None
    ) -> None:
        """`borrowed` is memory that the graphs use and do not own."""
        self._borrowed, self._has_run = borrowed, False
        compiled = core().compile_model(graphs.model, "CPU", properties)
        self._request = compiled.create_infer_request()
        self._host_inputs = HostInputs(graphs.lookups) if graphs.lookups else None
        self._ports = {name: port for port in compiled.inputs for name in port.names}
        self._float_kv = self._ports["key_cache.0"].element_type.is_real()
        self._table = BlockTable(_BLOCK_TOKENS, -(-kv_tokens // _BLOCK_TOKENS))
        # Blocks by bytes: the plugin chooses the layout and the type within a block.
        self._kv: dict[str, Array] = {}
        self._capacity = 0
        self._grow(min(_FIRST_BLOCKS, self._table.limit))

    def forward(self, batch: Sequence[BatchItem]) -> Floats:
        copies = self._table.extend(batch)
        if self._table.extent > self._capacity:
            self._grow(min(max(self._table.extent, 2 * self._capacity), self._table.limit))
        for source, target in copies:
            for pool in self._kv.values():
                pool[target] = pool[source]

        held = [self._table.sequences[item.seq_id] for item in batch]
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
            "rows": np.array(rows, np.int32),
        }
        if self._host_inputs:
            tables = self._host_inputs(tokens, positions, np.repeat([item.total_length for item in batch], counts))
            inputs |= {f"lookup.{index}": table[:, None] for index, table in enumerate(tables)}
        for name, value in inputs.items():
            self._request.set_tensor(self._ports[name], ov.Tensor(value))
        # The first step reorders the weights into the plugin's own memory.
        with nullcontext() if self._has_run or self._borrowed is None else releasing(self._borrowed):
            logits: Floats = self._request.infer(share_outputs=True)[0]
        self._has_run = True
        return logits[:, 0].copy()

    def fork(self, source: int, target: int, length: int) -> int:
        return self._table.fork(source, target, length)

    def truncate(self, seq_id: int, length: int) -> int:
        return self._table.truncate(seq_id, length)

    def spare_tokens(self) -> int:
        return (self._capacity - self._table.used) * _BLOCK_TOKENS

    def _spans(self, past: int, count: int, held: Held) -> list[tuple[int, int, list[int]]]:
        """An item as the plugin is told it: where it starts, its tokens, and its blocks.

        For several tokens the plugin first repacks the sequence's whole KV cache, so a few go faster one by one. All
        of a step's keys are written before any is read.
        """
        if count > _SINGLY_UP_TO or not self._float_kv:
            return [(past, count, held.blocks)]
        return [(start, 1, held.blocks[: start // _BLOCK_TOKENS + 1]) for start in range(past, past + count)]

    def _grow(self, blocks: int) -> None:
        for name, port in self._ports.items():
            if name.startswith(("key_cache.", "value_cache.")):
                shape = [dimension.get_length() for dimension in list(port.get_partial_shape())[1:]]
                pool = zeroed_pages(blocks * int(np.prod(shape)) * port.element_type.bitwidth // 8).reshape(blocks, -1)
                if name in self._kv:
                    pool[: self._capacity] = self._kv[name]
                self._request.set_tensor(port, view(pool, [blocks, *shape], port.element_type))
                self._kv[name] = pool
        self._capacity = blocks
