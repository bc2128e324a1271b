"""The whole model as the stateful IR of a converted folder."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from lakelm.arrays import Array
from lakelm.graph.attention import CachedAttention
from lakelm.graph.decoder import Decoder
from lakelm.graph.ov import Node, f32, i64, ops, ov, parameter, result, view
from lakelm.graph.walk import name_uniquely
from lakelm.quant.matrix import Matrix, pack_nibbles
from lakelm.transformer.spec import DecoderSpec

Stored = Mapping[str, Matrix | Array]


def build_model(spec: DecoderSpec, outer: Stored, layers: Sequence[Stored]) -> Any:
    """The model borrows the matrices' memory, so they must outlive it."""
    input_ids, attention_mask, position_ids = (
        parameter(name, [-1, -1], ov.Type.i64) for name in ("input_ids", "attention_mask", "position_ids")
    )
    beam_idx = parameter("beam_idx", [-1], ov.Type.i32)
    decoder, cached = Decoder(spec, position_ids), CachedAttention(input_ids, attention_mask, beam_idx)
    ends = _constants("", outer)
    hidden = decoder.embed(input_ids, ends)
    for index, (layer, stored) in enumerate(zip(spec.layers, layers, strict=True)):
        attend = partial(cached, scale=layer.score_scale, window=layer.window, cap=spec.score_cap)
        hidden = decoder.layer(hidden, layer, _constants(f"layers.{index}.", stored), attend)["output"]
    logits = result("logits", decoder.head(decoder.final_norm(hidden, ends), ends))
    model = ov.Model([logits], cached.sinks, [input_ids, attention_mask, position_ids, beam_idx], spec.family)
    # The GPU computes in f16, and with this hint scales activations down around each matrix.
    model.set_rt_info("8.0", ["runtime_options", "ACTIVATIONS_SCALE_FACTOR"])
    name_uniquely(model)
    return model


def save_model(model: Any, xml: Path) -> None:
    ov.serialize(model, xml, xml.with_suffix(".bin"))


def matrix_node(name: str, matrix: Matrix) -> Node:
    """The matrix as f32, by the chain that every plugin runs without expanding it."""
    rows, width = matrix.shape
    format = matrix.format
    if matrix.scale is None:
        node = _constant(name, matrix.data, [rows, width], ov.Type.f32 if format.bits == 32 else ov.Type.f16)
        return node if format.bits == 32 else ops.convert(node, ov.Type.f32)
    groups = matrix.scale.shape[1]
    shape = [rows, groups, width // groups] if groups > 1 else [rows, width]
    kind = ov.Type.i8 if format.bits == 8 else ov.Type.i4 if format.symmetric else ov.Type.u4
    node = ops.convert(_constant(name, matrix.data, shape, kind), ov.Type.f16)
    if matrix.zero is not None:
        zeros = pack_nibbles(np.append(matrix.zero, np.zeros(matrix.zero.size % 2, np.uint8)))
        node = ops.subtract(
            node, ops.convert(_constant(f"{name}/zero_point", zeros, [*shape[:-1], 1], kind, copy=True), ov.Type.f16)
        )
    node = ops.multiply(node, _constant(f"{name}/scale", matrix.scale, [*shape[:-1], 1], ov.Type.f16))
    if groups > 1:
        node = ops.reshape(node, i64([rows, width]), special_zero=False)
    return ops.convert(node, ov.Type.f32)


def vector_shape(name: str, size: int) -> list[int]:
    return [1, 1, 1, size] if name in ("q_norm", "k_norm") else [1, 1, size]


def _constants(prefix: str, stored: Stored) -> dict[str, Node]:
    nodes = {}
    for name, tensor in stored.items():
        if isinstance(tensor, Matrix):
            nodes[name] = matrix_node(prefix + name, tensor)
        else:
            nodes[name] = f32(tensor.reshape(vector_shape(name, tensor.size)))
            nodes[name].set_friendly_name(prefix + name)
    return nodes


def _constant(name: str, data: Array, shape: list[int], kind: Any, *, copy: bool = False) -> Node:
    node = ov.op.Constant(view(data, shape, kind), shared_memory=not copy)
    node.set_friendly_name(name)
    return node
