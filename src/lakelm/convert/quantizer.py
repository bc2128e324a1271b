"""From float weights to quantized ones, by a recipe, with their quality measured."""

from dataclasses import replace
from functools import cached_property

from lakelm.checkpoint.prompts import PromptEncoder
from lakelm.convert.auto_format import choose
from lakelm.convert.calibration import data
from lakelm.convert.calibration.journal import Journal
from lakelm.convert.plan import Plan
from lakelm.convert.prequantized import KeptPlan, keep_quantized
from lakelm.convert.quality.grades import Quality
from lakelm.convert.quality.kl import Reference, built_in_passages
from lakelm.convert.quantized import Audit, QuantizedModel, round_model
from lakelm.convert.recipe import Recipe
from lakelm.convert.transforms.equalize import Equalized
from lakelm.convert.transforms.f16_range import WithinF16
from lakelm.convert.transforms.rotate import Rotated, can_rotate
from lakelm.families.weights import FloatWeights, Weights


class Quantizer:
    def __init__(self, original: FloatWeights, encoder: PromptEncoder, recipe: Recipe, journal: Journal) -> None:
        self._original, self._encoder, self._recipe, self._journal = original, encoder, recipe, journal
        self._plain = WithinF16(original)
        self._audit = Audit(recipe.check, recipe.force)

    def make(self) -> tuple[QuantizedModel, Quality | None]:
        if kept := keep_quantized(self._original, self._recipe, self._audit):
            return kept, self._reference.measure(kept) if self._recipe.check else None
        spec, format = self._plain.spec, self._recipe.format
        if format is None:
            return choose(spec, self._attempt, self._sensitivity, for_npu=self._recipe.for_npu)
        plan = Plan(spec, format).with_ratio(self._recipe.ratio)
        plan.explain_fitting()
        return self._attempt(plan) if self._recipe.check else (self._round(plan), None)

    def effort(self, plan: Plan) -> str:
        return self._recipe.effort if plan.format.bits == 4 and not isinstance(plan, KeptPlan) else "fast"

    def rotates(self, plan: Plan) -> bool:
        return self.effort(plan) == "best" and can_rotate(self._plain.spec)

    @cached_property
    def _reference(self) -> Reference:
        # The checkpoint as it came, so that a fault in any exact change shows too.
        return Reference(self._original, built_in_passages(self._encoder))

    @cached_property
    def _rotated(self) -> Rotated:
        return Rotated(self._plain)

    def _prepared(self, plan: Plan) -> Weights:
        if self.effort(plan) == "best":
            return Equalized(self._rotated) if self.rotates(plan) else self._plain
        grouped = all(format.group for _, format in replace(plan, raised=frozenset()).all_formats)
        return Equalized(self._plain) if grouped else self._plain

    def _round(self, plan: Plan) -> QuantizedModel:
        weights = self._prepared(plan)
        plan = replace(plan, spec=weights.spec)
        if self.effort(plan) == "fast":
            return round_model(weights, plan, self._audit)
        from lakelm.convert.calibration.layers import round_calibrated  # SciPy is slow to import

        if self._recipe.calibration is None:
            tokens = self._journal.tokens(lambda: data.sampled(self._plain, self._encoder))
        else:
            tokens = data.from_text(self._recipe.calibration, self._encoder)
        return round_calibrated(weights, plan, tokens, self._journal, self._audit)

    def _attempt(self, plan: Plan) -> tuple[QuantizedModel, Quality]:
        quantized = self._round(plan)
        return quantized, self._reference.measure(quantized, self._rotated.original if self.rotates(plan) else None)

    def _sensitivity(self, quantized: QuantizedModel) -> dict[str, float]:
        # Plain rounding in the same layout: calibrated matrices make up for each other, and cannot be judged alone.
        if self.effort(quantized.plan) == "best":
            quantized = round_model(self._prepared(quantized.plan), quantized.plan, Audit())
        return self._reference.sensitivity(self._prepared(quantized.plan), quantized, list(quantized.plan.role_sizes))
