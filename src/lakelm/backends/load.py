"""From a placement to a running backend. Each is imported only if it is used: OpenVINO takes long to import."""

from collections.abc import Callable

from lakelm.backends.contract import Backend
from lakelm.backends.devices import NATIVE, Placement
from lakelm.backends.memory import cache_tokens, state_slots
from lakelm.formats.folder.info import ModelInfo


def open_backend(placement: Placement, info: ModelInfo) -> Backend:
    if placement.target == NATIVE:
        from lakelm.backends.native.backend import NativeBackend

        return NativeBackend(
            placement.folder,
            f32=placement.f32,
            kv_tokens=cache_tokens(placement, info),
            threads=placement.threads,
            slots=state_slots(info, placement),
        )
    from lakelm.backends.openvino import load

    return load.open_backend(placement, info)


def open_checked(placement: Placement, info: ModelInfo, trial: Callable[[], list[int]], model: str) -> Backend:
    """An NPU or GPU must first give the CPU's numbers for the tokens of `trial`, once for each model and driver."""
    if placement.target.device not in ("npu", "gpu"):
        return open_backend(placement, info)
    from lakelm.backends.openvino import load

    return load.open_checked(placement, info, trial(), model)


def name_of(backend: Backend) -> str:
    """native, paged, static or stateful. It can differ from the target's, since not every graph can be paged."""
    return type(backend).__name__.removesuffix("Backend").lower()


def weight_bytes(backend: Backend, placement: Placement) -> int:
    """The bytes of weights that one token reads."""
    if (stated := getattr(backend, "weight_bytes", None)) is not None:
        return int(stated)
    from lakelm.backends.openvino.graph.weights import bytes_a_token
    from lakelm.backends.openvino.load import read_graph

    return bytes_a_token(read_graph(placement.folder))
