"""`lakelm bench`, which times a model on several devices, weight formats and prompt lengths."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, fields
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from lakelm.cli.common import effort_options, output_options, runtime_options, write_json, write_row
from lakelm.errors import Error, UsageError
from lakelm.feedback import note

if TYPE_CHECKING:
    from lakelm.diagnostics.bench import Row

_DEFAULT_LENGTHS = ((32, 32), (512, 64))
_COLUMNS = ("<8", "<14", ">10", ">7", ">18", ">15", ">14", ">8", ">9")
_HEADER = ("DEVICE", "WEIGHTS", "IN-OUT", "LOAD s", "FIRST TOKEN ms", "TOKEN ms", "TOKENS/s", "PEAK MB", "BANDWIDTH")


@click.command()
@click.argument("model", required=False)
@click.option("-m", "--model", "named_model", metavar="MODEL", help="The model, if it is not the argument.")
@click.option(
    "-d", "--device", multiple=True, metavar="NAME,...", help="Devices to compare (default: LAKELM_DEVICE, or auto)."
)
@click.option("--weights", multiple=True, metavar="FORMAT,...", help="Formats to compare (default auto).")
@click.option("--lengths", multiple=True, metavar="IN-OUT,...", help="Tokens in and out (default 32-32,512-64).")
@click.option("-p", "--prompt", help="Use this text, with no chat template.")
@click.option("-mt", "-M", "--max-new-tokens", "--max_new_tokens", type=click.IntRange(1), help="Tokens out.")
@click.option(
    "-nw", "-N", "--num-warmup", "--num_warmup", "warm_ups", type=click.IntRange(0), default=1, help="Untimed runs."
)
@click.option("-n", "--num-iter", "--num_iter", "runs", type=click.IntRange(1), default=3, help="Timed runs.")
@click.option("--speculate/--no-speculate", help="Off unless asked for, since its gain depends on the text.")
@click.option("--draft", metavar="MODEL", help="Take draft tokens from this smaller model.")
@click.option(
    "--csv", "csv_file", type=Path, default="lakelm-bench.csv", show_default=True, help="Rows are added to it."
)
@click.option("--plot", type=Path, metavar="FILE", help="Draw the results (.png, .svg or .pdf).")
@effort_options
@runtime_options
@output_options
def bench(csv_file: Path, plot: Path | None, as_json: bool, **options: Any) -> None:
    """Time a model over lengths, devices and weight formats.

    MODEL may also be the config.yaml of ipex-llm's all-in-one benchmark, whose CSV is written beside it.
    """
    from lakelm.cli import plots

    names = {options.pop("model"), options.pop("named_model")} - {None}
    if len(names) != 1:
        raise UsageError("Name one model: `lakelm bench MODEL`, or -m MODEL.")
    if plot:
        plots.require(plot)
    name, rows = names.pop(), list["Row"]()
    is_config = name.lower().endswith((".yaml", ".yml"))
    for row in _from_config(Path(name), options) if is_config else _timed(name, csv_file, options):
        if as_json:
            write_json(asdict(row))
        else:
            if not rows:
                write_row(_HEADER, _COLUMNS)
            write_row(_cells(row), _COLUMNS)
        rows.append(row)
    if plot and rows:
        plots.timings([row for row in rows if not row.error], Path(rows[0].model).name, plot)
    if rows and all(row.error for row in rows):
        raise Error(f"Every case failed. The first: {rows[0].error}")


def _timed(model: str, csv_file: Path, options: dict[str, Any]) -> Iterator["Row"]:
    """Yield a row for each case that the flags describe, and append it to the CSV file."""
    from lakelm.backends.devices import preferred_device
    from lakelm.diagnostics import bench
    from lakelm.diagnostics.bench import CsvLog
    from lakelm.runtime.options import LoadOptions

    prompt, speculate = options.pop("prompt"), options.pop("speculate") or options["draft"] is not None
    lengths = _lengths(_comma_separated(options.pop("lengths")), prompt, options.pop("max_new_tokens"))
    prompts = {length: prompt for length, _ in lengths if prompt}
    method = bench.Method(lengths, prompts, options.pop("warm_ups"), options.pop("runs"), speculate)
    combinations = product(
        _comma_separated(options.pop("device")) or [preferred_device()],
        _comma_separated(options.pop("weights")) or ["auto"],
    )
    cases = [LoadOptions.parse(model, device, weights, **options) for device, weights in combinations]
    log = CsvLog(csv_file, [field.name for field in fields(bench.Row)])
    for row in bench.rows(cases, method):
        log.append(list(asdict(row).values()))
        yield row
    note(f"The rows are in {csv_file}.")


def _from_config(path: Path, options: dict[str, Any]) -> Iterator["Row"]:
    """Yield a row for each case in the config.yaml of ipex-llm's benchmark."""
    from lakelm.compat.ipex_llm import _benchmark

    for name in ("weights", "lengths", "prompt", "max_new_tokens", "warm_ups", "runs", "speculate"):
        del options[name]
        if click.get_current_context().get_parameter_source(name) == click.core.ParameterSource.COMMANDLINE:
            raise UsageError(
                f"With {path}, the file gives the weights, lengths, prompts and runs. Leave their flags out."
            )
    for device in _comma_separated(options.pop("device")) or [""]:
        yield from _benchmark.run(path, device or None, options)


def _comma_separated(values: Sequence[str]) -> list[str]:
    return [item.strip() for value in values for item in value.split(",") if item.strip()]


def _lengths(pairs: Sequence[str], prompt: str | None, tokens_out: int | None) -> list[tuple[int | None, int]]:
    """Return each case's numbers of input and output tokens. An input of None means the prompt's own length."""
    lengths: list[tuple[int | None, int]] = []
    for pair in pairs:
        if not (found := re.fullmatch(r"([1-9]\d{0,8})-([1-9]\d{0,8})", pair)):
            raise UsageError(f"--lengths takes tokens in and out, such as 32-32,1024-128, not {pair!r}.")
        lengths.append((int(found[1]), int(found[2])))
    if not lengths:
        lengths = [(None, 20)] if prompt else [*_DEFAULT_LENGTHS[: 1 if tokens_out else None]]
    return [(tokens_in, tokens_out or out) for tokens_in, out in lengths]


def _cells(row: "Row") -> tuple[object, ...]:
    case = (row.device, row.weights, f"{row.input_tokens or '?'}-{row.output_tokens}")
    if row.error:
        return (*case, f" failed: {row.error}")
    pairs = ((row.ttft_ms, row.ttft_ms_std), (row.tpot_ms, row.tpot_ms_std), (row.tokens_per_s, row.tokens_per_s_std))
    timings = ["" if mean is None else f"{mean:.1f} ± {deviation:.1f}" for mean, deviation in pairs]
    share = "" if row.bandwidth_share is None else f"{row.bandwidth_share:.0%}"
    return (*case, f"{row.load_s:.1f}", *timings, row.peak_memory_mb, share)
