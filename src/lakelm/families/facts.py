"""What running a converted model needs to know from its config."""

from dataclasses import dataclass
from pathlib import Path

from lakelm.checkpoint.files import read_json
from lakelm.errors import UsageError
from lakelm.families.config import describe
from lakelm.families.spec import DecoderSpec, Rotary


@dataclass(frozen=True)
class Facts:
    vocabulary: int
    positions: int
    #: The longest context that a user may ask for.
    reach: int
    #: Each layer's sliding window.
    windows: tuple[int | None, ...]
    #: The rotary table, if it depends on a sequence's length.
    varying_rotary: Rotary | None
    #: Keys and values that one token adds to the cache, over all layers.
    cache_values: int

    @staticmethod
    def read(folder: Path) -> "Facts":
        return Facts.of(describe(read_json(folder / "config.json")))

    @staticmethod
    def of(spec: DecoderSpec) -> "Facts":
        rotaries = [layer.rotary for layer in spec.layers if layer.rotary]
        return Facts(
            vocabulary=spec.vocabulary,
            positions=spec.positions,
            reach=max([spec.positions, *(rotary.reach for rotary in rotaries)]),
            windows=tuple(layer.window for layer in spec.layers),
            varying_rotary=next((rotary for rotary in rotaries if rotary.switch), None),
            cache_values=2 * len(spec.layers) * spec.kv_heads * spec.head_size,
        )

    def context(self, wanted: int | None) -> int:
        if wanted is not None and wanted > self.reach:
            raise UsageError(f"A context of {wanted} is beyond this model's {self.reach} positions. Lower --context.")
        return wanted or self.positions
