"""An NPU and a GPU that compute on the CPU, and fail at the plugin's boundary as LAKELM_TEST_DEVICES says.

That variable holds JSON: a device's driver under "npu" or "gpu", and under "faults" what goes wrong on "static",
"plugin", "gpu" or "probe". It is read at every use, in whichever process uses it. A place has one or more faults:

- `in`: "compile" or "run". `does`: a key of MESSAGES, or one of the cases in `strike` and `spoil`.
- `graph`: a pattern for the graph's name, such as "step_256_.*". `compiler`: only that NPU_COMPILER_TYPE.
- `at`, `from`: only when a token sees exactly, or at least, so many. `tokens`: only in a step of so many.
- `times`: only so often, counted over all processes in the file that "log" names.

A bare word stands for that fault in every compile, or for wrong numbers in every run.
"""

import json
import os
import re
import signal
import time
from pathlib import Path

import numpy as np

from lakelm.backends.devices import Device, NpuCompiler
from lakelm.backends.openvino import probe
from lakelm.backends.openvino.compiler import EXACT
from lakelm.backends.openvino.graph.mixers import MASKED
from lakelm.backends.openvino.graph.nodes import core, ov
from lakelm.system import accelerators

_COMPILE = "Exception from src/inference/src/cpp/core.cpp:117:\nException from src/inference/src/dev/plugin.cpp:54:\n"
_RUN = "Exception from src/inference/src/cpp/infer_request.cpp:246:\n"
#: The error messages, as the real plugins word them.
MESSAGES = {
    "raise": _COMPILE + "Failed to compile Model0_FCEW000 for all devices in [NPU]\n",
    "no compiler": _COMPILE + "Compilation failed. Level0 pfnCreate2 result: ZE_RESULT_ERROR_UNSUPPORTED_FEATURE, "
    "code 0x78000003 - generic error code for unsupported features\n",
    "no memory": _COMPILE + "Failed to allocate zero memory\n",
    "lost": _RUN + "Exception from src/plugins/intel_npu/src/utils/src/zero/zero_wrappers.cpp:382:\n"
    "L0 zeFenceHostSynchronize result: ZE_RESULT_ERROR_DEVICE_LOST, code 0x70000001 - device hung, reset, was removed, "
    "or driver update occurred\n",
    "no room": _RUN + "L0 pfnAppendGraphExecute result: ZE_RESULT_ERROR_UNINITIALIZED, code 0x78000001 - driver is not "
    "initialized\n",
    "no driver": _COMPILE + "L0 zeInit result: ZE_RESULT_ERROR_UNINITIALIZED, code 0x78000001\n",
    "gpu lost": _RUN + "Exception from src/plugins/intel_gpu/src/runtime/ocl/ocl_common.hpp:62:\n"
    "[GPU] CL_OUT_OF_RESOURCES exception.\n\tDue to a driver bug, any subsequent OpenCL API call may cause the "
    "application to hang, so the GPU plugin may be unable to finish correctly.\n",
}
_WRONG = ("shuffle", "end of text", "nan", "last row", "values", "state")


def setup():
    return json.loads(os.environ["LAKELM_TEST_DEVICES"])


def log(line):
    if path := setup().get("log"):
        with Path(path).open("a") as file:
            file.write(f"{line}\n")


def faults(place, phase, graph="", compiler="", seen=0, tokens=0):
    """Yield the configured faults that apply to this compile or run."""
    stated = setup().get("faults", {}).get(place, [])
    for fault in stated if isinstance(stated, list) else [stated]:
        if isinstance(fault, str):
            fault = {"does": fault, "in": "run" if fault in _WRONG else "compile"}
        if (
            fault["in"] == phase
            and re.fullmatch(fault.get("graph", ".*"), graph)
            and fault.get("compiler", compiler) == compiler
            and fault.get("tokens", tokens) == tokens
            and fault.get("at", seen) == seen >= fault.get("from", 0)
            and not ("times" in fault and Path(setup()["log"]).read_text().count(f"struck {fault}") >= fault["times"])
        ):
            log(f"struck {fault}")
            yield fault["does"]


def strike(fault):
    """Raise, crash, hang or stall, as the fault says."""
    if fault in MESSAGES:
        raise RuntimeError(MESSAGES[fault])
    if fault in ("crash", "race", "kill"):
        os.kill(os.getpid(), signal.SIGKILL if fault == "kill" else signal.SIGSEGV)
    while fault == "hang":
        time.sleep(60)
    while fault == "slow" and not Path(setup()["log"]).with_name("go on").exists():
        time.sleep(0.01)
    end = time.process_time() + 2.5
    while fault == "spin" and time.process_time() < end:
        pass


def spoil(fault, outputs):
    """Corrupt a run's outputs, as the fault says."""
    for name, array in outputs.items():
        main = name in ("hidden", "logits")
        if fault == "shuffle" and main:
            array[:] = np.roll(array, 7, axis=-1)
        elif fault == "last row" and main:
            array[:, -1] = np.roll(array[:, -1], 7)
        elif fault == "end of text" and name == "logits":
            array[..., 257] += 30
        elif fault == "nan" and main:
            array[:] = np.nan
        elif name.startswith({"values": "new_values", "state": "new_state"}.get(fault, "no such output")):
            array *= -4


class Wrapper:
    def __init__(self, real, *where):
        self._real, self._where = real, where

    def __getattr__(self, name):
        return getattr(self._real, name)


class Compiled(Wrapper):
    def create_infer_request(self):
        return Request(self._real.create_infer_request(), *self._where)


class Request(Wrapper):
    def start_async(self):
        pass

    def wait(self):
        self.infer()

    def infer(self, *arguments, **options):
        results, request = self._real.infer(*arguments, **options), self._real
        inputs = {name: port for port in request.model_inputs for name in port.names}
        if "mask.0" in inputs:
            seen = (request.get_tensor("mask.0").data > MASKED).sum(axis=-1)
        else:
            seen = request.get_tensor("position_ids").data + 1 if "position_ids" in inputs else np.zeros(1)
        place, *graph = self._where
        for fault in faults(place, "run", *graph, seen.max(), seen.size):
            strike(fault)
            spoil(fault, {name: request.get_tensor(port).data for port in request.model_outputs for name in port.names})
        return results


def install(patch=setattr):
    """Install the fake devices. Pass monkeypatch.setattr as `patch` for a worker in the tests' own process."""
    find_devices, compile_model = probe.find_devices, ov.Core.compile_model

    def find(kinds):
        for fault in faults("probe", "compile") if "npu" in kinds else ():
            strike(fault)
        drivers = setup()
        compilers = tuple(NpuCompiler(kind, "8.1") for kind in drivers.get("compilers", ()))
        fakes = {
            kind: Device("CPU", f"Intel {kind}", "4000", drivers[kind], compilers=compilers)
            for kind in ("npu", "gpu")
            if kind in drivers
        }
        return find_devices({"cpu"} & set(kinds)) | {kind: device for kind, device in fakes.items() if kind in kinds}

    def compile(graph, device, properties):
        gpu = "CACHE_DIR" in properties and "CACHE_MODE" not in properties
        place = "plugin" if "NPUW_LLM" in properties else "static" if "NPUW_FOLD" in properties else gpu and "gpu"
        if not place:
            return compile_model(core(), graph, device, properties)
        where = graph.get_friendly_name(), properties.get("NPU_COMPILER_TYPE", "")
        log(f"compile {place} {' '.join(where)}".strip())
        for fault in faults(place, "compile", *where):
            if fault != "race" or properties.get("COMPILATION_NUM_THREADS") != "1":  # a race needs several threads
                strike(fault)
        return Compiled(compile_model(core(), graph, "CPU", EXACT), place, *where)

    patch(accelerators, "may_have", lambda kind: True)
    patch(probe, "find_devices", find)
    patch(core(), "compile_model", compile)
