"""Ways into the layers below the public API."""

import numpy as np

import lakelm
from lakelm.backends.contract import BatchItem
from lakelm.backends.ov.load import open_backend
from lakelm.engine.engine import Engine
from lakelm.engine.messages import Delta, Request
from lakelm.engine.results import Result
from lakelm.engine.sampling_params import SamplingParams
from lakelm.errors import Error


def load(folder, device="cpu", weights="fp32", **options):
    """In this process, which is quicker for a tiny model."""
    return lakelm.load(folder, device, weights, **{"isolate": False, "check": False} | options)


def backend_for(folder, device="cpu", weights="fp32", **options):
    with load(folder, device, weights, **options) as model:
        return open_backend(model._session.placement, model._session.info)


def feed(backend, sequence, tokens, length):
    """Every token's logits, fed in as few steps as the backend takes."""
    parts = [tokens[start : start + backend.step_tokens] for start in range(0, len(tokens), backend.step_tokens)]
    return np.concatenate([backend.forward([BatchItem(sequence, part, len(part), length)]) for part in parts])


class Scripted:
    """A backend whose model writes `script` after a prompt of `prompt_length` tokens."""

    step_tokens, shares_cache = 4096, True

    def __init__(self, script, vocabulary, prompt_length=1):
        self.script, self.vocabulary, self.prompt_length = script, vocabulary, prompt_length
        self.lengths = {}

    def forward(self, feeds):
        rows = []
        for item in feeds:
            end = self.lengths[item.sequence] = self.lengths.get(item.sequence, 0) + len(item.tokens)
            rows += [
                self.script[min(n - self.prompt_length, len(self.script) - 1)]
                for n in range(end - item.logits + 1, end + 1)
            ]
        logits = np.zeros((len(rows), self.vocabulary), np.float32)
        logits[np.arange(len(rows)), rows] = 30
        return logits

    def fork(self, source, target, length):
        self.lengths[target] = length

    def truncate(self, sequence, length):
        self.lengths[sequence] = length

    def padded(self, tokens):
        return tokens

    def spare_tokens(self):
        return 1 << 20


def drain(engine):
    """Each request's events, once all have ended."""
    events = {}
    while engine.busy:
        for key, event in engine.step():
            events.setdefault(key, []).append(event)
    return events


def scripted_answer(tokenizer, script, **options):
    """The pieces and the result when a model writes these tokens."""
    engine = Engine(Scripted(script, tokenizer.backend.get_vocab_size()), tokenizer, 4096)
    engine.submit(0, Request([1], SamplingParams(**{"max_new_tokens": len(script)} | options)))
    *pieces, result = drain(engine)[0]
    assert isinstance(result, Result | Error) and all(isinstance(piece, Delta) for piece in pieces)
    return [piece.text for piece in pieces], result
