"""The mixer that attends to a KV cache."""

from collections.abc import Mapping
from typing import ClassVar, Literal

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
    #: A norm over each head of the values, with no gain.
    value_norm: Norm | None = None
    #: There is no `v`: the values are what `k` gives, before its norm and RoPE.
    keys_as_values: bool = False
    #: The earlier layer whose KV cache it reads. It then has no keys or values of its own.
    kv_layer: int | None = None
    #: A sigmoid weighs the result: for each channel, from the second half of each head of `q`; or for each head.
    gate: Literal["channel", "head"] | None = None
    #: The vector `sinks` is one more logit in each head's softmax, with no value.
    sinks: bool = False
    #: A token sees its whole sequence, which must come in one step. Nothing is kept.
    bidirectional: bool = False

    def __post_init__(self) -> None:
        if self.heads % self.kv_heads or (self.rope and self.rope.width > self.head_size):
            raise ValueError("the sizes of an attention contradict each other")

    def matrices(self, hidden_size: int) -> Mapping[str, Linear]:
        queries, keys = self.heads * self.head_size, self.kv_heads * self.head_size
        own = "" if self.kv_layer is not None else "k" if self.keys_as_values else "kv"
        return {
            "q": Linear(queries * (2 if self.gate == "channel" else 1), hidden_size),
            **dict.fromkeys(own, Linear(keys, hidden_size)),
            **({"head_gate": Linear(self.heads, hidden_size, precise=True)} if self.gate == "head" else {}),
            "o": Linear(hidden_size, queries, reads="attended", writes=True),
        }

    def vectors(self, hidden_size: int) -> Shapes:
        shapes: Shapes = {"sinks": (self.heads,)} if self.sinks else {}
        if self.qk_norm:
            for name in ("q_norm", "k_norm") if self.kv_layer is None else ("q_norm",):
                shapes |= self.qk_norm.shapes(name, self.head_size)
        return shapes

    def links(self) -> tuple[Link, ...]:
        if self.value_norm or self.keys_as_values or self.kv_layer is not None:
            return ()
        return (Link("v", "o", self.kv_heads, self.heads // self.kv_heads, rotatable=self.gate != "channel"),)

    def state(self) -> Mapping[str, State]:
        own = ("keys", "values") if self.kv_layer is None and not self.bidirectional else ()
        return dict.fromkeys(own, State((self.kv_heads, self.head_size), per_token=True))

    def forward(self, ops: Ops[V], x: V, layer: int) -> V:
        size = self.head_size
        made = {role: self.linear(ops, x, layer, role) for role in self.matrices(ops.width(x)) if role != "o"}
        query, key, gate = made["q"], made.get("k"), made.get("head_gate")
        value = made.get("v", key)
        if self.gate == "channel":
            query, gate = (ops.columns(query, start, size, 2 * size) for start in (0, size))
        if self.qk_norm:
            query = ops.norm(query, tensor_name(layer, "q_norm"), self.qk_norm, size)
            key = None if key is None else ops.norm(key, tensor_name(layer, "k_norm"), self.qk_norm, size)
        if self.value_norm and value is not None:
            value = ops.norm(value, None, self.value_norm, size)
        attended = ops.attend(query, key, value, self, layer)
        return self.linear(ops, attended if gate is None else ops.gate(attended, gate), layer, "o")
