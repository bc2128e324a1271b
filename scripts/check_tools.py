"""Serve a real model, and take it through tool calls and thinking with the official openai client.

python scripts/check_tools.py ibm-granite/granite-4.0-350m [options of lakelm serve]
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from typing import Any

import openai

PLACE = {"type": "string", "description": "The name of the city", "maxLength": 30}
DAYS = {"type": "integer", "description": "How many days ahead"}
ARGUMENTS = {"type": "object", "properties": {"city": PLACE, "days": DAYS}, "required": ["city", "days"]}
FORECAST = {"name": "get_forecast", "description": "The weather forecast for a city", "parameters": ARGUMENTS}
TOOLS = [{"type": "function", "function": FORECAST}]


def checks(client: openai.OpenAI, model: str) -> Iterator[tuple[str, bool, object]]:
    """Yield each check's name, whether it passed, and what the model said."""

    def ask(*messages: Any, **options: Any) -> Any:
        turns: Any = [{"role": "user", "content": m} if isinstance(m, str) else m for m in messages]
        settings: Any = {"temperature": 0, "max_tokens": 600, "reasoning_effort": "none"} | options
        with client.chat.completions.stream(model=model, messages=turns, **settings) as stream:
            return stream.get_final_completion().choices[0].message

    def calls(message: Any) -> list[tuple[str, Any]]:
        return [(call.function.name, json.loads(call.function.arguments)) for call in message.tool_calls or ()]

    said = ask("What is the capital of Finland?").content
    yield "answer", "Helsinki" in said, said

    question = "What will the weather be in Oslo in 2 days?"
    asking = ask(question, tools=TOOLS)
    yield "call", calls(asking) == [("get_forecast", {"city": "Oslo", "days": 2})], calls(asking) or asking.content
    results = [{"role": "tool", "tool_call_id": c.id, "content": "17 degrees, rain"} for c in asking.tool_calls or ()]
    said = ask(question, asking, *results, tools=TOOLS).content
    yield "answer from the result", "17" in (said or ""), said

    made = calls(ask("Say hello to Lima.", tools=TOOLS, tool_choice="required"))
    yield "required call", bool(made) and all(type(arguments["days"]) is int for _, arguments in made), made

    form = {"type": "json_schema", "json_schema": {"name": "trip", "schema": ARGUMENTS}}
    trip = ask(
        "I go to Lima in 3 days. Give the city and the days as JSON.", response_format=form, reasoning_effort="low"
    )
    thought = getattr(trip, "reasoning_content", "")
    passed = json.loads(trip.content) == {"city": "Lima", "days": 3}
    yield f"JSON after a thought of {len(thought)} characters", passed, trip.content


def main(arguments: list[str]) -> int:
    command = [sys.executable, "-m", "lakelm", "serve", *arguments, "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            if not (line := server.stdout and server.stdout.readline()):
                return 1
            served, failed = json.loads(line), False
            for name, passed, said in checks(
                openai.OpenAI(base_url=f"{served['url']}/v1", api_key="-"), served["model"]
            ):
                print(f"{'ok' if passed else 'FAILED'}: {name}: {said!r}", flush=True)
                failed |= not passed
            return int(failed)
        finally:
            server.terminate()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
