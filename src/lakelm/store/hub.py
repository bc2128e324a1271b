"""The Hugging Face hub: its names, its download folder, and downloading."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypedDict
from urllib.parse import unquote

from lakelm.errors import Error, NoSuchModel, UsageError, summary, writing_to
from lakelm.feedback import note, progress, size_text
from lakelm.formats import gguf_names
from lakelm.formats.huggingface.files import gguf_models
from lakelm.store.download import PARTIAL_BLOB, Download, asked_wait, is_disk_error, status_of, when_not_busy
from lakelm.system.files import read_record, require_disk, write_atomically

COMMIT = re.compile(r"[0-9a-f]{40}")
_PART = r"\w[\w.-]*"
_NAME = re.compile(rf"(?P<repository>{_PART}/{_PART})(:(?P<tag>\w[^:\\]*))?|(?P<old>{_PART})", re.ASCII)
_SITE = re.compile(r"(https?://)?(www\.)?(huggingface|hf)\.co/|hf://", re.IGNORECASE)
_NO_MODELS = ("datasets/", "spaces/", "collections/")
_PAGE = re.compile(r"(.+?)/(?:tree|blob|resolve|raw|commit)/(refs/(?:pr|convert)/[^/]+|[^/]+)(?:/(.+))?")
_FILE = re.compile(r"([^/:@]+/[^/:@]+)(?:@([^/]+))?(?:/(.+\.gguf))?", re.IGNORECASE)
_LISTING_SECONDS = 30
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
            tag = None if match["tag"] in (None, "latest") else gguf_names.plain_tag(match["tag"])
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
        picks = inner and (gguf_names.has_suffix(inner) or gguf_names.is_type(inner))
        found = None if _SITE.match(name) else HubName.parse(f"{name}:{inner}" if picks else name)
        subfolder = inner and not picks and ("/" in inner or "/tree/" in path)
        if not found or subfolder or name.startswith(_NO_MODELS) or re.search(r"^/|\\|\.\.", revision or ""):
            raise UsageError(
                f"{text} is not the address of a model or of a GGUF file. Give one such as hf.co/owner/model, "
                "or download a model that lies in a subfolder and give that folder."
            )
        return replace(found, revision=revision or None)


class _Tree(TypedDict):
    """The list of a commit's files that huggingface_hub keeps after it has downloaded a whole repository."""

    files: dict[str, Any]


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
        return {gguf_names.tag_of(model, models) for models in listings for model in models}

    def known_commit(self, revision: str) -> str | None:
        """What a branch or tag stood for at its last download."""
        if COMMIT.fullmatch(revision):
            return revision
        return _read_reference(self.folder / "refs" / revision)

    def known_commits(self) -> dict[str, str]:
        """By branch or tag."""
        commits = {path: _read_reference(path) for path in self.folder.glob("refs/**/*")}
        return {path.relative_to(self.folder / "refs").as_posix(): commit for path, commit in commits.items() if commit}

    def remember(self, revision: str, commit: str) -> None:
        if not COMMIT.fullmatch(revision):
            reference = self.folder / "refs" / revision
            with writing_to(self.folder):
                reference.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(reference, commit.encode())

    def known_files(self, commit: str) -> Collection[str] | None:
        """Return the names of a commit's files, if the download folder has a list of them."""
        tree = read_record(self.folder / "trees" / f"{commit}.json", _Tree)
        return tree["files"] if tree else None

    def may_have(self, commit: str, names: Iterable[str]) -> list[str]:
        """Return those of the files that the commit is not known to lack. It needs no network."""
        unmarked = [name for name in names if not self._absence_mark(commit, name).exists()]
        listed = self.known_files(commit) if unmarked else None
        return [name for name in unmarked if listed is None or name in listed]

    def mark_absent(self, commit: str, names: Iterable[str]) -> None:
        """Record that the commit has no such files, so that the hub is not asked about them again."""
        for name in names:
            with suppress(OSError):  # a download folder may be read-only
                (mark := self._absence_mark(commit, name)).parent.mkdir(parents=True, exist_ok=True)
                mark.touch()

    def _absence_mark(self, commit: str, name: str) -> Path:
        return self.folder / ".no_exist" / commit / name

    def partial_files(self) -> list[Path]:
        """Return what our interrupted downloads have left, to resume from."""
        return list(self.folder.glob(f"blobs/*{PARTIAL_BLOB}"))

    def listing(self, revision: str) -> tuple[str, dict[str, int]]:
        """Asks the hub for the commit, and its files with their sizes."""
        from huggingface_hub import HfApi, constants

        api, timeout = HfApi(token=_token.get()), max(_LISTING_SECONDS, constants.HF_HUB_ETAG_TIMEOUT)
        with self._explaining(revision):
            info = when_not_busy(
                lambda: api.model_info(self.name, revision=revision, files_metadata=True, timeout=timeout)
            )
            if not COMMIT.fullmatch(info.sha or ""):
                raise ValueError("the reply names no commit")
        return str(info.sha), {file.rfilename: file.size or 0 for file in info.siblings or []}

    def size(self, commit: str, sizes: dict[str, int], names: Iterable[str]) -> int:
        """A mirror may leave the sizes out of its listing."""
        with self._explaining(commit):
            return sum(sizes.get(name) or self._file(commit, name).size for name in names)

    def download(self, commit: str, names: Iterable[str], *, announce: str = "") -> Path:
        """Returns the snapshot. `announce` is the model's name, for a download that is worth a note."""
        missing = [name for name in names if not (self.snapshot(commit) / name).is_file()]
        with writing_to(self.folder.parent), self._explaining(commit):
            files = [self._file(commit, name) for name in missing] if announce else []
        size = sum(file.size for file in files)
        if left := sum(max(file.size - file.received, 0) for file in files):
            require_disk(self.folder, left)
            resumed = f" It resumes with {size_text(left)} to go." if left < size else ""
            note(f"{announce} is a download of {size_text(size)}, into {self.folder.parent}.{resumed}")
        with writing_to(self.folder.parent), self._explaining(commit), progress("Downloading", left) as advance:
            for name in missing:
                self._file(commit, name).run(advance)  # asked about anew, since a signed address expires
        return self.snapshot(commit)

    def _file(self, commit: str, name: str) -> Download:
        return Download(self.name, self.folder, commit, name, _token.get())

    def remove(self, files: list[Path]) -> None:
        """These files of its snapshots, the blobs that nothing else links to, and the folder if that empties it."""
        from huggingface_hub import scan_cache_dir

        with writing_to(self.folder):
            blobs = {_blob(file) for file in files if file.is_symlink()}
            for file in files:
                file.unlink()
            left = [path for snapshot in self.snapshots() for path in files_in(snapshot)] + self.partial_files()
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
        except Error:
            raise
        except errors.GatedRepoError as error:
            raise Error(f"{self.name} is gated. Accept its terms at {page}, then run `hf auth login`.") from error
        except errors.RevisionNotFoundError as error:
            raise Error(f"{self.name} has no revision {revision}. See {page} for its branches.") from error
        except Exception as error:  # the hub's HTTP client, and so its exception types, differs by version
            # A download that is refused comes wrapped as one that found no connection.
            cause = error.__cause__ if isinstance(error, errors.LocalEntryNotFoundError) else error
            status = status_of(cause)
            if status == 429:
                when = f"in {asked_wait(cause)} s" if asked_wait(cause) else "in a few minutes"
                raise NoSuchModel(
                    f"The hub's rate limit stops the download of {self.name}. Try again {when}; "
                    "`hf auth login` raises the limit."
                ) from error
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
            if is_disk_error(error):
                raise
            kept = " The next try resumes where this one stopped." if self.partial_files() else ""
            raise NoSuchModel(
                f"Cannot download {self.name} ({summary(error)}). Check the network and HF_HUB_OFFLINE, "
                f"or give a folder that holds the model.{kept}"
            ) from error


def files_in(snapshot: Path) -> list[Path]:
    return [path for path in snapshot.rglob("*") if path.is_file()]


def _blob(link: Path) -> Path:
    """One step only: a blob may be a link in its turn."""
    target = link.parent / link.readlink()
    return target.parent.resolve() / target.name


def _read_reference(path: Path) -> str | None:
    """Return the commit that a file under refs/ names, or None if it is missing or damaged."""
    text = path.read_text(errors="replace").strip() if path.is_file() else ""
    return text if COMMIT.fullmatch(text) else None
