"""From whatever a user calls a model to a folder that can run, converting it if need be."""

import shutil
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from lakelm.checkpoint.source import Source, is_export
from lakelm.convert.quality.grades import Quality
from lakelm.convert.recipe import SYMMETRIC, Recipe
from lakelm.errors import Error, UsageError
from lakelm.feedback import note
from lakelm.folder.manifest import ExportInfo, Manifest
from lakelm.quant.formats import covers
from lakelm.store import cache, exports, gguf, staging
from lakelm.store.conversion import convert_into, fetch_checkpoint, is_converted
from lakelm.worker.client import WorkerClient


@dataclass(frozen=True)
class ResolvedModel:
    folder: Path
    manifest: Manifest
    #: For a graph that another tool built.
    survey: ExportInfo | None = None


def obtain(source: Source, recipe: Recipe, worker: WorkerClient) -> ResolvedModel:
    if is_converted(source):
        return _open_converted(Path(source.name), recipe)
    if source.gguf:
        file = source.fetch(lambda folder: None)
        folder = gguf.obtain(source, file, str(source.known_revision()), recipe, worker)
        return ResolvedModel(folder, Manifest.read(folder))
    revision = source.known_revision()
    if found := _cached(source, revision, recipe):
        return found
    try:
        checkpoint, revision = fetch_checkpoint(source, recipe, cache.entry_folder(source, "", ""))
    except Error:
        # The checkpoint is gone and cannot be had, but what was made of it with other options still runs.
        if source.on_hub and (found := _cached(source, revision, recipe, any_recipe=True)):
            return found
        raise
    if not is_export(checkpoint):
        return _in_cache(source, checkpoint, revision, recipe, worker)
    manifest, survey = exports.describe(checkpoint, source.name, revision, worker)
    manifest.weights = exports.weights_for(recipe.weights, survey, checkpoint)
    exports.explain(survey)
    if recipe.for_npu and survey.asymmetric:
        symmetric = Recipe(SYMMETRIC, check=recipe.check, force=recipe.force)
        return replace(_in_cache(source, checkpoint, revision, symmetric, worker), survey=survey)
    return ResolvedModel(checkpoint, manifest, survey)


def _in_cache(source: Source, checkpoint: Path, revision: str, recipe: Recipe, worker: WorkerClient) -> ResolvedModel:
    folder = cache.entry_folder(source, revision, recipe.key)
    cache.sweep()
    with cache.lock(folder):
        staging.recover(folder)
        if found := _cached(source, revision, recipe):
            return found
        if folder.exists() and not _cached(source, revision, replace(recipe, check=False)):
            note(f"The cached copy of {source.name} is damaged, so it is converted again.")
        convert_into(source, checkpoint, revision, recipe, folder, worker)
    for entry in cache.entries():
        # A folder's earlier state can never be asked for again.
        made = entry.manifest
        if not source.on_hub and made and made.source == source.name and made.revision != revision:
            cache.remove(entry)
    return ResolvedModel(folder, Manifest.read(folder))


def forget_compiled(model: str) -> bool:
    """Remove what the cache has derived from a folder that runs as it is, if anything."""
    with suppress(Error, OSError):
        source = Source.parse(model)
        folder, revision = source.at_hand(), str(source.known_revision())
        if folder and is_export(folder):
            made = Manifest.read(folder) if is_converted(source) else exports.manifest_of(folder, source.name, revision)
            shutil.rmtree(cache.compiled_folder(made.identity))
            return True
    return False


def _cached(source: Source, revision: str | None, recipe: Recipe, *, any_recipe: bool = False) -> ResolvedModel | None:
    def suits(made: Manifest) -> bool:
        if any_recipe:
            return made.recipe == recipe.key or (covers(recipe.weights, made.weights) and SYMMETRIC not in made.recipe)
        return made.recipe == recipe.key and (made.quality is not None or not recipe.check)

    entry = cache.find(source, revision, suits, current=recipe.update)
    if not (entry and entry.manifest):
        return None
    _judge(entry.manifest, recipe)
    return ResolvedModel(entry.folder, entry.manifest)


def _open_converted(folder: Path, recipe: Recipe) -> ResolvedModel:
    manifest = Manifest.read(folder)
    if damaged := manifest.damaged_file(folder, essential_only=True):
        raise Error(f"{folder / damaged} is missing, truncated or changed. Convert {manifest.source} again.")
    if not covers(recipe.weights, manifest.weights):
        raise UsageError(
            f"{folder} already has {manifest.weights} weights, not {recipe.weights}. "
            f"Leave --weights out, or give the original model, {manifest.source}."
        )
    _judge(manifest, replace(recipe, force=True))  # whoever made this folder chose to keep it
    return ResolvedModel(folder, manifest)


def _judge(manifest: Manifest, recipe: Recipe) -> None:
    if manifest.quality and recipe.check:
        Quality.read(manifest.quality).judge(manifest.weights, manifest.effort, force=recipe.force)
