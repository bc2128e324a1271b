"""The mixer that sees only the last few tokens: a gated convolution."""

from collections.abc import Mapping
from typing import ClassVar

from lakelm.transformer.ops import Ops, V
from lakelm.transformer.part import Count, Linear, Part, Shapes, State, tensor_name


class ShortConv(Part, frozen=True, tag="short_conv"):
    linear_ends: ClassVar[bool] = True

    channels: Count
    kernel: Count
    conv_bias: bool = False

    def __post_init__(self) -> None:
        if self.kernel < 2:
            raise ValueError("a convolution needs a kernel of two or more")

    def matrices(self, hidden_size: int) -> Mapping[str, Linear]:
        return {
            "conv_in": Linear(3 * self.channels, hidden_size),
            "conv_out": Linear(hidden_size, self.channels, reads="convolved", writes=True),
        }

    def vectors(self, hidden_size: int) -> Shapes:
        shapes: Shapes = {"conv": (self.channels * self.kernel,)}
        return shapes | {"conv.bias": (self.channels,)} if self.conv_bias else shapes

    def state(self) -> Mapping[str, State]:
        return {"conv": State((self.kernel - 1, self.channels), per_token=False)}

    def forward(self, ops: Ops[V], x: V, layer: int) -> V:
        stacked, name = self.linear(ops, x, layer, "conv_in"), tensor_name(layer, "conv")
        before, after, x = (ops.columns(stacked, n * self.channels, self.channels) for n in range(3))
        x = ops.convolve(ops.multiply(before, x), name, f"{name}.bias" if self.conv_bias else None, self.kernel, layer)
        return self.linear(ops, ops.multiply(after, x), layer, "conv_out")
