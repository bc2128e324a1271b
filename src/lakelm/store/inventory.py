"""What a model is, as plain data for `inspect` and `list`."""

from contextlib import closing
from pathlib import Path
from typing import Any

from lakelm.chat.encoder import read_templates
from lakelm.convert.plan import active_parameters
from lakelm.errors import Error
from lakelm.formats import gguf_names, ollama
from lakelm.formats.folder.contents import own_spec
from lakelm.formats.folder.info import ModelInfo
from lakelm.formats.folder.manifest import Manifest
from lakelm.formats.huggingface.embedders import describe_folder
from lakelm.formats.huggingface.files import is_export
from lakelm.model.families.config import describe
from lakelm.model.spec import DecoderSpec
from lakelm.store import cache, exports, library, names
from lakelm.store.conversion import is_converted
from lakelm.store.source import Source
from lakelm.system.files import read_json
from lakelm.worker.supervisor import WorkerProcess


def inspect(model: str, revision: str | None) -> dict[str, Any]:
    source = names.parse(model, revision)
    if is_converted(source):
        folder = Path(source.name)
        return of_converted(folder, Manifest.read(folder)) | _architecture(folder)
    with names.suggesting(model):
        source = names.with_default_tag(source)
        if source.gguf:
            return _of_gguf(source)
        entries = list(cache.entries(source))
        readable = [entry.folder for entry in entries if source.on_hub and source.requested == "main"]
        folder = readable[-1] if readable else source.fetch(lambda folder: None, with_weights=False)
    cached = [of_entry(entry) for entry in entries]
    if is_export(folder) and not readable:
        return _of_export(folder, source) | _architecture(folder) | {"cached": cached}
    return {"kind": "checkpoint", "source": source.name, **_architecture(folder), "cached": cached}


def _of_gguf(source: Source) -> dict[str, Any]:
    if source.on_hub and not names.downloaded(source):
        commit, sizes = source.repository.listing(str(source.requested))
        file, models = source.pick(list(sizes)), gguf_names.models_among(sizes)
        size = source.repository.size(commit, sizes, gguf_names.shards(file))
        facts = {"file": file, "size": size, "downloaded": False}
        facts["tags"] = sorted(gguf_names.tag_of(model, models) for model in models)
    else:
        source = names.fetched(source)
        path = source.fetch(lambda folder: None)
        facts = {"path": str(path), "size": library.size_of(gguf_names.shard_paths(path))} | _in_gguf(path)
    return {"kind": "gguf", "source": source.name, **facts, "cached": list(map(of_entry, cache.entries(source)))}


def _in_gguf(path: Path) -> dict[str, Any]:
    from lakelm.formats.gguf.checkpoint import as_checkpoint  # it needs NumPy

    with as_checkpoint(path) as (folder, tensors):
        return {"weights": tensors.weights, **_architecture(folder)}


def listing() -> list[dict[str, Any]]:
    """A row for each entry, and then one for each other model. What rows share is counted in the first of them."""
    models = {model.name: model for model in library.models()}
    rows = [(of_entry(entry), entry.manifest and entry.manifest.identity) for entry in cache.entries()]
    for model in models.values():
        blank = {"id": None, "source": model.name, "effort": None}
        for owner in model.folders:
            facts = {"kind": "folder", "path": str(owner.folder), "weights": owner.weights}
            rows.append((blank | facts, owner.compiled.name))
        if not model.entries and not model.folders:
            weights = ollama.find(model.name).file_type() if place_of(model.name) == "ollama" else None
            rows.append((blank | {"kind": "source", "path": None, "weights": weights}, None))
    count = library.DiskCount()
    for row, identity in rows:
        files = models[row["source"]].source_files() if row["source"] in models else []
        row["cache_size"] = count.add(Path(row["path"]).rglob("*")) if row["id"] else 0
        row["compiled_size"] = count.add(cache.compiled_folder(identity).rglob("*")) if identity else 0
        row["source_size"], row["source_place"] = count.add(files), place_of(row["source"]) if files else None
    return [row for row, _ in rows]


def place_of(source: str) -> str:
    return "ollama" if source.startswith(ollama.PREFIX) else "local" if Path(source).is_absolute() else "download"


def of_converted(folder: Path, manifest: Manifest) -> dict[str, Any]:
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


def of_entry(entry: cache.Entry) -> dict[str, Any]:
    if entry.manifest:
        own = sum(int(file["size"]) for file in entry.manifest.files.values())  # `size` has the linked files too
        return {"id": entry.folder.name, "cache_size": own} | of_converted(entry.folder, entry.manifest)
    size = sum(path.stat().st_size for path in entry.folder.rglob("*") if path.is_file())
    unknown = dict.fromkeys(("source", "weights", "effort"), "unknown") | {"quality": None, "cache_size": size}
    return {"id": entry.folder.name, "kind": "unreadable", "path": str(entry.folder), "size": size, **unknown}


def _of_export(folder: Path, source: Source) -> dict[str, Any]:
    with closing(WorkerProcess()) as worker:
        manifest, survey = exports.describe(folder, source.name, str(source.known_revision()), worker)
    repairs = ["a cache is added"] if survey.cache != "stateful" and not survey.as_it_is else []
    if survey.duplicate_names:
        repairs.append(f"{survey.duplicate_names} nodes with another's name are renamed")
    if survey.asymmetric:
        repairs.append("for an NPU the weights are made symmetric, in a cached copy")
    npu = [f"npu only by the plugin's LLM pipeline ({survey.not_static})"] if survey.not_static else ["npu", "npu-sim"]
    return {
        "kind": "export",
        "path": str(folder),
        "cache": survey.cache,
        "weights": survey.weights,
        "size": manifest.size,
        "runs_on": ["cpu", "gpu", *([] if survey.as_it_is and survey.cache == "no cache" else npu)],
        "repairs": repairs,
    }


def _architecture(folder: Path) -> dict[str, Any]:
    spec = own_spec(folder) or (None if is_export(folder) else describe_folder(folder))
    if spec and spec.embedder:
        return _sizes(spec) | {
            "vocabulary": spec.vocabulary,
            "context": spec.positions,
            "dimensions": spec.embedder.dimensions(spec.width),
            "pooling": list(spec.embedder.pooling),
            "normalized": spec.embedder.normalized,
            "prompts": [name for name, text in spec.embedder.prompts.items() if text],
        }
    config = read_json(folder / "config.json")
    templates = read_templates(folder, read_json(folder / "tokenizer_config.json", optional=True))
    try:
        sizes = _sizes(describe(config))
    except Error:
        if not is_export(folder):
            raise
        sizes = {"family": str(config.get("model_type"))}
    info = ModelInfo.read(folder)
    return sizes | {"vocabulary": info.vocabulary, "context": info.positions, "chat_template": bool(templates)}


def _sizes(spec: DecoderSpec) -> dict[str, Any]:
    sizes = {"family": spec.family, "parameters": spec.parameters}
    if (active := active_parameters(spec)) < spec.parameters:
        sizes["active_parameters"] = active
    return sizes | {"layers": len(spec.layers), "width": spec.width}
