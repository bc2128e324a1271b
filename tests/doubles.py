"""Ways into the layers below the public API."""

from itertools import accumulate

import numpy as np
import tiny

import lakelm
from lakelm.api import runner_of
from lakelm.backends.contract import BatchItem, CacheFull, Capabilities
from lakelm.backends.load import open_backend
from lakelm.backends.ov.cpu_properties import EXACT
from lakelm.backends.ov.load import read_model
from lakelm.backends.ov.stateful import StatefulBackend, on_cpu
from lakelm.engine.engine import Engine
from lakelm.engine.messages import Delta, Request
from lakelm.engine.results import Result
from lakelm.engine.sampling_params import SamplingParams
from lakelm.errors import Error

#: Any property but the thread count selects OpenVINO on the CPU.
OPENVINO = {"PERFORMANCE_HINT": "LATENCY"}
_SELECTS = {"native": {}, "paged": {"properties": OPENVINO}, "static": {"device": "npu-sim"}}


def load(folder, device="cpu", weights="fp32", **options):
    """In this process, which is quicker for a tiny model."""
    return lakelm.load(folder, device, weights, **{"isolate": False, "check": False} | options)


def load_on(kind, folder, weights="fp32", **options):
    """On this kind of backend, and on no other."""
    model = load(folder, weights=weights, **_SELECTS[kind], **options)
    assert model.backend == kind
    return model


def backend_for(folder, kind, weights="fp32", **options):
    if kind == "stateful":
        return stateful_backend(folder)
    with load_on(kind, folder, weights, **options) as model:
        return open_backend(runner_of(model).session.placement, runner_of(model).session.info)


def stateful_backend(folder, compile=None, **options):
    """The GPU's backend, on the CPU."""
    with load(folder) as model:
        graph = read_model(runner_of(model).session.placement.folder, runner_of(model).session.info)
    return StatefulBackend(graph, compile or on_cpu(EXACT), **options)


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


class Recurrent:
    """A backend whose state is a hash of all its tokens, so it can go back only to a checkpoint.

    Of the checkpoints beyond `max_rollback` it keeps the first `older`. It holds `limit` tokens, and shares none.
    """

    def __init__(self, max_rollback, older=2, limit=4096):
        self.capabilities = Capabilities(16, max_rollback=max_rollback, free_growth=True, step_cost=lambda n: 1)
        self.older, self.limit = older, limit
        #: Each sequence's length, its state, and its checkpoints' states by length.
        self.held = {}

    @staticmethod
    def states_after(state, tokens):
        return list(accumulate(tokens, lambda state, token: hash((state, token)) % 2**32, initial=state))[1:]

    @staticmethod
    def row(state):
        """Four tokens are likely, so that the text repeats itself by chance."""
        logits = np.random.default_rng(state).normal(size=tiny.VOCABULARY).astype(np.float32)
        logits[65:69] += 9
        return logits

    @classmethod
    def logits_of(cls, tokens):
        return np.array([cls.row(state) for state in cls.states_after(0, tokens)])

    def forward(self, batch):
        count, rows = sum(len(item.tokens) for item in batch), []
        if sum(length for length, _, _ in self.held.values()) + count > self.limit:
            raise CacheFull
        for item in batch:
            past, state, saved = self.held.get(item.seq_id, (0, 0, {}))
            states, end = self.states_after(state, item.tokens), past + len(item.tokens)
            rows += [self.row(state) for state in states[len(states) - item.num_logits :]]
            assert all(past < at <= end for at in item.checkpoints)
            saved = saved | {at: states[at - past - 1] for at in item.checkpoints}
            near = end - self.capabilities.max_rollback
            saved = {at: saved[at] for rank, at in enumerate(sorted(saved)) if rank < self.older or at >= near}
            self.held[item.seq_id] = end, states[-1], saved
        return np.array(rows, np.float32)

    def fork(self, source, target, length):
        assert target not in self.held
        self.held[target] = self.held.get(source, (0, 0, {}))
        return self.truncate(target, length)

    def truncate(self, seq_id, length):
        end, state, saved = self.held.pop(seq_id, (0, 0, {}))
        if length < end:
            saved = {at: state for at, state in saved.items() if at <= length}
            end, state = max(saved.items(), default=(0, 0))
        if end:
            self.held[seq_id] = end, state, saved
        return end


def watched(backend):
    """The list of the backend's batches from now on."""
    batches, forward = [], backend.forward
    backend.forward = lambda batch: batches.append(batch) or forward(batch)
    return batches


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
