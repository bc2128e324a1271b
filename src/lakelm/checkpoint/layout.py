"""Which files make up a model's folder, and what kind of model their names show."""

from collections.abc import Collection, Iterable
from fnmatch import fnmatchcase
from pathlib import Path

from lakelm.checkpoint import gguf_files
from lakelm.checkpoint.files import read_json
from lakelm.checkpoint.modules import MODULE_FILES, MODULES
from lakelm.checkpoint.tensors import INDEXES, QUANTIZATION_FILES, weight_files
from lakelm.checkpoint.tokenizer import TOKENIZER_FILES
from lakelm.errors import Error

EXPORT_FILES = ["openvino_model.xml", "openvino_model.bin"]
_TOKENIZER_CONFIG = "tokenizer_config.json"
TEMPLATE_FILE = "chat_template.jinja"
_DESCRIPTIONS = ("config.json", "generation_config.json", *TOKENIZER_FILES, *QUANTIZATION_FILES)
_ALL_BUT_WEIGHTS = (*_DESCRIPTIONS, *INDEXES, *MODULE_FILES, "additional_chat_templates/*.jinja")


def is_export(folder: Path) -> bool:
    """It holds a graph of OpenVINO's, and no checkpoint beside it."""
    present = _names(folder) if folder.is_dir() else set()
    return EXPORT_FILES[0] in present and not weight_files(folder, present)


def is_only_gguf(names: Collection[str]) -> bool:
    return bool(gguf_files.models_among(names)) and not _has_checkpoint(names)


def gguf_models(folder: Path) -> list[str]:
    """In its subfolders too."""
    return gguf_files.models_among(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def all_but_weights(names: Iterable[str]) -> list[str]:
    return [name for name in names if any(fnmatchcase(name, pattern) for pattern in _ALL_BUT_WEIGHTS)]


def model_files(folder: Path, present: set[str]) -> list[str]:
    return weight_files(folder, present) or (EXPORT_FILES if EXPORT_FILES[0] in present else [])


def read_files(folder: Path) -> list[Path]:
    """Those that a conversion reads."""
    present = _names(folder)
    modules = sorted(path for pattern in MODULE_FILES for path in folder.glob(pattern)) if MODULES in present else []
    return [folder / name for name in sorted(present & {*_DESCRIPTIONS, *model_files(folder, present)})] + modules


def is_complete(snapshot: Path) -> bool:
    """Other programs fill the hub's download folder with only the files that they need."""
    if not all((snapshot / name).is_file() for name in ("config.json", _TOKENIZER_CONFIG)):
        return False
    if not any((snapshot / name).is_file() for name in ("tokenizer.json", "tokenizer.model")):
        return False
    weights = model_files(snapshot, _names(snapshot))
    return bool(weights) and all((snapshot / name).is_file() for name in weights)


def has_template(folder: Path) -> bool:
    return any(folder.glob("chat_template.*")) or "chat_template" in read_json(
        folder / _TOKENIZER_CONFIG, optional=True
    )


def has_template_and_defaults(folder: Path) -> bool:
    """An embedding model has its modules in their place."""
    if (folder / MODULES).is_file() and any(folder.glob("*_Pooling/*")):
        return True
    return has_template(folder) and (folder / "generation_config.json").is_file()


def refuse_other_kinds(origin: str | Path, names: Collection[str]) -> None:
    if "openvino_language_model.xml" in names and not any(name.endswith(".safetensors") for name in names):
        raise Error(
            f"{origin} is a multimodal export for OpenVINO, whose graphs lakelm does not run. "
            "Give the original model, which runs as its text model."
        )
    if {"openvino_encoder_model.xml", "openvino_decoder_model.xml"} & set(names) and EXPORT_FILES[0] not in names:
        raise Error(f"{origin} is an export in several graphs, as of an encoder-decoder model. Give a language model.")
    if _has_checkpoint(names):
        return
    if "adapter_config.json" in names:
        raise Error(f"{origin} holds only an adapter. Merge it into its base model (PEFT's merge_and_unload) first.")
    if "config.json" not in names and MODULES not in names:
        raise Error(f"{origin} has no config.json and no GGUF model. Give the folder that holds one of them.")


def _has_checkpoint(names: Collection[str]) -> bool:
    return "config.json" in names and any(name.endswith((".safetensors", ".bin", ".index.json")) for name in names)


def _names(folder: Path) -> set[str]:
    return {path.name for path in folder.iterdir()}
