"""A user's own grammar, translated to llguidance's Lark and tried out in a process of its own.

llguidance compiles a grammar by recursion and without a limit on its time or memory, and Lark can embed schemas and
other grammars. A grammar that overflows the stack or never finishes must not do so in the worker, which all share.
"""

import faulthandler
import json
import re
import subprocess
import sys
import threading
import time
from contextlib import suppress
from functools import lru_cache
from typing import Any

from lakelm.engine.output_format import Grammar
from lakelm.errors import summary
from lakelm.processes import has_interpreter, start_python

#: The trial's limits. Processor time does not depend on what else the machine is doing.
_CPU_SECONDS, _MEMORY_BYTES = 1.0, 400_000_000
#: The stack of the threads that compile grammars in the worker. The trial has half, so what passes it is safe there.
STACK_BYTES = 32 * 2**20


@lru_cache(maxsize=32)
def checked_lark(grammar: Grammar) -> str:
    """Return the body of a Lark rule for a grammar. One that is malformed or too demanding raises a ValueError."""
    if not has_interpreter():
        return _as_lark(grammar.syntax, grammar.definition)
    request: bytes | None = json.dumps([grammar.syntax, grammar.definition]).encode()
    with start_python(f"from {__name__} import main; main()", ["-S"]) as trial:
        assert trial.stdout
        deadline = float(trial.stdout.readline() or 0) + _CPU_SECONDS
        while True:
            try:
                reply = trial.communicate(request, timeout=0.05)[0]
                break
            except subprocess.TimeoutExpired:
                request = None
                _kill_if_beyond(trial.pid, deadline)
    if trial.returncode or not reply:
        raise ValueError("it is nested too deeply, or takes too much time or memory to compile")
    text, problem = json.loads(reply)
    if problem:
        raise ValueError(problem)
    return str(text)


def _kill_if_beyond(pid: int, cpu_seconds: float) -> None:
    import psutil

    with suppress(psutil.Error):  # it has just ended
        launcher = psutil.Process(pid)
        for process in (*launcher.children(), launcher):  # on Windows, a virtual environment's Python starts another
            if sum(process.cpu_times()[:2]) > cpu_seconds or process.memory_info().rss > _MEMORY_BYTES:
                process.kill()


def main() -> None:
    """Write the processor time that starting took. Then read a grammar, and write its Lark text and its fault."""
    import llguidance.gbnf_to_lark  # noqa: F401 (importing is not the grammar's time)

    faulthandler.dump_traceback_later(60, exit=True)  # in case the worker has gone
    print(time.process_time(), flush=True)
    threading.stack_size(STACK_BYTES // 2)
    threading.Thread(target=_try, args=json.load(sys.stdin)).start()


def _as_lark(syntax: str, definition: str) -> str:
    from llguidance import regex_to_lark
    from llguidance.gbnf_to_lark import gbnf_to_lark

    if syntax == "regex":
        return f"/{regex_to_lark(definition, 'dw')}/"
    try:
        return f"%lark {{\n{gbnf_to_lark(definition) if syntax == 'gbnf' else definition}\n}}"
    except Exception as error:  # the parser of GBNF raises plain exceptions
        raise ValueError(summary(error)) from error


def _try(syntax: str, definition: str) -> None:
    from llguidance import LLMatcher

    text = problem = ""
    try:
        text = _as_lark(syntax, definition)
        # llguidance's own errors are left for the worker, which reports them as it does a schema's.
        LLMatcher(_vocabulary_for(text), f"start: {text}", log_level=0).compute_bitmask()
    except ValueError as error:
        problem = str(error)
    print(json.dumps([text, problem]))


def _vocabulary_for(text: str) -> Any:
    """Return a vocabulary of single bytes, with every special token that a grammar may name by its text or its id."""
    from llguidance import LLTokenizer

    names = sorted({"<end>", *re.findall(r"<[^<>\s]+>", text)})
    ids = [int(number) for name in names if name[1] == "[" for number in re.findall(r"\d{1,7}", name)]
    return LLTokenizer.from_tiktoken(  # type: ignore[attr-defined]
        encoder={bytes([byte]): byte for byte in range(256)},
        special_tokens={name: 256 + place for place, name in enumerate(names)},
        pattern="(?s:.)",
        eos_token=256 + names.index("<end>"),
        n_vocab=max([256 + len(names), *ids]) + 1,
    )
