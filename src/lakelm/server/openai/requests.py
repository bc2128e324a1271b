"""From a request's body to the engine's requests, and to the way that their text is read."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from lakelm.chat.messages import ChatRequest, Message, Tool
from lakelm.chat.output_parser import OutputParser
from lakelm.chat.tool_choice import with_tool_choice
from lakelm.engine.messages import Request
from lakelm.engine.sampling_params import MAX_SEQUENCES
from lakelm.runner import Runner
from lakelm.server.errors import HttpError, refuse
from lakelm.server.openai import options, schemas

#: OpenAI's default, for plain completions only.
_COMPLETION_TOKENS = 16


@dataclass(frozen=True)
class Generation:
    """The work that one HTTP request asks for."""

    #: Their answers, in order, are the choices.
    requests: list[Request]
    #: For a chat.
    parser: Callable[[], OutputParser] | None = None
    #: The names of the tools that take one text.
    custom_tools: frozenset[str] = frozenset()
    #: No token is wanted.
    silent: bool = False


def chat(body: schemas.Chat, runner: Runner) -> Generation:
    refuse("functions", body.functions, "Send tools instead.")
    refuse("modalities", set(body.modalities or ()) - {"text"}, "This model writes only text.")
    opens_none = body.add_generation_prompt is False and not body.continue_final_message
    refuse("add_generation_prompt", opens_none, "Set continue_final_message, or use /v1/completions.")
    sampling = options.sampling(body)
    asked = ChatRequest(
        [Message.read(message.model_dump()) for message in body.messages],
        [Tool.read(tool.model_dump()) for tool in body.tools or ()],
        parallel_calls=body.parallel_tool_calls is not False,
        effort=body.reasoning_effort,
        template_args=body.chat_template_kwargs or {},
        continues=bool(body.continue_final_message),
        **options.constraint(body),
    )
    prompt = runner.chat_prompt(with_tool_choice(asked, body.model_dump(include={"tool_choice"})["tool_choice"]))
    logprobs = body.top_logprobs or 0 if body.logprobs or body.top_logprobs else None
    request = runner.chat_request(prompt, **sampling, logprobs=logprobs)
    return Generation(_choices(request, body), prompt.parser, frozenset(t.name for t in asked.tools if t.is_custom))


def completion(body: schemas.Completion, runner: Runner) -> Generation:
    refuse("suffix", body.suffix, "Write the model's own fill-in-the-middle prompt.")
    refuse("best_of", (body.best_of or 1) > (body.n or 1), "Ask for n answers, and choose among them.")
    refuse("echo", body.echo and body.logprobs is not None, "The prompt's own log-probabilities are not reported.")
    several = isinstance(body.prompt, list) and not isinstance(body.prompt[0], int)
    prompts: list[Any] = list(body.prompt) if several else [body.prompt]
    if len(prompts) * (body.n or 1) > MAX_SEQUENCES:
        raise HttpError(400, f"One request may ask for {MAX_SEQUENCES} answers at most. Split it.", param="n")
    given = options.sampling(body) | options.constraint(body) | {"logprobs": body.logprobs}
    # For none, one token is computed and not shown.
    limit = 1 if body.max_tokens == 0 else given["max_new_tokens"] or max(_COMPLETION_TOKENS, body.min_tokens or 0)
    requests = [runner.request(prompt, raw=True, **given | {"max_new_tokens": limit}) for prompt in prompts]
    return Generation([one for request in requests for one in _choices(request, body)], silent=body.max_tokens == 0)


def _choices(request: Request, body: schemas.Common) -> list[Request]:
    count = body.n or 1
    if not request.params.do_sample:
        return [request] * count
    return [replace(request, params=replace(request.params, num_return_sequences=count))]
