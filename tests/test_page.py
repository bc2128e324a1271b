"""The chat page in a real browser, against a model that writes what it is asked to."""

import json
import os
import re
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from serving import say, serve

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")]
SAVED = Path(__file__).parent / "stored" / "page-1" / "storage.json"
QUICK = ("--weights", "fp32", "--no-check")
MARKDOWN = "1. **One**\n2. Two\n\n```sh\nls <a>\n```\n<img src=//a.example/x> ![b](http://b.example/y.png)"


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=60_000)
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=quiet, chromium_sandbox=os.geteuid() != 0
        )


@pytest.fixture
def page(browser):
    """`sent` has its requests for answers. It may ask no other machine for anything, and raise nothing."""
    with closing(browser.new_context(permissions=["clipboard-read", "clipboard-write"])) as context:
        page, faults, urls = context.new_page(), [], []
        page.sent = []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: urls.append(request.url))
        page.on("request", lambda r: page.sent.append(r.post_data_json) if r.url.endswith("completions") else None)
        yield page
    assert not faults and all(url.startswith("http://127.0.0.1:") for url in urls)


def ask(page, reply, before=""):
    page.locator("#message").fill(before + say(reply)["content"])
    page.keyboard.press("Enter")


def answered(page, text):
    expect(page.locator(".answer").last).to_contain_text(text)
    expect(page.locator("#stop")).to_be_hidden()


def test_markdown_is_shown_and_copied_and_never_becomes_html(page, scripted):
    page.goto(scripted.url)
    ask(page, f"<think>Hm <b>.</think>{MARKDOWN}", before="    indented\n")
    answered(page, "<img src=//a.example/x> !b")
    assert page.sent[0]["messages"][0]["content"].startswith("    indented\n")
    assert page.locator(".answer ol li").all_inner_texts() == ["One", "Two"] and page.locator(".answer strong").count()
    assert not page.locator("#log img, #log b").count()
    expect(page.locator(".thought")).to_be_hidden()
    page.get_by_text("Thought for").click()
    assert page.locator(".thought").inner_text() == "Hm <b>."
    page.get_by_label("Copy code").click()
    page.wait_for_selector("[data-outcome=Copied]")
    assert page.evaluate("navigator.clipboard.readText()") == "ls <a>"


def test_a_thought_streams_and_the_keyboard_alone_stops_it(page, scripted):
    page.goto(scripted.url)
    page.route("**/completions", lambda r: r.continue_(post_data=r.request.post_data_json | {"min_tokens": 7000}))
    expect(page.locator("#message")).to_be_focused()
    ask(page, "<think>Still at it")
    expect(page.locator(".glimpse")).not_to_be_empty()
    expect(page.locator(".label")).to_have_text("Thinking")
    page.keyboard.press("Tab")
    page.keyboard.press("Escape")
    expect(page.locator(".status")).to_contain_text("stopped")
    expect(page.locator("#message")).to_be_focused()
    assert page.locator(".thought").text_content().startswith("Still")
    scripted.wait_for_requests(0)


def test_settings_edits_and_new_answers_survive_a_reload_with_the_draft(page, scripted):
    page.goto(scripted.url)
    page.get_by_title("Settings").click()
    page.get_by_label("System prompt").fill("Be kind.")
    page.get_by_label("Temperature").fill("0.5")
    page.get_by_text("Done").click()
    page.locator("#message").fill(say("First")["content"])
    page.locator("#send").dblclick()
    answered(page, "First")
    assert [(one["temperature"], one["messages"][0]["content"]) for one in page.sent] == [(0.5, "Be kind.")]
    page.get_by_title("Regenerate").click()
    expect(page.locator(".versions")).to_contain_text("2/2")
    answered(page, "First")
    page.get_by_title("Edit", exact=True).click()
    page.get_by_label("Edited question").fill(say("Second")["content"])
    page.keyboard.press("Enter")
    answered(page, "Second")
    page.locator("#message").fill("A draft")
    page.reload()
    answered(page, "Second")
    expect(page.locator("#message")).to_have_value("A draft")
    page.get_by_title("Earlier version").click()
    answered(page, "First")

    page.get_by_title("New chat").click()
    assert not page.locator("article").count() and not page.locator("#message").input_value()
    page.locator("#chats a").click()
    answered(page, "First")


def test_chats_of_the_first_format_open(page, scripted):
    page.add_init_script(f"Object.assign(localStorage, {SAVED.read_text(encoding='utf-8')})")
    page.goto(scripted.url)
    answered(page, "Inari")
    expect(page.locator("#message")).to_have_value("And a river?")
    ask(page, "Ivalo")
    answered(page, "Ivalo")
    assert [message["content"] for message in page.sent[0]["messages"][:3]] == [
        "Be brief.",
        "Name a lake.",
        "**Inari**",
    ]


def test_a_full_context_goes_on(page, scripted):
    page.goto(scripted.url)
    for reply in ("One", "Two", "Three"):
        ask(page, reply, before="x" * 3000)
        answered(page, reply)
    expect(page.get_by_text("no longer sees").filter(visible=True)).to_have_count(1)
    ask(page, "Too long", before="x" * 9000)
    expect(page.locator("article .notice").last).to_contain_text("Shorten")
    ask(page, "Four")
    answered(page, "Four")


def test_a_wrong_key_a_stopped_server_and_other_models(page, obedient, tmp_path):
    with serve(tmp_path / "log", obedient, *QUICK, "--api-key", "sesame", scripted=True) as server:
        page.goto(server.url)
        for key, problem in (("wrong", "needs its API key"), ("sesame", "key is wrong")):
            expect(page.locator("#problem")).to_contain_text(problem)
            page.locator("#key").fill(key)
            page.keyboard.press("Enter")
        expect(page.locator("#model")).to_have_value("obedient")
    ask(page, "Back")
    expect(page.locator("article .notice")).to_contain_text("The server does not answer")
    others = [shutil.copytree(obedient, tmp_path / name) for name in ("first", "second")]
    with serve(tmp_path / "log", *others, *QUICK, "--port", server.url.rpartition(":")[2], scripted=True):
        page.get_by_text("Retry").click()
        answered(page, "Back")
        expect(page.locator("#model")).to_have_value("first")
        page.locator("#model").select_option("second")
        ask(page, "Other")
        answered(page, "Other")
    assert [one["model"] for one in page.sent] == ["first", "second"] and page.locator("article").count() == 2


def luminance(colour):
    channels = [float(part) / 255 for part in re.findall(r"[\d.]+", colour)[:3]]
    return sum(w * ((c + 0.055) / 1.055) ** 2.4 for w, c in zip((0.2126, 0.7152, 0.0722), channels, strict=True))


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_320_pixels_hold_it_and_the_placeholder_is_legible(page, scripted, scheme):
    page.set_viewport_size({"width": 320, "height": 560})
    page.emulate_media(color_scheme=scheme)
    page.goto(scripted.url)
    ask(page, f"{'w' * 60}\n\n|a|{'b' * 60}|\n|-|-|\n\n```\n{'c' * 60}\n```\nEnd")
    answered(page, "End")
    for selector in ("html", "#scroller", "header", "footer"):
        assert page.locator(selector).evaluate("element => element.scrollWidth") <= 320
    colours = [("#message", "::placeholder", "color"), ("#composer", None, "backgroundColor")]
    styles = (
        page.locator(one).evaluate(f"e => getComputedStyle(e, {json.dumps(p)}).{name}") for one, p, name in colours
    )
    darker, lighter = sorted(map(luminance, styles))
    assert (lighter + 0.05) / (darker + 0.05) >= 4.5  # WCAG's least contrast for text
