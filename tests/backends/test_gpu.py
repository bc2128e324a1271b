"""The GPU's backends, as far as they can be tested without one. test_gpu_plugin.py runs the real plugin."""

import os
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import tiny
from doubles import OPENVINO, backend_for, feed, load, placed, watched
from engine_runs import IDS, greedy, plainly, run, tokens_of

import lakelm
from lakelm.backends.compile_cache import CompileCache
from lakelm.backends.devices import GPU, Device
from lakelm.backends.openvino import paged
from lakelm.backends.openvino.compiler import EXACT
from lakelm.backends.openvino.graph.nodes import i64, ops
from lakelm.backends.openvino.graph.search import outputs_of_kind, readers, redirect
from lakelm.backends.openvino.load import _gpu_properties, open_on_cpu, read_graph
from lakelm.engine.engine import Engine
from lakelm.engine.request import Request
from lakelm.engine.sampling_params import SamplingParams
from lakelm.formats.tokenizer import Tokenizer

TWO_SAMPLES = SamplingParams(max_new_tokens=10, temperature=1.0, do_sample=True, seed=1, num_return_sequences=2)


@pytest.fixture(scope="module")
def tokenizer(checkpoint):
    return Tokenizer(checkpoint("llama"))


@pytest.mark.parametrize(
    ("options", "variant", "changes", "reason"),
    [
        ({"device": "gpu-sim"}, "gemma2", {}, "soft cap"),
        ({"device": "gpu-sim"}, "llama", {"head_dim": 24}, "head size of 24"),
        ({"properties": OPENVINO}, "gemma2", {}, "soft cap"),
    ],
)
def test_the_stateful_backend_takes_over_aloud(tmp_path, capsys, options, variant, changes, reason):
    reference = tiny.random_model(variant, **changes)
    with load(tiny.save(reference, tmp_path), **options) as model:
        assert (model.device, model.backend) == (options.get("device", "cpu"), "stateful")
        for beams in (1, 3):
            tokens = model.generate(IDS[:20], num_beams=beams, max_new_tokens=8).token_ids
            assert tokens == tiny.reference_tokens(reference, IDS[:20], 8, num_beams=beams)
    (line,) = [line for line in capsys.readouterr().err.splitlines() if "stateful backend" in line]
    assert reason in line


def test_a_matrix_beyond_the_largest_buffer_asks_for_large_allocations(checkpoint):
    placement, _ = placed(checkpoint("llama"), "fp32", "gpu-sim")
    for largest, asked in ((999, True), (10**9, False)):
        on_gpu = replace(placement, target=GPU, device=Device("GPU", "Intel Arc", largest_allocation=largest))
        assert ("GPU_ENABLE_LARGE_ALLOCATIONS" in _gpu_properties(read_graph(placement.folder), on_gpu)) == asked


def test_a_graph_that_counts_its_own_positions_is_not_paged(checkpoint, capsys):
    """optimum-intel exports Qwen3.5 like this. With paged attention, only steps of one token would be right."""
    placement, info = placed(checkpoint("llama"), "fp32", "gpu-sim")
    model = read_graph(placement.folder)
    past = readers(outputs_of_kind(model, "ReadValue")[0])[0]
    first = ops.gather(ops.shape_of(past), i64(2), i64(0))
    count = ops.gather(ops.shape_of(model.input("input_ids")), i64(1), i64(0))
    positions = ops.range(first, ops.add(first, count), i64(1), "i64")
    positions = ops.broadcast(positions, ops.shape_of(model.input("input_ids")))
    redirect(model.input("position_ids"), positions)
    backend = open_on_cpu(model, info, dict(EXACT), 64)
    expected = tiny.reference_logits(tiny.reference(checkpoint("llama")), IDS[:20])
    np.testing.assert_allclose(feed(backend, 0, IDS[:20], 20), expected, atol=1e-3)
    assert "ignores position_ids" in capsys.readouterr().err


def test_kernels_that_were_written_during_steps_are_kept_but_for_the_last(tmp_path):
    def load():
        with CompileCache(tmp_path).for_openvino("graph") as folder:
            return Path(folder), sorted(path.name[0] for path in Path(folder).iterdir())

    folder, _ = load()
    for age, name in enumerate(["c.onednn.cl_cache", "b.onednn.cl_cache", "a.onednn.cl_cache", "d.blob"]):
        (folder / name).write_bytes(b"kernel")
        os.utime(folder / name, (1000 - age, 1000 - age))
    assert load()[1] == load()[1] == ["a", "b"]
    (folder / "a.onednn.cl_cache").write_bytes(b"ker")
    assert load()[1] == ["b"]


def test_lack_of_memory_is_no_reason_for_the_stateful_backend(checkpoint, monkeypatch):
    def fail(*arguments):
        raise RuntimeError("std::bad_alloc")

    monkeypatch.setattr(paged, "Pools", fail)
    with pytest.raises(lakelm.Error, match=r"(?i)memory"):
        load(checkpoint("llama"), properties=OPENVINO)


@pytest.mark.parametrize(
    ("kind", "variant", "prompts", "cached"),
    [("gpu-sim", "gemma4", 1, 70), ("stateful", "gemma4", 1, 70), ("stateful", "lfm2", 2, 0)],
)
def test_two_samples_share_their_prompt_and_an_edited_turn_computes_from_the_edit(
    checkpoint, tokenizer, kind, variant, prompts, cached
):
    """Recurrent state cannot be trimmed, and says so."""
    backend, sizes = backend_for(checkpoint(variant), kind), []
    infer = backend._request.infer

    def counting(*inputs, **options):
        outputs = infer(*inputs, **options)
        sizes.append(backend._request.get_tensor("input_ids").size)
        return outputs

    backend._request.infer = counting
    engine, batches = Engine(backend, tokenizer, 640), watched(backend)
    requests = [Request(IDS[:100], TWO_SAMPLES), greedy(IDS[:70] + IDS[150:165], 5)]
    requests = [replace(request, params=replace(request.params, speculate=False)) for request in requests]
    expected = plainly(Engine(backend_for(checkpoint(variant), "native"), tokenizer, 640), requests)
    assert tokens_of(*run(engine, requests[0])) == expected[0] and expected[0][0] != expected[0][1]
    assert sum(sizes) == prompts * 100 + 2 * 9 and max(map(len, batches)) == (2 if kind == "gpu-sim" else 1)
    sizes.clear()
    (result,) = run(engine, requests[1])
    assert (tokens_of(result), result.metrics.cached_tokens, sum(sizes)) == (expected[1], cached, 85 - cached + 4)
