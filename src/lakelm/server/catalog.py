"""The models that a server offers, and their names. A request's `model` is only ever compared with these."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from lakelm.backends.budget import Footprint
from lakelm.backends.placement import MOST_CONTEXTS, NATIVE
from lakelm.checkpoint import gguf_files, hub, ollama
from lakelm.checkpoint.records import short_digest
from lakelm.errors import Error, UsageError
from lakelm.feedback import note
from lakelm.folder.info import ModelInfo
from lakelm.runner import Runner
from lakelm.runtime.embedder import EmbedderRunner
from lakelm.runtime.loaded import Loaded, open_model
from lakelm.runtime.options import LoadOptions
from lakelm.server.errors import HttpError
from lakelm.store import library, names
from lakelm.store.conversion import spec_of

#: A model's share of the memory holds at least this much context. A coding agent's prompt alone takes half of it.
_AMPLE_CONTEXT = 32768


@dataclass(frozen=True)
class Served:
    #: Its id in every API.
    name: str
    model: library.Runnable
    #: The arguments of `LoadOptions.parse`, besides the model.
    options: Mapping[str, Any] = field(default_factory=dict)
    think: bool | None = None
    aliases: frozenset[str] = frozenset()

    @contextmanager
    def files(self) -> Iterator[Path]:
        """A folder with its config and its tokenizer, without loading it."""
        if self.model.path.is_dir():
            yield self.model.path
        else:
            from lakelm.gguf.checkpoint import as_checkpoint

            with as_checkpoint(self.model.path) as (folder, _):
                yield folder

    @cached_property
    def info(self) -> ModelInfo:
        path = self.model.path
        return ModelInfo.read(path) if path.is_dir() else ModelInfo.of(spec_of(path))

    @cached_property
    def memory(self) -> tuple[int, int]:
        """The bytes that it needs for an ample context, and the most that it could use."""
        footprint, context = Footprint(self.info, self.model.weights, self.model.size), self._context
        least = context or min(self.info.positions, _AMPLE_CONTEXT)
        most = MOST_CONTEXTS * (context or self.info.positions)
        return footprint.needed(NATIVE, least), footprint.needed(NATIVE, most)

    def load(self, memory: int) -> tuple[Loaded, int]:
        """Within about so many bytes. Returns it, and the bytes that it may come to take."""
        options = {**self.options, "context": self._context}
        if self.model.embeds:  # these are given for the language models beside it
            options |= {"effort": "fast", "calibration": None}
        with hub.offline():
            runner = _open(replace(LoadOptions.parse(self.model.runs_as, **options), memory=memory), self.think)
        note(f"Loaded {self.name} on {runner.device}, with a context of {runner.context}.")
        return runner, max(memory, runner.session.placement.memory or 0)

    @property
    def _context(self) -> int | None:
        """One --context is given for models of any length."""
        context: int | None = self.options.get("context")
        return context and min(context, self.info.reach)


class Catalog:
    """Either the models that were named, or all that the user has, which may change while it runs."""

    def __init__(self, options: Mapping[str, Any], think: bool | None) -> None:
        self._options, self._think = options, think
        self._models: list[Served] = []
        self._named = False

    def add(self, model: str, name: str | None = None) -> tuple[Served, Loaded]:
        """Does all the work of a first load now, so that a wrong name shows at once."""
        runner = _open(options := LoadOptions.parse(model, **self._options), self._think)
        made, source = runner.session.model, options.source
        runnable = library.Runnable.of(model if source.on_hub else source.name, made.folder, made.manifest)
        name = name or (Path(model).resolve().name if Path(model).is_dir() else model)
        if any(other.name == name for other in self._models):
            runner.close()
            raise UsageError(f"Two of these models would both be called {name}. Rename a folder, or leave one out.")
        aliases = frozenset({model, _plain_name(source.name), *names.short_names(source.name)})
        self._models.append(served := Served(name, runnable, self._options, self._think, aliases))
        self._named = True
        return served, runner

    def add_all(self, models: Sequence[str]) -> None:
        for model in dict.fromkeys(models):
            self.add(model)[1].close()

    def listing(self) -> list[Served]:
        """It reads the disk."""
        if not self._named:
            before = {(served.name, served.model): served for served in self._models}
            self._models = [before.get((served.name, served.model), served) for served in self._stored()]
        return self._models

    def known(self, name: str | None) -> Served | None:
        """By the last listing. With no name, the only model."""
        if not name:
            return self._models[0] if len(self._models) == 1 else None
        spellings = {name.lower(), name.lower().removesuffix(":latest"), f"{name.lower()}:latest"}
        for found in (
            [one for one in self._models if one.name == name],
            [one for one in self._models if one.name.lower() in spellings],
            [one for one in self._models if spellings & set(map(str.lower, one.aliases))],
        ):
            if found:
                return found[0] if len(found) == 1 else None
        return None

    def find(self, name: str | None) -> Served:
        """It reads the disk."""
        listed = [served.name for served in self.listing()]
        if served := self.known(name):
            _ = served.memory  # read here, off the event loop
            return served
        choices = ", ".join(listed[:8]) + (", or another that /v1/models lists" if len(listed) > 8 else "")
        remedies = [f"Ask for {choices}."] * bool(listed) + ["`lakelm pull MODEL` adds one."] * (not self._named)
        if not name:
            raise HttpError(400, " ".join(["The request names no model.", *remedies]), param="model")
        message = " ".join([f"The model {name!r:.100} is not served here.", *remedies])
        raise HttpError(404, message, "model_not_found", "model")

    def _stored(self) -> Iterator[Served]:
        chosen = any(
            self._options.get(key) not in (None, "auto", "fast") for key in ("weights", "effort", "calibration")
        )
        found: dict[str, library.Runnable] = {}
        for stored in library.models():
            with suppress(Error, OSError):  # one that is damaged, or being removed
                if runnable := stored.runnable(by_name=chosen):
                    found[stored.name] = runnable
        # A path would tell every client about this machine's folders.
        plain = {source: _plain_name(source) for source in found}
        counts = Counter(name.lower() for name in plain.values())
        for source in sorted(found, key=lambda source: plain[source].lower()):
            name = plain[source]
            if counts[name.lower()] > 1 and (Path(source).is_absolute() or source.startswith(ollama.PREFIX)):
                name += f"-{short_digest(source)[:6]}"
            aliases = {plain[source], *names.short_names(source), *([] if Path(source).is_absolute() else [source])}
            yield Served(name, found[source], self._options, self._think, frozenset(aliases))


def _plain_name(source: str) -> str:
    if not Path(source).is_absolute():
        return source.removeprefix(ollama.PREFIX)
    name = Path(source).name
    return gguf_files.stem(name) if gguf_files.has_suffix(name) else name


def _open(options: LoadOptions, think: bool | None) -> Loaded:
    """Of whichever kind the model turns out to be."""
    model = open_model(options, None, lambda session: (EmbedderRunner if session.info.embeds else Runner)(session))
    if isinstance(model, Runner):
        model.think_by_default(think)
        model.sample_by_default()
    return model
