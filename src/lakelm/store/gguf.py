"""The cache entry through which the kernels run a GGUF file, and the update of entries that an earlier lakelm made.

Once a file has an entry that is up to date, its header is not read again.
"""

import tempfile
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from lakelm._version import __version__
from lakelm.convert.recipe import CONVERTER_VERSION, Recipe
from lakelm.errors import Error, writing_to
from lakelm.feedback import note, size_text, warn
from lakelm.formats.folder.contents import read_contents, store_contents
from lakelm.formats.folder.manifest import Manifest
from lakelm.formats.gguf import VERSION, VERSION_KEY
from lakelm.model.families.config import describe
from lakelm.store import cache, staging
from lakelm.store.source import Source
from lakelm.system.files import is_intact, read_json, record, require_disk, write_atomically

if TYPE_CHECKING:
    from lakelm.formats.gguf.model import GgufModel

_RECIPE, _CONFIG = "gguf", "config.json"


def runs_as_it_is(recipe: Recipe) -> bool:
    """Otherwise it is converted, as a checkpoint is."""
    return recipe.native and not recipe.for_npu and (recipe.weights, recipe.effort) == ("auto", "fast")


def obtain(source: Source, file: Path, revision: str, *, update: bool) -> Path:
    """`file` is the first shard, and the others lie beside it."""

    def suits(made: Manifest) -> bool:
        return made.recipe == _RECIPE and (not made.linked or str(file) in made.linked)

    find = partial(cache.find, source, revision, suits, current=update)
    if (entry := find()) and refresh(source, entry.folder):
        return entry.folder
    folder = cache.entry_folder(source, revision, _RECIPE)
    cache.sweep()
    with cache.lock(folder):
        staging.recover(folder)
        if entry := find():
            return entry.folder
        _write(source, file, revision, folder)
    return folder


def refresh(source: Source, folder: Path) -> bool:
    """Bring the cache entry of a GGUF file up to date with how this lakelm reads the file. Its weights stay.

    Returns False if it has to be converted again, because the model that it was converted from has changed.
    """
    if not source.gguf or (config := read_json(folder / _CONFIG)).get(VERSION_KEY) == VERSION:
        return True
    manifest = Manifest.read(folder)
    if not (file := source.downloaded()) or source.known_revision() != manifest.revision:
        warn(
            f"An earlier lakelm converted {source.name}, and without the GGUF file its tokenizer and chat template "
            f"cannot be updated. If its answers are odd, run `lakelm rm {folder.name}` and load it again."
        )
        return True
    model = _read(file)
    if manifest.recipe != _RECIPE and describe(config) != model.spec:
        return False
    try:
        # Not the entry's own lock, which the caller may hold.
        with cache.lock(folder.with_name(f"{folder.name}-refresh")), writing_to(folder):
            _replace_descriptions(model, folder)
    except Error as error:  # a read-only cache must still run
        warn(f"The cached copy of {source.name} keeps the tokenizer and chat template of an earlier lakelm. {error}")
    return True


def _replace_descriptions(model: "GgufModel", folder: Path) -> None:
    """Write the config, the tokenizer and the generation defaults anew, except for files that the user has edited."""
    from lakelm.formats.gguf.checkpoint import write_descriptions

    with tempfile.TemporaryDirectory(prefix="lakelm-") as scratch:
        write_descriptions(model, Path(scratch))
        fresh = {path.name: path.read_bytes() for path in Path(scratch).iterdir()}
    manifest = Manifest.read(folder)
    for name in fresh.keys() & manifest.files.keys():
        if is_intact(folder / name, manifest.files[name]):
            del manifest.files[name]
        else:
            warn(f"lakelm now derives {name} differently from the GGUF file, but your edited {folder / name} stays.")
            del fresh[name]
    if manifest.recipe == _RECIPE:
        store_contents(manifest, model.stored_spec, read_contents(folder, manifest)[1])
    # The files have no records while they are replaced, so an interruption cannot make the entry look damaged.
    manifest.write(folder)
    for name in sorted(fresh, key=lambda name: name == _CONFIG):  # the config marks the entry as up to date
        write_atomically(folder / name, fresh[name])
        manifest.files[name] = record(folder / name)
    manifest.write(folder)


def _read(file: Path) -> "GgufModel":
    """Read the file's header, and check its weights."""
    from lakelm.formats.gguf.model import GgufModel, refuse_damaged

    refuse_damaged(model := GgufModel(file))
    return model


def _write(source: Source, file: Path, revision: str, folder: Path) -> None:
    # Not in the worker, which would then have to be replaced for the kernels.
    from lakelm.formats.gguf import checkpoint

    model = _read(file)
    if conversions := checkpoint.conversions(model):
        require_disk(folder, size := checkpoint.converted_size(model))
        changes = ", ".join(f"{stored.upper()} to {target.upper()}" for stored, target in conversions.items())
        note(
            f"{source.name} has tensors that the kernels do not read. They are converted once ({changes}), "
            f"into a copy of {size_text(size)}. A Q4_K_M file would run in place."
        )
    manifest = Manifest(source.name, revision, model.spec.family, model.weights, recipe=_RECIPE)
    manifest.converter, manifest.lakelm = CONVERTER_VERSION, __version__
    with staging.replacing(folder) as out, writing_to(folder.parent):
        checkpoint.write_entry(model, manifest, out)
