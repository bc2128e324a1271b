"""The standard streams, which may be closed, full, or in a code page that lacks the model's alphabet."""

import errno
import io
import os
import sys
from typing import Any

from lakelm.errors import Error


class _Output(io.FileIO):
    """After a failure the rest is dropped, or Python would complain again as it exits."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
            if self.fileno() == 2:  # a lost note must not cost the answer
                return len(data)
            if isinstance(error, BrokenPipeError):  # the reader has enough, as `head` does
                sys.exit(1)
            reason = "it is closed" if error.errno == errno.EBADF else error.strerror
            raise Error(f"Cannot write to standard output: {reason}. Send it somewhere else.") from error


def prepare() -> None:
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        stream = getattr(sys, name)
        if stream is None:
            # The next file to be opened would get the closed one's number, and what is meant for it.
            os.dup2(os.open(os.devnull, os.O_RDONLY), number)
        if number == 0:
            continue
        # A Windows pipe defaults to a code page.
        keep = stream and (stream.isatty() or "PYTHONIOENCODING" in os.environ)
        encoding = stream.encoding if keep else "utf-8"
        if stream is None or (stream is getattr(sys, f"__{name}__") and not stream.isatty()):
            prompt = number == 2 or bool(stream and stream.write_through)
            output = io.BufferedWriter(_Output(number, "w", closefd=False))
            setattr(sys, name, io.TextIOWrapper(output, encoding, "replace", line_buffering=prompt))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
