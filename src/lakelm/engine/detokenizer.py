"""Turns tokens into text as they arrive, and finds where a reply's reasoning ends and its answer starts."""

from collections.abc import Collection, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Literal

from lakelm.formats.tokenizer import Tokenizer

_BROKEN = "\ufffd"
# A character has four bytes at most, and so at most four tokens.
_CHARACTER_TOKENS = 4


@dataclass(frozen=True)
class ReasoningMarkers:
    """The strings that open and close a model's reasoning."""

    start: str
    end: str
    #: Whether the prompt has already opened the reasoning.
    is_open: bool = False


class AnswerFinder:
    """Separates a reply's reasoning from its answer, since stop strings and optional calls concern only the answer.

    Its fields are immutable, so `copy` forks it.
    """

    def __init__(self, markers: ReasoningMarkers | None) -> None:
        self._markers = markers
        self._place: Literal["start", "reasoning", "gap", "answer"] = "answer"
        if markers:
            self._place = "reasoning" if markers.is_open else "start"
        self._recent = ""

    def split(self, text: str) -> tuple[str, str]:
        """Split the next text into what precedes the answer and what is in it, holding back what could be either."""
        if self._place == "answer" or not self._markers:
            return "", text
        start, end = self._markers.start, self._markers.end
        if self._place == "start":
            text = self.undecided + text
            if start.startswith(text.lstrip()) and start != text.lstrip():
                self._recent = text
                return "", ""
            self._place, self._recent = "reasoning" if text.lstrip().startswith(start) else "answer", ""
        rest = text
        if self._place == "reasoning":
            recent = self._recent + text
            _, found, rest = recent.partition(end)
            self._place, self._recent = "gap" if found else "reasoning", recent[-len(end) :]
        if self._place == "gap" and (rest := rest.lstrip()):
            self._place = "answer"
        return text[: len(text) - len(rest)], rest

    @property
    def undecided(self) -> str:
        """The text that is held back because it may be the start of the opening marker."""
        return self._recent if self._place == "start" else ""


def partial_match(text: str, markers: Collection[str]) -> int:
    """Return the length of the longest suffix of `text` that could grow into one of the markers."""
    longest = 0
    for marker in markers:
        start = text.find(marker[0], max(len(text) - len(marker) + 1, 0))
        while start >= 0 and not marker.startswith(text[start:]):
            start = text.find(marker[0], start + 1)
        longest = max(longest, len(text) - start if start >= 0 else 0)
    return longest


class Detokenizer:
    """Decodes one answer a token at a time. It releases only whole characters, and no part of a stop string.

    `before` holds the tokens that the answer continues. Special tokens are skipped, unless `shown` lists them.
    """

    def __init__(
        self,
        tokenizer: Tokenizer,
        stop: Sequence[str] = (),
        shown: Collection[int] = (),
        before: Sequence[int] = (),
        reasoning: ReasoningMarkers | None = None,
    ) -> None:
        self.text = ""
        #: The stop string that has ended the text.
        self.stopped: str | None = None
        self._tokenizer, self._stop, self._shown = tokenizer, stop, shown
        # A token's text depends on the token before, so the last finished tokens are decoded again with it.
        self._window = [token for token in before[-_CHARACTER_TOKENS:] if token not in tokenizer.special_ids]
        while self._window and self._decode().startswith(_BROKEN):
            del self._window[0]
        self._finished = len(self._window)
        self._taken = len(self._decode().rstrip(_BROKEN))
        self._held = ""
        # A stop string that names a reasoning marker is meant to apply within the reasoning too.
        names_marker = reasoning and any(reasoning.start in one or one.strip() == reasoning.end for one in stop)
        self._answer = AnswerFinder(reasoning if stop and not names_marker else None)

    def push(self, token: int, *, may_stop: bool = True) -> str:
        """Add a token, and return the text that has become safe to show."""
        if token in self._tokenizer.special_ids and token not in self._shown:
            marker = self._tokenizer.decode([token], skip_special_tokens=False)
            self.stopped = marker if may_stop and marker in self._stop else None
            return self.finish() if self.stopped else ""
        reasoning, fresh = self._answer.split(self._characters(token))
        pending = self._held + fresh
        places = ((pending.find(stop, max(len(self._held) - len(stop) + 1, 0)), stop) for stop in self._stop)
        found = [(place, stop) for place, stop in places if place >= 0 and may_stop]
        end, self.stopped = min(found) if found else (len(pending) - partial_match(pending, self._stop), None)
        self._held = "" if self.stopped else pending[end:]
        safe = reasoning + pending[:end]
        self.text += safe
        return safe

    def fork(self) -> "Detokenizer":
        twin = copy(self)
        twin._window, twin._answer = list(self._window), copy(self._answer)
        return twin

    def finish(self) -> str:
        """Return the text that was held back for a stop string that never came. An unfinished character is dropped."""
        rest, self._held, self._answer = self._answer.undecided + self._held, "", AnswerFinder(None)
        self.text += rest
        return rest

    def _characters(self, token: int) -> str:
        """Return the whole characters that this token completes."""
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
