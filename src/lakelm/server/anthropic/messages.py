"""/v1/messages and /v1/messages/count_tokens."""

from lakelm.chat.messages import Json
from lakelm.chat.prompt import ChatPrompt
from lakelm.runner import Runner
from lakelm.server.anthropic import requests, schemas
from lakelm.server.anthropic.errors import error_body
from lakelm.server.anthropic.events import Reply
from lakelm.server.api import Answer, Stream
from lakelm.server.errors import refuse
from lakelm.server.exchange import Exchange
from lakelm.server.reply import reply


async def create(exchange: Exchange, body: schemas.Create) -> Answer:
    refuse("compaction", body.compaction is not None, "Ask for a summary in a message.")
    refuse("thread", body.thread and body.thread.get("type") != "create", "Send the whole conversation each time.")
    prompt, runner = await _prompt(exchange, body)
    events = await reply(exchange, *await exchange.work(requests.generation, body, prompt, runner))
    hides = bool(body.thinking and body.thinking.display == "omitted")
    # By the name that was asked for: agents drop from their history the thoughts of what seems another model.
    answer = Reply(body.model or exchange.model_name, exchange.usage, body.max_tokens, hides_thoughts=hides)
    return Stream(answer.stream(events), error_body) if body.stream else await answer.whole(events)


async def count_tokens(exchange: Exchange, body: schemas.Count) -> Json:
    prompt, _ = await _prompt(exchange, body)
    return {"input_tokens": len(prompt.tokens)}


async def _prompt(exchange: Exchange, body: schemas.Count) -> tuple[ChatPrompt, Runner]:
    """What is wrong with the body shows before a model is loaded for it."""
    chat, left_out = await exchange.work(requests.chat, body, (await exchange.find(body.model)).think)
    exchange.remarks += [f"left out: {' '.join(left_out[:8])}"] if left_out else []
    runner = await exchange.model(body.model)
    return await exchange.work(runner.chat_prompt, chat), runner
