"""How large a model and its conversion are, known from the config alone."""

import math
from collections.abc import Collection, Iterator

from lakelm.quant.formats import FP16, INT8, Format
from lakelm.transformer.part import Linear
from lakelm.transformer.spec import DecoderSpec

#: Of a matrix that is never quantized, in a model that is.
PRECISE = FP16


def matrix_format(format: Format, role: str, matrix: Linear, raised: Collection[str]) -> Format:
    if matrix.precise and format.quantized:
        return PRECISE
    return raised_format(format) if role in raised else format.fitted(matrix.columns)


def raised_format(format: Format) -> Format:
    return FP16 if format == INT8 else INT8


def weights_size(spec: DecoderSpec, format: Format, raised: Collection[str] = ()) -> int:
    layers = sum(
        matrix_format(format, role, matrix, raised).size(matrix.rows, matrix.columns)
        for index in range(len(spec.layers))
        for role, matrix in spec.matrices(index).items()
    )
    return layers + sum(format.for_tables.size(*shape) for shape in spec.outer_shapes().values() if shape[1:])


def rounded_matrices(spec: DecoderSpec, index: int) -> dict[str, Linear]:
    """Those of a layer that may be quantized."""
    return {role: matrix for role, matrix in spec.matrices(index).items() if not matrix.precise}


def share_read(spec: DecoderSpec, index: int, matrix: Linear) -> float:
    """How much of a matrix one token meets."""
    experts = spec.layers[index].experts
    return experts.active / experts.count if experts and matrix.experts > 1 else 1.0


def active_parameters(spec: DecoderSpec) -> int:
    """Without the experts that a token does not use, and without the table of layer embeddings."""
    idle = sum(weights * (1 - share) for weights, share in _layer_weights(spec))
    return round(spec.parameters - idle - math.prod(spec.outer_shapes().get("per_layer_embed", (0,))))


def effective_weights(spec: DecoderSpec) -> float:
    """Of a dense model's layers that bear rounding as well. With experts, the geometric mean of all and the active."""
    sizes = list(_layer_weights(spec))
    return math.sqrt(sum(weights for weights, _ in sizes) * sum(weights * share for weights, share in sizes))


def _layer_weights(spec: DecoderSpec) -> Iterator[tuple[int, float]]:
    for index in range(len(spec.layers)):
        yield from ((m.rows * m.columns, share_read(spec, index, m)) for m in rounded_matrices(spec, index).values())
