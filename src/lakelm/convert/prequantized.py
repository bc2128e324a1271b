"""A source whose matrices are quantized already: they are stored as they came, wherever our formats hold them."""

import math
from collections import Counter
from dataclasses import dataclass, field, replace

from lakelm.convert.plan import PRECISE, MixedPrecision, Plan, rounded_matrices
from lakelm.convert.quality.grades import Quality
from lakelm.convert.quantized import Audit, QuantizedModel, Tensors, round_outer
from lakelm.convert.recipe import Recipe
from lakelm.convert.transforms import WithinF16
from lakelm.feedback import note, progress
from lakelm.formats.huggingface.weights import FloatWeights
from lakelm.model.matrix import Matrix
from lakelm.model.ops import tensor_name
from lakelm.model.rounding import require_finite, round_to_nearest
from lakelm.model.weight_formats import FP32, INT8, MXFP4, Format, covers


@dataclass(frozen=True)
class KeptPlan(Plan):
    """The source's own formats."""

    stored: list[dict[str, Format]] = field(default_factory=list)
    #: The share of the layers' weights that were rounded here.
    rounded: float = 0.0

    def formats(self, layer: int) -> dict[str, Format]:
        return self.stored[layer]

    @property
    def all_formats(self) -> list[tuple[str, Format]]:
        return list(dict.fromkeys(item for layer in self.stored for item in layer.items()))


def kept_matrix(weights: FloatWeights, index: int, role: str, rows: slice = slice(None)) -> Matrix | None:
    if matrix := weights.packed(index, role, rows):
        require_finite(tensor_name(index, role), matrix.factors, matrix.format)
    return matrix


def mxfp4_experts(weights: FloatWeights) -> dict[str, Format]:
    """The experts' roles, if all of them come in MXFP4."""
    spec = weights.spec
    places = [(n, role) for n in range(len(spec.layers)) for role, m in spec.matrices(n).items() if m.experts > 1]
    firsts = (weights.packed(*place, slice(1)) for place in places)
    return {role: MXFP4 for _, role in places} if all(row and row.format == MXFP4 for row in firsts) else {}


def keep_quantized(weights: FloatWeights, recipe: Recipe, audit: Audit) -> QuantizedModel | None:
    """None if the source has nothing to keep, or the recipe or the device wants another format.

    Only vectors are transformed. Tables, and matrices that cannot be kept, are rounded to int8. For `auto`, that may be
    all of a wide source.
    """
    layers = range(len(weights.spec.layers))
    packed = (weights.packed(n, role, slice(1)) for n in layers for role in rounded_matrices(weights.spec, n))
    first = next(filter(None, packed), None)
    if not weights.quantization or recipe.ratio < 1 or (first and not covers(recipe.weights, first.format.name)):
        return None
    if first is None or not _runs(first, recipe):
        if recipe.weights == "auto" and not weights.wide:
            cause = "An NPU cannot run the zero points of" if first else "No format that lakelm converts to holds"
            note(f"{cause} the {weights.quantization} weights.")
        if recipe.weights != "auto" or not weights.wide:
            return None
    within = WithinF16(weights)
    plan, parts, kept = KeptPlan(within.spec, INT8), list[Tensors](), Counter[Format]()
    with progress(f"Importing the {weights.quantization} weights", len(layers) + 1) as advance:
        outer = round_outer(within, plan, audit)
        for index in layers:
            advance()
            matrices = plan.spec.matrices(index)
            vectors = {n: weights.inner(index, n) for n in plan.spec.layer_shapes(index) if n not in matrices}
            for name, vector in vectors.items():
                require_finite(tensor_name(index, name), vector, FP32)
            part: Tensors = {**within.adjusted(index, vectors)}
            for role, linear in matrices.items():
                name, matrix = tensor_name(index, role), None if linear.precise else kept_matrix(weights, index, role)
                if matrix is None or not _runs(matrix, recipe):
                    values = weights.streamed(index, role)
                    audit(name, values, matrix := round_to_nearest(name, values, PRECISE if linear.precise else INT8))
                else:
                    kept[matrix.format] += math.prod(matrix.shape)
                part[role] = matrix
            parts.append(part)
    stored = [{role: matrix.format for role, matrix in part.items() if isinstance(matrix, Matrix)} for part in parts]
    # The model's format tells whether an NPU can run it, so one with zero points comes first.
    format = max(kept, key=lambda format: (not format.symmetric, kept[format]), default=INT8)
    rounded = 1 - kept.total() / plan.role_sizes.total()
    return QuantizedModel(replace(plan, format=format, stored=stored, rounded=rounded), outer, parts)


def explain_import(weights: FloatWeights, plan: Plan | MixedPrecision, quality: Quality | None) -> None:
    """Say whether a quantized source was rounded a second time, and what that cost."""
    if not weights.quantization or not (isinstance(plan, MixedPrecision) or plan.format.quantized):
        return
    done = f"Rounded the {weights.quantization} weights a second time, to {plan.name}"
    if isinstance(plan, KeptPlan) and plan.rounded < 1:
        rest = f"the tables and {max(plan.rounded, 0.01):.0%} of the layers" if plan.rounded else "only the tables"
        done = f"Kept the {weights.quantization} weights as they are ({plan.format.name}); {rest} were rounded, to int8"
    if keeps := isinstance(plan, MixedPrecision) and plan.kept:
        done = f"Kept the {weights.quantization} experts as they are; the other matrices were rounded"
    loss = (
        f" That adds a KL of {quality.kl:.4f} to the source's own loss." if quality and quality.kl is not None else ""
    )
    remedy = " --weights int8 adds less." if isinstance(plan, MixedPrecision) or plan.format.bits < 8 else ""
    note(f"{done}.{loss}{'' if keeps or isinstance(plan, KeptPlan) else remedy}")


def _runs(matrix: Matrix, recipe: Recipe) -> bool:
    return matrix.format.symmetric or not recipe.for_npu
