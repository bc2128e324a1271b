"""Serve a real model, and have it extract 50 records with accents, CJK and emoji, with a schema and without.

It fails unless the answers under the schema are right at least as often.

python scripts/check_extraction.py ibm-granite/granite-4.0-350m [options of lakelm serve]
"""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import openai

NAMES = ["José Núñez", "Zoë Müller", "François Lefèvre", "Søren Ødegård", "Łukasz Wójcik"]
NAMES += ["Ayşe Çelik", "Nguyễn Văn An", "王小明", "山田太郎", "김민준"]
CITIES = ["Zürich", "São Paulo", "Malmö", "北京", "東京"]
EMOJI = ["😀", "🎉", "🦆", "🔥", "👍", "🚀", "🌸"]
RECORDS = [
    {"name": NAMES[number % 10], "city": CITIES[number // 10], "emoji": EMOJI[number % 7]} for number in range(50)
]
SCHEMA = {"type": "object", "properties": {key: {"type": "string"} for key in RECORDS[0]}, "required": [*RECORDS[0]]}
QUESTION = (
    'Convert to JSON with the keys "name", "city" and "emoji", copying each value exactly.\n\n'
    "{name} lives in {city} and likes the emoji {emoji}"
)


def is_right(client: openai.OpenAI, model: str, options: dict[str, Any], record: dict[str, str]) -> bool:
    messages: Any = [{"role": "user", "content": QUESTION.format(**record)}]
    reply = client.chat.completions.create(model=model, messages=messages, temperature=0, max_tokens=100, **options)
    text = reply.choices[0].message.content or ""
    try:  # without a schema, prose or a code fence may stand around the object
        found = json.loads(text[text.find("{") : text.rfind("}") + 1])
    except ValueError:
        found = None
    if not (right := found == record):
        print(f"{'with' if options else 'without'} the schema, {record} gave {text!r}", flush=True)
    return right


def main(arguments: list[str]) -> int:
    command = [sys.executable, "-m", "lakelm", "serve", *arguments, "--port", "0", "--json"]
    held = {"response_format": {"type": "json_schema", "json_schema": {"name": "customer", "schema": SCHEMA}}}
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server, ThreadPoolExecutor(10) as threads:
        try:
            if not (line := server.stdout and server.stdout.readline()):
                return 1
            served = json.loads(line)
            client = openai.OpenAI(base_url=f"{served['url']}/v1", api_key="-")
            with_schema, without = (
                sum(threads.map(partial(is_right, client, served["model"], options), RECORDS)) for options in (held, {})
            )
        finally:
            server.terminate()
    print(f"Right of {len(RECORDS)}: {with_schema} with the schema, and {without} without.")
    return int(with_schema < without or not with_schema)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
