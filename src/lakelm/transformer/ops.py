"""The operations that the decoder is written in. Each backend's builder implements them."""

from typing import TYPE_CHECKING, Literal, Protocol, TypeVar

if TYPE_CHECKING:
    from lakelm.transformer.attention import Attention
    from lakelm.transformer.part import Norm

#: A builder's handle on a value, which has one row for each token of a step.
V = TypeVar("V")
Activation = Literal["silu", "gelu", "gelu_tanh", "relu"]


class Ops(Protocol[V]):
    """Weights are given by their names in the tensor index."""

    def embed_tokens(self, table: str) -> V: ...

    def embed_positions(self, table: str) -> V: ...

    def linear(self, x: V, matrix: str, bias: str | None) -> V: ...

    def norm(self, x: V, gain: str, norm: "Norm", head_size: int | None = None) -> V:
        """Over a whole row, or over each head. A centred norm also adds the tensor `GAIN.bias`."""

    def attend(self, query: V, key: V, value: V, attention: "Attention", layer: int) -> V:
        """Apply RoPE, add the keys and values to the layer's KV cache, and attend to it."""

    def activate(self, x: V, activation: Activation) -> V: ...

    def add(self, first: V, second: V) -> V: ...

    def multiply(self, first: V, second: V) -> V: ...

    def scale(self, x: V, factor: float) -> V: ...

    def softcap(self, x: V, cap: float) -> V:
        """cap * tanh(x / cap)"""
