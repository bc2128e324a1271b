"""The option `kv_cache`: what it means on each target, and for which models `auto` takes an int8 KV cache."""

import math
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Literal

from lakelm._version import __version__
from lakelm.backends.compile_cache import CompileCache
from lakelm.backends.devices import KV_PRECISION, TARGETS, Target
from lakelm.backends.native.kernels import library
from lakelm.errors import UsageError
from lakelm.model.weight_formats import LAYOUTS
from lakelm.store import cache
from lakelm.store.cache import ModelFolder
from lakelm.system.files import sha256
from lakelm.worker import jobs
from lakelm.worker.supervisor import WorkerSlot

KvCache = Literal["auto", "int8", "f16"]

#: `auto` takes int8 if it adds less KL divergence than this, or less than this share of the weights' own loss.
_NEGLIGIBLE, _SHARE_OF_LOSS = 0.002, 1 / 20


def refuse_on_device(wanted: KvCache, device: str, properties: Mapping[str, Any]) -> None:
    """Refuse a precision that the device does not have, or that is also given as a property."""
    if wanted != "auto" and KV_PRECISION in properties:
        raise UsageError(f"--kv-cache and the property {KV_PRECISION} set the same thing. Leave one out.")
    if wanted == "int8" and TARGETS[device][0].npu_graphs:
        raise UsageError("The NPU has no int8 KV cache. Leave out --kv-cache int8, or use --device gpu or cpu.")


def refuse_for_weights(wanted: KvCache, weights: str) -> None:
    if wanted == "int8" and weights == "fp32":
        raise UsageError("A model with fp32 weights has no int8 KV cache. Use other weights, or leave out --kv-cache.")


def openvino_properties(wanted: KvCache, target: Target) -> dict[str, str]:
    """Return the properties that give an OpenVINO target this precision. Without any, its backend takes f16."""
    return {KV_PRECISION: "u8" if target.on_cpu else "i8"} if wanted == "int8" else {}


def int8_suits(model: ModelFolder, threads: int, slot: WorkerSlot) -> bool:
    """Return whether `auto` gives this model an int8 KV cache on the CPU kernels. The first call measures it."""
    manifest = model.manifest
    if manifest.weights in LAYOUTS and not LAYOUTS[manifest.weights].quantized:
        return False
    own_loss = (manifest.quality or {}).get("kl") or 0  # a GGUF file's is not known
    return _added_divergence(model, threads, slot) < max(_NEGLIGIBLE, _SHARE_OF_LOSS * own_loss)


def _added_divergence(model: ModelFolder, threads: int, slot: WorkerSlot) -> float:
    """Return the stored measurement, or make it now. It is deterministic, so every process gets the same figure."""
    manifest = model.manifest
    stored = CompileCache(cache.compiled_folder(manifest.identity))
    # The identity covers only the weights. The rest is whatever else decides the arithmetic.
    key = "int8 KV cache", manifest.spec, __version__, sha256(library.path_of(library.chosen()))
    if path := stored.find(*key):
        with suppress(OSError, ValueError):
            return float(path.read_text())
    job = slot.get().start("measuring the KV cache", jobs.added_by_int8_kv, model.folder, threads, _NEGLIGIBLE)
    if math.isfinite(added := job.wait()):
        stored.keep(lambda file: file.write(repr(added).encode()), *key)
    return added
