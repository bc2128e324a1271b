"""The dense feed-forward part."""

from collections.abc import Mapping
from typing import ClassVar

from lakelm.transformer.ops import Activation, Ops, V
from lakelm.transformer.part import Count, Linear, Link, Part


class Mlp(Part, frozen=True, tag="mlp"):
    linear_ends: ClassVar[bool] = True

    intermediate_size: Count
    activation: Activation
    gated: bool

    def matrices(self, hidden_size: int) -> Mapping[str, Linear]:
        first = dict.fromkeys(("gate", "up") if self.gated else ("up",), Linear(self.intermediate_size, hidden_size))
        return first | {"down": Linear(hidden_size, self.intermediate_size, reads="activated", writes=True)}

    def links(self) -> tuple[Link, ...]:
        return (Link("up", "down"),) if self.gated else ()

    def forward(self, ops: Ops[V], x: V, layer: int) -> V:
        if self.gated:
            gate, up = (self.linear(ops, x, layer, role) for role in ("gate", "up"))
            inner = ops.multiply(ops.activate(gate, self.activation), up)
        else:
            inner = ops.activate(self.linear(ops, x, layer, "up"), self.activation)
        return self.linear(ops, inner, layer, "down")
