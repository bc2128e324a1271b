"""A loaded embedding model: token ids in, vectors out."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lakelm.arrays import Floats
from lakelm.backends.contract import EmbedderBackend
from lakelm.backends.devices import CPU, NATIVE, Device, Placement
from lakelm.backends.native.backend import NativeEmbedder
from lakelm.backends.native.kernels import library
from lakelm.backends.pooling import read_dense, vector_of
from lakelm.errors import Overflow
from lakelm.formats.folder.contents import own_spec
from lakelm.model.spec import DecoderSpec
from lakelm.system.machine import default_threads


class LoadedEmbedder:
    def __init__(self, placement: Placement) -> None:
        spec = own_spec(placement.folder)
        assert spec and spec.embedder
        self._spec, self._dense = spec.embedder, read_dense(placement.folder, spec.embedder)
        self.backend = _open(placement, spec)

    def vectors(self, texts: Sequence[Sequence[int]], skipped: int) -> Floats:
        """The first `skipped` tokens of each are not pooled."""
        with np.errstate(all="ignore"):
            states = self.backend.hidden_states(texts)
            vectors = np.stack([vector_of(hidden, self._spec, self._dense, skipped) for hidden in states])
        if not np.isfinite(vectors).all():
            raise Overflow(
                "An embedding is NaN or infinite: an activation overflowed, as happens above 65504 in f16. "
                "Try --device cpu, or --weights fp32."
            )
        return vectors


def _open(placement: Placement, spec: DecoderSpec) -> EmbedderBackend:
    if placement.target == NATIVE:
        return NativeEmbedder(placement.folder, spec, f32=placement.f32, threads=placement.threads)
    from lakelm.backends.openvino.embedder import GraphEmbedder

    def cpu() -> EmbedderBackend:
        try:
            return NativeEmbedder(placement.folder, spec, f32=placement.f32, threads=default_threads())
        except library.Unavailable:
            return _open(replace(placement, target=CPU, device=Device("CPU", ""), properties={}), spec)

    return GraphEmbedder(placement, spec, None if placement.target == CPU else cpu)
