"""The cache of converted models, and how a folder is replaced safely.

A folder is filled under a hidden name and then renamed, under a lock. So a kill, a full disk or a second process never
leaves half of one.
"""

import os
import re
import shutil
import uuid
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from lakelm.convert.recipe import CONVERTER_VERSION, is_outdated
from lakelm.errors import Error, writing_to
from lakelm.feedback import note
from lakelm.formats import ollama
from lakelm.formats.folder.contents import read_contents
from lakelm.formats.folder.manifest import MANIFEST, ExportInfo, Manifest, StoredRecipe, keep_edits
from lakelm.system.files import home as home
from lakelm.system.files import rename, short_digest

_ENTRY_NAME = re.compile(r"[\w.-]+-[0-9a-f]{12}", re.ASCII)
#: While a folder is replaced, the new and the old content lie beside it under names with these endings.
_PARTIAL, _OLD = "partial", "old"


@dataclass(frozen=True)
class ModelFolder:
    """A folder that can run: a cache entry, a converted folder of the user's, or another tool's export."""

    folder: Path
    manifest: Manifest
    #: The result of inspecting the graph, if another tool built it.
    survey: ExportInfo | None = None
    #: The Modelfile's settings, for a model in Ollama's store. They are read at every load, since they may change.
    preset: ollama.Preset | None = None


def holds(folder: Path) -> bool:
    """Return whether the folder is an entry of the cache."""
    return os.path.realpath(folder.parent) == os.path.realpath(home() / "models")


def entry_folder(source: str, *identity: object) -> Path:
    """Return the folder for a new entry. Its name only keeps entries apart, since `find` goes by their manifests."""
    return home() / "models" / f"{_slug(source)}-{short_digest(source, CONVERTER_VERSION, *identity)}"


def folder_to_fill(
    source: str, revision: str, recipe: StoredRecipe, variant: object = None, accepts: Callable[[str], bool] = bool
) -> Path:
    """Return the folder to convert into: that of the damaged or unmeasured entry that this replaces, or a new one.

    `variant` tells apart entries with the same recipe, and `accepts` says which weights the replaced one may have.
    """
    for entry in entries(source):
        manifest = entry.manifest
        same = (manifest.revision, manifest.recipe) == (revision, recipe) and accepts(manifest.weights)
        if same and not is_outdated(manifest):
            return entry.folder
    return entry_folder(source, revision, recipe, variant)


def compiled_folder(identity: str) -> Path:
    """Return the folder for the graphs and timings that are derived from the model with this identity."""
    return home() / "compiled" / identity


def work_folder(source: str, revision: str, recipe: StoredRecipe, target: Path) -> Path:
    """Return the folder in which a calibration keeps its progress."""
    return home() / "work" / short_digest(source) / short_digest(revision, recipe, CONVERTER_VERSION, str(target))


def forget_progress(source: str) -> bool:
    """Remove a model's interrupted calibrations, and return whether it had any."""
    folder = home() / "work" / short_digest(source)
    found = folder.is_dir() and any(folder.iterdir())
    shutil.rmtree(folder, ignore_errors=True)
    return found


def _slug(source: str) -> str:
    # The slug is short, since Windows limits a whole path to 260 characters.
    return re.sub(r"[^A-Za-z0-9.]+", "-", Path(source).name).strip(".-")[:40] or "model"


def folders(source: str | None = None) -> list[Path]:
    """Return the folders of all entries, readable or not, oldest first. `source` narrows them by their names."""
    dated = []
    for folder in (home() / "models").glob(f"{_slug(source)}-*" if source else "[!.]*"):
        with suppress(OSError):  # another process may be removing it
            if _ENTRY_NAME.fullmatch(folder.name) and folder.is_dir() and not folder.is_symlink():
                dated.append((folder.stat().st_mtime, folder))
    return [folder for _, folder in sorted(dated)]


def read_entry(folder: Path) -> ModelFolder | None:
    """Return the entry in this folder, or None if its manifest cannot be read."""
    with suppress(Error):
        return ModelFolder(folder, Manifest.read(folder))
    return None


def entries(source: str | None = None) -> Iterator[ModelFolder]:
    """Yield the readable entries, oldest first: all of them, or those that were made from `source`."""
    for entry in map(read_entry, folders(source)):
        if entry and source in (None, entry.manifest.source):
            yield entry


def find(source: str, revision: str, suits: Callable[[Manifest], bool], *, current: bool = False) -> ModelFolder | None:
    """Return the newest undamaged entry that suits. With `current`, an outdated converter's entries are skipped."""
    # The converter counts before the age, because copying a cache changes its folders' times.
    oldest_first = sorted(entries(source), key=lambda entry: entry.manifest.converter)
    for entry in reversed(oldest_first):
        manifest = entry.manifest
        if manifest.revision != revision or (current and is_outdated(manifest)):
            continue
        if suits(manifest) and not damaged_file(entry):
            return entry
    return None


def damaged_file(entry: ModelFolder) -> str | None:
    """Return the first damaged file of an entry. That is the manifest itself if its spec or index cannot be read."""
    if entry.manifest.spec is not None:
        try:
            read_contents(entry.folder, entry.manifest)
        except Error:
            return MANIFEST
    return entry.manifest.damaged_file(entry.folder)


def remove(folder: Path) -> None:
    """Remove an entry. It is renamed first, which Windows refuses while a file is open, and then nothing is lost."""
    with lock(folder), writing_to(folder):
        if folder.exists():
            recover(folder)
            rename(folder, _beside(folder, _PARTIAL))
            recover(folder)


def sweep() -> None:
    """Remove what killed conversions left in the cache."""
    for leftover in list((home() / "models").glob(".?*.lakelm-*")):
        folder = leftover.with_name(leftover.name[1:].rpartition(".lakelm-")[0])
        with suppress(Error), lock(folder, wait=False):
            recover(folder)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Yield a folder for large, short-lived files. If the process is killed, the next sweep removes it."""
    folder = home() / "models" / f"scratch-{uuid.uuid4().hex[:8]}"
    with lock(folder), _partial(folder) as scratch:
        yield scratch


@contextmanager
def lock(folder: Path, *, wait: bool = True) -> Iterator[None]:
    """Hold the lock of a folder, in the cache or outside it. The system frees it if its holder dies."""
    from filelock import FileLock, Timeout

    path = home() / "locks" / f"{short_digest(os.path.normcase(folder.name))}.lock"
    file_lock = FileLock(path)
    with writing_to(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            file_lock.acquire(timeout=0.2)
        except Timeout:
            if not wait:
                raise
            note("Waiting for another lakelm process that is working on this model...")
            file_lock.acquire()
    try:
        yield
    finally:
        file_lock.release()


@contextmanager
def replacing(folder: Path, *, editable: Collection[str] = ()) -> Iterator[Path]:
    """Yield an empty folder to fill, which becomes `folder` if all goes well. The caller holds the folder's lock.

    What the user has edited or added in `folder` is carried over, as `keep_edits` describes.
    """
    with _partial(folder) as partial:
        yield partial
        with writing_to(folder):
            if folder.exists():
                keep_edits(folder, partial, shown=folder, editable=editable)
                rename(folder, _beside(folder, _OLD))
            rename(partial, folder)


def recover(folder: Path) -> None:
    """Undo what a killed process left. The caller holds the folder's lock."""
    if _beside(folder, _OLD).exists() and not folder.exists():
        rename(_beside(folder, _OLD), folder)
    for role in (_PARTIAL, _OLD):
        shutil.rmtree(_beside(folder, role), ignore_errors=True)


@contextmanager
def _partial(folder: Path) -> Iterator[Path]:
    """Yield an empty folder beside `folder`, and remove it at the end. The caller holds the folder's lock."""
    partial = _beside(folder, _PARTIAL)
    with writing_to(folder.parent):
        recover(folder)
        partial.mkdir(parents=True)
    try:
        yield partial
    finally:
        recover(folder)


def _beside(folder: Path, role: str) -> Path:
    return folder.with_name(f".{folder.name}.lakelm-{role}")
