"""Embeddings on the CPU with default settings, beside sentence-transformers: speed, and the least cosine.

The texts are the sentences and paragraphs of this project's manual and licence, which no conversion measures on.
"""

import re
import time
from collections.abc import Callable, Sequence

import common
import numpy as np
from sentence_transformers import SentenceTransformer
from speed import machine

import lakelm

MODELS = (
    "sentence-transformers/all-MiniLM-L6-v2",
    "intfloat/e5-small-v2",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
)
PEER = "sentence-transformers"


def works() -> dict[str, list[list[str]]]:
    """Return each workload as a list of calls, each with its texts."""
    pages = [common.HERE.parent / "LICENSE", *sorted((common.HERE.parent / "docs").glob("*.md"))]
    paragraphs = [" ".join(part.split()) for page in pages for part in page.read_text("utf-8").split("\n\n")]
    paragraphs = [text for text in paragraphs if len(text) > 250 and text[0].isalnum()]
    sentences = [text for paragraph in paragraphs for text in re.split(r"(?<=\.) ", paragraph) if len(text) > 20]
    return {
        "256 sentences": [sentences[:256]],
        "64 paragraphs": [paragraphs[:64]],
        "64 sentences, singly": [[text] for text in sentences[:64]],
    }


def compare(title: str, calls: list[list[str]], sides: dict[str, Callable[..., np.ndarray]], rounds: int) -> None:
    rows = {}

    def take(name: str) -> float:
        time.sleep(0.3)  # the other side's threads spin for a while
        start = time.perf_counter()
        rows[name] = np.concatenate([sides[name](texts) for texts in calls])
        return 1000 * (time.perf_counter() - start)

    samples = common.interleave({name: lambda _, name=name: take(name) for name in sides}, rounds, warm_up=True)
    common.report(title, "ms", samples, PEER)
    print(f"{title:34} least cosine {least_cosine(list(rows.values())):.5f}")


def least_cosine(rows: Sequence[np.ndarray]) -> float:
    first, second = (side / np.linalg.norm(side, axis=1, keepdims=True) for side in rows)
    return float((first * second).sum(axis=1).min())


def main() -> None:
    parser = common.parser(__doc__)
    parser.set_defaults(model=None)
    parser.add_argument("--weights", default="auto")
    arguments = parser.parse_args()
    print(f"{machine()}; kernels: {common.instruction_set({})}")
    for model in [arguments.model] if arguments.model else MODELS:
        with lakelm.load_embedder(model, "cpu", arguments.weights) as ours:
            print(f"{model}, {ours.weights}")
            sides = {PEER: SentenceTransformer(model, device="cpu").encode, "lakelm": ours.embed}
            for title, calls in works().items():
                compare(title, calls, sides, arguments.rounds)


if __name__ == "__main__":
    main()
