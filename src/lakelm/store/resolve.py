"""From whatever a user calls a model to a folder that can run, converting it if need be."""

import os
import shutil
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from lakelm.checkpoint.files import read_json
from lakelm.checkpoint.source import Source, is_export
from lakelm.checkpoint.tokenizer import TOKENIZER_FILES
from lakelm.convert.quality.grades import Quality
from lakelm.convert.recipe import CONVERTER_VERSION, SYMMETRIC, Recipe
from lakelm.errors import Error, UsageError, writing_to
from lakelm.families.config import describe
from lakelm.feedback import note
from lakelm.folder.manifest import MANIFEST, ExportInfo, Manifest
from lakelm.quant.formats import covers
from lakelm.store import cache, exports, preflight, staging
from lakelm.worker.client import WorkerClient

_SAVED_TOKENIZER = (*TOKENIZER_FILES, "vocab.json", "merges.txt")


@dataclass(frozen=True)
class ResolvedModel:
    folder: Path
    manifest: Manifest
    #: For a graph that another tool built.
    survey: ExportInfo | None = None


def is_converted(source: Source) -> bool:
    return not source.on_hub and (Path(source.name) / MANIFEST).is_file()


def obtain(source: Source, recipe: Recipe, link: Callable[[], WorkerClient]) -> ResolvedModel:
    if is_converted(source):
        return _open_converted(Path(source.name), recipe)
    revision = source.known_revision()
    if found := _cached(source, revision, recipe):
        return found
    try:
        checkpoint, revision = _fetch(source, recipe, cache.entry_folder(source, "", ""))
    except Error:
        # The checkpoint is gone and cannot be had, but what an earlier release made of it still runs.
        if source.on_hub and (found := _cached(source, revision, recipe, any_converter=True)):
            return found
        raise
    if not is_export(checkpoint):
        return _in_cache(source, checkpoint, revision, recipe, link)
    manifest, survey = exports.describe(checkpoint, source.name, revision, link)
    manifest.weights = exports.weights_for(recipe.weights, survey, checkpoint)
    exports.explain(survey)
    if recipe.for_npu and survey.asymmetric:
        symmetric = Recipe(SYMMETRIC, check=recipe.check, force=recipe.force)
        return replace(_in_cache(source, checkpoint, revision, symmetric, link), survey=survey)
    return ResolvedModel(checkpoint, manifest, survey)


def _in_cache(
    source: Source, checkpoint: Path, revision: str, recipe: Recipe, link: Callable[[], WorkerClient]
) -> ResolvedModel:
    folder = cache.entry_folder(source, revision, recipe.key)
    cache.sweep()
    with cache.lock(folder):
        staging.recover(folder)
        if found := _cached(source, revision, recipe):
            return found
        if folder.exists() and not _cached(source, revision, replace(recipe, check=False)):
            note(f"The cached copy of {source.name} is damaged, so it is converted again.")
        _convert(source, checkpoint, revision, recipe, folder, link())
    for entry in cache.entries():
        # A folder's earlier state can never be asked for again.
        made = entry.manifest
        if not source.on_hub and made and made.source == source.name and made.revision != revision:
            cache.remove(entry)
    return ResolvedModel(folder, Manifest.read(folder))


def convert_to(source: Source, recipe: Recipe, out: Path, link: WorkerClient) -> ResolvedModel:
    if is_converted(source):
        raise UsageError(f"{source.name} is already converted. Give the model that it was made from.")
    out = out.expanduser().resolve()
    _require_ours(out)
    checkpoint, revision = _fetch(source, recipe, out)
    if is_export(checkpoint):
        raise UsageError(f"{source.name} is an export, which runs as it is. To convert, give the original model.")
    with cache.lock(out):
        staging.recover(out)
        _require_ours(out)
        _convert(source, checkpoint, revision, recipe, out, link)
    return ResolvedModel(out, Manifest.read(out))


def copy_to(folder: Path, out: Path) -> None:
    """A converted folder once more. Tokenizer files that a script saved into `out` stay."""
    out = out.expanduser().resolve()
    if out == folder.resolve():
        return
    with cache.lock(out):
        staging.recover(out)
        _require_ours(out, also=_SAVED_TOKENIZER)
        earlier = Manifest.read(out).files if (out / MANIFEST).is_file() else {}
        with staging.replacing(out) as partial, writing_to(out):
            shutil.copytree(folder, partial, dirs_exist_ok=True)
            for name in _SAVED_TOKENIZER:
                if (out / name).is_file() and name not in earlier:
                    shutil.copyfile(out / name, partial / name)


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


def _fetch(source: Source, recipe: Recipe, target: Path) -> tuple[Path, str]:
    def look(folder: Path) -> None:
        spec = describe(read_json(folder / "config.json"))
        preflight.before_conversion(spec, recipe, target)
        if not any(path.suffix in (".safetensors", ".bin") for path in folder.iterdir()) and source.on_hub:
            preflight.require_disk(folder, 2 * spec.parameters)  # the download, at its usual two bytes a weight

    checkpoint = source.fetch(look)
    if not is_export(checkpoint):
        look(checkpoint)
    return checkpoint, checkpoint.name if source.on_hub else str(source.known_revision())


def _convert(source: Source, checkpoint: Path, revision: str, recipe: Recipe, folder: Path, link: WorkerClient) -> None:
    work = cache.work_folder(source, revision, recipe.key, folder)
    with staging.replacing(folder) as partial:
        try:
            link.start("converting", "tasks.convert", checkpoint, partial, work, recipe, source.name, revision).wait()
        except KeyboardInterrupt:
            link.close()  # before its files are removed
            raise


def _cached(
    source: Source, revision: str | None, recipe: Recipe, *, any_converter: bool = False
) -> ResolvedModel | None:
    """The newest sound entry. With no revision known, as when the hub's cache was cleared, any one serves for main."""
    if revision is None and source.requested != "main":
        return None
    for entry in reversed(list(cache.entries())):
        made = entry.manifest
        if not made or made.source != source.name or revision not in (None, made.revision):
            continue
        current = any_converter or made.converter == CONVERTER_VERSION
        measured = made.quality is not None or not recipe.check or any_converter
        if (
            current
            and measured
            and (
                made.recipe == recipe.key
                or (any_converter and covers(recipe.weights, made.weights) and SYMMETRIC not in made.recipe)
            )
            and not made.damaged_file(entry.folder)
        ):
            _judge(made, recipe)
            return ResolvedModel(entry.folder, made)
    return None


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


def _require_ours(out: Path, also: Collection[str] = ()) -> None:
    """Only an empty folder, or one that holds nothing but an earlier conversion, may be replaced."""
    if not out.exists():
        return
    if not out.is_dir():
        raise Error(f"{out} is a file. Name a new or empty folder.")
    if out == Path.cwd() or os.path.ismount(out):
        raise Error(f"{out} is the working folder or a mount point, so it cannot be replaced. Name a folder inside it.")
    try:
        ours = {MANIFEST, *Manifest.read(out).files}
    except Error:
        ours = set()
    for path in out.rglob("*"):
        name = path.relative_to(out).as_posix()
        if not any(known == name or known.startswith(f"{name}/") for known in (*ours, *also)):
            raise Error(
                f"{out} holds {name}, which lakelm did not write, so it is left alone. Name a new or empty folder."
            )
