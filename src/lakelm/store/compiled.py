"""Compiled graphs and the folders that own them. Graphs are removed when their last owner changes or goes."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from lakelm.backends.compile_cache import remove_outdated
from lakelm.errors import Error, writing_to
from lakelm.feedback import warn
from lakelm.formats.folder.manifest import Manifest, edited_files, keep_edits
from lakelm.formats.source import ConvertedFolder, Export, open_source
from lakelm.store import cache
from lakelm.store.cache import ModelFolder
from lakelm.store.source import Source
from lakelm.system.files import exists, forget_missing_files, read_record, short_digest, write_json

_DAY = 24 * 3600
#: A missing folder keeps its graphs this long. Its drive may be unplugged, or `torch.load` may unpack it anew.
_GRACE_SECONDS = 7 * _DAY
#: An empty file of this name marks the folders beside it as a running program's own.
_TEMPORARY = ".lakelm-temporary"


@dataclass(frozen=True)
class Owner:
    """A folder that has run, as recorded beside the graphs that were compiled from it."""

    #: The name that the model was loaded by.
    name: str
    folder: Path
    weights: str
    #: The folder lasts only as long as the program that made it, so it is not one of the user's models.
    temporary: bool
    #: The file that holds this record.
    record: Path

    @property
    def compiled(self) -> Path:
        return self.record.parent

    @property
    def in_cache(self) -> bool:
        return cache.holds(self.folder)

    def is_unchanged(self) -> bool:
        """Return whether the folder still holds the model that the graphs were compiled from."""
        with suppress(Error, OSError):
            source = Source.recorded(self.name, self.folder.name)
            is_download = bool(source and source.on_hub and self.folder == source.downloaded())
            model = open_source(self.folder, ignore_manifest=is_download)
            if isinstance(model, ConvertedFolder):
                return model.manifest.identity == self.compiled.name
            if source:
                manifest = Export(self.folder).manifest(source.name, str(source.known_revision()))
                return manifest.identity == self.compiled.name
        return False


class _Record(msgspec.Struct):
    name: str
    folder: str
    weights: str
    temporary: bool = False


def mark_temporary(parent: Path) -> None:
    """Keep the models that run from folders in `parent` out of `owners`, and so out of every list of models."""
    (parent / _TEMPORARY).touch()


def claim(name: str, folder: Path, manifest: Manifest) -> None:
    """Record that the model in `folder`, loaded by `name`, uses the graphs that are kept under its identity."""
    record = cache.compiled_folder(manifest.identity) / f"owner-{short_digest(str(folder))}.json"
    with suppress(OSError):
        if read_record(record, _Record):
            return os.utime(record)
        record.parent.mkdir(parents=True, exist_ok=True)
        temporary = (folder.parent / _TEMPORARY).exists()
        write_json(record, msgspec.to_builtins(_Record(name, str(folder), manifest.weights, temporary)))


def owners() -> Iterator[Owner]:
    """Yield the folders that have run, except the temporary ones."""
    return (owner for owner in _all_owners() if not owner.temporary)


def _all_owners() -> Iterator[Owner]:
    for path in sorted(cache.home().glob("compiled/*/owner-*.json")):
        if record := read_record(path, _Record):
            yield Owner(record.name, Path(record.folder), record.weights, record.temporary, path)


def release(owner: Owner) -> None:
    """Remove an owner's record, and the graphs too if it was their last owner."""
    with suppress(OSError):
        owner.record.unlink()
    _remove_unowned(owner.compiled.name)


def forget(name: str) -> bool:
    """Remove the graphs of this model's folders outside the cache, and return whether there were any."""
    folders = {owner.compiled for owner in owners() if owner.name == name and not owner.in_cache}
    for folder in folders:
        shutil.rmtree(folder, ignore_errors=True)
    return bool(folders)


def remove_entry(folder: Path) -> None:
    """Remove a cache entry, and its graphs unless another folder has the same weights."""
    entry = cache.read_entry(folder)
    cache.remove(folder)
    if entry:
        _remove_unowned(entry.manifest.identity)


def supersede(entry: ModelFolder, successor: ModelFolder) -> bool:
    """Remove an outdated entry, and return whether it is gone. Files that the user edited in it are never lost.

    They move to `successor` if that has the same recipe and no edits of its own. Otherwise the entry stays.
    """
    if edited := edited_files(entry.folder):
        if entry.manifest.recipe != successor.manifest.recipe or edited_files(successor.folder):
            name = entry.folder.name
            warn(f"{name} is outdated, but stays because you edited its {edited[0]}. `lakelm rm {name}` removes it.")
            return False
        with cache.lock(successor.folder), writing_to(successor.folder):
            keep_edits(entry.folder, successor.folder, shown=successor.folder)
    remove_entry(entry.folder)
    return True


def _remove_unowned(identity: str) -> None:
    folder = cache.compiled_folder(identity)
    needed = any(entry.manifest.identity == identity for entry in cache.entries())
    if not needed and not any(owner.compiled == folder and owner.is_unchanged() for owner in _all_owners()):
        shutil.rmtree(folder, ignore_errors=True)


def prune() -> None:
    """Remove the graphs of models that are gone or have changed, and those of earlier drivers and OpenVINOs."""
    everyone = list(_all_owners())
    waited_for = {owner.compiled for owner in everyone if _may_return(owner)}
    for owner in everyone:
        if owner.compiled not in waited_for and not owner.is_unchanged():
            release(owner)
    remove_outdated(cache.home().glob("compiled/*"))
    forget_missing_files()


def prune_daily() -> None:
    """Prune at most once a day. Drivers change even for users who never convert or remove a model."""
    stamp = cache.home() / "pruned"
    with suppress(OSError):
        if not stamp.exists() or abs(time.time() - stamp.stat().st_mtime) > _DAY:
            stamp.touch()
            prune()


def _may_return(owner: Owner) -> bool:
    with suppress(OSError):
        recent = time.time() - owner.record.stat().st_mtime < _GRACE_SECONDS
        return recent and not owner.in_cache and not exists(owner.folder)
    return False
