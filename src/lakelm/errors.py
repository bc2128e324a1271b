"""Every expected failure: one line that gives the cause and the remedy."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class Error(Exception):
    """An expected failure. `text` holds what was generated before it, if anything."""

    text: str = ""
    #: The worker's side of the story, for --debug.
    trace: str = ""


class UsageError(Error, ValueError):
    """The request itself is wrong: an option, a prompt, a name."""


class NoSuchModel(Error):
    """A name leads nowhere, or the hub cannot be asked about it. It may be misspelt."""


class DeviceError(Error):
    """A device is missing, or could not compile or run the model."""


def summary(error: BaseException) -> str:
    """The informative line of another library's message, which is often a stack of source locations."""
    lines = [line.strip() for line in str(error).splitlines()]
    telling = [line for line in lines if line and not line.startswith(("Exception from", "Check '"))]
    return (telling or [line for line in lines if line] or [type(error).__name__])[0].rstrip(".:")[:300]


def is_out_of_memory(error: BaseException) -> bool:
    native = any(phrase in str(error) for phrase in ("bad_alloc", "bad allocation", "Failed to allocate"))
    return native or isinstance(error, MemoryError) or getattr(error, "errno", None) == errno.ENOMEM


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    """Explain a failure of the file system."""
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
