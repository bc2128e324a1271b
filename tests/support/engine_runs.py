"""Requests for an engine, and ways to run them."""

from dataclasses import replace

import tiny
from doubles import drain

from lakelm.engine.request import Request
from lakelm.engine.sampling_params import SamplingParams, resolve

IDS = tiny.random_ids(200)
MIXED = [
    (IDS[:5], {"max_new_tokens": 40}),
    (IDS[:150], {"max_new_tokens": 30, "temperature": 1.0, "seed": 1}),
    (IDS[50:120], {"max_new_tokens": 25, "num_beams": 3}),
    (IDS[:90], {"max_new_tokens": 35, "top_p": 0.9, "seed": 2, "num_return_sequences": 3}),
    (IDS[7:60], {"max_new_tokens": 50, "repetition_penalty": 1.5}),
]


def tokens_of(result):
    return [candidate.token_ids for candidate in result.candidates]


def mixed(**fields):
    return [Request(prompt, resolve({}, options, tiny.VOCABULARY), **fields) for prompt, options in MIXED]


def run(engine, *requests):
    """Submit requests together, and return their results."""
    for key, request in enumerate(requests):
        engine.submit(key, request)
    events = drain(engine)
    return [events[key][-1] for key in range(len(requests))]


def greedy(prompt, count, **fields):
    return Request(prompt, SamplingParams(max_new_tokens=count), **fields)


def plainly(engine, requests):
    """Return each request's tokens when it runs alone, with no prefix caching and no speculation."""
    plain = [replace(request, reuse=False, params=replace(request.params, speculate=False)) for request in requests]
    return [tokens_of(*run(engine, request)) for request in plain]
