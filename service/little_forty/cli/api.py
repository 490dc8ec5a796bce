from functools import partial
from wsgiref.types import WSGIApplication

import click

from little_forty.cli.service_options import host_option, port_option, prepare
from little_forty.launcher.listening import listen, url_of
from little_forty.settings import Settings

# With no Redis the solver worker runs inside the API, and its searches need real threads.
_IN_MEMORY_OPTIONS = {"workers": 1, "worker_class": "gthread"}


@click.command()
@host_option
@port_option
# `serve` passes these two: the socket that it has opened, and that there is no Redis.
@click.option("--fd", type=int, hidden=True)
@click.option("--in-memory", is_flag=True, hidden=True)
def api(host: str, port: int, fd: int | None, in_memory: bool) -> None:
    """Run the API alone, under gunicorn."""
    settings = prepare()
    from little_forty.launcher.api_server import Gunicorn, prepare_gunicorn

    if fd is None:
        listener = listen(host, port)
        click.echo(f"Little Forty is listening on {url_of(listener)}")
        click.echo(f"Store: Redis at {settings.redis_address}")
        fd = listener.detach()
    options = prepare_gunicorn(settings) | {"bind": f"fd://{fd}"}
    if in_memory:
        options |= _IN_MEMORY_OPTIONS
    Gunicorn(options, partial(_make_app, settings, in_memory)).run()


def _make_app(settings: Settings, in_memory: bool) -> WSGIApplication:
    # Imported only now, when gevent has patched the process and the metrics have their folder.
    from little_forty.api import create_app
    from little_forty.backend import Backend
    from little_forty.launcher.checks import warn_of_faults
    from little_forty.store import Store

    if not in_memory:
        warn_of_faults(settings)
        return create_app(Backend(settings))
    from little_forty.worker import Worker

    backend = Backend(settings, Store.in_memory(settings))
    Worker(backend).start()
    return create_app(backend)
