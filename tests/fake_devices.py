"""An NPU and a GPU that compute on the CPU, and fail as LAKELM_TEST_DEVICES says.

That variable holds JSON: a device's driver under "npu" or "gpu", and under "faults" what goes wrong on "static",
"plugin", "gpu" or "probe". It is read at every use, in whichever process uses it.
"""

import json
import os
import signal

import numpy as np

from lakelm.backends.ov import probe
from lakelm.backends.ov.compiler import Compiler
from lakelm.backends.ov.cpu_properties import EXACT
from lakelm.backends.ov.static import StaticBackend
from lakelm.backends.placement import Device
from lakelm.graph.ov import core
from lakelm.system import accelerators


def install():
    setup = json.loads(os.environ["LAKELM_TEST_DEVICES"])
    faults, find_devices, logits = setup.get("faults", {}), probe.find_devices, StaticBackend._logits

    def strike(place):
        if faults.get(place) == "crash":
            os.kill(os.getpid(), signal.SIGSEGV)
        if faults.get(place) == "raise":
            raise RuntimeError("Exception from src/plugin.cpp:1:\nZE_RESULT_ERROR_UNKNOWN")

    def find(kinds):
        if "npu" in kinds:
            strike("probe")
        fakes = {kind: Device("CPU", f"Intel {kind}", "4000", setup[kind]) for kind in ("npu", "gpu") if kind in setup}
        return find_devices({"cpu"} & set(kinds)) | {kind: device for kind, device in fakes.items() if kind in kinds}

    def compile(self, graph, whole=False):
        strike("plugin" if "NPUW_LLM" in self._properties else "static" if "NPUW_FOLD" in self._properties else "gpu")
        return core().compile_model(graph, "CPU", EXACT)

    def wrong_logits(self, hidden):
        rows = logits(self, hidden)
        if faults.get("static") == "shuffle":
            return np.random.default_rng(0).permutation(rows, axis=1)
        if faults.get("static") == "end of text":
            rows[:, 257] += 30
        if faults.get("static") == "crash later" and self._kv.used > 40:
            os.kill(os.getpid(), signal.SIGSEGV)
        return rows

    accelerators.may_have = lambda kind: True
    probe.find_devices, Compiler.compile, StaticBackend._logits = find, compile, wrong_logits
