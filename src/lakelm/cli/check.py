"""The command `lakelm check`, which prints what diagnostics/check.py measures."""

from pathlib import Path
from typing import Any

import click

from lakelm.backends.npu_shapes import PLATFORMS
from lakelm.cli.common import loading_options, output_options, write, write_json, write_table
from lakelm.errors import Error


@click.command()
@click.argument("model")
@click.option("--text", "text_file", type=Path, metavar="FILE", help="Measure on this text, and add perplexity.")
@click.option("--plot", type=Path, metavar="FILE", help="Draw the error after each layer (.png, .svg or .pdf).")
@click.option("--npu-platform", type=click.Choice(list(PLATFORMS)), help="Also compile for this NPU, present or not.")
@loading_options
@output_options
def check(text_file: Path | None, plot: Path | None, npu_platform: str | None, as_json: bool, **loading: Any) -> None:
    """Measure a model, as it runs on the device, against its float original."""
    from lakelm.cli import plots
    from lakelm.convert.quality.grades import RUINED
    from lakelm.diagnostics import check
    from lakelm.runtime.options import LoadOptions
    from lakelm.system.files import read_text

    if plot:
        plots.require(plot)
    verdict, facts = check.check(
        LoadOptions.parse(**loading), read_text(text_file) if text_file else None, npu_platform
    )
    if as_json:
        write_json(facts)
    else:
        write(f"On {facts['device']} with {facts['weights']} weights, the model is {verdict.quality}.\n")
        if verdict.perplexity and verdict.float_perplexity:
            write(f"Perplexity: {verdict.perplexity:.2f}; the original's is {verdict.float_perplexity:.2f}.\n")
        if npu_platform:
            write(f"Every graph compiles for NPU {npu_platform}. Step times are the compiler's estimates.\n")
            write_table([("TOKENS", "COMPILE", "STEP"), *map(_step_row, facts["graphs"])])
    if plot:
        if not facts["layers"]:
            raise Error("This model was not measured layer by layer. Convert it without --no-check to draw that.")
        plots.errors_by_layer(facts["layers"], f"{Path(loading['model']).name}, {facts['weights']}", plot)
    if not verdict.quality.under(RUINED) and not loading["force"]:
        raise Error("The model fails the check. Try --weights int8, or another --device.")


def _step_row(step: dict[str, Any]) -> tuple[object, ...]:
    estimate = "unknown" if step["estimated_us"] is None else f"{step['estimated_us'] / 1000:.1f} ms"
    return step["tokens"], f"{step['compile_s']:.1f} s", estimate
