"""A quantized checkpoint, seen as the float checkpoint that it stands for."""

import math
import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from lakelm.arrays import Array
from lakelm.checkpoint.tensors import StoredTensors, Tensors, open_tensors
from lakelm.errors import Error
from lakelm.prequantized import layouts
from lakelm.prequantized.linear import QuantizedLinear
from lakelm.prequantized.mxfp4 import Mxfp4Checkpoint
from lakelm.prequantized.scheme import AWQ, GPTQ, MXFP4, Scheme, read_scheme
from lakelm.quant.matrix import Matrix

_PARTS = re.compile(r"qweight|qzeros|scales|g_idx|weight(_(packed|shape|scale|scale_inv|zero_point|g_idx))?")
# For rounding activations and the KV cache, which we keep more precisely.
_ACTIVATIONS = re.compile(r"(input|output|activation|q|k|v|kv|prob)_(scale|zero_point)")
_STACKED = re.compile(r"(gate_up|down)_proj_(weight_)?(scale|scale_inv|packed)")
# GPT-2's matrices, which are stored as inputs by outputs.
_CONV1D = re.compile(r"\.c_(attn|proj|fc)\.weight$")
_Layout = Callable[[layouts.Parts, Scheme], QuantizedLinear]


def open_checkpoint(folder: Path) -> Tensors:
    scheme, stored = read_scheme(folder), open_tensors(folder)
    if not scheme:
        return stored
    return Mxfp4Checkpoint(stored) if scheme.method == MXFP4 else QuantizedCheckpoint(stored, scheme)


class QuantizedCheckpoint:
    """Its tensors decide which modules are quantized."""

    def __init__(self, stored: StoredTensors, scheme: Scheme) -> None:
        self._stored, self._scheme = stored, scheme
        self.shapes: dict[str, tuple[int, ...]] = {}
        #: By the name of the float tensor: its layout, and the stored names of its parts.
        self._modules: dict[str, tuple[_Layout, dict[str, str]]] = {}
        parts: dict[str, dict[str, str]] = {}
        for name, shape in stored.shapes.items():
            module, _, part = name.rpartition(".")
            if _PARTS.fullmatch(part):
                parts.setdefault(f"{module}.weight", {})[part] = name
            elif _STACKED.fullmatch(part):
                raise Error(
                    f"The experts in {module} are quantized as one tensor, which lakelm does not read. "
                    "Give the original float model, or one with a tensor for each expert."
                )
            elif not _ACTIVATIONS.fullmatch(part):
                self.shapes[name] = shape
        bits, reordered = Counter[int](), False
        for name, names in parts.items():
            if layout := _layout(scheme, names):
                self._modules[name] = layout, names
                linear = self._linear(name)
                self.shapes[name] = linear.shape[:: -1 if self._turned(name) else 1]
                bits[linear.bits or 8] += math.prod(linear.shape)
                reordered |= linear.reordered
            else:
                self.shapes |= {name: stored.shapes[name] for name in names.values()}
        self.quantization = f"{'act-order ' if reordered else ''}{scheme.method}" if bits else ""
        self.wide = max(bits, key=bits.__getitem__, default=0) > 5

    def read(self, name: str, rows: slice = slice(None)) -> Array:
        if name not in self._modules:
            return self._stored.read(name, rows)
        linear = self._linear(name)
        return linear.values(slice(None)).T[rows] if self._turned(name) else linear.values(rows)

    def packed(self, name: str, rows: slice) -> Matrix | None:
        if name not in self._modules or (_CONV1D.search(name) and not self._turned(name)):
            return None
        return self._linear(name).matrix(rows)

    def _turned(self, name: str) -> bool:
        """GPTQ and AWQ turn a Conv1D into a Linear. The others quantize it as it lies."""
        return self._scheme.method in (GPTQ, AWQ) and bool(_CONV1D.search(name))

    def _linear(self, name: str) -> QuantizedLinear:
        layout, names = self._modules[name]
        try:
            return layout({part: self._stored.mapped(stored) for part, stored in names.items()}, self._scheme)
        except (KeyError, ValueError) as error:
            fault = f"it lacks {error.args[0]}" if isinstance(error, KeyError) else error
            raise Error(
                f"The module {name.removesuffix('.weight')!r} is not in the {self._scheme.method} layout that its "
                f"config states: {fault}. Check that both belong to the same model, or download it again."
            ) from error


def _layout(scheme: Scheme, parts: dict[str, str]) -> _Layout | None:
    if parts.keys() == {"weight"}:
        return None
    if scheme.method in (GPTQ, AWQ):
        return layouts.gptq if scheme.method == GPTQ else layouts.awq
    return layouts.packed if "weight_packed" in parts else layouts.bytewise
