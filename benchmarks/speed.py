"""Generation on the CPU beside openvino-genai at its defaults, on its int4_sym_g128 export, and beside llama.cpp."""

import json
import statistics
import sys
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing
from functools import cache, partial
from pathlib import Path

import common
from common import decode_ms, unseen

from lakelm.checkpoint.prompts import PromptEncoder
from lakelm.graph.constants import bytes_a_token
from lakelm.graph.ov import core
from lakelm.system.memory import read_bandwidth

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
WORKS = ("decode", "prompt", "memory", "editing", "writing", "beams", "batch", "turn", "context")


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--only", nargs="+", choices=WORKS, default=WORKS)
    parser.add_argument("--gguf", type=Path, help="the model in Q4_0; the peers' Python needs llama-cpp-python for it")
    arguments = parser.parse_args()
    export, peer = common.exported(arguments.work, arguments.model, 128), common.peer_program(arguments.work)
    encoder = PromptEncoder(export, 10**6, 10**6)
    text = encoder.encode((common.HERE.parent / "LICENSE").read_text(), raw=True) * 2
    best = arguments.work / f"{Path(arguments.model).name}-lakelm-cw-best"  # quality.py leaves it there too
    if not best.exists():
        common.timed([*common.LAKELM, "convert", arguments.model, best, "--weights", "int4", "--effort", "best"])
    record = arguments.work / f"speed-{Path(arguments.model).name}.json"
    results = json.loads(record.read_text())["results"] if record.exists() else {}
    commands = {
        "genai": (peer, "genai.py", export),
        "genai lookup": (peer, "genai.py", export, "lookup"),
        "genai batching": (peer, "genai.py", export, "batching"),
        "lakelm best": (sys.executable, "ours.py", best, "{}"),
        "lakelm default": (sys.executable, "ours.py", arguments.model, "{}"),
        "lakelm on the export": (sys.executable, "ours.py", export, "{}"),
        **({"llama.cpp": (peer, "llama_cpp_side.py", arguments.gguf)} if arguments.gguf else {}),
    }
    with ExitStack() as stack:

        @cache
        def side(name: str) -> common.Side:
            started = stack.enter_context(closing(common.Side(*commands[name])))
            started(prompts=[unseen(text[:32])], tokens=8)
            return started

        def seconds(name: str, prompt: list[int], tokens: int, requests: int = 1, **options: object) -> float:
            return float(
                side(name)(prompts=[unseen(prompt) for _ in range(requests)], tokens=tokens, **options)["seconds"]
            )

        def writing(name: str, prompt: str, tokens: int, speculate: bool = True) -> float:
            return decode_ms(side(name), encoder.encode(prompt), tokens, speculate=speculate)

        def turn() -> float:
            chat = unseen(text[:2000])
            cold = side("lakelm best")(prompts=[chat], tokens=1)["seconds"]
            return float(cold / side("lakelm best")(prompts=[chat + text[2000:2030]], tokens=1)["seconds"])

        def continuing(name: str, prompt: list[int]) -> float:
            """From a prompt that is in the side's prefix cache."""
            whole, first = (side(name)(prompts=[prompt], tokens=count)["seconds"] for count in (33, 1))
            return float(1000 * (whole - first) / 32)

        def compare(work: str, unit: str, timers: Mapping[str, Callable[[], float]]) -> None:
            """Against the first."""
            sides = {name: lambda _, timer=timer: timer() for name, timer in timers.items()}
            samples = common.interleave(sides, arguments.rounds)
            common.report(work, unit, samples, next(iter(timers)))
            results[work] = samples
            record.write_text(json.dumps({"model": arguments.model, "results": results}))

        everyone = [name for name in commands if name not in ("genai lookup", "genai batching")]
        pair, wanted = ("genai", "lakelm best"), arguments.only
        if "decode" in wanted:
            compare("decode", "ms", {name: lambda n=name: decode_ms(side(n), text[:32], 128) for name in everyone})
            bandwidth = read_bandwidth()
            for name, folder in zip(pair, (export, best), strict=True):
                read = bytes_a_token(core().read_model(folder / "openvino_model.xml"))
                share = 1000 * read / statistics.median(results["decode"][name]) / bandwidth
                print(f"{name} reads {read / 1e6:.0f} MB a token, at {share:.0%} of {bandwidth / 1e9:.1f} GB/s")
        if "prompt" in wanted:
            compare("1,024-token prompt", "s", {name: partial(seconds, name, text[:1024], 1) for name in everyone})
        if "memory" in wanted:
            peaks = {name: [common.peak_resident(side(name).process) / 1e9] for name in everyone}
            common.report("peak memory so far", "GB", peaks, "genai")
        if "editing" in wanted:
            names = ("genai", "genai lookup", "lakelm best", "lakelm default")
            for name in names[2:]:
                writing(name, EDIT, 32)  # its first guess times the steps, once for the machine
            compare("editing", "ms", {name: partial(writing, name, EDIT, 110) for name in names})
        if "writing" in wanted:
            modes = {"speculation off": False, "lakelm best": True}
            compare(
                "free writing",
                "ms",
                {name: partial(writing, "lakelm best", STORY, 128, on) for name, on in modes.items()},
            )
        if "beams" in wanted:
            compare("4 beams", "s", {name: partial(seconds, name, text[:32], 48, beams=4) for name in pair})
        if "batch" in wanted:
            timers = {
                name: lambda n=name: decode_ms(side(n), text[:32], 48, requests=8)
                for name in ("genai batching", pair[1])
            }
            compare(
                "8 requests", "ms", timers | {"lakelm, one request": lambda: decode_ms(side(pair[1]), text[:32], 48)}
            )
        if "turn" in wanted:
            print(
                f"a new turn after 2,000 tokens comes {common.spread([turn() for _ in range(2)])}x sooner than cold",
                flush=True,
            )
        for length in (400, 2200, 4000) if "context" in wanted else ():
            prompt = unseen(text[:length])
            for name in pair:
                side(name)(prompts=[prompt], tokens=1)
            compare(f"decode at {length:,} tokens", "ms", {name: partial(continuing, name, prompt) for name in pair})


if __name__ == "__main__":
    main()
