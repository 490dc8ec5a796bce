import atexit
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from wsgiref.types import WSGIApplication

import click

from little_forty.cli.service_options import host_option, port_option, prepare
from little_forty.launcher.listening import listen, url_of
from little_forty.launcher.secret_key import require_secret_key, warn_without_secret_key
from little_forty.settings import Settings

# With no Redis the solver worker runs inside the API, and its searches need real threads. Loading
# a large store may take longer than gunicorn would wait.
_EMBEDDED_OPTIONS = {"workers": 1, "worker_class": "gthread", "timeout": 0}


@click.command()
@host_option
@port_option
# `serve` passes these two: the socket that it has opened, and the embedded store's file.
@click.option("--fd", type=int, hidden=True)
@click.option("--embedded", type=Path, hidden=True)
def api(host: str, port: int, fd: int | None, embedded: Path | None) -> None:
    """Run the API alone, under gunicorn."""
    settings = prepare()
    from little_forty.launcher.api_server import Gunicorn, prepare_gunicorn

    if fd is None:
        listener = listen(host, port)
        require_secret_key(settings, [listener.getsockname()])
        click.echo(f"Little Forty is listening on {url_of(listener)}")
        click.echo(f"Store: Redis at {settings.redis_address}")
        fd = listener.detach()
    options = prepare_gunicorn(settings) | {"bind": f"fd://{fd}"}
    if embedded:
        Gunicorn(options | _EMBEDDED_OPTIONS, partial(_embedded_app, settings, embedded)).run()
    else:
        Gunicorn(options, partial(_app, settings)).run()


def _app(settings: Settings) -> WSGIApplication:
    # Imported only now, when gevent has patched the process and the metrics have their folder.
    from little_forty.api import create_app
    from little_forty.backend import Backend
    from little_forty.launcher.checks import check_store

    warn_without_secret_key(settings)
    check_store(settings)
    return create_app(Backend(settings))


def _embedded_app(settings: Settings, file: Path) -> WSGIApplication:
    from little_forty.api import create_app
    from little_forty.backend import Backend
    from little_forty.backup.embedded import EmbeddedStore
    from little_forty.worker import Worker

    embedded = EmbeddedStore(settings, file if file.exists() else None)
    until_exit = ExitStack()
    until_exit.enter_context(embedded.saving(file))
    atexit.register(until_exit.close)
    backend = Backend(settings, embedded.store)
    Worker(backend).start()
    return create_app(backend)
