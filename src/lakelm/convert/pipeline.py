"""From a checkpoint to the files of a converted folder."""

import shutil
from dataclasses import asdict
from pathlib import Path
from typing import Any

from lakelm._version import __version__
from lakelm.checkpoint.files import read_json, read_text, write_json
from lakelm.checkpoint.prompts import PromptEncoder
from lakelm.checkpoint.tensors import Tensors, open_tensors
from lakelm.checkpoint.tokenizer import TOKENIZER_FILES
from lakelm.convert.calibration.journal import Journal
from lakelm.convert.prequantized import explain_import
from lakelm.convert.quality.grades import POOR, Ruined
from lakelm.convert.quantizer import Quantizer
from lakelm.convert.recipe import CONVERTER_VERSION, Recipe
from lakelm.errors import Error, out_of_disk, summary, writing_to
from lakelm.families.config import describe, text_config
from lakelm.families.weights import FloatWeights
from lakelm.feedback import note, progress
from lakelm.folder.contents import graph_index, store_contents
from lakelm.folder.manifest import MODEL_XML, Manifest
from lakelm.graph.constants import bytes_a_token
from lakelm.graph.ov import ov
from lakelm.graph.stateful import build_model, save_model
from lakelm.graph.tokenizers import require_converter, write_tokenizer_graphs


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
    weights = FloatWeights(spec, tensors or open_tensors(checkpoint))
    quantizer = Quantizer(weights, encoder, recipe, Journal(work))
    try:
        quantized, quality = quantizer.make()
        plan = quantized.plan
        explain_import(weights, plan, quality)
        if quality:
            quality.judge(plan.format.name, quantizer.effort(plan), force=recipe.force)
            if quality.under(POOR):
                note(f"Quality is {quality}.")
    except Ruined:
        shutil.rmtree(work, ignore_errors=True)
        raise
    manifest = Manifest(
        source=source,
        revision=revision,
        family=spec.family,
        weights=plan.format.name,
        exceptions=plan.exceptions,
        effort=quantizer.effort(plan),
        rotated=quantizer.rotates(plan),
        quality=asdict(quality) if quality else None,
        recipe=recipe.key,
        converter=CONVERTER_VERSION,
        lakelm=__version__,
        openvino=ov.get_version(),
    )
    with writing_to(out.parent), progress("Writing the model"):
        write_json(out / "config.json", text_config(config))
        copy_descriptions(checkpoint, out, encoder)
        write_graph(build_model(plan.spec, quantized.tensors), out)
        store_contents(manifest, plan.spec, graph_index(plan.spec, out))
        if recipe.genai:
            write_tokenizer_graphs(out)
        manifest.seal(out)
    shutil.rmtree(work, ignore_errors=True)


def copy_descriptions(checkpoint: Path, out: Path, encoder: PromptEncoder) -> None:
    """As clean UTF-8, which other tools insist on."""
    templates = [path.relative_to(checkpoint) for path in checkpoint.glob("additional_chat_templates/*.jinja")]
    for name in (*map(Path, ("generation_config.json", *TOKENIZER_FILES)), *templates):
        if not (checkpoint / name).is_file():
            continue
        (out / name).parent.mkdir(exist_ok=True)
        if name.suffix == ".model":
            shutil.copyfile(checkpoint / name, out / name)
        else:
            (out / name).write_bytes(read_text(checkpoint / name).encode())
    if not (out / "tokenizer.json").exists():
        (out / "tokenizer.json").write_bytes(encoder.tokenizer.backend.to_str().encode())


def write_graph(model: Any, out: Path) -> None:
    try:
        save_model(model, out / MODEL_XML)
    except RuntimeError as error:
        # OpenVINO reports a failed write as a stream error, with no reason.
        if shutil.disk_usage(out).free < bytes_a_token(model) or "iostream" in str(error):
            raise out_of_disk(out.parent) from error
        raise Error(f"Cannot write the model to {out.parent}: {summary(error)}. Choose another folder.") from error
