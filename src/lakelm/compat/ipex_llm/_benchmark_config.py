"""The config.yaml of ipex-llm's all-in-one benchmark, read as people type it."""

import difflib
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from lakelm.errors import Error, summary
from lakelm.feedback import warn
from lakelm.system.files import read_text

_MAX_CHARACTERS = 1_000_000
_READ = (
    *("repo_id", "local_model_hub", "warm_up", "num_trials", "num_beams", "low_bit", "batch_size", "in_out_pairs"),
    *("test_api", "npu_group_size", "group_size", "exclude", "cpu_embedding", "streaming", "task"),
)
_IDLE = (
    "use_fp16_torch_dtype",
    "optimize_model",
    "transpose_value_cache",
    "n_gpu",
    "lookahead",
    "max_matching_ngram_size",
)
_TYPOGRAPHY = str.maketrans(dict(zip("‘’“”\u00a0\u2013\t", "''\"\" - ", strict=True)) | {"\t": "  "})


@dataclass(frozen=True)
class Config:
    repo_ids: list[str]
    local_model_hub: str
    warm_up: int
    trials: int
    beams: int
    low_bit: str
    batch_sizes: list[int]
    pairs: list[tuple[int, int]]
    apis: list[str]
    group: int
    exclude: list[str]
    cpu_embedding: bool
    streaming: bool


def read_config(path: Path) -> Config:
    values = _mapping(path)

    def texts(key: str, *default: str) -> list[str]:
        given = values.get(key, [])
        items = given if isinstance(given, list) else [given]
        if not all(isinstance(item, str) for item in items):
            raise Error(f"In {path}, {key} must be a value or a list of values. Correct it.")
        items = [item.strip() for item in items]
        return [item for item in items if item.lower() not in ("", "~", "null", "none")] or list(default)

    def text(key: str, default: str) -> str:
        if len(items := texts(key, default)) > 1:
            raise Error(f"In {path}, {key} must be one value, not a list. Correct it.")
        return items[0]

    def count(key: str, value: str, least: int = 1) -> int:
        if not (found := re.fullmatch(r"\+?(\d{1,7})(\.0*)?", value)) or int(found[1]) < least:
            raise Error(f"In {path}, {key} must be a whole number from {least} up, not {value!r}. Correct it.")
        return int(found[1])

    def pair(value: str) -> tuple[int, int]:
        if not (found := re.fullmatch(r"(\d+) *- *(\d+)", value)):
            raise Error(f"In {path}, in_out_pairs must look like 32-32, not {value!r}. Correct it.")
        return count("in_out_pairs", found[1]), count("in_out_pairs", found[2])

    def flag(key: str) -> bool:
        return text(key, "false").lower() in ("true", "yes", "on", "y", "1")

    if not texts("repo_id") or not texts("in_out_pairs"):
        raise Error(f"{path} must list a repo_id and in_out_pairs. Add them.")
    return Config(
        repo_ids=texts("repo_id"),
        local_model_hub=text("local_model_hub", ""),
        warm_up=count("warm_up", text("warm_up", "1"), least=0),
        trials=count("num_trials", text("num_trials", "3")),
        beams=count("num_beams", text("num_beams", "1")),
        low_bit=text("low_bit", "sym_int4").lower(),
        batch_sizes=[count("batch_size", size) for size in texts("batch_size", "1")],
        pairs=[pair(value) for value in texts("in_out_pairs")],
        apis=texts("test_api", "transformers_int4_npu_win"),
        group=count("npu_group_size", text("npu_group_size", text("group_size", "64")), least=0),
        exclude=texts("exclude"),
        cpu_embedding=flag("cpu_embedding"),
        streaming=flag("streaming"),
    )


def _mapping(path: Path) -> dict[str, Any]:
    text = read_text(path).translate(_TYPOGRAPHY)
    if len(text) > _MAX_CHARACTERS:
        raise Error(f"{path} is longer than {_MAX_CHARACTERS:,} characters, so it is no benchmark's config.")
    # A Windows path in double quotes means its backslashes.
    text = re.sub(r'"((?:[A-Za-z]:|\.{1,2})\\(?!\\)[^"\'\n]*)"', r"'\1'", text)
    try:
        # Every value stays text, so that `no`, `1:30` and `010` mean what they say.
        documents = [document for document in yaml.load_all(text, yaml.BaseLoader) if document]
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        problem = f"line {mark.line + 1}: {getattr(error, 'problem', '')}" if mark else summary(error)
        raise Error(f"{path} is not valid YAML ({problem}). Correct it.") from error
    if len(documents) != 1 or not isinstance(documents[0], dict):
        raise Error(f"{path} must hold one set of `key: value` lines, such as repo_id and in_out_pairs.")
    values = {re.sub(r"[ -]", "_", key.strip().lower()): value for key, value in documents[0].items()}
    for key in sorted(values.keys() - {*_READ, *_IDLE}):
        close = difflib.get_close_matches(key, _READ, n=1)
        warn(f"{path} has the unknown key {key}, which is ignored." + (f" Did you mean {close[0]}?" if close else ""))
    return values
