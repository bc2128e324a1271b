"""A checkpoint's tensors, read one at a time from memory-mapped files."""

from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from lakelm.checkpoint.files import read_json, refuse_lfs_pointer
from lakelm.errors import Error, summary

if TYPE_CHECKING:
    from lakelm.arrays import Array

_SINGLE_FILES = ("model.safetensors", "pytorch_model.bin")
INDEXES = tuple(f"{name}.index.json" for name in _SINGLE_FILES)


class Tensors(Protocol):
    shapes: dict[str, tuple[int, ...]]

    def read(self, name: str, rows: slice = ...) -> "Array":
        """The tensor, or some of its rows, in the type that it is stored in."""


def weight_files(folder: Path, present: Collection[str]) -> list[str]:
    """The files that hold the weights, safetensors for preference. An index among `present` must be in `folder`."""
    for single, index in zip(_SINGLE_FILES, INDEXES, strict=True):
        if single in present:
            return [single]
        if index in present:
            shards = read_json(folder / index).get("weight_map")
            if not isinstance(shards, dict) or not all(
                isinstance(name, str) and Path(name).name == name for name in shards.values()
            ):
                raise Error(f"{folder / index} must map tensors to files in its own folder. Download it again.")
            return sorted(set(shards.values()))
    return []


def open_tensors(folder: Path) -> Tensors:
    paths = [folder / name for name in weight_files(folder, {path.name for path in folder.iterdir()})]
    if not paths:
        raise Error(f"{folder} has no weights: expected {' or '.join(_SINGLE_FILES)}, whole or in shards.")
    for path in paths:
        if not path.is_file():
            raise Error(f"{path} is missing, though the index lists it. Download the model again.")
        refuse_lfs_pointer(path)
    if paths[0].suffix == ".safetensors":
        return _Safetensors(paths)
    return TorchTensors({name: tensor for path in paths for name, tensor in _load_pickled(path).items()})


def _require_float(name: str, kind: str) -> None:
    if kind not in ("F64", "F32", "F16", "BF16", "torch.float64", "torch.float32", "torch.float16", "torch.bfloat16"):
        raise Error(f"The tensor {name} is {kind}, so the model is already quantized. Give the original float model.")


class _Safetensors:
    def __init__(self, paths: list[Path]) -> None:
        self.shapes: dict[str, tuple[int, ...]] = {}
        self._paths: dict[str, Path] = {}
        for path in paths:
            with self._open(path) as file:
                for name in file.keys():  # noqa: SIM118 (not a mapping)
                    self.shapes[name] = tuple(file.get_slice(name).get_shape())
                    self._paths[name] = path

    def read(self, name: str, rows: slice = slice(None)) -> "Array":
        # Mapped anew for each read: pages of a file that stays mapped count as our memory.
        with self._open(self._paths[name]) as file:
            part = file.get_slice(name)
            _require_float(name, part.get_dtype())
            tensor: Array = file.get_tensor(name) if rows == slice(None) else part[rows]
            return tensor

    @staticmethod
    def _open(path: Path) -> Any:
        import ml_dtypes  # noqa: F401 (teaches NumPy bfloat16)
        from safetensors import SafetensorError, safe_open

        try:
            return safe_open(path, framework="np")
        except (SafetensorError, OSError) as error:
            raise Error(f"{path} is truncated or damaged ({summary(error)}). Download it again.") from error


class TorchTensors:
    """Tensors of a PyTorch state dict."""

    def __init__(self, state: dict[str, Any]) -> None:
        self._state = state
        self.shapes = {name: tuple(tensor.shape) for name, tensor in state.items()}

    def read(self, name: str, rows: slice = slice(None)) -> "Array":
        _require_float(name, str(self._state[name].dtype))
        tensor: Array = self._state[name].detach()[rows].cpu().float().numpy()
        return tensor


def _load_pickled(path: Path) -> dict[str, Any]:
    import zipfile

    try:
        import torch
    except ImportError as error:
        raise Error(
            f"{path} is a PyTorch file, and PyTorch is not installed. Run `pip install torch` (lakelm's `torch` extra)."
        ) from error
    try:
        state = torch.load(path, map_location="cpu", weights_only=True, mmap=zipfile.is_zipfile(path))
    except Exception as error:  # a damaged pickle can raise anything
        raise Error(
            f"{path} is damaged, or holds code besides weights, which lakelm never runs. Use safetensors weights."
        ) from error
    if not isinstance(state, dict) or not all(isinstance(tensor, torch.Tensor) for tensor in state.values()):
        raise Error(f"{path} is not a plain set of weights. Save the model with save_pretrained.")
    return state
