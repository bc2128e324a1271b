"""A quantized model in memory, and making one by plain rounding."""

import ctypes
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.backends.native.kernels.calls import can_round, round_against
from lakelm.convert.numpy_ops import Trace, flat
from lakelm.convert.plan import Plan
from lakelm.convert.quality.grades import Ruined
from lakelm.feedback import progress, warn
from lakelm.formats.huggingface.weights import Weights
from lakelm.model.matrix import Matrix, Stored, expert_rows, lazy, row_blocks, rows_of
from lakelm.model.ops import tensor_name
from lakelm.model.rounding import Moments, expanded, require_finite, round_to_nearest
from lakelm.model.spec import DecoderSpec
from lakelm.model.weight_formats import Format

# A check of one rounded matrix by itself. It finds faults that are too small for the model's KL to show.


_SAMPLE_ROWS = 32
#: In steps of the grid. Rounding down, up or toward zero is off by half a step on average.
_MAX_BIAS = 0.2
#: In steps of the finest grid that covers the weights. Rounding to nearest gives 0.29; compensation adds its own.
_MAX_ERROR, _MAX_COMPENSATED_ERROR = 0.6, 3.0


def fault(weights: Array, matrix: Matrix, *, compensated: bool = False) -> str | None:
    """What is wrong with `matrix` as a rounding of `weights`, if anything. It shares no code with the rounding."""
    if matrix.scale is None:
        return None
    rows = np.unique(np.linspace(0, len(weights) - 1, _SAMPLE_ROWS).astype(int))
    step = matrix.scale[rows].astype(np.float32)[..., None]
    wanted = weights[rows].astype(np.float32).reshape(*step.shape[:2], -1)
    got = matrix.rows(rows).values().reshape(wanted.shape)
    if not np.isfinite(got).all() or not step.all():
        return "holds values that are not finite"
    finest = np.maximum(np.abs(wanted).max(axis=-1) / 2 ** (matrix.format.bits - 1), 2.0**-24)
    error = float(np.sqrt(np.mean(np.square(got - wanted)) / np.mean(np.square(finest))))
    # Against the nearest point, and away from the grid's ends: weights that are clipped or tiny are no fault.
    nearest, codes = np.floor(wanted / step + 0.5), got / step
    inner = (nearest > codes.min(axis=-1, keepdims=True)) & (nearest < codes.max(axis=-1, keepdims=True))
    off = (codes - nearest)[inner]
    for direction in (1, np.sign(nearest)[inner], np.broadcast_to(np.sign(step), inner.shape)[inner]):
        bias = float(np.mean(off * direction)) if off.size else 0.0
        if abs(bias) > _MAX_BIAS + 4 * float(off.std() if off.size else 0) / np.sqrt(off.size or 1):
            return f"is rounded with a bias of {bias:+.2f} steps"
    if error > (_MAX_COMPENSATED_ERROR if compensated else _MAX_ERROR):
        return f"is rounded with an error of {error:.1f} steps"
    return None


# A quantized model in memory, and making one by plain rounding.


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


# Rounding matrices against the moments of the inputs that a sample gave them.


#: Every later token attends to the first, so its errors count for more.
_FIRST_TOKEN = 3.0
#: One for a whole matrix, or one for each of the experts that it stacks.
Inputs = Sequence[Moments]


def writers(spec: DecoderSpec, index: int) -> dict[str, int]:
    """The roles that write to the residual stream, each with its part's place in the layer."""
    parts = enumerate(sublayer.part for sublayer in spec.layers[index].sublayers)
    return {role: n for n, part in parts for role, matrix in part.matrices(spec.width).items() if matrix.writes}


def stream_shares(stream: Floats) -> Floats:
    """The next norm divides by the stream's size, and so shrinks the errors of tokens with a large one."""
    with np.errstate(all="ignore"):
        sizes = np.linalg.norm(stream, axis=-1, keepdims=True) + np.float32(1e-12)
        shares: Floats = np.median(sizes) / sizes
    return shares


def traced_inputs(spec: DecoderSpec, index: int, trace: Trace, roles: Collection[str]) -> dict[str, Inputs]:
    """An expert has too few tokens to describe the layer's input, so the gates and ups of all share every token's."""
    places, known, inputs = writers(spec, index), dict[int, Inputs](), dict[str, Inputs]()
    for role in roles:
        shares = np.ones((*trace.streams[0].shape[:2], 1), np.float32)
        if role in places:
            shares = stream_shares(trace.streams[places[role] + 1])
        shares[:, 0] *= _FIRST_TOKEN
        with np.errstate(all="ignore"):
            if (x := trace.inputs.get(role)) is None:
                inputs[role] = [Moments.of(inner * flat(shares)[tokens]) for tokens, inner in trace.routed]
            else:
                inputs[role] = known[id(x)] = known.get(id(x)) or [Moments.of(flat(x * shares))]
    return inputs


@dataclass(frozen=True)
class Rounder:
    audit: Audit
    #: Without them, it rounds to nearest.
    kernels: ctypes.CDLL | None

    def __call__(self, name: str, weights: Array, format: Format, inputs: Inputs = ()) -> Matrix:
        if not (self.kernels and inputs and can_round(format, weights.shape[1])):
            self.audit(name, weights, matrix := round_to_nearest(name, weights, format))
            return matrix
        matrix = Matrix.empty(format, *weights.shape)
        parts = [(expert_rows(weights, len(inputs), expert), moments) for expert, moments in enumerate(inputs)]
        for rows, moments in parts if parts[1:] else product(row_blocks(weights.shape), inputs):
            round_against(self.kernels, name, rows_of(weights, rows), format, moments, matrix.rows(rows))
        self.audit(name, weights, matrix, compensated=True)
        return matrix
