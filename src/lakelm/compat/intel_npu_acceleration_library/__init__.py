"""The language-model part of `intel_npu_acceleration_library`, on lakelm's engine."""

from lakelm._version import __version__ as _lakelm_version
from lakelm.compat.intel_npu_acceleration_library import backend, compiler, dtypes, modelling
from lakelm.compat.intel_npu_acceleration_library.compiler import compile
from lakelm.compat.intel_npu_acceleration_library.dtypes import float16, int4, int8
from lakelm.compat.intel_npu_acceleration_library.modelling import (
    NPUAutoModel,
    NPUModel,
    NPUModelForCausalLM,
    NPUModelForSeq2SeqLM,
)

__all__ = [
    "NPUAutoModel",
    "NPUModel",
    "NPUModelForCausalLM",
    "NPUModelForSeq2SeqLM",
    "backend",
    "compile",
    "compiler",
    "dtypes",
    "float16",
    "int4",
    "int8",
    "modelling",
]

#: The release whose interface this follows.
__version__ = f"1.4.0+lakelm.{_lakelm_version}"
