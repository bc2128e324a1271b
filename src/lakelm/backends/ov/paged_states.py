"""A step's slots of recurrent state, in the terms of OpenVINO's paged convolution and delta net.

For each sequence these read one row of their table. They then write a row whenever `past_lens` plus the tokens so far
is a multiple of `cache_interval`, and after the last token.
"""

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, chain

import numpy as np

from lakelm.arrays import Array
from lakelm.backends.kv.states import Segment

TABLES = ("conv_state_table.", "gated_delta_state_table.")
#: The rows before the first slot's. A new sequence reads a row too, so the first stays zero.
RESERVED_ROWS = 1


def state_inputs(plans: Sequence[Sequence[Segment]]) -> dict[str, Array]:
    """From each item's segments."""
    pasts, intervals, rows = zip(*map(_writes, plans), strict=True)
    inputs = {
        "subsequence_begins": [0, *accumulate(sum(segment.tokens for segment in plan) for plan in plans)],
        "past_lens": pasts,
        "cache_interval": intervals,
        "block_indices": list(chain.from_iterable(rows)),
        "block_indices_begins": [0, *accumulate(map(len, rows))],
    }
    return {f"la.{name}": np.array(values, np.int32) for name, values in inputs.items()}


def _writes(segments: Sequence[Segment]) -> tuple[int, int, list[int]]:
    """The longest interval that meets the end of every segment. A write within one is overwritten at its end."""
    ends = list(accumulate(segment.tokens for segment in segments))
    interval = math.gcd(*(segment.tokens for segment in segments[1:-1])) or ends[-1]
    past = -ends[0] % interval
    written = [*range(interval - past, ends[-1], interval), ends[-1]]
    first = 0 if segments[0].source is None else segments[0].source + RESERVED_ROWS
    return past, interval, [first, *(segments[bisect_left(ends, at)].target + RESERVED_ROWS for at in written)]
