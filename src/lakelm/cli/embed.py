"""The command `lakelm embed`, which prints the vectors of texts."""

import sys
from pathlib import Path
from typing import Any

import click

from lakelm.cli.common import loading_options, output_options, write_json
from lakelm.errors import UsageError
from lakelm.feedback import note


@click.command()
@click.argument("model")
@click.argument("texts", nargs=-1, metavar="[TEXT]...")
@click.option("--file", "files", multiple=True, type=Path, metavar="FILE", help="Read a text from a file; repeatable.")
@click.option("--lines", is_flag=True, help="Each line of a file or of standard input is a text.")
@click.option("--prompt-name", metavar="NAME", help="Put the model's prompt of this name, such as query, before each.")
@click.option("--prompt", metavar="TEXT", help="Put this before each text.")
@click.option("--dimensions", type=int, metavar="N", help="Keep only the first N values of each vector.")
@click.option("--normalize", is_flag=True, help="Scale each vector to length 1, even if the model does not.")
@click.option("--truncate/--no-truncate", help="Embed only the start of a text that is too long (default: refuse it).")
@loading_options
@output_options
def embed(texts: tuple[str, ...], files: tuple[Path, ...], lines: bool, as_json: bool, **rest: Any) -> None:
    """Print each text's vector as a line of JSON. With no TEXT and no --file, it reads standard input."""
    from lakelm.worker.supervisor import head_start

    with head_start() as slot:
        from lakelm.api import Embedder
        from lakelm.cli.prompts import is_piped
        from lakelm.runtime.planning import LoadOptions
        from lakelm.runtime.runner import open_model

        options = {name: rest.pop(name) for name in ("prompt_name", "prompt", "dimensions", "normalize", "truncate")}
        if (texts or files) and is_piped(files):
            note("Standard input is not embedded, since other texts were given.")
        listed = [*texts, *_read_texts(files, piped=not (texts or files), lines=lines)]
        with Embedder(open_model(LoadOptions.parse(**rest), "embed", slot)) as embedder:
            # Going through text gives the shortest decimals that read back as the same float32.
            rows = [list(map(float, row.astype(str))) for row in embedder.embed(listed, **options)]
    if as_json:
        return write_json({"device": embedder.device, "weights": embedder.weights, "embeddings": rows})
    for row in rows:
        write_json(row)


def _read_texts(files: tuple[Path, ...], *, piped: bool, lines: bool) -> list[str]:
    """Return the texts in the files, and in standard input if `piped`. With `lines`, each line is a text."""
    from lakelm.system.files import MAX_TEXT_BYTES, decode_text, read_text

    read: list[tuple[object, str]] = [(path, read_text(path)) for path in files]
    if piped:
        data = sys.stdin.buffer.read(MAX_TEXT_BYTES + 1) if sys.stdin and not sys.stdin.isatty() else b""
        read.append(("Standard input", decode_text(data, "Standard input")))
    if empty := [origin for origin, text in read if not text]:
        raise UsageError(f"{empty[0]} has no text to embed. Give it as an argument, in --file or in a pipe.")
    # An empty line has its row too, so that rows and lines stay in step.
    return [part for _, text in read for part in text.removesuffix("\n").split("\n", -1 if lines else 0)]
