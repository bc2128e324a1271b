"""A checkpoint's quantization scheme, read from its config so that it can be refused before any download."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from lakelm.errors import Error
from lakelm.system.files import read_json

GPTQ, AWQ, COMPRESSED, FP8, MXFP4 = "GPTQ", "AWQ", "compressed-tensors", "FP8", "MXFP4"
#: The keys of config.json that hold the scheme. The second comes from early releases of compressed-tensors.
CONFIG_KEYS = ("quantization_config", "compression_config")
#: Where AutoGPTQ and AutoAWQ kept their settings before config.json had a place for them.
QUANTIZATION_FILES = {"quantize_config.json": "gptq", "quant_config.json": "awq"}
_COMPRESSIONS = (*(f"{kind}-quantized" for kind in ("pack", "int", "float", "naive", "mxfp8")), "mixed-precision")
_Size = Annotated[int, msgspec.Meta(gt=0, lt=2**31)]


@dataclass(frozen=True)
class Scheme:
    """How a checkpoint is quantized. Layers may differ, so a tensor's shape decides which bits and block it has."""

    method: str
    #: The possible bit widths, with the usual one first.
    bits: tuple[int, ...]
    #: The possible numbers of outputs and of inputs that share a scale.
    blocks: tuple[tuple[int, int], ...] = ()
    #: Whether zero points are stored minus one, as in GPTQ's first layout.
    zeros_less_one: bool = False
    #: Whether to divide by `weight_scale_inv`, as GPTQModel's FP8 does. Despite the name, all others multiply.
    divides: bool = False


def read_scheme(folder: Path) -> Scheme | None:
    """Return the scheme of the checkpoint in `folder`, or None if it has float weights."""
    if scheme := scheme_in(read_json(folder / "config.json")):
        return scheme
    for name, method in QUANTIZATION_FILES.items():
        if (folder / name).is_file():
            return _parse({"quant_method": method} | read_json(folder / name), name)
    return None


def scheme_in(config: Mapping[str, Any]) -> Scheme | None:
    """Return the scheme that a config or its text config states, if any."""
    places = (place for place in (config, config.get("text_config")) if isinstance(place, Mapping))
    stated = next((place[key] for place in places for key in CONFIG_KEYS if place.get(key)), None)
    return None if stated is None else _parse(stated, "config.json")


def _parse(stated: Any, file: str) -> Scheme | None:
    readers = {"gptq": _gptq, "awq": _awq, "compressed-tensors": _compressed, "fp8": _fp8, "mxfp4": _mxfp4}
    try:
        stated = msgspec.convert(stated, dict[str, Any])
        method = str(stated.get("quant_method") or ("bitsandbytes" if "load_in_8bit" in stated else "unnamed")).lower()
        if method not in readers:
            raise _unsupported(f"the method {method!r:.40}")
        return readers[method]({key: value for key, value in stated.items() if value is not None})
    except msgspec.ValidationError as error:
        raise Error(f"In {file}, the quantization settings are wrong: {error!s:.120}. Repair the file.") from error


def _unsupported(what: str) -> Error:
    return Error(
        f"This checkpoint is already quantized, with {what}, which lakelm does not read. "
        f"Give the original float model, or one in {GPTQ}, {AWQ}, {COMPRESSED} or {FP8}."
    )


# Each structure below has the keys that lakelm reads from one method's settings, with that method's defaults.
class _Gptq(msgspec.Struct):
    bits: int
    group_size: int = -1
    checkpoint_format: str = ""
    format: str = "gptq"
    is_marlin_format: bool = False
    pack_dtype: str = "int32"
    rotation: str = ""
    adapter: Any = None


def _gptq(stated: dict[str, Any]) -> Scheme:
    config = msgspec.convert(stated, _Gptq)
    layout = "marlin" if config.is_marlin_format else (config.checkpoint_format or config.format).lower()
    if layout not in ("gptq", "gptq_v2"):
        raise _unsupported(f"GPTQ's layout {layout!r:.40}")
    if config.bits not in (2, 3, 4, 8) or config.pack_dtype != "int32":
        raise _unsupported(f"GPTQ in {config.bits} bits, packed as {config.pack_dtype!r:.40}")
    if config.rotation or config.adapter:
        raise _unsupported(f"GPTQ and {'a rotation' if config.rotation else 'an adapter'} that must run beside it")
    return Scheme(GPTQ, (config.bits, 2, 3, 4, 8), ((1, config.group_size),), zeros_less_one=layout == "gptq")


class _Awq(msgspec.Struct):
    bits: int = 4
    group_size: int = 128
    version: str = "gemm"
    backend: str = ""


def _awq(stated: dict[str, Any]) -> Scheme:
    spellings = {"w_bit": "bits", "q_group_size": "group_size", "format": "version", "checkpoint_format": "version"}
    config = msgspec.convert({spellings.get(key, key): value for key, value in stated.items()}, _Awq)
    layout = "llm-awq" if config.backend == "llm-awq" else config.version.lower()
    if layout != "gemm" or config.bits != 4:
        raise _unsupported(f"AWQ's layout {layout!r:.40} in {config.bits} bits")
    return Scheme(AWQ, (4,), ((1, config.group_size),))


class _Weights(msgspec.Struct):
    num_bits: Annotated[int, msgspec.Meta(ge=1)] = 8
    type: str = "int"
    group_size: int | None = None
    block_structure: tuple[_Size, _Size] | None = None


class _Group(msgspec.Struct):
    weights: _Weights | None = None
    format: str | None = None


class _Compressed(msgspec.Struct):
    config_groups: dict[str, _Group] = {}
    format: str = "dense"
    sparsity_config: dict[str, Any] = {}
    transform_config: dict[str, Any] = {}


def _compressed(stated: dict[str, Any]) -> Scheme | None:
    config = msgspec.convert(stated, _Compressed)
    if (sparsity := config.sparsity_config.get("format", "dense")) != "dense":
        raise _unsupported(f"{COMPRESSED}' sparse format {sparsity!r:.40}")
    if config.transform_config:
        raise _unsupported(f"{COMPRESSED}' transforms (SpinQuant, QuIP)")
    kinds = []
    for group in config.config_groups.values():
        if weights := group.weights:
            if (layout := group.format or config.format) not in _COMPRESSIONS:
                raise _unsupported(f"{COMPRESSED}' format {layout!r:.40}")
            if weights.num_bits > 8 or (weights.type != "int" and (weights.type, weights.num_bits) != ("float", 8)):
                raise _unsupported(f"{COMPRESSED}' type {weights.type!r:.40} in {weights.num_bits} bits")
            kinds.append(weights)
    if not kinds:
        return None
    return Scheme(
        FP8 if all(kind.type == "float" for kind in kinds) else COMPRESSED,
        tuple(kind.num_bits for kind in kinds),
        tuple(kind.block_structure or (1, kind.group_size or -1) for kind in kinds),
    )


def _mxfp4(stated: dict[str, Any]) -> Scheme:
    return Scheme(MXFP4, (4,))


class _Fp8(msgspec.Struct):
    weight_block_size: tuple[_Size, _Size] = (128, 128)
    weight_scale_semantics: Literal["inverse"] | None = None


def _fp8(stated: dict[str, Any]) -> Scheme:
    config = msgspec.convert(stated, _Fp8)
    return Scheme(FP8, (8,), (config.weight_block_size,), divides=bool(config.weight_scale_semantics))
