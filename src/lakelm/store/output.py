"""Writing a converted model into a folder that the user names."""

import os
import shutil
from collections.abc import Collection
from pathlib import Path

from lakelm.convert.recipe import Recipe
from lakelm.errors import Error, UsageError, writing_to
from lakelm.feedback import note
from lakelm.formats.folder import manifest
from lakelm.formats.folder.manifest import MANIFEST, Manifest
from lakelm.formats.huggingface.files import is_export
from lakelm.formats.tokenizer import TOKENIZER_FILES
from lakelm.store import cache, names, revisions, staging
from lakelm.store.conversion import convert_into, fetch_checkpoint, is_converted
from lakelm.store.source import Source
from lakelm.worker.client import WorkerClient

_SAVED_TOKENIZER = (*TOKENIZER_FILES, "vocab.json", "merges.txt")


def convert_to(source: Source, recipe: Recipe, out: Path, worker: WorkerClient) -> Path:
    """Returns the folder's absolute path."""
    if is_converted(source):
        raise UsageError(f"{source.name} is already converted. Give the model that it was made from.")
    out = out.expanduser().resolve()
    _require_ours(out)
    with names.suggesting(source.name):
        source = names.fetched(source)
    _refuse_edits_of_another(source, out)
    checkpoint, revision = fetch_checkpoint(source, recipe, out)
    revisions.remember_download(source)
    if is_export(checkpoint):
        raise UsageError(f"{source.name} is an export, which runs as it is. To convert, give the original model.")
    if recipe.effort == "best":  # an interrupted calibration is found again by the revision
        source.record_revision(revision)
    with cache.lock(out):
        staging.recover(out)
        _require_ours(out)
        if (out / MANIFEST).is_file():
            earlier = Manifest.read(out)
            note(f"This replaces what {out} holds: {earlier.source}, {earlier.weights}, --effort {earlier.effort}.")
        convert_into(source, checkpoint, revision, recipe, out, worker)
    return out


def copy_to(folder: Path, out: Path) -> None:
    """A converted folder once more. Tokenizer files that a script saved into `out` stay, as do edits."""
    out = out.expanduser().resolve()
    if out == folder.resolve():
        return
    with cache.lock(out):
        staging.recover(out)
        _require_ours(out, also=_SAVED_TOKENIZER)
        with staging.replacing(out, editable=_SAVED_TOKENIZER) as partial, writing_to(out):
            shutil.copytree(folder, partial, dirs_exist_ok=True)


def _refuse_edits_of_another(source: Source, out: Path) -> None:
    """An edit can stay in use only in a conversion of the same model."""
    edited = [name for name in manifest.edited_files(out) if manifest.SET_ASIDE not in name]
    if edited and (earlier := Manifest.read(out).source) != source.name:
        raise Error(f"{out} holds {earlier} with your edited {edited[0]}, so it is left alone. Name a new folder.")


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
        if manifest.SET_ASIDE in name and ours:
            continue
        if not any(known == name or known.startswith(f"{name}/") for known in (*ours, *also)):
            raise Error(
                f"{out} holds {name}, which lakelm did not write, so it is left alone. Name a new or empty folder."
            )
