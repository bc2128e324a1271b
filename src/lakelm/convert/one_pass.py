"""`auto`'s conversion. Each layer is read once: run in floats, given its formats, rounded, written and dropped."""

import ctypes
from collections import Counter
from collections.abc import Mapping

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.backends.ov.layerwise import Layerwise
from lakelm.checkpoint.prompts import PromptEncoder
from lakelm.convert.mixture import INT4, Damage, Mixture, usual_damage
from lakelm.convert.plan import Plan
from lakelm.convert.quality import corpus
from lakelm.convert.quality.kl import Reference, encoded
from lakelm.convert.quantized import Audit
from lakelm.convert.stages import stages_of
from lakelm.convert.transforms.equalize import equalized
from lakelm.convert.transforms.f16_range import WithinF16
from lakelm.families.weights import TABLE_ROWS, FloatWeights
from lakelm.feedback import progress
from lakelm.folder.weights_file import WeightsWriter
from lakelm.kernels.rounding import can_round, round_against
from lakelm.quant.formats import FP32, Format
from lakelm.quant.matrix import Matrix
from lakelm.quant.moments import Moments
from lakelm.quant.rounding import require_finite, round_to_nearest, widened
from lakelm.transformer.part import tensor_name

_SAMPLE_TOKENS, _PROBE_ROWS = 96, 32
#: Every later token attends to the first, so its errors count for more.
_FIRST_TOKEN = 3.0
#: Four bits seldom leave a larger squared error than this, as a share of the product's square.
_USUAL_ERROR = 0.02


class OnePass:
    def __init__(
        self, weights: FloatWeights, encoder: PromptEncoder, audit: Audit, kernels: ctypes.CDLL | None
    ) -> None:
        """Without `kernels`, matrices are equalized and then rounded to nearest."""
        self._weights, self._within, self._audit, self._kernels = weights, WithinF16(weights), audit, kernels
        texts = encoded(encoder, corpus.SAMPLE_TEXTS, corpus.SAMPLE_CHAT, _SAMPLE_TOKENS)
        self._sample = np.array([np.resize(text, max(map(len, texts))) for text in texts], np.int64)
        self._runner = Layerwise(weights.spec)

    def write(self, plan: Plan | Mixture, reference: Reference, writer: WeightsWriter) -> Damage:
        """Returns each role's predicted damage in four bits. `reference` is given the layers while they are at hand."""
        spec, total, tensors = self._weights.spec, Counter[str](), dict[str, Array]()
        with progress(f"Converting to {plan}", len(spec.layers) + 1) as advance:
            hidden = self._runner.embed(self._weights, self._sample)
            for index in range(len(spec.layers)):
                # Into the last layer's memory, since fresh pages cost several times the copy.
                names = spec.layer_shapes(index)
                tensors = {name: widened(self._weights.inner(index, name), tensors.get(name)) for name in names}
                reference.run_layer(index, tensors)
                hidden, inputs = self._observe(index, tensors, hidden)
                total.update(self._write_layer(index, dict(tensors), inputs, plan, writer))
                advance()
            del tensors, inputs
            self._write_outer(plan, _flat(self._runner.final_norm(self._weights, hidden)), writer)
        return total

    def _observe(self, index: int, tensors: Mapping[str, Array], hidden: Floats) -> tuple[Floats, dict[str, Moments]]:
        """The layer's output on the sample, and each matrix's inputs."""
        stages, moments = stages_of(self._weights.spec, index), dict[str, Moments]()
        wanted = (*(stage.input for stage in stages), "middle", "output")
        values = self._runner.layer(index, tensors, {"hidden": hidden}, wanted)
        for stage in stages:
            shares = np.ones((*hidden.shape[:2], 1), np.float32)
            if stage.streams:
                # The next norm divides by the stream's size, and so shrinks the errors of tokens with a large one.
                with np.errstate(all="ignore"):
                    sizes = np.linalg.norm(values[stage.streams[1]], axis=2, keepdims=True) + np.float32(1e-12)
                    shares = np.median(sizes) / sizes
            shares[:, 0] *= _FIRST_TOKEN
            moments |= dict.fromkeys(stage.roles, Moments.of(_flat(values[stage.input] * shares)))
        return values["output"], moments

    def _write_layer(
        self,
        index: int,
        tensors: dict[str, Array],
        inputs: dict[str, Moments],
        plan: Plan | Mixture,
        writer: WeightsWriter,
    ) -> Damage:
        spec, sizes = self._weights.spec, {role: moments.sizes for role, moments in inputs.items()}
        tensors, factors = equalized(spec, index, self._within.adjusted(index, tensors), sizes)
        for stage in stages_of(spec, index):
            if (shared := factors.get(stage.roles[0])) is not None:
                inputs |= dict.fromkeys(stage.roles, inputs[stage.roles[0]].divided(shared))
        usual = usual_damage(spec, index)
        damage = {role: usual[role] * _excess(tensors[role], moments) for role, moments in inputs.items()}
        formats = plan.choose(damage) if isinstance(plan, Mixture) else plan.formats(index)
        for role, tensor in tensors.items():
            name = tensor_name(index, role)
            if role in formats:
                writer.add(name, self._round(name, tensor, formats[role], inputs[role]))
            else:
                require_finite(name, tensor, FP32)
                writer.add(name, tensor)
        return damage

    def _write_outer(self, plan: Plan | Mixture, normed: Floats, writer: WeightsWriter) -> None:
        spec = self._weights.spec
        for name, shape in spec.outer_shapes().items():
            if len(shape) == 1:
                require_finite(name, vector := self._weights.outer(name), FP32)
                writer.add(name, vector)
                continue
            table, inputs = Matrix.empty(plan.outer_format(name), *shape), Moments.of(normed)
            for start in range(0, shape[0], TABLE_ROWS):
                rows = slice(start, start + TABLE_ROWS)
                block = self._weights.outer(name, rows)
                self._round(name, block, table.format, inputs if name == spec.head else None, table.rows(rows))
            writer.add(name, table)

    def _round(
        self, name: str, weights: Array, format: Format, inputs: Moments | None, out: Matrix | None = None
    ) -> Matrix:
        if self._kernels and inputs and can_round(format, weights.shape[1]):
            matrix = round_against(self._kernels, name, weights, format, inputs, out)
            self._audit(name, weights, matrix, compensated=True)
        else:
            self._audit(name, weights, matrix := round_to_nearest(name, weights, format, out))
        return matrix


def _excess(weights: Array, inputs: Moments) -> float:
    """How many times the usual error four bits leave in this matrix's product, judged on a few rows."""
    rows = weights[:: max(1, len(weights) // _PROBE_ROWS) | 1]
    group = INT4.fitted(rows.shape[1]).group or rows.shape[1]
    with np.errstate(all="ignore"):
        steps = np.abs(rows).reshape(len(rows), -1, group).max(axis=2) / 8
        error = np.sum(steps**2 / 12 @ np.square(inputs.sizes).reshape(-1, group).sum(axis=1))
        return max(1.0, float(np.nan_to_num(error / inputs.square_of(rows) / _USUAL_ERROR, posinf=0)))


def _flat(values: Floats) -> Floats:
    return values.reshape(-1, values.shape[-1])
