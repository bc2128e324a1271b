"""Reading and replacing the matrices of a graph that another tool quantized."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np

from lakelm.arrays import Array, Floats
from lakelm.graph.constants import stored_bytes
from lakelm.graph.ov import Node, ov
from lakelm.graph.walk import UnknownGraph, is_constant, kind, outputs_of_kind, redirect, source
from lakelm.graph.weights import matrix_node
from lakelm.quant.formats import INT8
from lakelm.quant.matrix import Matrix

_CHAIN = ("Convert", "Reshape", "Multiply", "Subtract")
_FLOATS = {"f32": "fp32", "f16": "fp16"}


@dataclass(frozen=True)
class StoredMatrix:
    """Constants, and the operations that expand them to `output`."""

    output: Node
    codes: Node
    scale: Node | None
    zero: Node | None

    @property
    def bits(self) -> int:
        return int(self.codes.get_element_type().bitwidth)

    @property
    def group(self) -> int | None:
        shape = self.codes.get_shape()
        return shape[2] if len(shape) == 3 and shape[1] > 1 else None

    @property
    def format_name(self) -> str:
        stored = self.codes.get_element_type().get_type_name()
        if stored in ("i4", "u4"):
            return f"int4_{'sym' if self.zero is None else 'asym'}_{f'g{self.group}' if self.group else 'cw'}"
        if stored in ("i8", "u8"):
            return "int8" if self.zero is None else "int8_asym"
        return str(_FLOATS.get(stored, stored))

    @property
    def can_be_signed(self) -> bool:
        """It has unsigned bytes, with a zero point and an f16 scale for each row."""
        if self.scale is None or self.zero is None or self.codes.get_element_type() != ov.Type.u8:
            return False
        column = [self.codes.get_shape()[0], 1]
        by_row = all(is_constant(part) and list(part.get_shape()) == column for part in (self.scale, self.zero))
        return by_row and self.scale.get_element_type() == ov.Type.f16

    def signed(self) -> tuple[Matrix, Floats]:
        """With the middle code as every zero point, and what each row's weights then lack."""
        codes, scale = stored_bytes(self.codes).reshape(list(self.codes.get_shape())), _numbers(self.scale)
        lack = (128 - _numbers(self.zero)) * scale
        return Matrix(INT8, (codes ^ 0x80).view(np.int8), scale.astype(np.float16)), lack.ravel()

    def values(self) -> Floats:
        values = _numbers(self.codes)
        if self.zero is not None:
            values -= _numbers(self.zero)
        if self.scale is not None:
            values *= _numbers(self.scale)
        return values.reshape(list(self.output.get_shape()))

    def replace(self, matrix: Matrix) -> None:
        """The graph borrows the matrix's memory."""
        redirect(self.output, matrix_node(self.codes.get_node().get_friendly_name(), matrix))


def stored_matrix(product: Node) -> StoredMatrix | None:
    """What a MatMul multiplies with, unless that is computed."""
    output = codes = source(product, 1)
    operands = {}
    while kind(codes) in _CHAIN:
        if kind(codes) in ("Multiply", "Subtract"):
            operands[kind(codes)] = source(codes, 1)
        codes = source(codes)
    if kind(codes) != "Constant" or len(output.get_shape()) != 2:
        return None
    return StoredMatrix(output, codes, operands.get("Multiply"), operands.get("Subtract"))


def stored_matrices(model: Any) -> list[StoredMatrix]:
    """Those that are multiplied with, in order."""
    found = filter(None, map(stored_matrix, outputs_of_kind(model, "MatMul")))
    return list({matrix.output.get_node().get_instance_id(): matrix for matrix in found}.values())


def main_format(matrices: list[StoredMatrix]) -> str:
    """That of most matrices. The head is one among many, whatever its size."""
    if not matrices:
        raise UnknownGraph("it multiplies with no matrix")
    return Counter(matrix.format_name for matrix in matrices).most_common(1)[0][0]


def _numbers(output: Node) -> Floats:
    while kind(output) == "Convert":
        output = source(output)
    if kind(output) != "Constant":
        raise UnknownGraph("its weights are scaled by computed values")
    values: Array = output.get_node().data
    if output.get_element_type() == ov.Type.u4:
        packed = stored_bytes(output)
        values = np.stack([packed & 15, packed >> 4], axis=-1).ravel()[: int(np.prod(list(output.get_shape())))]
    return values.astype(np.float32).reshape(list(output.get_shape()))
