"""`lakelm check`."""

from dataclasses import asdict
from typing import Any

import click

from lakelm.backends.npu import PLATFORMS
from lakelm.cli.common import loading_options, output_options, write, write_json, write_table


@click.command()
@click.argument("model")
@click.option("--npu-platform", type=click.Choice(list(PLATFORMS)), help="Compile for this NPU, present or not.")
@loading_options
@output_options
def check(model: str, npu_platform: str | None, as_json: bool, **loading: Any) -> None:
    """Measure a model's quality against the float model, and compile it for an NPU."""
    from lakelm.runtime import checking

    steps = checking.compile_for(model, npu_platform, **loading)
    if as_json:
        return write_json({"graphs": [asdict(step) for step in steps]})
    write(f"Every graph compiles for NPU {npu_platform}. Step times are the compiler's estimates, not measurements.\n")
    rows = [
        (s.tokens, f"{s.compile_s:.1f} s", f"{s.estimated_us / 1000:.1f} ms" if s.estimated_us else "unknown")
        for s in steps
    ]
    write_table([("TOKENS", "COMPILE", "STEP"), *rows])
