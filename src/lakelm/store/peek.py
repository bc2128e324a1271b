"""A model's spec and size before it is converted, for choosing a device."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from lakelm.backends.budget import Footprint
from lakelm.checkpoint.gguf_files import shard_paths
from lakelm.checkpoint.source import Source, is_export
from lakelm.convert.auto_format import first_plan
from lakelm.convert.recipe import Recipe
from lakelm.errors import Error
from lakelm.folder.contents import own_spec
from lakelm.folder.info import ModelInfo
from lakelm.folder.manifest import Manifest
from lakelm.store import cache, names, revisions
from lakelm.store.conversion import is_converted, spec_of
from lakelm.transformer.spec import DecoderSpec


def is_gguf(source: Source) -> bool:
    """Also of a repository that stands for one of its GGUF files."""
    with names.suggesting(source.name):
        return names.with_default_tag(source).gguf


def expected_footprint(source: Source, spec: DecoderSpec, recipe: Recipe) -> Footprint:
    """Of the folder that `recipe` will give."""
    if is_converted(source):
        manifest = Manifest.read(Path(source.name))
        return Footprint(ModelInfo.of(spec), manifest.weights, manifest.size)
    if recipe.weights == "auto" and (file := names.with_default_tag(source).at_hand()) and file.is_file():
        bits = 8 * sum(shard.stat().st_size for shard in shard_paths(file) if shard.is_file()) / spec.parameters
        recipe = replace(recipe, weights="int8") if 6 < bits < 12 else recipe  # Q6_K and Q8_0 become int8
    plan = first_plan(spec, recipe)
    return Footprint(ModelInfo.of(spec), plan.name, plan.size)


def peek_spec(source: Source) -> DecoderSpec | None:
    """None for another tool's graph. It downloads no checkpoint's weights, and nothing for a model in the cache."""
    if is_converted(source):
        return own_spec(Path(source.name))
    with names.suggesting(source.name):
        source = names.with_default_tag(source)
        serving = revisions.serving(source)
        for entry in cache.entries(source):
            if entry.manifest and entry.manifest.revision in serving:
                with suppress(Error):  # a damaged entry is made again later
                    return own_spec(entry.folder)
        source, checkpoints = names.fetched(source), list[Path]()
        at_hand = source.at_hand()
        path = source.fetch(checkpoints.append, with_weights=False)
        # A download shows whether it is an export only by its list of files.
        return spec_of(path) if checkpoints or (at_hand and not is_export(path)) else None
