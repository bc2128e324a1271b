"""The first token after a restart, with a long system prompt that is kept on disk and with one that is not."""

import os
import sys
import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

import common

import lakelm
from lakelm.convert.quality.corpus import PROSE

QUESTIONS = ("Name a lake.", "Name a river.", "Name a sea.")


def system_prompt(model: lakelm.Model, tokens: int) -> str:
    """Return numbered paragraphs of about this many tokens."""
    words = " ".join(f"Note {number}. {PROSE}" for number in range(tokens // 20)).split(" ")
    per_word = len(model.encode(" ".join(words[:500]), raw=True)) / len(words[:500])
    return " ".join(words[: int(tokens / per_word)])


def kept_files() -> list[Path]:
    return list(Path(os.environ["LAKELM_HOME"]).glob("compiled/*/prompts/*"))


def drop_from_file_cache() -> None:
    """Make the next read of the kept files come from the disk, as it does after a reboot. Only Linux can."""
    for path in kept_files():
        with path.open("rb") as file:
            os.fsync(file.fileno())
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


class Answer(NamedTuple):
    #: The seconds until the first token, from the request and from the start of the load.
    request: float
    load_and_request: float
    result: lakelm.Result


def answer(name: str, system: str, question: str, mode: str) -> Answer:
    """Load the model in a new worker process, as after a restart, and generate one token."""
    messages = [{"role": "system", "content": system}, {"role": "user", "content": question}]
    start = time.perf_counter()
    with lakelm.load(name, "cpu", keep_prompts=mode) as model:
        loaded = time.perf_counter()
        result = model.generate(messages, max_new_tokens=1, logprobs=5)
        end = time.perf_counter()
    return Answer(end - loaded, end - start, result)


def main() -> None:
    parser = common.parser(__doc__, "360M")
    parser.add_argument("--tokens", type=int, default=8000, help="tokens of the system prompt")
    arguments = parser.parse_args()
    os.environ["LAKELM_HOME"] = str(arguments.work / "kept-prompts")
    with lakelm.load(arguments.model, "cpu") as model:
        system = system_prompt(model, arguments.tokens)
    for path in kept_files():
        path.unlink()
    ask = partial(answer, arguments.model, system)
    for question in QUESTIONS[:2]:
        ask(question, "system")

    def from_disk(_: int) -> Answer:
        drop_from_file_cache()
        return ask(QUESTIONS[2], "system")

    sides = {"cold": lambda _: ask(QUESTIONS[2], "none"), "kept": lambda _: ask(QUESTIONS[2], "system")}
    if sys.platform == "linux":
        sides["kept, after a reboot"] = from_disk
    answers = common.interleave(sides, arguments.rounds)

    cold, kept = answers["cold"][0].result, answers["kept"][0].result
    if any(one.result.logprobs != cold.logprobs for side in answers.values() for one in side):
        sys.exit("A restored prefix gave other log-probabilities than a cold run.")
    size = sum(path.stat().st_size for path in kept_files())
    print(f"{kept.metrics.cached_tokens} of {kept.metrics.prompt_tokens} tokens come from {size / 1e6:.0f} MB on disk.")
    for work, field in {"first token": "request", "load and first token": "load_and_request"}.items():
        common.report(
            work, "s", {name: [getattr(one, field) for one in side] for name, side in answers.items()}, "cold"
        )


if __name__ == "__main__":
    main()
