"""The default's size and KL beside llama.cpp's Q4_K_M, which is made with no importance matrix. Nothing is timed.

KL is against Transformers in f32, and each side runs on its own kernels. Keep this text out of any tuning.
"""

import difflib
import inspect
import json
from collections.abc import Callable
from pathlib import Path

import artifacts
import common
import numpy as np
import torch
import transformers
from quality import TOKENS, float_logprobs, mean_kl

import lakelm
from lakelm.api import runner_of
from lakelm.system.files import short_digest


def passages(model: str) -> dict[str, list[int]]:
    from pydoc_data.topics import topics

    tokenizer = transformers.AutoTokenizer.from_pretrained(model)
    chat = [
        {"role": "user", "content": "What happens when I assign to a name in Python?"},
        {"role": "assistant", "content": " ".join(topics["naming"].split())},
    ]
    texts = {
        "legal": " ".join((common.HERE.parent / "LICENSE").read_text().split())[6000:],
        "manual": " ".join(topics["truth"].split() + topics["typesseq"].split()),
        "code": inspect.getsource(difflib)[22000:],
        "chat": tokenizer.apply_chat_template(chat, tokenize=False),
    }
    return {name: tokenizer.encode(text[: 20 * TOKENS])[:TOKENS] for name, text in texts.items()}


def main() -> None:
    parser = common.parser(__doc__, model="135M")
    parser.add_argument("--device", default="cpu")
    arguments = parser.parse_args()
    work, model, named = arguments.work, arguments.model, passages(arguments.model)
    texts, gguf = list(named.values()), artifacts.gguf(work, model, "Q4_K_M")

    def kept(name: str, write: Callable[[Path], object]) -> list[np.ndarray]:
        """Return results that do not depend on lakelm, which are computed once and then read from disk."""
        path = work / f"{Path(model).name}-{name}-{short_digest(texts)}.npy"
        if not path.exists():
            write(partial := path.with_suffix(".partial.npy"))
            partial.replace(path)
        return np.split(np.load(path), np.cumsum([len(ids) for ids in texts])[:-1])

    expected = kept("float", lambda path: np.save(path, torch.cat(float_logprobs(model, texts)).numpy()))
    command = [artifacts.llama_python(work), common.HERE / "sides" / "llama_cpp_logits.py", gguf, json.dumps(texts)]
    sides = {"Q4_K_M": (gguf.stat().st_size, kept("Q4_K_M", lambda path: common.timed([*command, path])))}
    with lakelm.load(model, arguments.device) as loaded:
        manifest = runner_of(loaded).model.manifest
        sides[manifest.weights] = manifest.size, [loaded.logits(ids) for ids in texts]
    figures = []
    for name, (size, logits) in sides.items():
        kl = [mean_kl([torch.from_numpy(rows)], [actual]) for rows, actual in zip(expected, logits, strict=True)]
        figures.append(np.array([size, np.average(kl, weights=[len(ids) for ids in texts])]))
        parts = ", ".join(f"{text} {value:.3f}" for text, value in zip(named, kl, strict=True))
        print(f"{name:14} {size / 1e6:7.1f} MB  KL {figures[-1][1]:.4f} ({parts})")
    print("The default has {:.2f}x the size and {:.2f}x the KL.".format(*figures[1] / figures[0]))


if __name__ == "__main__":
    main()
