"""From a request's body to its prompt, and to the engine's request."""

from lakelm.chat.messages import ChatRequest, Json
from lakelm.checkpoint.prompts import PromptTooLong
from lakelm.runner import Runner
from lakelm.server.answer_schema import refuse_misplaced_format, require_bare_schema
from lakelm.server.anthropic import schemas
from lakelm.server.anthropic.conversation import Conversation
from lakelm.server.anthropic.errors import TOO_LONG
from lakelm.server.errors import HttpError
from lakelm.server.reply import Generation

_FORMAT = "output_config.format"


def chat(body: schemas.Count, think: bool | None) -> tuple[ChatRequest, list[str]]:
    """`think` is the server's flag. Also returns the types of what is left out."""
    conversation = Conversation(body)
    messages, left_out = conversation.messages, sorted(conversation.left_out)
    if messages and messages[-1].role == "assistant" and not (messages[-1].content or messages[-1].tool_calls):
        messages = messages[:-1]
    generates = isinstance(body, schemas.Create)
    if not messages or (generates and all(message.role == "system" for message in messages)):
        raise HttpError(400, "messages holds nothing to answer. Add a user's message.")
    if generates and messages[-1].tool_calls:
        raise HttpError(400, "The last message has a tool_use block. Add a user's message with its tool_result.")

    choice, config = body.tool_choice or schemas.ToolChoice(type="auto"), body.output_config or schemas.OutputConfig()
    named, required = choice.name if choice.type == "tool" else None, choice.type in ("any", "tool")
    if choice.type == "tool" and not named:
        raise HttpError(400, "A tool_choice of the type tool needs the tool's name.")
    if required and left_out and not (named in conversation.tools if named else conversation.tools):
        raise HttpError(400, "tool_choice asks for a tool that lakelm cannot run. Give one that has an input_schema.")

    # Unasked, Anthropic's models do not think, and callers count on the first block being the answer.
    kind = body.thinking.type if body.thinking else None
    thinking = {None: bool(think), "adaptive": think is not False, "enabled": True}.get(kind, False)
    asked = ChatRequest(
        messages,
        list(conversation.tools.values()),
        tool_choice="required" if required else "none" if choice.type == "none" else "auto",
        required_tool=named,
        parallel_calls=not choice.disable_parallel_tool_use,
        schema=_schema(body, config),
        thinking=thinking,
        effort=config.effort if thinking else None,
        continues=messages[-1].role == "assistant" and not messages[-1].tool_calls,
    )
    return asked, left_out


def _schema(body: schemas.Count, config: schemas.OutputConfig) -> Json | None:
    """Return the schema of the answer. Anthropic's are always strict."""
    if config.format and body.output_format not in (None, config.format):
        raise HttpError(400, f"{_FORMAT} and output_format have different schemas. Leave one of them out.")
    if wanted := config.format or body.output_format:
        require_bare_schema(wanted.value, f"{_FORMAT}.schema")
        return wanted.value
    refuse_misplaced_format(body.model_extra, _FORMAT)
    refuse_misplaced_format(config.model_extra, _FORMAT, within="output_config")
    return None


def generation(body: schemas.Create, chat: ChatRequest, runner: Runner) -> Generation:
    prompt = runner.chat_prompt(chat)
    options = body.model_dump(include={"temperature", "top_p", "top_k"})
    options["stop"] = [stop for stop in body.stop_sequences or () if stop] or None
    try:
        request = runner.chat_request(prompt, **options, max_new_tokens=body.max_tokens or 1, num_beams=1)
    except PromptTooLong as error:
        # Agents read from these two numbers how much has to go.
        raise HttpError(
            400, f"{len(prompt.tokens)} tokens > {runner.context - 1} maximum. {error}", TOO_LONG
        ) from error
    return Generation([request], prompt)
