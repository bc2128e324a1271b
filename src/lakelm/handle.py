"""What `Model` and `Embedder` have in common."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from typing_extensions import Self

    from lakelm.runtime.loaded import Loaded


class Handle:
    _runner: Loaded

    @property
    def device(self) -> str:
        """The device in use: cpu, gpu, npu, gpu-sim or npu-sim."""
        return self._runner.device

    @property
    def weights(self) -> str:
        """The weight format in use."""
        return self._runner.weights

    @property
    def context(self) -> int:
        """The most tokens that it reads: of a prompt and its answer together, or of a text to embed."""
        return self._runner.context

    def close(self) -> None:
        """Free the model's memory and its device. Requests in flight fail."""
        self._runner.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<lakelm.{type(self).__name__} {self._runner.source} on {self.device}, {self.weights}>"
