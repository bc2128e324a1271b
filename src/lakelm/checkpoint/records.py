"""Recording a file so that damage to it shows, and reading the small records that the cache holds."""

import hashlib
import os
import stat
from collections.abc import Mapping
from contextlib import nullcontext, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, TypedDict, TypeVar

import msgspec

from lakelm.checkpoint.files import exists, home, read_json, write_json
from lakelm.errors import Error
from lakelm.feedback import progress

#: Hashing a file of this many bytes takes long enough to show a progress bar.
_LARGE = 500_000_000
T = TypeVar("T")


class FileState(TypedDict):
    size: int
    mtime_ns: int


class FileRecord(FileState):
    sha256: str


class _RememberedHash(msgspec.Struct):
    path: str
    #: The file's size, modification time and change time when it was hashed.
    state: tuple[int, int, int]
    sha256: str


def read_record(path: Path, kind: type[T]) -> T | None:
    """Return the JSON object in `path` as a `kind`, or None if it is missing, damaged or has a wrong type."""
    with suppress(Error, msgspec.ValidationError):
        return msgspec.convert(read_json(path), kind)
    return None


def record(path: Path) -> FileRecord:
    """Also makes sure that the file has reached the disk."""
    make_writable(path)
    with path.open("r+b") as file:
        os.fsync(file.fileno())
    status = path.stat()
    return {"size": status.st_size, "mtime_ns": status.st_mtime_ns, "sha256": sha256(path)}


def make_writable(path: Path) -> None:
    """OpenVINO marks its blobs read-only, and Windows then refuses to remove them."""
    path.chmod(path.stat().st_mode | stat.S_IWUSR)


def is_intact(path: Path, recorded: Mapping[str, Any]) -> bool:
    """Return whether the file has its recorded content. It is hashed only if its time has changed, and then once."""
    if not path.is_file() or path.stat().st_size != recorded.get("size"):
        return False
    same_time = path.stat().st_mtime_ns == recorded.get("mtime_ns")
    return same_time or ("sha256" in recorded and remembered_sha256(path) == recorded["sha256"])


def remembered_sha256(path: Path) -> str:
    """Return the file's hash, which the cache remembers until the file is touched. Its own folder is not written to."""
    status, name = path.stat(), str(path.absolute())
    memo = home() / "hashes" / f"{short_digest(name)}.json"
    return _hash_once(memo, name, (status.st_size, status.st_mtime_ns, status.st_ctime_ns))


@lru_cache(maxsize=4096)  # for a server whose cache is read-only
def _hash_once(memo: Path, name: str, state: tuple[int, int, int]) -> str:
    if (known := read_record(memo, _RememberedHash)) and (known.path, known.state) == (name, state):
        return known.sha256
    digest = hex_digest(Path(name), hashlib.sha256(), f"Checking {Path(name).name}")
    with suppress(OSError):
        memo.parent.mkdir(parents=True, exist_ok=True)
        write_json(memo, msgspec.to_builtins(_RememberedHash(name, state, digest)))
    return digest


def forget_missing_files() -> None:
    """Remove the remembered hashes of files that are gone."""
    for memo in home().glob("hashes/*.json"):
        if not ((known := read_record(memo, _RememberedHash)) and exists(known.path)):
            with suppress(OSError):
                memo.unlink()


def sha256(path: Path) -> str:
    return hex_digest(path, hashlib.sha256())


def hex_digest(path: Path, hasher: Any, label: str = "") -> str:
    """Feed the file to `hasher` and return the result. With a `label`, a large file gets a progress bar."""
    size = path.stat().st_size
    bar = progress(label, size) if label and size >= _LARGE else nullcontext()
    with path.open("rb") as file, bar as advance:
        while block := file.read(1 << 20):
            hasher.update(block)
            if advance:
                advance(len(block))
    return str(hasher.hexdigest())


class Key(str):
    """How an object is spelled in a digest. The text is frozen: another would orphan what users have cached."""

    def __repr__(self) -> str:
        return str(self)


def short_digest(*parts: object) -> str:
    """A name for whatever these values identify. Give plain data, and for an object of ours its Key."""
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:12]
