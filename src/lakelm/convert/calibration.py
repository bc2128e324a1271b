"""`--effort best`: each matrix is rounded against the inputs that the already quantized model gives it."""

import gc
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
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
from lakelm.convert.calibration_writer import LENGTH, SEQUENCES, writer_format
from lakelm.convert.gptq import Hessian, round_compensated
from lakelm.convert.numpy_ops import Activations, Trace, flat, in_floats
from lakelm.convert.plan import Plan
from lakelm.convert.quality import corpus
from lakelm.convert.quantized import (
    Audit,
    QuantizedModel,
    Rounder,
    Tensors,
    lazily_expanded,
    round_model,
    round_outer,
    stream_shares,
    traced_inputs,
    writers,
)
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
from lakelm.model.rounding import require_finite, round_to_nearest
from lakelm.model.weight_formats import FP32
from lakelm.system.files import Key, short_digest, write_atomically

# The finished layers of a calibrated conversion, on disk, so that an interrupted one goes on where it was.


_FIELDS = ("data", "scale", "zero")
#: In the float model, and in the quantized one.
Streams = tuple[Activations, Activations]


class Journal:
    def __init__(self, folder: Path) -> None:
        """`folder` belongs to one source and one recipe."""
        self._folder = folder

    def tokens(self, make: Callable[[], Array]) -> Array:
        path = self._folder / "tokens.safetensors"
        with suppress(OSError, SafetensorError):
            return self._read(path)["tokens"]
        tokens = make()
        self._write(path, {"tokens": tokens})
        return tokens

    def record(self, plan: Plan, index: int, part: Tensors, streams: Streams) -> None:
        arrays = {name: value for name, value in part.items() if not isinstance(value, Matrix)}
        for name, value in part.items():
            if isinstance(value, Matrix):
                arrays |= {
                    f"{name}/{field}": getattr(value, field) for field in _FIELDS if getattr(value, field) is not None
                }
        self._write(self._path(plan, f"layer-{index}"), arrays)
        sides = dict(zip(("exact", "rounded"), streams, strict=True))
        caches = {f"{side}/{layer}": kv for side, batch in sides.items() for layer, kv in batch.caches.items()}
        self._write(self._path(plan, f"streams-{index}"), {side: sides[side].hidden for side in sides} | caches)
        self._path(plan, f"streams-{index - 1}").unlink(missing_ok=True)

    def resume(self, plan: Plan, embedded: Streams) -> tuple[int, Streams]:
        """How many layers are done, and the activations after them. A damaged journal counts as empty."""
        for last in reversed(range(len(plan.spec.layers))):
            with suppress(OSError, SafetensorError, KeyError):
                arrays = self._read(self._path(plan, f"streams-{last}"))
                for index in range(last + 1):
                    self.layer(plan, index)
                return last + 1, (_restored(embedded[0], arrays, "exact"), _restored(embedded[1], arrays, "rounded"))
        return 0, embedded

    def layer(self, plan: Plan, index: int) -> Tensors:
        arrays, formats = self._read(self._path(plan, f"layer-{index}")), plan.formats(index)
        return {
            name: Matrix(formats[name], arrays[f"{name}/data"], *(arrays.get(f"{name}/{key}") for key in _FIELDS[1:]))
            if name in formats
            else arrays[name]
            for name in plan.spec.layer_shapes(index)
        }

    def _path(self, plan: Plan, name: str) -> Path:
        keys = {
            role: Key(f"Format(bits={format.bits}, symmetric={format.symmetric}, group={format.group})")
            for role, format in plan.all_formats
        }
        return self._folder / f"{short_digest(keys)}-{name}.safetensors"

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


# `--effort best`: each matrix is rounded against the inputs that the already quantized model gives it.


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


# The tokens that a conversion is calibrated on: the model's own writing, or a user's text.


_MAX_FILE_SEQUENCES = 128


def from_text(text: str, encoder: PromptEncoder) -> Array:
    length = min(LENGTH, encoder.context)
    passages = [passage for passage in encoder.passages(text, length) if len(passage) == length]
    if not passages:
        raise UsageError(
            f"The calibration text is too short. Give at least {length} tokens; {SEQUENCES * LENGTH} are better."
        )
    if len(passages) < SEQUENCES // 2:
        warn(
            f"The calibration text has only {len(passages) * length} tokens; {SEQUENCES * LENGTH} give a better model."
        )
    return np.array(passages[:: -(-len(passages) // _MAX_FILE_SEQUENCES)], np.int64)


def sampled(weights: Weights, encoder: PromptEncoder) -> Array:
    """Written by a temporary copy of the model, rounded to nearest."""
    tokens = _sample(weights, encoder)
    gc.collect()  # the copy must be gone before the calibration starts
    return tokens


def _sample(weights: Weights, encoder: PromptEncoder) -> Array:
    spec, length = weights.spec, min(LENGTH, encoder.context)
    info = ModelInfo.of(spec)
    copy = round_model(weights, Plan(spec, writer_format(spec)), Audit())
    model = build_model(spec, copy.tensors)
    backend = open_on_cpu(model, info, cpu_properties(model, f32=False), SEQUENCES * (length + 32))
    engine, sequences = Engine(backend, encoder.tokenizer, length, info.varying_rope), []
    for index, prompt in enumerate(islice(cycle(_prompts(encoder)), SEQUENCES)):
        sequences.append(prompt[: length // 2])
        # No end token: the model goes on into the next turn or document, as it did in training.
        decoding = SamplingParams(do_sample=True, min_p=0.002, seed=index, speculate=False)
        engine.submit(index, Request(sequences[-1], decoding, reuse=False, group=0))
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
