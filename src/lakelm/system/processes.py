"""Starting lakelm's helper processes: the worker, and the process that renders a chat template."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path


def has_interpreter() -> bool:
    """Return whether another Python can be started. An application that embeds Python has none."""
    return "python" in Path(sys.executable or "").name.lower()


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
