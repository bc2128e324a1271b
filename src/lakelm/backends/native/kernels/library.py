"""Choosing the build of the kernels that suits this processor, and loading it."""

import ctypes
import os
import sys
from functools import cache
from pathlib import Path

from lakelm.backends.native.kernels.builds import BUILDS, FEATURES, LIBRARIES, PORTABLE, file_name, this_machine
from lakelm.errors import Error, UsageError, summary


class Unavailable(Error):
    """The kernels cannot be used here."""


def runnable() -> list[str]:
    """Return the names of the builds that this processor can run, fastest first."""
    bits = load(PORTABLE).lakelm_features()
    features = {None, *(feature for bit, feature in enumerate(FEATURES) if bits >> bit & 1)}
    return [name for name, build in BUILDS[this_machine()].items() if build.feature in features]


def chosen() -> str:
    """Return the name of the fastest build, or of the one that LAKELM_KERNELS asks for."""
    names = runnable()
    name = os.environ.get("LAKELM_KERNELS", "").strip().lower() or names[0]
    if name not in names:
        raise UsageError(
            f"LAKELM_KERNELS is {name!r}, and this processor runs {', '.join(names)}. Use one, or unset it."
        )
    load(name)
    return name


def path_of(name: str) -> Path:
    return LIBRARIES / file_name(name, this_machine(), "windows" if sys.platform == "win32" else "linux")


def load(name: str) -> ctypes.CDLL:
    return open_library(path_of(name))


@cache
def open_library(path: Path) -> ctypes.CDLL:
    try:
        library = ctypes.CDLL(str(path))
    except OSError as error:
        reason = summary(error) if path.exists() else f"this installation has no {path.name}"
        raise Unavailable(f"lakelm's CPU kernels do not load: {reason}.") from error
    library.lakelm_step.argtypes, library.lakelm_step.restype = (ctypes.c_void_p, ctypes.c_void_p), None
    library.lakelm_help.argtypes, library.lakelm_help.restype = (ctypes.c_void_p, ctypes.c_int32), None
    return library
