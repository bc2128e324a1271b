"""A loaded embedding model, which takes token ids and returns vectors."""

from collections.abc import Sequence

import numpy as np

from lakelm.arrays import Floats
from lakelm.backends.devices import Placement
from lakelm.backends.load import open_backend
from lakelm.backends.pooling import hidden_states, read_dense, vector_of
from lakelm.errors import Overflow
from lakelm.formats.folder.contents import own_spec
from lakelm.formats.folder.info import ModelInfo


class LoadedEmbedder:
    """An embedding model's backend, with the pooling that turns its hidden states into vectors."""

    def __init__(self, placement: Placement) -> None:
        spec = own_spec(placement.folder)
        assert spec and spec.embedder
        self._spec, self._pooling, self._dense = spec, spec.embedder, read_dense(placement.folder, spec.embedder)
        self.backend = open_backend(placement, ModelInfo.of(spec))

    def vectors(self, texts: Sequence[Sequence[int]], skipped: int) -> Floats:
        """Return a vector for each text. The first `skipped` tokens of each are left out of the pooling."""
        with np.errstate(all="ignore"):
            states = hidden_states(self.backend, self._spec, texts)
            vectors = np.stack([vector_of(hidden, self._pooling, self._dense, skipped) for hidden in states])
        if not np.isfinite(vectors).all():
            raise Overflow(
                "An embedding is NaN or infinite: an activation overflowed, as happens above 65504 in f16. "
                "Try --device cpu, or --weights fp32."
            )
        return vectors
