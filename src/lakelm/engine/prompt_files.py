"""The two places that hold kept prefixes as named records: a lasting folder, and a server's temporary file.

A record has a checksum, so one that is damaged or cut short is never used. Both places may be read and written from
several threads at once. docs/long-prompts.md specifies the format.
"""

import os
import shutil
import struct
import sys
import threading
import time
import uuid
import zlib
from collections.abc import Collection, Sequence
from contextlib import suppress
from io import BufferedIOBase
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lakelm.arrays import Array
from lakelm.engine.kept_prompts import HeldFile, PromptStorage
from lakelm.system.files import PARTIAL_SUFFIX

#: The format's name and version.
MAGIC = b"lakelmK1"
#: The most that all models' folders take together, and the most that one temporary file takes.
MAX_BYTES = 10_000_000_000
#: Nothing is written that would leave the disk with less room than this.
FREE_BYTES = 2_000_000_000
#: A record is removed when it has not been used for this long.
MAX_AGE_SECONDS = 30 * 24 * 3600
#: The magic, the record's name, the sizes of its two parts, and the CRC-32 of those parts.
_HEADER = struct.Struct("<8s32sQQI")

NO_BYTES: Array = np.empty(0, np.uint8)


class Record(NamedTuple):
    """The bytes that are stored under one name, which is 32 hex digits."""

    span: Array
    state: Array = NO_BYTES


class Unreadable(Exception):
    """A record is missing, damaged or in another format."""


def _write(file: BufferedIOBase, name: str, record: Record) -> None:
    span, state = (np.ascontiguousarray(part).reshape(-1).view(np.uint8).data for part in record)
    file.write(_HEADER.pack(MAGIC, name.encode(), len(span), len(state), zlib.crc32(state, zlib.crc32(span))))
    file.write(span)
    file.write(state)
    file.flush()


def _read(file: BufferedIOBase, name: str, size: int) -> Record:
    """Read the record of `size` bytes that starts at the file's position."""
    if len(header := file.read(_HEADER.size)) < _HEADER.size:
        raise Unreadable(name)
    magic, written_name, span_size, state_size, checksum = _HEADER.unpack(header)
    if (magic, written_name, _HEADER.size + span_size + state_size) != (MAGIC, name.encode(), size):
        raise Unreadable(name)
    data = np.empty(span_size + state_size, np.uint8)
    if file.readinto(data.data) != len(data) or zlib.crc32(data.data) != checksum:
        raise Unreadable(name)
    return Record(data[:span_size], data[span_size:])


def _limit(disk: Path, used: int) -> int:
    """Return how many bytes the records may take on this disk, given that they take `used` now."""
    return min(MAX_BYTES, used + shutil.disk_usage(disk).free - FREE_BYTES)


class LastingFolder:
    """A model's folder, with a file for each record. Files appear whole, so several processes may share it."""

    def __init__(self, storage: PromptStorage) -> None:
        self._folder, self._home, self._pattern = storage.folder, storage.home, storage.pattern
        #: The damaged records that could not be removed.
        self._refused: set[str] = set()

    def names(self) -> set[str]:
        with suppress(OSError):
            return set(os.listdir(self._folder)) - self._refused  # noqa: PTH208 (several times quicker)
        return set()

    def size(self, name: str) -> int:
        with suppress(OSError):
            return (self._folder / name).stat().st_size
        return 0

    def read(self, name: str) -> Record:
        try:
            with (self._folder / name).open("rb") as file:
                return _read(file, name, os.fstat(file.fileno()).st_size)
        except OSError as error:
            raise Unreadable(name) from error

    def write(self, name: str, record: Record) -> None:
        # The parent is not created. If it is gone, the model has been removed, and nothing of it may come back.
        self._folder.mkdir(mode=0o700, exist_ok=True)
        partial = self._folder / f"{uuid.uuid4().hex}{PARTIAL_SUFFIX}"
        try:
            with open(partial, "xb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
                _write(file, name, record)
            partial.replace(self._folder / name)
            self._refused.discard(name)
        finally:
            partial.unlink(missing_ok=True)

    def discard(self, name: str) -> None:
        try:
            (self._folder / name).unlink(missing_ok=True)
        except OSError:
            self._refused.add(name)

    def touch(self, names: Sequence[str]) -> None:
        """Mark a prefix's records as used. Earlier ones get later times, so that a prefix is removed from its end."""
        now = time.time_ns()
        for place, name in enumerate(names):
            with suppress(OSError):
                os.utime(self._folder / name, ns=(now, now - 1000 * place))

    def make_room(self, size: int, needed: Collection[str] = ()) -> bool:
        """Remove all models' expired records, and then the least recently used until `size` more bytes fit.

        Returns whether they fit. The `needed` records stay, and no record gives way to bytes that cannot fit anyway.
        """
        spare, fixed, now = [], 0, time.time()
        for path in self._home.glob(f"{self._pattern}/*"):
            with suppress(OSError):  # another process may be removing it
                status = path.stat()
                if path.name in needed:
                    fixed += status.st_size
                elif abs(now - status.st_mtime) > MAX_AGE_SECONDS:
                    path.unlink()
                else:
                    spare.append((status.st_mtime_ns, status.st_size, path))
        used = fixed + sum(size for _, size, _ in spare)
        if fixed + size > (limit := _limit(self._home, used)):
            return False
        for _, freed, path in sorted(spare):
            if used + size <= limit:
                break
            with suppress(OSError):
                path.unlink(missing_ok=True)
                used -= freed
        return used + size <= limit


class TemporaryLog:
    """A server's temporary file, in which records follow one another. Only one worker uses it at a time."""

    def __init__(self, held: HeldFile, disk: Path) -> None:
        self._file, self._disk, self._lock = _open_held(held), disk, threading.Lock()
        #: Each record's offset and size, and the offset for the next one.
        self._places: dict[str, tuple[int, int]] = {}
        self._end = 0
        length = self._file.seek(0, os.SEEK_END)
        while self._end + _HEADER.size <= length:
            self._file.seek(self._end)
            magic, name, span_size, state_size, _ = _HEADER.unpack(self._file.read(_HEADER.size))
            size = _HEADER.size + span_size + state_size
            if magic != MAGIC or self._end + size > length:  # a worker was lost while it wrote
                break
            self._places[name.decode("latin-1")] = self._end, size
            self._end += size
        self._file.truncate(self._end)

    def names(self) -> set[str]:
        return set(self._places)

    def size(self, name: str) -> int:
        return self._places.get(name, (0, 0))[1]

    def read(self, name: str) -> Record:
        try:
            with self._lock:
                offset, size = self._places[name]
                self._file.seek(offset)
                return _read(self._file, name, size)
        except (OSError, KeyError) as error:
            raise Unreadable(name) from error

    def write(self, name: str, record: Record) -> None:
        with self._lock:
            self._file.seek(self._end)
            _write(self._file, name, record)
            self._places[name] = self._end, self._file.tell() - self._end
            self._end = self._file.tell()

    def discard(self, name: str) -> None:
        self._places.pop(name, None)

    def touch(self, names: Sequence[str]) -> None:
        """Do nothing, since its records have no age."""

    def make_room(self, size: int, needed: Collection[str] = ()) -> bool:
        """Return whether `size` more bytes fit. Room is made only by `clear`."""
        return self._end + size <= _limit(self._disk, self._end)

    def is_mostly_unused(self, used: Collection[str]) -> bool:
        """Return whether the records with these names are less than half of the file."""
        return 2 * sum(map(self.size, used)) < self._end

    def clear(self) -> None:
        with self._lock:
            self._places, self._end = {}, 0
            self._file.truncate(0)

    def close(self) -> None:
        with self._lock, suppress(OSError):
            self._file.close()


def _open_held(held: HeldFile) -> BufferedIOBase:
    """Open the file that this process or another one of the same user holds."""
    if sys.platform == "win32":
        import _winapi
        import msvcrt

        # Opening it by name would not do: closing that second handle would already delete the file.
        holder = _winapi.OpenProcess(_winapi.PROCESS_DUP_HANDLE, False, held.pid)
        try:
            here, same_access = _winapi.GetCurrentProcess(), _winapi.DUPLICATE_SAME_ACCESS
            handle = _winapi.DuplicateHandle(holder, held.handle, here, 0, False, same_access)
        finally:
            _winapi.CloseHandle(holder)
        return os.fdopen(msvcrt.open_osfhandle(handle, os.O_NOINHERIT), "r+b")
    else:
        return Path(f"/proc/{held.pid}/fd/{held.handle}").open("r+b")
