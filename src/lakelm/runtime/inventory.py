"""What a model is, as plain data for `inspect` and `list`."""

from pathlib import Path
from typing import Any

from lakelm.checkpoint.files import read_json
from lakelm.checkpoint.prompts import read_templates
from lakelm.checkpoint.source import Source
from lakelm.convert.folder import Manifest
from lakelm.families.config import describe
from lakelm.runtime import cache, library


def inspect(model: str, revision: str | None) -> dict[str, Any]:
    entries = cache.matching(model)
    source = Source.parse(next((entry.folder for entry in entries if entry.folder.name == model), model), revision)
    if library.is_converted(source):
        folder = Path(source.name)
        return of_converted(folder, Manifest.read(folder)) | _architecture(folder)
    readable = [entry.folder for entry in entries if entry.manifest and source.on_hub and revision is None]
    folder = readable[-1] if readable else source.fetch(lambda folder: None, with_weights=False)
    cached = [of_entry(entry) for entry in entries]
    return {"kind": "checkpoint", "source": source.name, **_architecture(folder), "cached": cached}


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
        return {"id": entry.folder.name} | of_converted(entry.folder, entry.manifest)
    size = sum(path.stat().st_size for path in entry.folder.rglob("*") if path.is_file())
    unknown = dict.fromkeys(("source", "weights", "effort"), "unknown") | {"quality": None}
    return {"id": entry.folder.name, "kind": "unreadable", "path": str(entry.folder), "size": size, **unknown}


def _architecture(folder: Path) -> dict[str, Any]:
    spec = describe(read_json(folder / "config.json"))
    return {
        "family": spec.family,
        "parameters": spec.parameters,
        "layers": len(spec.layers),
        "width": spec.width,
        "vocabulary": spec.vocabulary,
        "context": spec.positions,
        "chat_template": bool(read_templates(folder, read_json(folder / "tokenizer_config.json", optional=True))),
    }
