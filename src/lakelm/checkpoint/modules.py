"""modules.json and its sibling files, in which sentence-transformers says how tokens become one vector."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from lakelm.checkpoint.files import read_json, read_text
from lakelm.errors import Error, summary

MODULES, MODEL_CONFIG = "modules.json", "config_sentence_transformers.json"
#: As patterns. Early releases kept the transformer in a folder of its own.
MODULE_FILES = (
    *(MODULES, MODEL_CONFIG, "sentence_*_config.json", "vocab.txt"),
    *(f"[0-9]*_{kind}/*" for kind in ("Transformer", "Pooling", "Dense", "Normalize")),
)


class _Listed(msgspec.Struct):
    type: str
    path: str = ""


@dataclass(frozen=True)
class Module:
    #: The name of its class, and for another package's class the whole path.
    kind: str
    folder: Path

    def config(self) -> dict[str, Any]:
        if self.kind != "Transformer":
            return read_json(self.folder / "config.json", optional=self.kind == "Normalize")
        files = sorted(self.folder.glob("sentence_*_config.json"), key=lambda path: "_bert_" not in path.name)
        return read_json(files[0]) if files else {}


def read_modules(checkpoint: Path) -> list[Module]:
    """In the order of their use. A checkpoint without the file has none."""
    if not (path := checkpoint / MODULES).is_file():
        return []
    try:
        listed = msgspec.json.decode(read_text(path), type=list[_Listed])
    except msgspec.DecodeError as error:
        raise Error(f"{path} is not a list of modules ({summary(error)}). Repair it or download it again.") from error
    if any(Path(module.path).anchor or ".." in Path(module.path).parts for module in listed):
        raise Error(f"{path} names a folder outside the model. Repair it or download it again.")
    return [Module(_kind(module.type), checkpoint / module.path) for module in listed]


def transformer_of(checkpoint: Path) -> Module:
    """Its folder has the config, the weights and the tokenizer."""
    found = (module for module in read_modules(checkpoint) if module.kind == "Transformer")
    return next(found, Module("Transformer", checkpoint))


def _kind(name: str) -> str:
    return name.rpartition(".")[2] if name.startswith("sentence_transformers.") else name
