"""The finished layers of a calibrated conversion, on disk, so that an interrupted one goes on where it was."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from safetensors import SafetensorError
from safetensors.numpy import load, save

from lakelm.arrays import Array
from lakelm.checkpoint.files import write_atomically
from lakelm.checkpoint.records import Key, short_digest
from lakelm.convert.layerwise.model import Activations
from lakelm.convert.plan import Plan
from lakelm.convert.quantized import Tensors
from lakelm.errors import writing_to
from lakelm.quant.matrix import Matrix

_FIELDS = ("data", "scale", "zero")
#: In the float model, and in the quantized one.
Streams = tuple[Activations, Activations]


class Journal:
    def __init__(self, folder: Path) -> None:
        """`folder` belongs to one source and one recipe."""
        self._folder = folder

    def tokens(self, make: Callable[[], Array]) -> Array:
        path = self._folder / "tokens.safetensors"
        with suppress(OSError, SafetensorError):
            return self._read(path)["tokens"]
        tokens = make()
        self._write(path, {"tokens": tokens})
        return tokens

    def record(self, plan: Plan, index: int, part: Tensors, streams: Streams) -> None:
        arrays = {name: value for name, value in part.items() if not isinstance(value, Matrix)}
        for name, value in part.items():
            if isinstance(value, Matrix):
                arrays |= {
                    f"{name}/{field}": getattr(value, field) for field in _FIELDS if getattr(value, field) is not None
                }
        self._write(self._path(plan, f"layer-{index}"), arrays)
        sides = dict(zip(("exact", "rounded"), streams, strict=True))
        caches = {f"{side}/{layer}": kv for side, batch in sides.items() for layer, kv in batch.caches.items()}
        self._write(self._path(plan, f"streams-{index}"), {side: sides[side].hidden for side in sides} | caches)
        self._path(plan, f"streams-{index - 1}").unlink(missing_ok=True)

    def resume(self, plan: Plan, embedded: Streams) -> tuple[int, Streams]:
        """How many layers are done, and the activations after them. A damaged journal counts as empty."""
        for last in reversed(range(len(plan.spec.layers))):
            with suppress(OSError, SafetensorError, KeyError):
                arrays = self._read(self._path(plan, f"streams-{last}"))
                for index in range(last + 1):
                    self.layer(plan, index)
                return last + 1, (_restored(embedded[0], arrays, "exact"), _restored(embedded[1], arrays, "rounded"))
        return 0, embedded

    def layer(self, plan: Plan, index: int) -> Tensors:
        arrays, formats = self._read(self._path(plan, f"layer-{index}")), plan.formats(index)
        return {
            name: Matrix(formats[name], arrays[f"{name}/data"], *(arrays.get(f"{name}/{key}") for key in _FIELDS[1:]))
            if name in formats
            else arrays[name]
            for name in plan.spec.layer_shapes(index)
        }

    def _path(self, plan: Plan, name: str) -> Path:
        keys = {
            role: Key(f"Format(bits={format.bits}, symmetric={format.symmetric}, group={format.group})")
            for role, format in plan.all_formats
        }
        return self._folder / f"{short_digest(keys)}-{name}.safetensors"

    @staticmethod
    def _read(path: Path) -> dict[str, Array]:
        arrays: dict[str, Array] = load(path.read_bytes())
        return arrays

    def _write(self, path: Path, arrays: dict[str, Array]) -> None:
        with writing_to(self._folder):
            self._folder.mkdir(parents=True, exist_ok=True)
            write_atomically(path, save(arrays))


def _restored(embedded: Activations, arrays: dict[str, Array], side: str) -> Activations:
    caches = {int(name.partition("/")[2]): kv for name, kv in arrays.items() if name.startswith(f"{side}/")}
    return replace(embedded, hidden=arrays[side], caches=caches)
