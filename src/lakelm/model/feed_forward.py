"""Feed-forward parts in which a router chooses a few of many experts for each token."""

from collections.abc import Mapping
from typing import ClassVar, Literal

from lakelm.model.ops import Activation, Count, Linear, Link, Norm, Ops, Part, Positive, Shapes, V, tensor_name

# The dense feed-forward part.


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


# Feed-forward parts in which a router chooses a few of many experts for each token.


#: Added to the sum that sigmoid scores are normalized by.
SIGMOID_EPSILON = 1e-6


class Experts(Part, frozen=True, tag="experts"):
    """Each expert is a gated MLP. Their matrices are stacked by rows, expert after expert."""

    linear_ends: ClassVar[bool] = True

    count: Count
    #: How many a token uses.
    active: Count
    intermediate_size: Count
    activation: Activation
    #: Over all the router's logits. The highest scores are chosen, and are the weights.
    scoring: Literal["softmax", "sigmoid"] = "softmax"
    #: The vector `choice_bias` is added to the scores for choosing, and not for weighing.
    choice_bias: bool = False
    #: The chosen weights are divided by their sum,
    normalized: bool = True
    #: then multiplied by this,
    weight_scale: Positive = 1.0
    #: and by the expert's own in the vector `expert_scales`.
    expert_scales: bool = False
    #: The limit and the slope of `Ops.clamped_swiglu`, which then takes the activation's place.
    clamp: tuple[Positive, Positive] | None = None
    #: An expert that every token uses, and whether a gate weighs it.
    shared: Mlp | None = None
    shared_gate: bool = False
    #: `experts_gate_up` has each expert's gate and then its up. GGUF may store them so; only the kernels run it.
    fused: bool = False

    def __post_init__(self) -> None:
        if self.active > self.count or (self.shared_gate and not self.shared):
            raise ValueError("the sizes of a mixture of experts contradict each other")
        if self.shared and self.shared.biases:
            raise ValueError("a shared expert has no biases")

    def matrices(self, hidden_size: int) -> Mapping[str, Linear]:
        count, size = self.count, self.intermediate_size
        first = {"experts_gate_up": 2 * size} if self.fused else {"experts_gate": size, "experts_up": size}
        return {
            "router": Linear(count, hidden_size, precise=True),
            **({"shared_gate": Linear(1, hidden_size, precise=True)} if self.shared_gate else {}),
            **{role: Linear(count * rows, hidden_size, experts=count) for role, rows in first.items()},
            **(self.shared.matrices(hidden_size) if self.shared else {}),
            "experts_down": Linear(count * hidden_size, size, reads="routed", writes=True, experts=count),
        }

    def vectors(self, hidden_size: int) -> Shapes:
        present = {"choice_bias": self.choice_bias, "expert_scales": self.expert_scales}
        return {name: (self.count,) for name, has in present.items() if has}

    def forward(self, ops: Ops[V], x: V, layer: int) -> V:
        logits = self.linear(ops, x, layer, "router")
        if not self.shared:
            return ops.experts(x, logits, self, layer)
        gate = self.linear(ops, x, layer, "shared_gate") if self.shared_gate else None
        shared = self.shared.forward(ops, x, layer)
        return ops.add(ops.experts(x, logits, self, layer), shared if gate is None else ops.gate(shared, gate))

    def inner(self, ops: Ops[V], gate: V, up: V) -> V:
        """What `experts_down` reads."""
        if self.clamp:
            return ops.clamped_swiglu(gate, up, *self.clamp)
        return ops.multiply(ops.activate(gate, self.activation), up)


class MlpAndExperts(Part, frozen=True, tag="mlp_and_experts"):
    """Two branches, each between norms of its own. The router has a third norm."""

    reads_stream: ClassVar[bool] = True

    mlp: Mlp
    experts: Experts
    norm: Norm

    def __post_init__(self) -> None:
        if self.mlp.biases or self.experts.biases or self.experts.shared or self.norm.centered:
            raise ValueError("experts beside an MLP have no biases and no shared expert")

    def matrices(self, hidden_size: int) -> Mapping[str, Linear]:
        reads = dict.fromkeys(("gate", "up"), "dense") | {"router": "routing"}
        reads |= dict.fromkeys(("experts_gate", "experts_up", "experts_gate_up"), "sparse")
        both = {**self.mlp.matrices(hidden_size), **self.experts.matrices(hidden_size)}
        return {
            role: matrix._replace(reads=reads.get(role, matrix.reads), writes=False) for role, matrix in both.items()
        }

    def vectors(self, hidden_size: int) -> Shapes:
        norms = ("mlp_norm", "dense_out_norm", "router_norm", "experts_norm", "experts_out_norm")
        return dict.fromkeys(norms, (hidden_size,)) | self.experts.vectors(hidden_size)

    def forward(self, ops: Ops[V], x: V, layer: int) -> V:
        def normed(value: V, role: str) -> V:
            return ops.norm(value, tensor_name(layer, role), self.norm)

        dense = normed(self.mlp.forward(ops, normed(x, "mlp_norm"), layer), "dense_out_norm")
        routing = ops.scale(normed(x, "router_norm"), ops.width(x) ** -0.5)
        logits = self.experts.linear(ops, routing, layer, "router")
        sparse = ops.experts(normed(x, "experts_norm"), logits, self.experts, layer)
        return ops.add(dense, normed(sparse, "experts_out_norm"))
