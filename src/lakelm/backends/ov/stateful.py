"""The plain stateful model, which holds one sequence at a time. It runs whatever resists the other backends."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.backends.contract import BatchItem
from lakelm.graph.head import choose_rows
from lakelm.graph.lookups import depends_on_length, rope_tables
from lakelm.graph.ov import core
from lakelm.graph.walk import UnknownGraph


def on_cpu(properties: Mapping[str, Any]) -> Callable[[Any], Any]:
    return lambda model: core().compile_model(model, "CPU", properties)


class StatefulBackend:
    """Forks and truncations only edit lists of tokens. A sequence that is not in the state is computed again."""

    step_tokens = 512
    shares_cache = False

    def __init__(
        self, model: Any, compile: Callable[[Any], Any], *, continues: bool = True, borrowed: Array | None = None
    ) -> None:
        """Without `continues`, the device takes a whole prompt or one token, and returns one row of logits."""
        self._continues, self._borrowed = continues, borrowed
        # The graph would choose its rotary table by the chunk, not by the whole prompt.
        self._forgets = not model.get_sinks()
        self._whole_prompts = not continues or self._forgets or depends_on_length(rope_tables(model))
        if continues:
            with suppress(UnknownGraph):  # then all rows are computed
                choose_rows(model, axis=1)
        self._inputs = {name for port in model.inputs for name in port.names}
        self._request = compile(model).create_infer_request()
        self._sequences: dict[int, list[int]] = {}
        self._state: list[int] | None = []

    def forward(self, feeds: Sequence[BatchItem]) -> Floats:
        rows = []
        for feed in feeds:
            tokens = self._sequences.setdefault(feed.sequence, [])
            tokens += feed.tokens
            if feed.logits or not self._whole_prompts:
                rows += self._compute(tokens, feed.logits)
        return np.concatenate(rows) if rows else np.empty((0, 0), np.float32)

    def fork(self, source: int, target: int, length: int) -> None:
        self._sequences[target] = self._sequences[source][:length]

    def truncate(self, sequence: int, length: int) -> None:
        kept = self._sequences.pop(sequence, [])[:length]
        if kept:
            self._sequences[sequence] = kept

    def padded(self, tokens: int) -> int:
        return tokens

    def spare_tokens(self) -> int:
        return 0

    def _compute(self, tokens: list[int], wanted: int) -> list[Floats]:
        state, self._state = self._state, None
        first_wanted = len(tokens) - wanted
        reusable = state is not None and len(state) <= first_wanted and tokens[: len(state)] == state
        done = len(state or ()) if reusable else 0
        if not self._continues and done < first_wanted:
            done = 0
        if done == 0:
            self._request.reset_state()
        rows = []
        while done < len(tokens):
            if not self._continues:
                end = max(done, first_wanted) + 1
            else:
                end = len(tokens) if self._whole_prompts else min(done + self.step_tokens, len(tokens))
            count = end - max(done, first_wanted)
            # The NPU plugin takes one token for the next of its last sequence, so a first token goes
            # behind a masked one, and is fed again with the second.
            start = 0 if done == 1 and not self._continues else done
            logits = self._infer(tokens[start:end], start, max(count, 1))
            if count > 0:
                rows.append(logits[-count:].astype(np.float32))
            done = end
        self._state = None if self._forgets else list(tokens)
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
