"""The operations that the decoder is written in. Each backend's builder implements them."""

from typing import TYPE_CHECKING, Literal, Protocol, TypeVar

if TYPE_CHECKING:
    from lakelm.transformer.attention import Attention
    from lakelm.transformer.delta_net import DeltaNet
    from lakelm.transformer.experts import Experts
    from lakelm.transformer.part import Norm

#: A builder's handle on a value, which has one row for each token of a step.
V = TypeVar("V")
Activation = Literal["silu", "gelu", "gelu_tanh", "relu"]


class Ops(Protocol[V]):
    """Weights are given by their names in the tensor index."""

    def embed_tokens(self, table: str) -> V: ...

    def embed_positions(self, table: str) -> V: ...

    def linear(self, x: V, matrix: str, bias: str | None) -> V: ...

    def norm(self, x: V, gain: str | None, norm: "Norm", head_size: int | None = None) -> V:
        """Over a whole row, or over each head. A centred norm also adds the tensor `GAIN.bias`."""

    def attend(self, query: V, key: V | None, value: V | None, attention: "Attention", layer: int) -> V:
        """Apply RoPE, add any keys and values to the layer's KV cache, and attend to that or to `kv_layer`'s."""

    def convolve(self, x: V, weights: str, bias: str | None, kernel: int, layer: int) -> V:
        """Each channel over its last `kernel` tokens, with zeros before the first. `weights` is [channel][token]."""

    def delta_rule(self, mixed: V, a: V, b: V, net: "DeltaNet", layer: int) -> V:
        """`mixed` has queries, keys and values. Queries and keys get a length of 1, and then for each value head:

        S *= exp(delta_rate * softplus(a + delta_step));  S += outer(k, sigmoid(b) * (v - k S));  q S / sqrt(key_size)
        """

    def experts(self, x: V, logits: V, experts: "Experts", layer: int) -> V:
        """Choose by the router's logits, and add up the chosen experts' outputs, each times its weight."""

    def activate(self, x: V, activation: Activation) -> V: ...

    def add(self, first: V, second: V) -> V: ...

    def multiply(self, first: V, second: V) -> V: ...

    def scale(self, x: V, factor: float) -> V: ...

    def softcap(self, x: V, cap: float) -> V:
        """cap * tanh(x / cap)"""

    def scale_by(self, x: V, factor: str) -> V:
        """The factor is a tensor of one element."""

    def gate(self, x: V, logits: V) -> V:
        """x * sigmoid(logits). With fewer logits than columns, each serves a run of them."""

    def clamped_swiglu(self, gate: V, up: V, limit: float, slope: float) -> V:
        """g * sigmoid(slope * g) * (u + 1), where g is `gate` at most `limit`, and u is `up` within +-`limit`."""

    def columns(self, x: V, start: int, count: int, head_size: int | None = None) -> V:
        """Some columns of a whole row, or of each head."""

    def width(self, x: V) -> int: ...
