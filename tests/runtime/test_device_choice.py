"""What `auto` takes on real machines, and how much of a device's memory a model is given."""

import json
import os
import time
from contextlib import closing
from dataclasses import replace

import fake_devices
import ggufs
import laptops
import pytest
import tiny
from doubles import load
from hypothesis import given
from hypothesis import strategies as st
from laptops import GIB, MACHINES
from true_sizes import CONFIGS

import lakelm
from lakelm.backends import memory
from lakelm.backends.compile_cache import CompileCache
from lakelm.backends.devices import GPU, NATIVE, NPU, NPU_PLUGIN, Device, Placement
from lakelm.backends.memory import Footprint
from lakelm.backends.openvino import probe
from lakelm.convert.plan import first_plan, repaired
from lakelm.convert.recipe import Recipe
from lakelm.formats.folder.info import ModelInfo
from lakelm.model.families.config import describe
from lakelm.runtime import planning
from lakelm.runtime.planning import LoadOptions
from lakelm.store import compiled, conversion
from lakelm.system import accelerators
from lakelm.worker.supervisor import WorkerSlot

LLAMA_8B = {"model_type": "llama", "hidden_size": 4096, "intermediate_size": 14336, "num_hidden_layers": 32}
LLAMA_8B |= {"vocab_size": 128256, "num_attention_heads": 32, "num_key_value_heads": 8}
LLAMA_8B |= {"max_position_embeddings": 131072}
MODELS = {"3B": CONFIGS["SmolLM3-3B"], "8B": LLAMA_8B, "27B": CONFIGS["Qwen3.5-27B"], "MoE": CONFIGS["LFM2-8B-A1B"]}
INT4_8B = Footprint(ModelInfo.of(describe(LLAMA_8B)), "int4_sym_cw", 4_600_000_000)


@pytest.fixture
def machine(monkeypatch, home):
    def be(name, free=14e9):
        core = laptops.Core(plugins := MACHINES[name] if isinstance(name, str) else name)
        discrete = any("Arc" in gpu["FULL_DEVICE_NAME"] and "dGPU" in gpu["FULL_DEVICE_NAME"] for gpu in plugins["GPU"])
        monkeypatch.setattr(probe, "core", lambda: core)
        monkeypatch.setattr(accelerators, "may_have", lambda kind: discrete or kind != "discrete gpu")
        for module in (conversion, memory):
            monkeypatch.setattr(module, "free_memory", lambda: int(free))
        return core

    return be


def run(step, model, device="auto", **options):
    with closing(WorkerSlot(isolate=False)) as slot:
        return step(LoadOptions.parse(model, device, **options), slot)


def order(model, device="auto", **options):
    choices = run(planning._select, model, device, **options).choices
    names = [("dGPU" if its.discrete else "iGPU") if t.device == "gpu" else t.device.upper() for t, its in choices]
    return " ".join(dict.fromkeys(names))


def resized(folder, model):
    (folder / "config.json").write_text(json.dumps(MODELS[model]))
    return folder


@pytest.mark.parametrize(
    ("name", "model", "options", "expected", "says"),
    [
        ("Lunar Lake, 16 GB", "8B", {}, "NPU iGPU CPU", ""),
        ("Lunar Lake, 16 GB", "8B", {"weights": "int8"}, "CPU", "the NPU has 7.7 GB for it. Going on with the CPU."),
        ("Lunar Lake, 16 GB", "8B", {"context": 32768}, "CPU", "With 32768 tokens of context this model needs"),
        ("Lunar Lake, 16 GB", "MoE", {}, "iGPU CPU", "mixture of experts"),
        ("Lunar Lake with no NPU driver", "3B", {}, "iGPU CPU", ""),
        ("Meteor Lake H", "8B", {"weights": "int8"}, "NPU iGPU CPU", ""),
        ("Meteor Lake H with an RTX", "3B", {}, "NPU iGPU CPU", ""),
        ("Meteor Lake U", "3B", {}, "NPU CPU", ""),
        ("Meteor Lake U", "3B", {"weights": "int4_asym_g64"}, "CPU", "asymmetric"),
        ("Meteor Lake U", "3B", {"device": "gpu"}, "iGPU", ""),
        ("Arrow Lake with a B580", "8B", {}, "dGPU NPU CPU", ""),
        ("Arrow Lake with a B580", "8B", {"weights": "int4_asym_g64"}, "dGPU CPU", ""),
        ("Arrow Lake with a B580", "MoE", {}, "dGPU CPU", ""),
        ("Arrow Lake with a B580", "27B", {}, "NPU CPU", "the discrete GPU has 11.2 GB for it. Going on with the NPU."),
        ("Alder Lake with an A370M", "3B", {}, "dGPU iGPU CPU", ""),
        ("Alder Lake with an A370M", "8B", {}, "iGPU CPU", "Going on with the integrated GPU."),
        ("Alder Lake with an A370M", "8B", {"device": "gpu"}, "iGPU", "Going on with the integrated GPU."),
        ("Alder Lake N", "3B", {}, "CPU", ""),
        ("Raptor Lake HX with an RTX", "3B", {}, "CPU", ""),
    ],
)
def test_the_order_on_real_machines(machine, llama, capsys, name, model, options, expected, says):
    machine(name)
    assert order(resized(llama, model), **options) == expected
    said = capsys.readouterr().err
    assert says in said and len(said.splitlines()) == bool(says)


def test_a_gguf_file_stays_in_place_unless_a_discrete_gpu_fits_it(machine, tmp_path):
    ggufs.write(file := tmp_path / "tiny.gguf", ("Q4_0",))
    core = machine("Lunar Lake, 16 GB")
    assert order(file) == "CPU" and not core.asked
    with load(file, "auto", "auto") as model:
        assert model.backend == "native" and model.weights == "q4_0"
    assert order(file, weights="int8") == "NPU iGPU CPU"  # it is converted in any case
    machine("Arrow Lake with a B580")
    assert order(file) == "dGPU CPU"
    machine({"GPU": [laptops.ARC_155H, laptops.B580 | {"GPU_DEVICE_TOTAL_MEM_SIZE": 10**8}]})
    assert order(file) == "CPU"


def test_what_the_plugins_say_is_read(machine):
    machine("Lunar Lake, 16 GB")
    found = probe.find_devices(["npu", "gpu"])
    assert (found["npu"].memory, [c[:2] for c in found["npu"].compilers]) == (
        8 * GIB,
        [("PLUGIN", "8.2"), ("DRIVER", "8.1")],
    )
    assert (found["gpu"].driver, found["gpu"].largest_allocation, found["gpu"].matrix_engines) == (
        "32.0.101.6129",
        4 * GIB,
        True,
    )
    for name, kinds in (("Meteor Lake U", ["DRIVER", "PLUGIN"]), ("Meteor Lake H", ["DRIVER"])):
        machine(name)
        assert [compiler.kind for compiler in probe.find_devices(["npu"])["npu"].compilers] == kinds
    machine({"GPU": [], "NPU": [laptops.npu("4000", 8, DRIVER=0)]})
    assert probe.find_devices(["npu"])["npu"].compilers == ()


def test_the_npu_is_introduced_once_and_its_pipeline_has_a_fixed_context(machine, llama, capsys):
    def contexts(free, device="auto", **options):
        machine("Lunar Lake, 16 GB", free)
        placements = run(planning.plan_load, llama, device, weights="int8", check=False, **options).placements
        return [(each.target, each.device.compiler, each.context) for each in placements[:3]]

    tiny.edit_json(llama / "config.json", max_position_embeddings=2**24)
    assert (
        contexts(9e9, "npu", context=20000)[2] == (NPU_PLUGIN, "", 20000) and "battery" not in capsys.readouterr().err
    )
    assert contexts(3.0e9) == [(NPU, "", 2**22), (NPU, "DRIVER", 2**22), (NPU_PLUGIN, "", 4096)]
    assert "battery. The GPU or the CPU is usually faster" in capsys.readouterr().err
    assert contexts(3.2e9) == contexts(3.0e9) and capsys.readouterr().err == ""


def test_a_named_device_that_is_too_small_is_refused_before_the_conversion(machine, llama, home):
    machine("Lunar Lake, 16 GB")
    with pytest.raises(lakelm.Error, match=r"int8 weights this model needs 8\.\d GB.*NPU has 7\.7 GB.*--weights int4"):
        load(resized(llama, "8B"), "npu", "int8")
    with pytest.raises(lakelm.Error, match=r"A context of 65536 needs .*NPU has 7\.7 GB.*Use --context 1\d{4},"):
        load(llama, "npu", "int4", context=65536)
    assert not list(home.glob("models/*"))


@pytest.mark.parametrize(
    ("target", "device", "free", "context"),
    [
        (NATIVE, {}, 9e9, 31232),
        (NPU, {"memory": 32 * GIB}, 9e9, 16384),  # while it grows, 8,192 more
        (NPU, {"memory": 8 * GIB}, 22e9, 8192),
        (NPU_PLUGIN, {"memory": 32 * GIB}, 22e9, 4096),
        (GPU, {"memory": 24 * GIB, "discrete": True}, 2e9, 65536),
        (GPU, {"memory": 24 * GIB, "discrete": True, "largest_allocation": 2**25}, 2e9, 16384),
    ],
)
def test_the_default_context_of_an_8b_model(machine, target, device, free, context):
    machine("Alder Lake N", free)
    assert memory.fitting_context(INT4_8B, target, Device("", "", **device), None, force=False) == context


@given(st.sampled_from([NATIVE, NPU, NPU_PLUGIN, GPU]), st.integers(6, 40), st.integers(6, 40), st.booleans())
def test_the_context_that_an_error_advises_is_the_largest_that_fits(target, size, free, discrete):
    device = Device("", "", memory=size * GIB, discrete=discrete)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(memory, "free_memory", lambda: free * GIB)
        try:
            context = memory.fitting_context(INT4_8B, target, device, 131072, force=False)
        except lakelm.Error as error:
            context = int(str(error).split("--context ")[1].split(",")[0])
            assert not INT4_8B.fits(target, device, context + 512, free * GIB)
    assert 4.6e9 + context * 131072 < (size if discrete else min(size, free)) * GIB


def test_the_kv_cache_and_the_states_go_by_the_devices_memory(machine, tmp_path):
    def limits(free, **device):
        machine("Alder Lake N", free)
        placed = Placement(tmp_path, tmp_path, GPU, Device("", "", **device), 4096, False, size=5 * 10**9)
        hybrid = ModelInfo.of(describe(CONFIGS["Qwen3.5-2B"]))
        return memory.cache_tokens(placed, INT4_8B.info), memory.state_slots(hybrid, placed)

    assert limits(4e9) == limits(4e9, memory=10**11) == limits(1e11, memory=10**10) == (7629, 24)
    assert limits(1e8, memory=10**10, discrete=True) == (7629, 24)
    assert limits(1e11, memory=10**11, largest_allocation=2**24)[0] == 8192


def test_auto_takes_no_more_bits_than_the_device_holds(capsys):
    spec, roomy = describe(LLAMA_8B), Recipe(for_npu=True)
    tight, plan = replace(roomy, memory=int(7.2 * GIB)), first_plan(spec, roomy)
    assert repaired(plan, roomy, 5.0, None).name == "int8"
    better = repaired(plan, tight, 5.0, None)
    assert plan.size < better.size < 7.2 * GIB - 4096 * 131072 and not capsys.readouterr().err
    assert repaired(better, tight, 5.0, None) is None and "not fit in 7.7 GB" in capsys.readouterr().err
    assert [first_plan(spec, Recipe(memory=memory)).name for memory in (None, 5.7e9)] == [
        "int4_sym_g128",
        "int4_sym_cw",
    ]


def test_the_variable_names_the_device_wherever_none_is_named(checkpoint, command, monkeypatch, tmp_path):
    model, quick = checkpoint("llama"), ("--weights", "int8", "--no-check", "--json")
    monkeypatch.setenv("LAKELM_DEVICE", "GPU-sim")
    with load(model, "auto") as by_default, load(model, "cpu") as named:
        assert (by_default.device, named.device) == ("gpu-sim", "cpu")
    assert json.loads(command("pull", model, *quick).out)["device"] == "gpu-sim"
    assert json.loads(command("pull", model, *quick, "--device", "auto").out)["device"] == "cpu"
    monkeypatch.setenv("LAKELM_DEVICE", "tpu")
    for name, *rest in (["run", "Hi"], ["serve"], ["pull"], ["check"], ["bench"], ["convert", tmp_path / "out"]):
        assert "'tpu' (from LAKELM_DEVICE)" in command(name, model, *rest, code=2).err


def test_graphs_that_a_model_has_long_run_without_are_removed_once_a_day(home):
    def used(model, name, days_ago):
        with CompileCache(home / "compiled" / model).for_openvino(name, device="NPU", versions=["1"]) as folder:
            pass
        os.utime(f"{folder}.versions", (when := time.time() - days_ago * 86400, when))
        return home / folder

    folders = [used("a", "large context", 100), used("a", "rare", 80), used("a", "usual", 0), used("idle", "any", 400)]
    compiled.prune_daily()
    assert [folder.exists() for folder in folders] == [False, True, True, True]
    again = used("a", "large context", 100)
    compiled.prune_daily()
    assert again.exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("device", "phase", "message"),
    [
        (
            "npu",
            "compile",
            "Check 'byte_size.value() == 0 || data != nullptr' failed at zero_tensor.cpp:41:\n"
            "Failed to allocate zero memory",
        ),
        (
            "npu",
            "run",
            "L0 zeMemAllocHost result: ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY, code 0x70000002 - "
            "insufficient host memory to satisfy call",
        ),
        (
            "gpu",
            "compile",
            "Check '!exceed_allocatable_mem_size' failed at engine.cpp:319:\n"
            "[GPU] Exceeded max size of memory object allocation: requested 9172942848 bytes, but max alloc size "
            "supported by device is 4294959104 bytes. Please try to reduce batch size, use lower precision, or set "
            "ov::intel_gpu::hint::enable_large_allocations config property to true.",
        ),
        ("gpu", "run", "[GPU] clEnqueueMapBuffer, error code: -4 CL_MEM_OBJECT_ALLOCATION_FAILURE"),
    ],
)
def test_a_failed_allocation_is_explained_and_auto_goes_on(checkpoint, monkeypatch, capsys, device, phase, message):
    fault = {"in": phase, "does": "no memory", "from": 32 * (phase == "run")}
    setup = {device: "1770000000", "faults": dict.fromkeys(("static", "plugin", "gpu"), fault)}
    monkeypatch.setenv("LAKELM_TEST_DEVICES", json.dumps(setup))
    monkeypatch.setitem(
        fake_devices.MESSAGES, "no memory", f"Exception from src/inference/src/cpp/core.cpp:117:\n{message}\n"
    )
    fake_devices.install(monkeypatch.setattr)
    folder, prompt = checkpoint("llama"), tiny.random_ids(30)

    def answer(device):
        with load(folder, device, context=64) as model:
            return model.generate(prompt, max_new_tokens=6, speculate=False).token_ids, model.device

    assert answer("auto") == (tiny.reference_tokens(tiny.reference(folder), prompt, 6), "cpu")
    notes = [line for line in capsys.readouterr().err.splitlines() if "Falling back" in line]
    with pytest.raises(lakelm.Error) as caught:
        answer(device)
    cause = message.splitlines()[-1].partition(". Please")[0]
    advice = f"({cause}). Try a smaller --context, --weights int4, or --device cpu."
    assert str(caught.value).startswith("The memory ran out on the") and str(caught.value).endswith(advice)
    assert all(advice in note for note in notes) and notes[-1].endswith("Falling back to the CPU.")
