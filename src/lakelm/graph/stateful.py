"""The whole model as the stateful IR of a converted folder."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from lakelm.graph.builder import GraphBuilder
from lakelm.graph.ov import ov, parameter, result
from lakelm.graph.state import Variables
from lakelm.graph.walk import name_uniquely
from lakelm.graph.weights import weight_nodes
from lakelm.quant.matrix import Stored
from lakelm.transformer.decoder import Decoder
from lakelm.transformer.spec import DecoderSpec


def build_model(spec: DecoderSpec, tensors: Mapping[str, Stored]) -> Any:
    """The model borrows the matrices' memory, so they must outlive it."""
    input_ids, attention_mask, position_ids = (
        parameter(name, [-1, -1], ov.Type.i64) for name in ("input_ids", "attention_mask", "position_ids")
    )
    beam_idx = parameter("beam_idx", [-1], ov.Type.i32)
    states = Variables(input_ids, attention_mask, beam_idx)
    builder = GraphBuilder(weight_nodes(tensors, spec), input_ids, position_ids, states)
    logits = result("logits", Decoder(spec, builder).logits())
    model = ov.Model([logits], states.sinks, [input_ids, attention_mask, position_ids, beam_idx], spec.family)
    # By how much to scale activations down around each matrix, where they overflow a GPU's f16.
    model.set_rt_info("8.0", ["runtime_options", "ACTIVATIONS_SCALE_FACTOR"])
    name_uniquely(model)
    return model


def save_model(model: Any, xml: Path) -> None:
    ov.serialize(model, xml, xml.with_suffix(".bin"))
