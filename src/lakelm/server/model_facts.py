"""What Ollama's clients want to know about a model. Reading it also shows whether a GGUF file can run at all."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from lakelm.chat.reasoning import reasoning_format_of
from lakelm.chat.tool_formats import tool_format_of
from lakelm.errors import Error
from lakelm.formats.source import open_source
from lakelm.store.library import Runnable, Stamp


@dataclass(frozen=True)
class Facts:
    """The details of a model that /api/tags and /api/show give."""

    architecture: str = ""
    #: These are 0 where the architecture is not one of ours, and its config does not say.
    parameters: int = 0
    width: int = 0
    layers: int = 0
    template: str = ""
    #: Which of "tools" and "thinking" its chat template supports.
    abilities: tuple[str, ...] = ()

    @property
    def parameter_size(self) -> str:
        units = [(1e9, "{:.1f}B"), (1e6, "{:.2f}M"), (1e3, "{:.0f}K")]
        return next((text.format(self.parameters / unit) for unit, text in units if self.parameters >= unit), "")


def facts_of(model: Runnable) -> Facts:
    """Read a model's facts. This raises an `Error` for a GGUF file that lakelm cannot run."""
    if isinstance(facts := _facts_or_refusal(model.path, model.stamp), str):
        raise Error(facts)
    return facts


@lru_cache(4096)  # apps poll the list, and a GGUF file's header holds its whole vocabulary
def _facts_or_refusal(path: Path, stamp: Stamp) -> Facts | str:
    try:
        return _read(path)
    except Error as error:
        if isinstance(error.__cause__, OSError):  # permissions can be mended without changing the stamp
            raise
        return str(error)


def _read(path: Path) -> Facts:
    model = open_source(path)
    templates, sizes = (
        model.templates,
        (0, model.config.get("hidden_size", 0), model.config.get("num_hidden_layers", 0)),
    )
    with suppress(Error):  # an export may have an architecture that lakelm does not know
        sizes = model.spec.parameters, model.spec.width, len(model.spec.layers)
    template = templates.get("default", "")
    has = {
        "tools": tool_format_of(templates.get("tool_use") or template) is not None,
        "thinking": reasoning_format_of(template).closer[0] in template,
    }
    return Facts(model.architecture, *sizes, template, tuple(name for name in has if has[name]))
