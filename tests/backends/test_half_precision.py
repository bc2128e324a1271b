"""The NPU computes in f16, which ends at 65,504, holds whole numbers only up to 2,048, and is zero below 0.00006."""

from itertools import pairwise

import numpy as np
import peers
import pytest
import tiny
import torch
from doubles import backend_for, feed, load, placed
from half_precision import F16_LEAST, F16_MAX, HalfRequest, run_in_half, stays_f32

import lakelm
from lakelm.backends.contract import BatchItem
from lakelm.backends.openvino.compiler import EXACT, Compiler
from lakelm.backends.openvino.graph.f16_guard import UNSCALED, ActivationScales, guard_overflows
from lakelm.backends.openvino.graph.nodes import i64, ops, ov, parameter, reshaped
from lakelm.backends.openvino.graph.search import outputs_of_kind
from lakelm.backends.openvino.load import activation_scales, guard_f16, open_backend, read_model, reference_backend
from lakelm.backends.openvino.stateful import StatefulBackend, on_cpu
from lakelm.formats.folder.info import ModelInfo

IDS = tiny.random_ids(40)
GRANITE = "ibm-granite/granite-4.0-350m"


@pytest.fixture(autouse=True)
def in_half(request, monkeypatch):
    if not request.node.get_closest_marker("gpu"):
        monkeypatch.setattr(Compiler, "compile", lambda self, graph, **_: HalfRequest(graph))


def largest_output(model, module):
    seen = []
    module.register_forward_hook(lambda _, inputs, output: seen.append(output))
    tiny.reference_logits(model, IDS)
    return float(seen[0].abs().max())


def half_kl(model, folder):
    with load(tiny.save(model, folder), "npu-sim", "fp16", context=64) as ours:
        return tiny.mean_kl(tiny.reference_logits(model, IDS), ours.logits(IDS))


def half_kl_in_each_step(model, folder, weights="fp16"):
    """Return the KL divergence over a step of 64, a step of 8 and two steps of 1."""
    backend = backend_for(folder, "static", weights, context=64)
    rows = [feed(backend, 0, IDS[start:end], 40) for start, end in pairwise((0, 30, 38, 39, 40))]
    return tiny.mean_kl(tiny.reference_logits(model, IDS), np.concatenate(rows))


def with_a_huge_neuron(variant, written, **overrides):
    """Return a model with a neuron beyond f16 in each feed-forward part. Its last matrix is scaled by `written`."""
    model = tiny.random_model(variant, **overrides)
    for name, weight in model.state_dict().items():
        if name.endswith(("gate_proj.weight", "up_proj.weight")):
            weight[0] *= 400
        elif name.endswith("experts.gate_up_proj"):
            weight[:, :: weight.shape[1] // 2] *= 400
        elif name.endswith(("down_proj.weight", "experts.down_proj")):
            weight[..., 0] *= written
    return model


def test_the_emulation_overflows_and_flushes_where_an_npu_does():
    x = parameter("x", [1], ov.Type.f32)
    there_and_back = ov.Model([ops.divide(ops.multiply(x, x), x)], [x])
    assert run_in_half(there_and_back, np.float32([200])) == 200
    assert run_in_half(there_and_back, np.float32([300])) == np.inf
    assert run_in_half(there_and_back, np.float32([2**-7])) == 2**-7
    assert run_in_half(there_and_back, np.float32([2**-8])) == 0


@pytest.mark.slow
def test_smollm2(smol):
    ids = smol.encode("Why is the Sun yellow?")
    with load(tiny.SMOL, "npu-sim", "fp16", context=64) as model:
        assert 0 < tiny.mean_kl(smol.logits(ids), model.logits(ids)) < 0.01


@pytest.mark.slow
def test_granite_whose_first_token_overflows(home):
    original = tiny.reference(GRANITE)
    with load(GRANITE, "npu-sim", "fp16", context=64) as model:
        ids = model.encode("The Sun looks yellow from the ground, because the air scatters blue light.", raw=True)
        actual = model.logits(ids)
    inner = []
    original.model.layers[2].shared_mlp.output_linear.register_forward_pre_hook(lambda _, given: inner.append(given[0]))
    assert 0 < tiny.mean_kl(tiny.reference_logits(original, ids), actual) < 0.01
    assert inner[0].abs().max() > F16_MAX


@pytest.mark.parametrize("variant", ["gemma4", "lfm3"])
def test_recurrent_layers_and_shared_kv_caches(checkpoint, variant):
    assert 0 < half_kl_in_each_step(tiny.reference(checkpoint(variant)), checkpoint(variant)) < 0.001


def test_a_delta_net_with_small_values_and_a_large_input_to_softplus(tmp_path):
    model = tiny.random_model("qwen3_5")
    first, last = (model.model.layers[index].linear_attn for index in (0, 2))
    with torch.no_grad():
        first.conv1d.weight[-first.value_dim :] *= 0.01
        first.norm.weight *= 3  # the epsilon exceeds the mean square, and would otherwise hide the errors
        last.dt_bias[:], last.A_log[:] = 20, -7
    assert 0 < half_kl_in_each_step(model, tiny.save(model, tmp_path)) < 0.001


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


@pytest.mark.slow
@pytest.mark.parametrize("variant", ["gemma3", "gemma4"])
def test_a_scaled_stream_keeps_its_small_channels(variant, tmp_path):
    """As in the real Gemma, a few channels grow huge, and whatever reads the stream ignores them."""
    model, added = tiny.random_model(variant), variant == "gemma3"  # Gemma 3 adds 1 to each gain
    with torch.no_grad():
        model.model.layers[-1].post_feedforward_layernorm.weight[:2] = 60000
        model.model.norm.weight[:] = 10000
        model.model.norm.weight[:2] = -added
        model.get_output_embeddings().weight *= 0.2
        if variant == "gemma4":
            model.model.layers[-1].per_layer_input_gate.weight[:, :2] = 0
    assert largest_output(model, model.model.layers[-1]) > F16_MAX
    assert half_kl(model, tmp_path) < 0.01


@pytest.mark.parametrize(
    ("variant", "written", "overrides"),
    [
        pytest.param("granite", 4, {"residual_multiplier": 0.01}, id="before Granite's multiplier"),
        pytest.param("llama", 0.01, {}, id="the gated product", marks=pytest.mark.slow),
        pytest.param("gemma3", 4, {}, id="before Gemma's output norm", marks=pytest.mark.slow),
        pytest.param("llama-biases", 4, {}, id="the stream too", marks=pytest.mark.slow),
    ],
)
def test_a_feed_forward_part_beyond_the_range(variant, written, overrides, tmp_path):
    model = with_a_huge_neuron(variant, written, **overrides)
    assert largest_output(model, model.model.layers[0].mlp) > F16_MAX * min(written, 1) / 4
    assert half_kl(model, tmp_path) < 0.01


@pytest.mark.gpu
@pytest.mark.parametrize(("variant", "weights"), [("granite", "int8"), ("gemma3", "fp16"), ("llama-biases", "fp16")])
def test_the_gpu_plugin_keeps_the_scales_where_they_are_needed(variant, weights, tmp_path):
    overrides = {"residual_multiplier": 0.01} if variant == "granite" else {}
    placement, info = placed(tiny.save(with_a_huge_neuron(variant, 4, **overrides), tmp_path), weights, "gpu")
    backend, expected = open_backend(placement, info), feed(reference_backend(placement.folder), 0, IDS, 40)
    rows = [feed(backend, 0, IDS[start:end], 40) for start, end in pairwise((0, 38, 39, 40))]
    assert tiny.mean_kl(expected, np.concatenate(rows)) < 0.01


@pytest.mark.slow
def test_quantized_weights_take_the_scale_with_no_further_operation(tmp_path):
    folder = tiny.save(with_a_huge_neuron("granite", 4, residual_multiplier=0.01), tmp_path)
    placement, info = placed(folder, "int4_sym_cw", "npu-sim")
    graph = read_model(placement.folder, info)
    expected = feed(StatefulBackend(graph.clone(), on_cpu(EXACT)), 0, IDS, 40)
    scales, operations = activation_scales(graph, placement.folder, info, None), len(graph.get_ops())
    guard_overflows(graph, scales)
    assert scales.feed_forward < scales.stream == 1 and len(graph.get_ops()) == operations
    assert tiny.mean_kl(expected, feed(open_backend(placement, info), 0, IDS, 40)) < 0.01


@pytest.mark.slow
@pytest.mark.parametrize("variant", ["qwen3_5_moe", "granite4-experts", "gemma4_moe"])
def test_no_value_in_the_gpus_graph_of_experts_is_beyond_the_range(variant, tmp_path):
    def largest_value(graph):
        values = outputs_of_kind(graph, "Multiply", "Add", "MatMul", "Squeeze", "ReduceSum")
        values = [x for x in values if x.partial_shape.is_dynamic and x.element_type.is_real()]
        values = [reshaped(ops.absolute(x), -1) for x in values if not stays_f32(x.get_node())]
        peak = ops.result(ops.reduce_max(ops.concat(values, 0), i64([0])))
        peaks = on_cpu(EXACT)(ov.Model([peak], graph.get_sinks(), graph.get_parameters()))
        return peaks([np.array([IDS]), np.ones((1, 40), int), np.arange(40)[None], np.zeros(1, np.int32)])[0]

    placement, info = placed(tiny.save(with_a_huge_neuron(variant, 4), tmp_path), "fp16", "gpu-sim")
    graph = read_model(placement.folder, info)
    assert largest_value(graph.clone()) > F16_MAX
    guard_f16(graph, placement, info)
    assert largest_value(graph) < F16_MAX


@pytest.mark.slow
@pytest.mark.parametrize("variant", ["phi", "gpt2", "gemma4", "lfm2_moe", "gpt_oss", "qwen3_5_moe", "an export"])
def test_scales_change_no_logit(checkpoint, variant):
    if variant == "an export":
        original, folder = peers.checkpoint("llama"), peers.export("llama", "stateful")
    else:
        original, folder = checkpoint(variant), placed(checkpoint(variant), "fp32", "gpu-sim")[0].folder
    graph = read_model(folder, info := ModelInfo.read(folder))
    assert activation_scales(graph, folder, info, None) == UNSCALED
    operations = len(graph.get_ops())
    guard_overflows(graph, ActivationScales(2**-7, 2**-9))  # so small that a wrong epsilon would show
    assert len(graph.get_ops()) > operations
    actual = feed(StatefulBackend(graph, on_cpu(EXACT)), 0, IDS, 40)
    np.testing.assert_allclose(actual, tiny.reference_logits(tiny.reference(original), IDS), atol=1e-3)


def test_int8_rows_whose_scales_would_be_flushed(tmp_path):
    model = tiny.random_model("llama", tie_word_embeddings=False)
    layer = model.model.layers[1]
    with torch.no_grad():
        layer.mlp.up_proj.weight *= 50
        layer.mlp.down_proj.weight /= 50
        model.model.norm.weight *= 50
        model.lm_head.weight /= 50
    assert all(x.weight.abs().amax(1).median() / 127 < 1.1 * F16_LEAST for x in (layer.mlp.down_proj, model.lm_head))
    with load(tiny.save(model, tmp_path), "npu-sim", "int8", context=64) as ours:
        assert tiny.mean_kl(tiny.reference_logits(model, IDS), ours.logits(IDS)) < 0.01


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
