"""Rotary position embedding (RoPE)."""

from msgspec.structs import replace

from lakelm.model.ops import Count, Positive, Spec


class Rope(Spec, frozen=True):
    """The parameters of RoPE. An angle is a position times a frequency, and cos and sin are scaled by `gain`."""

    frequencies: tuple[float, ...]
    gain: float = 1.0
    #: A sequence longer than this uses `long_frequencies` (LongRoPE), or a base stretched by `stretch` (dynamic).
    switch: Count | None = None
    long_frequencies: tuple[float, ...] | None = None
    stretch: float | None = None
    #: The context length that the scaling is meant for, which may exceed the config's maximum.
    reach: int = 0
    #: Whether adjacent values are paired, as in some GGUF files, and not a head's two halves. Native backend only.
    interleaved: bool = False
    #: A pair (beta, period). The queries' cos and sin are also scaled by 1 + beta * ln(1 + position // period).
    query_growth: tuple[Positive, Count] | None = None

    @property
    def width(self) -> int:
        return 2 * len(self.frequencies)

    @property
    def for_keys(self) -> "Rope":
        return replace(self, query_growth=None)
