"""The command line. Commands import what they need when they run, which keeps `--help` quick."""

import io
import os
import sys
import traceback
from typing import NoReturn

import click

from lakelm._version import __version__
from lakelm.cli import bench, check, compat, doctor, models, run, serve
from lakelm.cli.common import debug_option
from lakelm.errors import Error, UsageError, summary
from lakelm.feedback import print_error


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(__version__, message="lakelm %(version)s")
@debug_option
def lakelm() -> None:
    """Run Hugging Face language models on an Intel laptop's NPU, GPU or CPU.

    MODEL is a hub name or address, owner/model:Q4_K_M, ollama:NAME, a GGUF file, a folder (a checkpoint, a conversion
    or an optimum-cli export), or an ID or short name from `lakelm list`.
    """


for command in (
    run.run,
    serve.serve,
    models.pull,
    models.convert,
    check.check,
    bench.bench,
    doctor.doctor,
    models.inspect,
    models.list_models,
    models.remove,
    compat.compat,
):
    lakelm.add_command(command)


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A Windows pipe defaults to a code page that most of a model's alphabet is not in.
            keep = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if keep else "utf-8", errors="replace")
    flags = {"debug": False}
    try:
        sys.exit(lakelm.main(prog_name="lakelm", standalone_mode=False, obj=flags, windows_expand_args=False) or 0)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(2)
    except click.ClickException as error:
        print_error(f"lakelm: {error.format_message()}")
        sys.exit(error.exit_code)
    except click.Abort:
        print_error("lakelm: interrupted.")
        sys.exit(130)
    except Exception as error:
        if flags["debug"]:
            print_error(getattr(error, "trace", "") + traceback.format_exc())
        unexpected = f"Unexpected {type(error).__name__}: {summary(error)}. --debug shows where."
        print_error("lakelm: " + " ".join((str(error) if isinstance(error, Error) else unexpected).split()))
        sys.exit(2 if isinstance(error, UsageError) else 1)
