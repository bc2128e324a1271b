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
from lakelm.store import cache, compiled, revisions
from lakelm.store.source import Source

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
    """A model that needs no download."""

    #: What to load.
    runs_as: str
    #: It changes when a pull or an edit gives the name other weights.
    revision: str
    #: A folder that has run, or a GGUF file.
    path: Path
    #: That of `path`, when this description was made.
    stamp: Stamp
    weights: str
    size: int
    modified: float
    embeds: bool = False
    #: The loading options that convert it as it was converted before, if its source has changed since.
    options: tuple[tuple[str, str], ...] = ()

    @staticmethod
    def at(path: Path, runs_as: str, revision: str, weights: str, size: int, *, embeds: bool = False) -> "Runnable":
        return Runnable(runs_as, revision, path, stamp_of_model(path), weights, size, path.stat().st_mtime, embeds)

    @staticmethod
    def of(runs_as: str, folder: Path, made: Manifest) -> "Runnable":
        return Runnable.at(folder, runs_as, made.revision, made.weights, made.size, embeds=made.embeds)

    @property
    def task(self) -> Task:
        return "embed" if self.embeds else "generate"

    def is_unchanged(self) -> bool:
        return stamp_of_model(self.path) == self.stamp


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
        """Where it comes from, unless that was on this machine and is gone."""
        return Source.recorded(self.name, "main")

    @property
    def runs_as(self) -> str:
        """What to load: the name, or the newest conversion of a source that is gone."""
        return self.name if self.source or not self.entries else str(self.entries[-1].folder)

    def runnable(self, source: Source | None, *, by_name: bool = False) -> Runnable | None:
        """Choose what runs for `source`: its GGUF file, its `auto` conversion, or else its newest conversion.

        With `by_name`, the options of the load are to choose the conversion.
        """
        pinned = source and (revisions.downloaded(source) if source.on_hub else source)
        if source and source.gguf and pinned and (file := pinned.downloaded()):
            weights = ollama.find(self.name).file_type() if source.in_ollama else gguf_names.type_of(file.name).lower()
            size = size_of(gguf_names.shard_paths(file))
            return Runnable.at(file, self.name, str(pinned.known_revision()), weights or "gguf", size)
        serving = revisions.serving(source) if source else []
        made = [(entry.folder, entry.manifest) for entry in reversed(self.entries) if entry.manifest]
        made.sort(key=lambda pair: (pair[1].revision not in serving, not _is_auto(pair[1])))
        for folder, manifest in made:
            if manifest.revision in serving:
                return Runnable.of(self.name if by_name or _is_auto(manifest) else str(folder), folder, manifest)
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


def _is_auto(made: Manifest) -> bool:
    return made.recipe.startswith("auto") and made.recipe.endswith(" fast")


def _options(made: Manifest) -> tuple[tuple[str, str], ...]:
    """Return the loading options that make a conversion like this one."""
    if len(made.recipe.split()) > 2:
        raise Error(
            f"{made.source} has changed since it was calibrated on your text. "
            "Run `lakelm pull` on it with --calibration again."
        )
    chosen = made.own_graph and not made.recipe.startswith("auto")
    return ("weights", made.weights if chosen else "auto"), ("effort", made.effort)


def models(*, unchecked: bool = False) -> list[StoredModel]:
    """List the user's models. It needs no network, and reads no weights.

    `unchecked` adds the user's folders that have changed since they ran, and Ollama's models with no usable GGUF file.
    """
    found: dict[str, StoredModel] = {}

    def named(name: str) -> StoredModel:
        return found.setdefault(name, StoredModel(name))

    for entry in cache.entries():
        if entry.manifest:
            named(entry.manifest.source).entries.append(entry)
    for owner in compiled.owners():
        with suppress(OSError, ValueError):  # a damaged record hides no other model
            still_there = unchecked and owner.name == str(owner.folder) and layout.is_export(owner.folder)
            if not owner.in_cache and (still_there or owner.is_unchanged()):
                named(owner.name).folders.append(owner)
    for name in revisions.downloads():
        if name not in found and StoredModel(name).source_files():
            named(name)
    for model in ollama.models():
        with suppress(Error, OSError):  # one that is damaged, or is not GGUF
            if unchecked or model.weights():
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
