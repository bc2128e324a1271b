"""The mixer that attends to a KV cache."""

from collections.abc import Mapping
from typing import ClassVar

from lakelm.transformer.ops import Ops, V
from lakelm.transformer.part import Count, Linear, Link, Norm, Part, Positive, Shapes, State, tensor_name
from lakelm.transformer.rope import Rope


class Attention(Part, frozen=True, tag="attention"):
    linear_ends: ClassVar[bool] = True

    heads: Count
    kv_heads: Count
    head_size: Count
    scale: Positive
    rope: Rope | None = None
    #: How many of the latest tokens, itself included, a token sees.
    window: Count | None = None
    softcap: Positive | None = None
    qk_norm: Norm | None = None

    def __post_init__(self) -> None:
        if self.heads % self.kv_heads or (self.rope and self.rope.width > self.head_size):
            raise ValueError("the sizes of an attention contradict each other")

    def matrices(self, hidden_size: int) -> Mapping[str, Linear]:
        queries, keys = self.heads * self.head_size, self.kv_heads * self.head_size
        return {
            "q": Linear(queries, hidden_size),
            "k": Linear(keys, hidden_size),
            "v": Linear(keys, hidden_size),
            "o": Linear(hidden_size, queries, reads="attended", writes=True),
        }

    def vectors(self) -> Shapes:
        if not self.qk_norm:
            return {}
        return self.qk_norm.shapes("q_norm", self.head_size) | self.qk_norm.shapes("k_norm", self.head_size)

    def links(self) -> tuple[Link, ...]:
        return (Link("v", "o", self.kv_heads, self.heads // self.kv_heads, rotatable=True),)

    def state(self) -> Mapping[str, State]:
        return dict.fromkeys(("keys", "values"), State((self.kv_heads, self.head_size), per_token=True))

    def forward(self, ops: Ops[V], x: V, layer: int) -> V:
        query, key, value = (self.linear(ops, x, layer, role) for role in "qkv")
        if self.qk_norm:
            query = ops.norm(query, tensor_name(layer, "q_norm"), self.qk_norm, self.head_size)
            key = ops.norm(key, tensor_name(layer, "k_norm"), self.qk_norm, self.head_size)
        return self.linear(ops, ops.attend(query, key, value, self, layer), layer, "o")
