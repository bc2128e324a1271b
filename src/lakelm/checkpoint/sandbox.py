"""The Jinja dialect of Transformers' chat templates, with limits on time and size."""

import json
import re
import time
from collections.abc import Callable, Iterable, Iterator, Sized
from contextvars import ContextVar
from datetime import datetime
from functools import lru_cache, wraps
from typing import Any, NoReturn

import jinja2
from jinja2 import nodes
from jinja2.exceptions import SecurityError
from jinja2.ext import Extension
from jinja2.parser import Parser
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

MAX_SECONDS = 5.0
MAX_CHARACTERS = 64_000_000
_WIDTH_METHODS = ("center", "ljust", "rjust", "zfill", "expandtabs")
_HUGE_FIELD = re.compile(r"[%:][^\s%{}]{0,3}?(\d{8}|\*)|:[^\s{}]{0,3}\{")

_deadline: ContextVar[float] = ContextVar("deadline")


class Refusal(Exception):
    """The template called `raise_exception`."""


def render(source: str, variables: dict[str, Any]) -> str:
    _deadline.set(time.monotonic() + MAX_SECONDS)
    pieces, size = [], 0
    for piece in compiled(source).generate(variables):
        size += len(piece)
        _limit_size(size)
        pieces.append(piece)
    return "".join(pieces)


def _limit_time() -> None:
    if time.monotonic() > _deadline.get():
        raise TimeoutError(f"it ran for more than {MAX_SECONDS:.0f} seconds")


def _limit_size(size: int) -> None:
    if size > MAX_CHARACTERS:
        raise SecurityError(f"it builds a value of more than {MAX_CHARACTERS:,} characters")


def _limit_widths(arguments: Iterable[Any]) -> None:
    for argument in arguments:
        if isinstance(argument, int):
            _limit_size(argument * 1000)


def _timed(items: Iterable[Any]) -> Iterator[Any]:
    for item in items:
        _limit_time()
        yield item


def _bounded(value: Any) -> Any:
    if isinstance(value, str | list | tuple):
        _limit_size(len(value))
    return value


def _with_bounded_widths(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def checked(*args: Any, **kwargs: Any) -> Any:
        _limit_widths([*args[1:], *kwargs.values()])
        return function(*args, **kwargs)

    return checked


def _refuse(message: str) -> NoReturn:
    raise Refusal(message)


def _to_json(
    value: Any, ensure_ascii: bool = False, indent: Any = None, separators: Any = None, sort_keys: bool = False
) -> str:
    # Jinja's own filter escapes HTML and sorts keys, which changes the prompt.
    return json.dumps(value, ensure_ascii=ensure_ascii, indent=indent, separators=separators, sort_keys=sort_keys)


class _GenerationTag(Extension):
    """`{% generation %}` marks the assistant's part for training, and renders as its body."""

    tags = {"generation"}  # noqa: RUF012 (the base class declares it)

    def parse(self, parser: Parser) -> nodes.Node:
        next(parser.stream)
        return nodes.Scope(parser.parse_statements(("name:endgeneration",), drop_needle=True))


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**", "%"})

    def unsafe_undefined(self, obj: Any, attribute: str) -> NoReturn:
        raise SecurityError(f"it reaches for {type(obj).__name__}.{attribute}, which templates may not use")

    def call(__self, __context: Context, __obj: Any, *args: Any, **kwargs: Any) -> Any:
        _limit_time()
        if getattr(__obj, "__name__", None) in _WIDTH_METHODS:
            _limit_widths([*args, *kwargs.values()])
        return _bounded(super().call(__context, __obj, *args, **kwargs))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if isinstance(left, int) and isinstance(right, int) and operator != "%":
            bits = left.bit_length() * right if operator == "**" else left.bit_length() + right.bit_length()
            _limit_size(bits * 1000)
        elif operator == "*":
            for items, count in ((left, right), (right, left)):
                if isinstance(items, Sized) and isinstance(count, int):
                    _limit_size(len(items) * count)
        elif isinstance(left, str) and _HUGE_FIELD.search(left):
            _limit_size(MAX_CHARACTERS + 1)
        return super().call_binop(context, operator, left, right)


@lru_cache(maxsize=8)
def compiled(source: str) -> jinja2.Template:
    sandbox = _Sandbox(trim_blocks=True, lstrip_blocks=True, extensions=[_GenerationTag, "jinja2.ext.loopcontrols"])
    sandbox.filters.update(tojson=_to_json, _timed=_timed, _bounded=_bounded)
    for name in ("tojson", "center", "indent", "batch", "slice"):
        sandbox.filters[name] = _with_bounded_widths(sandbox.filters[name])
    sandbox.globals.update(raise_exception=_refuse, strftime_now=lambda layout: datetime.now().strftime(layout))
    del sandbox.globals["lipsum"]
    tree = sandbox.parse(source)
    for loop in list(tree.find_all(nodes.For)):
        loop.iter = nodes.Filter(loop.iter, "_timed", [], [], None, None, lineno=loop.lineno)
    for assignment in list(tree.find_all(nodes.Assign)):
        assignment.node = nodes.Filter(assignment.node, "_bounded", [], [], None, None, lineno=assignment.lineno)
    tree.set_environment(sandbox)
    return sandbox.from_string(tree)
