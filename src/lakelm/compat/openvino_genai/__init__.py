"""The text generation of `openvino_genai`, on lakelm's engine."""

from lakelm._version import __version__ as _lakelm_version
from lakelm.compat.openvino_genai import _config
from lakelm.compat.openvino_genai._config import GenerationConfig, SchedulerConfig, StopCriteria, StructuredOutputConfig
from lakelm.compat.openvino_genai._pipeline import LLMPipeline, StreamerBase, StreamingStatus, TextStreamer, draft_model
from lakelm.compat.openvino_genai._results import (
    DecodedResults,
    EncodedResults,
    GenerationFinishReason,
    MeanStdPair,
    PerfMetrics,
)
from lakelm.compat.openvino_genai._tokenizer import ChatHistory, TokenizedInputs, Tokenizer

__all__ = [
    "ChatHistory",
    "DecodedResults",
    "EncodedResults",
    "GenerationConfig",
    "GenerationFinishReason",
    "LLMPipeline",
    "MeanStdPair",
    "PerfMetrics",
    "SchedulerConfig",
    "StopCriteria",
    "StreamerBase",
    "StreamingStatus",
    "StructuredOutputConfig",
    "TextStreamer",
    "TokenizedInputs",
    "Tokenizer",
    "draft_model",
    "get_version",
]

#: The release whose interface this follows.
__version__ = f"2026.4.0.0-lakelm-{_lakelm_version}"


def get_version() -> str:
    return __version__


def __getattr__(name: str) -> type:
    if name not in _config.UNSUPPORTED_CLASSES:
        raise AttributeError(f"lakelm has no openvino_genai.{name}. docs/migrating.md says what it has.")
    return _config.stand_in(name, _config.UNSUPPORTED_CLASSES[name])
