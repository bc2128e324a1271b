"""Where kept prompts lie: in a folder for each model, and in a server's temporary files.

A model's folder lies among its compiled graphs, so it goes whenever those do, as when the model is removed.
"""

import os
import shutil
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from lakelm._version import __version__
from lakelm.backends.devices import NATIVE, Placement
from lakelm.engine.kept_prompts import HeldFile, KeepPrompts, PromptStorage
from lakelm.errors import writing_to
from lakelm.formats.folder.manifest import Manifest
from lakelm.store import cache, library

_FOLDER = "prompts"
_ALL_FOLDERS = f"compiled/*/{_FOLDER}"


def storage_for(
    mode: KeepPrompts, manifest: Manifest, placement: Placement, temporary: HeldFile | None = None
) -> PromptStorage | None:
    """Return where the worker that runs this placement keeps its prefixes, or None if it keeps none."""
    if mode == "none":
        return None
    # The native backend's only property is the number of threads, on which its bits do not depend.
    setup = (replace(placement, properties={}) if placement.target == NATIVE else placement).setup
    # A model's identity covers its weights, but two models may run the same weights with different RoPE settings.
    model = manifest.identity, manifest.spec
    identity = ascii((__version__, model, setup, placement.f32, placement.int8_kv))
    return PromptStorage(mode, placement.compiled / _FOLDER, cache.home(), _ALL_FOLDERS, identity, temporary)


def files(identity: str) -> list[Path]:
    """Return the files that are kept for the model with this identity. They lie within its compiled folder."""
    return list((cache.compiled_folder(identity) / _FOLDER).glob("*"))


def remove(identity: str | None = None) -> int:
    """Remove the prompts of the model with this identity, or of all models. Return the bytes that this has freed."""
    folders = [cache.compiled_folder(identity) / _FOLDER] if identity else list(cache.home().glob(_ALL_FOLDERS))
    size = library.size_of(path for folder in folders for path in folder.glob("*"))
    for folder in filter(Path.is_dir, folders):
        shutil.rmtree(folder, ignore_errors=True)  # a running model may be removing or adding files too
        if any(folder.glob("*")):
            with writing_to(folder):
                shutil.rmtree(folder)
    return size


class TemporaryFile:
    """A file that only this process and its workers can reach, and that is gone when they end, even by a crash.

    It has no name on Linux, and is opened as delete-on-close on Windows. It lies on the cache's disk, because the
    system's temporary folder may be in memory. Creating it raises an OSError if the cache is read-only.
    """

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile(prefix=".prompts-", dir=cache.home())  # noqa: SIM115 (see `close`)
        handle = self._file.fileno()
        if sys.platform == "win32":
            import msvcrt

            handle = msvcrt.get_osfhandle(handle)
        self.held = HeldFile(os.getpid(), handle)

    def close(self) -> None:
        self._file.close()
