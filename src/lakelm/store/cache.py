"""The cache of converted models."""

import os
import re
import shutil
import uuid
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from lakelm.convert.recipe import last_change
from lakelm.errors import Error
from lakelm.formats.folder.contents import read_contents
from lakelm.formats.folder.manifest import MANIFEST, Manifest
from lakelm.store import staging
from lakelm.store.source import Source
from lakelm.system.files import home as home
from lakelm.system.files import short_digest

_ENTRY_NAME = re.compile(r"[\w.-]+-[0-9a-f]{12}", re.ASCII)


def holds(folder: Path) -> bool:
    return os.path.realpath(folder.parent) == os.path.realpath(home() / "models")


def compiled_folder(identity: str) -> Path:
    """For what is derived from the model with this identity."""
    return home() / "compiled" / identity


def work_folder(source: Source, revision: str, recipe_key: str, target: Path) -> Path:
    """For the progress of a calibration."""
    name = short_digest(revision, recipe_key, last_change(recipe_key), str(target))
    return home() / "work" / short_digest(source.name) / name


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """For large files that are needed for a moment. If the process is killed, the next sweep removes it."""
    folder = home() / "models" / f"scratch-{uuid.uuid4().hex[:8]}"
    with lock(folder), staging.scratch(folder) as scratch:
        yield scratch


def lock(folder: Path, *, wait: bool = True) -> AbstractContextManager[None]:
    return staging.locked(home() / "locks" / f"{short_digest(os.path.normcase(folder.name))}.lock", wait=wait)


@dataclass(frozen=True)
class Entry:
    folder: Path
    #: None if it cannot be read.
    manifest: Manifest | None


def entry_folder(source: Source, revision: str, recipe_key: str) -> Path:
    digest = short_digest(source.name, revision, recipe_key, last_change(recipe_key))
    return home() / "models" / f"{_slug(source)}-{digest}"


def _slug(source: Source) -> str:
    # Short, since Windows limits a whole path to 260 characters.
    return re.sub(r"[^A-Za-z0-9.]+", "-", Path(source.name).name).strip(".-")[:40] or "model"


def entries(source: Source | None = None) -> Iterator[Entry]:
    """Oldest first. With a source, only the readable ones that were made from it."""
    dated = []
    for folder in (home() / "models").glob(f"{_slug(source)}-*" if source else "[!.]*"):
        with suppress(OSError):  # another process may be removing it
            if _ENTRY_NAME.fullmatch(folder.name) and folder.is_dir() and not folder.is_symlink():
                dated.append((folder.stat().st_mtime, folder))
    for _, folder in sorted(dated):
        try:
            manifest = Manifest.read(folder)
        except Error:
            manifest = None
        if source is None or (manifest and manifest.source == source.name):
            yield Entry(folder, manifest)


def find(source: Source, revision: str, suits: Callable[[Manifest], bool], *, current: bool = False) -> Entry | None:
    """The newest sound entry, whichever converter made it unless `current`."""
    found = [
        (entry.folder, made) for entry in entries(source) if (made := entry.manifest) and made.revision == revision
    ]
    # By converter, and only then by age: copying a cache changes its folders' times.
    found.sort(key=lambda pair: pair[1].converter)
    for folder, made in reversed(found):
        outdated = current and made.converter < last_change(made.recipe)
        if suits(made) and not outdated and not damaged_file(folder, made):
            return Entry(folder, made)
    return None


def damaged_file(folder: Path, manifest: Manifest) -> str | None:
    """Return the first damaged file of an entry. That is the manifest itself if its description cannot be read."""
    if manifest.spec is not None:
        try:
            read_contents(folder, manifest)
        except Error:
            return MANIFEST
    return manifest.damaged_file(folder)


def remove(entry: Entry) -> None:
    with lock(entry.folder):
        if entry.folder.exists():
            staging.remove(entry.folder)


def sweep() -> None:
    """Remove what killed conversions left."""
    for folder in staging.unfinished(home() / "models"):
        with suppress(Error), lock(folder, wait=False):
            staging.recover(folder)


def forget_progress(source_name: str) -> bool:
    """Remove a model's interrupted calibrations, if it has any."""
    folder = home() / "work" / short_digest(source_name)
    found = folder.is_dir() and any(folder.iterdir())
    shutil.rmtree(folder, ignore_errors=True)
    return found
