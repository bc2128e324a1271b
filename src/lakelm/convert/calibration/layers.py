"""`--effort best`: each matrix is rounded against the inputs that the already quantized model gives it."""

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.backends.ov.layerwise import Layerwise
from lakelm.convert.calibration.journal import Journal
from lakelm.convert.plan import Plan
from lakelm.convert.quantized import Audit, QuantizedModel, Tensors, round_outer
from lakelm.convert.stages import stages_of
from lakelm.families.weights import Weights
from lakelm.feedback import note, progress
from lakelm.quant.gptq import Hessian, round_compensated
from lakelm.quant.rounding import require_finite, round_to_nearest, widened

#: Going only part of the way to the best fit does better on text that is unlike the calibration's.
_REFIT_SHARE = np.float32(0.5)


def round_calibrated(weights: Weights, plan: Plan, tokens: Array, journal: Journal, audit: Audit) -> QuantizedModel:
    runner, count = Layerwise(plan.spec, f32=False), len(plan.spec.layers)
    quantized = QuantizedModel(plan, round_outer(weights, plan, audit), [])
    layers, streams = journal.resume(plan)
    if streams is None:
        streams = runner.embed(weights, tokens), runner.embed(quantized, tokens)
    else:
        note(f"Resuming the conversion after layer {len(layers)} of {count}.")
    with progress(f"Calibrating {plan.format.name}", count - len(layers)) as advance:
        for index in range(len(layers), count):
            part, streams = _round_layer(runner, index, weights.layer(index), plan, streams, audit)
            journal.record(plan, index, part, streams)
            advance()
    if plan.spec.head_mix:
        mix = _refit_head_mix(weights.outer("head_mix"), streams)
        quantized.outer_tensors["head_mix"] = round_to_nearest("head_mix", mix, plan.outer_format("head_mix"))
    # Read back only now, so that the calibration has the memory to itself.
    return QuantizedModel(plan, quantized.outer_tensors, journal.resume(plan)[0])


def _round_layer(
    runner: Layerwise, index: int, stored: dict[str, Array], plan: Plan, streams: tuple[Floats, Floats], audit: Audit
) -> tuple[Tensors, tuple[Floats, Floats]]:
    """`streams` are the hidden states of the float and of the quantized model."""
    tensors = {name: widened(stored.pop(name)) for name in list(stored)}
    for name, tensor in tensors.items():
        require_finite(f"layers.{index}.{name}", tensor, plan.format)
    stages, exact = stages_of(plan.spec, index), {"hidden": streams[0]}
    needed = [f"{stage.roles[0]}.product" if stage.streams else stage.input for stage in stages]
    exact |= runner.layer(index, tensors, exact, (*needed, "middle", "output"))
    values, part = {"hidden": streams[1]}, Tensors(tensors)
    mixer = plan.spec.layers[index].mixer.matrices(plan.spec.width)
    for stage in stages:
        name, mixed = stage.input, stage.roles[0] not in mixer and "middle" not in values
        values |= runner.layer(index, tensors, values, [name, "middle"] if mixed else [name])
        inputs = _flat(values[name])
        require_finite(f"layers.{index}.{name}", np.einsum("tk,tk->k", inputs, inputs), plan.format)
        matrix = np.concatenate([tensors[role] for role in stage.roles])
        if stage.streams is None:
            cross = matrix @ (_flat(exact[name]).T @ inputs)
        else:
            before, after = stage.streams
            wanted = exact[f"{stage.roles[0]}.product"]
            if not plan.spec.layers[index].output_norms:  # it can also take back what the stream has drifted so far
                wanted = wanted + (exact[before] - values[before])
            # The next norm divides by the stream's size, and so shrinks the errors of tokens with a large one.
            sizes = np.linalg.norm(_flat(exact[after]), axis=1, keepdims=True) + np.float32(1e-12)
            inputs = inputs * (np.median(sizes) / sizes)
            cross = (_flat(wanted) * (np.median(sizes) / sizes)).T @ inputs
        hessian = Hessian(inputs)
        matrix = _refitted(matrix, hessian, cross)
        del inputs, cross
        refitted = np.split(matrix, np.cumsum([len(tensors[role]) for role in stage.roles])[:-1])
        for role, target in zip(stage.roles, refitted, strict=True):
            label, format = f"layers.{index}.{role}", plan.formats(index)[role]
            result = (
                round_compensated(target, format, hessian)
                if format.bits == 4
                else round_to_nearest(label, target, format)
            )
            audit(label, target, result, compensated=True)
            part[role], tensors[role] = result, result.values()
    return part, (exact["output"], runner.layer(index, tensors, values)["output"])


def _refit_head_mix(mix: Floats, streams: tuple[Floats, Floats]) -> Floats:
    """The matrix before a tied head is not quantized, so it can take back the part of the error that is linear."""
    exact, quantized = (x / (np.linalg.norm(x, axis=1, keepdims=True) + np.float32(1e-12)) for x in map(_flat, streams))
    return _refitted(mix, Hessian(quantized), mix @ (exact.T @ quantized))


def _refitted(matrix: Floats, hessian: Hessian, cross: Floats) -> Floats:
    """In place."""
    matrix += _REFIT_SHARE * (hessian.refit(matrix, cross) - matrix)
    return matrix


def _flat(values: Floats) -> Floats:
    return values.reshape(-1, values.shape[-1])
