"""The NPU's graphs and backend, run on the CPU."""

import sys
from dataclasses import replace

import numpy as np
import pytest
import tiny
from doubles import backend_for, feed, load, placed
from project import PROJECT

import lakelm
from lakelm.api import runner_of
from lakelm.backends import npu_shapes
from lakelm.backends.contract import BatchItem, CacheFull
from lakelm.backends.load import open_backend
from lakelm.backends.openvino.graph import head, static
from lakelm.backends.openvino.graph.nodes import core, ov
from lakelm.backends.openvino.graph.search import is_constant, kind, outputs_of_kind, source
from lakelm.backends.openvino.graph.weights import constants_of_type, stored_bytes, stored_matrix
from lakelm.backends.openvino.load import read_model, static_graphs
from lakelm.backends.openvino.npu.offline_compiler import calls_in_plan

IDS = tiny.random_ids(600)
ON_THE_CPU = {"NPUW_DEVICES": "CPU"}
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="only there does the NPU plugin compute on the CPU")


@pytest.mark.parametrize("variant", [*tiny.FAMILIES, "phi4-mini", "dynamic-rope", "gpt2-by-depth"])
@pytest.mark.slow
def test_logits_at_the_edge_of_every_step_size_and_across_a_pool_growth(checkpoint, variant, monkeypatch):
    monkeypatch.setattr(npu_shapes, "FIRST_POOL", 256)
    backend = backend_for(checkpoint(variant), "static", context=640)
    for length in (
        *sorted(
            {size + step for size in (*npu_shapes.STEP_SIZES, backend.capabilities.step_tokens) for step in (-1, 0, 1)}
            - {0}
        ),
        600,
    ):
        expected = tiny.reference_logits(tiny.reference(checkpoint(variant)), IDS[:length])
        np.testing.assert_allclose(feed(backend, 0, IDS[:length], length), expected, atol=1e-3)
        backend.truncate(0, 0)
    assert backend.spare_tokens() == 703


@pytest.mark.parametrize("variant", ["gemma2", "mistral"])
def test_the_first_prefill_graph_attends_in_blocks(checkpoint, variant, monkeypatch):
    monkeypatch.setattr(static, "_IN_BLOCKS_FROM", 512)
    backend = backend_for(checkpoint(variant), "static", context=640)
    assert len(outputs_of_kind(backend._steps.graphs.step(512, 0), "Softmax")) == 4
    expected = tiny.reference_logits(tiny.reference(checkpoint(variant)), IDS[:520])
    np.testing.assert_allclose(feed(backend, 0, IDS[:520], 520), expected, atol=1e-3)


def test_a_large_pool_is_allocated_in_parts(checkpoint, monkeypatch):
    monkeypatch.setattr(npu_shapes, "FIRST_POOL", 64)
    monkeypatch.setattr(npu_shapes, "LARGEST_STACK", 1000)
    backend = backend_for(checkpoint("llama"), "static", context=200)
    rows = [feed(backend, 0, IDS[start : start + 60], 180) for start in (0, 60, 120)]
    expected = tiny.reference_logits(tiny.reference(checkpoint("llama")), IDS[:180])
    np.testing.assert_allclose(np.concatenate(rows), expected, atol=1e-3)
    assert [stack.layers for stack in backend._steps.pool] == [[0], [1]]
    assert npu_shapes.stacks_of([0, 2, 4, 6, 8], 400) == [[0, 2], [4, 6], [8]]


def test_a_wide_matrix_gets_no_first_prefill_graph_on_3720(checkpoint, monkeypatch):
    placement, info = placed(checkpoint("llama"), "fp32", "npu-sim", context=640)
    reference = tiny.reference(checkpoint("llama"))
    assert info.widest_input == reference.config.intermediate_size
    assert npu_shapes.step_sizes("3720", recurrent=False, widest_input=8192)[-1] == 1024
    placement = replace(placement, device=replace(placement.device, architecture="3720"))
    backend = open_backend(placement, replace(info, widest_input=14336))
    assert backend.capabilities.step_tokens == 256
    np.testing.assert_allclose(feed(backend, 0, IDS[:300], 300), tiny.reference_logits(reference, IDS[:300]), atol=1e-3)


def test_a_window_slides_over_a_small_pool(checkpoint):
    reference, backend = (
        tiny.reference(checkpoint("mistral")),
        backend_for(checkpoint("mistral"), "static", context=64),
    )
    for length in (5, 8, 9, 30):
        ids = IDS[length : 2 * length + 20]
        rows = [feed(backend, 0, ids[:length], length), *(feed(backend, 0, [token], 0) for token in ids[length:])]
        np.testing.assert_allclose(np.concatenate(rows), tiny.reference_logits(reference, ids), atol=1e-3)
        backend.truncate(0, 0)


def test_no_length_overruns_a_buffer_whatever_came_before(checkpoint):
    reference = tiny.reference(checkpoint("llama"))
    with load(checkpoint("llama"), "npu-sim", context=300) as model:
        assert model.device == "npu-sim"
        for length in (3, 296, 32, 257):
            ids = tiny.random_ids(length, length)
            assert model.generate(ids, max_new_tokens=4).token_ids == tiny.reference_tokens(reference, ids, 4)
        with pytest.raises(lakelm.Error, match=r"301 tokens.*300"):
            model.generate(IDS[:301])
    backend = backend_for(checkpoint("llama"), "static", context=64)
    with pytest.raises(CacheFull):
        backend.forward([BatchItem(0, IDS[:128], 1, 128)])
    assert backend.spare_tokens() == 127


@pytest.mark.slow
def test_smollm2_gives_the_tokens_of_the_cpu_after_a_long_prompt_too(smol):
    license_text = (PROJECT / "LICENSE").read_text()
    long_prompt = smol.encode(license_text, raw=True)[: npu_shapes.FIRST_POOL + 100]
    options = {"max_new_tokens": 64, "min_new_tokens": 64, "speculate": False}
    with lakelm.load(tiny.SMOL, "npu-sim", "fp32", check=False) as simulated:
        for prompt in ("Why is the Sun yellow?", long_prompt):
            assert simulated.generate(prompt, **options).token_ids == smol.generate(prompt, **options).token_ids


@pytest.mark.parametrize(("variant", "weights"), [("phi", "fp32"), ("gemma2", "int8")])
def test_a_large_head_is_split(checkpoint, monkeypatch, variant, weights):
    whole = backend_for(checkpoint(variant), "static", weights)
    monkeypatch.setattr(head, "MAX_PART_BYTES", 6000)
    split = backend_for(checkpoint(variant), "static", weights)
    assert len(split._steps.graphs.head.parts) > 2 > len(whole._steps.graphs.head.parts)
    np.testing.assert_allclose(feed(split, 0, IDS[:9], 9), feed(whole, 0, IDS[:9], 9), atol=1e-5)


def test_all_graphs_share_one_copy_of_the_weights_and_buffers_start_on_pages(checkpoint):
    backend = backend_for(checkpoint("qwen2"), "static", "int4_sym_cw")
    steps = [backend._steps.graphs.step(size, 64) for size in (1, 64)]
    first, second = ({stored_bytes(c).ctypes.data for c in constants_of_type(step, ov.Type.i4)} for step in steps)
    assert first == second and len(first) == 14
    assert not {"Cos", "Sin", "Gather", "ShapeOf"} & {node.get_type_name() for node in steps[1].get_ops()}
    request = backend._step(1).parts[0].request
    assert all(tensor.data.ctypes.data % 4096 == 0 for tensor in (*request.input_tensors, *request.output_tensors))
    assert np.shares_memory(request.get_tensor("keys.1").data, backend._steps.pool[0].keys)


@pytest.mark.slow
@pytest.mark.parametrize("variant", ["gemma4", "qwen3_5", "lfm2"])
def test_the_graphs_hold_nothing_that_has_failed_on_real_devices(checkpoint, variant):
    """docs/internals.md lists these failures, which llama.cpp's OpenVINO backend works around."""

    def computed_operands(graph):
        pairs = (output.get_node().input_values() for output in outputs_of_kind(graph, "Add", "Subtract", "Multiply"))
        pairs = [pair for pair in pairs if pair[0].element_type == ov.Type.f32 and not any(map(is_constant, pair))]
        assert pairs
        return [[value.partial_shape for value in pair] for pair in pairs]

    placement, info = placed(checkpoint(variant), "int4_sym_g32", "npu-sim")
    graphs = static_graphs(placement.folder, info, f32=False)
    for step in (graphs.step(size, 63) for size in (1, 8, 64)):
        failing = ("ScaledDotProductAttention", "Loop", "GatedDeltaNet", "ScatterUpdate", "ScatterElementsUpdate")
        assert not outputs_of_kind(step, *failing)
        values = [value for node in step.get_ops() for value in node.outputs()]
        assert all(0 not in value.shape and value.element_type != ov.Type.bf16 for value in values)
        assert all(shape[0] == 1 for pair in computed_operands(step) for shape in pair)
        assert {len(source(x).shape) for x in outputs_of_kind(step, "MatMul") if stored_matrix(x)} == {3}
        assert all(kind(source(x)) == "Minimum" for x in outputs_of_kind(step, "SoftPlus"))
    assert all(len(first) == len(second) for first, second in computed_operands(read_model(placement.folder, info)))


@pytest.mark.slow
@needs_linux
def test_lfms_step_of_one_token_is_not_folded(tmp_path, monkeypatch):
    kinds, whole = ["conv", "full_attention"] * 3, {}
    reference, compile_model = tiny.random_model("lfm2", num_hidden_layers=6, layer_types=kinds), core().compile_model

    def compile(graph, device, properties):
        whole[graph.get_friendly_name()] = properties.get("NPUW_ONLINE_PIPELINE") == "NONE"
        return compile_model(graph, device, properties)

    monkeypatch.setattr(core(), "compile_model", compile)
    backend = open_backend(*placed(tiny.save(reference, tmp_path), "fp16", "npu", context=63, properties=ON_THE_CPU))
    rows = [feed(backend, 0, IDS[start:end], 22) for start, end in ((0, 20), (20, 21), (21, 22))]
    assert tiny.mean_kl(tiny.reference_logits(reference, IDS[:22]), np.concatenate(rows)) < 0.01
    assert (whole["step_1_63"], whole["step_64_63"]) == (True, False)


@pytest.mark.parametrize("device", ["npu", "npu-sim"])
def test_asymmetric_weights_are_explained_before_any_work(cli, home, device):
    done = cli("run", "never/fetched", "Hi", "--device", device, "--weights", "int4_asym_g64", code=2)
    assert "int4_sym_g64" in done.stderr and not home.exists()


@pytest.mark.slow
@needs_linux
@pytest.mark.parametrize("properties", [{}, {"NPUW_LLM": "YES"}], ids=["our graphs", "the plugin's LLM pipeline"])
def test_smollm2_through_the_real_plugin(smol, properties, capsys):
    ids = smol.encode((PROJECT / "LICENSE").read_text(), raw=True)[: 12 if properties else 70]
    with lakelm.load(tiny.SMOL, "npu", "int8", context=128, properties=ON_THE_CPU | properties, check=False) as model:
        assert runner_of(model).placement.target.backend == ("stateful" if properties else "static")
        logits = model.logits(ids)
        assert "Paris" in model.generate("What is the capital of France?", max_new_tokens=12).text
    assert "computes on the CPU" in capsys.readouterr().err
    with lakelm.load(tiny.SMOL, "npu-sim", "int8", context=128, check=False) as simulated:
        assert tiny.mean_kl(simulated.logits(ids), logits) < 0.01


@needs_linux
@pytest.mark.parametrize("variant", tiny.FAMILIES)
@pytest.mark.slow
def test_every_family_folds_and_runs_in_the_real_plugin(variant, tmp_path):
    layer_types = {"layer_types": ["sliding_attention", "full_attention"] * 3} if variant == "gemma3" else {}
    reference = tiny.random_model(variant, num_hidden_layers=6, **layer_types)
    with load(tiny.save(reference, tmp_path), "npu", "fp16", context=64, properties=ON_THE_CPU) as model:
        assert runner_of(model).placement.target.backend == "static"
        assert tiny.mean_kl(tiny.reference_logits(reference, IDS[:40]), model.logits(IDS[:40])) < 0.01


@pytest.mark.slow
@needs_linux
@pytest.mark.parametrize(
    ("variant", "kinds"),
    [("qwen3_5", ("linear_attention", "full_attention")), ("gemma4", ("sliding_attention", "full_attention"))],
)
def test_recurrent_layers_and_layer_embeddings_fold_in_the_real_plugin(variant, kinds, tmp_path):
    reference, plan = tiny.random_model(variant, num_hidden_layers=14, layer_types=kinds * 7), tmp_path / "plan.xml"
    properties = ON_THE_CPU | {"NPUW_ONLINE_DUMP_PLAN": str(plan)}
    with load(tiny.save(reference, tmp_path / "model"), "npu", "fp16", context=63, properties=properties) as model:
        assert model.backend == "static"
        calls = calls_in_plan(plan)  # of the last step that was compiled
        assert max(calls) >= 5 and len(calls) < 14
        for length in (40, 8):
            assert tiny.mean_kl(tiny.reference_logits(reference, IDS[:length]), model.logits(IDS[:length])) < 0.01


@pytest.mark.slow
@needs_linux
@pytest.mark.parametrize(("variant", "old_driver"), [("gemma4", False), ("llama", True)])
def test_small_steps_have_a_request_for_each_layer_where_the_driver_can(variant, old_driver, tmp_path, monkeypatch):
    kinds = {"layer_types": ["sliding_attention", "full_attention"] * 7} if variant == "gemma4" else {}
    reference, unfolded = tiny.random_model(variant, num_hidden_layers=14 if kinds else 6, **kinds), set()
    placement, info = placed(tiny.save(reference, tmp_path), "fp16", "npu", context=63, properties=ON_THE_CPU)
    compile_model = core().compile_model

    def compile(graph, device, properties):
        if old_driver and "NPUW_UNFOLD_IREQS" in properties:
            raise RuntimeError("Running inferences sequentially is not supported by the current driver")
        compiled = compile_model(graph, device, properties)
        if device == "NPU" and compiled.get_property("NPUW_UNFOLD_IREQS"):
            unfolded.add(graph.get_friendly_name())
        return compiled

    monkeypatch.setattr(core(), "compile_model", compile)
    backend = open_backend(replace(placement, device=replace(placement.device, compiler_expands=True)), info)
    rows = [feed(backend, 0, IDS[start:end], 31) for start, end in ((0, 20), (20, 28), (28, 29), (29, 30), (30, 31))]
    assert tiny.mean_kl(tiny.reference_logits(reference, IDS[:31])[20:], np.concatenate(rows[1:])) < 0.01
    assert unfolded == (set() if old_driver else {"step_1_63", "step_8_63"})
