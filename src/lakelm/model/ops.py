"""The operations that the decoder is written in. Each backend's builder implements them."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, NamedTuple, Protocol, TypeVar

import msgspec

if TYPE_CHECKING:
    from lakelm.model.feed_forward import Experts
    from lakelm.model.mixers import Attention, DeltaNet


# The operations that the decoder is written in. Each backend's builder implements them.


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


# What the mixer and the feed-forward part of a layer each declare. The converter knows parts only by this.


Count = Annotated[int, msgspec.Meta(gt=0, lt=2**31)]
Positive = Annotated[float, msgspec.Meta(gt=0)]
Shapes = dict[str, tuple[int, ...]]
#: What a matrix reads if it reads the part's own input: the residual stream, normed.
INPUT = "input"


class Spec(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Stored in lakelm.json, so a field keeps its name, and a new one's default is the maths without it."""


class Norm(Spec, frozen=True):
    epsilon: Positive
    #: LayerNorm with a bias, not RMSNorm.
    centered: bool = False

    def shapes(self, name: str, size: int) -> Shapes:
        return dict.fromkeys((name, f"{name}.bias") if self.centered else (name,), (size,))


class Linear(NamedTuple):
    rows: int
    columns: int
    #: INPUT, or a name for a value inside the part.
    reads: str = INPUT
    #: Its product is the part's output.
    writes: bool = False
    #: It is small, and its errors change choices or build up over time, so it is never quantized.
    precise: bool = False
    #: It is so many matrices of equal size, stacked by rows, and a token meets only some of them.
    experts: int = 1


class Link(NamedTuple):
    """The rows of one matrix reach the columns of another linearly, so a factor can move between the two.

    The rows come in `blocks`, and each block feeds `repeats` blocks of columns.
    """

    source: str
    target: str
    blocks: int = 1
    repeats: int = 1
    #: All rows of a block are treated alike on the way, so they can be rotated too.
    rotatable: bool = False


class State(NamedTuple):
    shape: tuple[int, ...]
    #: It grows with every token, as keys and values do.
    per_token: bool


class Part(Spec, frozen=True, kw_only=True, tag_field="kind"):
    """Tensor names are unique within a layer."""

    #: Only its matrices touch its input and its output, so the residual stream may be rescaled or rotated around it.
    linear_ends: ClassVar[bool] = False
    #: Its input is the residual stream itself, with no norm between.
    reads_stream: ClassVar[bool] = False
    #: The matrices that have a bias.
    biases: tuple[str, ...] = ()

    def matrices(self, hidden_size: int) -> Mapping[str, Linear]:
        """In the order of their use."""
        return {}

    def vectors(self, hidden_size: int) -> Shapes:
        """Its other tensors, besides the matrices' biases. They are flat, and never quantized."""
        return {}

    def links(self) -> tuple[Link, ...]:
        return ()

    def state(self) -> Mapping[str, State]:
        """What it keeps for a sequence between steps."""
        return {}

    def forward(self, ops: Ops[V], x: V, layer: int) -> V:
        raise TypeError(f"{type(self).__name__} defines no forward")

    def linear(self, ops: Ops[V], x: V, layer: int, role: str) -> V:
        return ops.linear(x, *self.tensors_of(layer, role))

    def tensors_of(self, layer: int, role: str) -> tuple[str, str | None]:
        """The names of a matrix and its bias."""
        name = tensor_name(layer, role)
        return name, f"{name}.bias" if role in self.biases else None


def tensor_name(layer: int, role: str) -> str:
    return f"layers.{layer}.{role}"
