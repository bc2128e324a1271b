"""Which folder each set of compiled graphs belongs to, so that those that nothing can use are removed."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from lakelm.backends.compile_cache import remove_outdated
from lakelm.errors import Error
from lakelm.formats.folder.manifest import MANIFEST, Manifest
from lakelm.store import cache, exports
from lakelm.store.source import Source
from lakelm.system.files import exists, forget_missing_files, read_record, short_digest, write_json

_DAY = 24 * 3600
#: A folder that is gone may be on a drive that is unplugged, or be unpacked anew for each run, as `torch.load` does.
_GRACE_SECONDS = 7 * _DAY
#: An empty file of this name marks the folders beside it as a running program's own.
_TEMPORARY = ".lakelm-temporary"


class _Record(msgspec.Struct):
    name: str
    folder: str
    weights: str
    temporary: bool = False


@dataclass(frozen=True)
class Owner:
    record: Path
    #: What the model was loaded as, and the folder that ran.
    name: str
    folder: Path
    weights: str
    #: The folder lasts only as long as the program that made it, so it is not one of the user's models.
    temporary: bool = False

    @property
    def compiled(self) -> Path:
        return self.record.parent

    @property
    def in_cache(self) -> bool:
        return cache.holds(self.folder)

    def is_unchanged(self) -> bool:
        with suppress(Error, OSError):
            source = Source.recorded(self.name, self.folder.name)
            return identity_of(self.folder, source) == self.compiled.name
        return False


def identity_of(folder: Path, source: Source | None) -> str | None:
    """Of a converted folder, or of an export that comes from `source`."""
    if (folder / MANIFEST).is_file() and not (source and source.on_hub and folder == source.downloaded()):
        return Manifest.read(folder).identity
    return exports.manifest_of(folder, source.name, str(source.known_revision())).identity if source else None


def mark_temporary(parent: Path) -> None:
    """Keep the models that run from folders in `parent` out of `owners`, and so out of every list of models."""
    (parent / _TEMPORARY).touch()


def claim(name: str, folder: Path, manifest: Manifest) -> None:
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
            yield Owner(path, record.name, Path(record.folder), record.weights, record.temporary)


def release(owner: Owner) -> None:
    """The graphs go with their last owner."""
    with suppress(OSError):
        owner.record.unlink()
    remove_unowned(owner.compiled.name)


def remove_unowned(identity: str) -> None:
    folder = cache.compiled_folder(identity)
    needed = any(entry.manifest and entry.manifest.identity == identity for entry in cache.entries())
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
    """For those who only ever run their models, while their drivers change."""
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
