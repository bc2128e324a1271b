"""GGUF files by their names: shards, and tags such as Q4_K_M."""

import re
from collections.abc import Iterable
from pathlib import Path

_SHARD = re.compile(r"(.*)-(\d{5})-of-(\d{5})(\.gguf)", re.IGNORECASE | re.ASCII)


def is_gguf(file: Path) -> bool:
    """By its suffix, or else by its first bytes: Ollama's blobs have no suffix."""
    if file.suffix.lower() == ".gguf":
        return True
    with file.open("rb") as stream:
        return stream.read(4) == b"GGUF"


def shards(name: str) -> list[str]:
    """The names of all the files of the model that this file is part of, in order."""
    if not (match := _SHARD.fullmatch(name)) or not 1 <= int(match[2]) <= int(match[3]):
        return [name]
    return [f"{match[1]}-{number:05}-of-{match[3]}{match[4]}" for number in range(1, int(match[3]) + 1)]


def shard_paths(file: Path) -> list[Path]:
    return [file.with_name(name) for name in shards(file.name)]


def models_among(names: Iterable[str]) -> list[str]:
    """The first file of each language model. An mmproj file holds a vision encoder, and an imatrix file statistics."""
    files = [name for name in names if name.lower().endswith(".gguf")]
    helpers = re.compile(r"(^|/)(\._|imatrix[^/]*$)|mmproj[^/]*$|imatrix\.gguf$", re.IGNORECASE)
    return sorted({shards(name)[0] for name in files if not helpers.search(name)})
