"""ipex-llm's all-in-one benchmark: its config.yaml in, its CSV out."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import product
from pathlib import Path
from typing import Any

from lakelm.compat._shared import device_for, npu_or_cpu
from lakelm.compat.ipex_llm._benchmark_config import Config, read_config
from lakelm.compat.ipex_llm._options import CPU_GROUP, weights_for
from lakelm.diagnostics import bench
from lakelm.diagnostics.bench import CsvLog, Row
from lakelm.errors import Error
from lakelm.feedback import note
from lakelm.runtime.options import LoadOptions
from lakelm.system.files import read_text

_COLUMNS = (
    *("", "model", "1st token avg latency (ms)", "2+ avg latency (ms/token)", "encoder time (ms)"),
    *("input/output tokens", "batch_size", "actual input/output tokens", "num_beams", "low_bit", "cpu_embedding"),
    *("model loading time (s)", "peak mem (GB)", "streaming", "use_fp16_torch_dtype", "npu_group_size"),
)
_CPU_APIS = r"transformer_int4|native_int4|optimize_model|\w+_autocast_bf16|bigdl_ipex_\w+|\w+_cpu"
_NPU_APIS = r"transformers_int4_(loadlowbit_)?npu_(pipeline_)?win"


def run(path: Path, device: str | None, options: dict[str, Any]) -> Iterator[Row]:
    """Each row is in the CSV by the time that it is yielded. `options` are those of `LoadOptions.parse`."""
    config = read_config(path)
    devices = {api: _device(api, path) for api in config.apis}
    for api, named in devices.items():
        devices[api] = device or (npu_or_cpu() if named == "npu" else device_for(named))
        group = config.group if re.fullmatch(_NPU_APIS, api) else CPU_GROUP
        weights = weights_for(config.low_bit, group, devices[api])
        expected = named if devices[api] == "auto" else devices[api]
        sheets = {expected: _sheet(path, api, named, expected)}  # a file that cannot be used shows before the long work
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
                sheet = sheets[ran_on] = sheets.get(ran_on) or _sheet(path, api, named, ran_on)
                sheet.append([sheet.rows, repo_id, *_cells(row, config, api, batch)])
                yield row
        for sheet in sheets.values():
            if sheet.rows:
                note(f"The rows are in {sheet.path}.")


def _sheet(config: Path, api: str, named: str, ran_on: str) -> CsvLog:
    """Open the CSV for rows that ran on a device. Its name says so if that is not the device that the API names."""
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
    """The model's name or folder, and whether it is converted already."""
    model, hub = repo_id, config.local_model_hub
    if hub and hub != "path to your local model hub":
        folders = [base / Path(hub).expanduser() / repo_id.rpartition("/")[2] for base in (Path(), beside)]
        model = str(next((folder for folder in folders if folder.is_dir()), folders[0].absolute()))
    saved = Path(f"{model}-npu-{config.low_bit}")
    return (str(saved), True) if "loadlowbit" in api and saved.is_dir() else (model, False)


def _prompt(length: int, beside: Path) -> str | None:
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
