"""All the models that a user has: in the cache, run from a folder before, downloaded, or in Ollama's store."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from lakelm.checkpoint import ollama
from lakelm.checkpoint.source import Source
from lakelm.errors import Error
from lakelm.store import cache, compiled, revisions


@dataclass(frozen=True)
class StoredModel:
    #: As manifests record it.
    name: str
    #: Its conversions, oldest first.
    entries: list[cache.Entry] = field(default_factory=list)
    #: The folders that run as they are: exports, and what `lakelm convert` wrote.
    folders: list[compiled.Owner] = field(default_factory=list)

    @property
    def source(self) -> Source | None:
        return Source.recorded(self.name, "main")

    @property
    def runs_as(self) -> str:
        """What to load: the name, or the newest conversion of a source that is gone."""
        return self.name if self.source or not self.entries else str(self.entries[-1].folder)

    def source_files(self) -> list[Path]:
        with suppress(Error, OSError):
            return source.files() if (source := self.source) else []
        return []


def models() -> list[StoredModel]:
    """It needs no network, and reads no weights."""
    found: dict[str, StoredModel] = {}

    def named(name: str) -> StoredModel:
        return found.setdefault(name, StoredModel(name))

    for entry in cache.entries():
        if entry.manifest:
            named(entry.manifest.source).entries.append(entry)
    for owner in compiled.owners():
        if not owner.in_cache and owner.is_unchanged():
            named(owner.name).folders.append(owner)
    for name in revisions.downloads():
        if name not in found and StoredModel(name).source_files():
            named(name)
    for model in ollama.models():
        with suppress(Error, OSError):  # one that is damaged, or is not GGUF
            model.weights()
            named(model.name)
    return list(found.values())


class DiskCount:
    """Counts each file once, however many links lead to it and however many models share it."""

    def __init__(self) -> None:
        self._seen: set[Path] = set()

    def add(self, files: Iterable[Path]) -> int:
        size = 0
        for file in {file.resolve() for file in files} - self._seen:
            self._seen.add(file)
            with suppress(OSError):  # another process may be removing it
                size += file.stat().st_size if file.is_file() else 0
        return size


def size_of(files: Iterable[Path]) -> int:
    return DiskCount().add(files)
