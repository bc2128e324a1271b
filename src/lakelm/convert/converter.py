"""From a checkpoint to the files of a converted folder."""

import shutil
from pathlib import Path

from lakelm._version import __version__
from lakelm.checkpoint.files import read_json, read_text, write_json
from lakelm.checkpoint.prompts import PromptEncoder
from lakelm.checkpoint.tensors import open_tensors
from lakelm.checkpoint.tokenizer import TOKENIZER_FILES
from lakelm.convert.folder import MODEL_XML, Manifest
from lakelm.convert.headroom import WithHeadroom
from lakelm.convert.plan import Plan, Rounded, round_model
from lakelm.convert.recipe import CONVERTER_VERSION, Recipe
from lakelm.errors import Error, out_of_disk, summary, writing_to
from lakelm.families.config import describe, text_config
from lakelm.families.weights import FloatWeights
from lakelm.feedback import progress
from lakelm.graph.ov import ov
from lakelm.graph.stateful import build_model, save_model


def convert(checkpoint: Path, out: Path, recipe: Recipe, source: str, revision: str) -> None:
    """Fill the empty folder `out`. Its manifest is written last."""
    config = read_json(checkpoint / "config.json")
    spec = describe(config)
    encoder = PromptEncoder(checkpoint, spec.vocabulary, spec.positions)
    weights = WithHeadroom(FloatWeights(spec, open_tensors(checkpoint)))
    plan = Plan(weights.spec, recipe.format)
    plan.explain_fitting()
    rounded = round_model(weights, plan)
    spec = rounded.plan.spec
    manifest = Manifest(
        source=source,
        revision=revision,
        family=spec.family,
        weights=plan.format.name,
        exceptions=plan.exceptions,
        effort=recipe.effort,
        recipe=recipe.key,
        converter=CONVERTER_VERSION,
        lakelm=__version__,
        openvino=ov.get_version(),
    )
    with writing_to(out.parent), progress("Writing the model"):
        write_json(out / "config.json", text_config(config))
        _copy_descriptions(checkpoint, out, encoder)
        _write_graph(rounded, out)
        manifest.seal(out)


def _copy_descriptions(checkpoint: Path, out: Path, encoder: PromptEncoder) -> None:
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


def _write_graph(rounded: Rounded, out: Path) -> None:
    model = build_model(rounded.plan.spec, rounded.outer, rounded.layers)
    try:
        save_model(model, out / MODEL_XML)
    except RuntimeError as error:
        # OpenVINO reports a failed write as a stream error, with no reason.
        if shutil.disk_usage(out).free < rounded.plan.size or "iostream" in str(error):
            raise out_of_disk(out.parent) from error
        raise Error(f"Cannot write the model to {out.parent}: {summary(error)}. Choose another folder.") from error
