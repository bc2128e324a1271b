"""`--effort best`: GPTQ calibration, the text that it runs on, and the journal that lets it resume.

The calibration text runs through the float model and the quantized one side by side. Each matrix is rounded to give the
float model's outputs from the inputs that the quantized model really gives it: it is refitted, as in GPTAQ and
Qronos, and then rounded by GPTQ in its LDL form, which pushes each column's error into the later columns.
"""

import gc
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load, save

from lakelm.arrays import Array, Floats
from lakelm.backends.openvino.compiler import cpu_properties
from lakelm.backends.openvino.graph.builder import build_model
from lakelm.backends.openvino.load import open_on_cpu
from lakelm.chat.encoder import PromptEncoder
from lakelm.convert.layer_loop import (
    Audit,
    FloatLayer,
    NamedTensors,
    QuantizedModel,
    Rounder,
    lazily_expanded,
    round_model,
)
from lakelm.convert.numpy_ops import Activations, Trace, flat, in_floats
from lakelm.convert.plan import CALIBRATION_LENGTH, CALIBRATION_SEQUENCES, FixedPlan, WeightPlan, text_generator_format
from lakelm.convert.quality import corpus
from lakelm.convert.sample_rounder import stream_writers, token_weights, traced_inputs
from lakelm.engine.engine import Engine
from lakelm.engine.request import Request
from lakelm.engine.results import Result
from lakelm.engine.sampling_params import SamplingParams
from lakelm.errors import Error, UsageError, writing_to
from lakelm.feedback import note, progress, warn
from lakelm.formats.folder.info import ModelInfo
from lakelm.formats.huggingface.weights import Weights
from lakelm.model.matrix import Matrix
from lakelm.model.ops import tensor_name
from lakelm.model.rounding import Grid, as_groups, by_row_blocks, extremes, require_finite, round_to_nearest
from lakelm.model.weight_formats import FP32, Format
from lakelm.system.files import short_digest, write_atomically

_BLOCK, _CHOLESKY_BLOCK = 128, 256
#: The damping, as a share of the Hessian's median diagonal. The first token's huge activations would dominate a mean.
_DAMPING = 0.15
#: The shares of a group's full range that are tried for its grid.
_CLIPS = (1.0, 0.93, 0.86, 0.8, 0.74, 0.68, 0.62, 0.56, 0.5)


class Hessian:
    """The second moments of a matrix's inputs, factored with the most active input first."""

    def __init__(self, inputs: Floats) -> None:
        moments = inputs.T @ inputs
        diagonal = moments.diagonal().copy()
        typical = float(np.median(diagonal)) or float(diagonal.mean()) or 1.0
        # With few tokens for each input, the moments are mostly noise and deserve less trust.
        damping = typical * _DAMPING * max(1.0, 12 * inputs.shape[1] / len(inputs)) ** 0.5
        self.order = np.argsort(-diagonal, kind="stable")
        backwards = self.order[::-1]
        moments = moments.take(backwards, 0).take(backwards, 1)
        while True:
            np.fill_diagonal(moments, diagonal[backwards] + damping)
            try:
                self._factor = _Cholesky(moments)
                break
            except np.linalg.LinAlgError:  # f32 has lost the small directions beside the huge ones
                damping *= 4
        self.damping = damping
        self.importance = (diagonal / typical + _DAMPING).astype(np.float32)

    def refit(self, weights: Floats, cross: Floats) -> Floats:
        """Return the matrix nearest to `weights` that gives the wanted outputs. `cross` is outputs.T @ inputs."""
        backwards = self.order[::-1]
        wanted = (cross + np.float32(self.damping) * weights).take(backwards, 1)
        return self._factor.solve(wanted).take(np.argsort(backwards), 1)

    def feedback(self, start: int, stop: int) -> Floats:
        """Return how much of each earlier column's error goes to the columns from `start` to `stop` in `order`."""
        upper = self._factor.upper.T[::-1, ::-1]
        shares: Floats = np.ascontiguousarray((upper[:stop, start:stop] / upper.diagonal()[start:stop]).T)
        return shares


class _Cholesky:
    """The factorization of a positive definite matrix as upper.T @ upper, in f32.

    NumPy's own would work in f64, at twice the time and memory, and NumPy has no triangular solve. So only the small
    diagonal blocks go to numpy.linalg, and the rest is matrix products.
    """

    def __init__(self, matrix: Floats) -> None:
        self.upper = upper = np.zeros(matrix.shape, np.float32)
        #: The range of each diagonal block of `upper`, and that block's inverse.
        self._blocks: list[tuple[int, int, Floats]] = []
        for start in range(0, len(matrix), _CHOLESKY_BLOCK):
            stop = min(start + _CHOLESKY_BLOCK, len(matrix))
            rows = matrix[start:stop, start:] - upper[:start, start:stop].T @ upper[:start, start:]
            block = np.linalg.cholesky(rows[:, : stop - start], upper=True)
            inverse = np.linalg.inv(block).astype(np.float32)
            upper[start:stop, start:stop] = block
            upper[start:stop, stop:] = inverse.T @ rows[:, stop - start :]
            self._blocks.append((start, stop, inverse))

    def solve(self, rows: Floats) -> Floats:
        """Overwrite `rows` with `rows @ inverse(matrix)`, by forward and then backward substitution."""
        for start, stop, inverse in self._blocks:
            rows[:, start:stop] = (rows[:, start:stop] - rows[:, :start] @ self.upper[:start, start:stop]) @ inverse
        for start, stop, inverse in reversed(self._blocks):
            rows[:, start:stop] = (rows[:, start:stop] - rows[:, stop:] @ self.upper[start:stop, stop:].T) @ inverse.T
        return rows


def _clipped_grid(weights: Floats, format: Format, importance: Floats) -> Grid:
    """Return each group's grid, with its range clipped to give the least importance-weighted error."""
    by_group = importance.reshape(-1, format.group or len(importance))

    def search(rows: slice) -> tuple[Floats, Floats]:
        groups = as_groups(weights[rows], format)
        low, high = extremes(groups)
        errors = []
        for clip in _CLIPS:
            grid = Grid.between(low * np.float32(clip), high * np.float32(clip), format)
            error = grid.values(grid.codes(groups))
            error -= groups
            errors.append(np.einsum("rgk,rgk,gk->rg", error, error, by_group))
        best = np.array(_CLIPS, np.float32)[np.argmin(errors, axis=0)][..., None]
        return low * best, high * best

    lows, highs = zip(*by_row_blocks(weights.shape, search), strict=True)
    return Grid.between(np.concatenate(lows), np.concatenate(highs), format)


def round_compensated(weights: Floats, format: Format, hessian: Hessian) -> Matrix:
    """Round a matrix a column at a time, the most active input first, pushing each error into later columns."""
    rows, width = weights.shape
    grid = _clipped_grid(weights, format, hessian.importance)
    # Columns become contiguous rows, since the loop takes one at a time.
    scales = np.ascontiguousarray(grid.scale[..., 0].T)
    zeros = np.zeros_like(scales) if grid.zero is None else np.ascontiguousarray(grid.zero[..., 0].T)
    lows, highs = grid.limits[0] - zeros, grid.limits[1] - zeros
    errors: Array = np.ascontiguousarray(weights.T[hessian.order])
    codes = np.empty((width, rows), np.int8)
    for start in range(0, width, _BLOCK):
        stop = min(start + _BLOCK, width)
        feedback = hessian.feedback(start, stop)
        targets = errors[start:stop] + feedback[:, :start] @ errors[:start]
        for place, column in enumerate(hessian.order[start:stop].tolist(), start):
            group = column // (format.group or width)
            target = targets[place - start] + feedback[place - start, start:place] @ errors[start:place]
            steps = np.minimum(np.maximum(np.rint(target / scales[group]), lows[group]), highs[group])
            errors[place] -= steps * scales[group]
            codes[column] = steps + zeros[group]
    matrix = Matrix.empty(format, rows, width)
    matrix.store(codes.T, grid.scale, grid.zero)
    return matrix


#: How far a matrix moves toward its best fit. Going only part of the way does better on unfamiliar text.
_REFIT_SHARE = np.float32(0.5)
_MAX_FILE_SEQUENCES = 128

#: The calibration text's activations in the float model, and in the quantized one.
Streams = tuple[Activations, Activations]


@dataclass
class GptqRounder(Rounder):
    """Rounds each layer with GPTQ, and records it in the journal. It starts after the layers that are there already."""

    output: QuantizedModel
    tokens: Array
    journal: "Journal"

    def __post_init__(self) -> None:
        plan = self.output.plan
        self.round_outer(plan)
        embedded = Activations.embed(self.weights, self.tokens), Activations.embed(self.output, self.tokens)
        self.first_layer, self._streams = self.journal.resume(plan, embedded)
        if self.first_layer:
            note(f"Resuming the conversion after layer {self.first_layer} of {len(plan.spec.layers)}.")

    def before_layers(self, plan: WeightPlan) -> None:
        """Do nothing: the tables are rounded already, since resuming needs the quantized embeddings."""

    def read_layer(self, index: int) -> FloatLayer:
        return FloatLayer(index, in_floats(self.weights.layer(index), {}))

    def round_layer(self, layer: FloatLayer, formats: Mapping[str, Format]) -> None:
        rounded, self._streams = _LayerCalibration(self, layer, formats).run(self._streams)
        self.journal.record(self.output.plan, layer.index, rounded, self._streams)

    def after_layers(self, plan: WeightPlan) -> None:
        if plan.spec.head_mix:
            mix = _refit_head_mix(self.weights.outer("head_mix"), self._streams)
            self.output.add("head_mix", round_to_nearest("head_mix", mix, plan.outer_format("head_mix")))
        # The layers are read back only now, so that the calibration had the memory to itself.
        for index in range(len(plan.spec.layers)):
            for role, tensor in self.journal.layer(plan, index).items():
                self.output.add(tensor_name(index, role), tensor)


class _LayerCalibration:
    """Rounds one layer's matrices in the order of their use, so that each sees the errors of those before it."""

    def __init__(self, rounder: Rounder, layer: FloatLayer, formats: Mapping[str, Format]) -> None:
        self._rounder, self._spec, self._formats = rounder, rounder.weights.spec, formats
        self._index, self._tensors, self._rounded = layer.index, layer.tensors, NamedTensors(layer.tensors)
        self._matrices, self._writers = self._spec.matrices(layer.index), stream_writers(self._spec, layer.index)
        self._exact = Trace()
        #: The last input, its Hessian, and its product with the float model's input. Several matrices may share them.
        self._shared: tuple[Floats, Hessian, Floats] | None = None

    def run(self, streams: Streams) -> tuple[NamedTensors, Streams]:
        """Return the layer's rounded tensors, and both models' activations after it."""
        experts = [role for role, matrix in self._matrices.items() if matrix.experts > 1]
        for name in (name for name in self._tensors if name not in experts):
            require_finite(tensor_name(self._index, name), self._tensors[name], self._formats.get(name, FP32))
        exact = streams[0].through(self._index, self._tensors, self._exact)
        # An expert has too few tokens for a Hessian of its own, so it is rounded as `auto` does it.
        for role, inputs in traced_inputs(self._spec, self._index, self._exact, experts).items():
            name = tensor_name(self._index, role)
            matrix = self._rounder.round(name, self._tensors[role], self._formats[role], inputs)
            self._rounded[role], self._tensors[role] = matrix, lazily_expanded(matrix)
        self._exact.routed.clear()
        return self._rounded, (exact, streams[1].through(self._index, self._tensors, prepare=self._round))

    def _round(self, role: str, inputs: Floats, stream: Floats) -> None:
        """Round a matrix just before the quantized model uses it, and put the result in its place."""
        name, format, target = tensor_name(self._index, role), self._formats[role], self._tensors[role]
        require_finite(f"{name}.input", np.einsum("stk,stk->k", inputs, inputs), format)
        if not self._matrices[role].precise:
            if role in self._writers:
                hessian, cross = self._writer_statistics(role, inputs, stream)
            else:
                hessian, cross = self._statistics(role, inputs)
            target = _refitted(target.copy(), hessian, cross)
        if format.bits == 4:
            matrix = round_compensated(target, format, hessian)
        else:
            matrix = round_to_nearest(name, target, format)
        self._rounder.audit(name, target, matrix, compensated=True)
        self._rounded[role], self._tensors[role] = matrix, matrix.values()

    def _statistics(self, role: str, inputs: Floats) -> tuple[Hessian, Floats]:
        """Return the Hessian of a matrix's inputs, and the product of its wanted outputs with those inputs."""
        exact = self._exact.inputs.pop(role)
        if self._shared is None or self._shared[0] is not inputs:
            self._shared = inputs, Hessian(flat(inputs)), flat(exact).T @ flat(inputs)
        return self._shared[1], self._tensors[role] @ self._shared[2]

    def _writer_statistics(self, role: str, inputs: Floats, stream: Floats) -> tuple[Hessian, Floats]:
        """Return the same for a matrix that writes to the residual stream, with tokens weighted by `token_weights`."""
        self._shared = None
        layer, place = self._spec.layers[self._index], self._writers[role]
        wanted, before = flat(self._exact.inputs.pop(role)) @ self._tensors[role].T, self._exact.streams[place]
        if not layer.sublayers[place].output_norm and list(self._writers.values()).count(place) == 1:
            # The sublayer's only writer can also cancel the error that the stream has gathered so far.
            wanted += flat(before - stream) / np.float32(layer.update_scale)
        shares = flat(token_weights(self._exact.streams[place + 1]))
        weighed = flat(inputs) * shares
        return Hessian(weighed), (wanted * shares).T @ weighed


def _refit_head_mix(mix: Floats, streams: Streams) -> Floats:
    """Refit the matrix before a tied head. It is not quantized, so it can cancel the linear part of the error."""
    hidden = (flat(batch.hidden) for batch in streams)
    exact, quantized = (x / (np.linalg.norm(x, axis=1, keepdims=True) + np.float32(1e-12)) for x in hidden)
    return _refitted(mix, Hessian(quantized), mix @ (exact.T @ quantized))


def _refitted(matrix: Floats, hessian: Hessian, cross: Floats) -> Floats:
    """Move `matrix`, in place, part of the way toward the one that best gives the wanted outputs."""
    matrix += _REFIT_SHARE * (hessian.refit(matrix, cross) - matrix)
    return matrix


class Journal:
    """Keeps a calibration's finished layers on disk, in a folder that belongs to one source and one recipe."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def tokens(self, make: Callable[[], Array]) -> Array:
        """Return the stored calibration tokens, calling `make` only the first time."""
        path = self._folder / "tokens.safetensors"
        with suppress(OSError, SafetensorError):
            return self._read(path)["tokens"]
        tokens = make()
        self._write(path, {"tokens": tokens})
        return tokens

    def record(self, plan: WeightPlan, index: int, tensors: NamedTensors, streams: Streams) -> None:
        """Store a finished layer, and the activations after it in place of those before it."""
        arrays: dict[str, Array] = {}
        for role, tensor in tensors.items():
            if isinstance(tensor, Matrix):
                parts = {"data": tensor.data, "scale": tensor.scale, "zero": tensor.zero}
                arrays |= {f"{role}/{name}": part for name, part in parts.items() if part is not None}
            else:
                arrays[role] = tensor
        self._write(self._path(plan, f"layer-{index}"), arrays)
        sides = dict(zip(("exact", "rounded"), streams, strict=True))
        caches = {f"{side}/{layer}": kv for side, batch in sides.items() for layer, kv in batch.caches.items()}
        self._write(self._path(plan, f"streams-{index}"), {side: sides[side].hidden for side in sides} | caches)
        self._path(plan, f"streams-{index - 1}").unlink(missing_ok=True)

    def resume(self, plan: WeightPlan, embedded: Streams) -> tuple[int, Streams]:
        """Return how many layers are done, and the activations after them. A damaged journal counts as empty."""
        for last in reversed(range(len(plan.spec.layers))):
            with suppress(OSError, SafetensorError, KeyError):
                arrays = self._read(self._path(plan, f"streams-{last}"))
                for index in range(last + 1):
                    self.layer(plan, index)
                return last + 1, (_restored(embedded[0], arrays, "exact"), _restored(embedded[1], arrays, "rounded"))
        return 0, embedded

    def layer(self, plan: WeightPlan, index: int) -> NamedTensors:
        arrays, formats = self._read(self._path(plan, f"layer-{index}")), plan.formats(index)
        tensors: NamedTensors = {role: arrays[role] for role in plan.spec.layer_shapes(index) if role not in formats}
        for role, format in formats.items():
            scale, zero = arrays.get(f"{role}/scale"), arrays.get(f"{role}/zero")
            tensors[role] = Matrix(format, arrays[f"{role}/data"], scale, zero)
        return tensors

    def _path(self, plan: WeightPlan, name: str) -> Path:
        return self._folder / f"{short_digest(plan.name, plan.exceptions)}-{name}.safetensors"

    @staticmethod
    def _read(path: Path) -> dict[str, Array]:
        arrays: dict[str, Array] = load(path.read_bytes())
        return arrays

    def _write(self, path: Path, arrays: dict[str, Array]) -> None:
        with writing_to(self._folder):
            self._folder.mkdir(parents=True, exist_ok=True)
            write_atomically(path, save(arrays))


def _restored(embedded: Activations, arrays: dict[str, Array], side: str) -> Activations:
    caches = {int(name.partition("/")[2]): kv for name, kv in arrays.items() if name.startswith(f"{side}/")}
    return replace(embedded, hidden=arrays[side], caches=caches)


def tokenize_text(text: str, encoder: PromptEncoder) -> Array:
    """Cut a user's calibration text into sequences of equal length. A long text is sampled evenly."""
    length = min(CALIBRATION_LENGTH, encoder.context)
    wanted = CALIBRATION_SEQUENCES * CALIBRATION_LENGTH
    passages = [passage for passage in encoder.passages(text, length) if len(passage) == length]
    if not passages:
        raise UsageError(f"The calibration text is too short. Give at least {length} tokens; {wanted} are better.")
    if len(passages) < CALIBRATION_SEQUENCES // 2:
        warn(f"The calibration text has only {len(passages) * length} tokens; {wanted} give a better model.")
    return np.array(passages[:: -(-len(passages) // _MAX_FILE_SEQUENCES)], np.int64)


def generate_tokens(weights: Weights, encoder: PromptEncoder) -> Array:
    """Have a temporary copy of the model, rounded to nearest, write its own calibration text."""
    tokens = _generate(weights, encoder)
    gc.collect()  # the copy must be gone before the calibration starts
    return tokens


def _generate(weights: Weights, encoder: PromptEncoder) -> Array:
    spec, length = weights.spec, min(CALIBRATION_LENGTH, encoder.context)
    info = ModelInfo.of(spec)
    copy = round_model(weights, FixedPlan(spec, text_generator_format(spec)), Audit())
    model = build_model(spec, copy.tensors)
    backend = open_on_cpu(model, info, cpu_properties(model, f32=False), CALIBRATION_SEQUENCES * (length + 32))
    engine, sequences = Engine(backend, encoder.tokenizer, length, info.varying_rope), []
    for index, prompt in enumerate(islice(cycle(_prompts(encoder)), CALIBRATION_SEQUENCES)):
        sequences.append(prompt[: length // 2])
        # No stop token is set, so the model goes on into the next turn or document, as it did in training.
        sampling = SamplingParams(do_sample=True, min_p=0.002, seed=index, speculate=False)
        engine.submit(index, Request(sequences[-1], sampling, reuse=False, group=0))
    with progress("Writing calibration text", sum(length - len(prompt) for prompt in sequences)) as advance:
        while engine.busy:
            for index, event in engine.step():
                if isinstance(event, Error):
                    raise event
                if isinstance(event, Result):
                    sequences[index] = sequences[index] + event.token_ids
                else:
                    advance()
    return np.array(sequences, np.int64)


def _prompts(encoder: PromptEncoder) -> list[list[int]]:
    prompts = []
    for text in (*corpus.REQUESTS, *corpus.OPENINGS):
        with suppress(Error):
            prompts.append(encoder.encode(text, raw=text in corpus.OPENINGS))
    return prompts or [[0]]
