"""From a text's hidden states to its vector."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from lakelm.arrays import Floats
from lakelm.formats.huggingface.tensors import open_tensors
from lakelm.model.spec import Dense, EmbedderSpec, Pooling

#: In a converted folder, the weights of the Dense modules.
DENSE_FILE = "dense/model.safetensors"


def read_dense(folder: Path, spec: EmbedderSpec) -> dict[str, Floats]:
    if not any(isinstance(module, Dense) for module in spec.modules):
        return {}
    tensors = open_tensors((folder / DENSE_FILE).parent)
    return {name: tensors.read(name) for name in tensors.shapes}


def vector_of(hidden: Floats, spec: EmbedderSpec, dense: Mapping[str, Floats], skipped: int = 0) -> Floats:
    """The first `skipped` tokens are a prompt that is not pooled."""
    skipped = min(skipped, len(hidden) - 1)
    vector = np.concatenate([_pooled(hidden[skipped:], mode, skipped) for mode in spec.pooling])
    for index, module in enumerate(spec.modules):
        if isinstance(module, Dense):
            vector = dense[f"{index}.weight"] @ vector + dense[f"{index}.bias"]
            vector = np.tanh(vector) if module.tanh else vector
        else:
            vector = unit(vector)
    return vector[: spec.kept].astype(np.float32, copy=False)


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
    return scaled


def least_cosine(first: Floats, second: Floats) -> float:
    """Between their rows. It is 0 if any is not finite."""
    with np.errstate(all="ignore"):
        return float(np.nan_to_num((unit(first) * unit(second)).sum(axis=-1).min(), posinf=0, neginf=0))


def _pooled(rows: Floats, mode: Pooling, position: int) -> Floats:
    pooled: Floats
    if mode in ("cls", "lasttoken"):
        pooled = rows[0 if mode == "cls" else -1]
    elif mode == "max":
        pooled = rows.max(axis=0)
    elif mode == "weightedmean":
        pooled = np.average(rows, axis=0, weights=np.arange(len(rows)) + position + 1)
    else:
        pooled = rows.sum(axis=0) / (len(rows) if mode == "mean" else len(rows) ** 0.5)
    return pooled
