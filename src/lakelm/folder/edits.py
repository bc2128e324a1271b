"""The files that a user has edited in a converted folder, or added to it. They outlast whatever replaces the folder."""

import shutil
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from lakelm.checkpoint.layout import is_editable
from lakelm.checkpoint.records import FileRecord, is_intact, sha256
from lakelm.errors import Error
from lakelm.feedback import note, warn
from lakelm.folder.manifest import ESSENTIAL_FILES, MANIFEST, NATIVE_WEIGHTS, Manifest

#: Part of the name under which an edited file is kept when it cannot stay in use.
SET_ASIDE = ".edited-"


def edited_files(folder: Path) -> list[str]:
    """Return the names of the files in a converted folder, other than its weights, that were changed or added."""
    recorded = _recorded(folder)
    names = (name for name in file_names(folder) if name not in (MANIFEST, NATIVE_WEIGHTS, *ESSENTIAL_FILES))
    return [name for name in names if name not in recorded or not is_intact(folder / name, recorded[name])]


def keep_edits(old: Path, new: Path, *, shown: Path, editable: Collection[str] = ()) -> None:
    """Copy the edited and added files of `old` into `new`, the conversion that replaces it and will lie at `shown`.

    An edit stays in use if it was made to the same text that `new` has. Otherwise it may belong to another model, so it
    is kept under another name. `editable` are further files that may be edited, or added in the place of ours.
    """
    before = _recorded(old)
    for name in edited_files(old):
        content, incoming = sha256(old / name), hash_if_present(new / name)
        if content == incoming:
            continue
        if name in before:
            stays = before[name]["sha256"] == incoming and (is_editable(name) or name in editable)
        else:
            stays = incoming is None or name in editable
        kept = name if stays else f"{name}{SET_ASIDE}{content[:8]}"
        (new / kept).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(old / name, new / kept)
        if not stays:
            warn(f"{name} had been changed, and the new conversion uses its own. The changed one is {shown / kept}.")
        elif name in before:
            note(f"Kept your edited {name} in {shown}.")


def file_names(folder: Path) -> list[str]:
    """Return the relative names of a folder's files, without the hidden ones that file managers and editors leave."""
    files = (path for path in folder.rglob("*") if path.is_file() and not path.name.startswith("."))
    return sorted(path.relative_to(folder).as_posix() for path in files)


def hash_if_present(path: Path) -> str | None:
    return sha256(path) if path.is_file() else None


def _recorded(folder: Path) -> dict[str, FileRecord]:
    with suppress(Error):
        return Manifest.read(folder).files
    return {}
