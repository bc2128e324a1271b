"""All the models that a user has: in the cache, run from a folder before, downloaded, or in Ollama's store."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from lakelm.errors import Error
from lakelm.formats import gguf_names, ollama
from lakelm.formats.folder.contents import own_manifest
from lakelm.formats.folder.manifest import Manifest, Task
from lakelm.formats.huggingface import files as layout
from lakelm.formats.source import open_source
from lakelm.store import cache, compiled
from lakelm.store.source import Source, downloads

#: The name, size, modification time and inode of each of some files. It changes when one is edited or replaced.
Stamp = tuple[tuple[str, int, int, int], ...]


def stamp_of(files: Iterable[Path]) -> Stamp:
    """Return the stamp of those files that exist."""
    found = []
    for file in files:
        with suppress(OSError):
            status = file.stat()
            found.append((file.name, status.st_size, status.st_mtime_ns, status.st_ino))
    return tuple(found)


def stamp_of_model(path: Path) -> Stamp:
    """Return the stamp of a GGUF file, or of a folder's weights, config, tokenizer and templates. Empty if gone."""
    try:
        if not path.is_dir():
            return stamp_of(gguf_names.shard_paths(path))
        files = [*path.iterdir(), *path.glob("additional_chat_templates/*")]
    except OSError:
        return ()
    names = sorted(file.relative_to(path).as_posix() for file in files)
    weights = [name for name in names if name.endswith((".safetensors", ".bin", ".xml"))]
    return stamp_of(path / name for name in (*weights, *layout.all_but_weights(names)))


@dataclass(frozen=True)
class Runnable:
    """The files that would run for a model with no download, as they were at one moment."""

    #: The name to give to `load`.
    runs_as: str
    #: This changes when a pull or an edit gives the name other weights.
    revision: str
    #: A folder that has run, or a GGUF file.
    path: Path
    #: The stamp that `path` had when this description was made.
    stamp: Stamp
    weights: str
    size: int
    modified: float
    task: Task = "generate"
    #: The loading options that convert it as it was converted before, if its source has changed since.
    options: tuple[tuple[str, str], ...] = ()

    @staticmethod
    def at(path: Path, runs_as: str, revision: str, weights: str, size: int, task: Task = "generate") -> "Runnable":
        return Runnable(runs_as, revision, path, stamp_of_model(path), weights, size, path.stat().st_mtime, task)

    @staticmethod
    def of(runs_as: str, folder: Path, manifest: Manifest) -> "Runnable":
        return Runnable.at(folder, runs_as, manifest.revision, manifest.weights, manifest.size, manifest.task)

    def is_unchanged(self) -> bool:
        return stamp_of_model(self.path) == self.stamp


@dataclass(frozen=True)
class StoredModel:
    """One of the user's models, with all that lakelm keeps for it."""

    #: The name of its source, as manifests record it.
    name: str
    #: The model's cache entries, oldest first.
    entries: list[cache.ModelFolder] = field(default_factory=list)
    #: The folders that run as they are: exports, and what `lakelm convert` wrote.
    folders: list[compiled.Owner] = field(default_factory=list)

    @property
    def source(self) -> Source | None:
        """The model's source, or None if that was on this machine and is gone."""
        return Source.recorded(self.name)

    @property
    def runs_as(self) -> str:
        """The name to give to `load`: the model's own, or its newest conversion's if its source is gone."""
        return self.name if self.source or not self.entries else str(self.entries[-1].folder)

    def runnable(self, source: Source | None, *, by_name: bool = False) -> Runnable | None:
        """Choose what runs for `source`: its GGUF file, its `auto` conversion, or else its newest conversion.

        With `by_name`, the options of the load are to choose the conversion.
        """
        pinned = source and (source.pinned() if source.on_hub else source)
        if source and source.gguf and pinned and (file := pinned.downloaded()):
            weights = ollama.find(self.name).file_type() if source.in_ollama else gguf_names.type_of(file.name).lower()
            size = size_of(gguf_names.shard_paths(file))
            return Runnable.at(file, self.name, str(pinned.known_revision()), weights or "gguf", size)
        serving = source.serving_revisions() if source else []
        if self.entries:
            best = max(
                reversed(self.entries), key=lambda e: (e.manifest.revision in serving, e.manifest.recipe.is_default)
            )
            folder, manifest = best.folder, best.manifest
            if manifest.revision in serving:
                return Runnable.of(
                    self.name if by_name or manifest.recipe.is_default else str(folder), folder, manifest
                )
            if source and not source.on_hub and layout.is_complete(Path(source.name)):  # it has been edited
                return replace(Runnable.of(self.name, folder, manifest), options=() if by_name else _options(manifest))
            return Runnable.of(str(folder), folder, manifest)
        for owner in sorted(self.folders, key=lambda owner: not owner.is_unchanged()):
            if own := own_manifest(owner.folder):
                return Runnable.of(self.name, owner.folder, own)
            size = size_of(owner.folder.glob("*.bin"))
            return Runnable.at(owner.folder, self.name, owner.compiled.name, owner.weights, size)
        return None

    def source_files(self) -> list[Path]:
        with suppress(Error, OSError):
            return source.files() if (source := self.source) else []
        return []


def _options(manifest: Manifest) -> tuple[tuple[str, str], ...]:
    """Return the loading options that make a conversion like this one."""
    if manifest.recipe.calibration:
        raise Error(
            f"{manifest.source} has changed since it was calibrated on your text. "
            "Run `lakelm pull` on it with --calibration again."
        )
    chosen = manifest.own_graph and manifest.recipe.weights != "auto"
    return ("weights", manifest.weights if chosen else "auto"), ("effort", manifest.effort)


def models(*, unchecked: bool = False) -> list[StoredModel]:
    """List the user's models. It needs no network, and reads no weights.

    `unchecked` adds the user's folders that have changed since they ran, and Ollama's models with no usable GGUF file.
    """
    found: dict[str, StoredModel] = {}

    def named(name: str) -> StoredModel:
        return found.setdefault(name, StoredModel(name))

    for entry in cache.entries():
        named(entry.manifest.source).entries.append(entry)
    for owner in compiled.owners():
        with suppress(OSError, ValueError):  # a damaged record hides no other model
            is_users = owner.name == str(owner.folder)
            still_there = unchecked and is_users and open_source(owner.folder, ignore_manifest=True).has_foreign_graph
            if not owner.in_cache and (still_there or owner.is_unchanged()):
                named(owner.name).folders.append(owner)
    for name in downloads():
        if name not in found and StoredModel(name).source_files():
            named(name)
    for model in ollama.models():
        with suppress(Error, OSError):  # one that is damaged, or is not GGUF
            if unchecked or model.weights():
                named(model.name)
    return list(found.values())


class DiskCount:
    """A count of bytes that takes each file once, however many links lead to it or models share it."""

    def __init__(self) -> None:
        self._seen: set[Path] = set()

    def add(self, files: Iterable[Path]) -> int:
        """Return the bytes of those of the files that have not been counted before."""
        size = 0
        for file in {file.resolve() for file in files} - self._seen:
            self._seen.add(file)
            with suppress(OSError):  # another process may be removing it
                size += file.stat().st_size if file.is_file() else 0
        return size


def size_of(files: Iterable[Path]) -> int:
    return DiskCount().add(files)
