"""What a hub name has meant on this machine, so that it keeps its meaning until `pull --update`.

Other programs move the hub's own references, and so does the download of another file from the same repository.
"""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from lakelm.store import cache
from lakelm.store.hub import COMMIT
from lakelm.store.source import Source
from lakelm.system.files import read_record, short_digest, write_json

# No branch has a colon in its name.
_DEFAULT_TAG, _DOWNLOAD = ":tag", ":download"
#: The commits of each branch, oldest first, and a name under each of the two keys above.
_Record = dict[str, list[str] | str]


def serving(source: Source) -> list[str]:
    """The revisions whose conversions serve a request, best first."""
    known = source.known_revision()
    if not source.on_hub or source.commit:
        return [str(known)]
    found = [*reversed(_commits(source, str(source.requested))), *([known] if known else [])]
    if not known and source.requested == "main":
        # The downloads were cleared, and an earlier release kept no record.
        made = [entry.manifest.revision for entry in cache.entries(source) if entry.manifest]
        found += [commit for commit in reversed(made) if commit not in of_other_branches(source)]
    return list(dict.fromkeys(found))


def of_other_branches(source: Source) -> set[str]:
    """The commits that another --revision stands for."""
    latest = {branch: commits[-1] for branch in _read(source) if (commits := _commits(source, branch))}
    known = source.repository.known_commits() | latest
    return {commit for branch, commit in known.items() if branch != source.requested}


def remember(source: Source, commit: str, *, latest: bool = False) -> None:
    """`latest` puts it before all others, even if it was seen before them."""
    commits = _commits(source, str(source.requested)) if source.on_hub else []
    if source.on_hub and commit not in (commits[-1:] if latest else commits):
        _write(source, str(source.requested), [*(other for other in commits if other != commit), commit])


def default_tag(source: Source) -> str | None:
    """Return the tag that was chosen for a GGUF repository that is named with no tag, or with a shortened one."""
    tag = _read(source).get(f"{source.requested}{_DEFAULT_TAG}")
    return tag if isinstance(tag, str) else None


def remember_default_tag(source: Source, tag: str) -> None:
    _write(source, f"{source.requested}{_DEFAULT_TAG}", tag)


def remember_download(source: Source) -> None:
    """Hugging Face's cache holds other programs' models too, and does not tell whose they are."""
    if source.on_hub and _DOWNLOAD not in _read(source):
        _write(source, _DOWNLOAD, source.name)


def downloads() -> list[str]:
    """The hub names that were ever fetched for us, whether or not their files are still there."""
    names = (_read_file(file).get(_DOWNLOAD) for file in cache.home().glob("revisions/*.json"))
    return sorted(name for name in names if isinstance(name, str))


def downloaded(source: Source) -> Source | None:
    """The best revision that needs no download."""
    return next((pinned for commit in serving(source) if (pinned := replace(source, commit=commit)).downloaded()), None)


def _commits(source: Source, branch: str) -> list[str]:
    """Oldest first."""
    commits = _read(source).get(branch)
    return [item for item in commits if COMMIT.fullmatch(item)] if isinstance(commits, list) else []


def _file(source: Source) -> Path:
    return cache.home() / "revisions" / f"{short_digest(source.name)}.json"


def _read(source: Source) -> _Record:
    return _read_file(_file(source))


def _read_file(file: Path) -> _Record:
    return read_record(file, _Record) or {}


def _write(source: Source, key: str, value: object) -> None:
    with suppress(OSError):  # a read-only cache still runs
        _file(source).parent.mkdir(parents=True, exist_ok=True)
        write_json(_file(source), _read(source) | {key: value})
