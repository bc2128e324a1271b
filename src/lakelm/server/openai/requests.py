"""From the body of a request for a completion to the engine's requests."""

from dataclasses import replace
from typing import Any

from lakelm.chat.messages import ChatRequest, Message, Tool
from lakelm.chat.tool_choice import with_tool_choice
from lakelm.engine.messages import Request
from lakelm.engine.sampling_params import MAX_SEQUENCES
from lakelm.runner import Runner
from lakelm.server.errors import HttpError, refuse
from lakelm.server.history import unreadable_output, with_template_roles
from lakelm.server.openai import options, schemas
from lakelm.server.reply import Generation

#: OpenAI's default, for plain completions only.
_COMPLETION_TOKENS = 16


def check(body: schemas.Chat | schemas.Completion, remarks: list[str]) -> None:
    """Raise whatever is wrong with a body and shows without its model, so that no model is loaded for it."""
    options.sampling(body)
    if isinstance(body, schemas.Chat):
        _read_chat(body, remarks)
    else:
        _read_completion(body)


def chat(body: schemas.Chat, runner: Runner) -> Generation:
    prompt = runner.chat_prompt(_read_chat(body, remarks=[]))
    logprobs = body.top_logprobs or 0 if body.logprobs or body.top_logprobs else None
    return Generation(_choices(runner.chat_request(prompt, **options.sampling(body), logprobs=logprobs), body), prompt)


def completion(body: schemas.Completion, runner: Runner) -> Generation:
    prompts, constraint = _read_completion(body)
    given = options.sampling(body) | constraint | {"logprobs": body.logprobs}
    # If no token is wanted, one is computed and not shown.
    limit = 1 if body.max_tokens == 0 else given["max_new_tokens"] or max(_COMPLETION_TOKENS, body.min_tokens or 0)
    requests = [runner.request(prompt, raw=True, **given | {"max_new_tokens": limit}) for prompt in prompts]
    return Generation([one for request in requests for one in _choices(request, body)])


def _read_chat(body: schemas.Chat, remarks: list[str]) -> ChatRequest:
    refuse("functions", body.functions, "Send tools instead.")
    refuse("modalities", set(body.modalities or ()) - {"text"}, "This model writes only text.")
    opens_none = body.add_generation_prompt is False and not body.continue_final_message
    refuse("add_generation_prompt", opens_none, "Set continue_final_message, or use /v1/completions.")
    reasoning = body.reasoning
    if not isinstance(reasoning, schemas.ReasoningOptions):
        reasoning = schemas.ReasoningOptions(enabled=reasoning)
    asked = ChatRequest(
        [_read_message(message) for message in body.messages],
        [Tool.read(tool.model_dump()) for tool in body.tools or ()],
        parallel_calls=body.parallel_tool_calls is not False,
        thinking=reasoning.enabled,
        effort=body.reasoning_effort or reasoning.effort,
        template_args=body.chat_template_kwargs or {},
        continues=bool(body.continue_final_message),
        strict_schema=options.is_strict(body.response_format),
        **options.constraint(body, body.response_format, "response_format"),
    )
    choice = body.model_dump(include={"tool_choice"})["tool_choice"]
    return with_tool_choice(with_template_roles(asked, remarks.append), choice)


def _read_message(message: schemas.Message) -> Message:
    fields = message.model_dump()
    if message.role in ("tool", "function") and isinstance(message.content, list):
        texts = (unreadable_output(part.type) if part.text is None else part.text for part in message.content)
        fields["content"] = "\n".join(texts)
    return Message.read(fields)


def _read_completion(body: schemas.Completion) -> tuple[list[Any], dict[str, Any]]:
    """Return the prompts, and the schema or grammar of their answers."""
    refuse("suffix", body.suffix, "Write the model's own fill-in-the-middle prompt.")
    refuse("best_of", (body.best_of or 1) > (body.n or 1), "Ask for n answers, and choose among them.")
    refuse("echo", body.echo and body.logprobs is not None, "The prompt's own log-probabilities are not reported.")
    several = isinstance(body.prompt, list) and not isinstance(body.prompt[0], int)
    prompts: list[Any] = list(body.prompt) if several else [body.prompt]
    if len(prompts) * (body.n or 1) > MAX_SEQUENCES:
        raise HttpError(400, f"One request may ask for {MAX_SEQUENCES} answers at most. Split it.", param="n")
    return prompts, options.constraint(body, body.response_format, "response_format")


def _choices(request: Request, body: schemas.Common) -> list[Request]:
    count = body.n or 1
    if not request.params.do_sample:
        return [request] * count
    return [replace(request, params=replace(request.params, num_return_sequences=count))]
