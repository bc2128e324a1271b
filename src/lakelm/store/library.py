"""All the models that a user has: in the cache, run from a folder before, downloaded, or in Ollama's store."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from lakelm.checkpoint import gguf_files, ollama
from lakelm.checkpoint.source import Source
from lakelm.errors import Error
from lakelm.folder.contents import own_manifest
from lakelm.folder.manifest import Manifest
from lakelm.store import cache, compiled, revisions


@dataclass(frozen=True)
class Runnable:
    """A model that needs no download."""

    #: What to load.
    runs_as: str
    #: It changes when a pull or an edit gives the name other weights.
    revision: str
    #: A folder that has run, or a GGUF file.
    path: Path
    weights: str
    size: int
    modified: float
    embeds: bool = False

    @staticmethod
    def of(runs_as: str, folder: Path, made: Manifest) -> "Runnable":
        return Runnable(runs_as, made.revision, folder, made.weights, made.size, folder.stat().st_mtime, made.embeds)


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

    def runnable(self, *, by_name: bool = False) -> Runnable | None:
        """The `auto` conversion, or else the newest. With `by_name`, the options of the load are to choose."""
        source = self.source
        pinned = source and (revisions.at_hand(source) if source.on_hub else source)
        if source and source.gguf and pinned and (file := pinned.at_hand()):
            weights = ollama.find(self.name).file_type() if source.in_ollama else gguf_files.type_of(file.name).lower()
            size = size_of(gguf_files.shard_paths(file))
            return Runnable(
                self.name, str(pinned.known_revision()), file, weights or "gguf", size, file.stat().st_mtime
            )
        serving = revisions.serving(source) if source else []
        made = [(entry.folder, entry.manifest) for entry in reversed(self.entries) if entry.manifest]
        made.sort(key=lambda pair: (pair[1].revision not in serving, not _is_auto(pair[1])))
        for folder, manifest in made:
            named = manifest.revision in serving and (by_name or _is_auto(manifest))
            runs_as = self.name if named else str(folder)
            return Runnable.of(runs_as, folder, manifest)
        for owner in self.folders:
            size, modified = size_of(owner.folder.glob("*.bin")), owner.folder.stat().st_mtime
            embeds = bool((own := own_manifest(owner.folder)) and own.embeds)
            return Runnable(self.name, owner.compiled.name, owner.folder, owner.weights, size, modified, embeds)
        return None

    def source_files(self) -> list[Path]:
        with suppress(Error, OSError):
            return source.files() if (source := self.source) else []
        return []


def _is_auto(made: Manifest) -> bool:
    return made.recipe.startswith("auto") and made.recipe.endswith(" fast")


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
