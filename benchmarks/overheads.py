"""Times the overheads around the engine: the worker, the server, the imports, and the host's work in an NPU step."""

import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from urllib.parse import urlsplit

import common
import numpy as np
from side import unseen

import lakelm
from lakelm.api import runner_of
from lakelm.backends.contract import BatchItem
from lakelm.backends.openvino.load import compiler_for, static_graphs
from lakelm.backends.openvino.npu.backend import StaticBackend

PROMPT, TOKENS = list(range(100, 116)), 96


def through_server(url: str, prompts: list[list[int]]) -> float:
    """Stream all prompts at once from a server, and return the milliseconds for each token."""

    def stream(prompt: list[int]) -> None:
        connection = HTTPConnection(urlsplit(url).netloc)
        body = {"prompt": prompt, "max_tokens": TOKENS, "min_tokens": TOKENS, "temperature": 0, "stream": True}
        connection.request("POST", "/v1/completions", json.dumps(body))
        if not connection.getresponse().read().endswith(b"[DONE]\n\n"):
            sys.exit("A stream failed.")

    start = time.perf_counter()
    with ThreadPoolExecutor(len(prompts)) as pool:
        list(pool.map(stream, prompts))
    return 1000 * (time.perf_counter() - start) / TOKENS / len(prompts)


def worker(model: str, rounds: int) -> None:
    """Compare decoding in a worker and in this process.

    It takes many short rounds, since the difference is far smaller than the machine's drift.
    """

    def between_tokens(loaded: lakelm.Model) -> float:
        stream = loaded.stream(unseen(PROMPT), max_new_tokens=16, min_new_tokens=16, temperature=0, speculate=False)
        return float(1000 * np.median(np.diff([time.perf_counter() for _ in stream])))

    with lakelm.load(model, "cpu", isolate=False) as inside, lakelm.load(model, "cpu") as apart:
        timers = {"in this process": lambda _: between_tokens(inside), "in a worker": lambda _: between_tokens(apart)}
        common.report("decode", "ms", common.interleave(timers, 12 * rounds, warm_up=True), "in this process")


def server(model: str, rounds: int) -> None:
    command = [*common.LAKELM, "serve", model, "--device", "cpu", "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process, lakelm.load(model, "cpu") as loaded:
        url = json.loads(process.stdout.readline())["url"]
        # Answers differ in how much speculation gains on them, so both sides write the same ones.
        prompts = [
            [2000 + index, *loaded.encode(f"Write a story about the number {index}.")[-12:]] for index in range(99)
        ]

        def python(index: int) -> float:
            start = time.perf_counter()
            list(loaded.stream(prompts[index], max_new_tokens=TOKENS, min_new_tokens=TOKENS, temperature=0))
            return 1000 * (time.perf_counter() - start) / TOKENS

        timers = {
            "Python API": python,
            "server, one stream": lambda index: through_server(url, [prompts[index]]),
            "server, 8 streams": lambda index: through_server(url, prompts[20 + 8 * index :][:8]),
        }
        common.report("time a token", "ms", common.interleave(timers, rounds, warm_up=True), "Python API")
        process.terminate()


def host(model: str, rounds: int) -> None:
    """Time the static backend without running its graphs, which leaves the host's work between two steps."""

    class Idle:
        def start_async(self) -> None:
            pass

        wait = start_async

    with lakelm.load(model, "cpu", "int4", check=False) as loaded:
        runner = runner_of(loaded)
        placement, info = runner.placement, runner.info
    backend = StaticBackend(static_graphs(placement.folder, info, f32=False), compiler_for(placement), 1024)
    for bound in backend._graphs.ready.values():
        bound.parts[:] = [part._replace(request=Idle()) for part in bound.parts]
    times = []
    for length in range(1, 1024):
        start = time.perf_counter()
        backend.forward([BatchItem(0, [length], 1, length)])
        times.append(1000 * (time.perf_counter() - start))
    print(f"the host's share: median {np.median(times):.2f} ms, 99th percentile {np.percentile(times, 99):.2f} ms")


def imports(_model: str, rounds: int) -> None:
    seconds = [common.timed([*common.LAKELM, "--help"]).seconds for _ in range(2 * rounds)]
    print(f"lakelm --help: {common.spread(seconds)} s")


if __name__ == "__main__":
    parser = common.parser(__doc__, model="360M")
    parser.add_argument("part", choices=("worker", "server", "imports", "host"))
    arguments = parser.parse_args()
    globals()[arguments.part](arguments.model, min(arguments.rounds, 8))
