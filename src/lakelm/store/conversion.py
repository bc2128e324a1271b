"""Fetching a checkpoint, and having a worker convert it into a folder."""

from dataclasses import replace
from pathlib import Path

from lakelm.convert.recipe import Recipe
from lakelm.formats.folder.manifest import MANIFEST, MODEL_BIN
from lakelm.formats.huggingface.embedders import describe_folder
from lakelm.formats.huggingface.files import is_export
from lakelm.model.families.quantization import read_scheme
from lakelm.model.spec import DecoderSpec
from lakelm.store import cache, preflight, staging
from lakelm.store.source import Source
from lakelm.system.files import require_disk
from lakelm.worker import tasks
from lakelm.worker.client import WorkerClient


def is_converted(source: Source) -> bool:
    return not source.on_hub and (Path(source.name) / MANIFEST).is_file()


def spec_of(checkpoint: Path) -> DecoderSpec:
    """Of a folder, or of a GGUF file."""
    if not checkpoint.is_file():
        return describe_folder(checkpoint)
    from lakelm.formats.gguf.model import GgufModel

    return GgufModel(checkpoint).spec


def _expected(recipe: Recipe, checkpoint: Path) -> Recipe:
    """Return the recipe to estimate sizes by: `auto` keeps the eight bits of a checkpoint that has them."""
    scheme = read_scheme(checkpoint) if recipe.weights == "auto" and checkpoint.is_dir() else None
    return replace(recipe, weights="int8") if scheme and scheme.bits[0] > 5 else recipe


def fetch_checkpoint(source: Source, recipe: Recipe, target: Path) -> tuple[Path, str]:
    """Its folder and revision, if there is room to convert it into `target`."""

    def look(folder: Path) -> None:
        recipe.require_kind(source.name, bool((spec := spec_of(folder)).embedder))
        preflight.before_conversion(spec, _expected(recipe, folder), target)

    checkpoint = source.fetch(look)
    if not is_export(checkpoint):
        look(checkpoint)
    return checkpoint, checkpoint.name if source.on_hub and not source.gguf else str(source.known_revision())


def convert_into(
    source: Source, checkpoint: Path, revision: str, recipe: Recipe, folder: Path, worker: WorkerClient
) -> None:
    """The caller holds the folder's lock."""
    if is_export(checkpoint):
        require_disk(folder, (checkpoint / MODEL_BIN).stat().st_size)
    else:
        preflight.announce(source.name, spec_of(checkpoint), _expected(recipe, checkpoint))
    work = cache.work_folder(source, revision, recipe.key, folder)
    with staging.replacing(folder) as partial:
        try:
            worker.start("converting", tasks.convert, checkpoint, partial, work, recipe, source.name, revision).wait()
        except KeyboardInterrupt:
            worker.close()  # before its files are removed
            raise
