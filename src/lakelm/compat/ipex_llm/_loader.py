"""Translates ipex-llm's loading arguments into lakelm's, for the CPU's classes and the NPU's alike."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from lakelm.compat._shared import Failure, unsupported
from lakelm.feedback import warn
from lakelm.formats.folder.manifest import MANIFEST

#: ipex-llm's int4 has this group size on the CPU.
CPU_GROUP = 64
_UNGROUPED = {"sym_int8": "int8", "fp16": "fp16", "bf16": "fp16", "fp32": "fp32"}
# These arguments set limits that lakelm does not have, tune ipex-llm's backends, or are ignored there too.
_IGNORED = {
    *("max_context_len", "max_prompt_len", "max_output_len", "optimize_model", "optimize_llm", "mixed_precision"),
    *("transpose_value_cache", "pipeline", "inter_pp", "intra_pp", "fuse_layers", "convert_model", "keep_ir"),
    *("compile_blob", "model_hub", "cpu_embedding", "embedding_qtype", "enable_mp", "speculative", "imatrix"),
    *("pipeline_parallel_stages", "lightweight_bmm", "quantization_config", "load_in_4bit"),
}


def weights_for(low_bit: str, group: int, device: str) -> str:
    """Return lakelm's weight format for ipex-llm's `low_bit` and group size. A group of 0 means channel-wise."""
    if low_bit in _UNGROUPED:
        return _UNGROUPED[low_bit]  # a group size means nothing to these
    if low_bit not in ("sym_int4", "asym_int4"):
        raise Failure(f"lakelm has no low_bit {low_bit!r}. Use sym_int4, asym_int4, {', '.join(_UNGROUPED)}.")
    if low_bit == "asym_int4" and device.lower().startswith("npu"):
        warn("An NPU cannot run asymmetric weights, so sym_int4 is used.")
        low_bit = "sym_int4"
    return f"int4_{low_bit.partition('_')[0]}_{f'g{group}' if group else 'cw'}"


def for_transformers(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Return the arguments that are not ipex-llm's own. Sparing `lm_head` is accepted, since it is never int4."""
    if set(arguments.get("modules_to_not_convert") or ()) - {"lm_head"}:
        raise unsupported("modules_to_not_convert")
    return {name: value for name, value in arguments.items() if name not in {*_IGNORED, "modules_to_not_convert"}}


def load(path: str | os.PathLike[str], device: str, weights: str, arguments: dict[str, Any]) -> Any:
    from lakelm.compat import _causal_lm  # it imports PyTorch, which the benchmark does not need

    directory = arguments.pop("save_directory", None)
    model = _causal_lm.from_pretrained(path, device, weights, for_transformers(arguments))
    if directory:
        model.save_low_bit(directory)
    return model


def load_saved(path: str | os.PathLike[str], device: str, arguments: dict[str, Any]) -> Any:
    """Load a folder that lakelm's `save_low_bit` wrote."""
    if not (Path(path) / MANIFEST).is_file():
        raise Failure(
            f"{path} was not written by lakelm's save_low_bit, and ipex-llm's own files cannot be read. "
            "Call from_pretrained on the original model, and save that."
        )
    for name in ("save_directory", "quantization_group_size", "load_in_low_bit", "device"):
        arguments.pop(name, None)
    return load(path, device, "auto", arguments)


class AutoModel:
    """A class that cannot load anything. It exists because benchmarks import it beside the one that they use."""

    @classmethod
    def from_pretrained(cls, *arguments: Any, **options: Any) -> Any:
        raise Failure("lakelm runs only causal language models, so it has no AutoModel. Use AutoModelForCausalLM.")

    load_low_bit = from_pretrained
