"""Which format each tensor gets."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from lakelm.convert.sizes import matrix_format, raised_format, rounded_matrices, weights_size
from lakelm.feedback import note
from lakelm.quant.formats import FP16, Format
from lakelm.transformer.part import Linear
from lakelm.transformer.spec import DecoderSpec

#: The order in which roles are raised to meet a ratio: the small ones of the mixers first. Others come last.
_RAISING = ["embedding_gate", "embedding_out", "v", "k", "o", "delta_out", "conv_out", "q", "delta_qkv", "delta_z"]
_RAISING += ["conv_in", "down", "up", "gate", "experts_down"]


@dataclass(frozen=True)
class Plan:
    spec: DecoderSpec
    format: Format
    #: Roles that are int8 in every layer, or fp16 in a plan for int8. Layers stay alike: an NPU compiles one.
    raised: frozenset[str] = frozenset()

    def formats(self, layer: int) -> dict[str, Format]:
        return {role: self._format(role, matrix) for role, matrix in self.spec.matrices(layer).items()}

    @property
    def all_formats(self) -> list[tuple[str, Format]]:
        """Each role with each format that it has in some layer."""
        return list(dict.fromkeys(item for n in range(len(self.spec.layers)) for item in self.formats(n).items()))

    @property
    def is_uniform(self) -> bool:
        """Every matrix that is rounded has the plan's format."""
        return all(self._format(role, matrix) == self.format for role, matrix in self._matrices())

    @property
    def role_sizes(self) -> Counter[str]:
        """How many weights each role that is rounded has, over all layers."""
        sizes = Counter[str]()
        for role, matrix in self._matrices():
            sizes[role] += matrix.rows * matrix.columns
        return sizes

    @property
    def exceptions(self) -> dict[str, str]:
        return {role: format.name for role, format in self.all_formats if format != self.format}

    @property
    def size(self) -> int:
        return weights_size(self.spec, self.format, self.raised)

    @property
    def name(self) -> str:
        return self.format.name

    def __str__(self) -> str:
        raised = ", ".join(role for role in self.role_sizes if role in self.raised)
        return self.format.name + (f" with {raised} in {raised_format(self.format).name}" if raised else "")

    def with_ratio(self, ratio: float) -> "Plan":
        """Raise roles until no more than this share of weights has 4 bits."""
        sizes, raised = self.role_sizes, set[str]()
        for role in (*_RAISING, *sizes) if self.format.bits == 4 else ():
            if sum(sizes[name] for name in sizes.keys() - raised) > ratio * sizes.total():
                raised |= {role} & sizes.keys()
        return replace(self, raised=frozenset(raised))

    def outer_format(self, name: str) -> Format:
        return FP16 if name == "head_mix" else self.format.for_tables

    def explain_fitting(self) -> None:
        for width in sorted({matrix.columns for role, matrix in self._matrices() if role not in self.raised}):
            if (fitted := self.format.fitted(width)) != self.format:
                note(f"{self.format.name} does not divide a width of {width}, so those matrices are {fitted.name}.")

    def _format(self, role: str, matrix: Linear) -> Format:
        return matrix_format(self.format, role, matrix, self.raised)

    def _matrices(self) -> Iterator[tuple[str, Linear]]:
        return (item for index in range(len(self.spec.layers)) for item in rounded_matrices(self.spec, index).items())
