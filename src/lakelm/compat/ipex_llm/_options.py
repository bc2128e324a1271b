"""ipex-llm's arguments in our terms."""

from collections.abc import Mapping
from typing import Any

from lakelm.compat._shared import Failure, lacking
from lakelm.feedback import warn

CPU_GROUP = 64
_PLAIN = {"sym_int8": "int8", "fp16": "fp16", "bf16": "fp16", "fp32": "fp32"}
# Limits that we do not have, tuning of the original's back ends, and what it ignores itself.
_IDLE = {
    *("max_context_len", "max_prompt_len", "max_output_len", "optimize_model", "optimize_llm", "mixed_precision"),
    *("transpose_value_cache", "pipeline", "inter_pp", "intra_pp", "fuse_layers", "convert_model", "keep_ir"),
    *("compile_blob", "model_hub", "cpu_embedding", "embedding_qtype", "enable_mp", "speculative", "imatrix"),
    *("pipeline_parallel_stages", "lightweight_bmm", "quantization_config", "load_in_4bit"),
}


def weights_for(low_bit: str, group: int, device: str) -> str:
    if low_bit in _PLAIN:
        return _PLAIN[low_bit]  # a group size means nothing to these
    if low_bit not in ("sym_int4", "asym_int4"):
        raise Failure(f"lakelm has no low_bit {low_bit!r}. Use sym_int4, asym_int4, {', '.join(_PLAIN)}.")
    if low_bit == "asym_int4" and device.lower().startswith(("npu", "auto")):
        warn("An NPU cannot run asymmetric weights, so sym_int4 is used.")
        low_bit = "sym_int4"
    return f"int4_{low_bit.partition('_')[0]}_{f'g{group}' if group else 'cw'}"


def for_transformers(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """What is left once ipex-llm's own arguments are taken out. The head is never in 4 bits anyway."""
    if set(arguments.get("modules_to_not_convert") or ()) - {"lm_head"}:
        raise lacking("modules_to_not_convert")
    return {name: value for name, value in arguments.items() if name not in {*_IDLE, "modules_to_not_convert"}}


def require_idle(arguments: Mapping[str, Any]) -> None:
    for name in for_transformers(arguments):
        raise lacking(f"the argument {name}")
