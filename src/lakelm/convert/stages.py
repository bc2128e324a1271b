"""A layer's matrices, grouped by the input that they read."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from lakelm.transformer.spec import DecoderSpec


@dataclass(frozen=True)
class Stage:
    """Matrices that read the same input."""

    roles: Sequence[str]
    #: For a matrix that writes to the residual stream: the stream's names just before and just after.
    streams: tuple[str, str] | None

    @property
    def input(self) -> str:
        return f"{self.roles[-1]}.input"


def stages_of(spec: DecoderSpec, index: int) -> list[Stage]:
    stages = []
    for (part, *_), streams in zip(spec.layers[index].sublayers, pairwise(("hidden", "middle", "output")), strict=True):
        matrices = part.matrices(spec.width).items()
        for (_, writes), alike in groupby(matrices, lambda item: (item[1].reads, item[1].writes)):
            stages.append(Stage([role for role, _ in alike], streams if writes else None))
    return stages
