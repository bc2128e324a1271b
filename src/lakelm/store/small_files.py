"""Keeping a cache entry's tokenizer, chat template and generation defaults the same as its source's.

The weights do not depend on these small files, so a change to one needs no new conversion.
"""

import tempfile
from collections.abc import Collection
from contextlib import nullcontext, suppress
from dataclasses import replace
from pathlib import Path

from lakelm.errors import Error, writing_to
from lakelm.feedback import note, warn
from lakelm.formats.embedder_tokenizer import write_tokenizer
from lakelm.formats.folder.manifest import Manifest, edited_files, file_names, hash_if_present
from lakelm.formats.huggingface import files
from lakelm.formats.huggingface.files import transformer_of
from lakelm.formats.tokenizer import Tokenizer
from lakelm.store import cache
from lakelm.store.source import Source
from lakelm.system.files import record, write_atomically


def refresh(source: Source, folder: Path, manifest: Manifest) -> Manifest:
    """Bring the small files of the cache entry in `folder` up to date with its source, and return its manifest."""
    if source.gguf:
        return manifest  # the file holds them, so they change only with its revision
    if source.on_hub:
        return manifest if manifest.embeds else _add_missing(source, folder, manifest)
    if (stamp := source.small_files_stamp()) == manifest.small_files:
        return manifest
    with tempfile.TemporaryDirectory(prefix="lakelm-") as scratch:
        checkpoint, fresh = Path(source.name), Path(scratch)
        with writing_to(fresh):
            if manifest.embeds:
                write_tokenizer(transformer_of(checkpoint), fresh)
            else:
                files.copy_small_files(checkpoint, fresh)
        names = {*file_names(fresh), *filter(files.is_small_file, manifest.files)}
        changed = sorted(name for name in names if hash_if_present(fresh / name) != _recorded_hash(manifest, name))
        if changed:
            Tokenizer(fresh if manifest.embeds else checkpoint)  # this refuses a broken one before it is copied
        # If only the stamp is new, a read-only cache must still run.
        with nullcontext() if changed else suppress(Error):
            manifest = _install(source, fresh, changed, folder, stamp)
    return manifest


def _add_missing(source: Source, folder: Path, manifest: Manifest) -> Manifest:
    """Complete an entry that was made of another program's download, which had left some small files out."""
    if not (absent := source.repository.may_have(manifest.revision, files.absent_descriptions(folder))):
        return manifest
    snapshot = source.repository.snapshot(manifest.revision)
    source.complete(snapshot, absent)
    if not (arrived := [name for name in absent if (snapshot / name).is_file()]):
        return manifest
    return _install(source, snapshot, arrived, folder, manifest.small_files)


def _install(source: Source, fresh: Path, names: Collection[str], folder: Path, stamp: str) -> Manifest:
    """Copy these files from `fresh` into the entry, and remove those that `fresh` lacks. Edited files stay."""
    with cache.lock(folder), writing_to(folder):
        manifest = replace(Manifest.read(folder), small_files=stamp)
        edited, taken = edited_files(folder), []
        for name in names:
            new, old = fresh / name, folder / name
            if name in edited and hash_if_present(old) != hash_if_present(new):
                warn(
                    f"{name} of {source.name} has changed, but the copy that you edited stays in use: {old}. "
                    "To take the new one, copy it there."
                )
            elif new.is_file():
                old.parent.mkdir(exist_ok=True)
                write_atomically(old, new.read_bytes())
                manifest.files[name] = record(old)
                taken.append(name)
            else:
                old.unlink(missing_ok=True)
                manifest.files.pop(name, None)
                taken.append(name)
        manifest.write(folder)
    if taken:
        note(f"The cached copy of {source.name} now follows the source's {', '.join(taken)}. Its weights stay.")
    return manifest


def _recorded_hash(manifest: Manifest, name: str) -> str | None:
    return manifest.files[name]["sha256"] if name in manifest.files else None
