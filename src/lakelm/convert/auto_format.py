"""`--weights auto`: the formats are predicted from the config, and raised only if the result measures badly."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from lakelm.backends.budget import Footprint
from lakelm.backends.placement import GPU, NPU
from lakelm.convert.mixture import INT4, Damage, Mixture, usual_damage
from lakelm.convert.plan import Plan
from lakelm.convert.quality.grades import GOOD
from lakelm.convert.recipe import CHANNEL_WISE, GROUPED, Recipe
from lakelm.convert.sizes import effective_weights
from lakelm.feedback import note, size_text
from lakelm.folder.info import ModelInfo
from lakelm.quant.formats import FP16, INT8
from lakelm.transformer.spec import DecoderSpec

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


def first_plan(spec: DecoderSpec, recipe: Recipe) -> Plan | Mixture:
    if recipe.format:
        return Plan(spec, recipe.format).with_ratio(recipe.ratio)
    if spec.embedder:
        return Plan(spec, INT8)
    # Smaller models lose more to rounding, and their bytes cost less.
    smallness = math.log2(1.6e9 / max(effective_weights(spec), 1e8))
    if recipe.mixes:
        return Mixture(spec, min(4.4 + max(0.45 * smallness, 0), 5.5))
    # Experts are not rotated, and have few tokens each, so calibration does not make up for one scale a row.
    calibrated = recipe.effort == "best" and not spec.sparse
    if calibrated or (recipe.for_npu and effective_weights(spec) >= _TOLERATES_CHANNEL_WISE):
        return Plan(spec, CHANNEL_WISE)
    good = _smallest_good(spec, recipe, 0.1 * 1.12**smallness, _by_role(spec), larger_than=0)
    if _fits(good, recipe):
        return good
    return _largest_fitting(spec, recipe, _by_role(spec), larger_than=0) or Plan(spec, CHANNEL_WISE)


def repaired(plan: Plan | Mixture, recipe: Recipe, kl: float | None, damage: Damage | None) -> Plan | Mixture | None:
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


def _fits(plan: Plan | Mixture, recipe: Recipe) -> bool:
    if recipe.memory is None:
        return True
    footprint = Footprint(ModelInfo.of(plan.spec), plan.name, plan.size)
    return footprint.needed(NPU if recipe.for_npu else GPU, footprint.usual_context) <= recipe.memory


def _largest_fitting(spec: DecoderSpec, recipe: Recipe, damage: Damage, larger_than: int) -> Plan | None:
    plans = [plan for plan in _plans(spec, damage, for_npu=recipe.for_npu) if plan.size > larger_than]
    return next((plan for plan in reversed(plans) if _fits(plan, recipe)), None)


def _with_more_bits(
    plan: Plan | Mixture, recipe: Recipe, kl: float | None, damage: Damage | None
) -> Plan | Mixture | None:
    spec = plan.spec
    if isinstance(plan, Mixture) and plan.kept:
        return Mixture(spec, _ALL_INT8, plan.kept) if plan.bits < _ALL_INT8 else None
    if isinstance(plan, Mixture):
        bits = math.inf if kl is None else plan.bits + 0.25 + math.log(kl / _AIM, 4)
        return Mixture(spec, bits) if bits < _MOST_BITS else Plan(spec, INT8)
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
