"""Recurrent state in the NPU's graphs, and the models that an NPU is not given."""

from dataclasses import replace
from types import SimpleNamespace
from unittest import mock

import numpy as np
import pytest
import tiny
import torch
from doubles import backend_for, load
from half_precision import HalfRequest
from transformers.models.qwen3_5.modeling_qwen3_5 import torch_recurrent_gated_delta_rule

import lakelm
from lakelm.api import runner_of
from lakelm.backends import device_check
from lakelm.backends.contract import BatchItem
from lakelm.backends.devices import NPU_PLUGIN, Device
from lakelm.backends.openvino import load as llm_pipeline
from lakelm.backends.openvino.graph.nodes import ov, parameter, result
from lakelm.backends.openvino.graph.static_recurrent import DELTA_GAIN, StaticRecurrence, lanes_of, step_input
from lakelm.backends.openvino.load import open_backend, read_model

IDS = tiny.random_ids(340)


@pytest.fixture(scope="module")
def hybrid(checkpoint):
    expected = tiny.reference_logits(tiny.reference(checkpoint("qwen3_5")), IDS)
    return backend_for(checkpoint("qwen3_5"), "static", context=400), expected


def test_each_kind_of_batch_takes_the_fewest_steps_and_gives_the_right_logits(hybrid):
    backend, expected = hybrid

    def steps(*items):
        """An item is its sequence, its first and last position, and further fields."""
        batch = [BatchItem(seq, IDS[start:end], end - start, end, *more) for seq, start, end, *more in items]
        with mock.patch.object(backend._steps, "run", wraps=backend._steps.run) as run:
            logits = backend.forward(batch).logits
        np.testing.assert_allclose(logits, np.concatenate([expected[item[1] : item[2]] for item in items]), atol=1e-3)
        return [call.args[0].graph.size for call in run.call_args_list]

    assert steps((0, 0, 1)) == [1]
    assert steps((0, 1, 266), (1, 0, 2)) == [256, 64, 8]
    assert steps((0, 266, 336, (330,))) == [64, 8]
    assert steps((0, 336, 340, (), 3), (1, 2, 6, (), 3)) == [8] and backend.capabilities.step_cost(8) < 2
    assert (backend.truncate(0, 335), backend.truncate(1, 4)) == (330, 4)
    assert [backend.fork(1, beam, 4) for beam in range(2, 10)] == [4] * 8
    assert steps((0, 330, 331), *((beam, 4, 5) for beam in range(1, 10))) == [8, 8]
    assert backend.capabilities.step_cost(10) == 2 * backend.capabilities.step_cost(8)
    assert steps((0, 331, 332), (1, 5, 15), (9, 5, 6)) == [8, 8]
    assert [backend.truncate(seq, 0) for seq in range(10)] == [0] * 10


@pytest.mark.parametrize("size", [1, 8, 64])
def test_the_first_use_check_notices_a_graph_that_loses_the_state(hybrid, checkpoint, size, monkeypatch):
    backend, trial = hybrid[0], device_check.Trial(IDS, 400)
    expected = trial.by_kind(trial.logits_of(backend_for(checkpoint("qwen3_5"), "native")))
    device_check.require_match(expected, trial.run(backend), device_check.F16, "it", "a model")
    keep = backend._steps.states.keep

    def forget(step, tokens):
        keep(step, tokens)
        for name, tensor in backend._steps.states._slots[tokens[-1].target].items():
            tensor.data[:] *= not (step == size and name.startswith("delta"))

    monkeypatch.setattr(backend._steps.states, "keep", forget)
    with pytest.raises(lakelm.Error, match="other numbers"):
        device_check.require_match(expected, trial.run(backend), device_check.F16, "it", "a model")


def delta_rule_in_half(size, inputs):
    recurrence = StaticRecurrence(size, ov.Type.f16)
    nodes = [parameter(name, [1, size, *x.shape[2:]], ov.Type.f32) for name, x in inputs.items()]
    recalled = result("recalled", recurrence.delta_rule(0, *nodes))
    request = HalfRequest(ov.Model([recalled, *recurrence.results], [*nodes, *recurrence.inputs.values()]))
    arrays = {}
    for port in (*request.inputs, *request.outputs):
        arrays[port.any_name] = np.zeros(port.shape, port.element_type.to_dtype())
        request.set_tensor(port, SimpleNamespace(data=arrays[port.any_name]))
    if size > 1:
        arrays["chain"][:] = step_input("chain", size, np.zeros(size, int))
    for start in range(0, inputs["key"].shape[1], size):
        for name, x in inputs.items():
            arrays[name][:] = x[:, start : start + size]
        request.start_async()
        for lane in range(lanes_of(size)):
            arrays[f"state.delta0.{lane}"][:] = arrays[f"new_state.delta0.{lanes_of(size) - 1}"]
        yield arrays["recalled"] / DELTA_GAIN


@pytest.mark.parametrize("size", [1, 256])
def test_the_delta_rule_in_f16_on_heads_that_are_hard_for_it(size):
    random = np.random.default_rng(0)
    query, key, value = random.standard_normal((3, 1, 256, 4, 32), np.float32)
    decay, beta = -random.random((1, 256, 4), np.float32) / 8, random.random((1, 256, 4), np.float32)
    # One repeats its key, one fades slower than f16 can tell, one often forgets all, and one's squares overflow.
    key[:, :, 0], decay[..., 0], beta[..., 0] = key[:, :1, 0] + key[:, :, 0] / 50, 0, 1
    decay[..., 1], beta[..., 1] = -2e-4, beta[..., 1] / 50
    decay[:, ::16, 2] = -5000
    key[:, :, 3] *= 1000
    # The NPU would flush much of the state for the third one's values, and the fourth one's are large.
    value[:, :, 2:] *= np.float32([[0.01], [100]])
    inputs = {"query": query, "key": key, "value": value, "decay": decay, "beta": beta}
    tensors = map(torch.from_numpy, inputs.values())
    expected = torch_recurrent_gated_delta_rule(*tensors, None, False, use_qk_l2norm_in_kernel=True)[0].numpy()
    error = np.concatenate(list(delta_rule_in_half(size, inputs)), axis=1) - expected
    np.testing.assert_array_less(error.std(axis=(0, 1, 3)), 0.01 * expected.std(axis=(0, 1, 3)))


def test_the_plugins_pipeline_is_not_given_what_it_would_get_wrong(checkpoint):
    def placed(variant):
        with load(checkpoint(variant), properties={"PERFORMANCE_HINT": "LATENCY"}) as model:
            return replace(runner_of(model).placement, target=NPU_PLUGIN, properties={})

    placement = placed("lfm2")
    with pytest.raises(lakelm.Error, match="recurrent state"):
        open_backend(placement, placement.info())
    graph = read_model(placement.folder, placement.info())
    export = replace(placement, folder=checkpoint("lfm2"), context=2048, device=Device("NPU", "", openvino="2026.4.1"))
    with pytest.raises(lakelm.Error, match="--context 1024"):
        llm_pipeline.require_fit(graph, export)
    llm_pipeline.require_fit(graph, replace(export, context=1024))
    llm_pipeline.require_fit(graph, replace(export, device=Device("NPU", "", openvino="2026.5.0")))


def test_experts_are_refused_on_the_npu_before_their_weights_are_fetched(checkpoint, hub, home, command):
    hub.publish("acme/experts", checkpoint("qwen3_moe"))
    for arguments in (("run", "acme/experts", "Hi"), ("convert", "acme/experts", home / "out")):
        (line,) = command(*arguments, "--device", "npu-sim", code=2).err.splitlines()
        assert "mixture of experts" in line and "--device auto" in line
    assert "model.safetensors" not in hub.sent
