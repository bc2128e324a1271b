"""What Ollama's clients want to know about a model. Reading it also shows whether a GGUF file can run at all."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from lakelm.chat.encoder import read_templates
from lakelm.chat.reasoning import reasoning_format_of
from lakelm.chat.tool_formats import tool_format_of
from lakelm.errors import Error
from lakelm.formats.folder.contents import own_spec
from lakelm.model.families.config import describe
from lakelm.store.library import Runnable, Stamp
from lakelm.system.files import read_json


@dataclass(frozen=True)
class Facts:
    architecture: str = ""
    #: These are 0 where the architecture is not one of ours, and its config does not say.
    parameters: int = 0
    width: int = 0
    layers: int = 0
    template: str = ""
    #: Of "tools" and "thinking", those that its template has.
    abilities: tuple[str, ...] = ()

    @property
    def parameter_size(self) -> str:
        units = [(1e9, "{:.1f}B"), (1e6, "{:.2f}M"), (1e3, "{:.0f}K")]
        return next((form.format(self.parameters / unit) for unit, form in units if self.parameters >= unit), "")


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
    if path.is_dir():
        config = read_json(path / "config.json")
        templates = read_templates(path, read_json(path / "tokenizer_config.json", optional=True))
        architecture = str(config.get("model_type", ""))
    else:
        from lakelm.formats.gguf import checkpoint
        from lakelm.formats.gguf.model import GgufModel

        file = GgufModel(path)
        config, templates = file.config, checkpoint.templates(file.metadata)
        architecture = file.metadata.text("general.architecture")
    sizes = 0, config.get("hidden_size", 0), config.get("num_hidden_layers", 0)
    with suppress(Error):
        spec = (path.is_dir() and own_spec(path)) or describe(config)
        sizes = spec.parameters, spec.width, len(spec.layers)
    template = templates.get("default", "")
    has = {
        "tools": tool_format_of(templates.get("tool_use") or template) is not None,
        "thinking": reasoning_format_of(template).closer[0] in template,
    }
    return Facts(architecture, *sizes, template, tuple(name for name in has if has[name]))
