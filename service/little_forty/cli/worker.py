import logging

import click

from little_forty.backend import Backend
from little_forty.cli.service_options import host_option, prepare
from little_forty.launcher.checks import check_store
from little_forty.launcher.listening import listen, url_of
from little_forty.launcher.worker_probes import serve_probes
from little_forty.worker import Worker


@click.command()
@host_option
@click.option(
    "--health-port",
    type=click.IntRange(0, 65535),
    help="Answer /healthz and /readyz on this port.  [default: no port is opened]",
)
def worker(host: str, health_port: int | None) -> None:
    """Run a solver worker alone. Any number can share one Redis."""
    settings = prepare()
    from little_forty.launcher.stop_signal import StopSignal

    stopping = StopSignal()
    check_store(settings)
    running = Worker(Backend(settings))
    if health_port is not None:
        listener = listen(host, health_port, port_flag="--health-port")
        serve_probes(listener, running, settings.redis_timeout)
        logging.getLogger(__name__).info("It is listening on %s for probes.", url_of(listener))
    running.start()
    logging.getLogger(__name__).info("The worker is running.")
    stopping.wait()
    running.stop()
