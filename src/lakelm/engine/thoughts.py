"""Where a reply's thought ends and its answer starts. Stop strings and optional calls concern only the answer."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class ThoughtMarkers:
    start: str
    end: str
    #: The prompt has opened the thought.
    is_open: bool = False


class AnswerFinder:
    """Its fields are immutable, so `copy` forks it."""

    def __init__(self, markers: ThoughtMarkers | None) -> None:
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
