"""Formats whose rows are whole blocks, each with its own scales. Only the native kernels read them."""

from typing import NamedTuple


class Block(NamedTuple):
    weights: int
    bytes: int

    def size(self, rows: int, width: int) -> int:
        return rows * (width // self.weights) * self.bytes


#: GGUF's, by their names in the tensor index.
BLOCKS = {
    "bf16": Block(1, 2),
    "q4_0": Block(32, 18),
    "q4_1": Block(32, 20),
    "q5_0": Block(32, 22),
    "q5_1": Block(32, 24),
    "q8_0": Block(32, 34),
    "q4_k": Block(256, 144),
    "q5_k": Block(256, 176),
    "q6_k": Block(256, 210),
    "mxfp4": Block(32, 17),
}
