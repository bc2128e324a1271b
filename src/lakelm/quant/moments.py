"""A matrix's inputs, as far as a short sample shows them: their second moments as D + U U^T, with D diagonal.

Rounding a span of columns leaves an error e in each row, and the sum of all e U so far is the row's drift. Shifting the
next span by -drift M U^T D^-1, with M = (I + U^T D^-1 U)^-1 over it and all later columns, takes back what can be.
That is GPTQ's step, for two multiply-adds a weight for each of U's few directions.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from lakelm.arrays import Floats

#: Further directions of a few hundred tokens are their own, and no help on other text.
RANK = 16
#: A short sample explains itself too well. So D keeps a share of what U explains, and gains one of the median input.
_OWN_DAMPING, _COMMON_DAMPING = 0.4, 0.2


class Feedback(NamedTuple):
    """For each column: what an error in it costs after all shifts, its row of U, and its shift for a drift."""

    importance: Floats
    directions: Floats
    shifts: Floats


@dataclass(frozen=True)
class Moments:
    diagonal: Floats
    #: Width by RANK.
    directions: Floats
    _feedback: dict[int, Feedback] = field(default_factory=dict)

    @staticmethod
    def of(inputs: Floats) -> "Moments":
        """`inputs` is tokens by width. The result is in units of the median input."""
        with np.errstate(all="ignore"):
            squares = np.einsum("tk,tk->k", inputs, inputs)
            typical = np.maximum(np.median(squares), squares.mean() * np.float32(1e-6))
            size = np.sqrt(squares + _COMMON_DAMPING * typical)
        if not (np.isfinite(size) & (size > 0)).all():  # they say nothing; the weights' check or the KL will tell why
            return Moments(np.ones(len(size), np.float32), np.zeros((len(size), RANK), np.float32))
        even = inputs / size
        directions = np.zeros((len(size), RANK), np.float32)
        directions[:, : len(inputs)] = even.T @ _leading(even)
        explained = np.einsum("kr,kr->k", directions, directions)
        size /= np.sqrt(typical)
        return Moments((1 - (1 - _OWN_DAMPING) * explained) * size**2, directions * size[:, None])

    @property
    def sizes(self) -> Floats:
        """Of the part of each input that the others cannot make up for."""
        return np.sqrt(self.diagonal)

    def divided(self, factors: Floats) -> "Moments":
        return Moments(self.diagonal / factors**2, self.directions / factors[:, None])

    def square_of(self, rows: Floats) -> float:
        """The squared size of these rows' products."""
        return float(np.sum(np.square(rows) @ self.diagonal) + np.sum(np.square(rows @ self.directions)))

    def feedback(self, span: int) -> Feedback:
        if span not in self._feedback:
            spans = self.directions.reshape(-1, span, RANK)
            weighted = spans / self.diagonal.reshape(-1, span, 1)
            identity = np.eye(RANK, dtype=np.float32)
            mixing = np.linalg.inv(identity + np.cumsum((weighted.mT @ spans)[::-1], axis=0)[::-1])
            left = np.einsum("skr,skr->sk", spans @ np.concatenate([mixing[1:], identity[None]]), spans).ravel()
            shifts = -(weighted @ mixing).reshape(-1, RANK)
            self._feedback[span] = Feedback(self.diagonal + np.maximum(left, 0), self.directions, shifts)
        return self._feedback[span]


def _leading(inputs: Floats) -> Floats:
    """An orthonormal basis, over the tokens, of nearly the leading singular vectors. Exact ones take far longer."""
    basis: Floats = np.random.default_rng(0).standard_normal((len(inputs), RANK), np.float32)
    for _ in range(2):
        basis = np.linalg.qr(inputs @ (inputs.T @ basis))[0]
    return basis
