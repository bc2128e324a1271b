"""From a GGUF file to a folder in the cache that can run."""

from pathlib import Path

from lakelm.checkpoint.source import Source
from lakelm.convert.recipe import Recipe
from lakelm.errors import Error
from lakelm.worker.client import WorkerClient


def obtain(source: Source, file: Path, revision: str, recipe: Recipe, worker: WorkerClient) -> Path:
    """`file` is the first shard, and the others lie beside it."""
    raise Error(f"{source.name} is in GGUF, llama.cpp's format. Give the original model, with safetensors weights.")
