"""Removing a model from the cache. A user's own files and Ollama's store are never touched."""

import os
import shutil
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lakelm.errors import Error, NoSuchModel, writing_to
from lakelm.feedback import warn
from lakelm.formats import ollama
from lakelm.formats.folder import manifest
from lakelm.formats.huggingface.files import is_export
from lakelm.model.weight_formats import covers
from lakelm.store import cache, compiled, inventory, library, names, revisions
from lakelm.store.hub import HubName, Repository, files_in
from lakelm.store.source import Source
from lakelm.system.files import as_path, exists


@dataclass
class Removal:
    #: The entries, as `inventory` describes them.
    removed: list[dict[str, Any]] = field(default_factory=list)
    #: Graphs were removed that belonged to a folder outside the cache.
    compiled: bool = False
    #: The finished layers of an interrupted calibration were removed.
    calibration: bool = False
    #: The bytes that removing its download freed. None if none was removed.
    download_size: int | None = None
    #: Each has a `source`, its `place` (see `inventory.place_of`) and a `size`.
    left: list[dict[str, Any]] = field(default_factory=list)


def remove(model: str, weights: str | None, *, download: bool) -> Removal:
    named = [entry for entry in cache.entries() if entry.folder.resolve() == _path(model)]
    named = named or [*filter(None, [names.by_id(model)])]
    sources = {entry.manifest.source for entry in named if entry.manifest} if named else _sources(model)
    found = named or [entry for entry in cache.entries() if entry.manifest and entry.manifest.source in sources]
    described = [(entry, inventory.of_entry(entry)) for entry in found]
    chosen = [(entry, facts) for entry, facts in described if not weights or covers(weights.lower(), facts["weights"])]
    done = Removal([facts for _, facts in chosen])
    cache.sweep()
    for entry, _ in chosen:
        remove_entry(entry)
    if not weights and not named:
        done.calibration = sum(map(cache.forget_progress, sources)) > 0
        done.compiled = sum(map(_forget_compiled, sources)) > 0
    for name in sorted(sources):
        if download and (chosen or not weights) and (freed := remove_download(name)) is not None:
            done.download_size = (done.download_size or 0) + freed
        if size := library.size_of(library.StoredModel(name).source_files()):
            done.left.append({"source": name, "place": inventory.place_of(name), "size": size})
    compiled.prune()
    if not (chosen or done.calibration or done.compiled or done.download_size is not None):
        advice = {"download": "--download removes its download.", "ollama": "`ollama rm` removes Ollama's own."}
        remedy = advice.get(done.left[0]["place"]) if done.left and not (weights or download) else None
        lacking = f"The cache has no {weights or 'converted'} copy of {model}."
        if done.left or found:
            raise Error(f"{lacking} {remedy or '`lakelm list` shows what it has.'}")
        with names.suggesting(model):
            raise NoSuchModel(f"{lacking} `lakelm list` shows what it has.")
    return done


def remove_entry(entry: cache.Entry) -> None:
    cache.remove(entry)
    if entry.manifest:
        compiled.remove_unowned(entry.manifest.identity)


def supersede(entry: cache.Entry, successor: cache.Entry) -> bool:
    """Remove an outdated entry, and return whether it is gone. Files that the user edited in it are never lost.

    They move to `successor` if that has the same options and no edits of its own. Otherwise the entry stays.
    """
    assert entry.manifest and successor.manifest
    if edited := manifest.edited_files(entry.folder):
        if entry.manifest.recipe != successor.manifest.recipe or manifest.edited_files(successor.folder):
            name = entry.folder.name
            warn(f"{name} is outdated, but stays because you edited its {edited[0]}. `lakelm rm {name}` removes it.")
            return False
        with cache.lock(successor.folder), writing_to(successor.folder):
            manifest.keep_edits(entry.folder, successor.folder, shown=successor.folder)
    remove_entry(entry)
    return True


def _path(model: str) -> Path:
    return Path(os.path.realpath(as_path(model)))


def _sources(model: str) -> set[str]:
    """As manifests spell them. What the name stood for may be gone."""
    if stored := names.by_short_name(model):
        return {stored.name}
    found = {str(_path(model))}
    with suppress(Error):
        source = Source.parse(model)
        if source.on_hub and source.gguf and (tag := revisions.default_tag(source)):
            source = source.with_tag(tag)
        found.add(((source.on_hub and source.gguf and names.downloaded(source)) or source).name)
    if model.lower().startswith(ollama.PREFIX):
        wanted = ollama.plain_name(model).lower()
        found |= {stored.name for stored in library.models() if stored.name.lower() == wanted}
    elif not exists(model) and (named := HubName.parse(model)) and not named.tag:
        found |= {stored.name for stored in library.models() if stored.name.startswith(f"{named.repository}:")}
        repository = Repository(named.repository)
        found |= {f"{repository.name}:{tag}" for tag in repository.downloaded_tags()}
    return found


def _forget_compiled(name: str) -> bool:
    """Of a folder that runs as it is."""
    folders = {owner.compiled for owner in compiled.owners() if owner.name == name and not owner.in_cache}
    with suppress(Error, OSError):  # an earlier release recorded no owners
        source = Source.recorded(name, "main")
        if source and (folder := source.downloaded()) and is_export(folder):
            folders.add(cache.compiled_folder(str(compiled.identity_of(folder, source))))
    present = [folder for folder in folders if folder.exists()]
    for folder in present:
        shutil.rmtree(folder, ignore_errors=True)
    return bool(present)


def remove_download(name: str) -> int | None:
    """Returns the bytes freed, or None if there is none. Files that an entry still runs from stay."""
    source = Source.recorded(name, "main")
    if not (source and source.on_hub):
        return None
    linked = {Path(file).resolve() for entry in cache.entries() if entry.manifest for file in entry.manifest.linked}
    files = [file for file in source.files() if file.resolve() not in linked]
    # What an interrupted download left lies among the blobs.
    before = [*files, *files_in(source.repository.folder / "blobs")]
    if not (files if source.gguf else before):
        return None
    size = library.size_of(before)
    # A partial file does not show which GGUF file it will become, so it goes only with the whole repository.
    source.repository.remove(files if source.gguf else [*files, *source.repository.partial_files()])
    return size - library.size_of(before)
