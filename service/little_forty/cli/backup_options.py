"""What `backup` and `restore` share."""

import logging
import os
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import click
from click.core import ParameterSource
from tqdm import tqdm

from little_forty.backup.file import BackupError
from little_forty.cli.service_options import prepare
from little_forty.common.errors import ArchiveUnavailable, Unavailable
from little_forty.settings import PREFIX, Settings, unknown_variables
from little_forty.settings.text import variables

T = TypeVar("T")


def prepare_transfer() -> Settings:
    settings = prepare()
    # With a setting ignored, the command could read or delete another store than was meant.
    given = variables()
    if unknown := unknown_variables(given):
        raise click.UsageError(f"{' '.join(unknown)} Correct or unset it.")
    if "KEY_PREFIX" in os.environ and "key_prefix" not in given:
        raise click.UsageError(f"KEY_PREFIX is not read. Set {PREFIX}KEY_PREFIX.")
    source = click.get_current_context().get_parameter_source("data_dir")
    if settings.redis_url and source is ParameterSource.COMMANDLINE:
        raise click.UsageError(
            f"Both --data-dir and {PREFIX}REDIS_URL (or REDIS_URL) name a store. Give only one."
        )
    # The command's own error says what Redis or the database said.
    for name in ("little_forty.store", "little_forty.sql"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    # Stops as on Ctrl-C, which deletes a partial file.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    return settings


def progress(chunks: Iterable[T], step: str, total: int | None = None) -> Iterable[T]:
    if sys.stderr.isatty():
        return tqdm(chunks, step, total, unit=" records")
    # A log shows only whole lines.
    line = f"{{desc}}: {{n:,}}{' of {total:,}' if total else ''} records in {{elapsed}}\n"
    return tqdm(chunks, step, total, bar_format=line, mininterval=10)


@contextmanager
def explained(outcome: str) -> Iterator[None]:
    """Turns a failure into a short error that ends with the outcome."""
    try:
        yield
    except Unavailable as outage:
        cause = f"Redis failed: {outage.__cause__}" if outage.__cause__ else outage.detail
        if isinstance(outage, ArchiveUnavailable):
            cause = f"The database failed: {outage.reason}"
        elif outage.code == "store_full":
            cause = "Redis is full. Raise its `maxmemory`"
        raise click.ClickException(f"{cause.rstrip('. ')}. {outcome}") from None
    except (BackupError, OSError) as error:
        raise click.ClickException(f"{str(error).rstrip('.')}. {outcome}") from None
    except KeyboardInterrupt:
        raise click.ClickException(f"Interrupted. {outcome}") from None
