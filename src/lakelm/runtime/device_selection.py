"""Choosing the devices and backends that could run a model on this machine, in order of preference."""

import os
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from lakelm._version import __version__
from lakelm.backends.devices import CPU, DEVICE_VARIABLE, NATIVE, NPU, SECOND_GPU, TARGETS, Device, Target
from lakelm.backends.memory import Footprint, room_on
from lakelm.backends.native.kernels import library
from lakelm.backends.npu_shapes import computes_on_cpu
from lakelm.errors import DeviceError, UsageError
from lakelm.feedback import note, size_text, warn
from lakelm.model.spec import DecoderSpec
from lakelm.store import cache
from lakelm.store.resolve import peek_spec
from lakelm.store.source import Source
from lakelm.system import accelerators
from lakelm.system.accelerators import old_driver, why_no_npu
from lakelm.system.files import exists
from lakelm.system.machine import Finding, processor
from lakelm.worker import jobs
from lakelm.worker.client import WorkerClient
from lakelm.worker.supervisor import WorkerSlot

#: A function that returns a model's spec without converting it, or None for another tool's export.
Peek = Callable[[Source], DecoderSpec | None]


class Choice(NamedTuple):
    """One way to run a model: a target, and the physical device that it runs on."""

    target: Target
    device: Device


@dataclass(frozen=True)
class Selection:
    """The choices for a load, with the best first."""

    choices: list[Choice]
    #: Why OpenVINO's CPU backend stands in for the native one. This is shown only if the CPU comes to be used.
    cpu_note: str = ""


def find_devices(worker: WorkerClient, *kinds: str) -> dict[str, Device]:
    """Have a worker ask OpenVINO for devices of these kinds: "cpu", "gpu" or "npu"."""
    return worker.start("looking for devices", jobs.devices, kinds).wait()


def native_device() -> Device:
    """Describe the CPU as the native backend uses it. Raise `library.Unavailable` if that backend should not run."""
    instructions = library.chosen()
    if instructions == "portable" and not os.environ.get("LAKELM_KERNELS"):
        raise library.Unavailable("This processor lacks the vector instructions that lakelm's kernels are fast with.")
    return Device("CPU", processor(), instructions, __version__)


def choose(
    device: str, properties: Mapping[str, Any], slot: WorkerSlot, *, force: bool, in_place: Callable[[], bool]
) -> Selection:
    """Return the choices for a `--device` on this machine. A device that is named is never swapped for another.

    `in_place` tells whether the CPU could run the model with no conversion. If so, `auto` converts it only for a
    discrete GPU.
    """
    targets, auto = TARGETS[device], device == "auto"
    if str(properties.get("NPUW_LLM", "")).upper() in ("YES", "TRUE"):
        targets = tuple(target for target in targets if target != NPU)
    others = [target for target in targets if target != NATIVE]
    kinds = [kind for kind in dict.fromkeys(map(_kind, others)) if not auto or accelerators.may_have(kind)]
    only_discrete = bool(auto and kinds and in_place())
    if only_discrete:
        kinds = ["gpu"] if accelerators.may_have("discrete gpu") else []
    found = _working_devices(kinds, slot, force=force, strict=not auto)
    if device == "npu" and computes_on_cpu(properties):
        note("NPUW_DEVICES=CPU: the NPU plugin runs the model, but it computes on the CPU.")
        found.setdefault("npu", replace(openvino_cpu(slot).device, id="NPU", architecture=""))
    choices = ordered(others, found, other_compilers="NPU_COMPILER_TYPE" not in properties)
    if auto:  # a small GPU is slower than the CPU, which takes every model
        choices = [one for one in choices if one.device.discrete or not (only_discrete or one.device.is_small_gpu)]
    if NATIVE in targets:
        cpu, remark = _cpu(properties, slot)
        return Selection([*choices, cpu], remark)
    if not choices:
        raise _missing(_kind(targets[-1]), slot)
    return Selection(choices)


def _working_devices(kinds: list[str], slot: WorkerSlot, *, force: bool, strict: bool) -> dict[str, Device]:
    """Find the devices of these kinds. A broken or outdated driver is an error if `strict`, and else a warning."""
    found: dict[str, Device] = {}
    for kind in kinds:
        try:
            here = find_devices(slot.get(), kind)  # a bad driver may have crashed the last worker
            if (npu := here.get("npu")) and not force and (old := old_driver(npu.driver, npu.architecture)):
                raise DeviceError(old)
            found |= here
        except DeviceError as error:
            if strict:
                raise
            warn(f"{error} Going on without the {kind.upper()}.")
    return found


def ordered(targets: list[Target], found: Mapping[str, Device], *, other_compilers: bool) -> list[Choice]:
    """Pair targets with the devices that were found, a discrete GPU first. An NPU may come once for each compiler."""
    choices = []
    for target in (target for target in targets if _kind(target) in found):
        devices = [found[_kind(target)]]
        if target == NPU and other_compilers:
            devices += devices[0].with_other_compilers()
        if target.device == "gpu" and SECOND_GPU in found:
            devices.append(found[SECOND_GPU])
        choices += [Choice(target, device) for device in devices]
    return sorted(choices, key=lambda choice: not choice.device.discrete)


def with_room(choices: list[Choice], model: Callable[[Target], Footprint], context: int | None) -> list[Choice]:
    """Keep the choices whose device has the capacity for the model, or all if none has.

    Free memory is not counted, since it changes from one load to the next.
    """

    def fits(target: Target, device: Device) -> bool:
        if not device.memory:
            return True
        footprint = model(target)
        return footprint.fits(target, device, context or footprint.usual_context)

    fitting = [choice for choice in choices if fits(*choice)] or choices
    first, taken = choices[0], fitting[0]
    if taken != first:
        footprint = model(first.target)
        context = context or footprint.usual_context
        warn(
            f"With {context} tokens of context this model needs {size_text(footprint.needed(first.target, context))}, "
            f"and {room_on(*first)}. Going on with {taken.device.label(taken.target)}."
        )
    return fitting


def introduce_npu() -> None:
    """Tell the user that `auto` has chosen the NPU, the first time that it does."""
    if exists(told := cache.home() / "npu-introduced"):
        return
    warn(
        "This runs on the NPU, which is lighter on the battery. The GPU or the CPU is usually faster: "
        f"choose with --device gpu or cpu, or set {DEVICE_VARIABLE}."
    )
    with suppress(OSError):
        told.parent.mkdir(parents=True, exist_ok=True)
        told.touch()


def _cpu(properties: Mapping[str, Any], slot: WorkerSlot) -> tuple[Choice, str]:
    """Return the choice for the CPU and, if that is not the native backend, a note that says why."""
    if properties:
        reason = f"Only OpenVINO takes the property {next(iter(properties))}."
    else:
        try:
            return Choice(NATIVE, native_device()), ""
        except library.Unavailable as error:
            reason = str(error)
    return openvino_cpu(slot), f"{reason} OpenVINO's CPU backend runs the model, in place of the native one."


def openvino_cpu(slot: WorkerSlot) -> Choice:
    if not (device := find_devices(slot.get(), "cpu").get("cpu")):
        raise _missing("cpu", slot)
    return Choice(CPU, device)


def _missing(kind: str, slot: WorkerSlot) -> DeviceError:
    why, others = why_missing(kind), find_devices(slot.get(), "cpu", "gpu", "npu")
    names = ", ".join(name for name in others if name in TARGETS) or "none"
    return DeviceError(f"OpenVINO finds no {why.topic} (it finds: {names}): {why.detail}. {why.fix}")


def why_missing(kind: str) -> Finding:
    """Explain why OpenVINO finds no device of this kind, and what the user can do."""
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
    """Drop the choices that cannot run this weight format, and refuse it if none is left."""
    usable = [choice for choice in choices if not (choice.target.npu_graphs and "asym" in weights)]
    if not usable:
        refuse_asymmetric(choices[0].target.device, weights)
    if usable[0] != choices[0]:
        warn(f"An NPU cannot run the asymmetric {weights}, so {usable[0].target.label} is used.")
    return usable


def objection_to_npu(source: Source, peek: Peek = peek_spec) -> str:
    """Return why an NPU should not run this model, or "". Only the config is read, so no work is done in vain."""
    if (spec := peek(source)) and spec.sparse:
        return f"{source.name} is a mixture of experts, and an NPU's fixed graphs would read them all for every token."
    return ""


def refuse_on_npu(source: Source, peek: Peek = peek_spec) -> None:
    if objection := objection_to_npu(source, peek):
        raise UsageError(f"{objection} Use --device auto, gpu or cpu.")


def usable_for(source: Source, choices: list[Choice], peek: Peek) -> list[Choice]:
    """Drop the choices that cannot run this model's architecture, and refuse it if none is left."""
    others = [choice for choice in choices if not choice.target.npu_graphs]
    if not others:
        refuse_on_npu(source, peek)
    elif others != choices and (objection := objection_to_npu(source, peek)):
        if others[0] != choices[0]:
            warn(f"{objection} Going on with {others[0].target.label}.")
        return others
    return choices


def _kind(target: Target) -> str:
    """Return the kind of device that a target needs. A simulated NPU or GPU needs only the CPU."""
    return "cpu" if target.on_cpu else target.device
