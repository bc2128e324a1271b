"""The Hugging Face hub: its names, its download folder, and downloading."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from lakelm.checkpoint import gguf_files
from lakelm.checkpoint.files import require_disk, write_atomically
from lakelm.checkpoint.layout import gguf_models
from lakelm.errors import Error, NoSuchModel, UsageError, summary, writing_to
from lakelm.feedback import note, progress, size_text

COMMIT = re.compile(r"[0-9a-f]{40}")
_PART = r"\w[\w.-]*"
_NAME = re.compile(rf"(?P<repository>{_PART}/{_PART})(:(?P<tag>\w[^:\\]*))?|(?P<old>{_PART})", re.ASCII)
_SITE = re.compile(r"(https?://)?(www\.)?(huggingface|hf)\.co/|hf://", re.IGNORECASE)
_NO_MODELS = ("datasets/", "spaces/", "collections/")
_PAGE = re.compile(r"(.+?)/(?:tree|blob|resolve|raw|commit)/(refs/(?:pr|convert)/[^/]+|[^/]+)(?:/(.+))?")
_FILE = re.compile(r"([^/:@]+/[^/:@]+)(?:@([^/]+))?(?:/(.+\.gguf))?", re.IGNORECASE)
_offline = ContextVar("offline", default=False)
_token = ContextVar[str | bool | None]("token", default=None)


@contextmanager
def offline(wanted: bool = True) -> Iterator[None]:
    """The hub is not asked for anything within it."""
    before = _offline.set(wanted or _offline.get())
    try:
        yield
    finally:
        _offline.reset(before)


@contextmanager
def with_token(token: str | bool | None) -> Iterator[None]:
    """As huggingface_hub takes it: None is the saved one, and False is none."""
    before = _token.set(token)
    try:
        yield
    finally:
        _token.reset(before)


@dataclass(frozen=True)
class HubName:
    repository: str
    #: Picks a GGUF file, by its type or its name.
    tag: str | None = None
    revision: str | None = None

    @staticmethod
    def parse(text: str) -> "HubName | None":
        if not (site := _SITE.match(text)):
            if ".." in text or not (match := _NAME.fullmatch(text)):
                return None
            tag = None if match["tag"] in (None, "latest") else gguf_files.plain_tag(match["tag"])
            return HubName(match["repository"] or match["old"], tag)
        path, _, query = text[site.end() :].partition("#")[0].partition("?")
        page = _PAGE.fullmatch(path.rstrip("/")) or _FILE.fullmatch(path.rstrip("/"))
        name, revision, inner = (
            (part and unquote(part) for part in page.groups()) if page else (path.rstrip("/"), "", "")
        )
        # The page of a repository names the file whose details it shows.
        shown = re.search(r"(?:^|&)show_file_info=([^&]+)", query)
        inner = unquote(shown[1]) if shown else inner
        # A folder named after a type means that type. Any other file stands for the checkpoint that it is part of.
        picks = inner and (gguf_files.has_suffix(inner) or gguf_files.is_type(inner))
        found = None if _SITE.match(name) else HubName.parse(f"{name}:{inner}" if picks else name)
        subfolder = inner and not picks and ("/" in inner or "/tree/" in path)
        if not found or subfolder or name.startswith(_NO_MODELS) or re.search(r"^/|\\|\.\.", revision or ""):
            raise UsageError(
                f"{text} is not the address of a model or of a GGUF file. Give one such as hf.co/owner/model, "
                "or download a model that lies in a subfolder and give that folder."
            )
        return replace(found, revision=revision or None)


@dataclass(frozen=True)
class Repository:
    name: str

    @property
    def folder(self) -> Path:
        # The hub's documented layout. Its own look-ups import an HTTP client, which would slow every load.
        from huggingface_hub.constants import HF_HUB_CACHE

        return Path(HF_HUB_CACHE).absolute() / f"models--{self.name.replace('/', '--')}"

    def snapshot(self, commit: str) -> Path:
        return self.folder / "snapshots" / commit

    def snapshots(self) -> list[Path]:
        return sorted(self.folder.glob("snapshots/*"))

    def downloaded_tags(self) -> set[str]:
        listings = [gguf_models(snapshot) for snapshot in self.snapshots()]
        return {gguf_files.tag_of(model, models) for models in listings for model in models}

    def known_commit(self, revision: str) -> str | None:
        """What a branch or tag stood for at its last download."""
        if COMMIT.fullmatch(revision):
            return revision
        reference = self.folder / "refs" / revision
        return reference.read_text().strip() if reference.is_file() else None

    def known_commits(self) -> dict[str, str]:
        """By branch or tag."""
        references = [path for path in self.folder.glob("refs/**/*") if path.is_file()]
        return {path.relative_to(self.folder / "refs").as_posix(): path.read_text().strip() for path in references}

    def remember(self, revision: str, commit: str) -> None:
        if not COMMIT.fullmatch(revision):
            reference = self.folder / "refs" / revision
            with writing_to(self.folder):
                reference.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(reference, commit.encode())

    def lack_mark(self, commit: str, name: str) -> Path:
        """An empty file there is how the download folder records that a revision has no such file."""
        return self.folder / ".no_exist" / commit / name

    def listing(self, revision: str) -> tuple[str, dict[str, int]]:
        """Asks the hub for the commit, and its files with their sizes."""
        from huggingface_hub import HfApi

        with self._explaining(revision):
            info = HfApi(token=_token.get()).model_info(self.name, revision=revision, files_metadata=True)
            if not COMMIT.fullmatch(info.sha or ""):
                raise ValueError("the reply names no commit")
        return str(info.sha), {file.rfilename: file.size or 0 for file in info.siblings or []}

    def size(self, commit: str, sizes: dict[str, int], names: Iterable[str]) -> int:
        """A mirror may leave the sizes out of its listing."""
        from huggingface_hub import get_hf_file_metadata, hf_hub_url

        def asked(name: str) -> int:
            return get_hf_file_metadata(hf_hub_url(self.name, name, revision=commit), token=_token.get()).size or 0

        with self._explaining(commit):
            return sum(sizes.get(name) or asked(name) for name in names)

    def download(self, commit: str, sizes: dict[str, int], names: Iterable[str], *, announce: str = "") -> Path:
        """Returns the snapshot. `announce` is the model's name, for a download that is worth a note."""
        from huggingface_hub import hf_hub_download

        missing = [name for name in names if not (self.snapshot(commit) / name).is_file()]
        if size := self.size(commit, sizes, missing) if announce else 0:
            require_disk(self.folder, size)
            note(f"{announce} is a download of {size_text(size)}, into {self.folder.parent}.")
        with (
            writing_to(self.folder.parent),
            self._explaining(commit),
            progress("Downloading", size) as advance,
        ):
            for name in missing:
                hf_hub_download(self.name, name, revision=commit, token=_token.get(), tqdm_class=_silent_bar(advance))
        return self.snapshot(commit)

    def remove(self, files: list[Path]) -> None:
        """These files of its snapshots, the blobs that nothing else links to, and the folder if that empties it."""
        from huggingface_hub import scan_cache_dir

        with writing_to(self.folder):
            blobs = {_blob(file) for file in files if file.is_symlink()}
            for file in files:
                file.unlink()
            left = [path for snapshot in self.snapshots() for path in files_in(snapshot)]
            blobs -= {_blob(file) for file in left if file.is_symlink()}
        # The library also knows of blobs that repositories share.
        nothing = scan_cache_dir(self.folder.parent).delete_revisions()
        ours = frozenset(blob for blob in blobs if blob.parent == (self.folder / "blobs").resolve())
        replace(nothing, blobs=ours if left else frozenset(), repos=frozenset([] if left else [self.folder])).execute()

    @contextmanager
    def _explaining(self, revision: str) -> Iterator[None]:
        from huggingface_hub import errors

        if _offline.get():
            raise NoSuchModel(f"{self.name} would have to be downloaded. Run `lakelm pull {self.name}` first.")
        page = f"https://huggingface.co/{self.name}"
        try:
            yield
        except errors.GatedRepoError as error:
            raise Error(f"{self.name} is gated. Accept its terms at {page}, then run `hf auth login`.") from error
        except errors.RevisionNotFoundError as error:
            raise Error(f"{self.name} has no revision {revision}. See {page} for its branches.") from error
        except Exception as error:  # the hub's HTTP client, and so its exception types, differs by version
            # A download that is refused comes wrapped as one that found no connection.
            cause = error.__cause__ if isinstance(error, errors.LocalEntryNotFoundError) else error
            status = getattr(getattr(cause, "response", None), "status_code", None)
            if status == 403 and "fine-grained" in str(cause).lower():
                raise Error(
                    f"{self.name} is gated, and your token may not read gated models. At "
                    "https://huggingface.co/settings/tokens, give it read access to public gated repositories."
                ) from error
            if status in (401, 403, 404) or isinstance(error, errors.HFValidationError):
                raise NoSuchModel(
                    f"{self.name} is neither a folder nor a model that the hub lets you read. Check the spelling; "
                    "for a private or gated model, run `hf auth login`."
                ) from error
            if isinstance(error, OSError) and error.errno and not isinstance(error, ConnectionError | TimeoutError):
                raise
            raise NoSuchModel(
                f"Cannot download {self.name} ({summary(error)}). Check the network and HF_HUB_OFFLINE, "
                "or give a folder that holds the model."
            ) from error


def files_in(snapshot: Path) -> list[Path]:
    return [path for path in snapshot.rglob("*") if path.is_file()]


def _blob(link: Path) -> Path:
    """One step only: a blob may be a link in its turn."""
    target = link.parent / link.readlink()
    return target.parent.resolve() / target.name


def _silent_bar(advance: Callable[[int], None]) -> Any:
    """The library draws a bar for each file. These count toward one bar for all."""
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        def __init__(self, *arguments: Any, initial: int = 0, **options: Any) -> None:
            super().__init__(disable=True)
            advance(initial)

        def update(self, n: float | None = 1) -> None:
            advance(int(n or 0))

        def update_transfer(self, *arguments: Any, **options: Any) -> None:
            """Xet reports the bytes on the wire too, and draws a second bar for a class that lacks this."""

        set_transfer_postfix_str = set_postfix_str = update_transfer

    return Bar
