"""What a request comes to. Users' pickles name these classes by this module, so they stay here."""

from dataclasses import dataclass
from typing import Literal

FinishReason = Literal["stop", "length", "cancelled"]


@dataclass(frozen=True)
class Logprob:
    """A token's log-probability under the model, before penalties and temperature."""

    token_id: int
    logprob: float
    #: The likeliest tokens at this place, as (id, log-probability), best first.
    top: list[tuple[int, float]]


@dataclass(frozen=True)
class Candidate:
    text: str
    token_ids: list[int]
    #: The summed log-probability. A beam's is divided by its length to the power of `length_penalty`.
    score: float
    finish_reason: FinishReason
    logprobs: list[Logprob] | None = None


@dataclass(frozen=True)
class Metrics:
    prompt_tokens: int
    #: Prompt tokens that did not have to be computed.
    cached_tokens: int
    #: Time to the first token, and mean time for each later one.
    ttft_ms: float
    tpot_ms: float


@dataclass(frozen=True)
class Result:
    """The best candidate's fields, all candidates with the best first, and timings."""

    text: str
    token_ids: list[int]
    finish_reason: FinishReason
    candidates: list[Candidate]
    metrics: Metrics
    logprobs: list[Logprob] | None = None

    def __str__(self) -> str:
        return self.text
