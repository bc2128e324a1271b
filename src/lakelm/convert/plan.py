"""Which format each tensor gets, and rounding a model to that plan with no calibration."""

from dataclasses import dataclass, replace

from lakelm.arrays import Array
from lakelm.convert.quality.grades import Ruined
from lakelm.convert.sizes import weights_size
from lakelm.families.weights import TABLE_ROWS, Weights
from lakelm.feedback import note, progress
from lakelm.quant.audit import fault
from lakelm.quant.formats import FP16, INT8, Format
from lakelm.quant.matrix import Matrix
from lakelm.quant.rounding import expanded, require_finite, round_to_nearest
from lakelm.transformer.spec import DecoderSpec

Part = dict[str, Matrix | Array]


@dataclass(frozen=True)
class Plan:
    spec: DecoderSpec
    format: Format
    #: Roles that are int8 in every layer. Layers stay alike, so that an NPU compiles one for all.
    raised: frozenset[str] = frozenset()

    @property
    def formats(self) -> dict[str, Format]:
        shapes = self.spec.matrix_shapes()
        return {role: INT8 if role in self.raised else self.format.fitted(shapes[role][1]) for role in shapes}

    @property
    def exceptions(self) -> dict[str, str]:
        return {role: format.name for role, format in self.formats.items() if format != self.format}

    @property
    def size(self) -> int:
        return weights_size(self.spec, self.format, self.raised)

    def __str__(self) -> str:
        raised = ", ".join(role for role in self.formats if role in self.raised)
        return self.format.name + (f" with {raised} in int8" if raised else "")

    def with_ratio(self, ratio: float) -> "Plan":
        """Raise roles, the small ones of attention first, until no more than this share of weights has 4 bits."""
        sizes = {role: rows * width for role, (rows, width) in self.spec.matrix_shapes().items()}
        raised: set[str] = set()
        for role in ("v", "k", "o", "q", "down", "up", "gate") if self.format.bits == 4 else ():
            if sum(sizes[name] for name in sizes.keys() - raised) > ratio * sum(sizes.values()):
                raised |= {role} & sizes.keys()
        return replace(self, raised=frozenset(raised))

    def outer_format(self, name: str) -> Format:
        return FP16 if name == "head_mix" else self.format.for_tables

    def explain_fitting(self) -> None:
        widths = {width for role, (_, width) in self.spec.matrix_shapes().items() if role not in self.raised}
        for width in sorted(widths):
            if (fitted := self.format.fitted(width)) != self.format:
                note(f"{self.format.name} does not divide a width of {width}, so those matrices are {fitted.name}.")


@dataclass(frozen=True)
class QuantizedModel:
    """It also reads as Weights, a part at a time."""

    plan: Plan
    ends: Part
    layers: list[Part]

    @property
    def spec(self) -> DecoderSpec:
        return self.plan.spec

    def outer(self, name: str, rows: slice = slice(None)) -> Array:
        tensor = self.ends[name]
        return expanded(tensor.rows(rows)) if isinstance(tensor, Matrix) else tensor[rows]

    def layer(self, index: int) -> dict[str, Array]:
        return {name: expanded(t) if isinstance(t, Matrix) else t for name, t in self.layers[index].items()}


@dataclass(frozen=True)
class Audit:
    """What is done about a matrix that was rounded wrongly."""

    check: bool = False
    force: bool = False

    def __call__(self, name: str, weights: Array, matrix: Matrix, *, compensated: bool = False) -> None:
        if self.check and (problem := fault(weights, matrix, compensated=compensated)):
            if not self.force:
                raise Ruined(
                    f"The tensor {name} {problem}. Please report this; --weights fp16 avoids it, --force ignores it."
                )
            note(f"Warning: the tensor {name} {problem}.")


def round_model(weights: Weights, plan: Plan, audit: Audit) -> QuantizedModel:
    layers = []
    with progress(f"Converting to {plan}", len(plan.spec.layers) + 1) as advance:
        ends = round_ends(weights, plan, audit)
        for index in range(len(plan.spec.layers)):
            advance()
            layers.append(_round_layer(index, weights.layer(index), plan, audit))
    return QuantizedModel(plan, ends, layers)


def round_ends(weights: Weights, plan: Plan, audit: Audit) -> Part:
    part: Part = {}
    for name, shape in weights.spec.outer_shapes().items():
        if len(shape) == 1:
            part[name] = _vector(name, weights.outer(name), plan)
            continue
        part[name] = table = Matrix.empty(plan.outer_format(name), *shape)
        for start in range(0, shape[0], TABLE_ROWS):
            rows = slice(start, start + TABLE_ROWS)
            block = weights.outer(name, rows)
            audit(name, block, round_to_nearest(name, block, table.format, out=table.rows(rows)))
    return part


def _round_layer(index: int, tensors: dict[str, Array], plan: Plan, audit: Audit) -> Part:
    part: Part = {}
    for name, tensor in tensors.items():
        label = f"layers.{index}.{name}"
        if tensor.ndim == 1:
            part[name] = _vector(label, tensor, plan)
        else:
            part[name] = matrix = round_to_nearest(label, tensor, plan.formats[name])
            audit(label, tensor, matrix)
    return part


def _vector(name: str, vector: Array, plan: Plan) -> Array:
    require_finite(name, vector, plan.format)
    return vector
