"""`lakelm convert`, `inspect`, `list` and `rm`."""

from pathlib import Path
from typing import Any

import click

from lakelm.cli.common import conversion_options, output_options, write, write_json, write_table
from lakelm.cli.optimum import optimum_options, translate
from lakelm.errors import Error, UsageError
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
@output_options
def list_models(as_json: bool) -> None:
    """List the converted models in the cache."""
    from lakelm.store import cache, inventory

    entries = [inventory.of_entry(entry) for entry in cache.entries()]
    if as_json:
        write_json(entries)
    elif entries:
        columns = ("source", "weights", "effort", "size", "id")
        rows = [[_in_words(key, entry[key]) for key in columns] for entry in entries]
        write_table([["MODEL", "WEIGHTS", "EFFORT", "SIZE", "ID"], *rows])
    else:
        note(f"The cache in {cache.home()} is empty. `lakelm run MODEL` fills it.")


@click.command("rm")
@click.argument("model")
@click.option("--weights", metavar="FORMAT", help="Only the conversions with these weights.")
@output_options
def remove(model: str, weights: str | None, as_json: bool) -> None:
    """Remove a model's conversions from the cache.

    MODEL is a name or an ID from `lakelm list`. For a converted or exported folder, this removes what was compiled
    from it. Downloads and your own folders stay.
    """
    from lakelm.quant.formats import covers
    from lakelm.store import cache, inventory, resolve

    found = [(entry, inventory.of_entry(entry)) for entry in cache.matching(model)]
    chosen = [(entry, facts) for entry, facts in found if weights is None or covers(weights.lower(), facts["weights"])]
    cache.sweep()
    progress = [cache.forget_progress(name) for name in (model, str(Path(model).expanduser().resolve())) if not weights]
    if not weights and resolve.forget_compiled(model):
        note(f"Removed what was compiled from {model}.")
    elif not chosen and not any(progress):
        raise Error(f"The cache has no {weights or 'converted'} copy of {model}. `lakelm list` shows what it has.")
    for entry, facts in chosen:
        cache.remove(entry)
        if not as_json:
            write(f"Removed {_one_line(facts)}\n")
    if as_json:
        write_json({"removed": [facts for _, facts in chosen]})


def _one_line(entry: dict[str, Any]) -> str:
    measured = entry["quality"] and entry["quality"]["kl"] is not None
    kl = f", KL {entry['quality']['kl']:.3f}" if measured else ""
    return f"{entry['id']} ({entry['weights']}, {size_text(entry['size'])}{kl})"


def _in_words(key: str, value: Any) -> str:
    if value is None:
        return ""
    if key == "quality":
        from lakelm.convert.quality.grades import Quality

        return str(Quality.read(value))
    if key == "size":
        return size_text(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return ", ".join(f"{name} {item}" for name, item in value.items())
    return f"{value:,}" if isinstance(value, int) else ", ".join(value) if isinstance(value, list) else str(value)
