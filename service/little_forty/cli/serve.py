from pathlib import Path

import click

from little_forty.cli.service_options import data_dir_option, host_option, port_option, prepare
from little_forty.launcher.listening import listen


@click.command()
@host_option
@port_option
@data_dir_option
def serve(host: str, port: int, data_dir: Path) -> None:
    """Run the API, a solver worker and the store.

    The store is the Redis that LITTLE_FORTY_REDIS_URL names; else a private redis-server or
    valkey-server from PATH; else an embedded one. The last two are saved in the data folder.
    """
    settings = prepare()
    from little_forty.launcher.data_folder import DataFolder
    from little_forty.launcher.supervisor import supervise

    with listen(host, port) as listener:
        supervise(settings, listener, DataFolder(data_dir))
