"""The header of a GGUF file: its metadata, and where its tensors lie. No count or offset in it is trusted."""

import math
import mmap
import struct
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from lakelm.arrays import Array
from lakelm.checkpoint.files import refuse_lfs_pointer
from lakelm.checkpoint.gguf_files import shard_paths
from lakelm.errors import Error
from lakelm.gguf.metadata import Metadata, damaged, unsupported
from lakelm.gguf.tensor_types import TYPES, UNREADABLE, TensorType

# Each is several times what any model has. Gemma 4's header takes 16 MB, and its arrays 1.3 million items.
MAX_BYTES, MAX_ITEMS, MAX_ENTRIES = 64_000_000, 4_000_000, 65_536
_STRING, _ARRAY = 8, 9
_SCALARS = {0: "B", 1: "b", 2: "H", 3: "h", 4: "I", 5: "i", 6: "f", 7: "?", 10: "Q", 11: "q", 12: "d"}
_LENGTH = struct.Struct("<Q")


@dataclass(frozen=True)
class Tensor:
    file: Path
    #: From the start of the file.
    offset: int
    #: Rows first: the reverse of how it is stored.
    shape: tuple[int, ...]
    type: TensorType
    #: Each row's values are multiplied by these. Only NVFP4 has them.
    row_scales: Array | None = field(default=None, compare=False)

    @property
    def size(self) -> int:
        return self.type.block.size(math.prod(self.shape[:-1]), self.shape[-1])

    def rows(self, start: int, stop: int) -> "Tensor":
        before = Tensor(self.file, self.offset, (start, *self.shape[1:]), self.type)
        scales = None if self.row_scales is None else self.row_scales[start:stop]
        return Tensor(self.file, self.offset + before.size, (stop - start, *self.shape[1:]), self.type, scales)


@dataclass(frozen=True)
class Header:
    metadata: Metadata
    tensors: dict[str, Tensor]


def read_model_header(first: Path) -> Header:
    """The first file's metadata, with the tensors of all the files that the model is split into."""
    whole, paths = read_header(first), shard_paths(first)
    count = whole.metadata.count("split.count", 1, least=0) or 1
    if count == 1:
        return whole
    if count != len(paths):
        remedy = f"Put all of them in one folder, under their names (NAME-00001-of-{count:05}.gguf and so on)"
        raise unsupported(first, f"is one of {count} files that a model is split into", remedy)
    for number, path in enumerate(paths):
        if not path.is_file():
            raise Error(f"{path} is missing, and the model is split into {count} files. Download all of them.")
        part = read_header(path) if number else Header(whole.metadata, {})
        if part.metadata.get("split.no") != number or part.tensors.keys() & whole.tensors.keys():
            raise damaged(path, f"it is not part {number + 1} of the model in {first.name}")
        whole.tensors.update(part.tensors)
        if len(whole.tensors) > MAX_ENTRIES:
            raise damaged(first, f"its parts hold over {MAX_ENTRIES:,} tensors")
    return whole


def read_header(path: Path) -> Header:
    refuse_lfs_pointer(path)
    try:
        with path.open("rb") as file:
            if file.read(4) != b"GGUF":
                raise Error(f"{path} is not a GGUF file: it does not begin with GGUF. Download it again.")
            size = file.seek(0, 2)
            with mmap.mmap(file.fileno(), min(size, MAX_BYTES), access=mmap.ACCESS_READ) as data:
                return _Parser(path, data, size).header()
    except OSError as error:
        raise Error(f"Cannot read {path}: {error.strerror}. Check the path and its permissions.") from error


class _Parser:
    def __init__(self, path: Path, data: mmap.mmap, file_size: int) -> None:
        self._path, self._data, self._file_size = path, data, file_size
        self._at, self._items = 4, 0

    def header(self) -> Header:
        version = self._scalar("I")
        if version in (2 << 24, 3 << 24):
            raise unsupported(self._path, "is a GGUF file for big-endian processors", "Download the usual one")
        if version not in (2, 3):
            raise unsupported(self._path, f"has GGUF version {version}, and lakelm reads 2 and 3", "Use another file")
        tensor_count, key_count = self._count("tensors", MAX_ENTRIES), self._count("keys", MAX_ENTRIES)
        values: dict[str, Any] = {}
        for _ in range(key_count):
            if (key := self._strings(1)[0]) in values:
                raise damaged(self._path, f"it has the key {key[:80]!r} twice")
            values[key] = self._value(self._scalar("I"))
        metadata = Metadata(self._path, values)
        listed = [self._tensor() for _ in range(tensor_count)]
        return Header(metadata, self._placed(listed, metadata.count("general.alignment", 32)))

    def _placed(self, listed: list[tuple[str, Tensor]], alignment: int) -> dict[str, Tensor]:
        """Each tensor follows the last, so a wrong offset, type or shape shows."""
        if alignment & (alignment - 1):
            raise damaged(self._path, f"its alignment, {alignment}, is not a power of two")
        start, end, tensors = self._at + -self._at % alignment, 0, dict[str, Tensor]()
        for name, tensor in sorted(listed, key=lambda item: item[1].offset):
            if name in tensors or tensor.offset != end + -end % alignment:
                raise damaged(self._path, f"the tensor {name!r} is listed twice, or at the wrong place")
            tensors[name] = Tensor(self._path, start + tensor.offset, tensor.shape, tensor.type)
            end = tensor.offset + tensor.size
        if tensors and start + end > self._file_size:
            raise damaged(self._path, f"it is cut off after {self._file_size:,} of {start + end:,} bytes")
        return tensors

    def _tensor(self) -> tuple[str, Tensor]:
        name, rank = self._strings(1)[0], self._scalar("I")
        if len(name) > 256 or not 1 <= rank <= 4:
            raise damaged(self._path, f"{name[:80]!r}, with {rank} dimensions, is no tensor")
        shape = tuple(reversed([self._scalar("Q") for _ in range(rank)]))
        number, offset = self._scalar("I"), self._scalar("Q")
        if number not in TYPES:
            what = f"has the tensor {name!r} in the type {UNREADABLE.get(number, number)}, which lakelm cannot read"
            raise unsupported(self._path, what, "Use another quantization, such as Q4_K_M")
        if not all(0 < size < 2**31 for size in shape) or shape[-1] % TYPES[number].block.weights:
            raise damaged(self._path, f"the {TYPES[number].name} tensor {name!r} cannot have the shape {list(shape)}")
        return name, Tensor(self._path, offset, shape, TYPES[number])

    def _value(self, kind: int) -> Any:
        if kind != _ARRAY:
            value = self._strings(1)[0] if kind == _STRING else self._scalar(self._code(kind))
            # The shortest decimal that gives this float is what the model's config had.
            return float(str(np.float32(value))) if _SCALARS.get(kind) == "f" else value
        kind, count = self._scalar("I"), self._count("items in its arrays", MAX_ITEMS - self._items)
        self._items += count
        return self._strings(count) if kind == _STRING else list(self._unpack(f"{count}{self._code(kind)}"))

    def _code(self, kind: int) -> str:
        if kind not in _SCALARS:
            raise damaged(self._path, f"a value before byte {self._at:,} has the unknown type {kind}")
        return _SCALARS[kind]

    def _count(self, what: str, limit: int) -> int:
        count: int = self._scalar("Q")
        if count > limit:
            raise damaged(self._path, f"it claims {count:,} {what}")
        return count

    def _scalar(self, code: str) -> Any:
        return self._unpack(code)[0]

    def _unpack(self, codes: str) -> tuple[Any, ...]:
        start, self._at = self._at, self._at + struct.calcsize(f"<{codes}")
        if self._at > len(self._data):
            raise self._overrun()
        return struct.unpack_from(f"<{codes}", self._data, start)

    def _strings(self, count: int) -> list[str]:
        # Nearly all of a header's time is spent in this loop.
        data, at, limit, length, strings = self._data, self._at, len(self._data), _LENGTH.unpack_from, list[str]()
        try:
            for _ in range(count):
                start = at + 8
                at = start + length(data, at)[0]
                if at > limit:
                    raise self._overrun()
                strings.append(data[start:at].decode("utf-8", "backslashreplace"))
        except struct.error:
            raise self._overrun() from None
        self._at = at
        return strings

    def _overrun(self) -> Error:
        if len(self._data) < self._file_size:
            return damaged(self._path, f"its header claims more than {MAX_BYTES:,} bytes")
        return damaged(self._path, f"it is cut off within its header, after {self._file_size:,} bytes")
