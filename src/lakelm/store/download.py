"""Downloading one file into Hugging Face's cache, so that an interrupted download resumes and a damaged one is refused.

huggingface_hub discards a file that it could not finish, and checks no hash. So lakelm fetches the bytes itself,
through the library's HTTP client and under the library's lock, and has the library link them into the snapshot.
"""

import hashlib
import os
import re
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

from lakelm.errors import Error, summary
from lakelm.feedback import note, size_text
from lakelm.system.files import hex_digest, rename

#: A partial file is named after its blob, with this ending. `hf cache prune` knows such files by the last suffix.
PARTIAL_BLOB = ".lakelm.incomplete"
#: The seconds to wait before each new try. Any try that gets further than those before it starts this list again.
_PAUSES = (0.5, 1.0, 2.0, 4.0, 8.0)
#: If the hub asks for a longer wait than this many seconds, the user is told to come back later.
_LONGEST_WAIT = 60
_BUSY = (408, 429, 500, 502, 503, 504)
_HASHES = {40: "sha1", 64: "sha256"}
_FILE_NAME = re.compile(r"[^./\\:][^/\\:]*")
T = TypeVar("T")


class Download:
    """One file of one commit. Creating it asks the hub for the file's size, hash and address."""

    def __init__(self, repository: str, folder: Path, commit: str, name: str, token: str | bool | None) -> None:
        """`folder` is the repository's folder in Hugging Face's cache."""
        from huggingface_hub import hf_hub_url

        if Path(name).anchor or ".." in Path(name).parts or "\\" in name:
            raise Error(f"{repository} lists the file {name!r}, which lies outside it. Use another repository.")
        self._repository, self._folder, self._commit, self._name, self._token = repository, folder, commit, name, token
        self._url = hf_hub_url(repository, name, revision=commit)
        self._metadata = when_not_busy(self._ask)
        if not (self._metadata.commit_hash and _FILE_NAME.fullmatch(self._metadata.etag or "")):
            raise ValueError("the reply names no commit or no hash, so it is not from a Hugging Face hub")
        self._blob = folder / "blobs" / str(self._metadata.etag)
        self._partial = self._blob.with_name(self._blob.name + PARTIAL_BLOB)
        #: 0 if the hub does not say.
        self.size: int = self._metadata.size or 0

    @property
    def received(self) -> int:
        """The bytes of it that are on the disk already."""
        for path in (self._blob, self._partial):
            with suppress(FileNotFoundError):
                return path.stat().st_size
        return 0

    def run(self, advance: Callable[[int], None]) -> None:
        """Put the file into its snapshot. `advance` is told of the bytes that arrive."""
        from huggingface_hub import constants, hf_hub_download
        from huggingface_hub.file_download import are_symlinks_supported

        target = self._folder / "snapshots" / self._commit / self._name
        # The hub serves larger files only by its Xet protocol, which is left to the library.
        if self.size <= constants.MAX_HTTP_DOWNLOAD_SIZE:
            with self._locked():
                if not (self._blob.exists() or target.exists()):
                    self._fetch_checked(advance)
                    target.parent.mkdir(parents=True, exist_ok=True)
                    # Without symbolic links, as on most Windows machines, the library would copy a blob.
                    rename(self._partial, self._blob if are_symlinks_supported(self._folder.parent) else target)
        hf_hub_download(self._repository, self._name, revision=self._commit, token=self._token)

    def _ask(self) -> Any:
        from huggingface_hub import constants, get_hf_file_metadata

        return get_hf_file_metadata(self._url, token=self._token, timeout=constants.HF_HUB_ETAG_TIMEOUT)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import Timeout
        from huggingface_hub.utils import WeakFileLock  # type: ignore[attr-defined]

        path = self._folder.parent / ".locks" / self._folder.name / f"{self._blob.name}.lock"
        path.parent.mkdir(parents=True, exist_ok=True)
        with ExitStack() as stack:
            try:
                stack.enter_context(WeakFileLock(path, timeout=0.5))
            except Timeout:
                note(f"Waiting for another process that is downloading {self._name}...")
                stack.enter_context(WeakFileLock(path))
                self._metadata = when_not_busy(self._ask)  # a signed address may have expired meanwhile
            yield

    def _fetch_checked(self, advance: Callable[[int], None]) -> None:
        self._partial.parent.mkdir(parents=True, exist_ok=True)
        resumed = self._fetch(advance)
        intact = self._is_intact()
        if resumed and not intact:  # a crash may have spoiled the part that was kept
            note(f"The resumed download of {self._name} is damaged, so it starts again.")
            self._partial.unlink()
            self._fetch(advance)
            intact = self._is_intact()
        if not intact:
            self._partial.unlink()
            raise Error(
                f"The download of {self._name} from {self._repository} does not match the hub's hash, and was "
                "discarded. Try again; if it recurs, a proxy or the mirror in HF_ENDPOINT is changing the file."
            )

    def _fetch(self, advance: Callable[[int], None]) -> bool:
        """Complete the partial file. Return whether it was put together from more than one reply."""
        furthest, failures, resumed = self.received, 0, self.received > 0
        while True:
            try:
                if resumed or failures:
                    self._metadata = self._ask()  # for a newly signed address
                for position in self._append():
                    if position > furthest:
                        advance(position - furthest)
                        furthest, failures = position, 0
                return resumed
            except Exception as error:  # the HTTP client, and so its exception types, differs by the library's version
                passing = status_of(error) in (None, *_BUSY) and not is_disk_error(error)
                if not passing or not _pause(error, failures):
                    raise
                failures, resumed = failures + 1, resumed or self.received > 0

    def _append(self) -> Iterator[int]:
        """Ask for the rest of the file and write it, yielding the partial file's length as it grows."""
        from huggingface_hub import constants, get_session, hf_raise_for_status
        from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

        if self.size and self.received >= self.size:
            return
        address, start = str(self._metadata.location), self.received
        # The token is for the hub alone. The HTTP client also drops it if a redirect leads to another host.
        on_hub = urlsplit(address)[:2] in (urlsplit(self._url)[:2], ("https", "huggingface.co"))
        headers = build_hf_headers(token=self._token if on_hub else False) | {"Accept-Encoding": "identity"}
        if start and self.size:
            headers["Range"] = f"bytes={start}-"
        timeout = constants.HF_HUB_DOWNLOAD_TIMEOUT
        with get_session().stream("GET", address, headers=headers, timeout=timeout, follow_redirects=True) as reply:
            hf_raise_for_status(reply)
            # A server that ignores Range sends the whole file, with the status 200.
            with self._partial.open("ab" if reply.status_code == 206 else "wb") as file:
                for piece in reply.iter_bytes():
                    file.write(piece)
                    yield file.tell()
                    if 0 < self.size < file.tell():
                        break
                file.flush()
                os.fsync(file.fileno())
        if self.received < self.size:
            raise ConnectionError(f"the connection ended after {size_text(self.received)} of {size_text(self.size)}")

    def _is_intact(self) -> bool:
        """The hub names a blob by the SHA-256 of a large file, and by Git's hash of a small one."""
        size, expected = self._partial.stat().st_size, self._blob.name.lower()
        if self.size and size != self.size:
            return False
        if len(expected) not in _HASHES or not re.fullmatch("[0-9a-f]+", expected):
            return True  # a mirror may name files in a way of its own
        prefixes = (b"", b"blob %d\0" % size)
        hashers = (hashlib.new(_HASHES[len(expected)], prefix, usedforsecurity=False) for prefix in prefixes)
        return any(hex_digest(self._partial, hasher, f"Checking {self._name}") == expected for hasher in hashers)


def when_not_busy(ask: Callable[[], T]) -> T:
    """Return the result of a request to the hub, trying again a few times if the hub is busy or limits the rate."""
    for failures in range(3):
        try:
            return ask()
        except Exception as error:
            if status_of(error) not in _BUSY or not _pause(error, failures):
                raise
    return ask()


def status_of(error: BaseException | None) -> int | None:
    """Return the HTTP status of the reply that caused the error, or None if there was no reply."""
    return getattr(getattr(error, "response", None), "status_code", None)


def asked_wait(error: BaseException | None) -> int:
    """Return the seconds that the reply behind the error says to wait, or 0."""
    headers = getattr(getattr(error, "response", None), "headers", {})
    # The hub describes its rate limit in every reply, so that header counts only once the limit is reached.
    limit = re.search(r"\bt=(\d{1,9})", headers.get("RateLimit", "")) if status_of(error) == 429 else None
    found = limit or re.fullmatch(r"(\d{1,9})", headers.get("Retry-After", ""))
    return int(found[1]) if found else 0


def is_disk_error(error: BaseException) -> bool:
    return isinstance(error, OSError) and bool(error.errno) and not isinstance(error, ConnectionError | TimeoutError)


def _pause(error: Exception, failures: int) -> bool:
    """Wait before the next try. Return False at once if it is time to give up."""
    if failures >= len(_PAUSES) or asked_wait(error) > _LONGEST_WAIT:
        return False
    seconds = asked_wait(error) + _PAUSES[failures]
    cause = (
        f"The hub is busy (HTTP {status_of(error)})"
        if status_of(error)
        else f"The download broke off ({summary(error)})"
    )
    note(f"{cause}. Trying again in {seconds:g} s.")
    time.sleep(seconds)
    return True
