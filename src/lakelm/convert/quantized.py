"""A quantized model in memory, and making one by plain rounding."""

from dataclasses import dataclass

from lakelm.arrays import Array
from lakelm.convert.plan import Plan
from lakelm.convert.quality.grades import Ruined
from lakelm.families.weights import Weights
from lakelm.feedback import progress, warn
from lakelm.quant.audit import fault
from lakelm.quant.lazy import lazy, row_blocks
from lakelm.quant.matrix import Matrix, Stored
from lakelm.quant.rounding import expanded, require_finite, round_to_nearest
from lakelm.transformer.part import tensor_name
from lakelm.transformer.spec import DecoderSpec

Tensors = dict[str, Stored]


@dataclass(frozen=True)
class QuantizedModel:
    """It also reads as Weights, a part at a time."""

    plan: Plan
    outer_tensors: Tensors
    layers: list[Tensors]

    @staticmethod
    def of(plan: Plan, tensors: Tensors) -> "QuantizedModel":
        """From tensors by their names in the tensor index."""
        spec = plan.spec
        layers = [
            {role: tensors[tensor_name(n, role)] for role in spec.layer_shapes(n)} for n in range(len(spec.layers))
        ]
        return QuantizedModel(plan, {name: tensors[name] for name in spec.outer_shapes()}, layers)

    @property
    def spec(self) -> DecoderSpec:
        return self.plan.spec

    @property
    def tensors(self) -> Tensors:
        """All of them, by their names in the tensor index."""
        inner = {tensor_name(n, role): tensor for n, layer in enumerate(self.layers) for role, tensor in layer.items()}
        return self.outer_tensors | inner

    def outer(self, name: str, rows: slice = slice(None)) -> Array:
        tensor = self.outer_tensors[name]
        return expanded(tensor.rows(rows)) if isinstance(tensor, Matrix) else tensor[rows]

    def layer(self, index: int) -> dict[str, Array]:
        experts = {role for role, matrix in self.spec.matrices(index).items() if matrix.experts > 1}
        return {
            name: (lazily_expanded if name in experts else expanded)(tensor) if isinstance(tensor, Matrix) else tensor
            for name, tensor in self.layers[index].items()
        }


def lazily_expanded(matrix: Matrix) -> Array:
    return lazy(matrix.shape, lambda rows: expanded(matrix.rows(rows)))


@dataclass(frozen=True)
class Audit:
    """What is done about a matrix that was rounded wrongly."""

    check: bool = False
    force: bool = False

    def __call__(self, name: str, weights: Array, matrix: Matrix, *, compensated: bool = False) -> None:
        if self.check and (problem := fault(weights, matrix, compensated=compensated)):
            if not self.force:
                raise Ruined(
                    f"The tensor {name} {problem}. --weights fp16 avoids this fault of ours, --force ignores it."
                )
            warn(f"The tensor {name} {problem}.")


def round_model(weights: Weights, plan: Plan, audit: Audit) -> QuantizedModel:
    layers = []
    with progress(f"Converting to {plan}", len(plan.spec.layers) + 1) as advance:
        outer = round_outer(weights, plan, audit)
        for index in range(len(plan.spec.layers)):
            advance()
            layers.append(_round_layer(index, weights.layer(index), plan, audit))
    return QuantizedModel(plan, outer, layers)


def round_outer(weights: Weights, plan: Plan, audit: Audit) -> Tensors:
    part: Tensors = {}
    for name, shape in weights.spec.outer_shapes().items():
        if len(shape) == 1:
            part[name] = _vector(name, weights.outer(name), plan)
            continue
        part[name] = table = Matrix.empty(plan.outer_format(name), *shape)
        for rows in row_blocks(shape):
            block = weights.outer(name, rows)
            audit(name, block, round_to_nearest(name, block, table.format, out=table.rows(rows)))
    return part


def _round_layer(index: int, tensors: dict[str, Array], plan: Plan, audit: Audit) -> Tensors:
    part: Tensors = {}
    for name, tensor in tensors.items():
        label = tensor_name(index, name)
        if name not in plan.formats(index):
            part[name] = _vector(label, tensor, plan)
        else:
            part[name] = matrix = round_to_nearest(label, tensor, plan.formats(index)[name])
            audit(label, tensor, matrix)
    return part


def _vector(name: str, vector: Array, plan: Plan) -> Array:
    require_finite(name, vector, plan.format)
    return vector
