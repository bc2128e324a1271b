"""Recognising an answer that repeats itself exactly, and would go on until the context is full."""

from collections.abc import Sequence

#: A loop is one block of tokens, repeated at least so often and over at least so many tokens. Both lie well above
#: what an empty table, a row of zeros or a list of like lines takes.
_MIN_REPEATS, _MIN_TOKENS = 6, 2048
#: The first call has no separator before it, so the eighth call completes the seventh repeat.
_MIN_CALL_REPEATS = 7
_MAX_PERIOD = 1024
#: The test runs only at lengths that are a multiple of this.
_INTERVAL = 32


def is_looping(tokens: Sequence[int]) -> bool:
    """Return whether an answer ends in a loop. It depends on the tokens alone, however they were computed."""
    return len(tokens) >= _MIN_TOKENS and not len(tokens) % _INTERVAL and _repeats(tokens, _MIN_REPEATS, _MIN_TOKENS)


def repeats_a_call(tokens: Sequence[int]) -> bool:
    """Return whether a list of tool calls ends in the same call, made about eight times in a row."""
    return _repeats(tokens, _MIN_CALL_REPEATS, _INTERVAL)


def _repeats(tokens: Sequence[int], times: int, least: int) -> bool:
    """Return whether the tokens end in one block that comes at least `times` times, over at least `least` tokens."""
    length, last = len(tokens), tokens[-_INTERVAL:]
    for period in range(1, min(_MAX_PERIOD, length // times) + 1):
        if tokens[-1] == tokens[-1 - period] and last == tokens[-_INTERVAL - period : -period]:
            start = length - max(least, times * period)
            if tokens[start:-period] == tokens[start + period :]:
                return True
    return False
