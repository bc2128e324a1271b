"""Recording a file so that damage to it shows."""

import hashlib
import os
import stat
from collections.abc import Mapping
from pathlib import Path
from typing import Any


def record(path: Path) -> dict[str, Any]:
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
    """Only a file whose time has changed is hashed."""
    if not path.is_file() or path.stat().st_size != recorded.get("size"):
        return False
    same_time = path.stat().st_mtime_ns == recorded.get("mtime_ns")
    return same_time or ("sha256" in recorded and sha256(path) == recorded["sha256"])


def sha256(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()


class Key(str):
    """How an object is spelled in a digest. The text is frozen: another would orphan what users have cached."""

    def __repr__(self) -> str:
        return str(self)


def short_digest(*parts: object) -> str:
    """A name for whatever these values identify. Give plain data, and for an object of ours its Key."""
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:12]
