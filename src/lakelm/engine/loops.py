"""Recognising an answer that repeats itself exactly, and would go on until the context is full."""

from collections.abc import Sequence

#: A loop is one block of tokens, repeated at least so often and over at least so many tokens. Both lie well above
#: what an empty table, a row of zeros or a list of like lines takes.
_MIN_REPEATS, _MIN_TOKENS = 6, 2048
_MAX_PERIOD = 1024
#: The test runs only at lengths that are a multiple of this.
_INTERVAL = 32


def is_looping(tokens: Sequence[int]) -> bool:
    """Return whether an answer ends in a loop. It depends on the tokens alone, however they were computed."""
    length = len(tokens)
    if length < _MIN_TOKENS or length % _INTERVAL:
        return False
    last = tokens[-_INTERVAL:]
    for period in range(1, min(_MAX_PERIOD, length // _MIN_REPEATS) + 1):
        if tokens[-1] == tokens[-1 - period] and last == tokens[-_INTERVAL - period : -period]:
            start = length - max(_MIN_TOKENS, _MIN_REPEATS * period)
            if tokens[start:-period] == tokens[start + period :]:
                return True
    return False
