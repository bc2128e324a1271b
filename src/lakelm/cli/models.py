"""`lakelm convert`, `pull`, `inspect`, `list` and `rm`."""

from pathlib import Path
from typing import Any

import click

from lakelm.cli.common import conversion_options, loading_options, output_options, write, write_json, write_table
from lakelm.cli.optimum import optimum_options, translate
from lakelm.errors import UsageError
from lakelm.feedback import note, size_text


@click.command()
@click.argument("paths", nargs=-1, metavar="MODEL OUT")
@click.option("-m", "--model", metavar="MODEL", help="The model, if it is not the first argument.")
@click.option("--genai", is_flag=True, help="Add the tokenizer files that openvino-genai needs.")
@conversion_options
@optimum_options
@output_options
def convert(paths: tuple[str, ...], model: str | None, genai: bool, as_json: bool, **options: Any) -> None:
    """Write a converted folder.

    `run` converts by itself, into the cache. Use this for a folder to keep, to copy, or to give to other tools.
    The flags of `optimum-cli export openvino` work too: --weight-format, --sym, --group-size, --ratio, --awq, ...
    """
    from dataclasses import replace

    from lakelm.runtime.options import LoadOptions
    from lakelm.runtime.prepare import convert_to
    from lakelm.store import inventory

    names = [*([] if model is None else [model]), *paths]
    if len(names) != 2:
        raise UsageError("Name a model and a folder: `lakelm convert MODEL OUT`, or -m MODEL OUT.")
    ratio, out = translate(options), Path(names[1])
    wanted = LoadOptions.parse(names[0], **options)
    made = convert_to(replace(wanted, recipe=replace(wanted.recipe, ratio=ratio, genai=genai)), out)
    if as_json:
        write_json(inventory.of_converted(made.folder, made.manifest))
    else:
        write(f"Wrote {out}: {made.manifest.weights}, {size_text(made.manifest.size)}\n")


@click.command()
@click.argument("model")
@click.option("--update", is_flag=True, help="Take the newest revision, and remake what an older lakelm converted.")
@loading_options
@output_options
def pull(model: str, update: bool, as_json: bool, **options: Any) -> None:
    """Download, convert and compile a model, and no more.

    `run` with the same options then starts at once, and needs no network.
    """
    from lakelm.runtime import pull
    from lakelm.runtime.options import LoadOptions

    done = pull.pull(LoadOptions.parse(model, **options), update=update)
    folder, made = done.model.folder, done.model.manifest
    if as_json:
        facts = {key: getattr(made, key) for key in ("source", "revision", "weights", "size")}
        return write_json(
            facts | {"path": str(folder), "device": done.device, "new": done.new, "removed": done.removed}
        )
    for entry in done.removed:
        write(f"Removed {_one_line(entry)}\n")
    state = "up to date" if update and not done.new else "ready"
    write(f"{made.source} is {state} on {done.device}: {made.weights}, {size_text(made.size)}\n")


@click.command()
@click.argument("model")
@click.option("--revision", help="A branch, tag or commit of a hub model.")
@output_options
def inspect(model: str, revision: str | None, as_json: bool) -> None:
    """Say what a model is, without converting it."""
    from lakelm.store import inventory

    facts = inventory.inspect(model, revision)
    if as_json:
        return write_json(facts)
    rows = [(key.replace("_", " "), _in_words(key, value)) for key, value in facts.items() if key != "cached"]
    write_table(
        [row for row in rows if row[1]] + [("cached as", _one_line(entry)) for entry in facts.get("cached", [])]
    )


@click.command("list")
@click.option("--all", "everything", is_flag=True, help="With --json: also the models that have no entry in the cache.")
@output_options
def list_models(everything: bool, as_json: bool) -> None:
    """List your models, and what each takes on disk."""
    from lakelm.store import cache, inventory, library

    rows = inventory.listing()
    if as_json:
        return write_json([row for row in rows if everything or row["id"]])
    if not rows:
        return note(f"The cache in {cache.home()} is empty. `lakelm run MODEL` fills it.")
    write_table([["MODEL", "WEIGHTS", "EFFORT", "SIZE", "COMPILED", "SOURCE", "ID"], *map(_cells, rows)])
    downloads = sum(row["source_size"] for row in rows if row["source_place"] == "download")
    total = size_text(library.size_of(cache.home().rglob("*")))
    note(f"In all, {total} in {cache.home()}" + (f", and {size_text(downloads)} of downloads." if downloads else "."))


def _cells(row: dict[str, Any]) -> list[str]:
    place = {"download": "downloaded", "ollama": "in Ollama", "local": "yours", None: ""}[row["source_place"]]
    origin = f"{size_text(row['source_size'])} {place}" if row["source_size"] else place and "as above"
    # Less than this is bookkeeping, not a graph.
    graphs = row["compiled_size"] >= 10_000 and size_text(row["compiled_size"])
    cells = (row["source"], row["weights"], row["effort"], row["id"] and size_text(row["cache_size"]), graphs, origin)
    return [cell or "-" for cell in (*cells, row["id"])]


@click.command("rm")
@click.argument("model")
@click.option("--weights", metavar="FORMAT", help="Only the conversions with these weights.")
@click.option("--download", is_flag=True, help="Also remove its download from Hugging Face's cache.")
@output_options
def remove(model: str, weights: str | None, download: bool, as_json: bool) -> None:
    """Remove a model's conversions and compiled graphs.

    MODEL is a name or an ID from `lakelm list`. Your own files and Ollama's store always stay.
    """
    from dataclasses import asdict

    from lakelm.store import removal

    done = removal.remove(model, weights, download=download)
    if as_json:
        return write_json(asdict(done))
    for facts in done.removed:
        write(f"Removed {_one_line(facts)}\n")
    if done.calibration:
        note(f"Removed the unfinished calibration of {model}.")
    if done.compiled:
        note(f"Removed what was compiled from {model}.")
    if done.download_size is not None:
        write(f"Removed the download ({size_text(done.download_size)})\n")
    for left in done.left:
        name, size = left["source"], size_text(left["size"])
        if left["place"] == "download":
            why = "Another entry runs from it." if download else f"`lakelm rm --download {name}` removes it."
            note(f"The download of {name} ({size}) stays in Hugging Face's cache. {why}")
        elif left["place"] == "ollama":
            note(f"Ollama's own copy ({size}) stays. `ollama rm {name.partition(':')[2]}` removes it.")
        else:
            note(f"{name} ({size}) is yours, and stays.")


def _one_line(entry: dict[str, Any]) -> str:
    measured = entry["quality"] and entry["quality"].get("kl") is not None
    kl = f", KL {entry['quality']['kl']:.3f}" if measured else ""
    return f"{entry['id']} ({entry['weights']}, {size_text(entry['cache_size'])}{kl})"


def _in_words(key: str, value: Any) -> str:
    if value is None:
        return ""
    if key == "quality":
        from lakelm.convert.quality.grades import read_quality

        return str(read_quality(value))
    if key == "size":
        return size_text(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return ", ".join(f"{name} {item}" for name, item in value.items())
    return f"{value:,}" if isinstance(value, int) else ", ".join(value) if isinstance(value, list) else str(value)
