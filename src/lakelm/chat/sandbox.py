"""Rendering a chat template in a separate process (template_process.py), which limits its time and memory."""

from __future__ import annotations

import os
import pickle
import subprocess
import threading
import time
import weakref
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from lakelm.errors import UsageError, summary
from lakelm.system.processes import NoInterpreter, start_guard

if TYPE_CHECKING:
    from lakelm.chat.template_process import Reply

MAX_SECONDS = 5.0
#: How long a busy machine may take to start the process.
_START_SECONDS = 20
#: A second process keeps one slow rendering from holding up other requests. It starts only when the first is busy.
_MAX_PROCESSES = 2


class TemplateFailure(UsageError):
    """The chat template has an error, or exceeded its memory limit."""


class TemplateTimeout(UsageError):
    """The chat template did not finish in time."""


class Sandbox:
    """Renders one template. It is safe to call from many threads."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._idle: list[_Process] = []
        self._slots = threading.Semaphore(_MAX_PROCESSES)

    def start(self) -> None:
        """Start a process ahead of the first use, so that it compiles the template while the model loads."""
        with suppress(NoInterpreter):
            self._idle.append(_Process(self._source, MAX_SECONDS))

    def close(self) -> None:
        """End the idle processes. A later rendering starts a new one."""
        idle, self._idle = self._idle, []
        for process in idle:
            process.close()

    def render(self, variables: Mapping[str, Any]) -> str:
        """Return the template's text for these variables, or raise a UsageError that says why there is none."""
        try:
            outcome, text = self._render_isolated(plain_data(variables))
        except NoInterpreter:  # the template then runs here, without the limits
            from lakelm.chat import template_process

            outcome, text = template_process.render(self._source, plain_data(variables))
        if outcome == "refused":
            raise UsageError(f"The model's chat template refuses these messages: {summary(Exception(text))}.")
        if outcome == "failed":
            raise _failure(summary(Exception(text)))
        return text

    def _render_isolated(self, variables: dict[str, Any]) -> Reply:
        deadline = time.monotonic() + MAX_SECONDS
        if not self._slots.acquire(timeout=MAX_SECONDS):
            raise _timeout()
        try:
            seconds = max(deadline - time.monotonic(), MAX_SECONDS / 10)
            process = self._idle_process() or _Process(self._source, seconds)
            reply = process.render(variables, seconds)
            self._idle.append(process)
            return reply
        finally:
            self._slots.release()

    def _idle_process(self) -> _Process | None:
        """Take a usable process from the idle ones. Another thread may empty the list at any moment."""
        with suppress(IndexError):
            while not (process := self._idle.pop()).is_usable:
                process.close()
            return process
        return None


class _Process:
    """One running template process, and the pipes to it."""

    def __init__(self, source: str, seconds: float) -> None:
        """Start a process for the template `source`, which has `seconds` to compile it."""
        # Importing the module from its folder saves the time that the package `lakelm` takes to import.
        code = f"sys.path.append({str(Path(__file__).parent)!a}); from template_process import main; main({seconds})"
        self._process, self._parent = start_guard(code), os.getpid()
        #: A function that ends the process. It also runs when this object is garbage-collected.
        self.close = weakref.finalize(self, _end, self._process, self._parent)
        with suppress(OSError):  # `render` reports a process that has died
            self._send(source)

    @property
    def is_usable(self) -> bool:
        """Whether the process still runs and is our own child, rather than one inherited through a fork."""
        return os.getpid() == self._parent and self._process.poll() is None

    def render(self, variables: dict[str, Any], seconds: float) -> Reply:
        assert self._process.stdout and self._process.stderr
        # The process ends itself in time, unless something has suspended it.
        watchdog = threading.Timer(2 * seconds + _START_SECONDS, self._process.kill)
        watchdog.start()
        try:
            self._send((seconds, variables))
            reply: Reply = pickle.load(self._process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            last_line = self._process.stderr.read().decode(errors="replace").strip().rpartition("\n")[2]
            code = self._process.wait()
            self.close()
            if code == 1 and not last_line:  # this is how the process ends itself at its time limit
                raise _timeout() from error
            raise _failure(f"its process ended ({last_line or f'exit code {code}'})") from error
        except BaseException:  # after Ctrl-C, its reply would be taken for the next request's
            self.close()
            raise
        finally:
            watchdog.cancel()
        return reply

    def _send(self, value: object) -> None:
        assert self._process.stdin
        self._process.stdin.write(pickle.dumps(value))
        self._process.stdin.flush()


def _end(process: subprocess.Popen[bytes], parent: int) -> None:
    if os.getpid() == parent:  # a forked copy must leave its parent's process alone
        with suppress(OSError), process:
            process.kill()


def plain_data(value: Any) -> Any:
    """Return `value` as dicts, lists, strings, numbers and dates, which is all that a template can be given."""

    def convert(other: Any) -> Any:
        if isinstance(other, Mapping):
            return dict(other)
        if hasattr(other, "model_dump"):  # Pydantic
            return other.model_dump()
        return other.tolist() if hasattr(other, "tolist") else str.__str__(str(other))

    try:
        return msgspec.to_builtins(value, builtin_types=(date, datetime, bytes), enc_hook=convert)
    except RecursionError:
        raise UsageError("A message or a tool is nested too deeply. Flatten it.") from None


def _failure(cause: str) -> TemplateFailure:
    remedy = "Check the messages, or send a raw prompt (--raw)."
    return TemplateFailure(f"The model's chat template failed: {cause}. {remedy}")


def _timeout() -> TemplateTimeout:
    remedy = "Send fewer messages, or repair the template."
    return TemplateTimeout(f"The model's chat template ran for more than {MAX_SECONDS:g} seconds. {remedy}")
