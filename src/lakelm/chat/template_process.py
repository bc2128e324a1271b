"""The process that renders one chat template, in the Jinja dialect of Transformers.

A template is untrusted code. Jinja's sandbox keeps it from Python's internals, but one call of a filter can run for
hours or fill the memory, and no thread can stop it. So this process limits its own memory, and ends itself when a
template runs for too long. sandbox.py starts it, and sends it pickled requests on standard input.
"""

import faulthandler
import json
import os
import pickle
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, NoReturn

import jinja2
from jinja2 import nodes
from jinja2.exceptions import SecurityError
from jinja2.ext import Extension
from jinja2.parser import Parser
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

MAX_BYTES = 512_000_000
#: The longest rendering that is returned. No model's context holds more.
MAX_CHARACTERS = 32_000_000
_JSON_TYPES = (int, float, list, dict, type(None))

#: The rendered text, the template's own reason for refusing the messages, or what went wrong.
Reply = tuple[Literal["text", "refused", "failed"], str]


class _Refusal(Exception):
    """The template called `raise_exception`."""


def main(seconds: float) -> None:
    """Read the template, compile it within `seconds`, and then answer requests until the parent closes the pipe."""
    _limit_memory()
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    source = pickle.load(requests)
    with _ending_after(seconds), suppress(Exception):  # the first request reports what is wrong with the template
        _compiled(source)
    while True:
        seconds, variables = pickle.load(requests)
        with _ending_after(seconds):
            reply = render(source, variables)
        replies.write(pickle.dumps(reply))
        replies.flush()


def render(source: str, variables: dict[str, Any]) -> Reply:
    """Render a template. Its `strftime_now` tells the time in the variable `chat_began`, if there is one."""
    try:
        now = variables.get("chat_began") or datetime.now()
        text = _compiled(source).render({"strftime_now": lambda layout: now.strftime(layout), **variables})
    except _Refusal as refusal:
        return "refused", str(refusal)[:1000]
    except MemoryError:
        return "failed", f"it needs more than {MAX_BYTES // 10**6} MB of memory"
    except Exception as error:  # a template is a program, and can fail in any way
        return "failed", str(error)[:1000] or type(error).__name__
    if len(text) > MAX_CHARACTERS:
        return "failed", f"it writes more than {MAX_CHARACTERS:,} characters"
    return "text", text


@contextmanager
def _ending_after(seconds: float) -> Iterator[None]:
    """Exit silently with code 1 if the block takes longer. faulthandler's timer works even while the GIL is held."""
    with Path(os.devnull).open("w") as nowhere:
        faulthandler.dump_traceback_later(seconds, file=nowhere, exit=True)
        yield
        faulthandler.cancel_dump_traceback_later()


def _limit_memory() -> None:
    if sys.platform == "win32":
        import ctypes

        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION as 64-bit words: LimitFlags is the third, ProcessMemoryLimit the 15th.
        limits, limit_process_memory, extended_limit_information = (ctypes.c_uint64 * 18)(), 0x100, 9
        limits[2], limits[14] = limit_process_memory, MAX_BYTES
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        kernel.SetInformationJobObject(job, extended_limit_information, limits, ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(kernel.GetCurrentProcess()))
    else:
        import resource

        with suppress(ValueError):  # the user's own limit is lower
            resource.setrlimit(resource.RLIMIT_AS, (MAX_BYTES, MAX_BYTES))


def _refuse(message: str) -> NoReturn:
    raise _Refusal(message)


def _to_json(
    value: Any, ensure_ascii: bool = False, indent: Any = None, separators: Any = None, sort_keys: bool = False
) -> str:
    # Jinja's own filter escapes HTML and sorts keys, which changes the prompt.
    return json.dumps(value, ensure_ascii=ensure_ascii, indent=indent, separators=separators, sort_keys=sort_keys)


class _GenerationTag(Extension):
    """`{% generation %}` marks the assistant's part for training, and renders as its body."""

    tags = {"generation"}  # noqa: RUF012 (the base class declares it)

    def parse(self, parser: Parser) -> nodes.Node:
        next(parser.stream)
        return nodes.Scope(parser.parse_statements(("name:endgeneration",), drop_needle=True))


class _Environment(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"+"})

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        """Add as Python does, but join text with a JSON value too.

        Templates assume that parts of a tool's schema are text, as gpt-oss's does of an enum's default.
        """
        if isinstance(left, str) and isinstance(right, _JSON_TYPES):
            right = _to_json(right)
        elif isinstance(right, str) and isinstance(left, _JSON_TYPES):
            left = _to_json(left)
        return left + right

    def unsafe_undefined(self, obj: Any, attribute: str) -> NoReturn:
        raise SecurityError(f"it reaches for {type(obj).__name__}.{attribute}, which templates may not use")


@lru_cache(maxsize=8)
def _compiled(source: str) -> jinja2.Template:
    extensions: list[Any] = [_GenerationTag, "jinja2.ext.loopcontrols"]
    environment = _Environment(trim_blocks=True, lstrip_blocks=True, extensions=extensions)
    environment.filters["tojson"] = _to_json
    environment.globals["raise_exception"] = _refuse
    return environment.from_string(source)
