"""What a user asks of a conversion."""

from dataclasses import dataclass, replace

from lakelm.errors import UsageError
from lakelm.quant.formats import Format

#: Raised whenever the same recipe would give other weights, so that the cache converts again.
CONVERTER_VERSION = 1
EFFORTS = ("fast",)


@dataclass(frozen=True)
class Recipe:
    weights: str = "auto"
    effort: str = "fast"
    check: bool = True
    force: bool = False
    for_npu: bool = False

    def validated(self) -> "Recipe":
        weights, effort = str(self.weights).lower(), str(self.effort).lower()
        if effort not in EFFORTS:
            raise UsageError(f"Unknown effort {self.effort!r}. Use {' or '.join(EFFORTS)}.")
        if weights not in ("auto", "int4"):
            weights = Format.parse(weights).name
        return replace(self, weights=weights, effort=effort)

    @property
    def format(self) -> Format:
        return Format.parse({"auto": "int8", "int4": "int4_sym_g128"}.get(self.weights, self.weights))

    @property
    def key(self) -> str:
        """Equal for recipes that give the same folder."""
        return self.format.name
