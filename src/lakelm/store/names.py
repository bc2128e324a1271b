"""Resolving the names whose meaning depends on the cache: IDs, short names, and GGUF repositories with no tag."""

import difflib
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lakelm.errors import Error, NoSuchModel, UsageError
from lakelm.formats import gguf_names, ollama
from lakelm.formats.huggingface import files
from lakelm.store import cache, library
from lakelm.store.hub import Repository
from lakelm.store.source import Source
from lakelm.system.files import as_path, exists

#: The hub's models with no owner that we run. It accepts no new ones.
_OWNERLESS = ("gpt2", "gpt2-medium", "gpt2-large", "gpt2-xl", "distilgpt2")
_OLLAMA_STYLE = re.compile(r"\w[\w.-]+:\w[\w.-]*")


def parse(model: str | Path, revision: str | None = None) -> Source:
    """Return the source that a user means by a path, a hub name, an entry's ID or a short name."""
    if isinstance(model, Path):
        return Source.parse(model, revision)
    with suggesting(model):
        if folder := by_id(model):
            return Source.parse(folder, revision)
        name = by_short_name(model)
        return Source.parse(library.runs_as(name) if name else model, revision)


def by_id(model: str) -> Path | None:
    """Return the folder of the cache entry with this name, or with a name that ends in these twelve digits."""
    if not re.fullmatch(r"([\w.-]+-)?[0-9a-f]{12}", model) or exists(model):
        return None
    return next((folder for folder in cache.folders() if f"-{folder.name}".endswith(f"-{model}")), None)


def by_short_name(model: str) -> str | None:
    """Return the whole name of a user's model, given without its owner or folder. Paths and hub names never match."""
    if re.search(r"[/\\]", model) or model.lower().startswith(ollama.PREFIX) or exists(model):
        return None
    if model in _OWNERLESS or exists(Repository(model).folder / "snapshots"):
        return None
    ours = [name for name in library.models() if not name.startswith(ollama.PREFIX)]
    if model in ours:
        return model
    found = [name for name in ours if model.lower() in short_names(name)]
    if len(found) > 1:
        raise UsageError(f"{model} could be {' or '.join(found)}. Give the whole name.")
    return found[0] if found else None


def short_names(name: str) -> set[str]:
    """Return the lower-case short names by which a model can be called."""
    if Path(name).is_absolute():
        return {Path(name).name.lower(), gguf_names.stem(Path(name).name).lower()}
    repository, colon, tag = name.lower().partition(":")
    short = repository.rpartition("/")[2]
    return {stem + end for stem in (short, short.removesuffix("-gguf")) for end in ("", colon + tag)}


@contextmanager
def suggesting(model: str) -> Iterator[None]:
    """Add similar names to the error, if the block finds no such model."""
    try:
        yield
    except NoSuchModel as error:
        if near := _near(model):
            raise Error(f"{error} Did you mean {' or '.join(near)}?") from error
        if _OLLAMA_STYLE.fullmatch(model) and not model.lower().startswith(ollama.PREFIX):
            raise Error(f"{error} For Ollama's model, run `ollama pull {model}` and give ollama:{model}.") from error
        raise


def _near(model: str) -> list[str]:
    """Return up to three similar names, among the user's models and the files beside a path."""
    spellings: dict[str, set[str]] = {}
    for stored in library.models():
        bare = stored.lower().removeprefix(ollama.PREFIX)
        spellings[library.runs_as(stored)] = {stored.lower(), bare, *short_names(bare)}
    folder, name = os.path.split(model)
    with suppress(OSError, ValueError):
        for file in as_path(folder).iterdir():
            if gguf_names.has_suffix(file.name) or exists(file / "config.json"):
                spellings[str(Path(folder, file.name))] = {file.name.lower()}
    given = {model.lower(), model.lower().removeprefix(ollama.PREFIX), name.lower()} - {""}

    def likeness(candidate: str) -> float:
        pairs = [(ours[:200], theirs) for ours in given for theirs in spellings[candidate]]
        begun = any(len(ours) >= 4 and theirs.startswith(ours) for ours, theirs in pairs)
        return max([0.8 if begun else 0.0, *(difflib.SequenceMatcher(None, *pair).ratio() for pair in pairs)])

    scores = {candidate: likeness(candidate) for candidate in spellings if candidate != model}
    return [name for name, score in scores.items() if score >= max(0.8, *scores.values())][:3]


def with_default_tag(source: Source) -> Source:
    """Return the source under the tag of the GGUF file that it stands for, if it has no tag or a shortened one.

    Any other source is returned as it is.
    """
    if not source.on_hub or (source.gguf and not gguf_names.is_type(source.tag)) or _is_known(source):
        return source
    if (tag := source.default_tag()) and _is_known(source.with_tag(tag)):
        return source.with_tag(tag)
    snapshot = source.repository.snapshot(str(source.known_revision()))
    try:
        names = list(source.repository.listing(source.commit or str(source.requested))[1])
    except NoSuchModel:
        if source.gguf or not (downloaded := files.gguf_models(snapshot)):
            raise
        shards = [shard for model in downloaded for shard in gguf_names.shards(model)]
        return source.with_tag(gguf_names.tag_of(source.pick(shards), downloaded))
    models = gguf_names.models_among(names)
    needs_tag = not gguf_names.tagged(models, source.tag) if source.gguf else files.is_only_gguf(names)
    if not needs_tag:
        return source
    tag = gguf_names.tag_of(source.pick(names), models)
    source.remember_default_tag(tag)
    return source.with_tag(tag)


def _is_known(source: Source) -> bool:
    """Return whether this very name has been downloaded or converted."""
    return bool(source.pinned() if source.gguf else source.downloaded()) or any(cache.entries(source.name))


def downloaded(source: Source) -> Source | None:
    """Return a downloaded GGUF model under its file's own tag and tied to its commit, or None if it is missing."""
    if not (pinned := source.pinned()):
        return None
    snapshot = source.repository.snapshot(str(pinned.commit))
    file = Path(str(pinned.downloaded())).relative_to(snapshot).as_posix()
    named = pinned.with_tag(gguf_names.tag_of(file, files.gguf_models(snapshot)))
    for spelling in () if source.commit else (source, named):  # an update counts only once it has loaded
        spelling.remember_commit(str(pinned.commit))
    return named


def fetched(source: Source) -> Source:
    """Download the source if it is a GGUF file on the hub, and return it as `downloaded` does."""
    source = with_default_tag(source)
    if not (source.on_hub and source.gguf):
        return source
    if not source.pinned():
        source.fetch()
    return downloaded(source) or source
