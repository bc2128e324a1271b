"""The host's part of a step: what a model looks up by token and position."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.graph.lookups import depends_on_length, rope_tables
from lakelm.graph.ov import core

_PROPERTIES = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": "1", "ENABLE_CPU_PINNING": "NO"}


class HostInputs:
    def __init__(self, model: Any) -> None:
        self._by_length = depends_on_length(rope_tables(model))
        self._inputs = [name for name in ("input_ids", "position_ids") if any(name in i.names for i in model.inputs)]
        self._request = core().compile_model(model, "CPU", _PROPERTIES).create_infer_request()

    def __call__(self, tokens: Array, positions: Array, lengths: Array) -> list[Floats]:
        """Each output with one flat row a token. `lengths` gives each token's `total_length`."""
        if not self._by_length:
            return self._run(tokens, positions)
        outputs: list[Floats] = []
        for length in np.unique(lengths):
            chosen = lengths == length
            # One more token, at the sequence's last position, makes the graph choose the right RoPE table.
            parts = self._run(np.append(tokens[chosen], 0), np.append(positions[chosen], length - 1))
            outputs = outputs or [np.empty((len(tokens), part.shape[1]), np.float32) for part in parts]
            for output, part in zip(outputs, parts, strict=True):
                output[chosen] = part[:-1]
        return outputs

    def _run(self, tokens: Sequence[int] | Array, positions: Array) -> list[Floats]:
        values = {"input_ids": tokens, "position_ids": positions}
        results = self._request.infer({name: np.asarray(values[name], np.int64)[None] for name in self._inputs})
        return [output.reshape(len(tokens), -1) for output in results.to_tuple()]
