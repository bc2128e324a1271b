"""Where turns begin among a prompt's tokens: the places at which a model with recurrent state keeps checkpoints.

The template is rendered once, to learn its headers. So this also serves prompts that come as text or as ids.
"""

import re
from collections.abc import Sequence
from os.path import commonprefix

from lakelm.chat.fitting import PROBE
from lakelm.chat.messages import Message, ToolCall
from lakelm.chat.render import ChatTemplate


class Turns:
    def __init__(self, template: ChatTemplate) -> None:
        def gaps(*messages: Message) -> list[str]:
            """What the template writes after each message, or nothing if it does not show them all."""
            parts = template.probe([message.for_template() for message in messages]).split(PROBE)[1:]
            return parts if len(parts) == 3 else ["", "", ""]

        def pattern(text: str) -> str:
            # White space at the end may share a token with the content.
            return re.escape(_as_text(template.encoder.continuation(text.rstrip()))) or "(?!)"

        user, call = Message("user", PROBE), Message("assistant", tool_calls=[ToolCall(PROBE, {}, "123456789")])
        earlier_answer, question, answer = gaps(user, Message("assistant", PROBE), user)
        result = gaps(user, call, Message("tool", PROBE, tool_call_id="123456789"))[1]
        # Some templates show a tool's result as a user's turn, which is no new question.
        result = result[result.find(question) :] if question in result and not result.endswith(question) else ""
        self._question = re.compile(f"(?!{pattern(result)}){pattern(question)}")
        self._answer = re.compile(pattern(commonprefix([earlier_answer, answer])))  # noqa: RUF071 (texts, not paths)

    def checkpoints(self, tokens: Sequence[int]) -> tuple[int, ...]:
        """After the system prompt, and before the answers that the next prompt may show in another way.

        Those are the answer that is asked for, and the first since the last question: templates drop old thoughts.
        """
        text = _as_text(tokens)
        answers = [found.end() for found in self._answer.finditer(text)]
        questions = [found.end() for found in self._question.finditer(text)]
        if not answers:
            return ()
        system = [at for at in questions[:1] if at < answers[0]]
        since_question = [at for at in answers if at > max(questions[-1:], default=0)]
        return tuple(sorted({*system, *since_question[:1], answers[-1]}))


def _as_text(tokens: Sequence[int]) -> str:
    """A character for each token, so that they can be searched quickly."""
    return "".join(map(chr, tokens))
