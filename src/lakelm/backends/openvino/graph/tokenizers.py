"""Exporting the tokenizer as the two graphs that openvino-genai reads."""

import importlib.util
import sys
from pathlib import Path

from lakelm.backends.openvino.graph.nodes import ov
from lakelm.errors import Error, summary


def require_converter() -> None:
    if not all(importlib.util.find_spec(name) for name in ("openvino_tokenizers", "transformers")):
        raise Error(
            "--genai needs openvino-tokenizers and Transformers. "
            'Run `pip install "openvino-tokenizers==2026.4.*" transformers` (lakelm\'s `genai` extra).'
        )


def write_tokenizer_graphs(folder: Path) -> None:
    """Write both graphs. Call this only in a worker process, as it disables OpenVINO's telemetry module for good."""
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    from openvino_tokenizers import convert_tokenizer
    from transformers import AutoTokenizer

    try:
        graphs = convert_tokenizer(AutoTokenizer.from_pretrained(folder), with_detokenizer=True)
    except Exception as error:  # it raises many kinds, OSError among them
        raise Error(
            f"openvino-tokenizers cannot convert this tokenizer: {summary(error)}. Leave --genai out."
        ) from error
    for graph, name in zip(graphs, ("tokenizer", "detokenizer"), strict=True):
        ov.save_model(graph, folder / f"openvino_{name}.xml")
