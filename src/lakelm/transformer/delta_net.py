"""The gated delta net: a mixer whose memory is one matrix for each head, however long the sequence."""

from collections.abc import Mapping
from typing import ClassVar

from lakelm.transformer.ops import Ops, V
from lakelm.transformer.part import Count, Linear, Norm, Part, Shapes, State, tensor_name

#: Added to the sum of squares that queries and keys are normalized by.
L2_EPSILON = 1e-6


class DeltaNet(Part, frozen=True, tag="delta_net"):
    linear_ends: ClassVar[bool] = True

    key_heads: Count
    value_heads: Count
    key_size: Count
    value_size: Count
    kernel: Count
    norm: Norm
    #: Value head h has key head h % key_heads, not h // repeats. GGUF stores it so; only the kernels run it.
    tiled: bool = False

    def __post_init__(self) -> None:
        if self.value_heads % self.key_heads or self.kernel < 2:
            raise ValueError("the sizes of a delta net contradict each other")

    @property
    def channels(self) -> int:
        """Of the queries, keys and values side by side."""
        return 2 * self.key_heads * self.key_size + self.value_heads * self.value_size

    def matrices(self, hidden_size: int) -> Mapping[str, Linear]:
        values = self.value_heads * self.value_size
        return {
            "delta_qkv": Linear(self.channels, hidden_size),
            "delta_z": Linear(values, hidden_size),
            **dict.fromkeys(("delta_a", "delta_b"), Linear(self.value_heads, hidden_size, precise=True)),
            "delta_out": Linear(hidden_size, values, reads="recalled", writes=True),
        }

    def vectors(self, hidden_size: int) -> Shapes:
        by_head: Shapes = dict.fromkeys(("delta_rate", "delta_step"), (self.value_heads,))
        return {"conv": (self.channels * self.kernel,)} | by_head | self.norm.shapes("delta_norm", self.value_size)

    def state(self) -> Mapping[str, State]:
        return {
            "conv": State((self.kernel - 1, self.channels), per_token=False),
            "delta": State((self.value_heads, self.key_size, self.value_size), per_token=False),
        }

    def forward(self, ops: Ops[V], x: V, layer: int) -> V:
        mixed, z, a, b = (self.linear(ops, x, layer, f"delta_{role}") for role in ("qkv", "z", "a", "b"))
        mixed = ops.activate(ops.convolve(mixed, tensor_name(layer, "conv"), None, self.kernel, layer), "silu")
        recalled = ops.delta_rule(mixed, a, b, self, layer)
        recalled = ops.norm(recalled, tensor_name(layer, "delta_norm"), self.norm, self.value_size)
        return self.linear(ops, ops.multiply(ops.activate(z, "silu"), recalled), layer, "delta_out")
