from datetime import UTC, datetime
from pathlib import Path

import click

from little_forty.cli.backup_options import explained, prepare_transfer, progress
from little_forty.cli.service_options import data_dir_option
from little_forty.settings import PREFIX

_ANOTHER_KEY = (
    f"Give the service the secret key that it had: set {PREFIX}SECRET_KEY, or copy the file "
    "`secret-key` from the old data folder to the new. With another key everyone stays logged in, "
    "but it forgets deleted accounts' attempts, hiding and suspension."
)
_NO_KEY = f"The backup was made without {PREFIX}SECRET_KEY. If the service had one, keep using it."


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@data_dir_option
@click.option("--replace", is_flag=True, help="First delete the data that the store holds.")
@click.option(
    "--take-database",
    is_flag=True,
    help="With --replace: even if another Redis has used the database.",
)
def restore(file: Path, data_dir: Path, replace: bool, take_database: bool) -> None:
    """Fill the store from FILE, which `backup` has written. Stop the service first.

    It writes to what LITTLE_FORTY_REDIS_URL and _DATABASE_URL name, or else to the data folder.
    """
    settings = prepare_transfer()
    from little_forty.backup import restoring
    from little_forty.backup.file import BackupFile, fingerprint
    from little_forty.backup.history import RESULTS
    from little_forty.launcher.data_folder import DataFolder
    from little_forty.launcher.store_access import describe, store_to_restore

    if not file.is_file():
        raise click.UsageError("FILE must be an ordinary file, since it is read twice.")
    with explained("Nothing was changed."), file.open("rb") as opened:
        backup, folder = BackupFile(opened), DataFolder(data_dir)
        count = sum(1 for _ in progress(backup.contents(), "Checking"))
        with (
            explained("The restore is not complete. Run it again with --replace."),
            store_to_restore(settings, folder, replace, take_database) as (store, database),
        ):
            totals = restoring.restore(
                store, progress(backup.contents(), "Restoring", count), database
            )
    are_results_left_out = database is None and totals.pop(RESULTS, 0)
    made_at, key_fingerprint = backup.header
    made, place = datetime.fromtimestamp(made_at, UTC), describe(settings, folder)
    click.echo(f"Restored {totals} to {place}, as they were on {made:%Y-%m-%d at %H:%M} UTC.")
    if are_results_left_out:
        click.echo(
            f"No {PREFIX}DATABASE_URL is set, so archived games went to Redis, and the table "
            "`results` was left out. Keep the file if you need it."
        )
    if not key_fingerprint:
        click.echo(_NO_KEY)
    elif key_fingerprint == fingerprint(folder.with_own_settings(settings).secret_key):
        click.echo("The secret key is the one that the backup was made with. Keep it.")
    else:
        click.echo(_ANOTHER_KEY)
