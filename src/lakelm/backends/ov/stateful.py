"""The plain stateful model, which holds one sequence at a time. It runs whatever resists the other backends."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.backends.contract import BatchItem, Capabilities
from lakelm.backends.ov.cpu_properties import is_x86
from lakelm.graph.experts import separate_experts
from lakelm.graph.head import choose_rows
from lakelm.graph.lookups import depends_on_length, rope_tables
from lakelm.graph.ov import core
from lakelm.graph.walk import UnknownGraph

_STEP_TOKENS = 512


def on_cpu(properties: Mapping[str, Any]) -> Callable[[Any], Any]:
    def compile(model: Any) -> Any:
        separate_experts(model, grouped=is_x86())
        return core().compile_model(model, "CPU", properties)

    return compile


class StatefulBackend:
    """The state cannot be cut, so only a whole sequence is kept. One that lost the state to another is replayed."""

    def __init__(
        self, model: Any, compile: Callable[[Any], Any], *, continues: bool = True, borrowed: Array | None = None
    ) -> None:
        """Without `continues`, the device takes a whole prompt or one token, and returns one row of logits."""
        self._continues, self._borrowed = continues, borrowed
        self._has_state = bool(model.get_sinks())
        # The graph chooses its RoPE table by the last position that it is given, and knows no `total_length`.
        chunked = continues and self._has_state and not depends_on_length(rope_tables(model))
        self.capabilities = Capabilities(
            _STEP_TOKENS, max_sequences=1, max_rollback=0, chunked_prefill=chunked, free_growth=True
        )
        if continues:
            with suppress(UnknownGraph):  # then all rows are computed
                choose_rows(model, axis=1)
        self._inputs = {name for port in model.inputs for name in port.names}
        self._request = compile(model).create_infer_request()
        self._sequences: dict[int, list[int]] = {}
        #: The sequences whose tokens the state holds: the last one to run, and its forks.
        self._in_state: set[int] = set()

    def forward(self, batch: Sequence[BatchItem]) -> Floats:
        rows = []
        for item in batch:
            tokens = self._sequences.setdefault(item.seq_id, [])
            done = len(tokens) if item.seq_id in self._in_state else 0
            tokens += item.tokens
            self._in_state = set()
            rows += self._compute(tokens, done, item.num_logits)
            if self._has_state:
                self._in_state.add(item.seq_id)
        return np.concatenate(rows) if rows else np.empty((0, 0), np.float32)

    def fork(self, source: int, target: int, length: int) -> int:
        if not (self._continues and source in self._in_state and length >= len(self._sequences[source])):
            return 0
        self._sequences[target] = list(self._sequences[source])
        self._in_state.add(target)
        return len(self._sequences[target])

    def truncate(self, seq_id: int, length: int) -> int:
        if length < len(self._sequences.get(seq_id, ())):
            del self._sequences[seq_id]
            self._in_state.discard(seq_id)
        return len(self._sequences.get(seq_id, ()))

    def spare_tokens(self) -> int:
        return 0

    def _compute(self, tokens: list[int], done: int, wanted: int) -> list[Floats]:
        """The last `wanted` rows of logits, from a state that holds the first `done` tokens."""
        first_wanted = len(tokens) - wanted
        if not self._continues and done < first_wanted:
            done = 0
        if done == 0:
            self._request.reset_state()
        rows = []
        while done < len(tokens):
            if not self._continues:
                end = min(max(done, first_wanted) + 1, len(tokens))
            else:
                end = min(done + _STEP_TOKENS, len(tokens)) if self.capabilities.chunked_prefill else len(tokens)
            count = end - max(done, first_wanted)
            # The NPU plugin takes one token for the next of its last sequence, so a first token goes
            # behind a masked one, and is fed again with the second.
            start = 0 if done == 1 and not self._continues else done
            logits = self._infer(tokens[start:end], start, max(count, 1))
            if count > 0:
                rows.append(logits[-count:].astype(np.float32))
            done = end
        return rows

    def _infer(self, tokens: list[int], past: int, rows: int) -> Floats:
        inputs: dict[str, Array] = {
            "input_ids": np.array([tokens], np.int64),
            "attention_mask": np.ones((1, past + len(tokens)), np.int64),
            "position_ids": np.arange(past, past + len(tokens), dtype=np.int64)[None],
            "beam_idx": np.zeros(1, np.int32),
            "rows": np.arange(len(tokens) - rows, len(tokens), dtype=np.int32),
        }
        if not self._continues and past + len(tokens) == 1:
            inputs |= {
                name: np.pad(inputs[name], ((0, 0), (1, 0))) for name in ("input_ids", "attention_mask", "position_ids")
            }
        outputs = self._request.infer({name: inputs[name] for name in inputs.keys() & self._inputs}, share_outputs=True)
        logits: Floats = outputs["logits"][0]
        return logits
