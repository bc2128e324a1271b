"""Turning a model's thinking on and off, with its template's variables and, where those fail, with the prompt's end."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from lakelm.chat.messages import ChatRequest
from lakelm.engine.structured.output_format import Texts
from lakelm.formats.tokenizer import Tokenizer

# How each family of models marks its thinking.


@dataclass(frozen=True)
class ReasoningFormat:
    opener: Texts
    closer: Texts
    #: The white space that the family writes inside its markers, and after them.
    padding: tuple[str, str] = ("", "")
    #: The chat template's variable that turns thinking on.
    switch: str = "enable_thinking"
    #: The values of `reasoning_effort` that the model knows, if its template takes any.
    efforts: Texts = ()
    #: Markers that mean nothing in an answer.
    dropped: Texts = ()
    #: A thought may also come in the middle of an answer.
    anywhere: bool = False
    #: Only the default system message asks for thinking, so the prompt has to open a thought that is wanted.
    prompted: bool = False
    #: The template has no key for an earlier thought, and takes it as part of the content.
    inline: bool = False
    #: A reply is a row of messages with headers. This is the answer's.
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

_SIGNS = {
    "<|channel|>analysis": ANALYSIS,
    "<|channel>": CHANNEL,
    "[THINK]": BRACKETS,
    "<response></response>": RESPONSE_TAGS,
}


def reasoning_format_of(template: str) -> ReasoningFormat:
    """By the markers in a chat template. Many a model writes the tags though its template does not."""
    return next((found for sign, found in _SIGNS.items() if sign in template), TAGS)


# Turning a model's thinking on and off, with its template's variables and, where those fail, with the prompt's end.


EFFORTS = ("none", "minimal", "low", "medium", "high", "xhigh", "max")
_EFFORT = "reasoning_effort"


class Thinking:
    def __init__(self, source: str, tokenizer: Tokenizer, probe: Callable[[Mapping[str, Any]], str]) -> None:
        """`probe` renders a short chat with some variables, and gives nothing if the template refuses them."""
        self.format = reasoning_format_of(source)
        self._source, self._tokenizer, self._probe = source, tokenizer, probe

    @property
    def is_known(self) -> bool:
        """The template or the vocabulary shows that the model may think."""
        marker = self.format.closer[0]
        return marker in self._source or self._tokenizer.token_id(marker) is not None

    def is_open(self, prompt: Sequence[int]) -> bool:
        return self._tokenizer.decode(prompt[-40:], skip_special_tokens=False).rstrip().endswith(self.format.start)

    def wanted(self, request: ChatRequest) -> bool | None:
        arguments = request.template_args
        stated = arguments.get("enable_thinking", arguments.get(self.format.switch))
        if isinstance(stated, bool):
            return stated
        return effort != "none" if (effort := arguments.get(_EFFORT, request.effort)) else request.thinking

    def arguments(self, request: ChatRequest, wanted: bool | None) -> dict[str, Any]:
        """The template's variables. An effort that it does not take becomes the nearest that it does."""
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

    def lead(self, prompt: Sequence[int], wanted: bool | None, *, may_call: bool) -> str:
        """What has to follow the template's own tokens, so that the model thinks only if that is wanted."""
        form, (inside, after) = self.format, self.format.padding
        if self.is_open(prompt):  # some templates open it whatever they are told
            return f"{inside}{form.end}{after}" if wanted is False else ""
        if wanted is False and form.closer[0] in self._source and not self._has_switch:
            return f"{form.start}{inside}{inside}{form.end}{after}" + ("" if may_call else "".join(form.answer_header))
        return f"{form.start}{inside}" if wanted and form.prompted and not may_call else ""

    @cached_property
    def _efforts(self) -> Sequence[str]:
        if _EFFORT not in self._source:
            return ()
        return self.format.efforts or [e for e in EFFORTS if self._probe({self.format.switch: True, _EFFORT: e})]

    @cached_property
    def _needs_effort(self) -> bool:
        """Only an effort turns thinking on."""
        switch = self.format.switch
        return self._probe({switch: True}) == self._probe({switch: False}) == self._probe({_EFFORT: "none"})

    @cached_property
    def _has_switch(self) -> bool:
        on, off = (self._probe({self.format.switch: value}) for value in (True, False))
        return on != off or "none" in self._efforts
