"""Folders that optimum-cli exported. They are only ever read: what is learnt about them goes into the cache."""

from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from lakelm._version import __version__
from lakelm.errors import UsageError
from lakelm.feedback import note, warn
from lakelm.formats.folder.manifest import ESSENTIAL_FILES, ExportInfo, Manifest
from lakelm.model.weight_formats import covers
from lakelm.store import cache
from lakelm.system.files import FileRecord, read_json, read_record, refuse_lfs_pointer, short_digest, write_json
from lakelm.worker import tasks
from lakelm.worker.client import WorkerClient

_FLOATS = ("fp32", "fp16", "bf16")


def manifest_of(folder: Path, source: str, revision: str) -> Manifest:
    """It is never written, and does not know the weights yet."""
    for name in ESSENTIAL_FILES:
        refuse_lfs_pointer(folder / name)
    files = {
        name: FileRecord(size=(folder / name).stat().st_size, mtime_ns=0, sha256=source + revision)
        for name in ESSENTIAL_FILES
    }
    return Manifest(source, revision, str(read_json(folder / "config.json").get("model_type")), weights="", files=files)


def describe(folder: Path, source: str, revision: str, worker: WorkerClient) -> tuple[Manifest, ExportInfo]:
    """With what one look at the graph shows."""
    manifest = manifest_of(folder, source, revision)
    kept = cache.compiled_folder(manifest.identity) / f"survey-{short_digest(__version__)}.json"
    if (survey := read_record(kept, ExportInfo)) is None:
        survey = worker.start("reading the export", tasks.survey, folder).wait()
        with suppress(OSError):
            kept.parent.mkdir(parents=True, exist_ok=True)
            write_json(kept, asdict(survey))
    manifest.weights = survey.weights
    return manifest, survey


def weights_for(wanted: str, survey: ExportInfo, folder: Path) -> str:
    if wanted == "fp32" and survey.weights in _FLOATS:
        return wanted  # it also computes in f32
    if not covers(wanted, survey.weights):
        raise UsageError(
            f"{folder} was exported with {survey.weights} weights, not {wanted}. "
            "Leave --weights out, or give the original model."
        )
    return survey.weights


def explain(survey: ExportInfo) -> None:
    if survey.cache == "no cache":
        cause = "This model was exported with no cache (--task text-generation, not text-generation-with-past)"
        if survey.as_it_is:
            warn(f"{cause}, and {survey.as_it_is}, so every token reads the whole text again. Export it anew.")
        else:
            note(f"{cause}, so lakelm adds one as it loads.")
