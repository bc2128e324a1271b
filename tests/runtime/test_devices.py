"""Choosing a device, checking it, and falling back. Only the devices are faked; the crashes are real."""

import json
import os
import sys
from unittest import mock

import pytest
import tiny
from doubles import load
from project import PROJECT

import lakelm
from lakelm.api import runner_of
from lakelm.backends.devices import THREADS
from lakelm.backends.native.backend import NativeBackend
from lakelm.backends.native.kernels import library
from lakelm.backends.openvino.paged import PagedBackend
from lakelm.system import accelerators, machine
from lakelm.system.files import short_digest

NEW, OLD = ("1004778", "2408") if sys.platform == "win32" else ("1770000000", "1710000000")
# The target only says which backend was meant to run, so each backend signs its steps.
IN_EVERY_WORKER = """
import fake_devices, pathlib
from lakelm.backends.native import backend as native
from lakelm.backends.openvino import paged, stateful
from lakelm.backends.openvino.npu import backend as static

def sign(backend, name):
    forward = backend.forward
    backend.forward = lambda self, batch: (pathlib.Path({record!r}).write_text(name), forward(self, batch))[1]

fake_devices.install()
sign(native.NativeBackend, "native"), sign(paged.PagedBackend, "paged")
sign(stateful.StatefulBackend, "stateful"), sign(static.StaticBackend, "static")
"""
IDS = tiny.random_ids(30)
ON_OPENVINO = {"PERFORMANCE_HINT": "LATENCY"}
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="lays out Linux's files")
without_hardware = pytest.mark.skipif(accelerators.npu_hardware() is not None, reason="this machine has an NPU")


@pytest.fixture
def devices(monkeypatch, tmp_path, home):
    """Return a function that sets the fake devices of every worker that starts from now on."""
    (tmp_path / "sitecustomize.py").write_text(IN_EVERY_WORKER.format(record=str(tmp_path / "backend")))
    paths = [str(tmp_path), str(PROJECT / "tests/support"), os.environ.get("PYTHONPATH")]
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(filter(None, paths)))
    monkeypatch.setattr(accelerators, "may_have", lambda kind: True)
    return lambda **setup: monkeypatch.setenv("LAKELM_TEST_DEVICES", json.dumps(setup))


@pytest.fixture
def answer(checkpoint, tmp_path):
    """Return a function that checks an answer, and gives the device and the backend that wrote it."""
    expected = tiny.reference_tokens(tiny.reference(checkpoint("llama")), IDS, 4)

    def run(device="auto", **options):
        with load(checkpoint("llama"), device, isolate=True, **options) as model:
            assert model.generate(IDS, max_new_tokens=4).token_ids == expected
            assert model.backend == (tmp_path / "backend").read_text()
            return model.device, model.backend

    return run


@pytest.mark.slow
def test_auto_steps_down_aloud_and_remembers_until_the_driver_changes(devices, answer, capsys):
    devices(npu=NEW, gpu="1", faults={"gpu": "crash"})
    assert answer() == ("cpu", "native")
    steps = [line for line in capsys.readouterr().err.splitlines() if "Falling back" in line]
    assert "SIGSEGV" in steps[0] and "compiling" in steps[0] and "--weights" in steps[0]
    assert [line.split("Falling back to ")[1] for line in steps] == [
        "the GPU's stateful backend.",
        "the CPU.",
    ]
    devices(npu=NEW, gpu="1")
    assert answer() == ("cpu", "native")
    assert "failed on the GPU before" in capsys.readouterr().err
    devices(npu=NEW, gpu="2")
    assert answer() == ("gpu", "paged")


@pytest.mark.slow
def test_a_named_npu_may_use_the_plugins_pipeline_but_no_other_device(devices, answer):
    devices(npu=NEW, faults={"static": "raise"})
    assert answer("npu") == ("npu", "stateful")
    devices(npu=NEW, gpu="1", faults={"static": "raise", "plugin": "crash"})
    with pytest.raises(lakelm.Error, match=r"SIGSEGV.*NPU.*--device cpu"):
        answer("npu")


@pytest.mark.parametrize("fault", ["shuffle", "end of text"])
@pytest.mark.slow
def test_wrong_numbers_are_a_failed_device(devices, answer, capsys, checkpoint, fault):
    devices(npu=NEW, faults={"static": fault})
    assert answer("npu") == ("npu", "stateful")
    assert f"On the NPU, {checkpoint('llama')} gives other numbers" in capsys.readouterr().err


@pytest.mark.slow
def test_a_crash_in_mid_answer_costs_only_time(devices, answer, capsys, tmp_path):
    (tmp_path / "log").touch()
    crash = {"in": "run", "does": "crash", "at": len(IDS) + 2, "tokens": 1, "times": 1}
    devices(npu=NEW)
    assert answer("npu") == ("npu", "static")
    devices(npu=NEW, faults={"static": crash}, log=str(tmp_path / "log"))
    assert answer("npu") == ("npu", "static") and "SIGSEGV" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("setup", "cause"), [({"npu": OLD}, "older than"), ({"npu": NEW, "faults": {"probe": "crash"}}, "SIGSEGV")]
)
@pytest.mark.slow
def test_a_bad_driver_is_named_before_the_long_work(devices, answer, home, capsys, setup, cause):
    devices(**setup)
    with pytest.raises(lakelm.Error, match=cause):
        answer("npu")
    assert not home.exists()
    assert answer() == ("cpu", "native") and cause not in capsys.readouterr().err


@pytest.mark.parametrize(
    ("system", "platform", "driver", "old"),
    [
        ("win32", "3720", "2408", True),
        ("win32", "4000", "1003104", False),
        ("linux", "4000", "1735689600", False),
        ("linux", "5010", "1735689600", True),
        ("linux", "5010", "132", False),
        ("linux", "5020", "1767225600", True),
    ],
)
def test_driver_versions(system, platform, driver, old):
    assert bool(accelerators.old_driver(driver, platform, system)) == old


@without_hardware
def test_a_missing_device_lists_those_that_are_there(cli, checkpoint):
    assert "no NPU (it finds: cpu" in cli("run", checkpoint("llama"), "Hi", "--device", "NPU", code=1).stderr


def test_a_property_reaches_openvino_and_a_wrong_one_is_named(checkpoint, capsys):
    with load(checkpoint("llama"), properties=ON_OPENVINO) as model:
        assert model.backend == "paged" and "takes the property PERFORMANCE_HINT" in capsys.readouterr().err
    with pytest.raises(lakelm.Error, match="NO_SUCH_THING"):
        load(checkpoint("llama"), properties={"NO_SUCH_THING": "1"})


def test_the_backend_that_is_named_is_the_one_that_runs(checkpoint):
    with load(checkpoint("gemma2"), properties=ON_OPENVINO) as model:  # paged attention has no soft cap
        assert model.backend == "stateful"


def spy_on(backend):
    return mock.patch.object(backend, "__init__", autospec=True, side_effect=backend.__init__)


@pytest.mark.parametrize(
    ("options", "count"),
    [
        ({}, None),
        ({"threads": 3}, 3),
        ({"properties": {THREADS: "3"}}, 3),
        ({"properties": {THREADS: 0}}, None),
        ({"threads": 3, "properties": {THREADS: 3}}, 3),
    ],
)
def test_the_thread_count_reaches_the_model_and_its_draft_model(checkpoint, options, count):
    with spy_on(NativeBackend) as opened:
        load(checkpoint("llama"), draft=checkpoint("llama"), **options).close()
    assert [call.kwargs["threads"] for call in opened.call_args_list] == [count or machine.default_threads()] * 2


def test_the_thread_count_reaches_openvino(checkpoint):
    with spy_on(PagedBackend) as opened:
        load(checkpoint("llama"), threads=1, properties=ON_OPENVINO).close()
    assert opened.call_args.args[0]._request.get_compiled_model().get_property(THREADS) == 1


@pytest.mark.parametrize(
    "options",
    [{"threads": bad} for bad in (0, -1, 1.5, "2", True, 10**6)]
    + [{"properties": {THREADS: bad}} for bad in ("many", -1, 1.5, "")]
    + [{"threads": 1, "properties": {THREADS: 2}}],
)
def test_a_bad_thread_count_is_refused(options):
    with pytest.raises(ValueError, match=r"(?i)threads"):
        load("owner/model", **options)


def test_step_timings_are_kept_by_instruction_set_and_thread_count(checkpoint, monkeypatch):
    def key(**options):
        with load(checkpoint("llama"), **options) as model:
            return short_digest(*runner_of(model).placement.setup)

    keys = [key(threads=1), key(threads=2), key(threads=1, properties=ON_OPENVINO)]
    monkeypatch.setenv("LAKELM_KERNELS", "portable")
    assert len({*keys, key(threads=1)}) == 4


def test_openvino_stands_in_aloud_where_the_kernels_cannot_run_or_are_slow(checkpoint, monkeypatch, capsys):
    def missing():
        raise library.Unavailable("The kernels are missing.")

    for chosen, reason in ((missing, "are missing"), (lambda: "portable", "vector instructions")):
        monkeypatch.setattr(library, "chosen", chosen)
        with load(checkpoint("llama")) as model:
            assert model.backend == "paged" and reason in capsys.readouterr().err


def test_a_bad_name_of_kernels_is_refused_before_the_long_work(checkpoint, home, monkeypatch):
    monkeypatch.setenv("LAKELM_KERNELS", "mmx")
    with pytest.raises(ValueError, match="mmx"):
        load(checkpoint("llama"))
    assert not home.exists()


def lay_out(root, files):
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(f"{text}\n")
    return root


@linux_only
@pytest.mark.parametrize(
    ("files", "kinds"),
    [
        ({}, []),
        ({"dev/accel/accel0": ""}, ["npu"]),
        ({"sys/bus/pci/devices/0/vendor": "0x8086", "sys/bus/pci/devices/0/device": "0x643e"}, ["npu"]),
        ({"dev/dri/renderD128": "", "sys/class/drm/renderD128/device/vendor": "0x8086"}, ["gpu"]),
        ({"dev/dri/renderD128": "", "sys/class/drm/renderD128/device/vendor": "0x1002"}, []),
        ({"dev/dri/renderD128": ""}, ["gpu"]),
        ({"dev/dxg": ""}, ["npu", "gpu"]),
    ],
)
def test_openvino_is_asked_only_for_what_the_system_may_have(tmp_path, files, kinds):
    assert [kind for kind in ("npu", "gpu") if accelerators.may_have(kind, lay_out(tmp_path, files))] == kinds


@linux_only
@pytest.mark.parametrize(("address", "discrete"), [("0000:00:02.0", False), ("0000:03:00.0", True)])
def test_a_discrete_gpu_is_known_by_its_address(tmp_path, address, discrete):
    lay_out(tmp_path, {"dev/dri/renderD128": "", f"{address}/vendor": "0x8086", "sys/class/drm/renderD128/dev": ""})
    (tmp_path / "sys/class/drm/renderD128/device").symlink_to(tmp_path / address)
    assert accelerators.may_have("gpu", tmp_path) and accelerators.may_have("discrete gpu", tmp_path) == discrete


V1, V2 = {"proc/self/cgroup": "3:memory:/x\n2:cpu,cpuacct:/a/b"}, {"proc/self/cgroup": "0::/a/b"}


@linux_only
@pytest.mark.parametrize(
    ("files", "count"),
    [
        ({}, 6),
        ({f"sys/devices/system/cpu/cpu{n}/topology/thread_siblings_list": f"{n % 4},{n % 4 + 4}" for n in range(8)}, 4),
        (V2 | {"sys/fs/cgroup/a/b/cpu.max": "max 100000"}, 6),
        (V2 | {"sys/fs/cgroup/a/b/cpu.max": "400000 100000", "sys/fs/cgroup/a/cpu.max": "250000 100000"}, 3),
        (V2 | {"sys/fs/cgroup/cpu.max": "20000 100000"}, 1),
        (V1 | {"sys/fs/cgroup/cpu/a/b/cpu.cfs_quota_us": -1, "sys/fs/cgroup/cpu/a/b/cpu.cfs_period_us": 1000}, 6),
        (V1 | {"sys/fs/cgroup/cpu/cpu.cfs_quota_us": 2000, "sys/fs/cgroup/cpu/cpu.cfs_period_us": 1000}, 2),
    ],
)
def test_the_default_is_a_thread_for_each_core_within_affinity_and_quota(tmp_path, monkeypatch, files, count):
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: set(range(6)))
    assert machine.default_threads(lay_out(tmp_path, files)) == count


@pytest.mark.skipif(sys.platform != "linux", reason="Windows has the compiler")
def test_check_says_where_the_npu_compiler_is_not_installed(cli, checkpoint):
    assert "compiler is not installed" in cli("check", checkpoint("llama"), "--npu-platform", 4000, code=1).stderr


@pytest.mark.skipif(sys.platform != "linux", reason="the checklist is Linux's")
def test_each_gap_in_the_linux_driver_has_its_own_remedy(tmp_path, monkeypatch):
    def create(path, text=""):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text)
        return accelerators.why_no_npu(tmp_path)

    assert "no Intel NPU" in create("sys/bus/pci/devices/0/vendor", "0x8086\n").detail
    assert "modprobe" in create("sys/bus/pci/devices/0/device", "0x643e\n").fix
    assert "intel-fw-npu" in create("sys/module/intel_vpu/version").fix
    assert "Lunar Lake) is there, but /dev/accel/accel0" in create("lib/firmware/intel/vpu/vpu_40xx_v1.bin").detail
    with monkeypatch.context() as patch:
        patch.setattr(os, "access", lambda path, mode: False)  # root may open anything
        assert "render group" in create("dev/accel/accel0").fix
    assert "level-zero" in accelerators.why_no_npu(tmp_path).fix
    assert "intel-level-zero-npu" in create("usr/lib/libze_loader.so.1").fix
    assert "intel-driver-compiler-npu" in create("usr/lib/libze_intel_npu.so.1").fix
    for name in ("libnpu_driver_compiler.so", "libopenvino_intel_npu_compiler_loader.so"):
        assert "intel-driver-compiler-npu" in accelerators.missing_compiler(tmp_path)
        assert "does not answer" in create(f"usr/lib64/{name}").detail and not accelerators.missing_compiler(tmp_path)
        (tmp_path / "usr/lib64" / name).unlink()


def test_a_wheel_of_another_architecture_is_found(tmp_path, monkeypatch):
    info = tmp_path / "tokenizers-0.1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: tokenizers\nVersion: 0.1\n")
    (info / "WHEEL").write_text("Tag: cp39-abi3-manylinux_2_17_s390x\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert [finding.topic for finding in machine.packages() if finding.status == "problem"] == ["tokenizers"]
