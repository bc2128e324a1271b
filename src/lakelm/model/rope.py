"""Rotary position embedding (RoPE)."""

from msgspec.structs import replace

from lakelm.model.ops import Count, Positive, Spec


class Rope(Spec, frozen=True):
    """The angle is position times frequency, and cos and sin are scaled by `gain`."""

    frequencies: tuple[float, ...]
    gain: float = 1.0
    #: A sequence longer than this uses `long_frequencies` (LongRoPE), or a base stretched by `stretch` (dynamic).
    switch: Count | None = None
    long_frequencies: tuple[float, ...] | None = None
    stretch: float | None = None
    #: The length that the scaling is meant to reach, where that may be beyond the config's positions.
    reach: int = 0
    #: Neighbours turn together, not a head's two halves. GGUF stores some families so; only the kernels run it.
    interleaved: bool = False
    #: (beta, period): for queries alone, cos and sin are also scaled by 1 + beta ln(1 + position // period).
    query_growth: tuple[Positive, Count] | None = None

    @property
    def width(self) -> int:
        return 2 * len(self.frequencies)

    @property
    def for_keys(self) -> "Rope":
        return replace(self, query_growth=None)
