"""`lakelm pull`: all the work of a first load, and on request the newest revision by the newest converter."""

from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from lakelm.convert.recipe import Recipe, last_change
from lakelm.errors import UsageError
from lakelm.feedback import note, size_text
from lakelm.formats.folder.manifest import Manifest
from lakelm.model.weight_formats import Format
from lakelm.runtime.options import LoadOptions
from lakelm.runtime.session import Session
from lakelm.store import cache, compiled, inventory, library, names, removal, resolve, revisions
from lakelm.store.conversion import is_converted
from lakelm.store.source import Source
from lakelm.worker.supervisor import WorkerSlot

#: The NPU's graphs are compiled for so much context. Larger pools are seldom reached, and would each be allocated.
_COMPILED_TOKENS = 4096


@dataclass(frozen=True)
class Pulled:
    model: resolve.ResolvedModel
    device: str
    #: It was not ready before.
    new: bool
    #: The entries that it superseded, as `inventory` describes them.
    removed: list[dict[str, object]]


def pull(options: LoadOptions, *, update: bool) -> Pulled:
    before = {entry.folder for entry in cache.entries()} | {owner.folder for owner in compiled.owners()}
    earlier: list[str] = []
    options = replace(options, recipe=replace(options.recipe, embeds=None))
    if update:
        options = _of_its_source(options) if is_converted(options.source) else options
        with names.suggesting(options.source.name):
            source, earlier = _newest(options.source)
        options = replace(options, source=source, recipe=replace(options.recipe, update=True))
    with closing(Session(WorkerSlot(isolate=True))) as session:
        session.open(options, retry=True)
        session.try_graphs(_COMPILED_TOKENS)
    model = session.model
    removed = _supersede(options.source, earlier, model, session.recipe) if update else []
    compiled.prune()
    return Pulled(model, session.placement.target.device, model.folder not in before, removed)


def _of_its_source(options: LoadOptions) -> LoadOptions:
    """For an entry that is named by its ID."""
    folder = Path(options.source.name)
    made = Manifest.read(folder)
    if not cache.holds(folder):
        raise UsageError(f"{folder} is your own folder. To renew it, run `lakelm convert {made.source} {folder}`.")
    if not (source := Source.recorded(made.source, "main")):
        raise UsageError(f"{made.source} is gone, so {folder.name} cannot be made again.")
    if len(made.recipe.split()) > 2 and options.recipe.calibration is None:
        raise UsageError(f"{folder.name} was calibrated on your text. Give that with --calibration.")
    weights, effort = _options_of(made)
    if options.recipe.effort == "best" and effort != "best":
        raise UsageError(f"{folder.name} was not calibrated. Leave out --effort best and --calibration to renew it.")
    recipe = replace(options.recipe, weights=weights, effort=effort)
    return replace(options, source=source, recipe=recipe)


def _options_of(made: Manifest) -> tuple[str, str]:
    """The --weights and --effort that make it. A key begins with the format, unless measurement chose that."""
    name, effort, *_ = (*made.recipe.split(), "", "")
    effort = "best" if effort == "best" else "fast"
    with suppress(UsageError):
        Format.parse(name)
        return made.weights, effort  # that of the key, unless a quantized source kept its own
    return "auto", effort


def _newest(source: Source) -> tuple[Source, list[str]]:
    """Tied to the hub's present commit, and the revisions that have served until now."""
    if not source.on_hub:
        return source, revisions.serving(source)
    source = names.with_default_tag(source)
    source = replace((source.gguf and names.downloaded(source)) or source, commit=None)
    earlier = revisions.serving(source)
    return replace(source, commit=source.repository.listing(str(source.requested))[0]), earlier


def _supersede(
    source: Source, earlier: list[str], model: resolve.ResolvedModel, recipe: Recipe
) -> list[dict[str, object]]:
    """Only once the new one has loaded."""
    now = model.manifest
    replaced = {*earlier, now.revision}
    if source.on_hub:
        revisions.remember(source, now.revision, latest=True)
        if source.downloaded():
            source.repository.remember(str(source.requested), now.revision)
        replaced -= revisions.of_other_branches(source) - {now.revision}
    removed = []
    for entry, made in _outdated(now, replaced):
        if made.recipe == now.recipe or recipe.is_met_by(made):
            if removal.supersede(entry, cache.Entry(model.folder, now)):
                removed.append(inventory.of_entry(entry))
        else:
            name = entry.folder.name
            note(
                f"{name} ({made.weights}) has other options, and stays as it is. "
                f"`lakelm pull --update {name}` renews it."
            )
    for owner in compiled.owners():
        if owner.name == now.source and not owner.in_cache and owner.folder.name in replaced - {now.revision}:
            compiled.release(owner)
    if source.on_hub:
        _mention_old_downloads(source, replaced - {now.revision})
    return removed


def _outdated(now: Manifest, replaced: set[str]) -> Iterator[tuple[cache.Entry, Manifest]]:
    for entry in cache.entries():
        made = entry.manifest
        if not made or made.source != now.source or made.revision not in replaced:
            continue
        if made.revision != now.revision or made.converter < last_change(made.recipe):
            yield entry, made


def _mention_old_downloads(source: Source, commits: set[str]) -> None:
    """Say what the superseded commits take on the disk. It stays, since other programs share Hugging Face's cache."""
    current = {file for file in source.files() if not commits & set(file.parts)}
    if size := library.size_of(source.files()) - library.size_of(current):
        note(
            f"The earlier download ({size_text(size)}) stays in Hugging Face's cache. "
            "`hf cache prune` removes every revision there that is no longer the newest."
        )
