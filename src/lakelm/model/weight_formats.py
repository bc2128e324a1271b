"""Weight formats and their names."""

import re
from dataclasses import dataclass, replace

from lakelm.errors import UsageError

_EXACT = re.compile(r"int4_(sym|asym)_(?:cw|g(\d{1,5}))")
#: Smaller groups miss the fast kernels of every device.
MIN_GROUP = 16
#: Codes of five and six bits are stored this many at a time: their low nibbles, then their high bits.
SPLIT_GROUP = 64


@dataclass(frozen=True)
class Format:
    bits: int
    symmetric: bool = True
    #: Inputs that share a scale; None for one scale per output channel.
    group: int | None = None
    #: MXFP4: the codes are small floats, and the scales powers of two. Sources come so; nothing is rounded to it.
    floating: bool = False

    @staticmethod
    def parse(name: str, *, in_graph: bool = False) -> "Format":
        """`in_graph` refuses the formats that only the native kernels read."""
        plain = {format.name: format for format in (FP32, FP16, INT8, *(() if in_graph else (INT5, INT6)))}
        if name in plain:
            return plain[name]
        match = _EXACT.fullmatch(name)
        if not match:
            raise UsageError(
                f"Unknown weights {name!r}. Use auto, int4, int8, fp16, fp32, "
                "or an exact name such as int4_sym_cw, int4_sym_g128 or int4_asym_g64."
            )
        group = None if match[2] is None else int(match[2])
        if group is not None and (group == 0 or group % MIN_GROUP):
            raise UsageError(f"The group size in {name} must be a multiple of {MIN_GROUP}, such as 32, 64 or 128.")
        return Format(4, match[1] == "sym", group)

    @property
    def name(self) -> str:
        if self.floating:
            return "mxfp4"
        if self.bits >= 8:
            return f"int{self.bits}" if self.quantized else f"fp{self.bits}"
        return f"int{self.bits}_{'sym' if self.symmetric else 'asym'}_{f'g{self.group}' if self.group else 'cw'}"

    @property
    def quantized(self) -> bool:
        return self.bits <= 8

    @property
    def native_only(self) -> bool:
        """OpenVINO has no type for it."""
        return self.bits in (5, 6)

    @property
    def for_tables(self) -> "Format":
        """The format of embeddings and the output head."""
        return INT8 if self.quantized else self

    def fitted(self, width: int) -> "Format":
        """The nearest format that a matrix with this many inputs can take."""
        if (self.bits == 4 and width % 2) or (self.native_only and width % SPLIT_GROUP):
            return INT8
        if self.group is None or width % self.group == 0:
            return self
        sizes = range(self.group, 0, -MIN_GROUP)
        return replace(self, group=next((size for size in sizes if size & (size - 1) == 0 == width % size), None))

    def size(self, rows: int, width: int) -> int:
        groups = rows * (width // (self.group or width)) if self.quantized else 0
        return (
            rows * width * self.bits // 8
            + (1 if self.floating else 2) * groups
            + (0 if self.symmetric else groups // 2)
        )


FP32, FP16, INT8 = Format(32), Format(16), Format(8)
INT5, INT6 = Format(5, group=SPLIT_GROUP), Format(6, group=SPLIT_GROUP)
MXFP4 = Format(4, group=32, floating=True)


def covers(wanted: str, name: str) -> bool:
    """Whether a request such as `int4` or `auto` is met by the format of this name."""
    return wanted == "auto" or f"{name}_".startswith(f"{wanted}_")
