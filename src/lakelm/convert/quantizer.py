"""From float weights to quantized ones, by a recipe."""

import ctypes
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from lakelm.backends.native.kernels import library
from lakelm.backends.native.kernels.builds import PORTABLE
from lakelm.chat.encoder import PromptEncoder
from lakelm.convert.calibration import Journal
from lakelm.convert.one_pass import OnePass
from lakelm.convert.plan import BESIDE_KEPT, Damage, MixedPrecision, Plan, first_plan, repaired
from lakelm.convert.prequantized import KeptPlan, explain_import, keep_quantized, mxfp4_experts
from lakelm.convert.quality.grades import GOOD, Quality
from lakelm.convert.quality.kl import Reference, built_in_passages
from lakelm.convert.quantized import Audit, QuantizedModel, Rounder, round_model
from lakelm.convert.recipe import Recipe
from lakelm.convert.transforms import Equalized, Rotated, WithinF16, can_rotate
from lakelm.errors import writing_to
from lakelm.formats.folder.contents import TensorIndex
from lakelm.formats.folder.manifest import NATIVE_WEIGHTS
from lakelm.formats.folder.weights_file import WeightsWriter, read_tensors
from lakelm.formats.huggingface.weights import FloatWeights, Weights


@dataclass
class Attempt:
    """Either the model for a graph, or the index of a weights.bin that is written already."""

    plan: Plan | MixedPrecision
    quantized: QuantizedModel | None = None
    index: TensorIndex | None = None
    damage: Damage | None = None

    @property
    def exceptions(self) -> dict[str, str]:
        """The matrices whose format is not the plan's main one, as the manifest lists them."""
        return {} if isinstance(self.plan, MixedPrecision) else self.plan.exceptions

    @property
    def keeps_weights(self) -> bool:
        """Whether the source was quantized already, and its matrices are stored as they came."""
        return isinstance(self.plan, KeptPlan)


class Quantizer:
    def __init__(
        self, original: FloatWeights, encoder: PromptEncoder, recipe: Recipe, journal: Journal, out: Path
    ) -> None:
        self._original, self._encoder, self._recipe, self._journal, self._out = original, encoder, recipe, journal, out
        self._plain = WithinF16(original)
        self._audit = Audit(recipe.check, recipe.force)

    def first(self) -> Attempt:
        if self._recipe.mixes and (experts := mxfp4_experts(self._original)):
            return self.attempt(MixedPrecision(self._plain.spec, BESIDE_KEPT, experts))
        if kept := keep_quantized(self._original, self._recipe, self._audit):
            return Attempt(kept.plan, kept)
        plan = first_plan(self._plain.spec, self._recipe)
        if self._recipe.format and isinstance(plan, Plan):
            plan.explain_fitting()
        return self.attempt(plan)

    def attempt(self, plan: Plan | MixedPrecision) -> Attempt:
        predicted = self._recipe.format is None and self._recipe.effort == "fast"
        if isinstance(plan, MixedPrecision) or (predicted and plan.format.bits == 4):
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

    def repair(self, attempt: Attempt, quality: Quality) -> Plan | MixedPrecision | None:
        """Return a plan with more bits if the attempt measured badly. Only `auto` is free to take more."""
        if self._recipe.format or quality.under(GOOD) or attempt.keeps_weights:
            return None
        return repaired(attempt.plan, self._recipe, quality.kl, attempt.damage)

    def explain(self, attempt: Attempt, quality: Quality | None) -> None:
        """Tell the user what became of a source that was quantized already."""
        explain_import(self._original, attempt.plan, quality)

    def effort(self, plan: Plan | MixedPrecision) -> str:
        rounded = not isinstance(plan, MixedPrecision | KeptPlan) and plan.format.bits == 4
        return self._recipe.effort if rounded else "fast"

    def rotates(self, plan: Plan | MixedPrecision) -> bool:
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

    def _in_one_pass(self, plan: Plan | MixedPrecision) -> Attempt:
        path = self._out / NATIVE_WEIGHTS
        with writing_to(self._out.parent):
            with path.open("wb") as file:
                one_pass = OnePass(self._original, self._encoder, Rounder(self._audit, self._kernels))
                damage = one_pass.write(plan, self._reference, writer := WeightsWriter(file))
            if isinstance(plan, MixedPrecision):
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
        from lakelm.convert import calibration  # SciPy and the engine are slow to import

        if self._recipe.calibration is None:
            tokens = self._journal.tokens(lambda: calibration.sampled(self._plain, self._encoder))
        else:
            tokens = calibration.from_text(self._recipe.calibration, self._encoder)
        return calibration.round_calibrated(weights, plan, tokens, self._journal, Rounder(self._audit, self._kernels))
