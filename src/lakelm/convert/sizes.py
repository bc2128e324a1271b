"""How large a conversion will be, known from the config alone."""

from collections.abc import Collection

from lakelm.quant.formats import INT8, Format
from lakelm.transformer.spec import DecoderSpec


def matrix_format(format: Format, role: str, columns: int, raised: Collection[str]) -> Format:
    return INT8 if role in raised else format.fitted(columns)


def weights_size(spec: DecoderSpec, format: Format, raised: Collection[str] = ()) -> int:
    layers = sum(
        matrix_format(format, role, matrix.columns, raised).size(matrix.rows, matrix.columns)
        for index in range(len(spec.layers))
        for role, matrix in spec.matrices(index).items()
    )
    return layers + sum(format.for_tables.size(*shape) for shape in spec.outer_shapes().values() if shape[1:])
