"""`--weights auto`: the smallest format that the device runs well and that measures as good."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from lakelm.convert.plan import Plan
from lakelm.convert.quality.grades import GOOD, Quality
from lakelm.convert.quantized import QuantizedModel
from lakelm.convert.recipe import CHANNEL_WISE, GROUPED
from lakelm.feedback import note, size_text
from lakelm.quant.formats import FP16, INT8, Format
from lakelm.transformer.spec import DecoderSpec

# Groups remove about half of channel-wise int4's damage, so beyond this only the finest are tried.
_HOPELESS = 3 * GOOD
# A mixture that is nearly as large as int8 is not worth its loss.
_WORTH_MIXING = 0.85


def choose(
    spec: DecoderSpec,
    attempt: Callable[[Plan], tuple[QuantizedModel, Quality]],
    sensitivity: Callable[[QuantizedModel], Mapping[str, float]],
    *,
    for_npu: bool,
) -> tuple[QuantizedModel, Quality]:
    """`sensitivity` gives the damage that each role's matrices do alone."""
    rejected: list[str] = []
    plans, mixed = _layouts(spec, for_npu=for_npu), False
    while True:
        plan = plans.pop(0)
        quantized, quality = attempt(plan)
        if quality.under(GOOD) or plan.format == FP16:
            why = f"; smaller ones are worse: {', '.join(rejected)}" if rejected else ""
            note(f"Chose {plan} ({size_text(quantized.plan.size)}), the smallest format under a KL of {GOOD}{why}.")
            return quantized, quality
        rejected.append(f"{plan} {'not finite' if quality.kl is None else f'{quality.kl:.2f}'}")
        if not quality.under(_HOPELESS):
            plans = plans[-1:]
        if not plans and plan.format.bits == 4 and not mixed and quality.kl is not None:
            plans, mixed = _mixtures(plan, quality.kl, sensitivity(quantized)), True
        plans = plans or [Plan(spec, INT8 if plan.format.bits == 4 else FP16)]
        del quantized  # before the next attempt takes its memory


def _layouts(spec: DecoderSpec, *, for_npu: bool) -> list[Plan]:
    # Small groups are slow on an NPU, and slow to compile.
    grouped = [Plan(spec, format) for format in (GROUPED, Format(4, group=64))[: 1 if for_npu else 2]]
    return [Plan(spec, CHANNEL_WISE), *(plan for plan in grouped if not plan.exceptions)]


def _mixtures(plan: Plan, kl: float, sensitivity: Mapping[str, float]) -> list[Plan]:
    """Raise the roles that do the most damage for their size, taking damage to add up."""
    sizes, total = plan.role_sizes, sum(sensitivity.values()) or 1.0
    limit, mixtures, left = _WORTH_MIXING * Plan(plan.spec, INT8).size, [], kl
    for role in sorted(sensitivity, key=lambda role: -sensitivity[role] / sizes[role]):
        plan, left = replace(plan, raised=plan.raised | {role}), left - kl * sensitivity[role] / total
        if left < GOOD and plan.size < limit:
            mixtures.append(plan)
    return mixtures[:2]
