"""Notes, warnings and progress for the user. They go to the logger "lakelm", unless another listener is installed."""

import logging
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

# The C0 and C1 control characters except tab and line feed, and the bidirectional overrides.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_SECONDS_BETWEEN_LINES = 30


@dataclass(frozen=True)
class Note:
    text: str
    #: A warning says that the result may not be what the user asked for. It shows even with --quiet.
    is_warning: bool = False


@dataclass(frozen=True)
class Progress:
    """A report that `done` of the `total` steps of a stage are complete."""

    label: str
    done: int
    total: int
    #: A hidden stage is still reported, so that a worker's crash can be described by what it was doing.
    is_shown: bool = True


Listener = Callable[[Note | Progress], None]


def printable(text: str) -> str:
    """Return text that is safe to print on a terminal, with its control characters escaped."""
    return _CONTROLS.sub(lambda match: "" if match[0] == "\r" else ascii(match[0])[1:-1], text)


def size_text(size: float) -> str:
    if 0 < size < 1e6:
        return f"{max(size / 1e3, 1):.0f} kB"
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:.0f} MB"


def print_error(text: str) -> None:
    """Print a line on standard error, however the logger is configured."""
    if sys.stderr is not None:
        with suppress(OSError):  # a closed log must not cost the answer
            print(printable(text), file=sys.stderr, flush=True)


class _Terminal(logging.Handler):
    """The default handler. It draws progress bars on a terminal, and otherwise logs a line now and then."""

    def __init__(self) -> None:
        super().__init__()
        self._bars: dict[str, Any] = {}
        #: The times at which each logged stage began and at which its last line was written.
        self._logged: dict[str, tuple[float, float]] = {}

    def show(self, event: Note | Progress) -> None:
        if isinstance(event, Note):
            _LOGGER.log(logging.WARNING if event.is_warning else logging.INFO, printable(event.text))
        elif not event.is_shown:
            return
        elif sys.stderr and sys.stderr.isatty() and self in _LOGGER.handlers and _LOGGER.isEnabledFor(logging.INFO):
            with suppress(OSError):
                self._draw(event)
        else:
            self._log(event)

    def _log(self, event: Progress) -> None:
        now = time.monotonic()
        new = event.label not in self._logged
        begun, last = self._logged.pop(event.label, (now, now))
        if event.done >= event.total:
            return
        if event.done == 0:
            if new:
                _LOGGER.info(printable(f"{event.label}..."))
        elif now - last >= _SECONDS_BETWEEN_LINES:
            left, last = (now - begun) * (event.total - event.done) / event.done, now
            words = f"{left:.0f} s" if left < 100 else f"{left / 60:.0f} min"
            _LOGGER.info(printable(f"{event.label}: {100 * event.done // event.total}%, about {words} left"))
        self._logged[event.label] = begun, last

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            for bar in self._bars.values():
                bar.clear()
        print_error(("Warning: " if record.levelno == logging.WARNING else "") + self.format(record))

    def _draw(self, event: Progress) -> None:
        from tqdm import tqdm

        if event.label not in self._bars:
            if event.done >= event.total:
                return
            layout = "{desc} {percentage:3.0f}%|{bar:24}| {elapsed}, {remaining} left"
            self._bars[event.label] = tqdm(
                desc=printable(event.label), total=event.total, leave=False, bar_format=layout, smoothing=0.1
            )
        bar = self._bars[event.label]
        bar.update(event.done - bar.n)
        if event.done >= event.total:
            self._bars.pop(event.label).close()


_TERMINAL = _Terminal()
_LOGGER = logging.getLogger("lakelm")
_LOGGER.addHandler(_TERMINAL)
_LOGGER.setLevel(_LOGGER.level or logging.INFO)
_LOGGER.propagate = False  # a program's root handler would show each note a second time
_listener: ContextVar[Listener] = ContextVar("listener", default=_TERMINAL.show)


def report(event: Note | Progress) -> None:
    """Send an event to the current listener."""
    _listener.get()(event)


def show(event: Note | Progress) -> None:
    """Send an event to the logger, bypassing the current listener."""
    _TERMINAL.show(event)


def note(text: str) -> None:
    report(Note(text))


def warn(text: str) -> None:
    report(Note(text, is_warning=True))


@contextmanager
def progress(label: str, total: int = 1, *, shown: bool = True) -> Iterator[Callable[..., None]]:
    """Report a stage of `total` steps. The value is a function that advances it by one step, or by a number."""
    done = 0

    def advance(steps: int = 1) -> None:
        nonlocal done
        done += steps
        if steps and 0 < done < total:
            report(Progress(label, done, total, shown))

    report(Progress(label, 0, total, shown))
    try:
        yield advance
    finally:
        report(Progress(label, total, total, shown))


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    """Send the events of the current context to `listener` in place of the logger."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
