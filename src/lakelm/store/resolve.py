"""From whatever a user calls a model to a folder that can run, converting it if need be."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from lakelm.convert.quality.grades import read_quality
from lakelm.convert.recipe import Recipe
from lakelm.errors import Error, NoSuchModel, UsageError
from lakelm.feedback import note, size_text, warn
from lakelm.formats import ollama
from lakelm.formats.folder.manifest import MANIFEST, SYMMETRIC, ExportInfo, Manifest
from lakelm.formats.huggingface.files import is_export
from lakelm.model.families.quantization import read_scheme
from lakelm.model.weight_formats import covers
from lakelm.store import cache, compiled, exports, gguf, names, removal, revisions, small_files, staging
from lakelm.store import source as local_revisions
from lakelm.store.conversion import convert_into, fetch_checkpoint, is_converted
from lakelm.store.source import Source
from lakelm.worker.client import WorkerClient


@dataclass(frozen=True)
class ResolvedModel:
    folder: Path
    manifest: Manifest
    #: For a graph that another tool built.
    survey: ExportInfo | None = None
    #: For a model in Ollama's store. It is read at every load, since it may change while the weights stay.
    preset: ollama.Preset | None = None


def obtain(source: Source, recipe: Recipe, worker: WorkerClient) -> ResolvedModel:
    if is_converted(source):
        model = _open_converted(Path(source.name), recipe, worker)
    else:
        with names.suggesting(source.name):
            model = _from_source(names.with_default_tag(source), recipe, worker)
    recipe.require_kind(source.name, model.manifest.embeds)
    compiled.claim(source.name, model.folder, model.manifest)
    if recipe.effort == "best" and model.manifest.effort != "best":
        warn(f"{source.name} runs with {model.manifest.weights} weights, which were not calibrated.")
    origin = Source.recorded(model.manifest.source, "main") if cache.holds(model.folder) else None
    if origin and origin.in_ollama:
        return replace(model, preset=ollama.find(origin.name).preset())
    return replace(model, manifest=_follow_source(origin, model.folder, model.manifest)) if origin else model


def _follow_source(source: Source, folder: Path, manifest: Manifest) -> Manifest:
    """Bring a cache entry's small files up to date, unless its source is a local model that has other weights now."""
    if not source.on_hub:
        revision = None
        with suppress(Error, OSError):  # an entry that is named by its ID runs even if its source is broken
            revision = source.known_revision()
        if revision != manifest.revision:
            return manifest
        if not manifest.linked:  # a GGUF file that runs in place is quicker to take anew than to hash
            source.record_revision(revision)
    return small_files.refresh(source, folder, manifest)


def _from_source(source: Source, recipe: Recipe, worker: WorkerClient) -> ResolvedModel:
    in_place = source.gguf and (not source.on_hub or revisions.downloaded(source))
    if not in_place and (found := _cached(source, recipe)):
        return found
    try:
        if source.gguf:
            source = names.fetched(source)
            path, revision = source.fetch(lambda folder: None), str(source.known_revision())
        else:
            path, revision = fetch_checkpoint(source, recipe, cache.entry_folder(source, "", ""))
    except NoSuchModel:
        # The download is gone and cannot be had, but what was made of it with other options still runs.
        lenient = source.on_hub and not recipe.update and recipe.effort == "fast"
        if not (lenient and (found := _cached(source, recipe, any_recipe=True))):
            raise
        unmeasured = ", whose quality was never measured" if recipe.check and not found.manifest.quality else ""
        warn(
            f"{source.name} cannot be downloaded to convert it as asked, so its cached {found.manifest.weights} "
            f"copy runs{unmeasured}. Run `lakelm pull {source.name}` with the same options once you are online."
        )
        return found
    revisions.remember_download(source)
    if source.gguf and gguf.runs_as_it_is(recipe):
        earlier = {entry.folder for entry in cache.entries(source)}
        folder = gguf.obtain(source, path, revision, update=recipe.update)
        if folder not in earlier:
            _forget_earlier_states(source, folder)
        return ResolvedModel(folder, Manifest.read(folder))
    if source.gguf:
        if found := _cached(source, recipe):
            return found
        fetch_checkpoint(source, recipe, cache.entry_folder(source, "", ""))  # for its look at memory and disk
    if not is_export(path):
        return _in_cache(source, path, revision, recipe, worker)
    recipe.require_calibrated(source.name, "")
    source.record_revision(revision)  # its compiled graphs go by the revision
    manifest, survey = exports.describe(path, source.name, revision, worker)
    compiled.claim(source.name, path, manifest)
    manifest.weights = exports.weights_for(recipe.weights, survey, path)
    exports.explain(survey)
    if recipe.for_npu and survey.asymmetric:
        symmetric = Recipe(SYMMETRIC, check=recipe.check, force=recipe.force, update=recipe.update)
        return replace(_in_cache(source, path, revision, symmetric, worker), survey=survey)
    return ResolvedModel(path, manifest, survey)


def _in_cache(source: Source, checkpoint: Path, revision: str, recipe: Recipe, worker: WorkerClient) -> ResolvedModel:
    # Recipes with one key can make different weights of a quantized checkpoint.
    quantized = source.gguf or (not is_export(checkpoint) and read_scheme(checkpoint))
    own = f" {recipe.weights} {recipe.for_npu}" if quantized else ""
    folder = cache.entry_folder(source, revision, recipe.key + own)
    cache.sweep()
    with cache.lock(folder):
        staging.recover(folder)
        if found := _cached(source, recipe):
            return found
        if folder.exists():
            _explain_replacement(source, folder, recipe)
        source.record_revision(revision)
        convert_into(source, checkpoint, revision, recipe, folder, worker)
    _remember(source, revision, recipe)
    _forget_earlier_states(source, folder)
    compiled.prune()
    return ResolvedModel(folder, Manifest.read(folder))


def _explain_replacement(source: Source, folder: Path, recipe: Recipe) -> None:
    try:
        manifest = Manifest.read(folder)
        damaged = cache.damaged_file(folder, manifest)
    except Error:
        damaged = MANIFEST
    if damaged:
        warn(f"The cached copy of {source.name} has a damaged or missing {damaged}, so it is converted again.")
    elif not gguf.refresh(source, folder):
        note(f"An earlier lakelm misread a setting in {source.name}, so it is converted again.")
    elif recipe.check and not manifest.quality:
        note(f"The cached copy of {source.name} was made with --no-check, so it is converted again and measured.")


def _forget_earlier_states(source: Source, folder: Path) -> None:
    """Remove the entries of weights that a local model no longer has, now that `folder` holds its present ones."""
    newest = Manifest.read(folder)
    if source.on_hub or source.known_revision() != newest.revision:  # it may have changed during the conversion
        return
    outdated = [
        (entry, made)
        for entry in cache.entries(source)
        if (made := entry.manifest) and made.revision != newest.revision
    ]
    for entry, made in outdated:
        name = entry.folder.name
        facts = f"{name} ({made.weights}, {size_text(made.size)})"
        # An entry of a GGUF file that runs in place holds no weights, and an Ollama model's revision is its hash.
        if not (made.linked or source.in_ollama or local_revisions.is_recorded(source.name, made.revision)):
            note(f"{facts} may be of earlier weights of {source.name}. It stays; `lakelm rm {name}` removes it.")
            continue
        with suppress(Error):  # on Windows, another process may be running it
            if removal.supersede(entry, cache.Entry(folder, newest)) and not made.linked:
                warn(f"Removed {facts}, since the weights or the config of {source.name} have changed.")
    remaining = {made.revision for entry, made in outdated if entry.folder.exists()}
    for revision in {made.revision for _, made in outdated} - remaining:
        local_revisions.forget(source.name, revision)


def _remember(source: Source, revision: str, recipe: Recipe) -> None:
    if not recipe.update:  # an update counts only once it has loaded
        revisions.remember(source, revision)


def _cached(source: Source, recipe: Recipe, *, any_recipe: bool = False) -> ResolvedModel | None:
    def suits(made: Manifest) -> bool:
        if not recipe.takes(made.weights):
            return False
        if any_recipe and _can_run(made, recipe):
            return made.recipe == recipe.key or SYMMETRIC not in made.recipe
        return recipe.is_met_by(made)

    for revision in revisions.serving(source):
        if (entry := cache.find(source, revision, suits, current=recipe.update)) and entry.manifest:
            if not gguf.refresh(source, entry.folder):
                continue
            _judge(entry.manifest, recipe)
            _remember(source, revision, recipe)
            return ResolvedModel(entry.folder, entry.manifest)
    return None


def _can_run(made: Manifest, recipe: Recipe) -> bool:
    return not made.native_only or (recipe.native and not recipe.for_npu)


def _open_converted(folder: Path, recipe: Recipe, worker: WorkerClient) -> ResolvedModel:
    manifest = Manifest.read(folder)
    if not _can_run(manifest, recipe):
        cause = f"Only lakelm's own CPU kernels run {folder.name}"
        if not (source := Source.recorded(manifest.source, manifest.revision)):
            raise Error(f"{cause}, and its source, {manifest.source}, is gone. Use --device cpu, with no --property.")
        note(f"{cause}, so its source is used: {source.name}.")
        return _from_source(source, recipe, worker)
    if damaged := manifest.damaged_file(folder, essential_only=True):
        if damaged in manifest.linked and (source := Source.recorded(manifest.source, manifest.revision)):
            return _from_source(source, recipe, worker)  # the entry only points into a GGUF file, which was touched
        raise Error(f"{folder / damaged} is missing, truncated or changed. Convert {manifest.source} again.")
    if not covers(recipe.weights, manifest.weights):
        raise UsageError(
            f"{folder} already has {manifest.weights} weights, not {recipe.weights}. "
            f"Leave --weights out, or give the original model, {manifest.source}."
        )
    recipe.require_calibrated(str(folder), manifest.recipe)
    _judge(manifest, replace(recipe, force=True))  # whoever made this folder chose to keep it
    return ResolvedModel(folder, manifest)


def _judge(manifest: Manifest, recipe: Recipe) -> None:
    if manifest.quality and recipe.check:
        read_quality(manifest.quality).judge(manifest.weights, manifest.effort, force=recipe.force)
