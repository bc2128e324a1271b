"""What the engine is asked, and what it says on the way. All of it is plain data, fit to cross a pipe."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from lakelm.engine.detokenizer import ReasoningMarkers
from lakelm.engine.results import FinishReason, Logprob
from lakelm.engine.sampling_params import SamplingParams
from lakelm.engine.structured.output_format import OutputFormat

if TYPE_CHECKING:
    from lakelm.arrays import Floats


@dataclass(frozen=True)
class Request:
    prompt: list[int]
    params: SamplingParams
    #: Prefix caching: start from a cached prefix, and leave this request's tokens for later ones.
    reuse: bool = True
    #: Decode the answer as the prompt's continuation, which keeps its leading space.
    continues_text: bool = False
    #: Special tokens that are written into the text, not skipped.
    kept_special_tokens: frozenset[int] = frozenset()
    #: Pause at every step with a LogitsRequest, until it is answered.
    external_logits: bool = False
    output_format: OutputFormat | None = None
    #: If the reply may begin with a thought.
    reasoning: ReasoningMarkers | None = None
    #: Lengths within the prompt that later requests are likely to share, such as the end of a system prompt.
    checkpoints: tuple[int, ...] = ()
    #: The answers as far as a lost worker had sent them. They go on from there.
    resumed: "tuple[Delta, ...]" = ()
    #: Requests with the same number take turns with others as if they were one. None is a group of its own.
    group: int | None = None


def together(requests: Iterable[Request]) -> list[Request]:
    """One caller's batch, as a new group."""
    group = secrets.randbits(64)
    return [replace(request, group=group) for request in requests]


@dataclass(frozen=True)
class Delta:
    """More of the answer with this index. Deltas add up to exactly its text and its tokens."""

    index: int
    text: str
    token_ids: list[int]
    logprobs: list[Logprob] = field(default_factory=list)
    finish_reason: FinishReason | None = None
    #: The summed log-probability of the whole answer so far.
    score: float = field(default=0.0, compare=False)
    #: The one that ended it.
    stop_string: str | None = None
    #: The answer was ended, as "length", because it kept repeating itself.
    looped: bool = False


@dataclass(frozen=True)
class LogitsRequest:
    """The live sequences' new tokens and scores. The reply is the scores to use, or None to stop."""

    token_ids: list[list[int]]
    scores: "Floats"
