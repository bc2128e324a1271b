"""`auto`'s conversion. Each layer is read once: run in floats, given its formats, rounded, written and dropped."""

from collections import Counter

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.chat.encoder import PromptEncoder
from lakelm.convert.numpy_ops import Activations, Trace, flat, in_floats
from lakelm.convert.plan import INT4, Damage, MixedPrecision, Plan, rounded_matrices, usual_damage
from lakelm.convert.prequantized import kept_matrix
from lakelm.convert.quality import corpus
from lakelm.convert.quality.kl import Reference, encoded
from lakelm.convert.quantized import Inputs, Rounder, traced_inputs
from lakelm.convert.transforms import WithinF16, equalized
from lakelm.feedback import progress
from lakelm.formats.folder.weights_file import WeightsWriter
from lakelm.formats.huggingface.weights import FloatWeights
from lakelm.model.matrix import expert_rows, row_blocks
from lakelm.model.ops import tensor_name
from lakelm.model.rounding import Moments, require_finite
from lakelm.model.weight_formats import FP32

_SAMPLE_TOKENS, _PROBE_ROWS, _PROBE_EXPERTS = 96, 32, 4
#: Four bits seldom leave a larger squared error than this, as a share of the product's square.
_USUAL_ERROR = 0.02


class OnePass:
    def __init__(self, weights: FloatWeights, encoder: PromptEncoder, rounder: Rounder) -> None:
        self._weights, self._within, self._round = weights, WithinF16(weights), rounder
        texts = encoded(encoder, corpus.SAMPLE_TEXTS, corpus.SAMPLE_CHAT, _SAMPLE_TOKENS)
        self._sample = np.array([np.resize(text, max(map(len, texts))) for text in texts], np.int64)

    def write(self, plan: Plan | MixedPrecision, reference: Reference, writer: WeightsWriter) -> Damage:
        """Returns each role's predicted damage in four bits. `reference` is given the layers while they are at hand."""
        spec, total, tensors = self._weights.spec, Counter[str](), dict[str, Array]()
        with progress(f"Converting to {plan}", len(spec.layers) + 1) as advance:
            sample = Activations.embed(self._weights, self._sample)
            for index in range(len(spec.layers)):
                tensors = in_floats(self._weights.layer(index), tensors)
                reference.run_layer(index, tensors)
                sample = sample.through(index, tensors, trace := Trace())
                total.update(self._write_layer(index, dict(tensors), trace, plan, writer))
                advance()
            del tensors, trace
            self._write_outer(plan, flat(sample.final_norm(self._weights)), writer)
        return total

    def _write_layer(
        self, index: int, tensors: dict[str, Array], trace: Trace, plan: Plan | MixedPrecision, writer: WeightsWriter
    ) -> Damage:
        spec, kept = self._weights.spec, plan.kept if isinstance(plan, MixedPrecision) else {}
        inputs = traced_inputs(spec, index, trace, [r for r in rounded_matrices(spec, index) if r not in kept])
        sizes = {role: moments[0].sizes for role, moments in inputs.items()}
        tensors, factors = equalized(spec, index, self._within.adjusted(index, tensors), sizes, fixed=kept)
        divided = {id(inputs[r]): [inputs[r][0].divided(factors[r])] for r in inputs if r in factors}
        inputs = {role: divided.get(id(moments), moments) for role, moments in inputs.items()}
        usual = usual_damage(spec, index)
        damage = {role: usual[role] * _excess(tensors[role], moments) for role, moments in inputs.items()}
        formats = plan.choose(damage) if isinstance(plan, MixedPrecision) else plan.formats(index)
        for role, tensor in tensors.items():
            name = tensor_name(index, role)
            if role in kept:
                blocks = (kept_matrix(self._weights, index, role, rows) for rows in row_blocks(tensor.shape))
                writer.add_rows(name, kept[role], tensor.shape, filter(None, blocks))
            elif role in formats:
                writer.add(name, self._round(name, tensor, formats[role], inputs.get(role, ())))
            else:
                require_finite(name, tensor, FP32)
                writer.add(name, tensor)
        return damage

    def _write_outer(self, plan: Plan | MixedPrecision, normed: Floats, writer: WeightsWriter) -> None:
        spec = self._weights.spec
        for name, shape in spec.outer_shapes().items():
            if len(shape) == 1:
                require_finite(name, vector := self._weights.outer(name), FP32)
                writer.add(name, vector)
                continue
            format, inputs = plan.outer_format(name), [Moments.of(normed)] if name == spec.head else []
            blocks = (self._round(name, self._weights.outer(name, rows), format, inputs) for rows in row_blocks(shape))
            writer.add_rows(name, format, shape, blocks)


def _excess(weights: Array, inputs: Inputs) -> float:
    """How many times the usual error four bits leave in this matrix's product, judged on a few rows."""
    ratios = []
    for expert in range(0, len(inputs), -(-len(inputs) // _PROBE_EXPERTS)):
        own, moments = expert_rows(weights, len(inputs), expert), inputs[expert]
        rows = weights[own.start : own.stop : max(1, len(weights) // len(inputs) // _PROBE_ROWS) | 1]
        group = INT4.fitted(rows.shape[1]).group or rows.shape[1]
        with np.errstate(all="ignore"):
            steps = np.abs(rows).reshape(len(rows), -1, group).max(axis=2) / 8
            error = np.sum(steps**2 / 12 @ np.square(moments.sizes).reshape(-1, group).sum(axis=1))
            ratios.append(np.nan_to_num(error / moments.square_of(rows) / _USUAL_ERROR, posinf=0))
    return max(1.0, float(np.mean(ratios)))
