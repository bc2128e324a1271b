"""What `generate` returns: prompt by prompt, and best score first."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from lakelm.compat.openvino_genai._metrics import PerfMetrics


class GenerationFinishReason(IntEnum):
    NONE = 0
    STOP = 1
    LENGTH = 2
    TOOL_CALL = 3


@dataclass
class _Results:
    scores: list[float] = field(default_factory=list)
    finish_reasons: list[GenerationFinishReason] = field(default_factory=list)
    perf_metrics: PerfMetrics = field(default_factory=PerfMetrics)
    extended_perf_metrics: None = None


@dataclass
class DecodedResults(_Results):
    texts: list[str] = field(default_factory=list)
    parsed: list[Any] = field(default_factory=list)

    def __str__(self) -> str:
        if len(self.texts) == 1:
            return self.texts[0]
        return "\n".join(f"{score:.6f}: {text}" for score, text in zip(self.scores, self.texts, strict=True))


@dataclass
class EncodedResults(_Results):
    tokens: list[list[int]] = field(default_factory=list)
