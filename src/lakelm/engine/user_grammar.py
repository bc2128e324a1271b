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

from lakelm.engine.output_format import Grammar
from lakelm.errors import summary
from lakelm.processes import start_python

#: The trial's limits. Processor time does not depend on what else the machine is doing.
_CPU_SECONDS, _MEMORY_BYTES = 1.0, 400_000_000
#: The stack of the threads that compile grammars in the worker. The trial has half, so what passes it is safe there.
STACK_BYTES = 32 * 2**20


@lru_cache(maxsize=32)
def checked_lark(grammar: Grammar) -> str:
    """Return the body of a Lark rule for a grammar. One that is malformed or too demanding raises a ValueError."""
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


def _try(syntax: str, definition: str) -> None:
    from llguidance import LLMatcher, LLTokenizer, regex_to_lark
    from llguidance.gbnf_to_lark import gbnf_to_lark

    text = problem = ""
    try:
        definition = gbnf_to_lark(definition) if syntax == "gbnf" else definition
        text = f"/{regex_to_lark(definition, 'dw')}/" if syntax == "regex" else f"%lark {{\n{definition}\n}}"
        # The worker reports llguidance's errors. Here they may be about special tokens, which only the model has.
        plain = re.sub(r"<\[[\d\s,^*-]+\]>|(?<![^\s(|:])<[^<>\s\"/]*(?:/[^<>\s\"/]+)?>", "<[0]>", text)
        matcher = LLMatcher(LLTokenizer("byte"), f"start: {plain}", log_level=0)
        matcher.compute_bitmask()
        matcher.compute_ff_bytes()
    except Exception as error:  # the parser of GBNF raises plain exceptions
        problem = summary(error)
    print(json.dumps([text, problem]))
