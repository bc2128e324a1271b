"""Which targets a request for a device may take on this machine, and which have failed for a model."""

import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from lakelm._version import __version__
from lakelm.backends.ov.npu import computes_on_cpu
from lakelm.backends.placement import CPU, NATIVE, NPU, TARGETS, Device, Placement, Target
from lakelm.checkpoint.files import read_json, write_json
from lakelm.checkpoint.records import short_digest
from lakelm.checkpoint.source import Source
from lakelm.errors import DeviceError, Error, UsageError
from lakelm.feedback import note
from lakelm.kernels import library
from lakelm.store.peek import peek_spec
from lakelm.system import accelerators
from lakelm.system.machine import Finding, processor
from lakelm.system.npu_driver import old_driver, why_no_npu
from lakelm.worker import tasks
from lakelm.worker.client import WorkerClient
from lakelm.worker.slot import WorkerSlot

Choice = tuple[Target, Device]


@dataclass(frozen=True)
class Selection:
    #: Best first.
    choices: list[Choice]
    #: Why OpenVINO's CPU backend stands in for the native one. It is only worth saying once the CPU is used.
    cpu_note: str = ""


def find_devices(worker: WorkerClient, *kinds: str) -> dict[str, Device]:
    return worker.start("looking for devices", tasks.devices, kinds).wait()


def native_device() -> Device:
    """Raises library.Unavailable where OpenVINO's CPU backend has to do."""
    instructions = library.chosen()
    if instructions == "portable" and not os.environ.get("LAKELM_KERNELS"):
        raise library.Unavailable("This processor lacks the vector instructions that lakelm's kernels are fast with.")
    return Device("CPU", processor(), instructions, __version__)


def choose(device: str, properties: Mapping[str, Any], slot: WorkerSlot, *, force: bool) -> Selection:
    """A device that is asked for by name is never swapped for another."""
    targets = TARGETS[device]
    if str(properties.get("NPUW_LLM", "")).upper() in ("YES", "TRUE"):
        targets = tuple(target for target in targets if target != NPU)
    others, found = [target for target in targets if target != NATIVE], dict[str, Device]()
    for kind in dict.fromkeys(map(_kind, others)):
        if device == "auto" and not accelerators.may_have(kind):
            continue
        try:
            here = find_devices(slot.get(), kind)  # a bad driver may have crashed the last worker
            if (npu := here.get("npu")) and not force and (old := old_driver(npu.driver, npu.architecture)):
                raise DeviceError(old)
            found |= here
        except DeviceError as error:
            if device != "auto":
                raise
            note(f"{error} Going on without the {kind.upper()}.")
    if device == "npu" and computes_on_cpu(properties):
        note("NPUW_DEVICES=CPU: the NPU plugin runs the model, but it computes on the CPU.")
        found.setdefault("npu", replace(openvino_cpu(slot)[1], id="NPU", architecture=""))
    choices = [(target, found[_kind(target)]) for target in others if _kind(target) in found]
    if (first := (NPU, found.get("npu"))) in choices and "NPU_COMPILER_TYPE" not in properties:
        after = choices.index(first) + 1
        choices[after:after] = [(NPU, other) for other in found["npu"].with_other_compilers()]
    if NATIVE in targets:
        cpu, remark = _cpu(properties, slot)
        return Selection([*choices, cpu], remark)
    if not choices:
        raise _missing(_kind(targets[-1]), slot)
    return Selection(choices)


def _cpu(properties: Mapping[str, Any], slot: WorkerSlot) -> tuple[Choice, str]:
    if properties:
        reason = f"Only OpenVINO takes the property {next(iter(properties))}."
    else:
        try:
            return (NATIVE, native_device()), ""
        except library.Unavailable as error:
            reason = str(error)
    return openvino_cpu(slot), f"{reason} OpenVINO's CPU backend runs the model, in place of the native one."


def openvino_cpu(slot: WorkerSlot) -> Choice:
    if not (device := find_devices(slot.get(), "cpu").get("cpu")):
        raise _missing("cpu", slot)
    return CPU, device


def _missing(kind: str, slot: WorkerSlot) -> DeviceError:
    why, others = why_missing(kind), find_devices(slot.get(), "cpu", "gpu", "npu")
    names = ", ".join(name for name in others if name in TARGETS) or "none"
    return DeviceError(f"OpenVINO finds no {why.topic} (it finds: {names}): {why.detail}. {why.fix}")


def why_missing(kind: str) -> Finding:
    if kind == "npu":
        return why_no_npu()
    if kind == "cpu":
        return Finding(
            "CPU", "problem", "its CPU plugin does not load", "Run `pip install --force-reinstall openvino`."
        )
    driver = "Intel's graphics driver" if sys.platform == "win32" else "intel-opencl-icd and join the render group"
    return Finding(
        "GPU", "note", "no Intel GPU answers", f"If there is one, install {driver}; otherwise use --device auto."
    )


def refuse_asymmetric(device: str, weights: str) -> None:
    if device.startswith("npu") and "asym" in weights:
        raise UsageError(
            f"An NPU cannot run {weights}: asymmetric weights abort its compiler. "
            f"Use --weights {weights.replace('asym', 'sym')}, or --device cpu."
        )


def usable_with(weights: str, choices: list[Choice]) -> list[Choice]:
    usable = [(target, device) for target, device in choices if not (target.npu_graphs and "asym" in weights)]
    if not usable:
        refuse_asymmetric(choices[0][0].device, weights)
    if len(usable) < len(choices):
        note(f"An NPU cannot run the asymmetric {weights}, so {usable[0][0].label} is used.")
    return usable


def objection_to_npu(source: Source) -> str:
    """Known from the config, so that nothing is converted or compiled in vain."""
    if (spec := peek_spec(source)) and spec.sparse:
        return f"{source.name} is a mixture of experts, and an NPU's fixed graphs would read them all for every token."
    return ""


def refuse_on_npu(source: Source) -> None:
    if objection := objection_to_npu(source):
        raise UsageError(f"{objection} Use --device auto, gpu or cpu.")


def usable_for(source: Source, choices: list[Choice]) -> list[Choice]:
    others = [choice for choice in choices if not choice[0].npu_graphs]
    if not others:
        refuse_on_npu(source)
    elif others != choices and (objection := objection_to_npu(source)):
        note(f"{objection} Going on with {others[0][0].label}.")
        return others
    return choices


def has_failed(placement: Placement) -> bool:
    """A failure is remembered until lakelm, the driver, OpenVINO or the properties change."""
    with suppress(Error):
        return bool(read_json(_failure_file(placement), optional=True))
    return False


def remember_failure(placement: Placement, error: Error) -> None:
    with suppress(OSError):
        placement.compiled.mkdir(parents=True, exist_ok=True)
        write_json(_failure_file(placement), {"target": placement.target.label, "error": str(error)})


def forget_failure(placement: Placement) -> None:
    with suppress(OSError):
        _failure_file(placement).unlink()


def _failure_file(placement: Placement) -> Path:
    return placement.compiled / f"failed-{short_digest(__version__, *placement.setup)}.json"


def _kind(target: Target) -> str:
    return "cpu" if target.on_cpu else target.device
