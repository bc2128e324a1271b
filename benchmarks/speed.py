"""Generation on the CPU beside openvino-genai at its defaults."""

import json
import sys
from functools import partial

import common

from lakelm.checkpoint.prompts import PromptEncoder


def main() -> None:
    parser = common.parser(__doc__)
    parser.add_argument("--weights", default="int4_sym_g128")
    arguments = parser.parse_args()
    export = common.exported(arguments.work, arguments.model, 128)
    text = PromptEncoder(export, 10**6, 10**6).encode((common.HERE.parent / "LICENSE").read_text(), raw=True)
    sides = {
        "genai": common.Side(common.peer_program(arguments.work), "genai.py", export),
        "lakelm": common.Side(sys.executable, "ours.py", arguments.model, json.dumps({"weights": arguments.weights})),
    }
    starts = iter(range(1000, 9000))

    def seconds(side: common.Side, length: int, tokens: int) -> float:
        # A first token of its own keeps every prompt out of both prefix caches.
        return float(side(prompts=[[next(starts), *text[: length - 1]]], tokens=tokens)["seconds"])

    def decode(side: common.Side, _: int) -> float:
        return (seconds(side, 32, 128) - seconds(side, 32, 1)) / 127 * 1000

    for side in sides.values():
        seconds(side, 1024, 4)
    samples = common.interleave({name: partial(decode, side) for name, side in sides.items()}, arguments.rounds)
    common.report("decode", "ms", samples, "genai")
    prompts = {name: lambda _, side=side: seconds(side, 1024, 1) for name, side in sides.items()}
    common.report("1,024-token prompt", "s", common.interleave(prompts, arguments.rounds), "genai")
    for side in sides.values():
        side.close()


if __name__ == "__main__":
    main()
