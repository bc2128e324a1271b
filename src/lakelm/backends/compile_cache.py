"""The cache of files that are derived from a model for one device, such as compiled graphs and step timings.

Any of them can be made again, so each is verified before use and dropped if it is damaged.
"""

import json
import platform
import re
import shutil
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from lakelm.errors import Error
from lakelm.feedback import Progress, progress, report, warn
from lakelm.system.files import (
    PARTIAL_SUFFIX,
    atomic_file,
    is_intact,
    make_writable,
    read_json,
    record,
    short_digest,
    write_json,
)

if TYPE_CHECKING:
    from lakelm.arrays import Array

_SPARE_DISK = 1_000_000_000
_ABANDONED_SECONDS = 3600
_UNUSED_NANOSECONDS = 90 * 24 * 3600 * 10**9
_STAMP = ".versions"
_WAITING = "Waiting for another lakelm process that is compiling this model"


class CompileCache:
    """One model's folder in the cache. A file is named by a key, which is any plain data."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def find(self, *key: object) -> Path | None:
        """Return the file that is stored under this key, if it is there and intact."""
        path = self._path(key)
        with suppress(Error, OSError):
            if is_intact(path, read_json(path.with_suffix(".json"))):
                return path
        return None

    def keep(self, write: Callable[[BinaryIO], object], *key: object, size: int = 0) -> Path | None:
        """Store what `write` writes, and return its path. A disk error gives None, and only slows the next load."""
        path = self._path(key)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            for left in self._folder.glob(f"*{PARTIAL_SUFFIX}"):
                if time.time() - left.stat().st_mtime > _ABANDONED_SECONDS:
                    left.unlink()
            if shutil.disk_usage(self._folder).free < size + min(size, _SPARE_DISK):
                raise OSError("the disk is nearly full")
            with atomic_file(path) as file:
                write(file)
            write_json(path.with_suffix(".json"), record(path))
            return path
        except OSError as error:
            warn(f"Nothing compiled is kept in {self._folder} ({error.strerror or error}), so loading stays slow.")
            return None

    def array(self, compute: "Callable[[], Array]", *key: object) -> "Array":
        """Return the array that is stored under this key, computing and storing it first if need be."""
        import numpy as np  # the main process imports this module to prune the cache, and must not load NumPy

        path = self.find(*key)
        values: Array = np.load(path) if path else compute()
        if not path:
            self.keep(lambda file: np.save(file, values), *key)
        return values

    @contextmanager
    def for_openvino(self, *key: object, device: str = "", versions: Sequence[str] = ()) -> Iterator[str]:
        """Lock and yield a folder for OpenVINO's compile cache, or yield "" if none can be created.

        The folder holds only intact files from finished compiles, since a damaged blob can crash a driver. `versions`
        are those of the software that compiles for `device`, which `remove_outdated` compares.
        """
        folder = self._path(key).with_suffix("")
        index = folder.with_suffix(".json")
        with ExitStack() as stack:
            try:
                folder.mkdir(parents=True, exist_ok=True)
                stack.enter_context(_locked(folder.with_suffix(".lock")))
                known = _intact_files(folder, index)
            except OSError:
                yield ""
                return
            yield str(folder)
            with suppress(OSError):
                stamp = {"device": f"{platform.machine()} {platform.system()} {device}", "versions": list(versions)}
                folder.with_suffix(_STAMP).write_text(json.dumps(stamp))  # rewritten so that its mtime is the last use
                if new := {path.name: record(path) for path in folder.iterdir() if path.name not in known}:
                    write_json(index, known | new)

    def _path(self, key: tuple[object, ...]) -> Path:
        # Machines of different kinds may share a disk.
        return self._folder / f"{platform.machine().lower()}-{short_digest(platform.system(), *key)}.blob"


def remove_outdated(folders: Iterable[Path]) -> None:
    """Remove graphs that were compiled by an older driver or OpenVINO than their device last ran with.

    Graphs for other contexts and properties are removed once their model has run on that device for months without
    them.
    """
    stamps = []
    for path in (path for folder in folders for path in folder.glob(f"*{_STAMP}")):
        with suppress(Error, OSError, KeyError, TypeError):
            stamp = read_json(path)
            versions = [[int(number) for number in re.findall(r"\d+", text)] for text in stamp["versions"]]
            stamps.append((path.stat().st_mtime_ns, str(stamp["device"]), versions, path))
    present = {device: versions for _, device, versions, _ in sorted(stamps)}
    last_run = {(path.parent, device): used for used, device, _, path in sorted(stamps)}
    for used, device, versions, path in stamps:
        older = versions != present[device] and all(a <= b for a, b in zip(versions, present[device], strict=False))
        if older or last_run[path.parent, device] - used > _UNUSED_NANOSECONDS:
            shutil.rmtree(path.with_suffix(""), ignore_errors=True)
            for suffix in (".json", ".lock", _STAMP):
                with suppress(OSError):
                    path.with_suffix(suffix).unlink()


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Hold a file lock. A wait for it is reported repeatedly, since the supervisor takes silence for a hang."""
    from filelock import FileLock, Timeout

    lock = FileLock(path)
    with ExitStack() as waiting:
        for attempt in count():
            with suppress(Timeout):
                lock.acquire(timeout=0.5)
                break
            if attempt:
                report(Progress(_WAITING, 0, 1))
            else:
                waiting.enter_context(progress(_WAITING))
    try:
        yield
    finally:
        lock.release()


def _intact_files(folder: Path, index: Path) -> dict[str, Any]:
    """Return the records of a folder's intact files, and remove all others except finished GPU kernels."""
    recorded, intact = {}, {}
    with suppress(Error):
        recorded = read_json(index)
    # The GPU plugin keeps writing kernels during steps, one at a time, so only the newest can be incomplete. The others
    # are recorded after this compile.
    kernels = [path for path in folder.glob("*.cl_cache") if path.name not in recorded and path.stat().st_size]
    last = max((path.stat().st_mtime_ns for path in kernels), default=0)
    for path in folder.iterdir():
        if isinstance(recorded.get(path.name), dict) and is_intact(path, recorded[path.name]):
            intact[path.name] = recorded[path.name]
        elif path not in kernels or path.stat().st_mtime_ns == last:
            make_writable(path)
            path.unlink()
    return intact
