"""Whole models with an int8 KV cache, against Transformers. test_kernels.py tests the attention by itself."""

import numpy as np
import pytest
import tiny
import torch
from doubles import feed, placed

from lakelm.backends.native.backend import NativeBackend

IDS = tiny.random_ids(100)


@pytest.mark.slow
@pytest.mark.parametrize(("variant", "limit"), [("llama", 1e-3), ("gemma2", 1e-3), ("gemma4", 1e-3), ("gpt_oss", 5e-3)])
def test_logits_stay_close_to_those_of_transformers(checkpoint, variant, limit):
    """The variants have windows, soft caps, shared KV caches and sinks. Their weights stay in f32."""
    expected = torch.tensor(tiny.reference_logits(tiny.reference(checkpoint(variant)), IDS)).log_softmax(-1)
    backend = NativeBackend(placed(checkpoint(variant), "fp32")[0].folder, f32=False, int8_kv=True, threads=2)
    logits = feed(backend, 0, IDS, len(IDS))
    divergence = (expected.exp() * (expected - torch.tensor(logits).log_softmax(-1))).sum(-1).mean()
    assert 0 < divergence < limit
    np.testing.assert_array_equal(np.concatenate([feed(backend, 1, [token], len(IDS)) for token in IDS]), logits)
