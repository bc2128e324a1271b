"""The cache entry through which the kernels run a GGUF file. Once there is one, the header is not read again."""

from functools import partial
from pathlib import Path

from lakelm._version import __version__
from lakelm.checkpoint.files import require_disk
from lakelm.checkpoint.source import Source
from lakelm.convert.recipe import CONVERTER_VERSION, Recipe
from lakelm.errors import writing_to
from lakelm.feedback import note, size_text
from lakelm.folder.manifest import Manifest
from lakelm.store import cache, staging

_RECIPE = "gguf"


def runs_as_it_is(recipe: Recipe) -> bool:
    """Otherwise it is converted, as a checkpoint is."""
    return recipe.native and not recipe.for_npu and (recipe.weights, recipe.effort) == ("auto", "fast")


def obtain(source: Source, file: Path, revision: str, *, update: bool) -> Path:
    """`file` is the first shard, and the others lie beside it."""

    def suits(made: Manifest) -> bool:
        return made.recipe == _RECIPE and (not made.linked or str(file) in made.linked)

    find = partial(cache.find, source, revision, suits, current=update)
    if entry := find():
        return entry.folder
    folder = cache.entry_folder(source, revision, _RECIPE)
    cache.sweep()
    with cache.lock(folder):
        staging.recover(folder)
        if entry := find():
            return entry.folder
        _write(source, file, revision, folder)
    return folder


def _write(source: Source, file: Path, revision: str, folder: Path) -> None:
    # Not in the worker, which would then have to be replaced for the kernels.
    from lakelm.gguf import entry
    from lakelm.gguf.model import GgufModel

    model = GgufModel(file)
    if conversions := entry.conversions(model):
        require_disk(folder, size := entry.converted_size(model))
        changes = ", ".join(f"{stored.upper()} to {target.upper()}" for stored, target in conversions.items())
        note(
            f"{source.name} has tensors that the kernels do not read. They are converted once ({changes}), "
            f"into a copy of {size_text(size)}. A Q4_K_M file would run in place."
        )
    manifest = Manifest(source.name, revision, model.spec.family, model.weights, recipe=_RECIPE)
    manifest.converter, manifest.lakelm = CONVERTER_VERSION, __version__
    with staging.replacing(folder) as out, writing_to(folder.parent):
        entry.write_entry(model, manifest, out)
