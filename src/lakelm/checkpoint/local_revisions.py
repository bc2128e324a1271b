"""The revision of a folder or a GGUF file on this machine, which changes only when its weights or its config do.

A revision starts as a fingerprint of the files' names, sizes and times. Before lakelm spends any real work on it, the
hashes of the weights and the config are recorded under that fingerprint. From then on the model keeps the revision for
as long as those files keep their content, whatever happens to their times or to the other files.
"""

import hashlib
import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from lakelm.checkpoint.files import atomic_file, home
from lakelm.checkpoint.records import FileRecord, is_intact, read_record, remembered_sha256, short_digest


def fingerprint(files: Iterable[Path]) -> str:
    """Return a digest of the files' names, sizes and times. Cache entries are named by it, so it must not change."""
    digest = hashlib.sha256()
    for file in files:
        status = file.stat()
        digest.update(f"{file.name} {status.st_size} {status.st_mtime_ns}\n".encode())
    return digest.hexdigest()[:40]


def find(model: str, files: Sequence[Path]) -> str | None:
    """Return the recorded revision of `model` in which its weights and config had the content of `files`."""
    for path in sorted(_folder(model).glob("*.json")):
        recorded = read_record(path, dict[str, FileRecord]) or {}
        same_sizes = {name: file["size"] for name, file in recorded.items()} == {
            str(file): file.stat().st_size for file in files
        }
        if recorded and same_sizes and all(is_intact(file, recorded[str(file)]) for file in files):
            return path.stem
    return None


def is_recorded(model: str, revision: str) -> bool:
    return bool(read_record(_path(model, revision), dict[str, FileRecord]))


def record(model: str, revision: str, files: Sequence[Path]) -> None:
    """Record the content of the weights and config, unless that has been done. It reads all of `files`."""
    if is_recorded(model, revision):
        return
    with suppress(OSError):  # a read-only cache still runs, and fails here before anything is hashed
        _folder(model).mkdir(parents=True, exist_ok=True)
        with atomic_file(_path(model, revision)) as out:
            out.write(json.dumps({str(file): _describe(file) for file in files}).encode())


def forget(model: str, revision: str) -> None:
    with suppress(OSError):
        _path(model, revision).unlink()
        _folder(model).rmdir()


def _describe(file: Path) -> FileRecord:
    status = file.stat()
    return {"size": status.st_size, "mtime_ns": status.st_mtime_ns, "sha256": remembered_sha256(file)}


def _folder(model: str) -> Path:
    return home() / "sources" / short_digest(model)


def _path(model: str, revision: str) -> Path:
    return _folder(model) / f"{Path(revision).name}.json"
