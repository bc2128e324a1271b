"""A model's spec before it is converted, for choosing a device."""

from pathlib import Path

from lakelm.checkpoint.source import Source, is_export
from lakelm.folder.contents import own_spec
from lakelm.store import cache, names, revisions
from lakelm.store.conversion import is_converted, spec_of
from lakelm.transformer.spec import DecoderSpec


def peek_spec(source: Source) -> DecoderSpec | None:
    """None for another tool's graph. It downloads no checkpoint's weights, and nothing for a model in the cache."""
    if is_converted(source):
        return own_spec(Path(source.name))
    with names.suggesting(source.name):
        source = names.with_default_tag(source)
        serving = revisions.serving(source)
        for entry in cache.entries(source):
            if entry.manifest and entry.manifest.revision in serving:
                return own_spec(entry.folder)
        source, checkpoints = names.fetched(source), list[Path]()
        at_hand = source.at_hand()
        path = source.fetch(checkpoints.append, with_weights=False)
        # A download shows whether it is an export only by its list of files.
        return spec_of(path) if checkpoints or (at_hand and not is_export(path)) else None
