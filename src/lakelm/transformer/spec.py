"""A decoder, described completely enough to build it."""

import math
from dataclasses import dataclass

from lakelm.transformer.rope import Rope

#: The matrices of a layer, in the order that it uses them.
ROLES = ("q", "k", "v", "o", "gate", "up", "down")


@dataclass(frozen=True)
class LayerSpec:
    rotary: Rope | None
    #: How many of the latest tokens, itself included, a token sees.
    window: int | None
    score_scale: float


@dataclass(frozen=True)
class DecoderSpec:
    family: str
    vocabulary: int
    width: int
    mlp_width: int
    heads: int
    kv_heads: int
    head_size: int
    positions: int
    layers: tuple[LayerSpec, ...]
    activation: str
    norm_epsilon: float
    #: LayerNorm with a bias, not RMSNorm.
    centered_norm: bool
    gated_mlp: bool
    #: Attention and MLP read the same normed input.
    parallel_blocks: bool
    #: Each block's output is normed before it joins the residual stream.
    output_norms: bool
    qk_norm: bool
    learned_positions: bool
    biases: frozenset[str]
    tied: bool
    embedding_scale: float
    score_cap: float | None
    logit_cap: float | None
    #: The residual stream is carried at this multiple of its true size.
    stream_scale: float = 1.0
    #: A square matrix stands between the final norm and the head.
    head_mix: bool = False

    @property
    def parameters(self) -> int:
        outer, layer = (sum(map(math.prod, shapes.values())) for shapes in (self.outer_shapes(), self.layer_shapes()))
        return outer + layer * len(self.layers)

    def matrix_shapes(self) -> dict[str, tuple[int, int]]:
        """Outputs and inputs of each matrix of a layer."""
        queries, keys = self.heads * self.head_size, self.kv_heads * self.head_size
        shapes = {
            "q": (queries, self.width),
            "k": (keys, self.width),
            "v": (keys, self.width),
            "o": (self.width, queries),
            "gate": (self.mlp_width, self.width),
            "up": (self.mlp_width, self.width),
            "down": (self.width, self.mlp_width),
        }
        return {role: shapes[role] for role in ROLES if role != "gate" or self.gated_mlp}

    def layer_shapes(self) -> dict[str, tuple[int, ...]]:
        """Every tensor of a layer."""
        norms = {"attn_norm": self.width}
        if not self.parallel_blocks:
            norms["mlp_norm"] = self.width
        if self.output_norms:
            norms |= {"attn_out_norm": self.width, "mlp_out_norm": self.width}
        if self.qk_norm:
            norms |= {"q_norm": self.head_size, "k_norm": self.head_size}
        return self._with_biases(self.matrix_shapes(), norms)

    def outer_shapes(self) -> dict[str, tuple[int, ...]]:
        """Every tensor before and after the layers."""
        matrices = {"embed": (self.vocabulary, self.width)}
        if self.learned_positions:
            matrices["positions"] = (self.positions, self.width)
        if not self.tied:
            matrices["head"] = (self.vocabulary, self.width)
        if self.head_mix:
            matrices["head_mix"] = (self.width, self.width)
        shapes = self._with_biases(matrices, {"norm": self.width})
        return shapes | {"head.bias": (self.vocabulary,)} if "head" in self.biases else shapes

    def _with_biases(self, matrices: dict[str, tuple[int, int]], norms: dict[str, int]) -> dict[str, tuple[int, ...]]:
        shapes: dict[str, tuple[int, ...]] = {**matrices, **{name: (size,) for name, size in norms.items()}}
        biased = [name for name in shapes if name in self.biases or (name in norms and self.centered_norm)]
        return shapes | {f"{name}.bias": shapes[name][:1] for name in biased}
