"""Turning a model's thinking on and off, with its template's variables and, where those fail, with the prompt's end."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

from lakelm.chat.messages import ChatRequest
from lakelm.chat.thought_formats import thought_format_of
from lakelm.checkpoint.tokenizer import Tokenizer

EFFORTS = ("none", "minimal", "low", "medium", "high", "xhigh", "max")
_EFFORT = "reasoning_effort"


class Thinking:
    def __init__(self, source: str, tokenizer: Tokenizer, probe: Callable[[Mapping[str, Any]], str]) -> None:
        """`probe` renders a short chat with some variables, and gives nothing if the template refuses them."""
        self.format = thought_format_of(source)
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
