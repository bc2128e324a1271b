"""What an embedding model has in place of a head."""

from typing import Annotated, Literal

import msgspec

from lakelm.transformer.part import Count, Spec

Pooling = Literal["cls", "max", "mean", "mean_sqrt_len_tokens", "weightedmean", "lasttoken"]


class Dense(Spec, frozen=True, tag="dense", tag_field="kind"):
    size: Count
    tanh: bool = False


class Normalize(Spec, frozen=True, tag="normalize", tag_field="kind"):
    pass


class EmbedderSpec(Spec, frozen=True):
    #: Their results lie side by side.
    pooling: Annotated[tuple[Pooling, ...], msgspec.Meta(min_length=1)]
    #: What the pooled vector then goes through.
    modules: tuple[Dense | Normalize, ...] = ()
    #: Only so many of its values are kept.
    kept: Count | None = None
    #: Texts to put before the input, by name.
    prompts: dict[str, str] = msgspec.field(default_factory=dict)
    default_prompt: str = ""
    pools_prompt: bool = True

    @property
    def normalized(self) -> bool:
        return self.modules[-1:] == (Normalize(),) and not self.kept

    def dimensions(self, width: int) -> int:
        sizes = [width * len(self.pooling), *(module.size for module in self.modules if isinstance(module, Dense))]
        return min(sizes[-1], self.kept or sizes[-1])
