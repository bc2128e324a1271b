"""The exceptions for expected failures. Each message is one line that gives the cause and the remedy."""

import errno
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

#: The ways in which C++, OpenVINO's plugins, Level Zero and OpenCL report that memory ran out. Level Zero says
#: "uninitialized" both when a running NPU has no address space left, and when its driver did not start (in `zeInit`).
_NO_MEMORY = re.compile(
    r"bad_alloc|bad allocation|Failed to allocate|Cannot allocate memory|allocation failed|Exceeded max size of memory"
    r"|OUT_OF_(HOST|DEVICE)_MEMORY|CL_MEM_OBJECT_ALLOCATION_FAILURE|Can not allocate \d+ bytes"
    r"|(pfn|zeCommand)\w+ result: ZE_RESULT_ERROR_UNINITIALIZED"
)


class Error(Exception):
    """An expected failure. `text` holds what was generated before it, if anything."""

    text: str = ""
    #: The traceback from the worker process, which --debug shows.
    trace: str = ""


class UsageError(Error, ValueError):
    """The request itself is wrong, for example in an option, a prompt or a name."""


class NoSuchModel(Error):
    """No model has this name, or the hub cannot be asked about it."""


class DeviceError(Error):
    """A device is missing, or could not compile or run the model."""


class DeviceMemoryError(DeviceError):
    """An NPU or a GPU ran out of memory. Another device may have enough."""


class Overflow(DeviceError):
    """An activation exceeded the range of f16. Another device may be able to compute it."""


class DeviceFault(DeviceError):
    """The device has failed, and its worker cannot go on."""

    #: Whether the cause may be temporary, such as the laptop's sleep or a device reset by another program.
    lost = False
    #: The graph that is blamed for the fault, as a `backends.faults.Suspect`.
    suspect: Any = None
    #: The context length at which the fault occurred, or 0 for the model's full context.
    context = 0


def summary(error: BaseException) -> str:
    """Return the gist of another library's message in one line, without the source locations that it may list."""
    lines = [line.strip() for line in str(error).splitlines() if line.strip()]
    informative = [line for line in lines if not line.startswith(("Exception from", "Check '"))]
    # Each layer of OpenVINO adds a line such as "build failed!" in front of the cause.
    is_layered = len(informative) < len(lines) or re.search(r"(:|failed[.!]?)$", "".join(informative[:1]))
    chosen = list(dict.fromkeys(informative))[: 4 if is_layered else 1] or lines[:1] or [type(error).__name__]
    return ": ".join(line.rstrip(".:!")[:300] for line in chosen)


def is_out_of_memory(error: BaseException) -> bool:
    native = _NO_MEMORY.search(str(error)) is not None
    return native or isinstance(error, MemoryError) or getattr(error, "errno", None) == errno.ENOMEM


def device_memory_error(error: BaseException, device: str) -> DeviceMemoryError | None:
    """Return a `DeviceMemoryError` that names `device` if `error` is about memory, or else None."""
    if not is_out_of_memory(error):
        return None
    line = next((line for line in str(error).splitlines() if _NO_MEMORY.search(line)), "")
    reason = summary(RuntimeError(line.partition("Please try")[0]) if line else error)
    return DeviceMemoryError(
        f"The memory ran out on {device} ({reason}). Try a smaller --context, --weights int4, or --device cpu."
    )


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    """Turn an OSError from writing to `folder` into an `Error` with a remedy."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise out_of_disk(folder) from error
        raise Error(
            f"Cannot write to {folder}: {error.strerror or error}. Choose another folder (LAKELM_HOME moves the cache)."
        ) from error


def out_of_disk(folder: Path, detail: str = "") -> Error:
    return Error(
        f"Not enough disk space in {folder}{detail}. Free some (`lakelm list`, `lakelm rm`) "
        "or use another disk (LAKELM_HOME moves the cache)."
    )
