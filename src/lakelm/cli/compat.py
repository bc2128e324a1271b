"""`lakelm compat`, which runs a script that was written for another library."""

import os
import runpy
import sys
import traceback
from pathlib import Path

import click

from lakelm.cli.common import output_options
from lakelm.errors import Error


@click.command(context_settings={"allow_interspersed_args": False, "ignore_unknown_options": True})
@click.argument("script", type=click.Path(exists=True, dir_okay=False))
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
@click.option("--device", metavar="NAME", help="Use this device, whichever the script names.")
@output_options
def compat(script: str, arguments: tuple[str, ...], device: str | None, as_json: bool) -> None:
    """Run a script for another tool, unedited.

    Drop-in modules answer its imports of openvino_genai, intel_npu_acceleration_library and ipex_llm. The output is
    the script's own, so --json changes nothing.
    """
    from lakelm.backends.devices import DEVICE_VARIABLE, device_name
    from lakelm.compat._imports import explained, install

    if device is not None:
        os.environ[DEVICE_VARIABLE] = device_name(device)
    install()
    sys.argv[:] = [script, *arguments]
    sys.path.insert(0, str(Path(script).resolve().parent))
    try:
        runpy.run_path(script, run_name="__main__")
    except Error:
        raise
    except Exception as error:
        if failure := explained(error):
            raise failure from error
        # The fault is the script's own, so show its traceback as Python would, without lakelm's frames.
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != script:
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        sys.exit(1)
