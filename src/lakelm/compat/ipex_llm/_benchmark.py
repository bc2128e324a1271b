"""Runs ipex-llm's all-in-one benchmark: reads its config.yaml, and writes its CSV files."""

import difflib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import product
from pathlib import Path
from typing import Any

import yaml

from lakelm.compat._shared import device_for, npu_or_cpu
from lakelm.compat.ipex_llm._loader import CPU_GROUP, weights_for
from lakelm.diagnostics import bench
from lakelm.diagnostics.bench import CsvLog, Row
from lakelm.errors import Error, summary
from lakelm.feedback import note, warn
from lakelm.runtime.planning import LoadOptions
from lakelm.system.files import read_text

_COLUMNS = (
    *("", "model", "1st token avg latency (ms)", "2+ avg latency (ms/token)", "encoder time (ms)"),
    *("input/output tokens", "batch_size", "actual input/output tokens", "num_beams", "low_bit", "cpu_embedding"),
    *("model loading time (s)", "peak mem (GB)", "streaming", "use_fp16_torch_dtype", "npu_group_size"),
)
_CPU_APIS = r"transformer_int4|native_int4|optimize_model|\w+_autocast_bf16|bigdl_ipex_\w+|\w+_cpu"
_NPU_APIS = r"transformers_int4_(loadlowbit_)?npu_(pipeline_)?win"
_MAX_CHARACTERS = 1_000_000
_KNOWN_KEYS = (
    *("repo_id", "local_model_hub", "warm_up", "num_trials", "num_beams", "low_bit", "batch_size", "in_out_pairs"),
    *("test_api", "npu_group_size", "group_size", "exclude", "cpu_embedding", "streaming", "task"),
)
_IGNORED_KEYS = (
    *("use_fp16_torch_dtype", "optimize_model", "transpose_value_cache", "n_gpu", "lookahead"),
    "max_matching_ngram_size",
)
#: Word processors and web pages put these characters into a config, and YAML does not accept them.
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


def run(path: Path, device: str | None, options: dict[str, Any]) -> Iterator[Row]:
    """Run the benchmark, and yield each row once it is in the CSV. `options` are added to the load options."""
    config = read_config(path)
    devices = {api: _device(api, path) for api in config.apis}
    for api, named in devices.items():
        devices[api] = device or (npu_or_cpu() if named == "npu" else device_for(named))
        group = config.group if re.fullmatch(_NPU_APIS, api) else CPU_GROUP
        weights = weights_for(config.low_bit, group, devices[api])
        expected = named if devices[api] == "auto" else devices[api]
        sheets = {expected: _open_csv(path, api, named, expected)}  # fail early if it cannot be written
        for repo_id, batch in product(config.repo_ids, config.batch_sizes):
            skipped = {entry.removesuffix(f":{batch}") if entry.count(":") > 1 else entry for entry in config.exclude}
            pairs = [pair for pair in config.pairs if f"{repo_id}:{pair[0]}" not in skipped]
            prompts: dict[int | None, str] = {
                length: text for length, _ in pairs if (text := _prompt(length, path.parent))
            }
            method = bench.Method(pairs, prompts, config.warm_up, config.trials, beams=config.beams, batch=batch)
            try:
                model, saved = _model(repo_id, config, api, path.parent)
                wanted = LoadOptions.parse(model, devices[api], "auto" if saved else weights, **options)
                rows = bench.rows([wanted] if pairs else [], method)
            except Error as error:
                rows = iter([Row(repo_id, devices[api], weights, *pair, error=str(error)) for pair in pairs])
            for row in rows:
                ran_on = expected if row.device == "auto" else row.device
                sheet = sheets[ran_on] = sheets.get(ran_on) or _open_csv(path, api, named, ran_on)
                sheet.append([sheet.rows, repo_id, *_cells(row, config, api, batch)])
                yield row
        for sheet in sheets.values():
            if sheet.rows:
                note(f"The rows are in {sheet.path}.")


def _open_csv(config: Path, api: str, named: str, ran_on: str) -> CsvLog:
    """Open the CSV for rows that ran on a device. Its name has the device if the test_api names another."""
    other = "" if ran_on == named else f"-on-{ran_on}"
    return CsvLog(config.with_name(f"{api}-results-{date.today()}{other}.csv"), _COLUMNS)


def _device(api: str, path: Path) -> str:
    if re.fullmatch(_NPU_APIS, api):
        return "npu"
    if re.fullmatch(r"\w*gpu\w*|transformers_openvino", api):
        return "gpu"
    if re.fullmatch(_CPU_APIS, api):
        return "cpu"
    raise Error(f"In {path}, the test_api {api!r} is unknown. Use transformers_int4_npu_win or transformer_int4.")


def _model(repo_id: str, config: Config, api: str, beside: Path) -> tuple[str, bool]:
    """Return the model's name or folder, and whether it is already converted."""
    model, hub = repo_id, config.local_model_hub
    if hub and hub != "path to your local model hub":
        folders = [base / Path(hub).expanduser() / repo_id.rpartition("/")[2] for base in (Path(), beside)]
        model = str(next((folder for folder in folders if folder.is_dir()), folders[0].absolute()))
    saved = Path(f"{model}-npu-{config.low_bit}")
    return (str(saved), True) if "loadlowbit" in api and saved.is_dir() else (model, False)


def _prompt(length: int, beside: Path) -> str | None:
    """Return the prompt text that ipex-llm uses for this input length, if its file is there."""
    names = ["longbench_2k.txt"] if 128 < length <= 2048 else ["longbench_4k.txt"] if 2048 < length <= 4096 else []
    files = (base / "prompt" / "continuation" / name for name in (*names, "8192.txt") for base in (Path(), beside))
    return next((read_text(file).strip() for file in files if file.is_file()), None)


def _cells(row: Row, config: Config, api: str, batch: int) -> list[object]:
    def rounded(value: float | None) -> object:
        return "N/A" if value is None else round(value, 2)

    lengths = f"{row.input_tokens}-{row.output_tokens}"
    return [
        *(rounded(row.ttft_ms), rounded(row.tpot_ms), 0.0, lengths, batch),
        *(f"failed: {row.error}" if row.error else lengths, config.beams, config.low_bit, config.cpu_embedding),
        *(rounded(row.load_s), rounded(row.peak_memory_mb and row.peak_memory_mb / 1000)),
        *(config.streaming if "win" in api else "N/A", "N/A"),
        config.group if re.fullmatch(_NPU_APIS, api) and "loadlowbit" not in api else "N/A",
    ]


def read_config(path: Path) -> Config:
    """Read a config.yaml, tolerating the slips that people make when they type one."""
    values = _read_yaml(path)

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


def _read_yaml(path: Path) -> dict[str, Any]:
    text = read_text(path).translate(_TYPOGRAPHY)
    if len(text) > _MAX_CHARACTERS:
        raise Error(f"{path} is longer than {_MAX_CHARACTERS:,} characters, so it is no benchmark's config.")
    # The backslashes of a Windows path in double quotes are meant literally.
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
    for key in sorted(values.keys() - {*_KNOWN_KEYS, *_IGNORED_KEYS}):
        close = difflib.get_close_matches(key, _KNOWN_KEYS, n=1)
        warn(f"{path} has the unknown key {key}, which is ignored." + (f" Did you mean {close[0]}?" if close else ""))
    return values
