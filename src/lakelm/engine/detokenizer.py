"""Tokens into text, a piece at a time: whole characters only, and nothing of a stop string."""

from collections.abc import Collection, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Literal

from lakelm.formats.tokenizer import Tokenizer

# Where a reply's thought ends and its answer starts. Stop strings and optional calls concern only the answer.


@dataclass(frozen=True)
class ReasoningMarkers:
    start: str
    end: str
    #: The prompt has opened the thought.
    is_open: bool = False


class AnswerFinder:
    """Its fields are immutable, so `copy` forks it."""

    def __init__(self, markers: ReasoningMarkers | None) -> None:
        self._markers = markers
        self._place: Literal["start", "thought", "gap", "answer"] = "answer"
        if markers:
            self._place = "thought" if markers.is_open else "start"
        self._recent = ""

    def split(self, text: str) -> tuple[str, str]:
        """The next text as what comes before the answer, and what is of it. It keeps what could still be either."""
        if self._place == "answer" or not self._markers:
            return "", text
        start, end = self._markers.start, self._markers.end
        if self._place == "start":
            text = self.undecided + text
            if start.startswith(text.lstrip()) and start != text.lstrip():
                self._recent = text
                return "", ""
            self._place, self._recent = "thought" if text.lstrip().startswith(start) else "answer", ""
        rest = text
        if self._place == "thought":
            _, found, rest = (recent := self._recent + text).partition(end)
            self._place, self._recent = "gap" if found else "thought", recent[-len(end) :]
        if self._place == "gap" and (rest := rest.lstrip()):
            self._place = "answer"
        return text[: len(text) - len(rest)], rest

    @property
    def undecided(self) -> str:
        return self._recent if self._place == "start" else ""


# Tokens into text, a piece at a time: whole characters only, and nothing of a stop string.


_BROKEN = "\ufffd"
# A character has four bytes at most, and so at most four tokens.
_CHARACTER_TOKENS = 4


def partial_match(text: str, markers: Collection[str]) -> int:
    """The length of the longest end of `text` that could grow into one of the markers."""
    longest = 0
    for marker in markers:
        start = text.find(marker[0], max(len(text) - len(marker) + 1, 0))
        while start >= 0 and not marker.startswith(text[start:]):
            start = text.find(marker[0], start + 1)
        longest = max(longest, len(text) - start if start >= 0 else 0)
    return longest


class Detokenizer:
    def __init__(
        self,
        tokenizer: Tokenizer,
        stop: Sequence[str] = (),
        shown: Collection[int] = (),
        before: Sequence[int] = (),
        reasoning: ReasoningMarkers | None = None,
    ) -> None:
        """`before` is the text that this continues. Special tokens are skipped, unless `shown` lists them."""
        self.text = ""
        #: The stop string that has ended the text.
        self.stopped: str | None = None
        self._tokenizer, self._stop, self._shown = tokenizer, stop, shown
        # How a token reads depends on the one before, so the last finished tokens are decoded again with it.
        self._window = [token for token in before[-_CHARACTER_TOKENS:] if token not in tokenizer.special_ids]
        while self._window and self._decode().startswith(_BROKEN):
            del self._window[0]
        self._finished = len(self._window)
        self._taken = len(self._decode().rstrip(_BROKEN))
        self._held = ""
        # One that names a thought's own marker is meant for the thought.
        names_marker = reasoning and any(reasoning.start in one or one.strip() == reasoning.end for one in stop)
        self._answer = AnswerFinder(reasoning if stop and not names_marker else None)

    def push(self, token: int, *, may_stop: bool = True) -> str:
        """The text that this token makes safe to show."""
        fresh = self._characters(token)
        if token in self._tokenizer.special_ids and token not in self._shown:
            marker = self._tokenizer.decode([token], skip_special_tokens=False)
            self.stopped = marker if may_stop and marker in self._stop else None
            return self.finish() if self.stopped else ""
        reasoning, fresh = self._answer.split(fresh)
        pending = self._held + fresh
        places = ((pending.find(stop, max(len(self._held) - len(stop) + 1, 0)), stop) for stop in self._stop)
        found = [(place, stop) for place, stop in places if place >= 0 and may_stop]
        end, self.stopped = min(found) if found else (len(pending) - partial_match(pending, self._stop), None)
        self._held = "" if self.stopped else pending[end:]
        self.text += (safe := reasoning + pending[:end])
        return safe

    def fork(self) -> "Detokenizer":
        twin = copy(self)
        twin._window, twin._answer = list(self._window), copy(self._answer)
        return twin

    def finish(self) -> str:
        """What was held back for a stop string that never came. An unfinished character is dropped."""
        rest, self._held, self._answer = self._answer.undecided + self._held, "", AnswerFinder(None)
        self.text += rest
        return rest

    def _characters(self, token: int) -> str:
        if token in self._tokenizer.special_ids and token not in self._shown:
            return ""
        self._window.append(token)
        text = self._decode()
        whole = text.rstrip(_BROKEN)
        fresh = whole[self._taken :]
        self._taken = max(self._taken, len(whole))
        if whole == text and fresh:
            del self._window[: self._finished]
            self._finished, self._taken = len(self._window), len(self._decode())
        return fresh

    def _decode(self) -> str:
        return self._tokenizer.decode(self._window, skip_special_tokens=False)
