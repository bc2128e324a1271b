"""A decoder, described completely enough to build it."""

import math
from typing import Annotated, NamedTuple

import msgspec

from lakelm.transformer.attention import Attention
from lakelm.transformer.mlp import Mlp
from lakelm.transformer.part import INPUT, Count, Linear, Norm, Part, Positive, Shapes, Spec, tensor_name

#: The kinds of parts. A new one joins its union, by which lakelm.json is read.
Mixer = Attention
FeedForward = Mlp


class Sublayer(NamedTuple):
    """A part, with the names of the norms around it."""

    part: Part
    norm: str
    output_norm: str | None


class LayerSpec(Spec, frozen=True):
    mixer: Mixer
    ffn: FeedForward
    #: Both parts read the same normed input.
    parallel: bool = False
    #: Each part's output is normed before it joins the residual stream.
    output_norms: bool = False

    @property
    def sublayers(self) -> tuple[Sublayer, Sublayer]:
        after = ("attn_out_norm", "mlp_out_norm") if self.output_norms else (None, None)
        return (
            Sublayer(self.mixer, "attn_norm", after[0]),
            Sublayer(self.ffn, "attn_norm" if self.parallel else "mlp_norm", after[1]),
        )


class DecoderSpec(Spec, frozen=True):
    family: str
    vocabulary: Count
    width: Count
    positions: Count
    layers: Annotated[tuple[LayerSpec, ...], msgspec.Meta(min_length=1)]
    norm: Norm
    tied: bool = False
    learned_positions: bool = False
    head_bias: bool = False
    embedding_scale: Positive = 1.0
    logit_softcap: Positive | None = None
    #: The residual stream is carried at this multiple of its true size.
    stream_scale: Positive = 1.0
    #: A square matrix stands between the final norm and the head.
    head_mix: bool = False

    @property
    def parameters(self) -> int:
        return sum(map(math.prod, self.shapes().values()))

    @property
    def head(self) -> str:
        """The matrix that gives the logits."""
        return "embed" if self.tied else "head"

    def shapes(self) -> Shapes:
        """Every tensor, by its name in the tensor index."""
        shapes = self.outer_shapes()
        for index in range(len(self.layers)):
            shapes |= {tensor_name(index, role): shape for role, shape in self.layer_shapes(index).items()}
        return shapes

    def outer_shapes(self) -> Shapes:
        """The tensors before and after the layers."""
        shapes: Shapes = {"embed": (self.vocabulary, self.width)}
        if self.learned_positions:
            shapes["positions"] = (self.positions, self.width)
        shapes[self.head] = (self.vocabulary, self.width)
        if self.head_mix:
            shapes["head_mix"] = (self.width, self.width)
        shapes |= self.norm.shapes("norm", self.width)
        return shapes | {"head.bias": (self.vocabulary,)} if self.head_bias else shapes

    def layer_shapes(self, index: int) -> Shapes:
        shapes: Shapes = {}
        for part, *norms in self.layers[index].sublayers:
            matrices = part.matrices(self.width)
            shapes |= {role: matrix[:2] for role, matrix in matrices.items()} | part.vectors()
            shapes |= {f"{role}.bias": (matrix.rows,) for role, matrix in matrices.items() if role in part.biases}
            for name in filter(None, norms):
                shapes |= self.norm.shapes(name, self.width)
        return shapes

    def matrices(self, index: int) -> dict[str, Linear]:
        """A layer's, in the order of their use."""
        layer = self.layers[index]
        return {**layer.mixer.matrices(self.width), **layer.ffn.matrices(self.width)}

    def norm_readers(self, index: int) -> dict[str, list[str]]:
        """The norms of a layer whose output only matrices read, each with those matrices."""
        sublayers, readers = self.layers[index].sublayers, dict[str, list[str]]()
        for part, norm, _ in sublayers:
            if all(other.part.linear_ends for other in sublayers if other.norm == norm):
                roles = [role for role, matrix in part.matrices(self.width).items() if matrix.reads == INPUT]
                readers.setdefault(norm, []).extend(roles)
        return readers
