"""The native kernels' default: four, five, six or eight bits for each matrix, within a size known beforehand."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from lakelm.convert.sizes import PRECISE, rounded_matrices, share_read
from lakelm.quant.formats import INT5, INT6, INT8, Format
from lakelm.transformer.spec import DecoderSpec

INT4 = Format(4, group=64)
#: The KL that a role's matrix causes in four bits, beside the others'. Measured on SmolLM2, where it hardly depends
#: on the matrix's size. So the small ones of attention are the cheapest to raise.
_ROLES = {"q": 0.16, "k": 0.21, "v": 0.46, "o": 0.28, "gate": 0.6, "up": 0.8, "down": 1.0}
#: These are by analogy. A recurrence's input stands for q, k and v, and its output is known to be the most delicate.
_ROLES |= {"delta_qkv": 0.8, "delta_z": 0.4, "delta_out": 1.0, "conv_in": 0.8, "conv_out": 0.5}
_ROLES |= {"experts_gate": 0.6, "experts_up": 0.8, "experts_down": 1.0, "embedding_gate": 0.3, "embedding_out": 0.3}
#: Nothing comes after the last feed-forward part that could make up for its errors.
_LAST_LAYER = 3.0
#: One scale a row makes int8 worth about this many bits in groups.
_INT8_BITS = 7.5
#: Beside experts, bits for the other matrices take almost no room, but every token reads them. So the weights that a
#: token reads may average only this much more than all do. Q4_K_M's average about as much.
_READ_BITS = 0.5

Damage = Mapping[str, float]


def usual_damage(spec: DecoderSpec, index: int) -> Damage:
    """By role and depth alone."""
    last, ffn = len(spec.layers) - 1, spec.layers[index].ffn.matrices(spec.width)
    outward = (2 * index / last - 1) ** 2 if last else 0
    weights = dict.fromkeys(ffn, (0.75 + 0.75 * outward) * (_LAST_LAYER if index == last else 1))
    weights |= dict.fromkeys("kv", 1 + sum(attention.kv_layer == index for attention in spec.attentions.values()))
    return {role: _ROLES.get(role, 1.0) * weights.get(role, 1) for role in rounded_matrices(spec, index)}


class _Free(NamedTuple):
    """A matrix whose format is to be chosen."""

    shape: tuple[int, int]
    share_read: float
    ladder: list[Format]
    usual_damage: float


@dataclass
class Mixture:
    spec: DecoderSpec
    #: The most that the layers' rounded weights may take on average, with their scales.
    bits: float
    #: The roles that stay in the format of their source.
    kept: Mapping[str, Format] = field(default_factory=dict)
    #: The formats of the layers that have been met.
    chosen: list[dict[str, Format]] = field(default_factory=list)

    def choose(self, damage: Damage) -> dict[str, Format]:
        """For the next layer. Bytes go where they save the most, and the later layers are taken to be as usual."""
        first, steps = len(self.chosen), []
        formats = {(n, role): self.chosen[n][role] if n < first else m.ladder[0] for (n, role), m in self._free.items()}
        active = sum(m.share_read * m.shape[0] * m.shape[1] for m in self._free.values())
        spare, spare_read, sparsity = float(self._budget), (self.bits + _READ_BITS) * active / 8, self._weights / active
        for (index, role), matrix in self._free.items():
            size = formats[index, role].size(*matrix.shape)
            spare, spare_read = spare - size, spare_read - size * matrix.share_read
            harm = damage[role] if index == first else matrix.usual_damage
            for lower, higher in pairwise(matrix.ladder) if index >= first else ():
                cost = max(higher.size(*matrix.shape) - lower.size(*matrix.shape), 1)
                worth = harm * (_left(lower) - _left(higher)) / cost / (1 + matrix.share_read * sparsity)
                steps.append((worth, cost, cost * matrix.share_read, (index, role), lower, higher))
        for _, cost, read, place, lower, higher in sorted(steps, key=lambda step: -step[0]):
            if cost <= spare and read <= spare_read and formats[place] == lower:
                formats[place], spare, spare_read = higher, spare - cost, spare_read - read
        self.chosen.append({r: formats.get((first, r), self.kept.get(r, PRECISE)) for r in self.spec.matrices(first)})
        return self.chosen[-1]

    def outer_format(self, name: str) -> Format:
        """An embedding's error enters once, but the head's goes straight into the logits."""
        if name in ("positions", "per_layer_project") or self.bits > 6.25:
            return INT8
        return (INT6 if name == self.spec.head else INT5).fitted(self.spec.outer_shapes()[name][1])

    @property
    def size(self) -> int:
        """Until every layer has been met, the most that it can be."""
        tables = ((name, shape) for name, shape in self.spec.outer_shapes().items() if shape[1:])
        fixed = sum(
            self.kept.get(role, PRECISE).size(matrix.rows, matrix.columns)
            for index in range(len(self.spec.layers))
            for role, matrix in self.spec.matrices(index).items()
            if (index, role) not in self._free
        )
        return self._layer_bytes + fixed + sum(self.outer_format(name).size(*shape) for name, shape in tables)

    @property
    def name(self) -> str:
        mixed = f"mixed_{8 * self._layer_bytes / self._weights:.1f}bit"
        return next((format.name for format in self.kept.values()), mixed)

    def __str__(self) -> str:
        return f"{self.name} with {self.bits:.1f} bits beside the experts" if self.kept else self.name

    @cached_property
    def _free(self) -> dict[tuple[int, str], _Free]:
        free, spec = {}, self.spec
        for index in range(len(spec.layers)):
            usual = usual_damage(spec, index)
            for role, matrix in rounded_matrices(spec, index).items():
                if role not in self.kept:
                    ladder = list(dict.fromkeys(format.fitted(matrix.columns) for format in (INT4, INT5, INT6, INT8)))
                    free[index, role] = _Free(matrix[:2], share_read(spec, index, matrix), ladder, usual[role])
        return free

    @property
    def _weights(self) -> int:
        return sum(matrix.shape[0] * matrix.shape[1] for matrix in self._free.values())

    @property
    def _layer_bytes(self) -> int:
        if len(self.chosen) < len(self.spec.layers):
            return self._budget
        return sum(self.chosen[index][role].size(*matrix.shape) for (index, role), matrix in self._free.items())

    @property
    def _budget(self) -> int:
        least = sum(matrix.ladder[0].size(*matrix.shape) for matrix in self._free.values())
        return max(least, int(self.bits * self._weights / 8))


def _left(format: Format) -> float:
    """The share of four bits' damage that remains. Each bit halves the error."""
    return float(4.0 ** (4 - min(format.bits, _INT8_BITS)))
