"""Which format each tensor gets."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from lakelm.backends.devices import GPU, NPU
from lakelm.backends.memory import Footprint
from lakelm.convert.quality.grades import GOOD
from lakelm.convert.recipe import CHANNEL_WISE, GROUPED, Recipe
from lakelm.feedback import note, size_text
from lakelm.formats.folder.info import ModelInfo
from lakelm.model.ops import Linear
from lakelm.model.spec import DecoderSpec
from lakelm.model.weight_formats import FP16, INT5, INT6, INT8, Format

# How large a model and its conversion are, known from the config alone.


#: Of a matrix that is never quantized, in a model that is.
PRECISE = FP16


def matrix_format(format: Format, role: str, matrix: Linear, raised: Collection[str]) -> Format:
    if matrix.precise and format.quantized:
        return PRECISE
    return raised_format(format) if role in raised else format.fitted(matrix.columns)


def raised_format(format: Format) -> Format:
    return FP16 if format == INT8 else INT8


def weights_size(spec: DecoderSpec, format: Format, raised: Collection[str] = ()) -> int:
    layers = sum(
        matrix_format(format, role, matrix, raised).size(matrix.rows, matrix.columns)
        for index in range(len(spec.layers))
        for role, matrix in spec.matrices(index).items()
    )
    return layers + sum(format.for_tables.size(*shape) for shape in spec.outer_shapes().values() if shape[1:])


def rounded_matrices(spec: DecoderSpec, index: int) -> dict[str, Linear]:
    """Those of a layer that may be quantized."""
    return {role: matrix for role, matrix in spec.matrices(index).items() if not matrix.precise}


def share_read(spec: DecoderSpec, index: int, matrix: Linear) -> float:
    """How much of a matrix one token meets."""
    experts = spec.layers[index].experts
    return experts.active / experts.count if experts and matrix.experts > 1 else 1.0


def active_parameters(spec: DecoderSpec) -> int:
    """Without the experts that a token does not use, and without the table of layer embeddings."""
    idle = sum(weights * (1 - share) for weights, share in _layer_weights(spec))
    return round(spec.parameters - idle - math.prod(spec.outer_shapes().get("per_layer_embed", (0,))))


def effective_weights(spec: DecoderSpec) -> float:
    """Of a dense model's layers that bear rounding as well. With experts, the geometric mean of all and the active."""
    sizes = list(_layer_weights(spec))
    return math.sqrt(sum(weights for weights, _ in sizes) * sum(weights * share for weights, share in sizes))


def _layer_weights(spec: DecoderSpec) -> Iterator[tuple[int, float]]:
    for index in range(len(spec.layers)):
        yield from ((m.rows * m.columns, share_read(spec, index, m)) for m in rounded_matrices(spec, index).values())


# Which format each tensor gets.


#: The order in which roles are raised to meet a ratio: the small ones of the mixers first. Others come last.
_RAISING = ["embedding_gate", "embedding_out", "v", "k", "o", "delta_out", "conv_out", "q", "delta_qkv", "delta_z"]
_RAISING += ["conv_in", "down", "up", "gate", "experts_down"]


@dataclass(frozen=True)
class Plan:
    spec: DecoderSpec
    format: Format
    #: Roles that are int8 in every layer, or fp16 in a plan for int8. Layers stay alike: an NPU compiles one.
    raised: frozenset[str] = frozenset()

    def formats(self, layer: int) -> dict[str, Format]:
        return {role: self._format(role, matrix) for role, matrix in self.spec.matrices(layer).items()}

    @property
    def all_formats(self) -> list[tuple[str, Format]]:
        """Each role with each format that it has in some layer."""
        return list(dict.fromkeys(item for n in range(len(self.spec.layers)) for item in self.formats(n).items()))

    @property
    def is_uniform(self) -> bool:
        """Every matrix that is rounded has the plan's format."""
        return all(self._format(role, matrix) == self.format for role, matrix in self._matrices())

    @property
    def role_sizes(self) -> Counter[str]:
        """How many weights each role that is rounded has, over all layers."""
        sizes = Counter[str]()
        for role, matrix in self._matrices():
            sizes[role] += matrix.rows * matrix.columns
        return sizes

    @property
    def exceptions(self) -> dict[str, str]:
        return {role: format.name for role, format in self.all_formats if format != self.format}

    @property
    def size(self) -> int:
        return weights_size(self.spec, self.format, self.raised)

    @property
    def name(self) -> str:
        return self.format.name

    def __str__(self) -> str:
        raised = ", ".join(role for role in self.role_sizes if role in self.raised)
        return self.format.name + (f" with {raised} in {raised_format(self.format).name}" if raised else "")

    def with_ratio(self, ratio: float) -> "Plan":
        """Raise roles until no more than this share of weights has 4 bits."""
        sizes, raised = self.role_sizes, set[str]()
        for role in (*_RAISING, *sizes) if self.format.bits == 4 else ():
            if sum(sizes[name] for name in sizes.keys() - raised) > ratio * sizes.total():
                raised |= {role} & sizes.keys()
        return replace(self, raised=frozenset(raised))

    def outer_format(self, name: str) -> Format:
        return FP16 if name == "head_mix" else self.format.for_tables

    def explain_fitting(self) -> None:
        for width in sorted({matrix.columns for role, matrix in self._matrices() if role not in self.raised}):
            if (fitted := self.format.fitted(width)) != self.format:
                note(f"{self.format.name} does not divide a width of {width}, so those matrices are {fitted.name}.")

    def _format(self, role: str, matrix: Linear) -> Format:
        return matrix_format(self.format, role, matrix, self.raised)

    def _matrices(self) -> Iterator[tuple[str, Linear]]:
        return (item for index in range(len(self.spec.layers)) for item in rounded_matrices(self.spec, index).items())


# The native kernels' default: four, five, six or eight bits for each matrix, within a size known beforehand.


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
class MixedPrecision:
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


# `--weights auto`: the formats are predicted from the config, and raised only if the result measures badly.


#: What a prediction aims at, so that its own error seldom costs a second pass.
_AIM = 0.8 * GOOD
#: Each layout's KL, beside that of groups of 64.
_LAYOUTS = {CHANNEL_WISE: 2.7, GROUPED: 1.2, INT4: 1.0}
#: A mixture that is nearly as large as int8 is not worth its loss.
_WORTH_MIXING, _MOST_BITS = 0.85, 7.0
#: From this many weights up, an NPU tries its fastest layout first.
_TOLERATES_CHANNEL_WISE = 5e9
#: The bits of the matrices beside experts that came quantized, at first and after a repair.
BESIDE_KEPT, _ALL_INT8 = 6.25, 8.5


def first_plan(spec: DecoderSpec, recipe: Recipe) -> Plan | MixedPrecision:
    if recipe.format:
        return Plan(spec, recipe.format).with_ratio(recipe.ratio)
    if spec.embedder:
        return Plan(spec, INT8)
    # Smaller models lose more to rounding, and their bytes cost less.
    smallness = math.log2(1.6e9 / max(effective_weights(spec), 1e8))
    if recipe.mixes:
        return MixedPrecision(spec, min(4.4 + max(0.45 * smallness, 0), 5.5))
    # Experts are not rotated, and have few tokens each, so calibration does not make up for one scale a row.
    calibrated = recipe.effort == "best" and not spec.sparse
    if calibrated or (recipe.for_npu and effective_weights(spec) >= _TOLERATES_CHANNEL_WISE):
        return Plan(spec, CHANNEL_WISE)
    good = _smallest_good(spec, recipe, 0.1 * 1.12**smallness, _by_role(spec), larger_than=0)
    if _fits(good, recipe):
        return good
    return _largest_fitting(spec, recipe, _by_role(spec), larger_than=0) or Plan(spec, CHANNEL_WISE)


def repaired(
    plan: Plan | MixedPrecision, recipe: Recipe, kl: float | None, damage: Damage | None
) -> Plan | MixedPrecision | None:
    """What to try after `plan` has measured as `kl`. `damage` is each role's, if the conversion has estimated it."""
    better = _with_more_bits(plan, recipe, kl, damage)
    if better is None or _fits(better, recipe):
        return better
    if isinstance(plan, Plan) and (
        fitting := _largest_fitting(plan.spec, recipe, damage or _by_role(plan.spec), larger_than=plan.size)
    ):
        return fitting
    note(
        f"More bits ({size_text(better.size)}) would be better, but not fit in {size_text(recipe.memory or 0)} of "
        "memory. With more room, `lakelm rm` this model and run it again."
    )
    return None


def _fits(plan: Plan | MixedPrecision, recipe: Recipe) -> bool:
    if recipe.memory is None:
        return True
    footprint = Footprint(ModelInfo.of(plan.spec), plan.name, plan.size)
    return footprint.needed(NPU if recipe.for_npu else GPU, footprint.usual_context) <= recipe.memory


def _largest_fitting(spec: DecoderSpec, recipe: Recipe, damage: Damage, larger_than: int) -> Plan | None:
    plans = [plan for plan in _plans(spec, damage, for_npu=recipe.for_npu) if plan.size > larger_than]
    return next((plan for plan in reversed(plans) if _fits(plan, recipe)), None)


def _with_more_bits(
    plan: Plan | MixedPrecision, recipe: Recipe, kl: float | None, damage: Damage | None
) -> Plan | MixedPrecision | None:
    spec = plan.spec
    if isinstance(plan, MixedPrecision) and plan.kept:
        return MixedPrecision(spec, _ALL_INT8, plan.kept) if plan.bits < _ALL_INT8 else None
    if isinstance(plan, MixedPrecision):
        bits = math.inf if kl is None else plan.bits + 0.25 + math.log(kl / _AIM, 4)
        return MixedPrecision(spec, bits) if bits < _MOST_BITS else Plan(spec, INT8)
    if plan.format.bits > 4:
        return None if plan.format == FP16 else Plan(spec, FP16)
    damage = damage or _by_role(spec)
    base = math.inf if kl is None else kl / _relative_kl(plan, damage)
    return _smallest_good(spec, recipe, base, damage, larger_than=plan.size)


def _smallest_good(spec: DecoderSpec, recipe: Recipe, base: float, damage: Damage, larger_than: int) -> Plan:
    """`base` is the KL that is expected of groups of 64."""
    plans = (plan for plan in _plans(spec, damage, for_npu=recipe.for_npu) if plan.size > larger_than)
    return next((plan for plan in plans if base * _relative_kl(plan, damage) < _AIM), Plan(spec, INT8))


def _plans(spec: DecoderSpec, damage: Damage, *, for_npu: bool) -> Iterator[Plan]:
    """The smallest first: finer groups, and then the roles in int8 that do the most damage for their size."""
    yield (plan := Plan(spec, CHANNEL_WISE))
    # Small groups are slow on an NPU, and slow to compile.
    for format in (GROUPED,) if for_npu else (GROUPED, INT4):
        if Plan(spec, format).is_uniform:
            yield (plan := Plan(spec, format))
    # The table of layer embeddings is the same in every plan, and is only looked up.
    table = INT8.size(*spec.outer_shapes().get("per_layer_embed", (0, 1)))
    sizes, limit = plan.role_sizes, table + _WORTH_MIXING * (Plan(spec, INT8).size - table)
    for role in sorted(sizes, key=lambda role: -damage[role] / sizes[role]):
        if (plan := replace(plan, raised=plan.raised | {role})).size < limit:
            yield plan


def _relative_kl(plan: Plan, damage: Damage) -> float:
    """Taking damage to add up."""
    return _LAYOUTS[plan.format] * sum(damage[role] for role in damage.keys() - plan.raised) / sum(damage.values())


def _by_role(spec: DecoderSpec) -> Damage:
    total = Counter[str]()
    for index in range(len(spec.layers)):
        total.update(usual_damage(spec, index))
    return total
