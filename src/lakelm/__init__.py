"""Run Hugging Face language models on an Intel laptop's NPU, GPU or CPU.

The names listed here and the modules of `lakelm.compat` are public. Everything else may change.
"""

from typing import TYPE_CHECKING

from lakelm import feedback as _feedback  # noqa: F401 (sets up the logger before a program adjusts it)
from lakelm._version import __version__
from lakelm.errors import Error

if TYPE_CHECKING:
    from lakelm.api import Model, Options, Result, Stream, load

__all__ = ["Error", "Model", "Options", "Result", "Stream", "__version__", "load"]

if not TYPE_CHECKING:

    def __getattr__(name):
        # Imported on first use, which keeps `lakelm --help` quick.
        if name not in __all__:
            raise AttributeError(f"module 'lakelm' has no attribute {name!r}")
        from lakelm import api

        return getattr(api, name)

    def __dir__():
        return __all__
