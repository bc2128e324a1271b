"""The native kernels' default: four, five, six or eight bits for each matrix, within a size known beforehand."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from lakelm.quant.formats import INT5, INT6, INT8, Format
from lakelm.transformer.spec import DecoderSpec

INT4 = Format(4, group=64)
#: The KL that a role's matrix causes in four bits, beside the others'. Measured on SmolLM2, where it hardly depends
#: on the matrix's size. So the small ones of attention are the cheapest to raise.
_ROLES = {"q": 0.16, "k": 0.21, "v": 0.46, "o": 0.28, "gate": 0.6, "up": 0.8, "down": 1.0}
#: Nothing comes after the last feed-forward part that could make up for its errors.
_LAST_LAYER = 3.0
#: One scale a row makes int8 worth about this many bits in groups.
_INT8_BITS = 7.5

Damage = Mapping[str, float]


def usual_damage(spec: DecoderSpec, index: int) -> Damage:
    """By role and depth alone."""
    last, damage = len(spec.layers) - 1, {role: _ROLES.get(role, 1.0) for role in spec.matrices(index)}
    outward = (2 * index / last - 1) ** 2 if last else 0
    for role in spec.layers[index].ffn.matrices(spec.width):
        damage[role] *= (0.75 + 0.75 * outward) * (_LAST_LAYER if index == last else 1)
    return damage


@dataclass
class Mixture:
    spec: DecoderSpec
    #: The most that the layers' weights may take on average, with their scales.
    bits: float
    #: The formats of the layers that have been met.
    chosen: list[dict[str, Format]] = field(default_factory=list)

    def choose(self, damage: Damage) -> dict[str, Format]:
        """For the next layer. Bytes go where they save the most, and the later layers are taken to be as usual."""
        spec, first = self.spec, len(self.chosen)
        formats, steps, spare = dict[tuple[int, str], Format](), [], self._budget - self._spent
        for index in range(first, len(spec.layers)):
            for role, harm in (damage if index == first else usual_damage(spec, index)).items():
                shape = spec.matrices(index)[role][:2]
                ladder = list(dict.fromkeys(format.fitted(shape[1]) for format in (INT4, INT5, INT6, INT8)))
                formats[index, role] = ladder[0]
                spare -= ladder[0].size(*shape)
                for lower, higher in pairwise(ladder):
                    cost = max(higher.size(*shape) - lower.size(*shape), 1)
                    steps.append((harm * (_left(lower) - _left(higher)) / cost, cost, (index, role), lower, higher))
        for _, cost, matrix, lower, higher in sorted(steps, key=lambda step: -step[0]):
            if cost <= spare and formats[matrix] == lower:
                formats[matrix], spare = higher, spare - cost
        self.chosen.append({role: formats[first, role] for role in damage})
        return self.chosen[-1]

    def outer_format(self, name: str) -> Format:
        """An embedding's error enters once, but the head's goes straight into the logits."""
        if name == "positions" or self.bits > 6.25:
            return INT8
        return (INT6 if name == self.spec.head else INT5).fitted(self.spec.width)

    @property
    def size(self) -> int:
        """Until every layer has been met, the most that it can be."""
        tables = ((name, shape) for name, shape in self.spec.outer_shapes().items() if shape[1:])
        return self._layer_bytes + sum(self.outer_format(name).size(*shape) for name, shape in tables)

    @property
    def name(self) -> str:
        return f"mixed_{8 * self._layer_bytes / layer_weights(self.spec):.1f}bit"

    def __str__(self) -> str:
        return self.name

    @property
    def _layer_bytes(self) -> int:
        return self._spent if len(self.chosen) == len(self.spec.layers) else self._budget

    @property
    def _budget(self) -> int:
        matrices = (matrix for index in range(len(self.spec.layers)) for matrix in self.spec.matrices(index).values())
        least = sum(INT4.fitted(matrix.columns).size(matrix.rows, matrix.columns) for matrix in matrices)
        return max(least, int(self.bits * layer_weights(self.spec) / 8))

    @property
    def _spent(self) -> int:
        return sum(
            format.size(*self.spec.matrices(index)[role][:2])
            for index, formats in enumerate(self.chosen)
            for role, format in formats.items()
        )


def layer_weights(spec: DecoderSpec) -> int:
    return sum(m.rows * m.columns for index in range(len(spec.layers)) for m in spec.matrices(index).values())


def _left(format: Format) -> float:
    """The share of four bits' damage that remains. Each bit halves the error."""
    return float(4.0 ** (4 - min(format.bits, _INT8_BITS)))
