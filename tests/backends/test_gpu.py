"""The GPU's backends. A double of the plugin shows what gpu-sim cannot: blocks of 16, and remote memory."""

import os
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import tiny
from doubles import OPENVINO, backend_for, feed, load, placed, watched
from engine_runs import IDS, greedy, mixed, plainly, run, tokens_of

import lakelm
from lakelm.backends.compile_cache import CompileCache
from lakelm.backends.devices import GPU, GPU_STATEFUL, Device
from lakelm.backends.load import name_of, open_backend
from lakelm.backends.openvino import paged
from lakelm.backends.openvino.compiler import EXACT
from lakelm.backends.openvino.graph.nodes import core, i64, ops, ov
from lakelm.backends.openvino.graph.search import outputs_of_kind, readers, redirect
from lakelm.backends.openvino.load import open_on_cpu, read_graph
from lakelm.engine.engine import Engine
from lakelm.engine.request import Request
from lakelm.engine.sampling_params import SamplingParams
from lakelm.formats.tokenizer import Tokenizer

BLOCK, CPU_BLOCK = 16, 32
TWO_SAMPLES = SamplingParams(max_new_tokens=10, temperature=1.0, do_sample=True, seed=1, num_return_sequences=2)


class Remote(ov.Tensor):
    """A fake remote tensor, which the host can only copy to and from."""

    data = property(lambda self: pytest.fail("the host read remote memory"))
    values = ov.Tensor.data

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.is_region = isinstance(arguments[0], Remote)

    def copy_to(self, target):
        assert self.is_region or not target.is_region, "[GPU] Unsupported Remote Tensor type"
        super().copy_to(target)


def create_tensor(kind, shape, properties):
    tensor = Remote(kind, shape)
    tensor.values[:] = np.nan
    return tensor


class GpuRequest:
    """Keeps the KV cache in the GPU plugin's layout, and lends it to the CPU plugin for each step."""

    def __init__(self, request):
        self._request, self._inputs, self._caches = request, {}, {}
        self.inputs = self.model_inputs = [self._port(port) for port in request.model_inputs]

    def create_infer_request(self):
        return self

    def set_tensor(self, port, tensor):
        name = port if isinstance(tensor, Remote) else port.any_name
        assert isinstance(tensor, Remote) == ("_cache." in name or "_table." in name) and tensor.size
        if "_cache." in name:
            self._caches[name] = tensor
        else:
            self._inputs[name] = tensor
            self._request.set_tensor(name, tensor)

    def infer(self, **options):
        past, begins, blocks, starts = (
            self._inputs[name].data.copy()
            for name in ("past_lens", "subsequence_begins", "block_indices", "block_indices_begins")
        )
        lengths = past + np.diff(begins)
        assert (np.diff(starts) == -(-lengths // BLOCK)).all()
        lent = np.cumsum([0, *(-(-lengths // CPU_BLOCK))], dtype=np.int32)
        # List each token's place in this layout, its place in the CPU's, and whether this step writes it.
        index, place = np.repeat(np.arange(len(past)), lengths), np.concatenate([np.arange(n) for n in lengths])
        here = np.array([blocks[starts[index] + place // BLOCK], place % BLOCK])
        there, new = np.array([lent[index] + place // CPU_BLOCK, place % CPU_BLOCK]), place >= past[index]
        assert all(len(set(index[here[0] == block])) == 1 for block in here[0, new]), "a shared block is written"
        self._request.set_tensor("block_indices", ov.Tensor(np.arange(lent[-1], dtype=np.int32)))
        self._request.set_tensor("block_indices_begins", ov.Tensor(lent))
        pairs = []
        for name, tensor in self._caches.items():
            ours = tensor.values.swapaxes(2, 3) if name.startswith("key") else tensor.values
            assert not np.isnan(ours[blocks]).any()
            theirs = np.zeros((lent[-1], ours.shape[1], CPU_BLOCK, ours.shape[3]), np.float32)
            theirs[there[0], :, there[1]] = ours[here[0], :, here[1]]
            self._request.set_tensor(name, ov.Tensor(theirs, shared_memory=True))
            pairs.append((ours, theirs))
        outputs = self._request.infer(**options)
        for ours, theirs in pairs:
            ours[here[0, new], :, here[1, new]] = theirs[there[0, new], :, there[1, new]]
        return outputs

    @staticmethod
    def _port(port):
        name, shape = port.any_name, list(port.get_partial_shape())
        if "_cache." in name:
            shape[2:] = [shape[3], ov.Dimension(BLOCK)] if name.startswith("key") else [ov.Dimension(BLOCK), shape[3]]
        return SimpleNamespace(
            any_name=name, names=port.names, element_type=port.element_type, get_partial_shape=lambda: shape
        )


@pytest.fixture
def gpu(monkeypatch):
    """Give a function that opens a checkpoint on the fake plugin, and returns the backend and its properties."""
    compile_model, asked = core().compile_model, []

    def compile(graph, device, properties):
        if device != "GPU.1":
            return compile_model(graph, device, properties)
        asked.append(properties)
        compiled = compile_model(graph, "CPU", EXACT)
        return compiled if graph.get_sinks() else GpuRequest(compiled.create_infer_request())

    def open_on(folder, target=GPU, properties=None, **facts):
        placement, info = placed(folder, "fp32", "gpu-sim")
        device = Device("GPU.1", "Intel Arc", **facts)
        placement = replace(placement, target=target, device=device, properties=properties or {})
        return open_backend(placement, info), asked[-1]

    monkeypatch.setattr(core(), "compile_model", compile)
    monkeypatch.setattr(core(), "get_default_context", {"GPU.1": SimpleNamespace(create_tensor=create_tensor)}.get)
    return open_on


@pytest.fixture(scope="module")
def tokenizer(checkpoint):
    return Tokenizer(checkpoint("llama"))


def test_blocks_of_16_and_recurrent_state_grow_and_are_copied_in_remote_memory(
    gpu, checkpoint, tokenizer, eager_drafting, monkeypatch
):
    monkeypatch.setattr(paged, "_FIRST_TOKENS", BLOCK)
    backend, properties = gpu(folder := checkpoint("qwen3_5"))
    assert backend._kv.capacity * backend._block_tokens == BLOCK and properties["KV_CACHE_PRECISION"] == "f16"
    assert not {"ACTIVATIONS_SCALE_FACTOR", "GPU_ENABLE_LARGE_ALLOCATIONS"} & set(properties)
    repetitive = SamplingParams(max_new_tokens=60, suppress_tokens=tuple(range(3, tiny.VOCABULARY)))
    requests = [*mixed(), Request(IDS[:30], repetitive)]
    requests = [replace(r, params=replace(r.params, max_new_tokens=r.params.max_new_tokens // 2)) for r in requests]
    expected = plainly(Engine(backend_for(folder, "native"), tokenizer, 640), requests)
    engine = Engine(backend, tokenizer, 640)
    assert [tokens_of(result) for result in run(engine, *requests)] == expected
    assert tokens_of(*run(engine, requests[-1])) == expected[-1] and max(eager_drafting) > 1
    logits = tiny.reference_logits(tiny.reference(folder), IDS[:50])
    np.testing.assert_allclose(feed(backend, -1, IDS[:50], 50), logits, atol=1e-3)


def test_the_second_try_scales_activations_and_trims_no_compressed_kv_cache(gpu, checkpoint):
    backend, properties = gpu(checkpoint("llama"), GPU_STATEFUL, {"KV_CACHE_PRECISION": "i8"}, largest_allocation=999)
    assert name_of(backend) == "stateful" and float(properties["ACTIVATIONS_SCALE_FACTOR"]) == 8
    assert properties["GPU_ENABLE_LARGE_ALLOCATIONS"]
    feed(backend, 0, IDS[:20], 20)
    assert (backend.fork(0, 1, 10), backend.fork(0, 2, 20)) == (0, 20)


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
