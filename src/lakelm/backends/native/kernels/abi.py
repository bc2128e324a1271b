"""The structures of c/program.h, and the sizes of the memory that the kernels are lent."""

from ctypes import Structure, c_float, c_int32, c_int64, c_void_p
from enum import IntEnum
from typing import Any

import numpy as np

from lakelm.arrays import Array

Format = IntEnum(
    "Format",
    "INT4_64 INT4_32 INT4_16 INT5 INT6 INT8 FP16 BF16 FP32 Q4_0 Q4_1 Q5_0 Q5_1 Q8_0 Q4_K Q5_K Q6_K MXFP4",
    start=0,
)
Kind = IntEnum(
    "Kind",
    "EMBED_TOKEN EMBED_POSITION NORM ADD MULTIPLY SILU GELU GELU_TANH RELU SIGMOID SOFTCAP DECAY CLAMPED_SWIGLU "
    "PICK ROPE STORE_KV PACK COMBINE LINEAR ATTEND CONVOLVE DELTA_RULE CHOOSE_SOFTMAX CHOOSE_SIGMOID",
    start=0,
)

KV_BLOCK = 32
#: The most rows that any build multiplies at once, and the most floats that it reads past a row's end.
TILE = 32
_FLOATS = (Format.FP16, Format.BF16, Format.FP32)
_BLOCK_INPUTS = {Format.INT4_64: 64} | dict.fromkeys((Format.INT4_16, Format.Q6_K, *_FLOATS), 16)
_QUERY_GROUP, _PANEL_BYTES, _RECORD_HEAD, _LINE, _WIDE = 48, 16384, 12, 128, 16


def _fields(**groups: str) -> list[tuple[str, Any]]:
    kinds = {"pointers": c_void_p, "long": c_int64, "ints": c_int32, "floats": c_float}
    return [(name, kinds[kind]) for kind, names in groups.items() for name in names.split()]


class Rows(Structure):
    _fields_ = _fields(pointers="data", long="stride")


class Matrix(Structure):
    _fields_ = _fields(pointers="codes scales zeros", ints="format rows columns groups first expert_stride")


class Attention(Structure):
    _fields_ = _fields(long="offset", ints="heads kv_heads window f32", floats="scale softcap")


class Recurrence(Structure):
    _fields_ = _fields(long="offset", ints="key_heads value_size tiled")


class Routing(Structure):
    _fields_ = _fields(pointers="weights chosen rows choices starts used", ints="count active used_count")


class Op(Structure):
    _fields_ = (
        *_fields(ints="kind width size turned interleaved centered gathered", floats="number"),
        *((name, Rows) for name in ("out", "input", "other", "third", "fourth")),
        ("routing", c_void_p),
        ("matrix", Matrix),
        ("attention", Attention),
        ("recurrence", Recurrence),
    )


class Phase(Structure):
    _fields_ = _fields(pointers="ops", ints="count wanted_only rows_per_token")


class Run(Structure):
    _fields_ = _fields(pointers="source target", ints="row count position blocks next is_first")


class Step(Structure):
    _fields_ = _fields(
        pointers="phases ids block_ids runs blocks scratch", ints="phase_count tokens wanted bidirectional"
    )


def rounded_up(count: int, multiple: int) -> int:
    return -(-count // multiple) * multiple


def block_inputs(format: int) -> int:
    return _BLOCK_INPUTS.get(Format(format), 32)


def row_stride(width: int) -> int:
    """In floats. It is an odd number of cache lines, or the rows of a tile would compete for one set of the cache."""
    return rounded_up(width, TILE) + TILE + TILE // 2


def packed_floats(matrix: Matrix) -> int:
    """The room for one token's packed inputs."""
    size = block_inputs(matrix.format)
    return int(matrix.columns // size * (_RECORD_HEAD + size * (4 if matrix.format in _FLOATS else 1)) // 4)


def kv_bytes(op: Op) -> int:
    """One layer's part of a KV block."""
    elements = op.attention.kv_heads * KV_BLOCK * (op.size + rounded_up(op.size, TILE))
    return int(elements * (4 if op.attention.f32 else 2))


def state_bytes(op: Op) -> int:
    """A convolution's or a delta rule's part of a slot of recurrent state."""
    if op.kind == Kind.CONVOLVE:
        return int(4 * (op.size - 1) * rounded_up(op.width, _WIDE))
    value_size = op.recurrence.value_size
    return int(4 * op.width // value_size * op.size * rounded_up(value_size, TILE))


def scratch_bytes(op: Op, tokens: int) -> int:
    """What one thread needs for this operation."""
    if op.kind == Kind.ATTEND:
        return _QUERY_GROUP * (_LINE + 2 * 4 * rounded_up(op.size, TILE))
    if op.kind in (Kind.CHOOSE_SOFTMAX, Kind.CHOOSE_SIGMOID):
        return 2 * 4 * rounded_up(op.width, _WIDE)
    blocks = op.matrix.columns // block_inputs(op.matrix.format)
    return _PANEL_BYTES + 4 * TILE * (tokens + 2 * rounded_up(blocks, 8))


def aligned_zeros(size: int) -> Array:
    """Bytes that start on a cache line, and take no memory until they are written."""
    memory = np.zeros(size + _LINE, np.uint8)
    start = -address(memory) % _LINE
    return memory[start : start + size]


def address(array: Array) -> int:
    return int(array.__array_interface__["data"][0])
