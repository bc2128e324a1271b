"""Which routes a request for a device may take on this machine."""

from collections.abc import Mapping
from typing import Any

from lakelm.backends.devices import NPU, ROUTES, Device, Route
from lakelm.backends.npu import computes_on_cpu
from lakelm.errors import DeviceError, UsageError
from lakelm.feedback import note
from lakelm.runtime.link import Link

Choice = tuple[Route, Device]


def find_devices(link: Link, *kinds: str) -> dict[str, Device]:
    found: dict[str, Device] = link.start("looking for devices", "tasks.devices", kinds).wait()
    return found


def choose(device: str, properties: Mapping[str, Any], link: Link) -> list[Choice]:
    """The routes to try, best first. A device that is asked for by name is never swapped for another."""
    routes = ROUTES[device]
    if str(properties.get("NPUW_LLM", "")).upper() in ("YES", "TRUE"):
        routes = tuple(route for route in routes if route != NPU)
    found = find_devices(link, *dict.fromkeys(_kind(route) for route in routes))
    if device == "npu" and computes_on_cpu(properties):
        note("NPUW_DEVICES=CPU: the NPU plugin runs the model, but it computes on the CPU.")
        found.setdefault("npu", Device("NPU", "the NPU plugin on the CPU"))
    choices = [(route, found[_kind(route)]) for route in routes if _kind(route) in found]
    if not choices:
        others = ", ".join(find_devices(link, "cpu", "gpu", "npu"))
        raise DeviceError(f"OpenVINO finds no {device.upper()}, only: {others}. Use --device auto.")
    return choices


def refuse_asymmetric(device: str, weights: str) -> None:
    if device.startswith("npu") and "asym" in weights:
        raise UsageError(
            f"An NPU cannot run {weights}: asymmetric weights abort its compiler. "
            f"Use --weights {weights.replace('asym', 'sym')}, or --device cpu."
        )


def usable_with(weights: str, choices: list[Choice]) -> list[Choice]:
    usable = [(route, device) for route, device in choices if not (route.npu_graphs and "asym" in weights)]
    if not usable:
        refuse_asymmetric(choices[0][0].device, weights)
    if len(usable) < len(choices):
        note(f"An NPU cannot run the asymmetric {weights}, so {usable[0][0].label} is used.")
    return usable


def _kind(route: Route) -> str:
    return "cpu" if route.device == "npu-sim" else route.device
