"""`--effort best`: each matrix is rounded against the inputs that the already quantized model gives it."""

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.convert.calibration.journal import Journal, Streams
from lakelm.convert.layerwise.model import Activations, in_floats
from lakelm.convert.layerwise.ops import Trace, flat
from lakelm.convert.plan import Plan
from lakelm.convert.quantized import QuantizedModel, Tensors, lazily_expanded, round_outer
from lakelm.convert.sampled_rounding import Rounder, stream_shares, traced_inputs, writers
from lakelm.families.weights import Weights
from lakelm.feedback import note, progress
from lakelm.quant.formats import FP32
from lakelm.quant.gptq import Hessian, round_compensated
from lakelm.quant.rounding import require_finite, round_to_nearest
from lakelm.transformer.part import tensor_name

#: Going only part of the way to the best fit does better on text that is unlike the calibration's.
_REFIT_SHARE = np.float32(0.5)


def round_calibrated(weights: Weights, plan: Plan, tokens: Array, journal: Journal, rounder: Rounder) -> QuantizedModel:
    count, quantized = len(plan.spec.layers), QuantizedModel(plan, round_outer(weights, plan, rounder.audit), [])
    done, streams = journal.resume(plan, (Activations.embed(weights, tokens), Activations.embed(quantized, tokens)))
    if done:
        note(f"Resuming the conversion after layer {done} of {count}.")
    with progress(f"Calibrating {plan.format.name}", count - done) as advance:
        for index in range(done, count):
            part, streams = _Layer(plan, index, in_floats(weights.layer(index), {}), rounder).round(streams)
            journal.record(plan, index, part, streams)
            advance()
    if plan.spec.head_mix:
        mix = _refit_head_mix(weights.outer("head_mix"), streams)
        quantized.outer_tensors["head_mix"] = round_to_nearest("head_mix", mix, plan.outer_format("head_mix"))
    # Read back only now, so that the calibration has the memory to itself.
    return QuantizedModel(plan, quantized.outer_tensors, [journal.layer(plan, index) for index in range(count)])


class _Layer:
    def __init__(self, plan: Plan, index: int, tensors: dict[str, Array], rounder: Rounder) -> None:
        self._spec, self._index, self._tensors, self._rounder = plan.spec, index, tensors, rounder
        self._formats, self._matrices = plan.formats(index), plan.spec.matrices(index)
        self._part, self._exact, self._writers = Tensors(tensors), Trace(), writers(plan.spec, index)
        #: The last input, its Hessian, and its products with the float model's. Several matrices may read it.
        self._shared: tuple[Floats, Hessian, Floats] | None = None

    def round(self, streams: Streams) -> tuple[Tensors, Streams]:
        experts = [role for role, matrix in self._matrices.items() if matrix.experts > 1]
        for name in (name for name in self._tensors if name not in experts):
            require_finite(tensor_name(self._index, name), self._tensors[name], self._formats.get(name, FP32))
        exact = streams[0].through(self._index, self._tensors, self._exact)
        # An expert has too few tokens for a Hessian of its own, so it is rounded as `auto` does it.
        for role, inputs in traced_inputs(self._spec, self._index, self._exact, experts).items():
            matrix = self._rounder(tensor_name(self._index, role), self._tensors[role], self._formats[role], inputs)
            self._part[role], self._tensors[role] = matrix, lazily_expanded(matrix)
        self._exact.routed.clear()
        return self._part, (exact, streams[1].through(self._index, self._tensors, prepare=self._round))

    def _round(self, role: str, inputs: Floats, stream: Floats) -> None:
        """When the quantized model is about to use the matrix."""
        name, format, target = tensor_name(self._index, role), self._formats[role], self._tensors[role]
        require_finite(f"{name}.input", np.einsum("stk,stk->k", inputs, inputs), format)
        if not self._matrices[role].precise:
            hessian, cross = self._of_writer(role, inputs, stream) if role in self._writers else self._of(role, inputs)
            target = _refitted(target.copy(), hessian, cross)
        if format.bits == 4:
            matrix = round_compensated(target, format, hessian)
        else:
            matrix = round_to_nearest(name, target, format)
        self._rounder.audit(name, target, matrix, compensated=True)
        self._part[role], self._tensors[role] = matrix, matrix.values()

    def _of(self, role: str, inputs: Floats) -> tuple[Hessian, Floats]:
        """The Hessian, and the wanted outputs times the inputs."""
        exact = self._exact.inputs.pop(role)
        if self._shared is None or self._shared[0] is not inputs:
            self._shared = inputs, Hessian(flat(inputs)), flat(exact).T @ flat(inputs)
        return self._shared[1], self._tensors[role] @ self._shared[2]

    def _of_writer(self, role: str, inputs: Floats, stream: Floats) -> tuple[Hessian, Floats]:
        layer, place, self._shared = self._spec.layers[self._index], self._writers[role], None
        wanted, before = flat(self._exact.inputs.pop(role)) @ self._tensors[role].T, self._exact.streams[place]
        if not layer.sublayers[place].output_norm and list(self._writers.values()).count(place) == 1:
            wanted += flat(before - stream) / np.float32(layer.update_scale)  # it can take back the stream's drift
        shares = flat(stream_shares(self._exact.streams[place + 1]))
        weighed = flat(inputs) * shares
        return Hessian(weighed), (wanted * shares).T @ weighed


def _refit_head_mix(mix: Floats, streams: Streams) -> Floats:
    """The matrix before a tied head is not quantized, so it can take back the part of the error that is linear."""
    hidden = (flat(batch.hidden) for batch in streams)
    exact, quantized = (x / (np.linalg.norm(x, axis=1, keepdims=True) + np.float32(1e-12)) for x in hidden)
    return _refitted(mix, Hessian(quantized), mix @ (exact.T @ quantized))


def _refitted(matrix: Floats, hessian: Hessian, cross: Floats) -> Floats:
    """In place."""
    matrix += _REFIT_SHARE * (hessian.refit(matrix, cross) - matrix)
    return matrix
