"""Fetching a checkpoint, and having a worker convert it into a folder."""

from pathlib import Path

from lakelm.checkpoint.files import read_json
from lakelm.checkpoint.source import Source, is_export
from lakelm.convert.recipe import Recipe
from lakelm.families.config import describe
from lakelm.folder.manifest import MANIFEST
from lakelm.store import cache, preflight, staging
from lakelm.transformer.spec import DecoderSpec
from lakelm.worker import tasks
from lakelm.worker.client import WorkerClient


def is_converted(source: Source) -> bool:
    return not source.on_hub and (Path(source.name) / MANIFEST).is_file()


def spec_of(checkpoint: Path) -> DecoderSpec:
    """Of a folder, or of a GGUF file."""
    if not checkpoint.is_file():
        return describe(read_json(checkpoint / "config.json"))
    from lakelm.gguf.model import GgufModel

    return GgufModel(checkpoint).spec


def fetch_checkpoint(source: Source, recipe: Recipe, target: Path) -> tuple[Path, str]:
    """Its folder and revision, if there is room to convert it into `target`."""

    def look(folder: Path) -> None:
        preflight.before_conversion(spec_of(folder), recipe, target)

    checkpoint = source.fetch(look)
    if not is_export(checkpoint):
        look(checkpoint)
    return checkpoint, checkpoint.name if source.on_hub and not source.gguf else str(source.known_revision())


def convert_into(
    source: Source, checkpoint: Path, revision: str, recipe: Recipe, folder: Path, worker: WorkerClient
) -> None:
    """The caller holds the folder's lock."""
    if not is_export(checkpoint):
        preflight.announce(source.name, spec_of(checkpoint), recipe)
    work = cache.work_folder(source, revision, recipe.key, folder)
    with staging.replacing(folder) as partial:
        try:
            worker.start("converting", tasks.convert, checkpoint, partial, work, recipe, source.name, revision).wait()
        except KeyboardInterrupt:
            worker.close()  # before its files are removed
            raise
