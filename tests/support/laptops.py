"""What OpenVINO's plugins report on real machines, as users have published it."""

import openvino as ov
from openvino.properties.device import Type

GIB = 2**30
_HIDDEN = ("GPU_DRIVER_VERSION", "compilers")


def gpu(name, arch, units, memory, *, discrete=False, vendor="0x8086", largest=4 * GIB):
    return {
        "FULL_DEVICE_NAME": f"{name} ({'d' if discrete else 'i'}GPU)",
        "DEVICE_ARCHITECTURE": f"GPU: vendor={vendor} arch=v{arch}",
        "DEVICE_TYPE": Type.DISCRETE if discrete else Type.INTEGRATED,
        "GPU_EXECUTION_UNITS_COUNT": units,
        "GPU_DEVICE_TOTAL_MEM_SIZE": int(memory * GIB),
        "GPU_DEVICE_MAX_ALLOC_MEM_SIZE": largest,
        "GPU_DRIVER_VERSION": "32.0.101.6129",
        "OPTIMIZATION_CAPABILITIES": ["FP32", "FP16", "INT8", *["GPU_HW_MATMUL"] * (discrete or arch > "20")],
    }


def npu(platform, memory, **compilers):
    return {
        "FULL_DEVICE_NAME": "Intel(R) AI Boost",
        "DEVICE_ARCHITECTURE": platform,
        "DEVICE_TYPE": Type.INTEGRATED,
        "NPU_DRIVER_VERSION": 1004778,
        "NPU_MAX_TILES": 2 if platform == "3720" else 6,
        "NPU_DEVICE_TOTAL_MEM_SIZE": memory * GIB,
        "NPU_COMPILER_DYNAMIC_QUANTIZATION": False,
        "compilers": compilers or {"DRIVER": 524289},
    }


ARC_140V = gpu("Intel(R) Arc(TM) 140V GPU", "20.4.4", 64, 7.95)
ARC_155H = gpu("Intel(R) Arc(TM) Graphics", "12.71.4", 128, 16)
XE_4_CORES = gpu("Intel(R) Graphics", "12.70.4", 64, 16)
UHD = gpu("Intel(R) UHD Graphics", "12.4.0", 24, 6.6)
A370M = gpu("Intel(R) Arc(TM) A370M Graphics", "12.56.5", 128, 3.8, discrete=True)
B580 = gpu("Intel(R) Arc(TM) B580 Graphics", "20.1.0", 160, 11.6, discrete=True)
RTX = gpu("NVIDIA GeForce RTX 4070 Laptop GPU", "8.9.0", 36, 8, discrete=True, vendor="0x10de")
MACHINES = {
    "Lunar Lake, 16 GB": {"NPU": [npu("4000", 8, PLUGIN=524290, DRIVER=524289)], "GPU": [ARC_140V]},
    "Lunar Lake with no NPU driver": {"GPU": [ARC_140V]},
    "Meteor Lake H": {"NPU": [npu("3720", 16)], "GPU": [ARC_155H]},
    "Meteor Lake H with an RTX": {"NPU": [npu("3720", 16)], "GPU": [ARC_155H, RTX]},
    "Meteor Lake U": {"NPU": [npu("3720", 8, PLUGIN=524290, DRIVER=524289)], "GPU": [XE_4_CORES]},
    "Arrow Lake with a B580": {"NPU": [npu("3720", 32)], "GPU": [XE_4_CORES, B580]},
    "Alder Lake with an A370M": {"GPU": [gpu("Intel(R) Iris(R) Xe Graphics", "12.3.0", 96, 12), A370M]},
    "Alder Lake N": {"GPU": [UHD]},
    "Raptor Lake HX with an RTX": {"GPU": [UHD, RTX]},
}


class Core:
    """Answers as the plugins of one machine do, and notes which were loaded."""

    def __init__(self, machine):
        self._machine, self._real, self.asked = machine, ov.Core(), set()

    def get_property(self, id, name, arguments=None):
        kind, _, index = id.partition(".")
        if kind == "CPU":
            return self._real.get_property(id, name)
        self.asked.add(kind)
        devices = self._machine.get(kind, [])
        if name == "AVAILABLE_DEVICES":
            return [str(n) for n in range(len(devices))]
        device = devices[int(index or 0)]
        if name == "SUPPORTED_PROPERTIES":
            return {name: "RO" for name in device if name not in _HIDDEN}
        if name != "NPU_COMPILER_VERSION":
            return device[name]
        if (compiler := arguments["NPU_COMPILER_TYPE"]) not in device["compilers"]:
            raise RuntimeError("VCL compiler loading failed, aborting. Error: Cannot load library")
        return device["compilers"][compiler]
