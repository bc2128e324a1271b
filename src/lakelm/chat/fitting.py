"""Choosing the rewritings that a template needs, by trying it on a conversation whose texts are numbers."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce
from itertools import count
from typing import Any

from lakelm.chat.history import Rewriting
from lakelm.chat.messages import Message

PROBE = "lakelm_probe"
_MARK = re.compile(rf"{PROBE}_(\d+)_")


def fitted(
    messages: Sequence[Message],
    rewritings: Sequence[tuple[int, Rewriting]],
    render: Callable[[Sequence[Message]], str],
) -> Sequence[Message]:
    """With the fewest changes under which no text is lost. `render` gives nothing if the template refuses.

    The rewritings come in the order in which they apply, each with how much it changes what the model sees.
    """
    numbers = count()

    def mark(text: Any) -> Any:
        return f"{PROBE}_{next(numbers)}_" if isinstance(text, str) and text.strip() else text

    outline = [
        replace(
            message,
            content=mark(message.content),
            reasoning=message.reasoning and PROBE,
            tool_calls=[replace(call, name=mark(call.name), arguments={}) for call in message.tool_calls],
        )
        for message in messages
    ]
    total, tried = next(numbers), list[tuple[Sequence[Message], float]]()

    def rewritten(turns: Sequence[Message], chosen: Sequence[tuple[int, Rewriting]]) -> Sequence[Message]:
        return reduce(lambda turns, step: step[1](turns), chosen, turns)

    def lost(chosen: Sequence[tuple[int, Rewriting]]) -> float:
        turns = rewritten(outline, chosen)
        if (known := next((loss for other, loss in tried if other == turns), None)) is None:
            text = render(turns)
            tried.append((turns, known := total - len(set(_MARK.findall(text))) if text else math.inf))
        return known

    if not lost(()):
        return messages
    chosen, least = list(rewritings), lost(rewritings)
    for step in sorted(rewritings, key=lambda step: -step[0]):
        fewer = [other for other in chosen if other is not step]
        if (loss := lost(fewer)) <= least:
            chosen, least = fewer, loss
    return rewritten(messages, chosen) if least < lost(()) else messages
