"""A model's spec and size before it is converted, for choosing a device."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from lakelm.backends.memory import Footprint
from lakelm.convert.plan import first_plan
from lakelm.convert.recipe import Recipe
from lakelm.errors import Error
from lakelm.formats.folder.contents import own_spec
from lakelm.formats.folder.info import ModelInfo
from lakelm.formats.folder.manifest import Manifest
from lakelm.formats.gguf_names import shard_paths
from lakelm.formats.huggingface.files import is_export
from lakelm.model.spec import DecoderSpec
from lakelm.store import cache, names, revisions
from lakelm.store.conversion import is_converted, spec_of
from lakelm.store.source import Source


def is_gguf(source: Source) -> bool:
    """Also of a repository that stands for one of its GGUF files."""
    with names.suggesting(source.name):
        return names.with_default_tag(source).gguf


def expected_footprint(source: Source, spec: DecoderSpec, recipe: Recipe) -> Footprint:
    """Of the folder that `recipe` will give."""
    if is_converted(source):
        manifest = Manifest.read(Path(source.name))
        return Footprint(ModelInfo.of(spec), manifest.weights, manifest.size)
    if recipe.weights == "auto" and (file := names.with_default_tag(source).downloaded()) and file.is_file():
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
        downloaded = source.downloaded()
        path = source.fetch(checkpoints.append, with_weights=False)
        # A download shows whether it is an export only by its list of files.
        return spec_of(path) if checkpoints or (downloaded and not is_export(path)) else None
