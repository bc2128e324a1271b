"""The NPU computes in f16, which ends at 65,504 and holds whole numbers only up to 2,048."""

from itertools import pairwise

import numpy as np
import pytest
import tiny
import torch
from doubles import backend_for, feed, load
from half_precision import HalfRequest, run_in_half

import lakelm
from lakelm.backends.contract import BatchItem
from lakelm.backends.openvino.compiler import Compiler
from lakelm.backends.openvino.graph.nodes import ops, ov, parameter

IDS = tiny.random_ids(40)
F16_MAX = 65504


@pytest.fixture(autouse=True)
def in_half(monkeypatch):
    monkeypatch.setattr(Compiler, "compile", lambda self, graph, **_: HalfRequest(graph))


def largest_output(model, module):
    seen = []
    module.register_forward_hook(lambda _, inputs, output: seen.append(output))
    tiny.reference_logits(model, IDS)
    return float(seen[0].abs().max())


def half_kl(model, folder):
    with load(tiny.save(model, folder), "npu-sim", "fp16", context=64) as ours:
        return tiny.mean_kl(tiny.reference_logits(model, IDS), ours.logits(IDS))


def test_the_emulation_overflows_where_f16_must():
    x = parameter("x", [1], ov.Type.f32)
    there_and_back = ov.Model([ops.divide(ops.multiply(x, x), x)], [x])
    assert run_in_half(there_and_back, np.float32([200])) == 200
    assert run_in_half(there_and_back, np.float32([300])) == np.inf


@pytest.mark.slow
def test_smollm2(smol):
    ids = smol.encode("Why is the Sun yellow?")
    with load(tiny.SMOL, "npu-sim", "fp16", context=64) as model:
        assert 0 < tiny.mean_kl(smol.logits(ids), model.logits(ids)) < 0.01


@pytest.mark.parametrize("variant", ["qwen3_5", "gemma4", "lfm3"])
def test_recurrent_layers_and_shared_kv_caches(checkpoint, variant):
    expected = tiny.reference_logits(tiny.reference(checkpoint(variant)), IDS)
    backend = backend_for(checkpoint(variant), "static", "fp16", context=64)
    rows = [feed(backend, 0, IDS[start:end], 40) for start, end in pairwise((0, 30, 38, 39, 40))]
    assert 0 < tiny.mean_kl(expected, np.concatenate(rows)) < 0.001


@pytest.mark.parametrize("variant", ["llama", "gpt2"])
def test_norm_inputs_whose_squares_overflow(variant, tmp_path):
    model = tiny.random_model(variant, tie_word_embeddings=False)
    with torch.no_grad():
        model.get_input_embeddings().weight *= 20000
    assert largest_output(model, model.get_input_embeddings()) ** 2 > 100 * F16_MAX
    assert half_kl(model, tmp_path) < 0.01


def test_a_residual_stream_beyond_the_range(tmp_path):
    model = tiny.random_model("gemma3")
    with torch.no_grad():
        for layer in model.model.layers:
            layer.post_attention_layernorm.weight *= 100000
            layer.post_feedforward_layernorm.weight *= 100000
    assert largest_output(model, model.model.layers[-1]) > 2 * F16_MAX
    assert half_kl(model, tmp_path) < 0.01


def test_attention_scores_beyond_the_range(tmp_path):
    model = tiny.random_model("phi")
    attention = model.model.layers[-1].self_attn
    with torch.no_grad():
        # One unrotated channel of each head, in which every key is nearly the same and very large.
        attention.q_proj.bias[15::16], attention.k_proj.bias[15::16] = 600, 600
        attention.k_proj.weight[15::16] *= 0.01
    assert (
        largest_output(model, attention.q_proj) * largest_output(model, attention.k_proj) * attention.scaling > F16_MAX
    )
    assert half_kl(model, tmp_path) < 0.01


def test_an_overflow_that_cannot_be_avoided_is_named(tmp_path):
    model = tiny.random_model("llama")
    with torch.no_grad():
        model.model.layers[0].mlp.up_proj.weight *= 50000
    assert largest_output(model, model.model.layers[0].mlp.up_proj) > F16_MAX
    with load(tiny.save(model, tmp_path), "npu-sim", "fp16") as ours, pytest.raises(lakelm.Error, match="overflowed"):
        ours.generate(tiny.random_ids(300), max_new_tokens=5)


def test_rope_values_at_large_positions_come_from_the_host(tmp_path):
    model = tiny.random_model("llama", max_position_embeddings=4200)
    backend = backend_for(tiny.save(model, tmp_path), "static", "int8")
    positions = np.array([2048, 2049, 4097, 4098])
    tables = backend._steps.host_inputs(np.zeros(4, int), positions, positions + 1)
    for expected in model.model.rotary_emb(torch.zeros(1), torch.tensor(positions)[None]):
        assert any(table.shape == (4, 16) and np.allclose(table, expected[0], atol=1e-3) for table in tables)
    assert backend.forward([BatchItem(0, IDS, 1, 40)]).logits.shape == (1, tiny.VOCABULARY)
