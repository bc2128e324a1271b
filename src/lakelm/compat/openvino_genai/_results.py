"""The results of `generate`, ordered by prompt and then by score, and their performance metrics."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from enum import IntEnum
from typing import Any, NamedTuple


class MeanStdPair(NamedTuple):
    mean: float
    std: float


@dataclass
class RawPerfMetrics:
    """The individual measurements, with times in microseconds."""

    generate_durations: list[float] = field(default_factory=list)
    tokenization_durations: list[float] = field(default_factory=list)
    detokenization_durations: list[float] = field(default_factory=list)
    m_times_to_first_token: list[float] = field(default_factory=list)
    #: The time of each token after the first.
    m_durations: list[float] = field(default_factory=list)
    m_batch_sizes: list[int] = field(default_factory=list)


@dataclass
class PerfMetrics:
    raw_metrics: RawPerfMetrics = field(default_factory=RawPerfMetrics)
    _load_ms: float = 0.0
    _input_tokens: int = 0
    _generated_tokens: int = 0

    def __add__(self, other: "PerfMetrics") -> "PerfMetrics":
        pooled = (
            getattr(self.raw_metrics, f.name) + getattr(other.raw_metrics, f.name) for f in fields(RawPerfMetrics)
        )
        return PerfMetrics(
            RawPerfMetrics(*pooled),
            self._load_ms or other._load_ms,
            self._input_tokens + other._input_tokens,
            self._generated_tokens + other._generated_tokens,
        )

    def get_load_time(self) -> float:
        return self._load_ms

    def get_num_input_tokens(self) -> int:
        return self._input_tokens

    def get_num_generated_tokens(self) -> int:
        return self._generated_tokens

    def get_ttft(self) -> MeanStdPair:
        return _in_ms(self.raw_metrics.m_times_to_first_token)

    def get_tpot(self) -> MeanStdPair:
        return _in_ms(self.raw_metrics.m_durations)

    def get_throughput(self) -> MeanStdPair:
        mean, deviation = self.get_tpot()
        return MeanStdPair(1000 / mean, 1000 * deviation / mean**2) if mean > 0 else _in_ms([])

    def get_generate_duration(self) -> MeanStdPair:
        return _in_ms(self.raw_metrics.generate_durations)

    def get_tokenization_duration(self) -> MeanStdPair:
        return _in_ms(self.raw_metrics.tokenization_durations)

    def get_detokenization_duration(self) -> MeanStdPair:
        return _in_ms(self.raw_metrics.detokenization_durations)

    def _not_measured(self) -> MeanStdPair:
        return _in_ms([])

    get_ipot = get_inference_duration = get_sampling_duration = get_chat_template_duration = _not_measured


def _in_ms(microseconds: Sequence[float]) -> MeanStdPair:
    """Return the mean and the deviation in milliseconds, or -1 for both if there are no measurements."""
    if not microseconds:
        return MeanStdPair(-1.0, -1.0)
    return MeanStdPair(statistics.fmean(microseconds) / 1000, statistics.pstdev(microseconds) / 1000)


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
