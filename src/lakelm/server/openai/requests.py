"""From a request's body to the engine's requests, and to the way that their text is read."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from lakelm.chat.messages import ChatRequest, Message, Tool
from lakelm.chat.output_parser import OutputParser
from lakelm.chat.tool_choice import ToolChoiceError
from lakelm.engine.messages import Request
from lakelm.engine.sampling_params import MAX_SEQUENCES
from lakelm.runner import Runner
from lakelm.server.errors import HttpError, refuse
from lakelm.server.openai import schemas

_SAME_NAME = {"temperature", "top_p", "min_p", "seed", "presence_penalty", "frequency_penalty", "repetition_penalty"}
#: OpenAI's default, for plain completions only.
_COMPLETION_TOKENS = 16


@dataclass(frozen=True)
class Generation:
    """The work that one HTTP request asks for."""

    #: Their answers, in order, are the choices.
    requests: list[Request]
    #: For a chat.
    parser: Callable[[], OutputParser] | None = None


def chat(body: schemas.Chat, runner: Runner) -> Generation:
    refuse("functions", body.functions, "Send tools instead.")
    refuse("modalities", set(body.modalities or ()) - {"text"}, "This model writes only text.")
    choice = body.tool_choice or "auto"
    asked = ChatRequest(
        [Message.read(message.model_dump()) for message in body.messages],
        [Tool.read(tool.model_dump()) for tool in body.tools or ()],
        tool_choice=choice if isinstance(choice, str) else "required",
        required_tool=None if isinstance(choice, str) else choice.function.name,
        parallel_calls=body.parallel_tool_calls is not False,
        schema=_schema(body),
        effort=body.reasoning_effort,
        template_args=body.chat_template_kwargs or {},
    )
    try:
        prompt = runner.chat_prompt(asked)
    except ToolChoiceError as error:
        raise HttpError(400, str(error), param="tool_choice") from error
    logprobs = body.top_logprobs or 0 if body.logprobs or body.top_logprobs else None
    request = runner.chat_request(prompt, **_options(body), logprobs=logprobs)
    return Generation(_choices(request, body), prompt.parser)


def completion(body: schemas.Completion, runner: Runner) -> Generation:
    refuse("suffix", body.suffix, "Write the model's own fill-in-the-middle prompt.")
    refuse("best_of", (body.best_of or 1) > (body.n or 1), "Ask for n answers, and choose among them.")
    refuse("echo", body.echo and body.logprobs is not None, "The prompt's own log-probabilities are not reported.")
    several = isinstance(body.prompt, list) and not isinstance(body.prompt[0], int)
    prompts: list[Any] = list(body.prompt) if several else [body.prompt]
    if len(prompts) * (body.n or 1) > MAX_SEQUENCES:
        raise HttpError(400, f"One request may ask for {MAX_SEQUENCES} answers at most. Split it.", param="n")
    options: dict[str, Any] = _options(body) | {"logprobs": body.logprobs, "schema": _schema(body)}
    options["max_new_tokens"] = options["max_new_tokens"] or max(_COMPLETION_TOKENS, body.min_tokens or 0)
    requests = [runner.request(prompt, raw=True, **options) for prompt in prompts]
    return Generation([one for request in requests for one in _choices(request, body)])


def _options(body: schemas.Common) -> dict[str, Any]:
    stops = [body.stop] if isinstance(body.stop, str) else body.stop or []
    options = body.model_dump(include=_SAME_NAME) | {
        "max_new_tokens": body.max_completion_tokens or body.max_tokens,
        "min_new_tokens": body.min_tokens,
        "top_k": body.top_k and max(body.top_k, 0),
        "stop": [stop for stop in stops if stop] or None,
        "logit_bias": {int(token): bias for token, bias in (body.logit_bias or {}).items()} or None,
        "num_beams": 1,
    }
    # Several answers are asked for to get different ones.
    return options | {"do_sample": True} if (body.n or 1) > 1 else options


def _choices(request: Request, body: schemas.Common) -> list[Request]:
    count = body.n or 1
    if not request.params.do_sample:
        return [request] * count
    return [replace(request, params=replace(request.params, num_return_sequences=count))]


def _schema(body: schemas.Common) -> dict[str, Any] | None:
    wanted = body.response_format
    if wanted is None or wanted.type == "text":
        return None
    if wanted.type == "json_schema" and wanted.json_schema is None:
        raise HttpError(400, "A response_format of the type json_schema needs json_schema.", param="response_format")
    return wanted.json_schema.value if wanted.json_schema else {"type": "object"}
