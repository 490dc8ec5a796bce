from contextlib import ExitStack
from pathlib import Path

import click

from little_forty.backup.file import BackupFile, pack, write_file
from little_forty.cli.backup_options import explained, prepare_transfer, progress
from little_forty.cli.service_options import data_dir_option


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, resolve_path=True, path_type=Path))
@data_dir_option
def backup(file: Path, data_dir: Path) -> None:
    """Write every game, player, board and result to FILE. The service can go on running.

    It reads what LITTLE_FORTY_REDIS_URL and _DATABASE_URL name, or else the data folder.
    """
    settings = prepare_transfer()
    from little_forty.backup.contents import Totals, contents
    from little_forty.launcher.data_folder import DataFolder
    from little_forty.launcher.store_access import database_of, describe, store_to_back_up
    from little_forty.store.health import UNFINISHED_RESTORE
    from little_forty.store.key_groups import GAME, PLAYER

    replaces_backup, totals, folder = _check_target(file), Totals(), DataFolder(data_dir)
    with explained(f"{file} was not written."), ExitStack() as stack:
        store, place = store_to_back_up(settings, folder, stack), describe(settings, folder)
        secret_key = folder.with_own_settings(settings).secret_key
        # Each would replace a good backup with a useless one.
        if store.writer.is_unfinished():
            raise click.ClickException(UNFINISHED_RESTORE)
        if not store.writer.has_data():
            raise click.ClickException(
                f"{place} holds none of this service's data. Give the settings that it runs with."
            )
        # A service that has lost its data has new daily deals within seconds.
        if replaces_backup and not (
            store.archiving.pairing().has_games or any(store.reader.scan(GAME + PLAYER))
        ):
            raise click.ClickException(f"{place} holds no game or player, so {file} is kept.")
        lines = contents(store, totals, database_of(settings, folder, stack))
        write_file(file, secret_key, pack(progress(lines, "Backing up")))
    click.echo(f"Backed up {totals} from {place} to {file}.")
    click.echo("The file holds password hashes and coming deals, so keep it private.")
    if secret_key:
        click.echo("It does not hold the secret key. Keep a copy of that too.")


def _check_target(file: Path) -> bool:
    """Returns whether the file holds an earlier backup. Nothing else is ever written over."""
    if not file.parent.is_dir():
        raise click.UsageError(f"There is no folder {file.parent}.")
    if file.name == "-" or (file.exists() and not file.is_file()):
        raise click.UsageError("FILE must be an ordinary file, so that it can be written whole.")
    if not (file.exists() and file.stat().st_size):
        return False
    with (
        explained("It was left as it is: delete it, or give another FILE."),
        file.open("rb") as old,
    ):
        BackupFile(old)
    return True
