"""The tokens that a conversion is calibrated on: the model's own writing, or a user's text."""

import gc
from contextlib import suppress
from itertools import cycle, islice

import numpy as np

from lakelm.arrays import Array
from lakelm.backends.ov.cpu_properties import cpu_properties
from lakelm.backends.ov.load import open_on_cpu
from lakelm.checkpoint.prompts import PromptEncoder
from lakelm.convert.calibration.writer import LENGTH, SEQUENCES, writer_format
from lakelm.convert.plan import Plan
from lakelm.convert.quality import corpus
from lakelm.convert.quantized import Audit, round_model
from lakelm.engine.engine import Engine
from lakelm.engine.messages import Request
from lakelm.engine.results import Result
from lakelm.engine.sampling_params import SamplingParams
from lakelm.errors import Error, UsageError
from lakelm.families.weights import Weights
from lakelm.feedback import progress, warn
from lakelm.folder.info import ModelInfo
from lakelm.graph.stateful import build_model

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
