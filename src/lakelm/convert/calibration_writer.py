"""The size of a calibration, under the names that store/preflight.py imports."""

from lakelm.convert.plan import CALIBRATION_LENGTH, CALIBRATION_SEQUENCES, text_generator_format

SEQUENCES, LENGTH, writer_format = CALIBRATION_SEQUENCES, CALIBRATION_LENGTH, text_generator_format
