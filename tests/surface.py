"""What programs can rely on, a fact a line. This also runs on the released code: see stored/write.py."""

import dataclasses
import enum
import importlib
import inspect
import json
import os
import pkgutil
import re
import subprocess
import sys
from unittest import mock

import click
import httpx
import serving
import tiny

import lakelm
import lakelm.cli
import lakelm.compat

REQUIRED = " is required"
TOOLS = [{"type": "function", "function": {"name": "f"}}]


def broken(released, now):
    """The facts that no longer hold, and arguments that have become required."""
    released, now = set(released), set(now)
    removed = {fact for fact in released - now if not fact.endswith(REQUIRED)}
    return sorted(removed | {fact for fact in now - released if fact.endswith(REQUIRED) and _owner(fact) in released})


def _owner(fact):
    return fact.partition("(")[0]


def signature(name, function):
    yield name
    parameters = [item for item in inspect.signature(function).parameters.values() if item.name not in ("self", "cls")]
    for index, item in enumerate(parameters):
        if item.kind in (item.VAR_POSITIONAL, item.VAR_KEYWORD):
            yield f"{name}({'*' if item.kind == item.VAR_POSITIONAL else '**'})"
            continue
        fact = f"{name}({item.name})"
        yield fact if item.kind == item.KEYWORD_ONLY else f"{fact} is argument {index}"
        if item.kind == item.POSITIONAL_OR_KEYWORD:
            yield fact
        yield fact + (REQUIRED if item.default is item.empty else f" defaults to {item.default!r}")


def members(name, kind, *, constructor=True):
    yield name
    ours = [base for base in kind.__mro__ if base.__module__.startswith("lakelm")]
    yield from (f"{name} is a {base.__name__}" for base in kind.__mro__[:-1] if base.__module__ == "builtins")
    if dataclasses.is_dataclass(kind):
        yield from (f"{name}.{field.name}" for field in dataclasses.fields(kind) if not field.name.startswith("_"))
    if issubclass(kind, enum.Enum):
        yield from (f"{name}.{item.name} is {item.value!r}" for item in kind)
    elif constructor and any("__init__" in vars(base) for base in ours):
        yield from signature(name, kind)
    for member in {member for base in ours for member in vars(base)}:
        if re.fullmatch(r"[^_].*|__(enter|exit|iter|next|len|getitem|call|str)__", member):
            value = getattr(kind, member)
            routine = inspect.isfunction(value) or inspect.ismethod(value)
            yield from signature(f"{name}.{member}", value) if routine and member[0] != "_" else [f"{name}.{member}"]


def names(module, *, constructors=True):
    yield module.__name__
    for name in [*module.__all__, *({"__version__"} & vars(module).keys())] if hasattr(module, "__all__") else ():
        value, name = getattr(module, name), f"{module.__name__}.{name}"
        if inspect.isclass(value):
            yield from members(name, value, constructor=constructors)
        else:
            yield from signature(name, value) if inspect.isfunction(value) else [name]


def keys(name, value):
    if isinstance(value, dict):
        for key, item in value.items():
            yield f"{name}.{key}"
            yield from keys(f"{name}.{key}", item)
    elif isinstance(value, list):
        for item in value:
            yield from keys(f"{name}[]", item)


def _checkpoint(scratch):
    return tiny.save(tiny.random_model("llama", num_hidden_layers=1), scratch / "model")


def python(scratch):
    yield from names(lakelm, constructors=False)
    with lakelm.load(_checkpoint(scratch), "cpu", "fp32", check=False, isolate=False) as model:
        try:
            model.generate("a", qqqq=1)
        except lakelm.Error as error:
            listed = str(error).partition("The options are ")[2].rstrip(".").split(", ")
        for option, value in (dict.fromkeys([*listed, "tools", "template_args", "schema"]) | {"raw": True}).items():
            model.generate("a", **{option: value} | {"max_new_tokens": 1})
            yield f"lakelm.Model.generate({option})"
        yield from keys("result", dataclasses.asdict(model.generate("a", max_new_tokens=1, logprobs=1)))


def compat(scratch):
    for found in pkgutil.walk_packages(lakelm.compat.__path__, "lakelm.compat."):
        if "._" not in found.name:
            yield from names(importlib.import_module(found.name))
    from lakelm.compat import intel_npu_acceleration_library, openvino_genai

    with mock.patch.dict(os.environ, LAKELM_DEVICE="cpu"):
        model = intel_npu_acceleration_library.NPUModelForCausalLM.from_pretrained(_checkpoint(scratch))
    yield from members("model", type(model), constructor=False)
    for kind in (openvino_genai.GenerationConfig, openvino_genai.SchedulerConfig):
        yield from (f"{kind.__name__}().{name}" for name in dir(kind()) if not name.startswith("_"))


def flags(scratch):
    for name, command in {"": lakelm.cli.lakelm, **lakelm.cli.lakelm.commands}.items():
        yield (name := f"lakelm {name}".strip())
        arguments = [item for item in command.params if isinstance(item, click.Argument)]
        for index, item in enumerate(arguments):
            yield f"{name}({index})"
            yield from [f"{name}({index}) repeats"] * (item.nargs < 0)
            yield from [f"{name}({index}){REQUIRED}"] * item.required
        for item in command.params:
            for flag in () if item in arguments else (*item.opts, *item.secondary_opts):
                fact = f"{name}({flag})"
                yield fact + ("" if item.is_flag else " takes a value")
                yield from [fact + " repeats"] * item.multiple + [fact + REQUIRED] * item.required
                yield from (f"{fact} takes {choice}" for choice in getattr(item.type, "choices", ()))
                if isinstance(item.default, str | int | float) and not item.is_flag:
                    yield f"{fact} defaults to {item.default}"


def outputs(scratch):
    _checkpoint(scratch)
    (scratch / "text.txt").write_text("The ferry leaves the north pier at seven. " * 20)
    commands = {
        "convert": "convert model out --weights int8",
        "run": "run model Hello --weights int8 --device cpu --max-new-tokens 2",
        "check": "check out --device cpu --text text.txt",
        "bench": "bench out -d cpu --lengths 8-2 -n 1",
        "inspect checkpoint": "inspect model",
        "inspect converted": "inspect out",
        "list": "list",
        "rm": "rm model",
        "doctor": "doctor",
    }
    for name, command in commands.items():
        environment = os.environ | {"LAKELM_HOME": str(scratch / "home")}
        line = [sys.executable, "-m", "lakelm", *command.split(), "--json"]
        output = subprocess.run(line, cwd=scratch, env=environment, stdout=subprocess.PIPE, check=True).stdout
        yield from keys(name, json.loads(output))
    yield "CSV header " + (scratch / "lakelm-bench.csv").read_text().splitlines()[0]


def server(scratch):
    folder = _checkpoint(scratch)
    (folder / "chat_template.jinja").write_text("{% if tools %}<tool_call>{{ tools }}{% endif %}" + tiny.TEMPLATE)
    call = serving.say('<think>a</think><tool_call>{"name": "f", "arguments": {}}</tool_call>')
    text = serving.say("Hello")
    requests = [
        ("/v1/chat/completions", {"messages": [text], "logprobs": True, "top_logprobs": 1}),
        ("/v1/chat/completions", {"messages": [call], "tools": TOOLS}),
        ("/v1/completions", {"prompt": text["content"], "logprobs": 0}),
    ]
    options = ("--device", "cpu", "--weights", "fp32", "--no-check")
    with serving.serve(scratch / "log", folder, *options, scripted=True) as running:
        for path, body in requests:
            yield from keys(f"POST {path}", running.post(path, **body).raise_for_status().json())
            stream = running.post(path, **body, stream=True, stream_options={"include_usage": True}).text
            for chunk in re.findall(r"^data: (\{.*)$", stream, re.MULTILINE):
                yield from keys(f"POST {path} chunk", json.loads(chunk))
        yield from keys("refusal", running.post(messages=[]).json())
        replies = {
            path: httpx.get(running.url + path.format(model=running.model))
            for path in ("/", "/health", "/metrics", "/openapi.json", "/v1/models", "/v1/models/{model}")
        }
    for path, reply in replies.items():
        yield f"GET {path} gives {reply.status_code}"
        if path.startswith(("/health", "/v1")):
            yield from keys(f"GET {path}", reply.json())
    yield from re.findall(r"^# TYPE (lakelm_.*)$", replies["/metrics"].text, re.MULTILINE)
    openapi = replies["/openapi.json"].json()
    for path in dict(requests):
        body = openapi["paths"][path]["post"]["requestBody"]["content"]["application/json"]["schema"]
        yield from _fields(f"request {path}", body, openapi["components"]["schemas"])


def _fields(name, schema, definitions):
    def resolved(one):
        return definitions[one["$ref"].rpartition("/")[2]] if "$ref" in one else one

    schema = resolved(schema)
    yield name
    yield from (f"{name} takes {value}" for value in schema.get("enum", ()))
    yield from (f"{name}({field}){REQUIRED}" for field in schema.get("required", ()))
    for field, inner in schema.get("properties", {}).items():
        yield from _fields(f"{name}.{field}", inner, definitions)
    # What a further kind of object requires, nobody has to send.
    first = next((inner for inner in schema.get("anyOf", ()) if "properties" in resolved(inner)), None)
    for inner in (*schema.get("anyOf", ()), *([schema["items"]] if "items" in schema else ())):
        is_further = "anyOf" in schema and "properties" in resolved(inner) and inner is not first
        yield from (fact for fact in _fields(name, inner, definitions) if not (is_further and fact.endswith(REQUIRED)))


PARTS = {part.__name__: part for part in (python, compat, flags, outputs, server)}
