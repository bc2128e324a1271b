"""Which folder each set of compiled graphs belongs to, so that those that nothing can use are removed."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from lakelm.backends.compile_cache import remove_outdated
from lakelm.checkpoint.files import exists, read_json, write_json
from lakelm.checkpoint.records import short_digest
from lakelm.checkpoint.source import Source
from lakelm.errors import Error
from lakelm.folder.manifest import MANIFEST, Manifest
from lakelm.store import cache, exports

_DAY = 24 * 3600
#: A folder that is gone may be on a drive that is unplugged, or be unpacked anew for each run, as `torch.load` does.
_GRACE_SECONDS = 7 * _DAY


@dataclass(frozen=True)
class Owner:
    record: Path
    #: What the model was loaded as, and the folder that ran.
    name: str
    folder: Path
    weights: str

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
    if (folder / MANIFEST).is_file() and not (source and source.on_hub and folder == source.at_hand()):
        return Manifest.read(folder).identity
    return exports.manifest_of(folder, source.name, str(source.known_revision())).identity if source else None


def claim(name: str, folder: Path, manifest: Manifest) -> None:
    record = cache.compiled_folder(manifest.identity) / f"owner-{short_digest(str(folder))}.json"
    with suppress(OSError):
        if record.exists():
            return os.utime(record)
        record.parent.mkdir(parents=True, exist_ok=True)
        write_json(record, {"name": name, "folder": str(folder), "weights": manifest.weights})


def owners() -> Iterator[Owner]:
    for record in sorted(cache.home().glob("compiled/*/owner-*.json")):
        with suppress(Error, KeyError):
            values = read_json(record)
            yield Owner(record, str(values["name"]), Path(str(values["folder"])), str(values["weights"]))


def release(owner: Owner) -> None:
    """The graphs go with their last owner."""
    with suppress(OSError):
        owner.record.unlink()
    remove_unowned(owner.compiled.name)


def remove_unowned(identity: str) -> None:
    folder = cache.compiled_folder(identity)
    needed = any(entry.manifest and entry.manifest.identity == identity for entry in cache.entries())
    if not needed and not any(owner.compiled == folder and owner.is_unchanged() for owner in owners()):
        shutil.rmtree(folder, ignore_errors=True)


def prune() -> None:
    """Remove the graphs of models that are gone or have changed, and those of earlier drivers and OpenVINOs."""
    everyone = list(owners())
    waited_for = {owner.compiled for owner in everyone if _may_return(owner)}
    for owner in everyone:
        if owner.compiled not in waited_for and not owner.is_unchanged():
            release(owner)
    remove_outdated(cache.home().glob("compiled/*"))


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
