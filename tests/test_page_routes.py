"""The chat page's files and its Markdown, without a browser."""

import json
import mimetypes
import re
from html import escape

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from serving import KEY, http, with_no_models

from lakelm.server.page import markdown

MARKS = ["\n", "\n\n", "\r\n", "\r", " ", "    ", "\t", "- ", "-", "1. ", "2", "> ", "#", "=", "```", "~~~", "`", "*"]
WORDS = ["a", "é😀", "|", "a|b\n", "-|-", "-|-\n", "---", "**", "~~", "\\", "\u2028", "\x00", "[a]", "[a]: http://a\n"]
RISKS = ["<img src=x>", "<script>", "![a]", "(http://a)", "(javascript:a)", "(//a)", "<data:image/png;a>", "&lt;"]
TEXTS = st.lists(st.sampled_from(MARKS + WORDS + RISKS), max_size=30).map("".join)
TAGS = "p h[1-6] ul ol li blockquote pre hr br code em strong s a table thead tbody tr th td".replace(" ", "|")


def html_of(nodes):
    def one(node):
        if "text" in node:
            return escape(node["text"], quote=False)
        attributes = "".join(f' {name}="{value}"' for name, value in node["attributes"].items())
        return f"<{node['tag']}{attributes}>{html_of(node['children'])}</{node['tag']}>"

    return "".join(map(one, nodes))


def elements(nodes):
    for node in nodes:
        if "tag" in node:
            yield node
            yield from elements(node["children"])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3. *a*\n   - `b`", '<ol start="3"><li><em>a</em><ul><li><code>b</code></li></ul></li></ol>'),
        ("```py title\n<b>\n  x", '<pre data-language="py">&lt;b&gt;\n  x</pre>'),
        ("a|b\n-|-:", '<table><thead><tr><th>a</th><th align="right">b</th></tr></thead></table>'),
        ("a\nb ~~c~~", "<p>a<br></br>b <s>c</s></p>"),
        ("<b onclick=x>a</b>", "<p>&lt;b onclick=x&gt;a&lt;/b&gt;</p>"),
        ("[1]: http://a", "<p>[1]: http://a</p>"),
        ('![a](http://b "c")', '<p>!<a href="http://b" title="http://b" target="_blank" rel="noreferrer">a</a></p>'),
        *((f"[a]({url})", f"<p>[a]({url})</p>") for url in ("JavaScript:a", "data:image/png;a", "//a", "/metrics")),
    ],
)
def test_markdown_becomes_a_tree(text, expected):
    assert html_of(markdown.parse(text)["blocks"]) == expected


@settings(max_examples=500)
@given(TEXTS)
def test_any_text_gives_harmless_elements_and_keeps_what_markdown_it_shows(text):
    def words(html):
        return "".join(re.sub("<.*?>", "", html).replace("&quot;", '"').split())

    blocks = markdown.parse(text)["blocks"]
    for element in elements(blocks):
        assert re.fullmatch(TAGS, element["tag"])
        assert set(element["attributes"]) <= {"href", "title", "target", "rel", "start", "align", "data-language"}
        assert re.match("https?://|mailto:", element["attributes"].pop("href", "http://"))
        element["attributes"].clear()
    if not re.search(r"\]\(|<data", text):  # markdown-it takes more links
        assert words(html_of(blocks)) == words(MarkdownIt("js-default").disable("reference").render(text))


@settings(max_examples=300)
@given(TEXTS)
@example("a\nb|c\n-|-x\n\nd\n\n")
@example("1. a\n\n2. b\n#c\n\n\n")
def test_a_text_that_streams_parses_at_each_step_as_it_does_whole(text):
    settled, rest = [], ""
    for end, character in enumerate(text, 1):
        parsed = markdown.parse(rest + character)
        assert settled + parsed["blocks"] == markdown.parse(text[:end])["blocks"]
        settled, rest = settled + parsed["blocks"][: parsed["settled"]], parsed["rest"]


def test_only_the_last_blocks_are_sent_again_and_nesting_is_bounded():
    assert markdown.parse("A line.\n\n" * 500 + "More")["rest"] == "A line.\n\nMore"
    assert '"deep"' in json.dumps(markdown.parse("*" * 4000 + "deep" + "*" * 4000))


def test_the_files_need_no_key_and_keep_their_types_whatever_the_system_says(home, monkeypatch):
    mimetypes.init()
    for suffix in (".js", ".css", ".svg"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")  # as some Windows registries have it

    async def test(client, app, service):
        page = await client.get("/")
        policy = page.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and not re.search(r"unsafe|\*|:", policy)
        paths = [*re.findall(r'"(page/static/.*?)"', page.text), "page/static/dom.js"]
        types = {path.rpartition(".")[2]: (await client.get(path)).headers["Content-Type"] for path in paths}
        assert {suffix: kind.partition(";")[0] for suffix, kind in types.items()} == {
            "js": "text/javascript",
            "css": "text/css",
            "svg": "image/svg+xml",
        }
        for name in ("absent.js", "..%2Froutes.py", "..%5Croutes.py", "..%2Fmodels"):
            assert (await client.get(f"/page/static/{name}")).status_code == 404
        assert (await client.get("/page/models")).status_code == 401

    with_no_models(test)


def test_markdown_is_served_while_the_server_is_full_and_has_limits(home):
    async def test(client, app, service):
        async def status(path, text, headers=KEY):
            return (await client.post(path, json={"text": text}, headers=headers)).status_code

        service.admit(object())
        assert await status("/v1/completions", "a") == 429 and await status("/page/markdown", "a") == 200
        assert [await status("/page/markdown", text) for text in ("a" * 200_001, None)] == [400, 400]
        assert await status("/page/markdown", "a", {}) == 401

    with_no_models(test, max_requests=1)


def test_only_failures_of_the_pages_own_requests_are_logged(scripted):
    before = len(scripted.log.read_text())
    assert http.get(f"{scripted.url}/page/models").json() == http.get(f"{scripted.url}/v1/models").json()
    for text in ("secret", ["secret"]):
        scripted.post("/page/markdown", text=text)
    assert "/page/" not in http.get(f"{scripted.url}/metrics").text
    log = scripted.log.read_text()[before:]
    assert re.findall(r"/page/\S+ \d+", log) == ["/page/markdown 400"] and "secret" not in log
