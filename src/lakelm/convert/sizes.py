"""How large a conversion will be, known from the config alone."""

from collections.abc import Collection

from lakelm.quant.formats import INT8, Format
from lakelm.transformer.spec import DecoderSpec


def weights_size(spec: DecoderSpec, format: Format, raised: Collection[str] = ()) -> int:
    matrices = spec.matrix_shapes().items()
    layer = sum((INT8 if role in raised else format.fitted(shape[1])).size(*shape) for role, shape in matrices)
    tables = sum(format.for_tables.size(*shape) for shape in spec.outer_shapes().values() if shape[1:])
    return layer * len(spec.layers) + tables
