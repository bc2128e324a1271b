"""How each model family marks its reasoning, and how its thinking is turned on and off."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from lakelm.chat.messages import EFFORTS, ChatRequest
from lakelm.engine.structured.output_format import Texts
from lakelm.formats.tokenizer import Tokenizer

_EFFORT = "reasoning_effort"


@dataclass(frozen=True)
class ReasoningFormat:
    """The markers around one family's reasoning, and the habits of its chat template."""

    opener: Texts
    closer: Texts
    #: The white space that the family writes just inside the markers, and after the closer.
    padding: tuple[str, str] = ("", "")
    #: The chat template's variable that turns thinking on.
    switch: str = "enable_thinking"
    #: The values of `reasoning_effort` that the model knows. If this is empty, the template is probed for them.
    efforts: Texts = ()
    #: Markers that are removed from an answer, where they mean nothing.
    dropped: Texts = ()
    #: Whether reasoning may also come in the middle of an answer.
    anywhere: bool = False
    #: Whether only the default system message asks for thinking, so that the prompt itself must open the reasoning.
    prompted: bool = False
    #: Whether the template takes earlier reasoning as part of a message's content, having no key for it.
    inline: bool = False
    #: The header of the answer, for a family whose reply is a sequence of messages with headers.
    answer_header: Texts = ()

    @property
    def markers(self) -> set[str]:
        return {text for text in (*self.opener, *self.closer, *self.dropped) if text[0] in "<["}

    @property
    def start(self) -> str:
        return "".join(self.opener)

    @property
    def end(self) -> str:
        return "".join(self.closer)


TAGS = ReasoningFormat(("<think>",), ("</think>",), ("\n", "\n\n"))
RESPONSE_TAGS = replace(TAGS, padding=("", ""), switch="thinking", dropped=("<response>", "</response>"), prompted=True)
BRACKETS = ReasoningFormat(("[THINK]",), ("[/THINK]",), anywhere=True, prompted=True, inline=True)
CHANNEL = ReasoningFormat(
    ("<|channel>", "thought"), ("<channel|>",), ("\n", ""), dropped=("<channel|>",), anywhere=True
)
ANALYSIS = ReasoningFormat(
    ("<|channel|>", "analysis", "<|message|>"),
    ("<|end|>", "<|start|>", "assistant"),
    efforts=("low", "medium", "high"),
    dropped=("<|constrain|>",),
    answer_header=("<|channel|>", "final", "<|message|>"),
)

_SIGNATURES = {
    "<|channel|>analysis": ANALYSIS,
    "<|channel>": CHANNEL,
    "[THINK]": BRACKETS,
    "<response></response>": RESPONSE_TAGS,
}


def reasoning_format_of(template: str) -> ReasoningFormat:
    """Return the format whose markers a template contains. Many models write <think> though their template does not."""
    return next((found for sign, found in _SIGNATURES.items() if sign in template), TAGS)


class ThinkingMode:
    """Turns a model's thinking on or off: with its template's variables, or else with a suffix to the prompt."""

    def __init__(self, source: str, tokenizer: Tokenizer, probe: Callable[[Mapping[str, Any]], str]) -> None:
        """`probe` renders a short chat with the given variables, and returns "" if the template refuses them."""
        self.format = reasoning_format_of(source)
        self._source, self._tokenizer, self._probe = source, tokenizer, probe

    @property
    def is_known(self) -> bool:
        """Whether the template or the vocabulary shows that this model can think."""
        marker = self.format.closer[0]
        return marker in self._source or self._tokenizer.token_id(marker) is not None

    def is_open(self, prompt: Sequence[int]) -> bool:
        """Return whether the prompt ends with the marker that opens reasoning."""
        return self._tokenizer.decode(prompt[-40:], skip_special_tokens=False).rstrip().endswith(self.format.start)

    def wanted(self, request: ChatRequest) -> bool | None:
        """Return whether the request turns thinking on or off, or None if it does not say."""
        arguments = request.template_args
        stated = arguments.get("enable_thinking", arguments.get(self.format.switch))
        if isinstance(stated, bool):
            return stated
        effort = arguments.get(_EFFORT, request.effort)
        return effort != "none" if effort else request.thinking

    def arguments(self, request: ChatRequest, wanted: bool | None) -> dict[str, Any]:
        """Return the template's variables. An effort that the template does not take becomes the nearest it does."""
        given = dict(request.template_args)
        if wanted is None:
            return given
        effort = given.pop(_EFFORT) if given.get(_EFFORT) in EFFORTS else request.effort
        levels = [level for level in self._efforts if not (wanted and level == "none")]
        if not wanted:
            effort = "none" if "none" in levels or self.format.efforts else None
        elif effort not in EFFORTS[1:]:
            effort = "high" if levels and self._needs_effort else None
        stated: dict[str, Any] = {self.format.switch: wanted}
        if effort and levels:
            stated[_EFFORT] = min(reversed(levels), key=lambda level: abs(EFFORTS.index(level) - EFFORTS.index(effort)))
        return stated | given

    def prompt_suffix(self, prompt: Sequence[int], wanted: bool | None, *, may_call: bool) -> str:
        """Return the text to append to the rendered prompt, so that the model thinks only if that is wanted."""
        start, end, (inside, after) = self.format.start, self.format.end, self.format.padding
        if self.is_open(prompt):  # some templates open the reasoning whatever they are told
            return f"{inside}{end}{after}" if wanted is False else ""
        if wanted is False and self.format.closer[0] in self._source and not self._has_switch:
            return f"{start}{inside}{inside}{end}{after}" + ("" if may_call else "".join(self.format.answer_header))
        return f"{start}{inside}" if wanted and self.format.prompted and not may_call else ""

    @cached_property
    def _efforts(self) -> Sequence[str]:
        if _EFFORT not in self._source:
            return ()
        return self.format.efforts or [e for e in EFFORTS if self._probe({self.format.switch: True, _EFFORT: e})]

    @cached_property
    def _needs_effort(self) -> bool:
        """Whether the template ignores the switch, and thinks only when it is given an effort."""
        switch = self.format.switch
        return self._probe({switch: True}) == self._probe({switch: False}) == self._probe({_EFFORT: "none"})

    @cached_property
    def _has_switch(self) -> bool:
        on, off = (self._probe({self.format.switch: value}) for value in (True, False))
        return on != off or "none" in self._efforts
