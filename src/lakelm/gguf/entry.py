"""A folder through which the kernels run a GGUF file. It points into the file, unless they cannot read its types."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from lakelm.feedback import progress
from lakelm.folder.contents import store_contents
from lakelm.folder.manifest import NATIVE_ONLY, NATIVE_WEIGHTS, Manifest
from lakelm.folder.tensor_index import TensorEntry
from lakelm.gguf.descriptions import write_descriptions
from lakelm.gguf.header import Tensor
from lakelm.gguf.model import GgufModel
from lakelm.gguf.values import read_bytes, read_values, requantized

_ALIGNMENT, _ROWS_AT_ONCE = 64, 4096


def conversions(model: GgufModel) -> dict[str, str]:
    """Each type of matrix that the kernels do not read, with the one that takes its place."""
    types = sorted({tensor.type for tensor in model.tensors.values() if len(tensor.shape) == 2})
    return {stored.name: stored.for_kernels.name for stored in types if stored != stored.for_kernels}


def converted_size(model: GgufModel) -> int:
    return sum(t.type.for_kernels.block.size(*t.shape) for t in model.tensors.values() if len(t.shape) == 2)


def write_entry(model: GgufModel, manifest: Manifest, out: Path) -> None:
    """Fill the empty folder `out`, and complete the manifest."""
    write_descriptions(model, out)
    in_place, index, types = not conversions(model), dict[str, TensorEntry](), dict[str, set[str]]()
    label, steps = f"Converting the {model.weights} weights", 0 if in_place else len(model.tensors)
    with (out / NATIVE_WEIGHTS).open("wb") as file, progress(label, steps) as advance:
        for name, tensor in model.tensors.items():
            format = tensor.type.for_kernels.name if len(tensor.shape) == 2 else "fp32"
            if len(tensor.shape) == 2:
                types.setdefault(name.rpartition(".")[2], set()).add(format)
            if in_place and format == tensor.type.name:
                index[name] = TensorEntry(str(tensor.file), tensor.offset, tensor.shape, format)
                continue
            file.write(bytes(-file.tell() % _ALIGNMENT))
            index[name] = TensorEntry(NATIVE_WEIGHTS, file.tell(), tensor.shape, format)
            file.writelines(_for_kernels(tensor))
            advance()
    if not (out / NATIVE_WEIGHTS).stat().st_size:
        (out / NATIVE_WEIGHTS).unlink()
    if in_place:
        states = {str(path): path.stat() for path in {model.path, *(tensor.file for tensor in model.tensors.values())}}
        manifest.linked = {path: {"size": s.st_size, "mtime_ns": s.st_mtime_ns} for path, s in sorted(states.items())}
    manifest.format_version = NATIVE_ONLY
    manifest.exceptions = {role: "+".join(sorted(names)) for role, names in types.items() if names != {model.weights}}
    store_contents(manifest, model.stored_spec, index)
    manifest.seal(out)


def _for_kernels(tensor: Tensor) -> Iterator[bytes]:
    if len(tensor.shape) == 1:
        yield read_values(tensor).astype(np.float32).tobytes()
        return
    for start in range(0, tensor.shape[0], _ROWS_AT_ONCE):
        part, target = tensor.rows(start, min(start + _ROWS_AT_ONCE, tensor.shape[0])), tensor.type.for_kernels
        yield read_bytes(part).tobytes() if target == tensor.type else requantized(part, target)
