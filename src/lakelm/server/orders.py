"""From a request's body to the engine's requests, and to the way that their text is read."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from lakelm.checkpoint.tokenizer import THINK, THINK_END
from lakelm.engine.messages import Request
from lakelm.engine.output_format import OutputFormat, schema_text
from lakelm.engine.sampling_params import MAX_SEQUENCES
from lakelm.runner import Runner
from lakelm.server import schemas
from lakelm.server.conversation import Conversations
from lakelm.server.failures import Refusal
from lakelm.server.replies import ReplyParser

_SAME_NAME = {"temperature", "top_p", "min_p", "seed", "presence_penalty", "frequency_penalty", "repetition_penalty"}
#: OpenAI's default, for plain completions only.
_COMPLETION_TOKENS = 16


@dataclass(frozen=True)
class Order:
    #: Their answers, in order, are the choices.
    requests: list[Request]
    prompt_tokens: int
    #: For a chat.
    parser: Callable[[], ReplyParser] | None = None
    one_call: bool = False


def chat_order(body: schemas.Chat, runner: Runner, conversations: Conversations) -> Order:
    _refuse("functions", body.functions, "Send tools instead.")
    _refuse("modalities", set(body.modalities or ()) - {"text"}, "This model writes only text.")
    tools = [] if body.tool_choice == "none" else body.tools or []
    form, schema, tokenizer = _call_form(body, conversations), _schema(body), runner.encoder.tokenizer
    arguments = dict(body.chat_template_kwargs or {})
    if body.reasoning_effort:
        arguments.setdefault("enable_thinking", body.reasoning_effort != "none")
    wanted, held = arguments.get("enable_thinking"), form is not None or schema is not None
    # Held to a form, a model cannot open the tag by itself.
    prompt = conversations.encode(body.messages, tools, {"enable_thinking": False} | arguments if held else arguments)
    if runner.encoder.opens_thinking(prompt):
        # Some templates open it whatever they are told.
        prompt += tokenizer.encode(f"\n{THINK_END}\n\n", add_special_tokens=False) if wanted is False else []
    elif wanted and held and tokenizer.token_id(THINK) is not None:
        prompt += tokenizer.encode(f"{THINK}\n", add_special_tokens=False)

    thinking, dialect = runner.encoder.opens_thinking(prompt), conversations.dialect
    logprobs = body.top_logprobs or 0 if body.logprobs or body.top_logprobs else None
    request = runner.request(prompt, **_options(body), logprobs=logprobs, schema=None if form else schema)
    reads_calls = bool(tools) and (form is not None or schema is None)
    markers = {THINK, THINK_END, *(dialect.markers if reads_calls else ())}
    request = replace(
        request,
        kept_special_tokens=frozenset(token for text in markers if (token := tokenizer.token_id(text)) is not None),
        form=replace(form, after_thinking=thinking) if form else request.form,
    )
    parser = partial(ReplyParser, dialect if reads_calls else None, {t.function.name for t in tools}, thinking=thinking)
    return Order(_choices(request, body), len(prompt), parser, one_call=body.parallel_tool_calls is False)


def completion_order(body: schemas.Completion, runner: Runner) -> Order:
    _refuse("suffix", body.suffix, "Write the model's own fill-in-the-middle prompt.")
    _refuse("best_of", (body.best_of or 1) > (body.n or 1), "Ask for n answers, and choose among them.")
    _refuse("echo", body.echo and body.logprobs is not None, "The prompt's own log-probabilities are not reported.")
    several = isinstance(body.prompt, list) and not isinstance(body.prompt[0], int)
    prompts: list[Any] = list(body.prompt) if several else [body.prompt]
    if len(prompts) * (body.n or 1) > MAX_SEQUENCES:
        raise Refusal(400, f"One request may ask for {MAX_SEQUENCES} answers at most. Split it.", param="n")
    options: dict[str, Any] = _options(body) | {"logprobs": body.logprobs, "schema": _schema(body)}
    options["max_new_tokens"] = options["max_new_tokens"] or max(_COMPLETION_TOKENS, body.min_tokens or 0)
    requests = [replace(runner.request(prompt, raw=True, **options), continues_text=True) for prompt in prompts]
    return Order([one for request in requests for one in _choices(request, body)], sum(len(r.prompt) for r in requests))


def _refuse(field: str, given: object, remedy: str) -> None:
    if given:
        raise Refusal(400, f"lakelm does not support this use of {field}. {remedy}", "unsupported_parameter", field)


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
        raise Refusal(400, "A response_format of the type json_schema needs json_schema.", param="response_format")
    return wanted.json_schema.value if wanted.json_schema else {"type": "object"}


def _call_form(body: schemas.Chat, conversations: Conversations) -> OutputFormat | None:
    if body.tool_choice in (None, "none", "auto"):
        return None
    named = body.tool_choice.function.name if isinstance(body.tool_choice, schemas.Tool) else None
    functions = [tool.function for tool in body.tools or () if named in (None, tool.function.name)]
    if not functions:
        raise Refusal(400, f"tool_choice asks for {named or 'a tool'}, which tools does not list.", param="tool_choice")
    arguments = {f.name: schema_text({"type": "object"} | (f.parameters or {"properties": {}})) for f in functions}
    return conversations.dialect.form(arguments, several=named is None and body.parallel_tool_calls is not False)
