"""From a checkpoint to the files of a converted folder."""

import shutil
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from lakelm._version import __version__
from lakelm.backends.openvino.graph.builder import build_model, save_model
from lakelm.backends.openvino.graph.nodes import ov
from lakelm.backends.openvino.graph.tokenizers import require_converter, write_tokenizer_graphs
from lakelm.backends.openvino.graph.weights import bytes_a_token
from lakelm.chat.encoder import PromptEncoder
from lakelm.convert.calibration import Journal
from lakelm.convert.quality.grades import POOR, Ruined
from lakelm.convert.quantizer import Attempt, Quantizer
from lakelm.convert.recipe import CONVERTER_VERSION, Recipe
from lakelm.errors import Error, UsageError, out_of_disk, summary, writing_to
from lakelm.feedback import note, progress, size_text
from lakelm.formats.folder.contents import graph_index, store_contents
from lakelm.formats.folder.manifest import MANIFEST, MODEL_XML, NATIVE_ONLY, WITH_GRAPH, Manifest
from lakelm.formats.huggingface.files import copy_small_files
from lakelm.formats.huggingface.prequantized import open_checkpoint
from lakelm.formats.huggingface.tensors import Tensors
from lakelm.formats.huggingface.weights import FloatWeights
from lakelm.model.families.config import describe, text_config
from lakelm.system.files import read_json, write_json


def convert(
    checkpoint: Path, out: Path, work: Path, recipe: Recipe, source: str, revision: str, tensors: Tensors | None = None
) -> None:
    """Fill the empty folder `out`, its manifest last. An interrupted calibration leaves its progress in `work`.

    With `tensors`, the checkpoint's folder needs only its config and its tokenizer.
    """
    if recipe.genai:
        require_converter()
    config = read_json(checkpoint / "config.json")
    spec = describe(config)
    encoder = PromptEncoder(checkpoint, spec.vocabulary, spec.positions)
    weights = FloatWeights(spec, tensors or open_checkpoint(checkpoint))
    quantizer = Quantizer(weights, encoder, recipe, Journal(work), out)

    def write(attempt: Attempt) -> Manifest:
        plan = attempt.plan
        manifest = Manifest(
            source=source,
            revision=revision,
            family=spec.family,
            weights=plan.name,
            exceptions=attempt.exceptions,
            effort=quantizer.effort(plan),
            rotated=quantizer.rotates(plan),
            recipe=recipe.key,
            converter=CONVERTER_VERSION,
            lakelm=__version__,
            openvino=ov.get_version(),
            format_version=WITH_GRAPH if attempt.quantized else NATIVE_ONLY,
        )
        with writing_to(out.parent), progress("Writing the model"):
            write_json(out / "config.json", text_config(config))
            copy_descriptions(checkpoint, out, encoder)
            if attempt.quantized:
                write_graph(build_model(plan.spec, attempt.quantized.tensors), out)
            store_contents(manifest, plan.spec, attempt.index or graph_index(plan.spec, out))
            if recipe.genai:
                write_tokenizer_graphs(out)
            manifest.seal(out)
        return manifest

    try:
        attempt = quantizer.first()
        if recipe.effort == "best" and attempt.keeps_weights:
            raise UsageError(
                f"{source} is quantized already and keeps its weights, so there is nothing to calibrate. "
                "Leave out --effort best and --calibration, or give the original model."
            )
        manifest, quality = write(attempt), None
        while recipe.check and (better := quantizer.repair(attempt, quality := quantizer.measure(attempt))):
            note(f"{attempt.plan} is {quality}. Converting again, with more bits.")
            with writing_to(out.parent):
                for name in (MANIFEST, *manifest.files):
                    (out / name).unlink()
            manifest = write(attempt := quantizer.attempt(better))
        quantizer.explain(attempt, quality)
        if quality:
            quality.judge(manifest.weights, manifest.effort, force=recipe.force)
            if recipe.format is None and not attempt.keeps_weights:
                note(f"Chose {attempt.plan} ({size_text(attempt.plan.size)}).")
            if quality.under(POOR):
                note(f"Quality is {quality}.")
            with writing_to(out.parent):
                replace(manifest, quality=asdict(quality)).write(out)
    except Ruined:
        shutil.rmtree(work, ignore_errors=True)
        raise
    shutil.rmtree(work, ignore_errors=True)


def copy_descriptions(checkpoint: Path, out: Path, encoder: PromptEncoder) -> None:
    copy_small_files(checkpoint, out, encoder.tokenizer)


def write_graph(model: Any, out: Path) -> None:
    try:
        save_model(model, out / MODEL_XML)
    except RuntimeError as error:
        # OpenVINO reports a failed write as a stream error, with no reason.
        if shutil.disk_usage(out).free < bytes_a_token(model) or "iostream" in str(error):
            raise out_of_disk(out.parent) from error
        raise Error(f"Cannot write the model to {out.parent}: {summary(error)}. Choose another folder.") from error
