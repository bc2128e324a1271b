"""What holds on every route of the server, and what a refusal may cost."""

import asyncio
import json
import re
import threading
import tracemalloc

import pytest
from serving import KEY, http, say, with_no_models

from lakelm.server import body
from lakelm.server.errors import HttpError
from lakelm.server.openai import schemas

HELLO = [{"role": "user", "content": "Hello"}]


def test_the_key_the_host_and_the_limits_hold_on_every_route(home):
    async def test(client, app, service):
        routes = [(method, re.sub(r"\{.*?\}", "x", route.path)) for route in app.routes for method in route.methods]
        documented = (await client.get("/openapi.json", headers=KEY)).json()["paths"]
        bodies = {path for path, methods in documented.items() if "requestBody" in methods.get("post", ())}
        opened = set()
        for method, path in routes:

            async def status(headers, content=b"{}", method=method, path=path):
                return (await client.request(method, path, headers=headers, content=content)).status_code

            assert await status(KEY | {"Host": "rebound.example"}) == 403
            assert await status(KEY | {"Origin": "https://page.example"}) == 403
            assert await status(KEY) == await status({"x-api-key": "sesame"}) != 401
            if {await status({}), await status({"x-api-key": "sesam"})} != {401}:
                opened.add((method, path.split("/")[1]))
            if method == "POST":
                assert await status(KEY, b" " * (body.MAX_BYTES + 1)) == 413
            if method == "POST" and path in bodies:
                assert await status(KEY, b"[" * 70 + b"]" * 70) == 400
        assert {method for method, _ in opened} == {"GET", "HEAD"}
        assert {start for _, start in opened} <= {"", "health", "page"} and len(bodies) >= 2

    with_no_models(test)


def test_work_counts_until_it_ends_and_a_large_body_whose_client_left_is_never_read(home, monkeypatch):
    parse, begun, may_end, read = body.parse, threading.Event(), threading.Event(), []

    def slowly(kind, data):
        if len(data) > 10**6:
            read.append(begun.set())
            assert may_end.wait(60)
        return parse(kind, data)

    async def test(client, app, service):
        async def until_in_flight(count):
            while service.metrics.registry.get_sample_value("lakelm_requests_in_flight") != count:
                await asyncio.sleep(0.001)

        def post(prompt):
            return asyncio.ensure_future(client.post("/v1/completions", headers=KEY, json={"prompt": prompt}))

        large = [post("x" * 2_000_000) for _ in range(3)]
        await asyncio.wait_for(asyncio.gather(until_in_flight(3), asyncio.to_thread(begun.wait)), 60)
        assert (await post("small")).status_code == 429
        for request in large:
            request.cancel()
        await asyncio.wait_for(until_in_flight(1), 60)
        assert "names no model" in (await post("small")).text
        may_end.set()
        await asyncio.wait_for(until_in_flight(0), 60)

    monkeypatch.setattr(body, "parse", slowly)
    with_no_models(test, max_requests=3)
    assert len(read) == 1


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"prompt": [1.0] * 300_000}, "prompt.0: Input should be a valid integer"),
        ({"prompt": [[1, 2.5]]}, "prompt.0.1: Input should be a valid integer"),
        ({"prompt": ["a"] * 129}, "prompt: .* at most 128 items"),
        ({"prompt": [[1]] * 129}, "prompt: .* at most 128 items"),
        ({"prompt": "a", "stop": ["a"] * 65}, "stop: .* at most 64 items"),
        ({"prompt": "a", "stop": [1] * 60}, "stop.0: Input should be a valid string"),
        ({"prompt": None}, "prompt: Input should be a valid string, or a valid list"),
        ({"prompt": "a", "max_tokens": 8.5}, "max_tokens: Input should be a valid integer"),
        ({"prompt": "a", "logit_bias": {f"a{n}": 1 for n in range(100_000)}}, "logit_bias.a0: "),
        ({"messages": [{"role": "user", "content": [{"type": "text", "text": 1}]}]}, r"messages.0.content.0.text: "),
        ({"messages": [{"roll": "user"}] * 90_000}, "messages.0.role: Field required"),
        ({"messages": HELLO * 110_000}, "more than 100000 messages"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_body_is_refused_for_its_real_fault_in_little_memory(fields, message):
    data = json.dumps(fields).encode()
    tracemalloc.start()
    try:
        with pytest.raises(HttpError, match=message):
            body.parse(schemas.Chat if "messages" in fields else schemas.Completion, data)
        assert tracemalloc.get_traced_memory()[1] < 100_000 + 15 * len(data)
    finally:
        tracemalloc.stop()


def test_a_whole_number_may_be_written_with_a_point():
    assert repr(body.parse(schemas.Chat, json.dumps({"messages": HELLO, "max_tokens": 8.0}).encode()).max_tokens) == "8"


def test_an_offer_to_upgrade_is_ignored_and_the_body_is_read(scripted):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAEAAEAAAAIAAAAB"}
    assert scripted.post(headers=offer, messages=[say("Hi")]).json()["choices"][0]["message"]["content"] == "Hi"


def test_an_unknown_route_names_those_that_there_are_and_the_log_stays_one_line(scripted):
    answer = http.get(f"{scripted.url}/v1/chat%0Aforged%1B?key=sesame")
    assert answer.status_code == 404 and "POST /v1/chat/completions" in answer.json()["error"]["message"]
    scripted.wait_for_requests(0)
    log = scripted.log.read_text()
    assert re.search(r"^\S+ GET /v1/chat%0Aforged%1B 404, ", log, re.MULTILINE) and "sesame" not in log
