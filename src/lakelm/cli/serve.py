"""`lakelm serve`, which starts the HTTP server."""

import math
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from lakelm.cli.common import (
    KEEPS_SYSTEM_PROMPTS,
    draft_option,
    loading_options,
    output_options,
    think_option,
    write,
    write_json,
)
from lakelm.errors import UsageError
from lakelm.feedback import note, warn


@click.command(context_settings=KEEPS_SYSTEM_PROMPTS)
@click.argument("models", nargs=-1, metavar="[MODEL]...")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes a free one.")
@click.option("--name", help="The model's id in the API (default: the hub name, or the folder's own name).")
@click.option("--api-key", envvar="LAKELM_API_KEY", metavar="KEY", help="Require this key (or set LAKELM_API_KEY).")
@click.option("--no-key", is_flag=True, help="Serve other machines without a key: anyone who can reach --host.")
@click.option("--allow-host", "hosts", multiple=True, metavar="NAME", help="A name that clients reach this machine by.")
@click.option("--allow-origin", "origins", multiple=True, metavar="ORIGIN", help="A web page that may call the API.")
@click.option("--max-requests", type=click.IntRange(1), default=64, show_default=True, help="Running and waiting.")
@click.option(
    "--keep-alive",
    metavar="TIME",
    help="Unload a model after so long idle: 90, 10m, 1h30m, or -1 for never (default: 5m; for one model, never).",
)
@click.option("--max-loaded", type=click.IntRange(1), default=3, show_default=True, help="Models in memory at once.")
@think_option
@draft_option
@loading_options
@output_options
def serve(
    models: tuple[str, ...],
    host: str,
    port: int,
    name: str | None,
    api_key: str | None,
    no_key: bool,
    hosts: tuple[str, ...],
    origins: tuple[str, ...],
    max_requests: int,
    keep_alive: str | None,
    max_loaded: int,
    think: bool | None,
    as_json: bool,
    **loading: Any,
) -> None:
    """Serve models with OpenAI's, Anthropic's and Ollama's APIs, and a chat page. With no MODEL, all that you have."""
    import socket
    import tempfile

    from lakelm.runtime.planning import LoadOptions
    from lakelm.server import app, body
    from lakelm.server.access import Access
    from lakelm.server.catalog import Catalog
    from lakelm.server.exchange import Service
    from lakelm.server.pool import ModelPool
    from lakelm.system.machine import free_memory

    if api_key is not None and not api_key.strip():
        raise UsageError("The API key is empty. Give one, or leave --api-key out.")
    if api_key and no_key:
        raise UsageError("--no-key contradicts the key in --api-key or LAKELM_API_KEY. Leave one of them out.")
    access = Access(api_key and api_key.strip(), hosts, origins)
    for flag, value in {"--name": name, "--draft": loading["draft"], "--revision": loading["revision"]}.items():
        if value and len(models) != 1:
            raise UsageError(f"{flag} is for one model. Name exactly one, or leave {flag} out.")
    if not models:
        # Report a bad option now, not at the first request. An empty folder stands in for the model.
        with tempfile.TemporaryDirectory() as empty:
            LoadOptions.parse(Path(empty), **loading)
    idle = body.keep_alive(keep_alive or "5m", "--keep-alive")
    catalog, pool = Catalog(loading, think), ModelPool(max_loaded, idle, free_memory)
    with app.bind(host, port, loopback_only=not (api_key or no_key)) as listener, closing(pool):
        access.hosts.append(host.lower())
        if not app.is_loopback(listener.getsockname()[0]):
            access.hosts.append(socket.gethostname().lower())
            if no_key:
                warn(f"Anyone who can reach {host} can use your models, since the server has no key.")
        url, device = app.url_of(listener), None
        if len(models) == 1:
            served, runner = catalog.add(models[0], name)
            name, device = served.name, runner.device
            if keep_alive is None or idle == math.inf:
                pool.pin(served, runner)
            else:
                runner.close()
        else:
            catalog.add_all(models)
        listed = [served.name for served in catalog.listing()]
        if unusable := catalog.unusable():
            note(f"These models cannot run, and are left out: {', '.join(unusable)}. A request for one is told why.")
        if as_json:
            write_json({"url": url, "model": name, "device": device, "models": listed})
        elif device and runner.info.task == "embed":
            write(f"Serving {name} on {device}, at {url}/v1/embeddings and {url}/api/embed\n")
        elif device:
            write(f"Serving {name} on {device}. Chat at {url}, or point a client at {url}/v1\n")
        else:
            write(f"Serving {', '.join(listed) or 'no model yet: `lakelm pull MODEL` adds one'}.\n")
            write(f"Chat at {url}, or point a client at {url}/v1 (OpenAI's API) or {url} (Anthropic's, Ollama's)\n")
        service = Service(catalog, pool, max_requests)
        app.run(app.create_app(service, access), service, listener)
