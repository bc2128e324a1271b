"""Running a model in f32 a layer at a time, so that only one layer's weights are ever in memory."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.backends.ov.cpu_properties import EXACT_ARITHMETIC, is_x86
from lakelm.families.weights import TABLE_ROWS, Weights
from lakelm.graph import parts
from lakelm.graph.ov import core
from lakelm.quant.rounding import widened
from lakelm.transformer.spec import DecoderSpec

_TOKENS_AT_ONCE = 2048


class Layerwise:
    """Hidden states are [sequences, tokens, width]. Every sequence starts at position 0."""

    def __init__(self, spec: DecoderSpec, *, f32: bool = True) -> None:
        """Unless `exact`, a processor that has bf16 uses it."""
        self._spec = spec
        self._properties = EXACT_ARITHMETIC if f32 or not is_x86() else {}
        self._requests: dict[object, Any] = {}

    def embed(self, weights: Weights, tokens: Array) -> Floats:
        distinct, places = np.unique(tokens, return_inverse=True)
        blocks = [
            weights.outer("embed", slice(start, start + TABLE_ROWS))[
                distinct[distinct // TABLE_ROWS == start // TABLE_ROWS] - start
            ]
            for start in np.unique(distinct // TABLE_ROWS * TABLE_ROWS).tolist()
        ]
        shared = {"embed": np.concatenate(blocks)}
        if self._spec.learned_positions:
            shared["positions"] = weights.outer("positions")
        batched = {"input_ids": places.reshape(tokens.shape)}
        return self._run("embed", lambda: parts.embedding_graph(self._spec), shared, batched)["output"]

    def layer(
        self,
        index: int,
        tensors: Mapping[str, Array],
        values: Mapping[str, Floats],
        wanted: Sequence[str] = ("output",),
    ) -> dict[str, Floats]:
        """`values` holds `hidden`, and any of the layer's inner values that need not be computed again."""
        layer, given = self._spec.layers[index], tuple(name for name in values if name != "hidden")
        distance = np.subtract.outer(*[np.arange(values["hidden"].shape[1])] * 2)
        visible = (distance >= 0) & (distance < (layer.mixer.window or len(distance)))
        shared = {**tensors, "mask": np.where(visible, np.float32(0), np.finfo(np.float32).min)}
        return self._run(
            (layer, given, *wanted), lambda: parts.layer_graph(self._spec, index, given, wanted), shared, values
        )

    def final_norm(self, weights: Weights, hidden: Floats) -> Floats:
        names = self._spec.outer_shapes().keys() & {"norm", "norm.bias", "head_mix"}
        shared = {name: weights.outer(name) for name in names}
        return self._run("norm", lambda: parts.final_norm_graph(self._spec), shared, {"hidden": hidden})["output"]

    def logits(self, weights: Weights, normed: Floats) -> Floats:
        """For [tokens, width]."""
        names = self._spec.outer_shapes().keys() & {self._spec.head, "head.bias"}
        logits = np.empty((len(normed), self._spec.vocabulary), np.float32)
        for start in range(0, self._spec.vocabulary, TABLE_ROWS):
            rows = slice(start, start + TABLE_ROWS)
            shared = {name: weights.outer(name, rows) for name in names}
            logits[:, rows] = self._run("head", lambda: parts.head_graph(self._spec), shared, {"hidden": normed[None]})[
                "output"
            ][0]
        return logits

    def _run(
        self, key: object, build: Callable[[], Any], shared: Mapping[str, Array], batched: Mapping[str, Array]
    ) -> dict[str, Floats]:
        if key not in self._requests:
            graph = build()
            # Two outputs may be one tensor, which has one name.
            names = [node.get_friendly_name().removesuffix("/result") for node in graph.get_results()]
            self._requests[key] = core().compile_model(graph, "CPU", self._properties).create_infer_request(), names
        request, names = self._requests[key]
        ranks = {port.any_name: len(port.get_partial_shape()) for port in request.model_inputs}
        fixed = {name: widened(shared[name]) for name in ranks.keys() & shared.keys()}
        fixed = {name: array.reshape((1,) * (ranks[name] - array.ndim) + array.shape) for name, array in fixed.items()}
        sequences, length = next(iter(batched.values())).shape[:2]
        batched = {**batched, "position_ids": np.tile(np.arange(length, dtype=np.int64), (sequences, 1))}
        outputs: dict[str, Floats] = {}
        step = max(1, _TOKENS_AT_ONCE // length)
        for start in range(0, sequences, step):
            inputs = fixed | {name: batched[name][start : start + step] for name in ranks.keys() & batched.keys()}
            request.infer(inputs, share_inputs=True, share_outputs=True)
            for name, part in zip(names, (tensor.data for tensor in request.output_tensors), strict=True):
                if start == 0:
                    outputs[name] = np.empty((sequences, *part.shape[1:]), np.float32)
                outputs[name][start : start + step] = part
        return outputs
