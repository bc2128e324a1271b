"""The temporary copy of a model that writes its calibration text."""

from lakelm.model.spec import DecoderSpec
from lakelm.model.weight_formats import INT8, Format

SEQUENCES, LENGTH = 32, 256
# Above this, an int8 copy and its reordered twin would not fit a 16 GB laptop.
_MAX_INT8_PARAMETERS = 3_500_000_000


def writer_format(spec: DecoderSpec) -> Format:
    return INT8 if spec.parameters < _MAX_INT8_PARAMETERS else Format(4, group=64)
