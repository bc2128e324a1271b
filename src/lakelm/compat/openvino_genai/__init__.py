"""The text generation of `openvino_genai`, on lakelm's engine."""

from lakelm._version import __version__ as _lakelm_version
from lakelm.compat.openvino_genai import _absent
from lakelm.compat.openvino_genai._config import GenerationConfig, SchedulerConfig, StopCriteria, StructuredOutputConfig
from lakelm.compat.openvino_genai._metrics import MeanStdPair, PerfMetrics
from lakelm.compat.openvino_genai._pipeline import LLMPipeline, draft_model
from lakelm.compat.openvino_genai._results import DecodedResults, EncodedResults, GenerationFinishReason
from lakelm.compat.openvino_genai._streaming import StreamerBase, StreamingStatus, TextStreamer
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
    if name not in _absent.NAMES:
        raise AttributeError(f"lakelm has no openvino_genai.{name}. docs/migrating.md says what it has.")
    return _absent.stand_in(name, _absent.NAMES[name])
