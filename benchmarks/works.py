"""The workloads that speed.py times. Each takes the name of a runtime, runs one round, and returns its figures."""

import argparse
import subprocess
import sys
import time
from contextlib import closing
from functools import cached_property
from pathlib import Path

import common
from lineup import Lineup, our_model
from side import unseen

import lakelm
from lakelm.api import runner_of
from lakelm.backends.native.backend import NativeBackend
from lakelm.formats.folder.info import ModelInfo
from lakelm.formats.folder.manifest import Manifest
from lakelm.system.machine import read_bandwidth

CODE = '''def mean(values):
    """Return the arithmetic mean of the values."""
    if not values:
        raise ValueError("mean requires at least one value")
    return sum(values) / len(values)


def variance(values):
    """Return the sample variance of the values."""
    if len(values) < 2:
        raise ValueError("variance requires at least two values")
    centre = mean(values)
    return sum((value - centre) ** 2 for value in values) / (len(values) - 1)
'''
EDIT = f"Rename the function `mean` to `average` in this code. Reply with the whole code.\n\n```python\n{CODE}```"
STORY = "Write a long story about a lighthouse keeper who finds a map."
GREETING = "Hi"
EDIT_TOKENS, TURN_TOKENS, REQUESTS, BEAMS = 110, 30, 8, 4
SPARE_BYTES = 300e6

#: A round's figures, by title and unit.
Figures = dict[tuple[str, str], float]


class Works:
    """The workloads, as one method for each of `NAMES`. A side is one of the runtimes that are compared."""

    # Memory is measured first, before any side has filled a prefix cache.
    NAMES = ("memory", "decode", "prefill", "long", "batch", "editing", "start", "busy", "beams", "writing")

    def __init__(self, arguments: argparse.Namespace) -> None:
        with lakelm.load(our_model(arguments)) as model:
            self.folder: Path = runner_of(model).placement.folder
            self.ran_on = f"{model.weights} on {model.device}, {model.backend}, {model.kv_cache} KV cache"
            self._edit, self._story, self._greeting = map(model.encode, (EDIT, STORY, GREETING))
            text = model.encode((common.HERE.parent / "LICENSE").read_text(), raw=True)
        text *= 1 + (max(arguments.prompt, arguments.long) + TURN_TOKENS) // len(text)
        self._text, self._short, self._prompt = text, text[:16], text[: arguments.prompt]
        self._long, self._tokens = arguments.long, arguments.tokens
        longest = max(arguments.prompt, len(self._edit), arguments.long if "long" in arguments.only else 0)
        self.lineup = Lineup(arguments, longest + self._tokens)
        self._has_drafted: set[str] = set()

    def memory(self, name: str) -> Figures:
        side = self.lineup.warm(name)
        side.run([unseen(self._prompt)], self._tokens)
        return {(f"peak memory at {len(self._prompt):,} tokens", "GB"): side.peak_bytes() / 1e9}

    def memory_budget(self) -> float:
        """Return the GB that `memory` should stay within: the weights, its KV cache in f16, and some spare."""
        token = ModelInfo.read(self.folder).kv.token_bytes
        weights = Manifest.read(self.folder).size
        return (weights + token * (len(self._prompt) + self._tokens) + SPARE_BYTES) / 1e9

    def decode(self, name: str) -> Figures:
        return {("decode", "ms"): self._ms(name, self._short)}

    def decode_floor(self) -> float:
        """Return the milliseconds that the memory takes to deliver the weights that lakelm reads for one token."""
        return 1000 * self.token_bytes / read_bandwidth()

    @cached_property
    def token_bytes(self) -> int:
        return NativeBackend(self.folder, f32=False, kv_tokens=1, threads=1).weight_bytes

    def prefill(self, name: str) -> Figures:
        return {(f"prefill of {len(self._prompt):,}", "s"): self.lineup.prefill(name, self._prompt)}

    def long(self, name: str) -> Figures:
        side, length = self.lineup.warm(name), self._long
        prompt = unseen(self._text[:length])
        timing = side.run([prompt], self._tokens)
        figures = {(f"prefill of {length:,}", "s"): timing.prefill}
        figures[f"decode after {length:,}", "ms"] = timing.ms_a_token
        if name in self.lineup.ours:
            turn = side.run([prompt + timing.answer + self._text[:TURN_TOKENS]], 1).prefill
            figures[f"next turn after {length:,}", "s"] = turn
            figures["next turn, sooner than cold", "x"] = timing.prefill / turn
        return figures

    def batch(self, name: str) -> Figures:
        alone, together = self._ms(name, self._short), self._ms(name, self._short, requests=REQUESTS)
        return {(f"{REQUESTS} requests", "ms"): together, (f"{REQUESTS} requests, against one", "x"): alone / together}

    def editing(self, name: str) -> Figures:
        # A side that drafts nothing keeps one pace, so it need not write the whole answer.
        drafts = name in self.lineup.ours or name == "genai-lookup"
        return {
            ("editing", "ms"): self._drafting(name, self._edit, EDIT_TOKENS) if drafts else self._ms(name, self._edit)
        }

    def writing(self, name: str) -> Figures:
        gain = self._ms(name, self._story, 4 * self._tokens) / self._drafting(name, self._story, 4 * self._tokens)
        return {("free writing, gain by speculation", "x"): gain}

    def start(self, name: str) -> Figures:
        """Time a new process to its first token, with the files in the page cache.

        Only lakelm has to render and tokenize its prompt.
        """
        begin = time.perf_counter()
        with closing(self.lineup.start(name, 512)) as side:
            side.ask([GREETING if name in self.lineup.ours else self._greeting], 1, speculate=True)
            return {("process start to first token", "s"): time.perf_counter() - begin}

    def busy(self, name: str) -> Figures:
        alone = self._ms(name, self._short)
        with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as neighbour:
            try:
                beside = self._ms(name, self._short)
            finally:
                neighbour.kill()
        return {("decode beside a busy process", "ms"): beside, ("busy, share of speed alone", "x"): alone / beside}

    def beams(self, name: str) -> Figures:
        timing = self.lineup.warm(name).run([unseen(self._short)], self._tokens, beams=BEAMS)
        return {(f"{BEAMS} beams, {self._tokens} tokens", "s"): timing.prefill + timing.decode}

    def _ms(self, name: str, prompt: list[int], tokens: int = 0, *, requests: int = 1, **options: bool) -> float:
        prompts = [unseen(prompt) for _ in range(requests)]
        return self.lineup.warm(name).run(prompts, tokens or self._tokens, **options).ms_a_token

    def _drafting(self, name: str, prompt: list[int], tokens: int) -> float:
        if name not in self._has_drafted:  # lakelm's first draft times the steps, once for the machine
            self._ms(name, self._short * 2, 16, speculate=True)
            self._has_drafted.add(name)
        return self._ms(name, prompt, tokens, speculate=True)
