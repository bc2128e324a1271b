"""From float weights to quantized ones, by a recipe."""

import ctypes
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from lakelm.checkpoint.prompts import PromptEncoder
from lakelm.convert.auto_format import BESIDE_KEPT, first_plan
from lakelm.convert.calibration.journal import Journal
from lakelm.convert.mixture import Damage, Mixture
from lakelm.convert.one_pass import OnePass
from lakelm.convert.plan import Plan
from lakelm.convert.prequantized import KeptPlan, keep_quantized, mxfp4_experts
from lakelm.convert.quality.grades import Quality
from lakelm.convert.quality.kl import Reference, built_in_passages
from lakelm.convert.quantized import Audit, QuantizedModel, round_model
from lakelm.convert.recipe import Recipe
from lakelm.convert.sampled_rounding import Rounder
from lakelm.convert.transforms.equalize import Equalized
from lakelm.convert.transforms.f16_range import WithinF16
from lakelm.convert.transforms.rotate import Rotated, can_rotate
from lakelm.errors import writing_to
from lakelm.families.weights import FloatWeights, Weights
from lakelm.folder.manifest import NATIVE_WEIGHTS
from lakelm.folder.tensor_index import TensorIndex
from lakelm.folder.weights_file import WeightsWriter, read_tensors
from lakelm.kernels import library
from lakelm.kernels.builds import PORTABLE


@dataclass
class Attempt:
    """Either the model for a graph, or the index of a weights.bin that is written already."""

    plan: Plan | Mixture
    quantized: QuantizedModel | None = None
    index: TensorIndex | None = None
    damage: Damage | None = None


class Quantizer:
    def __init__(
        self, original: FloatWeights, encoder: PromptEncoder, recipe: Recipe, journal: Journal, out: Path
    ) -> None:
        self._original, self._encoder, self._recipe, self._journal, self._out = original, encoder, recipe, journal, out
        self._plain = WithinF16(original)
        self._audit = Audit(recipe.check, recipe.force)

    def first(self) -> Attempt:
        if self._recipe.mixes and (experts := mxfp4_experts(self._original)):
            return self.attempt(Mixture(self._plain.spec, BESIDE_KEPT, experts))
        if kept := keep_quantized(self._original, self._recipe, self._audit):
            return Attempt(kept.plan, kept)
        plan = first_plan(self._plain.spec, self._recipe)
        if self._recipe.format and isinstance(plan, Plan):
            plan.explain_fitting()
        return self.attempt(plan)

    def attempt(self, plan: Plan | Mixture) -> Attempt:
        predicted = self._recipe.format is None and self._recipe.effort == "fast"
        if isinstance(plan, Mixture) or (predicted and plan.format.bits == 4):
            return self._in_one_pass(plan)
        quantized = self._round(plan)
        return Attempt(quantized.plan, quantized)

    def measure(self, attempt: Attempt) -> Quality:
        """Once the folder is written. The attempt gives up its weights, which the kernels map from there."""
        to_original = self._rotated.original if self.rotates(attempt.plan) else None
        quantized, attempt.quantized = attempt.quantized, None
        if quantized and not self._kernels:
            return self._reference.measure(quantized, to_original)
        del quantized
        return self._reference.measure_folder(self._out, attempt.plan.spec, to_original)

    def effort(self, plan: Plan | Mixture) -> str:
        rounded = not isinstance(plan, Mixture | KeptPlan) and plan.format.bits == 4
        return self._recipe.effort if rounded else "fast"

    def rotates(self, plan: Plan | Mixture) -> bool:
        return self.effort(plan) == "best" and can_rotate(self._plain.spec)

    @cached_property
    def _kernels(self) -> ctypes.CDLL | None:
        """None where they do not load, or would be slower than doing without."""
        try:
            name = library.chosen()
        except library.Unavailable:
            return None
        return library.load(name) if name != PORTABLE or self._recipe.native else None

    @cached_property
    def _reference(self) -> Reference:
        # The checkpoint as it came, so that a fault in any exact change shows too.
        return Reference(self._original, built_in_passages(self._encoder))

    @cached_property
    def _rotated(self) -> Rotated:
        return Rotated(self._plain)

    def _in_one_pass(self, plan: Plan | Mixture) -> Attempt:
        path = self._out / NATIVE_WEIGHTS
        with writing_to(self._out.parent):
            with path.open("wb") as file:
                one_pass = OnePass(self._original, self._encoder, Rounder(self._audit, self._kernels))
                damage = one_pass.write(plan, self._reference, writer := WeightsWriter(file))
            if isinstance(plan, Mixture):
                return Attempt(plan, None, writer.index, damage)
            # Read back only now, so that the pass has the memory to itself.
            del one_pass
            quantized = QuantizedModel.of(plan, read_tensors(self._out, writer.index))
            path.unlink()
        return Attempt(plan, quantized, None, damage)

    def _prepared(self, plan: Plan) -> Weights:
        if self.effort(plan) == "best":
            return Equalized(self._rotated) if self.rotates(plan) else self._plain
        groups = [format.group for _, format in replace(plan, raised=frozenset()).all_formats if format.quantized]
        return Equalized(self._plain) if groups and all(groups) else self._plain

    def _round(self, plan: Plan) -> QuantizedModel:
        weights = self._prepared(plan)
        plan = replace(plan, spec=weights.spec)
        if self.effort(plan) == "fast":
            return round_model(weights, plan, self._audit)
        from lakelm.convert.calibration import data, layers  # SciPy and the engine are slow to import

        if self._recipe.calibration is None:
            tokens = self._journal.tokens(lambda: data.sampled(self._plain, self._encoder))
        else:
            tokens = data.from_text(self._recipe.calibration, self._encoder)
        return layers.round_calibrated(weights, plan, tokens, self._journal, Rounder(self._audit, self._kernels))
