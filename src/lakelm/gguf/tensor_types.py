"""The types of a GGUF file's tensors."""

from typing import NamedTuple

from lakelm.quant.blocks import BLOCKS, Block

#: By their names in the tensor index: what the kernels read where it lies.
IN_PLACE = {"fp32": Block(1, 4), "fp16": Block(1, 2), **BLOCKS}
_NAMES = {0: "fp32", 1: "fp16", 2: "q4_0", 3: "q4_1", 6: "q5_0", 7: "q5_1", 8: "q8_0"}
_NAMES |= {12: "q4_k", 13: "q5_k", 14: "q6_k", 30: "bf16", 39: "mxfp4"}
#: Types that nothing here can decode.
UNREADABLE = {9: "q8_1", 15: "q8_k", 24: "i8", 25: "i16", 26: "i32", 27: "i64", 28: "f64"}
UNREADABLE |= {41: "q1_0", 42: "q2_0", 43: "f8_e4m3"}

#: By general.file_type: the names of files that mix several types.
MIXES = {10: "q2_k", 11: "q3_k_s", 12: "q3_k_m", 13: "q3_k_l", 14: "q4_k_s", 15: "q4_k_m", 16: "q5_k_s", 17: "q5_k_m"}
MIXES |= {18: "q6_k", 21: "q2_k_s", 22: "iq3_xs", 27: "iq3_m", 28: "iq2_s", 29: "iq2_m", 30: "iq4_xs"}


class TensorType(NamedTuple):
    number: int
    name: str
    block: Block

    @property
    def bits(self) -> float:
        """For each weight, scales included."""
        return 8 * self.block.bytes / self.block.weights

    @property
    def quantized(self) -> bool:
        return self.block.weights > 1

    @property
    def for_kernels(self) -> "TensorType":
        """Itself if they read it. Or else one with two bits more, so that a second rounding adds little."""
        if self.name in IN_PLACE:
            return self
        return next(TYPES[number] for number in (2, 6, 8) if TYPES[number].bits >= self.bits + 2)


TYPES = {
    number: TensorType(number, name, block)
    for number, name, block in (
        *((number, name, IN_PLACE[name]) for number, name in _NAMES.items()),
        # The gguf package decodes these.
        (10, "q2_k", Block(256, 84)),
        (11, "q3_k", Block(256, 110)),
        (16, "iq2_xxs", Block(256, 66)),
        (17, "iq2_xs", Block(256, 74)),
        (18, "iq3_xxs", Block(256, 98)),
        (19, "iq1_s", Block(256, 50)),
        (20, "iq4_nl", Block(32, 18)),
        (21, "iq3_s", Block(256, 110)),
        (22, "iq2_s", Block(256, 82)),
        (23, "iq4_xs", Block(256, 136)),
        (29, "iq1_m", Block(256, 56)),
        (34, "tq1_0", Block(256, 54)),
        (35, "tq2_0", Block(256, 66)),
        (40, "nvfp4", Block(64, 36)),
    )
}
