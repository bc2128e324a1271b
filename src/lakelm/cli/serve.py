"""`lakelm serve`."""

from contextlib import closing
from pathlib import Path
from typing import Any

import click

from lakelm.cli.common import draft_option, loading_options, output_options, think_option, write, write_json
from lakelm.errors import UsageError
from lakelm.feedback import note


@click.command()
@click.argument("model")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes a free one.")
@click.option("--name", help="The model's id in the API (default: the hub name, or the folder's own name).")
@click.option("--api-key", envvar="LAKELM_API_KEY", metavar="KEY", help="Require this key (or set LAKELM_API_KEY).")
@click.option("--allow-host", "hosts", multiple=True, metavar="NAME", help="A name that clients reach this machine by.")
@click.option("--allow-origin", "origins", multiple=True, metavar="ORIGIN", help="A web page that may call the API.")
@click.option("--max-requests", type=click.IntRange(1), default=64, show_default=True, help="Running and waiting.")
@think_option
@draft_option
@loading_options
@output_options
def serve(
    model: str,
    host: str,
    port: int,
    name: str | None,
    api_key: str | None,
    hosts: tuple[str, ...],
    origins: tuple[str, ...],
    max_requests: int,
    think: bool | None,
    as_json: bool,
    **loading: Any,
) -> None:
    """Serve a model with OpenAI's API, and a chat page."""
    import socket

    from lakelm.runner import Runner
    from lakelm.runtime.options import LoadOptions
    from lakelm.server import listen
    from lakelm.server.access import Access, is_loopback
    from lakelm.server.app import create_app
    from lakelm.server.service import Service

    if api_key is not None and not api_key.strip():
        raise UsageError("The API key is empty. Give one, or leave --api-key out.")
    with listen.bind(host, port) as listener:
        if not is_loopback(listener):
            hosts = (*hosts, socket.gethostname())
            if not api_key:
                note(f"Warning: anyone who can reach {host} can use this model. Set --api-key.")
        with closing(Runner.open(LoadOptions.parse(model, **loading))) as runner:
            runner.think_by_default(think)
            name = name or (Path(model).resolve().name if Path(model).is_dir() else model)
            service, url = Service(runner, max_requests), listen.url_of(listener)
            access = Access(api_key and api_key.strip(), (host, *hosts), [origin.rstrip("/") for origin in origins])
            app = create_app(service, name, [model], access)
            if as_json:
                write_json({"url": url, "model": name, "device": runner.device})
            else:
                write(f"Serving {name} on {runner.device}. Chat at {url}, or point a client at {url}/v1\n")
            listen.run(app, service, listener)
