"""What the engine is asked, and what it answers. All of it is plain data, fit to cross a pipe."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from lakelm.engine.forms import Form
from lakelm.engine.options import Decoding

if TYPE_CHECKING:
    from lakelm.arrays import Floats

FinishReason = Literal["stop", "length", "cancelled"]


@dataclass(frozen=True)
class Request:
    prompt: list[int]
    decoding: Decoding
    #: Start from cached tokens, and leave this request's for later ones.
    reuse: bool = True
    #: Decode the answer as the prompt's continuation, which keeps its leading space.
    continues_text: bool = False
    #: Special tokens that are written into the text, not skipped.
    shown_tokens: frozenset[int] = frozenset()
    #: Pause at every step with a Question, until it is answered.
    hooked: bool = False
    form: Form | None = None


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


@dataclass(frozen=True)
class Piece:
    """More of the answer with this index. Pieces add up to exactly its text and its tokens."""

    index: int
    text: str
    token_ids: list[int]
    logprobs: list[Logprob] = field(default_factory=list)
    finish_reason: FinishReason | None = None


@dataclass(frozen=True)
class Question:
    """The live sequences' new tokens and scores. The reply is the scores to use, or None to stop."""

    token_ids: list[list[int]]
    scores: "Floats"
