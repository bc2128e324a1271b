"""Detecting damage inside a file of weights. Neither safetensors nor GGUF has a checksum."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from lakelm.errors import Error

if TYPE_CHECKING:
    from lakelm.arrays import Array

#: A file is sampled at this many places at most, so the search for zeros costs the same at any size.
_PROBES = 4096
#: A download leaves whole disk blocks unwritten, so a shorter run of zeros is not taken for damage.
_BLOCK = 4096
#: This many zero bytes in a row do not occur by chance among weights.
_UNLIKELY = 64
#: The exponent bits of each 16-bit type, by NumPy's name. They are all set in NaN and in infinity.
_EXPONENTS = {"float16": 0x7C00, "bfloat16": 0x7F80}


class StoredMatrix(NamedTuple):
    """The position and size of a matrix in its file."""

    offset: int
    rows: int
    row_bytes: int

    @property
    def end(self) -> int:
        return self.offset + self.rows * self.row_bytes


def damaged_weights(path: Path, fault: str) -> Error:
    # In the hub's download folder the name is a link, and deleting only that would bring the same bytes back.
    stored = path.resolve() if path.is_symlink() else "it"
    return Error(f"The file is damaged: {path} {fault}. Delete {stored}, and download it again.")


def not_finite_on_cpu() -> Error:
    """Return the error for NaN or infinity in a result of the CPU, where an overflow is unlikely to be the cause."""
    return Error(
        "The model computes NaN or infinity on the CPU, so its file is probably damaged. "
        "Delete it, and download or convert it again. If that does not help, try --weights fp32."
    )


def is_finite(values: "Array") -> bool:
    """Return whether there is no NaN and no infinity. For 16 bits this is many times faster than NumPy's own test."""
    import numpy as np

    if exponent := _EXPONENTS.get(values.dtype.name):
        positive, negative = values.view(np.int16).max(initial=0), values.view(np.uint16).max(initial=0)
        return int(positive) < exponent and int(negative) < 0x8000 + exponent
    return bool(np.isfinite(values).all())


def refuse_holes(path: Path, matrices: Sequence[StoredMatrix]) -> None:
    """Refuse a file that has a stretch of zeros in place of its weights, as a broken download leaves.

    Healthy models have zeros too: rows for unused tokens, padded columns, even a whole matrix in an added layer.
    Those follow the shapes of the matrices, and a hole does not.
    """
    if not matrices:
        return
    size, first = path.stat().st_size, min(matrix.offset for matrix in matrices)
    with path.open("rb", buffering=0) as file:
        end = 0
        for probe in (*range(first, size - _UNLIKELY, max(size // _PROBES, _BLOCK // 2)), max(size - _UNLIKELY, 0)):
            if probe >= end and not any(_read(file, probe, _UNLIKELY)):
                start, end = _zeros_around(file, probe)
                if end - start >= _BLOCK and (2 * (end - start) > size or _is_hole(file, start, end, matrices)):
                    raise damaged_weights(path, f"has only zeros from byte {start:,} to byte {end:,}")


def _is_hole(file: BinaryIO, start: int, end: int, matrices: Sequence[StoredMatrix]) -> bool:
    """Return whether a run of zeros covers two whole matrices, or begins or ends in the middle of a row."""
    touched = [matrix for matrix in matrices if start < matrix.end and matrix.offset < end]
    if sum(start <= matrix.offset and matrix.end <= end for matrix in touched) > 1:
        return True
    for matrix in touched:
        row = matrix.row_bytes
        leading = (matrix.offset - start) % row if start > matrix.offset else 0
        trailing = (end - matrix.offset) % row if end < matrix.end else 0
        for length, neighbour in ((leading, start + leading - 2 * row), (trailing, end - trailing + row)):
            cuts_row = end - start >= row and length >= min(_UNLIKELY, max(row // 16, 4))
            in_matrix = matrix.offset <= neighbour < matrix.end
            # If the neighbouring row has as many zeros together, the matrix is padded or sparse.
            if cuts_row and in_matrix and bytes(length) not in _read(file, neighbour, row):
                return True
    return False


def _zeros_around(file: BinaryIO, at: int) -> tuple[int, int]:
    """Return where the run of zeros that includes the byte `at` starts and ends."""
    start = end = at
    step = 16 * _BLOCK
    while block := _read(file, max(start - step, 0), min(start, step)):
        start -= len(block) - len(rest := block.rstrip(b"\0"))
        if rest:
            break
    while block := _read(file, end, step):
        end += len(block) - len(rest := block.lstrip(b"\0"))
        if rest:
            break
    return start, end


def _read(file: BinaryIO, offset: int, size: int) -> bytes:
    file.seek(offset)
    return file.read(size)
