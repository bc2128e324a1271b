"""What the CPU's and the NPU's `AutoModelForCausalLM` share."""

import os
from pathlib import Path
from typing import Any

from lakelm.compat import _causal_lm
from lakelm.compat._shared import Failure
from lakelm.compat.ipex_llm._options import for_transformers
from lakelm.formats.folder.manifest import MANIFEST


def load(path: str | os.PathLike[str], device: str, weights: str, arguments: dict[str, Any]) -> Any:
    directory = arguments.pop("save_directory", None)
    model = _causal_lm.from_pretrained(path, device, weights, for_transformers(arguments))
    if directory:
        model.save_low_bit(directory)
    return model


def load_saved(path: str | os.PathLike[str], device: str, arguments: dict[str, Any]) -> Any:
    if not (Path(path) / MANIFEST).is_file():
        raise Failure(
            f"{path} was not written by lakelm's save_low_bit, and ipex-llm's own files cannot be read. "
            "Call from_pretrained on the original model, and save that."
        )
    for name in ("save_directory", "quantization_group_size", "load_in_low_bit", "device"):
        arguments.pop(name, None)
    return load(path, device, "auto", arguments)


class AutoModel:
    """Benchmarks import it beside the class that they use."""

    @classmethod
    def from_pretrained(cls, *arguments: Any, **options: Any) -> Any:
        raise Failure("lakelm runs only causal language models, so it has no AutoModel. Use AutoModelForCausalLM.")

    load_low_bit = from_pretrained
