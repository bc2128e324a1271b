"""Which format each tensor gets, and rounding a model to that plan."""

from collections.abc import Callable
from dataclasses import dataclass

from lakelm.arrays import Array
from lakelm.convert.headroom import Weights
from lakelm.families.spec import DecoderSpec
from lakelm.feedback import note, progress
from lakelm.quant.formats import INT8, Format
from lakelm.quant.matrix import Matrix
from lakelm.quant.rounding import require_finite, round_to_nearest

Part = dict[str, Matrix | Array]
_TABLE_ROWS = 16384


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
        layer = sum(self.formats[role].size(*shape) for role, shape in self.spec.matrix_shapes().items())
        tables = sum(self.format.for_tables.size(*shape) for shape in self.spec.outer_shapes().values() if shape[1:])
        return layer * len(self.spec.layers) + tables

    def explain_fitting(self) -> None:
        widths = {width for role, (_, width) in self.spec.matrix_shapes().items() if role not in self.raised}
        for width in sorted(widths):
            if (fitted := self.format.fitted(width)) != self.format:
                note(f"{self.format.name} does not divide a width of {width}, so those matrices are {fitted.name}.")


@dataclass(frozen=True)
class Rounded:
    plan: Plan
    outer: Part
    layers: list[Part]


def round_model(weights: Weights, plan: Plan) -> Rounded:
    layers = []
    with progress(f"Converting to {plan.format.name}", len(plan.spec.layers) + 1) as advance:
        outer = round_outer(weights, plan)
        for index in range(len(plan.spec.layers)):
            advance()
            layers.append(round_layer(index, weights.layer(index), plan))
    return Rounded(plan, outer, layers)


def round_layer(
    index: int,
    tensors: dict[str, Array],
    plan: Plan,
    quantize: Callable[[str, Array, Format], Matrix] = round_to_nearest,
) -> Part:
    part: Part = {}
    for name, tensor in tensors.items():
        label = f"layers.{index}.{name}"
        part[name] = quantize(label, tensor, plan.formats[name]) if tensor.ndim == 2 else _vector(label, tensor, plan)
    return part


def round_outer(weights: Weights, plan: Plan) -> Part:
    part: Part = {}
    for name, shape in weights.spec.outer_shapes().items():
        if len(shape) == 1:
            part[name] = _vector(name, weights.outer(name), plan)
            continue
        part[name] = table = Matrix.empty(plan.format.for_tables, *shape)
        for start in range(0, shape[0], _TABLE_ROWS):
            rows = slice(start, start + _TABLE_ROWS)
            round_to_nearest(name, weights.outer(name, rows), table.format, out=table.rows(rows))
    return part


def _vector(name: str, vector: Array, plan: Plan) -> Array:
    require_finite(name, vector, plan.format)
    return vector
