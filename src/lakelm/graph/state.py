"""How a graph keeps what its mixers remember between steps."""

from typing import Protocol

from lakelm.graph.attention import CachedAttention, Scores, dimension, variable
from lakelm.graph.ov import Node, f32, i64, last, ops, ov
from lakelm.graph.recurrent import convolution, delta_rule


class States(Protocol):
    def attend(self, layer: int, query: Node, key: Node, value: Node, scores: Scores) -> Node:
        """Every tensor is [batch, heads, tokens, head size], and keys and values are the new ones.

        A layer that shares a KV cache gives its owner's index, keys and values again.
        """

    def convolve(self, layer: int, x: Node, weights: Node) -> Node:
        """`x` is [batch, tokens, channels]. The weights are [channels, kernel], the last for the token itself."""

    def delta_rule(self, layer: int, query: Node, key: Node, value: Node, decay: Node, beta: Node) -> Node:
        """Queries, keys and values are [batch, tokens, heads, size], not yet normalized, scaled or repeated.

        `decay`, a logarithm, and `beta` are [batch, tokens, value heads].
        """


class Variables(CachedAttention):
    """All state as the model's variables."""

    def __init__(self, input_ids: Node, attention_mask: Node, beam_idx: Node) -> None:
        super().__init__(input_ids, attention_mask, beam_idx)
        self._counts = {"conv": 0, "ssm": 0}

    def convolve(self, layer: int, x: Node, weights: Node) -> Node:
        kept, past = self._variable("conv", [dimension(weights, 0), dimension(weights, 1)])
        convolved, state = convolution(past, self._without_padding(x), weights)
        self.sinks.append(ops.assign(state, kept))
        return convolved

    def delta_rule(self, layer: int, query: Node, key: Node, value: Node, decay: Node, beta: Node) -> Node:
        kept, past = self._variable("ssm", [dimension(value, 2), dimension(key, 3), dimension(value, 3)])
        recalled, state = delta_rule(past, query, key, value, decay, beta)
        self.sinks.append(ops.assign(state, kept))
        return recalled

    def _variable(self, kind: str, sizes: list[int]) -> tuple[Node, Node]:
        # optimum-intel's names, by which the NPU plugin knows recurrent state.
        name = "".join(f"cache_params.{time}.{kind}.{self._counts[kind]}" for time in ("past", "present"))
        self._counts[kind] += 1
        return variable(name, sizes, self._shape, self._beam_idx)

    def _without_padding(self, x: Node) -> Node:
        """Zeros before a sequence leave its convolution as it starts, and so the delta rule that follows too."""
        new = last(self._attention_mask, ops.negative(ops.gather(self._shape, i64([1]), i64(0))), axis=1)
        real = ops.convert(ops.unsqueeze(new, i64(2)), ov.Type.f32)
        # The paged-attention pass removes the mask only in this chain, idle links included.
        return ops.multiply(x, ops.add(ops.multiply(real, f32([[[1]]])), f32([[[0]]])))
