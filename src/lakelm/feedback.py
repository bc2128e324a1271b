"""Notes and progress for the user, on standard error unless another listener is installed."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

# C0 and C1 controls except tab and line feed, and the overrides that reorder a line.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


@dataclass(frozen=True)
class Note:
    text: str


@dataclass(frozen=True)
class Progress:
    label: str
    done: int
    total: int


Listener = Callable[[Note | Progress], None]


def printable(text: str) -> str:
    """Text that cannot steer a terminal: control characters are spelled out."""
    return _CONTROLS.sub(lambda match: "" if match[0] == "\r" else ascii(match[0])[1:-1], text)


def size_text(size: float) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:.0f} MB"


class _Terminal:
    """Bars on a terminal; one line for each stage in a log."""

    def __init__(self) -> None:
        self._bars: dict[str, Any] = {}

    def __call__(self, event: Note | Progress) -> None:
        if sys.stderr is None:
            return
        with suppress(OSError):  # a closed log must not cost the answer
            if isinstance(event, Note):
                self._line(event.text)
            elif sys.stderr.isatty():
                self._draw(event)
            elif event.done == 0 < event.total:
                self._line(f"{event.label}...")

    def _line(self, text: str) -> None:
        for bar in self._bars.values():
            bar.clear()
        print(printable(text), file=sys.stderr, flush=True)

    def _draw(self, event: Progress) -> None:
        from tqdm import tqdm

        if event.label not in self._bars:
            layout = "{desc} {percentage:3.0f}%|{bar:24}| {elapsed}, {remaining} left"
            self._bars[event.label] = tqdm(
                desc=printable(event.label), total=event.total, leave=False, bar_format=layout, smoothing=0.1
            )
        bar = self._bars[event.label]
        bar.update(event.done - bar.n)
        if event.done >= event.total:
            self._bars.pop(event.label).close()


_TERMINAL = _Terminal()
_listener: ContextVar[Listener] = ContextVar("listener", default=_TERMINAL)


def report(event: Note | Progress) -> None:
    _listener.get()(event)


def show(event: Note | Progress) -> None:
    """On the terminal, whoever listens."""
    _TERMINAL(event)


def note(text: str) -> None:
    report(Note(text))


@contextmanager
def progress(label: str, total: int = 1) -> Iterator[Callable[[], None]]:
    """Announce a stage of `total` steps; call the value after each."""
    done = 0

    def advance() -> None:
        nonlocal done
        done += 1
        if done < total:
            report(Progress(label, done, total))

    report(Progress(label, 0, total))
    try:
        yield advance
    finally:
        report(Progress(label, total, total))


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
