"""The measured quality of a conversion, its grade, and when it is too low to keep."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from lakelm.errors import Error
from lakelm.feedback import warn

#: Limits on the mean KL divergence, in nats a token: `auto`'s goal, the start of warnings, and the start of refusals.
GOOD, POOR, RUINED = 0.15, 0.3, 1.0
#: The same three limits for an embedding model, as its lowest cosine similarity with the original.
CLOSE, DISTANT, UNRELATED = 0.999, 0.99, 0.9


class Ruined(Error):
    """The conversion was refused for its quality."""


@dataclass(frozen=True)
class Quality:
    """How closely a converted language model follows the float original."""

    #: Mean KL(float || converted); None if it is not finite.
    kl: float | None
    #: The share of tokens at which both models' first choice is the same.
    top1: float
    tokens: int
    #: The relative error of the hidden state after each layer.
    layers: list[float] = field(default_factory=list)

    @staticmethod
    def read(stored: Mapping[str, Any]) -> "Quality":
        return Quality(stored["kl"], stored["top1"], stored["tokens"], stored.get("layers", []))

    def under(self, limit: float) -> bool:
        return self.kl is not None and self.kl <= limit

    def __str__(self) -> str:
        if self.kl is None:
            return "ruined: its outputs are not finite"
        grades = ((0.02, "very good"), (GOOD, "good"), (POOR, "fair"), (RUINED, "poor"))
        grade = next((word for limit, word in grades if self.kl <= limit), "ruined")
        return f"{grade}: it picks the original's next token {self.top1:.0%} of the time (KL {self.kl:.3f})"

    def judge(self, weights: str, effort: str, *, force: bool) -> None:
        """Warn if the quality is poor. Raise `Ruined` if it is ruined, unless `force` is set."""
        if self.under(POOR):
            return
        remedy = "--weights fp32"
        if weights.startswith("int4"):
            remedy = "--weights int8" if effort == "best" else "--effort best or --weights int8"
        elif weights == "int8":
            remedy = "--weights fp16"
        if self.under(RUINED) or force:
            return warn(f"With {weights} weights, this model is {self}. For better answers, use {remedy}.")
        raise Ruined(f"With {weights} weights, this model is {self}. Use {remedy}, or --force to keep it all the same.")


@dataclass(frozen=True)
class Similarity:
    """How closely a converted embedding model follows the float original."""

    #: The lowest cosine similarity between its vector and the original's, over the sample texts.
    cosine: float

    def __str__(self) -> str:
        grades = ((CLOSE, "very good"), (DISTANT, "good"), (UNRELATED, "poor"))
        grade = next((word for limit, word in grades if self.cosine >= limit), "ruined")
        return f"{grade}: its vectors have a cosine of {self.cosine:.4f} or more with the original's"

    def judge(self, weights: str, effort: str, *, force: bool) -> None:
        """Warn if the quality is poor. Raise `Ruined` if it is ruined, unless `force` is set."""
        said = f"{weights} weights, this model is {self}. Use --weights {'int8' if 'int4' in weights else 'fp32'}"
        if self.cosine < UNRELATED and not force:
            raise Ruined(f"With {said}, or --force to keep it all the same.")
        if self.cosine < DISTANT:
            warn(f"With {said}.")


def read_quality(stored: Mapping[str, Any]) -> Quality | Similarity:
    """Read the quality that a manifest stores, for either kind of model."""
    return Similarity(stored["cosine"]) if "cosine" in stored else Quality.read(stored)


@dataclass(frozen=True)
class Verdict:
    """The quality of a running model. The perplexities are set only when it was measured on a user's text."""

    quality: Quality
    perplexity: float | None = None
    float_perplexity: float | None = None
