"""Formats whose rows are whole blocks, each with its own scales. Only the native kernels read them."""

from typing import NamedTuple

import numpy as np

from lakelm.arrays import Array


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


def mxfp4_blocks(codes: Array, scales: Array) -> Array:
    """From a Matrix's bytes. A block is its scale, and 16 bytes of which byte j has the codes j and 16 + j."""
    halves = codes.reshape(*scales.shape, 2, 8)
    first, second = halves[..., 0, :], halves[..., 1, :]
    blocks = np.empty((*scales.shape, 17), np.uint8)
    blocks[..., 0] = scales
    blocks[..., 1::2] = first & 0x0F | second << 4
    blocks[..., 2::2] = first >> 4 | second & 0xF0
    return blocks.reshape(len(scales), -1)
