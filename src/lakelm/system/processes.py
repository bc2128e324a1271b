"""Starting lakelm's helper processes: the worker, and those that render a chat template or try a grammar."""

import errno
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from lakelm.errors import Error


class NoInterpreter(Exception):
    """No other Python can ever be started here, as in an application that embeds it or under an emulator."""


def start_guard(code: str) -> "subprocess.Popen[bytes]":
    """Start a process for work that may run away. On `NoInterpreter`, the caller has to do that work itself."""
    if "python" not in Path(sys.executable or "").name.lower():
        raise NoInterpreter
    try:
        return start_python(code, ["-S", "-Wignore"])  # without `site`, it starts sooner
    except OSError as error:
        if error.errno in (errno.ENOEXEC, errno.ENOENT, errno.EACCES):
            raise NoInterpreter from error
        raise Error(f"Cannot start {sys.executable}: {error}. Close other programs, and try again.") from error


def start_python(code: str, flags: Sequence[str] = ()) -> "subprocess.Popen[bytes]":
    """Run `code` in a new interpreter that imports what this one can, with pipes for its three standard streams.

    This does not use multiprocessing, which would import the user's script again.
    """
    paths = [*(str(path) for path in sys.path if path), str(Path(__file__).parents[2])]
    creation_flags = 0
    if sys.platform == "win32":
        creation_flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
    # A process group of its own keeps Ctrl-C away from it: the caller decides what that ends.
    return subprocess.Popen(
        [sys.executable, *flags, "-c", f"import sys; sys.path[:] = sys.argv[1:]; {code}", *paths],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # BLAS threads that spin after a product take the cores from the backend's.
        env={"OPENBLAS_THREAD_TIMEOUT": "4", **os.environ},
        start_new_session=True,
        creationflags=creation_flags,
    )
