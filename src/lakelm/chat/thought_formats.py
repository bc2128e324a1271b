"""How each family of models marks its thinking."""

from dataclasses import dataclass, replace

from lakelm.engine.output_format import Texts


@dataclass(frozen=True)
class ThoughtFormat:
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


TAGS = ThoughtFormat(("<think>",), ("</think>",), ("\n", "\n\n"))
RESPONSE_TAGS = replace(TAGS, padding=("", ""), switch="thinking", dropped=("<response>", "</response>"), prompted=True)
BRACKETS = ThoughtFormat(("[THINK]",), ("[/THINK]",), anywhere=True, prompted=True, inline=True)
CHANNEL = ThoughtFormat(("<|channel>", "thought"), ("<channel|>",), ("\n", ""), dropped=("<channel|>",), anywhere=True)
ANALYSIS = ThoughtFormat(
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


def thought_format_of(template: str) -> ThoughtFormat:
    """By the markers in a chat template. Many a model writes the tags though its template does not."""
    return next((found for sign, found in _SIGNS.items() if sign in template), TAGS)
