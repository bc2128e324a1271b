"""Another tool's export: finding out how it can run, and making its weights symmetric for an NPU."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from lakelm.arrays import Floats
from lakelm.backends.compile_cache import CompileCache
from lakelm.backends.contract import Backend, BatchItem
from lakelm.backends.devices import Device
from lakelm.backends.openvino.compiler import EXACT, EXACT_ARITHMETIC, Compiler
from lakelm.backends.openvino.graph import exports
from lakelm.backends.openvino.graph.head import unfit_for_npu
from lakelm.backends.openvino.graph.nodes import ov
from lakelm.backends.openvino.graph.search import UnknownGraph, name_uniquely
from lakelm.backends.openvino.graph.static import StaticGraphs
from lakelm.backends.openvino.graph.weights import main_format, stored_matrices
from lakelm.backends.openvino.load import open_on_cpu, read_graph, read_model, reference_backend
from lakelm.backends.openvino.npu.backend import StaticBackend
from lakelm.backends.openvino.stateful import StatefulBackend, on_cpu
from lakelm.chat.encoder import PromptEncoder
from lakelm.convert.pipeline import write_graph
from lakelm.convert.quality.grades import GOOD
from lakelm.convert.quality.kl import Comparison, built_in_passages, compare, summarize
from lakelm.convert.recipe import Recipe, new_manifest
from lakelm.errors import Error, summary, writing_to
from lakelm.feedback import listening, note, progress
from lakelm.formats.folder.info import ModelInfo
from lakelm.formats.folder.manifest import ExportInfo
from lakelm.formats.source import OpenedSource
from lakelm.model.rounding import round_to_nearest
from lakelm.model.weight_formats import INT8, Format


def survey(folder: Path) -> ExportInfo:
    """Inspect an export's graph, and try each rewrite of its attention to find out which backends can run it."""
    graph, info = read_graph(folder), ModelInfo.read(folder)
    try:
        exports.require_language_model(graph)
        matrices = stored_matrices(graph)
        found = ExportInfo(
            cache=exports.cache_kind(graph),
            weights=main_format(matrices),
            asymmetric=bool(unfit_for_npu(graph)),
            duplicate_names=exports.duplicate_names(graph),
        )
        exports.with_state(graph.clone(), None)
    except UnknownGraph as error:
        raise Error(
            f"The graph in {folder} is not a language model that lakelm can feed: {error}. "
            "Give the original model, or export it with --task text-generation-with-past."
        ) from error
    # Every rewrite puts its own mask in place of the graph's, which may have held more than we know.
    tokens = [token * 37 % info.vocabulary for token in range(1, min(info.positions, 20))]
    expected = None
    if not info.known or found.cache == exports.NO_CACHE:
        with progress("Checking the export"):
            expected = _logits(reference_backend(folder), tokens)

    def objection(rewrite: Callable[[Any], Callable[[], Backend]]) -> str:
        """Return why this rewrite fails or changes the logits, or an empty string if it works."""
        try:
            if info.windows is None:
                return "config.json does not tell which tokens its layers see"
            start = rewrite(read_model(folder, info))
            if expected is not None and not np.std(_logits(start(), tokens) - expected) <= 0.01 * np.std(expected):
                return "its mask holds more than which tokens are seen"
        except (UnknownGraph, RuntimeError) as error:
            return summary(error)
        return ""

    def static(model: Any) -> Callable[[], Backend]:
        graphs = StaticGraphs(model, info.windows, f32=True)
        graphs.step(8, 64)
        properties = EXACT_ARITHMETIC | {"CACHE_DIR": ""}  # an empty CACHE_DIR keeps nothing
        compiler = Compiler(Device("CPU", ""), properties, CompileCache(folder), "a check", "CACHE_DIR")
        return partial(StaticBackend, graphs, compiler, 64)

    with listening(lambda event: None):
        as_it_is = objection(lambda model: partial(open_on_cpu, model, info, dict(EXACT), 64))
        return replace(found, as_it_is=as_it_is, not_static=as_it_is or objection(static))


def against_export(folder: Path, passages: Sequence[list[int]], logits: Iterable[Floats]) -> list[Comparison]:
    """Compare each passage's logits with the export's own in f32, since an export has no float model."""
    reference = reference_backend(folder)
    return [
        compare(_all_logits(reference, passage), actual, np.roll(passage, -1))
        for passage, actual in zip(passages, logits, strict=True)
    ]


def _all_logits(backend: Backend, passage: list[int]) -> Floats:
    backend.truncate(0, 0)
    return backend.forward([BatchItem(0, passage, len(passage), len(passage))]).logits


def make_symmetric(export: OpenedSource, out: Path, recipe: Recipe, source: str, revision: str) -> None:
    """Fill the empty folder `out` with a copy of the export whose weights have no zero points.

    Rounding 4-bit weights again doubles their error, so they become int8 unless 4 bits measure well.
    """
    info = export.info
    encoder = PromptEncoder(export.path, info.vocabulary, info.positions)
    passages, quality = built_in_passages(encoder), None
    for keep_int4 in (True, False) if recipe.check else (False,):
        model, kept = read_model(export.path, replace(info, windows=None)), []
        asymmetric = unfit_for_npu(model)
        with progress("Making the weights symmetric", len(asymmetric)) as advance:
            for matrix in asymmetric:
                format = Format(4, group=matrix.group) if keep_int4 and matrix.bits == 4 else INT8
                kept.append(round_to_nearest(matrix.codes.get_node().get_friendly_name(), matrix.values(), format))
                matrix.replace(kept[-1])
                advance()
        name_uniquely(model)
        if recipe.check:
            with progress("Measuring quality"):
                backend = StatefulBackend(model.clone(), on_cpu(EXACT))
                logits = (_all_logits(backend, passage) for passage in passages)
                quality = summarize(against_export(export.path, passages, logits))
                del backend, logits
        if quality is None or quality.under(GOOD) or not any(matrix.format.bits == 4 for matrix in kept):
            break
    weights = main_format(stored_matrices(model))
    if quality:
        quality.judge(weights, "best", force=recipe.force)
    measured = f" Beside the export, it is {quality}." if quality else ""
    note(f"An NPU cannot run this export's asymmetric weights, so the cache gets a copy in {weights}.{measured}")
    manifest = new_manifest(source, revision, export.architecture, weights, recipe.stored())
    manifest.storage, manifest.openvino = "export", ov.get_version()
    manifest.quality = asdict(quality) if quality else None
    with writing_to(out.parent), progress("Writing the model"):
        export.write_descriptions(out)
        write_graph(model, out)
        manifest.seal(out)


def _logits(backend: Backend, tokens: list[int]) -> Floats:
    """Return the logits at the end of a prefill, and of the last three tokens as they are decoded."""
    prompt = max(len(tokens) - 3, 1)
    steps = [tokens[:prompt], *([token] for token in tokens[prompt:])]
    return np.concatenate([backend.forward([BatchItem(0, step, 1, len(tokens))]).logits for step in steps])
