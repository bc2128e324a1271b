"""Replacing a folder so that a kill, a full disk or a second process never leaves half of one."""

import shutil
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from lakelm.errors import writing_to
from lakelm.feedback import note
from lakelm.formats.folder.manifest import keep_edits
from lakelm.system.files import rename

_PARTIAL, _OLD = "partial", "old"


def beside(folder: Path, role: str) -> Path:
    return folder.with_name(f".{folder.name}.lakelm-{role}")


def unfinished(parent: Path) -> set[Path]:
    """The folders in `parent` that are being replaced, or were when their process died."""
    return {path.with_name(path.name[1:].rpartition(".lakelm-")[0]) for path in parent.glob(".?*.lakelm-*")}


@contextmanager
def locked(lock_file: Path, *, wait: bool = True) -> Iterator[None]:
    """The system frees the lock when its holder dies."""
    from filelock import FileLock, Timeout

    lock = FileLock(lock_file)
    with writing_to(lock_file.parent):
        lock_file.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire(timeout=0.2)
        except Timeout:
            if not wait:
                raise
            note("Waiting for another lakelm process that is working on this model...")
            lock.acquire()
    try:
        yield
    finally:
        lock.release()


def recover(folder: Path) -> None:
    """Undo what a killed process left. The caller holds the folder's lock."""
    if beside(folder, _OLD).exists() and not folder.exists():
        rename(beside(folder, _OLD), folder)
    for role in (_PARTIAL, _OLD):
        shutil.rmtree(beside(folder, role), ignore_errors=True)


@contextmanager
def scratch(folder: Path) -> Iterator[Path]:
    """An empty folder beside `folder`, removed at the end. The caller holds the folder's lock."""
    partial = beside(folder, _PARTIAL)
    with writing_to(folder.parent):
        recover(folder)
        partial.mkdir(parents=True)
    try:
        yield partial
    finally:
        recover(folder)


@contextmanager
def replacing(folder: Path, *, editable: Collection[str] = ()) -> Iterator[Path]:
    """Yield an empty folder to fill, which becomes `folder` if all goes well. The caller holds the folder's lock.

    What the user has edited or added in `folder` is carried over, as `keep_edits` describes.
    """
    with scratch(folder) as partial:
        yield partial
        with writing_to(folder):
            if folder.exists():
                keep_edits(folder, partial, shown=folder, editable=editable)
                rename(folder, beside(folder, _OLD))
            rename(partial, folder)


def remove(folder: Path) -> None:
    """Renamed first: Windows refuses that while a file in it is open, and then nothing is lost."""
    with writing_to(folder):
        recover(folder)
        rename(folder, beside(folder, _PARTIAL))
        recover(folder)
