"""A mixture of experts: a step's tokens are sorted by expert, and each expert multiplies only its own."""

from typing import Any

import numpy as np

from lakelm.graph.attention import dimension
from lakelm.graph.ov import Node, f32, grouped_matmul, i64, ops, ov, reshaped
from lakelm.graph.walk import outputs_of_kind, redirect, source
from lakelm.graph.weights import each_expert, experts_constants
from lakelm.transformer.experts import SIGMOID_EPSILON, Experts

#: A grouped product would expand MXFP4 to floats.
_GROUPED = (ov.Type.f32, ov.Type.f16, ov.Type.i8, ov.Type.i4, ov.Type.u4)


class Routing:
    """Its values have a row for each choice of each token, [1, tokens * active, width], sorted by expert."""

    def __init__(self, logits: Node, experts: Experts, choice_bias: Node | None, expert_scales: Node | None) -> None:
        self._experts = experts
        scores = ops.softmax(logits, 2) if experts.scoring == "softmax" else ops.sigmoid(logits)
        ranked = scores if choice_bias is None else ops.add(scores, choice_bias)
        chosen = ops.topk(ranked, i64(experts.active), 2, "max", "value").output(1)
        shares = ops.gather_elements(scores, chosen, 2)
        if experts.normalized:
            total = ops.reduce_sum(shares, i64([2]), keep_dims=True)
            shares = ops.divide(shares, ops.add(total, f32(SIGMOID_EPSILON)) if experts.scoring == "sigmoid" else total)
        if experts.weight_scale != 1:
            shares = ops.multiply(shares, f32(experts.weight_scale))
        if expert_scales is not None:
            shares = ops.multiply(shares, ops.gather(reshaped(expert_scales, -1), chosen, i64(0)))
        self._shares, self._chosen_shape = shares, ops.shape_of(chosen)

        choices = reshaped(chosen, -1)
        count = ops.gather(ops.shape_of(choices), i64(0), i64(0))
        self._expert_of, self._order = ops.topk(choices, count, 0, "min", "value").outputs()
        reached = ops.less_equal(reshaped(choices, 1, -1), _i32(np.arange(experts.count)[:, None]))
        #: Where each expert's rows end.
        self._ends = ops.reduce_sum(ops.convert(reached, ov.Type.i32), i64([1]))
        self._places = ops.scatter_update(self._order, self._order, ops.range(i64(0), count, i64(1), "i32"), i64(0))

    def spread(self, x: Node) -> Node:
        tokens = ops.divide(self._order, _i32(self._experts.active))
        return ops.gather(reshaped(x, 1, -1, dimension(x, 2)), tokens, i64(1))

    def product(self, x: Node, matrix: Node) -> Node:
        """The matrix is [experts, rows, columns]."""
        return ops.unsqueeze(grouped_matmul(ops.squeeze(x, i64(0)), matrix, self._ends), i64(0))

    def biases(self, stacked: Node) -> Node:
        return ops.gather(reshaped(stacked, 1, self._experts.count, -1), self._expert_of, i64(1))

    def combine(self, x: Node) -> Node:
        """Each token's rows, weighed and added up."""
        places = ops.reshape(self._places, self._chosen_shape, special_zero=False)
        rows = ops.gather(ops.squeeze(x, i64(0)), places, i64(0))
        return ops.reduce_sum(ops.multiply(rows, ops.unsqueeze(self._shares, i64(3))), i64([2]))


def separate_experts(model: Any, *, grouped: bool) -> None:
    """Give each expert a product of its own, unless the device has a `grouped` one that reads its type."""
    for output in outputs_of_kind(model, "GroupedMatMul"):
        rows, matrix, ends = (source(output, index) for index in range(3))
        if (constants := experts_constants(matrix)) and not (grouped and constants[0].get_element_type() in _GROUPED):
            starts = ops.concat([_i32([0]), ops.slice(ends, i64([0]), i64([-1]), i64([1]))], 0)
            parts = ops.variadic_split(rows, i64(0), ops.subtract(ends, starts)).outputs()
            # The plugins skip a product of no rows.
            products = [ops.matmul(*pair, False, True) for pair in zip(parts, each_expert(constants), strict=True)]
            redirect(output, ops.concat(products, 0))


def _i32(value: Any) -> Node:
    return ops.constant(np.asarray(value, np.int32))
