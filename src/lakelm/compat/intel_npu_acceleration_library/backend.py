"""The functions with which scripts ask about the NPU."""

from lakelm.compat._shared import Failure, find_npu

__all__ = ["clear_cache", "get_driver_version", "npu_available"]


def npu_available() -> bool:
    return find_npu() is not None


def get_driver_version() -> int:
    if not (npu := find_npu()):
        raise Failure("No NPU was found, so there is no driver version. `lakelm doctor` tells why.")
    return int(npu.driver or 0)


def clear_cache() -> None:
    """Do nothing. The original has a global cache of compiled layers, but here each model frees its own."""
