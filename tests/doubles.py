"""Ways into the layers below the public API."""

import numpy as np

import lakelm
from lakelm.backends.contract import BatchItem, Capabilities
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


def feed(backend, seq_id, tokens, length):
    """Every token's logits, fed in as few steps as the backend takes."""
    step = backend.capabilities.step_tokens
    parts = [tokens[start : start + step] for start in range(0, len(tokens), step)]
    return np.concatenate([backend.forward([BatchItem(seq_id, part, len(part), length)]) for part in parts])


class Scripted:
    """A backend whose model writes `script` after a prompt of `prompt_length` tokens."""

    capabilities = Capabilities(4096, free_growth=True)

    def __init__(self, script, vocabulary, prompt_length=1):
        self.script, self.vocabulary, self.prompt_length = script, vocabulary, prompt_length
        self.lengths = {}

    def forward(self, batch):
        rows = []
        for item in batch:
            end = self.lengths[item.seq_id] = self.lengths.get(item.seq_id, 0) + len(item.tokens)
            rows += [
                self.script[min(n - self.prompt_length, len(self.script) - 1)]
                for n in range(end - item.num_logits + 1, end + 1)
            ]
        logits = np.zeros((len(rows), self.vocabulary), np.float32)
        logits[np.arange(len(rows)), rows] = 30
        return logits

    def fork(self, source, target, length):
        self.lengths[target] = length
        return length

    def truncate(self, seq_id, length):
        self.lengths[seq_id] = length
        return length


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
