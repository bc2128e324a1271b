"""The converted folder and its manifest, lakelm.json. See docs/format.md."""

import shutil
from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal, TypedDict

import msgspec

from lakelm.errors import Error, summary
from lakelm.feedback import note, warn
from lakelm.formats.huggingface.files import is_editable
from lakelm.system.files import FileRecord, FileState, is_intact, read_json, record, sha256, short_digest, write_json

# The converted folder and its manifest, lakelm.json. See docs/format.md.


#: Version 2 has no graph, so only the native kernels run it, and it lives in the cache alone.
#: Version 3 is either, of a model with parts or fields that the releases with two versions do not know.
#: Version 4 is an embedding model's. It has a graph, which keeps no state and gives no logits.
WITH_GRAPH, NATIVE_ONLY, NEWER_PARTS, EMBEDDER = 1, 2, 3, 4
MANIFEST = "lakelm.json"
Task = Literal["generate", "embed"]
MODEL_XML, MODEL_BIN, NATIVE_WEIGHTS = "openvino_model.xml", "openvino_model.bin", "weights.bin"
#: The recipe of a folder that holds another tool's graph, without its zero points.
SYMMETRIC = "symmetric"
#: What an owner may not edit, unlike the generation defaults and the chat template.
ESSENTIAL_FILES = (MODEL_XML, MODEL_BIN)


class _Divergence(msgspec.Struct):
    """The `quality` of a language model."""

    kl: float | None
    top1: float
    tokens: int
    layers: list[float | None] = []


class _Cosine(TypedDict):
    """The `quality` of an embedding model."""

    cosine: float


@dataclass
class Manifest:
    source: str
    revision: str
    family: str
    #: The format of the decoder's matrices; `exceptions` names those with another.
    weights: str
    exceptions: dict[str, str] = field(default_factory=dict)
    effort: str = "fast"
    rotated: bool = False
    #: Identifies the options that the folder was made with.
    recipe: str = ""
    converter: int = 0
    lakelm: str = ""
    openvino: str = ""
    quality: dict[str, Any] | None = None
    files: dict[str, FileRecord] = field(default_factory=dict)
    #: As `folder.contents` reads them. The first release wrote neither, and a copy of an export has neither.
    spec: dict[str, Any] | None = None
    tensors: dict[str, Any] | None = None
    format_version: int = WITH_GRAPH
    #: Files of the user's that the tensors lie in, by absolute path, with their `size` and `mtime_ns`.
    linked: dict[str, FileState] = field(default_factory=dict)
    #: In a cache entry of a local folder: that folder's `small_files_stamp` when they were last compared.
    small_files: str = ""

    @staticmethod
    def read(folder: Path) -> "Manifest":
        path = folder / MANIFEST
        values = read_json(path)
        version = values.get("format_version")
        if isinstance(version, int) and version > EMBEDDER:
            raise Error(f"{folder} has format {version}, from a newer lakelm. Upgrade lakelm, or convert it again.")
        try:
            manifest = msgspec.convert(values, Manifest)
            if manifest.quality is not None:
                msgspec.convert(manifest.quality, _Cosine if "cosine" in manifest.quality else _Divergence)
        except msgspec.ValidationError as error:
            raise Error(f"{path} is damaged ({summary(error)}). Convert the model again.") from error
        described = version == WITH_GRAPH or (manifest.spec and manifest.tensors)
        known_version = version in (WITH_GRAPH, NATIVE_ONLY, NEWER_PARTS, EMBEDDER)
        if not (known_version and described and all(name in manifest.files for name in manifest._essential)):
            raise Error(f"{path} is incomplete. Convert the model again.")
        return manifest

    @property
    def size(self) -> int:
        """With the linked files."""
        return sum(int(file["size"]) for file in (*self.files.values(), *self.linked.values()))

    @property
    def native_only(self) -> bool:
        return MODEL_XML not in self.files if self.format_version == NEWER_PARTS else self.format_version == NATIVE_ONLY

    @property
    def _essential(self) -> tuple[str, ...]:
        return () if self.linked else (NATIVE_WEIGHTS,) if self.native_only else ESSENTIAL_FILES

    @property
    def task(self) -> Task:
        return "embed" if self.embeds else "generate"

    @property
    def embeds(self) -> bool:
        return self.format_version == EMBEDDER

    @property
    def own_graph(self) -> bool:
        """It was built from our decoder, so a spec describes it."""
        return not self.recipe.startswith(SYMMETRIC)

    @property
    def identity(self) -> str:
        """Differs whenever the graph or the weights do."""
        return short_digest(*(self.files[name]["sha256"] for name in self._essential), *self.linked.items())

    def seal(self, folder: Path) -> None:
        """Record every file, and write the manifest once they are all on the disk."""
        for path in sorted(path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST):
            self.files[path.relative_to(folder).as_posix()] = record(path)
        self.write(folder)

    def write(self, folder: Path) -> None:
        write_json(folder / MANIFEST, asdict(self))

    def damaged_file(self, folder: Path, *, essential_only: bool = False) -> str | None:
        """Return the first file that is missing or changed. A change to a file that users may edit is no damage."""
        own = {name: self.files[name] for name in (self._essential if essential_only else self.files)}
        for name, recorded in (*own.items(), *self.linked.items()):
            path = folder / name
            if not (path.is_file() if is_editable(name) else is_intact(path, recorded)):
                return name
        return None


@dataclass(frozen=True)
class ExportInfo:
    """What one look at another tool's export shows."""

    #: How it keeps keys and values, in words.
    cache: str
    weights: str
    #: Some matrix has zero points that an NPU would meet.
    asymmetric: bool
    duplicate_names: int
    #: Why its attention cannot be rewritten at all, and why not into graphs of fixed shapes. Empty if it can.
    as_it_is: str = ""
    not_static: str = ""


# The files that a user has edited in a converted folder, or added to it. They outlast whatever replaces the folder.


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
