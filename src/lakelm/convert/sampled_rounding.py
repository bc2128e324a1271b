"""Rounding matrices against the moments of the inputs that a sample gave them."""

import ctypes
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.convert.layerwise.ops import Trace, flat
from lakelm.convert.quantized import Audit
from lakelm.kernels.rounding import can_round, round_against
from lakelm.quant.formats import Format
from lakelm.quant.lazy import expert_rows, row_blocks, rows_of
from lakelm.quant.matrix import Matrix
from lakelm.quant.moments import Moments
from lakelm.quant.rounding import round_to_nearest
from lakelm.transformer.spec import DecoderSpec

#: Every later token attends to the first, so its errors count for more.
_FIRST_TOKEN = 3.0
#: One for a whole matrix, or one for each of the experts that it stacks.
Inputs = Sequence[Moments]


def writers(spec: DecoderSpec, index: int) -> dict[str, int]:
    """The roles that write to the residual stream, each with its part's place in the layer."""
    parts = enumerate(sublayer.part for sublayer in spec.layers[index].sublayers)
    return {role: n for n, part in parts for role, matrix in part.matrices(spec.width).items() if matrix.writes}


def stream_shares(stream: Floats) -> Floats:
    """The next norm divides by the stream's size, and so shrinks the errors of tokens with a large one."""
    with np.errstate(all="ignore"):
        sizes = np.linalg.norm(stream, axis=-1, keepdims=True) + np.float32(1e-12)
        shares: Floats = np.median(sizes) / sizes
    return shares


def traced_inputs(spec: DecoderSpec, index: int, trace: Trace, roles: Collection[str]) -> dict[str, Inputs]:
    """An expert has too few tokens to describe the layer's input, so the gates and ups of all share every token's."""
    places, known, inputs = writers(spec, index), dict[int, Inputs](), dict[str, Inputs]()
    for role in roles:
        shares = np.ones((*trace.streams[0].shape[:2], 1), np.float32)
        if role in places:
            shares = stream_shares(trace.streams[places[role] + 1])
        shares[:, 0] *= _FIRST_TOKEN
        with np.errstate(all="ignore"):
            if (x := trace.inputs.get(role)) is None:
                inputs[role] = [Moments.of(inner * flat(shares)[tokens]) for tokens, inner in trace.routed]
            else:
                inputs[role] = known[id(x)] = known.get(id(x)) or [Moments.of(flat(x * shares))]
    return inputs


@dataclass(frozen=True)
class Rounder:
    audit: Audit
    #: Without them, it rounds to nearest.
    kernels: ctypes.CDLL | None

    def __call__(self, name: str, weights: Array, format: Format, inputs: Inputs = ()) -> Matrix:
        if not (self.kernels and inputs and can_round(format, weights.shape[1])):
            self.audit(name, weights, matrix := round_to_nearest(name, weights, format))
            return matrix
        matrix = Matrix.empty(format, *weights.shape)
        parts = [(expert_rows(weights, len(inputs), expert), moments) for expert, moments in enumerate(inputs)]
        for rows, moments in parts if parts[1:] else product(row_blocks(weights.shape), inputs):
            round_against(self.kernels, name, rows_of(weights, rows), format, moments, matrix.rows(rows))
        self.audit(name, weights, matrix, compensated=True)
        return matrix
