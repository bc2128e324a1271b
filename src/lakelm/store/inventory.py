"""Inspecting, listing and removing models. The results are plain data, which the commands print or give as JSON.

Removal never touches a user's own files or Ollama's store.
"""

import os
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lakelm.convert.plan import active_parameters
from lakelm.errors import Error, NoSuchModel
from lakelm.formats import gguf_names, ollama
from lakelm.formats.folder.manifest import Manifest
from lakelm.formats.source import Export, GgufFile, OpenedSource, open_source
from lakelm.model.families.config import describe
from lakelm.model.spec import DecoderSpec
from lakelm.model.weight_formats import covers
from lakelm.store import cache, compiled, conversion, library, names, prompts
from lakelm.store.hub import files_in
from lakelm.store.source import Source, parse_hub_name
from lakelm.system.files import as_path, exists
from lakelm.worker.supervisor import WorkerProcess


def inspect(model: str, revision: str | None) -> dict[str, Any]:
    """Describe a model without converting it, and without downloading any weights."""
    source = names.parse(model, revision)
    if converted := conversion.as_converted(source):
        return describe_converted(converted.path, converted.manifest) | _architecture(converted)
    with names.suggesting(model):
        source = names.with_default_tag(source)
        if source.gguf:
            return _describe_gguf(source)
        entries = list(cache.entries(source.name))
        from_cache = entries and source.on_hub and source.requested == "main"
        opened = open_source(entries[-1].folder) if from_cache else source.open(source.fetch(with_weights=False))
    if isinstance(opened, Export):
        facts = _describe_export(opened, source)
    else:
        facts = {"kind": "checkpoint", "source": source.name}
    return facts | _architecture(opened) | {"cached": [describe_entry(entry.folder) for entry in entries]}


def _describe_gguf(source: Source) -> dict[str, Any]:
    if source.on_hub and not names.downloaded(source):
        commit, sizes = source.repository.listing(str(source.requested))
        name, models = source.pick(list(sizes)), gguf_names.models_among(sizes)
        size = source.repository.size(commit, sizes, gguf_names.shards(name))
        facts = {"file": name, "size": size, "downloaded": False}
        facts["tags"] = sorted(gguf_names.tag_of(model, models) for model in models)
    else:
        source = names.fetched(source)
        file = GgufFile(source.fetch())
        file.require_tokenizer()
        facts = {"path": str(file.path), "size": library.size_of(gguf_names.shard_paths(file.path))}
        facts |= {"weights": file.checked_model.weights, **_architecture(file)}
    cached = [describe_entry(entry.folder) for entry in cache.entries(source.name)]
    return {"kind": "gguf", "source": source.name, **facts, "cached": cached}


def describe_converted(folder: Path, manifest: Manifest) -> dict[str, Any]:
    return {
        "kind": "converted",
        "path": str(folder),
        "source": manifest.source,
        "revision": manifest.revision,
        "weights": manifest.weights,
        "exceptions": manifest.exceptions,
        "effort": manifest.effort,
        "size": manifest.size,
        "quality": manifest.quality,
        "format_version": manifest.format_version,
    }


def describe_entry(folder: Path) -> dict[str, Any]:
    """Describe the cache entry in this folder, even if its manifest cannot be read."""
    if entry := cache.read_entry(folder):
        own_size = sum(file["size"] for file in entry.manifest.files.values())  # `size` has the linked files too
        return {"id": folder.name, "cache_size": own_size} | describe_converted(folder, entry.manifest)
    size = sum(path.stat().st_size for path in files_in(folder))
    unknown = dict.fromkeys(("source", "weights", "effort"), "unknown") | {"quality": None, "cache_size": size}
    return {"id": folder.name, "kind": "unreadable", "path": str(folder), "size": size, **unknown}


def _describe_export(export: Export, source: Source) -> dict[str, Any]:
    with closing(WorkerProcess()) as worker:
        manifest, survey = conversion.survey_export(export, source.name, str(source.known_revision()), worker)
    repairs = ["a cache is added"] if survey.cache != "stateful" and not survey.as_it_is else []
    if survey.duplicate_names:
        repairs.append(f"{survey.duplicate_names} nodes with another's name are renamed")
    if survey.asymmetric:
        repairs.append("for an NPU the weights are made symmetric, in a cached copy")
    npu = [f"npu only by the plugin's LLM pipeline ({survey.not_static})"] if survey.not_static else ["npu", "npu-sim"]
    gpu = [] if export.has_mxfp4 else ["gpu"]
    return {
        "kind": "export",
        "path": str(export.path),
        "cache": survey.cache,
        "weights": survey.weights,
        "size": manifest.size,
        "runs_on": ["cpu", *gpu, *([] if survey.as_it_is and survey.cache == "no cache" else npu)],
        "repairs": repairs,
    }


def _architecture(model: OpenedSource) -> dict[str, Any]:
    spec = None if model.has_foreign_graph else model.spec
    if spec and spec.embedder:
        return _sizes(spec) | {
            "vocabulary": spec.vocabulary,
            "context": spec.positions,
            "dimensions": spec.embedder.dimensions(spec.width),
            "pooling": list(spec.embedder.pooling),
            "normalized": spec.embedder.normalized,
            "prompts": [name for name, text in spec.embedder.prompts.items() if text],
        }
    try:
        sizes = _sizes(describe(model.config))  # the original's, since a conversion may untie the head
    except Error:  # an export may have an architecture that lakelm does not know
        sizes = {"family": model.architecture}
    info = model.info
    return sizes | {"vocabulary": info.vocabulary, "context": info.positions, "chat_template": bool(model.templates)}


def _sizes(spec: DecoderSpec) -> dict[str, Any]:
    sizes = {"family": spec.family, "parameters": spec.parameters}
    if (active := active_parameters(spec)) < spec.parameters:
        sizes["active_parameters"] = active
    return sizes | {"layers": len(spec.layers), "width": spec.width}


def listing() -> list[dict[str, Any]]:
    """Return a row for each cache entry, then for each other model. Shared files count in their first row."""
    models, outside = library.models(), list(library.outside_cache())
    identities = {entry.folder: entry.manifest.identity for entries in models.values() for entry in entries}
    rows = [(describe_entry(folder), identities.get(folder)) for folder in cache.folders()]
    for name, entries in models.items():
        blank = {"id": None, "source": name, "effort": None}
        owners = [owner for owner in outside if owner.name == name]
        for owner in owners:
            facts = {"kind": "folder", "path": str(owner.folder), "weights": owner.weights}
            rows.append((blank | facts, owner.compiled.name))
        if not entries and not owners:
            weights = ollama.find(name).file_type() if _place_of(name) == "ollama" else None
            rows.append((blank | {"kind": "source", "path": None, "weights": weights}, None))
    count = library.DiskCount()
    for row, identity in rows:
        files = library.source_files(row["source"]) if row["source"] in models else []
        row["cache_size"] = count.add(Path(row["path"]).rglob("*")) if row["id"] else 0
        row["prompts_size"] = count.add(prompts.files(identity)) if identity else 0  # first: they lie among the graphs
        row["compiled_size"] = count.add(cache.compiled_folder(identity).rglob("*")) if identity else 0
        row["source_size"], row["source_place"] = count.add(files), _place_of(row["source"]) if files else None
    return [row for row, _ in rows]


def _place_of(source: str) -> str:
    if source.startswith(ollama.PREFIX):
        return "ollama"
    return "local" if Path(source).is_absolute() else "download"


@dataclass
class Removal:
    """The report of `remove`: what it removed, and what it left."""

    #: The removed entries, as `describe_entry` gives them.
    removed: list[dict[str, Any]] = field(default_factory=list)
    #: Graphs were removed that belonged to a folder outside the cache.
    compiled: bool = False
    #: The finished layers of an interrupted calibration were removed.
    calibration: bool = False
    #: The bytes that removing its download freed. None if none was removed.
    download_size: int | None = None
    #: The sources whose files stay, each with its `source`, `place` and `size`.
    left: list[dict[str, Any]] = field(default_factory=list)


def remove(model: str, weights: str | None, *, download: bool) -> Removal:
    """Remove one cache entry, or all of a model's. `weights` narrows that, and `download` removes its download too."""
    named, sources, found = _find(model)
    chosen = [facts for facts in map(describe_entry, found) if not weights or covers(weights.lower(), facts["weights"])]
    done = Removal(chosen)
    cache.sweep()
    for identity in _identities(Path(facts["path"]) for facts in chosen):
        prompts.remove(identity)  # even if the compiled graphs stay, for another folder with the same weights
    for facts in chosen:
        compiled.remove_entry(Path(facts["path"]))
    if not weights and not named:
        done.calibration = sum(map(cache.forget_progress, sources)) > 0
        done.compiled = sum(map(compiled.forget, sources)) > 0
    for name in sorted(sources):
        if download and (chosen or not weights) and (freed := _remove_download(name)) is not None:
            done.download_size = (done.download_size or 0) + freed
        if size := library.size_of(library.source_files(name)):
            done.left.append({"source": name, "place": _place_of(name), "size": size})
    compiled.prune()
    if not (chosen or done.calibration or done.compiled or done.download_size is not None):
        advice = {"download": "--download removes its download.", "ollama": "`ollama rm` removes Ollama's own."}
        remedy = advice.get(done.left[0]["place"]) if done.left and not (weights or download) else None
        cause = f"The cache has no {weights or 'converted'} copy of {model}."
        if done.left or found:
            raise Error(f"{cause} {remedy or '`lakelm list` shows what it has.'}")
        with names.suggesting(model):
            raise NoSuchModel(f"{cause} `lakelm list` shows what it has.")
    return done


def remove_prompts(model: str | None) -> int:
    """Remove the kept prompts of one cache entry, of one model, or of all. Return the bytes that this has freed."""
    if model is None:
        return prompts.remove()
    named, sources, found = _find(model)
    outside = {owner.compiled.name for owner in compiled.owners() if owner.name in sources and not named}
    if not (found or outside):
        with names.suggesting(model):
            raise NoSuchModel(f"The cache has nothing of {model}. `lakelm list` shows what it has.")
    return sum(map(prompts.remove, _identities(found) | outside))


def _find(model: str) -> tuple[list[Path], set[str], list[Path]]:
    """Return the entries whose ID or path is `model`, the sources that it stands for, and all entries that it means."""
    named = [folder for folder in cache.folders() if folder.resolve() == _path(model)]
    named = named or [*filter(None, [names.by_id(model)])]
    sources = {entry.manifest.source for entry in map(cache.read_entry, named) if entry} if named else _sources(model)
    return named, sources, named or [entry.folder for entry in cache.entries() if entry.manifest.source in sources]


def _identities(folders: Iterable[Path]) -> set[str]:
    return {entry.manifest.identity for entry in map(cache.read_entry, folders) if entry}


def _path(model: str) -> Path:
    return Path(os.path.realpath(as_path(model)))


def _sources(model: str) -> set[str]:
    """Return the source names that `model` may stand for, as manifests spell them. The files may be gone."""
    if stored := names.by_short_name(model):
        return {stored}
    found = {str(_path(model))}
    with suppress(Error):
        source = Source.parse(model)
        if source.on_hub and source.gguf and (tag := source.default_tag()):
            source = source.with_tag(tag)
        if source.on_hub and source.gguf:
            source = names.downloaded(source) or source
        found.add(source.name)
    if model.lower().startswith(ollama.PREFIX):
        wanted = ollama.plain_name(model).lower()
        found |= {name for name in library.models() if name.lower() == wanted}
    elif not exists(model) and (named := parse_hub_name(model)) and not named.gguf:
        found |= {name for name in library.models() if name.startswith(f"{named.name}:")}
        found |= {f"{named.name}:{tag}" for tag in named.repository.downloaded_tags()}
    return found


def _remove_download(name: str) -> int | None:
    """Remove a download but for files that an entry runs from. Returns the bytes freed, or None if it has none."""
    source = Source.recorded(name)
    if not (source and source.on_hub):
        return None
    linked = {Path(file).resolve() for entry in cache.entries() for file in entry.manifest.linked}
    files = [file for file in source.files() if file.resolve() not in linked]
    # The partial files of an interrupted download lie among the blobs.
    before = [*files, *files_in(source.repository.folder / "blobs")]
    if not (files if source.gguf else before):
        return None
    size = library.size_of(before)
    # A partial file does not show which GGUF file it will become, so it goes only with the whole repository.
    source.repository.remove(files if source.gguf else [*files, *source.repository.partial_files()])
    return size - library.size_of(before)
