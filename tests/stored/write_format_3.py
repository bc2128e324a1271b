"""Wrote the files in format-3/: a model with every kind of part, with a graph and without. Never write them again.

It is kept as a record of how they were made. Today's code writes format 5, and cannot make them.
"""

import sys
from pathlib import Path

import numpy as np
import tiny
from safetensors.numpy import save_file

import lakelm
from lakelm.backends.openvino.graph.builder import build_model, save_model
from lakelm.convert import numpy_ops
from lakelm.convert.layer_loop import QuantizedModel
from lakelm.convert.plan import FixedPlan
from lakelm.formats.folder.contents import graph_index, store_contents
from lakelm.formats.folder.manifest import MODEL_XML, NATIVE_WEIGHTS, Manifest
from lakelm.formats.folder.weights_file import WeightsWriter
from lakelm.model.feed_forward import Experts, Mlp, MlpAndExperts
from lakelm.model.matrix import Matrix
from lakelm.model.mixers import Attention, DeltaNet, ShortConv
from lakelm.model.ops import Norm, Rope
from lakelm.model.rounding import round_to_nearest
from lakelm.model.spec import DecoderSpec, LayerEmbedding, LayerSpec
from lakelm.model.weight_formats import MXFP4, Format
from lakelm.system.files import write_json

NORM, MLP, ROPE = Norm(1e-6), Mlp(32, "silu", True), Rope((1.0, 0.3, 0.1, 0.03), query_growth=(0.5, 4))
BIASES = ("router", "experts_gate", "experts_up", "experts_down")
PARTS = [
    (DeltaNet(1, 2, 16, 16, 4, NORM), Experts(3, 2, 32, "silu", shared=MLP, shared_gate=True)),
    (
        Attention(2, 1, 16, 0.25, ROPE, gate="channel", sinks=True, value_norm=NORM, keys_as_values=True),
        MlpAndExperts(MLP, Experts(3, 2, 32, "gelu_tanh", expert_scales=True), NORM),
    ),
    (
        ShortConv(32, 3, conv_bias=True),
        Experts(3, 2, 32, "silu", "sigmoid", choice_bias=True, weight_scale=1.5, clamp=(2.0, 1.7), biases=BIASES),
    ),
    (Attention(2, 1, 16, 0.25, ROPE, kv_layer=1, gate="head"), MLP),
]
LAYERS = tuple(
    LayerSpec(*parts, update_scale=0.5, embedding=LayerEmbedding(16, "silu"), scaled=True) for parts in PARTS
)
SPEC = DecoderSpec("qwen3_5", tiny.VOCABULARY, 32, 64, LAYERS, NORM, tied=True, logit_scale=2.0)


def main(out):
    plan, random, tensors = FixedPlan(SPEC, Format(4, group=32)), np.random.default_rng(0), {}
    formats = {f"layers.{n}.{role}": format for n in range(len(LAYERS)) for role, format in plan.formats(n).items()}
    for name, shape in SPEC.shapes().items():
        if len(shape) == 1:
            centre = 1.0 if name.endswith(("norm", "scalar", "scales")) else -1.0 if name.endswith("rate") else 0.0
            tensors[name] = random.normal(centre, 0.2, shape).astype(np.float32)
        elif name.startswith("layers.2.experts"):
            codes = random.integers(0, 256, (shape[0], 16), np.uint8)
            tensors[name] = Matrix(MXFP4, codes, random.integers(122, 124, (shape[0], 1), np.uint8))
        else:
            values = random.normal(0, 0.2, shape).astype(np.float32)
            tensors[name] = round_to_nearest(name, values, formats.get(name, plan.outer_format(name)))
    for name in ("graph", "native"):
        (folder := out / name).mkdir(parents=True)
        tiny.byte_tokenizer().save_pretrained(folder)
        write_json(folder / "config.json", {"model_type": SPEC.family})
        if name == "graph":
            save_model(build_model(SPEC, tensors), folder / MODEL_XML)
        else:
            with (folder / NATIVE_WEIGHTS).open("wb") as file:
                writer = WeightsWriter(file)
                for item in tensors.items():
                    writer.add(*item)
        manifest = Manifest("tiny/parts", "", SPEC.family, plan.name, plan.exceptions)
        store_contents(manifest, SPEC, graph_index(SPEC, folder) if name == "graph" else writer.index)
        manifest.seal(folder)
    weights = QuantizedModel.of(plan, tensors)
    batch = numpy_ops.Activations.embed(weights, np.array([tiny.random_ids(12)]))
    for index in range(len(LAYERS)):
        batch = batch.through(index, weights.layer(index))
    logits = {"floats": numpy_ops.logits(weights, batch.final_norm(weights)[0])}
    with lakelm.load(out / "native", "cpu", isolate=False) as loaded:
        save_file(logits | {"kernels": loaded.logits(tiny.random_ids(12))}, out / "logits.safetensors")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
