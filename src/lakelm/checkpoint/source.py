"""Where a checkpoint comes from: a folder, or the Hugging Face hub through its download folder."""

import hashlib
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from lakelm.checkpoint import gguf_files
from lakelm.checkpoint.files import read_json
from lakelm.checkpoint.tensors import INDEXES, weight_files
from lakelm.checkpoint.tokenizer import TOKENIZER_FILES
from lakelm.errors import Error, UsageError, summary, writing_to
from lakelm.feedback import note

_HUB_NAME = re.compile(r"(\w[\w.-]*/)?\w[\w.-]*", re.ASCII)
_TOKENIZER_CONFIG = "tokenizer_config.json"
_COMMIT = re.compile(r"[0-9a-f]{40}")
_DESCRIPTIONS = ("config.json", "generation_config.json", *TOKENIZER_FILES)
_ALL_BUT_WEIGHTS = [*_DESCRIPTIONS, *INDEXES, "additional_chat_templates/*.jinja"]
_EXPORT_FILES = ["openvino_model.xml", "openvino_model.bin"]


def is_export(folder: Path) -> bool:
    """It holds a graph of OpenVINO's, and no checkpoint beside it."""
    present = {path.name for path in folder.iterdir()}
    return _EXPORT_FILES[0] in present and not weight_files(folder, present)


@dataclass(frozen=True)
class Source:
    """`name` is a hub name or an absolute path. `requested` is the branch, tag or commit that was asked for."""

    name: str
    on_hub: bool
    requested: str | None = None
    #: It is a GGUF file, not a folder.
    gguf: bool = False

    @staticmethod
    def parse(model: str | Path, revision: str | None = None) -> "Source":
        if not str(model).strip():
            raise UsageError("The model's name is empty. Give a hub name such as owner/model, or a folder.")
        path = Path(model).expanduser()
        if path.is_dir():
            if revision is not None:
                raise UsageError(f"{path} is a folder, which has no revisions. Leave the revision out.")
            # Where the export scripts of openvino-genai used to put a model.
            nested = [] if (path / "config.json").exists() else list(path.glob("pytorch/dldt/*/openvino_model.xml"))
            return Source(str((nested[0].parent if len(nested) == 1 else path).resolve()), on_hub=False)
        if path.is_file() and gguf_files.is_gguf(path):
            # The file's own name is kept, since a link's target has no shards beside it.
            return Source(str(gguf_files.shard_paths(path.parent.resolve() / path.name)[0]), on_hub=False, gguf=True)
        if path.is_file():
            _refuse_other_kinds(path, [path.name])
            raise Error(f"{path} is a file. Give the folder that holds config.json and the weights.")
        if isinstance(model, Path) or not _HUB_NAME.fullmatch(model) or ".." in model:
            raise Error(f"There is no folder {model}, and it is not a hub name such as owner/model. Check the path.")
        return Source(model, on_hub=True, requested=revision or "main")

    @staticmethod
    def recorded(name: str, revision: str) -> "Source | None":
        """The source that a manifest names, unless it was a folder that is gone."""
        if _HUB_NAME.fullmatch(name):
            return Source(name, on_hub=True, requested=revision)
        return Source(name, on_hub=False) if Path(name).is_dir() else None

    def known_revision(self) -> str | None:
        """What identifies the source's content, as far as this machine knows without the network."""
        if self.gguf:
            return _fingerprint(gguf_files.shard_paths(Path(self.name)))
        if not self.on_hub:
            folder = Path(self.name)
            present = {path.name for path in folder.iterdir()}
            return _fingerprint(
                [folder / name for name in sorted(present & {*_DESCRIPTIONS, *_model_files(folder, present)})]
            )
        if _COMMIT.fullmatch(self.requested or ""):
            return self.requested
        reference = self._hub_folder() / "refs" / str(self.requested)
        return reference.read_text().strip() if reference.is_file() else None

    def fetch(self, check_config: Callable[[Path], object], *, with_weights: bool = True) -> Path:
        """The checkpoint's folder, which `check_config` sees before any weights are downloaded; or a GGUF file."""
        if self.gguf:
            return Path(self.name)
        if self.on_hub:
            snapshot = self._snapshot()
            return self._completed(snapshot) if snapshot else self._download(check_config, with_weights)
        folder = Path(self.name)
        _refuse_other_kinds(folder, [path.name for path in folder.iterdir()])
        return folder

    def at_hand(self) -> Path | None:
        """Its folder, if no download is needed."""
        return self._snapshot() if self.on_hub else Path(self.name)

    def _hub_folder(self) -> Path:
        # The hub's documented layout. Its own look-ups import an HTTP client, which would slow every load.
        from huggingface_hub.constants import HF_HUB_CACHE

        return Path(HF_HUB_CACHE) / f"models--{self.name.replace('/', '--')}"

    def _snapshot(self) -> Path | None:
        folder = self._hub_folder() / "snapshots" / str(self.known_revision())
        # Other programs fill the same folder with only the files that they need.
        if not all((folder / name).is_file() for name in ("config.json", _TOKENIZER_CONFIG)):
            return None
        if not any((folder / name).is_file() for name in ("tokenizer.json", "tokenizer.model")):
            return None
        weights = _model_files(folder, {path.name for path in folder.iterdir()})
        return folder if weights and all((folder / name).is_file() for name in weights) else None

    def _completed(self, snapshot: Path) -> Path:
        """Only the hub can tell whether a model has no chat template or defaults, or a download left them out."""
        templated = any(snapshot.glob("chat_template.*")) or "chat_template" in read_json(snapshot / _TOKENIZER_CONFIG)
        # An export comes here at every load, and a checkpoint only to be converted.
        if (templated and (snapshot / "generation_config.json").is_file()) or is_export(snapshot):
            return snapshot
        from huggingface_hub import snapshot_download

        try:
            snapshot_download(self.name, revision=snapshot.name, allow_patterns=_ALL_BUT_WEIGHTS)
        except Exception as error:  # the hub's exception types differ by version
            note(
                f"The download of {self.name} may lack its chat template or its defaults ({summary(error)}). "
                f"If its answers are odd, go online and run `lakelm rm {self.name}`."
            )
        return snapshot

    def _download(self, check_config: Callable[[Path], object], with_weights: bool) -> Path:
        from huggingface_hub import HfApi, snapshot_download

        def get(names: list[str]) -> Path:
            return Path(snapshot_download(self.name, revision=self.requested, allow_patterns=names))

        with writing_to(self._hub_folder().parent), self._explaining_hub_errors():
            names = {file.rfilename for file in HfApi().model_info(self.name, revision=self.requested).siblings or []}
            _refuse_other_kinds(self.name, sorted(names))
            note(f"Downloading {self.name}...")
            folder = get(_ALL_BUT_WEIGHTS)
            weights = _model_files(folder, names)
            if weights != _EXPORT_FILES:
                check_config(folder)
            if with_weights and weights:
                folder = get(weights)
        return folder

    @contextmanager
    def _explaining_hub_errors(self) -> Iterator[None]:
        from huggingface_hub import errors

        page = f"https://huggingface.co/{self.name}"
        try:
            yield
        except errors.GatedRepoError as error:
            raise Error(f"{self.name} is gated. Accept its terms at {page}, then run `hf auth login`.") from error
        except errors.RevisionNotFoundError as error:
            raise Error(f"{self.name} has no revision {self.requested}. See {page} for its branches.") from error
        except Error:
            raise
        except Exception as error:  # the hub's HTTP client, and so its exception types, differs by version
            status = getattr(getattr(error, "response", None), "status_code", None)
            if status in (401, 403, 404) or isinstance(error, errors.HFValidationError):
                raise Error(
                    f"{self.name} is neither a folder nor a model that the hub lets you read. Check the spelling; "
                    "for a private or gated model, run `hf auth login`."
                ) from error
            if isinstance(error, OSError) and error.errno and not isinstance(error, ConnectionError | TimeoutError):
                raise
            raise Error(
                f"Cannot download {self.name} ({summary(error)}). Check the network and HF_HUB_OFFLINE, "
                "or give a folder that holds the model."
            ) from error


def _model_files(folder: Path, present: set[str]) -> list[str]:
    return weight_files(folder, present) or (_EXPORT_FILES if _EXPORT_FILES[0] in present else [])


def _fingerprint(files: list[Path]) -> str:
    """Names, sizes and times of the files that a conversion reads: hashing the weights would slow every load."""
    digest = hashlib.sha256()
    for file in files:
        if file.is_file():
            status = file.stat()
            digest.update(f"{file.name} {status.st_size} {status.st_mtime_ns}\n".encode())
    return digest.hexdigest()[:40]


def _refuse_other_kinds(origin: str | Path, names: list[str]) -> None:
    if "config.json" in names and any(name.endswith((".safetensors", ".bin", ".index.json")) for name in names):
        return
    if any(name.lower().endswith(".gguf") for name in names):
        raise Error(f"{origin} is in GGUF, llama.cpp's format. Give the original model, with safetensors weights.")
    if "adapter_config.json" in names:
        raise Error(f"{origin} holds only an adapter. Merge it into its base model (PEFT's merge_and_unload) first.")
    if "config.json" not in names and not Path(origin).is_file():
        raise Error(f"{origin} has no config.json, so it is not a model. Give the folder that holds that file.")
