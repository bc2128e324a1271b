"""optimum-cli's flags for `lakelm convert`, in lakelm's terms."""

from typing import Any

import click

from lakelm.cli.common import options
from lakelm.errors import UsageError
from lakelm.feedback import note

_CALIBRATING = ("awq", "scale_estimation", "gptq", "lora_correction")
_FORMATS = ("fp32", "fp16", "int8", "int4", "int4_sym_g128", "int4_asym_g128", "int4_sym_g64", "int4_asym_g64")
# These steer how optimum-cli finds, traces or calibrates a model. None of them says what the result should be.
_IDLE_FLAGS = ("trust_remote_code", "convert_tokenizer", "disable_convert_tokenizer")
_IDLE_VALUES = (
    *("dataset", "num_samples", "sensitivity_metric", "group_size_fallback", "smooth_quant_alpha"),
    *("quantization_statistics_path", "cache_dir", "pad_token_id", "library", "framework"),
)
_LACKING_FLAGS = {
    "all_layers": "embeddings and the output head always keep 8 bits",
    "disable_stateful": "the folder is always stateful",
}
_LACKING_VALUES = {
    "quant_mode": "only weights are stored quantized",
    "variant": "only a checkpoint's main weights are read",
    "model_kwargs": "config.json alone describes the model",
}


def _hidden(name: str, **settings: Any) -> Any:
    return click.option(*dict.fromkeys((f"--{name.replace('_', '-')}", f"--{name}")), name, hidden=True, **settings)


optimum_options = options(
    _hidden("task"),
    _hidden("weight_format"),
    _hidden("backup_precision"),
    _hidden("ratio", type=click.FloatRange(0, 1)),
    _hidden("group_size", type=int),
    *(_hidden(name, is_flag=True) for name in ("sym", "fp16", "int8", *_CALIBRATING, *_LACKING_FLAGS)),
    *(_hidden(name) for name in _LACKING_VALUES),
    *(_hidden(name, is_flag=True, expose_value=False) for name in _IDLE_FLAGS),
    *(_hidden(name, expose_value=False) for name in _IDLE_VALUES),
)


def translate(given: dict[str, Any]) -> float:
    """Take optimum-cli's flags out of `given`, and set `weights` and `effort` by them. Returns the 4-bit ratio."""
    for name, reason in (_LACKING_FLAGS | _LACKING_VALUES).items():
        if given.pop(name):
            raise UsageError(f"lakelm has no --{name.replace('_', '-')}: {reason}. Leave it out.")
    if given.pop("backup_precision") not in (None, "int8_sym", "int8_asym"):
        raise UsageError("lakelm's --backup-precision is always int8. Leave it out.")
    if (task := given.pop("task")) not in (None, "auto", "text-generation-with-past"):
        note(f"--task {task} is ignored: every folder generates text, with a cache.")
    if [name for name in _CALIBRATING if given.pop(name)]:
        note("Calibrating with --effort best, on the model's own text or on --calibration FILE.")
        given["effort"] = "best"
    ratio, symmetric, group = given.pop("ratio"), given.pop("sym"), given.pop("group_size")
    old_flags = [name for name in ("fp16", "int8") if given.pop(name)]
    name = given.pop("weight_format") or next(iter(old_flags), "")
    if not name and (symmetric or group is not None or ratio is not None):
        name = "int4" if given["weights"] == "auto" else given["weights"]
    if name:
        if given["weights"] not in ("auto", name):
            raise UsageError("--weights and --weight-format say the same thing. Leave one out.")
        if name not in (*_FORMATS, given["weights"]):
            raise UsageError(f"lakelm has no --weight-format {name}. Use {', '.join(_FORMATS[:4])}.")
        if name == "int4" and (symmetric or group is not None):
            name = f"int4_{'sym' if symmetric else 'asym'}_{'cw' if group == -1 else f'g{group or 128}'}"
        given["weights"] = name
    return 1.0 if ratio is None else float(ratio)
