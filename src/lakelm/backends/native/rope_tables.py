"""RoPE's cosines and sines for the tokens of a step."""

import numpy as np

from lakelm.arrays import Floats
from lakelm.transformer.rope import Rope


class RopeTable:
    def __init__(self, rope: Rope, rows: Floats) -> None:
        self._rope, self._rows = rope, rows.reshape(len(rows), 2, -1)
        self._usual = np.array(rope.frequencies, np.float32)

    def fill(self, row: int, position: int, count: int, total_length: int) -> None:
        # The angle is rounded to f32, as the models were trained.
        positions = np.arange(position, position + count)[:, None]
        angles = positions.astype(np.float32) * self._frequencies(total_length)
        turns = np.exp(angles.astype(np.float64) * 1j) * self._rope.gain
        if growth := self._rope.query_growth:
            turns *= 1 + growth[0] * np.log1p(positions // growth[1])
        self._rows[row : row + count, 0], self._rows[row : row + count, 1] = turns.real, turns.imag

    def _frequencies(self, length: int) -> Floats:
        rope = self._rope
        if rope.switch is None or length <= rope.switch:
            return self._usual
        if rope.long_frequencies:
            return np.array(rope.long_frequencies, np.float32)
        growth = 1 + (length - rope.switch) * (rope.stretch or 1) / rope.switch
        powers = -np.arange(0, rope.width, 2, dtype=np.float32) / (rope.width - 2)
        return np.asarray(self._usual * growth**powers, np.float32)
