"""The rounder behind `--weights auto`, which reads each layer only once.

A short sample of text runs through each layer in floats. The inputs that it gives the matrices show how sensitive each
is, which the plan chooses formats by, and steer the rounding. The layer is then written to disk and dropped.
"""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.chat.encoder import PromptEncoder
from lakelm.convert.f16_range import WithinF16
from lakelm.convert.layer_loop import FloatLayer, Inputs, Rounder
from lakelm.convert.numpy_ops import Activations, Trace, flat, in_floats
from lakelm.convert.plan import INT4, Sensitivity, WeightPlan, quantizable_matrices, typical_sensitivity
from lakelm.convert.prequantized import kept_matrix
from lakelm.convert.quality import corpus
from lakelm.convert.quality.kl import Reference, encode_passages
from lakelm.convert.transforms import equalize
from lakelm.formats.huggingface.weights import FloatWeights
from lakelm.model.matrix import expert_rows, row_blocks
from lakelm.model.rounding import Moments
from lakelm.model.spec import DecoderSpec
from lakelm.model.weight_formats import Format

_SAMPLE_TOKENS, _PROBE_ROWS, _PROBE_EXPERTS = 96, 32, 4
#: Four bits seldom leave a larger squared error than this, relative to the square of the matrix's output.
_TYPICAL_ERROR = 0.02
#: The extra weight of the first token's errors, since every later token attends to it.
_FIRST_TOKEN = 3.0


@dataclass
class SampleRounder(Rounder):
    """Rounds each matrix against the inputs that a built-in sample gives it. The roles in `kept` are only copied."""

    weights: FloatWeights
    encoder: PromptEncoder
    reference: Reference
    kept: Collection[str]

    def __post_init__(self) -> None:
        self._within_f16 = WithinF16(self.weights)
        #: The last layer in floats, whose memory the next one reuses.
        self._floats: dict[str, Array] = {}
        #: Each role's sensitivity, summed over the layers so far.
        self.sensitivity = Counter[str]()

    def before_layers(self, plan: WeightPlan) -> None:
        texts = encode_passages(self.encoder, corpus.SAMPLE_TEXTS, corpus.SAMPLE_CHAT, _SAMPLE_TOKENS)
        tokens = np.array([np.resize(text, max(map(len, texts))) for text in texts], np.int64)
        self._sample = Activations.embed(self.weights, tokens)

    def read_layer(self, index: int) -> FloatLayer:
        spec, trace = self.weights.spec, Trace()
        self._floats = in_floats(self.weights.layer(index), self._floats)
        self.reference.run_layer(index, self._floats)  # spares the quality check a second reading
        self._sample = self._sample.through(index, self._floats, trace)
        roles = [role for role in quantizable_matrices(spec, index) if role not in self.kept]
        inputs = traced_inputs(spec, index, trace, roles)
        sizes = {role: moments[0].sizes for role, moments in inputs.items()}
        tensors = self._within_f16.adjusted(index, dict(self._floats))
        factors = equalize(spec, index, tensors, sizes, fixed=self.kept)
        # Scaling a column up scales its input down. Matrices that shared their inputs' statistics still share them.
        divided = {id(inputs[role]): [inputs[role][0].divided(factors[role])] for role in roles if role in factors}
        inputs = {role: divided.get(id(moments), moments) for role, moments in inputs.items()}
        sensitivity = sensitivities(spec, index, tensors, inputs)
        self.sensitivity.update(sensitivity)
        return FloatLayer(index, tensors, inputs, sensitivity)

    def add_matrix(self, name: str, layer: FloatLayer, role: str, format: Format) -> None:
        if role not in self.kept:
            return super().add_matrix(name, layer, role, format)
        shape = layer.tensors[role].shape
        blocks = (kept_matrix(self.weights, layer.index, role, rows) for rows in row_blocks(shape))
        self.output.add_rows(name, format, shape, filter(None, blocks))

    def after_layers(self, plan: WeightPlan) -> None:
        """Round the tables, which come last because the head's inputs are known only now."""
        self._floats = {}
        self.round_outer(plan, [Moments.of(flat(self._sample.final_norm(self.weights)))])


def stream_writers(spec: DecoderSpec, index: int) -> dict[str, int]:
    """Map each role that writes to the residual stream to the index of its sublayer."""
    parts = enumerate(sublayer.part for sublayer in spec.layers[index].sublayers)
    return {role: n for n, part in parts for role, matrix in part.matrices(spec.width).items() if matrix.writes}


def token_shares(trace: Trace, sublayer: int | None, first: float) -> Floats:
    """Return how much each token's error counts in a matrix, the first token's being multiplied by `first`.

    If the matrix writes the output of a `sublayer`, an error counts less where the stream is large, since the next
    norm divides by it.
    """
    shares: Floats = np.ones((*trace.streams[0].shape[:2], 1), np.float32)
    if sublayer is not None:
        with np.errstate(all="ignore"):
            sizes = np.linalg.norm(trace.streams[sublayer + 1], axis=-1, keepdims=True) + np.float32(1e-12)
            shares = np.median(sizes) / sizes
    shares[:, 0] *= first
    return shares


def traced_inputs(spec: DecoderSpec, index: int, trace: Trace, roles: Collection[str]) -> dict[str, Inputs]:
    """Return the statistics of the inputs that `trace` recorded for these roles' matrices.

    An expert sees too few tokens to describe the layer's input, so all experts' gate and up matrices share the
    statistics of every token. Only the down matrices have their own.
    """
    places, known, inputs = stream_writers(spec, index), dict[int, Inputs](), dict[str, Inputs]()
    for role in roles:
        shares = token_shares(trace, places.get(role), _FIRST_TOKEN)
        with np.errstate(all="ignore"):
            if (x := trace.inputs.get(role)) is None:
                inputs[role] = [Moments.of(inner * flat(shares)[tokens]) for tokens, inner in trace.routed]
            else:
                if id(x) not in known:
                    known[id(x)] = [Moments.of(flat(x * shares))]
                inputs[role] = known[id(x)]
    return inputs


def sensitivities(
    spec: DecoderSpec, index: int, tensors: Mapping[str, Array], inputs: Mapping[str, Inputs]
) -> Sensitivity:
    """Estimate the sensitivity of each matrix that has `inputs`: its role's, raised if it rounds unusually badly."""
    typical = typical_sensitivity(spec, index)
    return {role: typical[role] * _excess_error(tensors[role], moments) for role, moments in inputs.items()}


def _excess_error(weights: Array, inputs: Inputs) -> float:
    """Estimate from a few rows how many times the typical error int4 leaves in this matrix's output (at least 1)."""
    ratios = []
    for expert in range(0, len(inputs), -(-len(inputs) // _PROBE_EXPERTS)):
        own, moments = expert_rows(weights, len(inputs), expert), inputs[expert]
        rows = weights[own.start : own.stop : max(1, len(weights) // len(inputs) // _PROBE_ROWS) | 1]
        group = INT4.fitted(rows.shape[1]).group or rows.shape[1]
        with np.errstate(all="ignore"):
            steps = np.abs(rows).reshape(len(rows), -1, group).max(axis=2) / 8
            error = np.sum(steps**2 / 12 @ np.square(moments.sizes).reshape(-1, group).sum(axis=1))
            ratios.append(np.nan_to_num(error / moments.square_of(rows) / _TYPICAL_ERROR, posinf=0))
    return max(1.0, float(np.mean(ratios)))
