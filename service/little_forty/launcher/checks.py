"""Checks Redis at start-up. A fault that would lose data stops the start, and others warn."""

import logging
from contextlib import closing, suppress
from traceback import format_exception

from little_forty.common.errors import Unavailable
from little_forty.games.archive import NO_DATABASE
from little_forty.migrations import service_store
from little_forty.settings import PREFIX, Settings
from little_forty.sql.database import database_url_fault
from little_forty.store import Store
from little_forty.store.clients import url_fault
from little_forty.store.health import Faults

log = logging.getLogger("little_forty.startup")

# gunicorn stops when a worker exits with this status. After any other it starts another worker.
_BOOT_ERROR = 3


def check_store(settings: Settings, *, warns: bool = True) -> None:
    fatal, warnings = _faults(settings)
    for fault in fatal:
        log.error(fault)
    if fatal:
        raise SystemExit(_BOOT_ERROR)
    for fault in warnings if warns else ():
        log.warning(fault)


def _faults(settings: Settings) -> Faults:
    if fault := url_fault(settings) or database_url_fault(settings):
        return Faults([fault], [])
    with closing(Store.configured(settings)) as store:
        try:
            faults = store.faults()
        except Unavailable as outage:
            warning = f"{explain_outage(settings, outage)} Requests get 503 until it answers."
            return Faults([], [warning])
        with suppress(Unavailable):
            if not settings.database_url and store.archiving.pairing().has_games:
                faults.fatal.append(NO_DATABASE)
    if not faults.fatal:
        # The first use of the store starts the migration, if one is needed.
        with suppress(Unavailable), closing(service_store(settings)) as store:
            store.ping()
    return faults


def explain_outage(settings: Settings, outage: Unavailable) -> str:
    redis = f"Redis at {settings.redis_address}"
    if "CERTIFICATE_VERIFY_FAILED" in "".join(format_exception(outage)):
        return (
            f"{redis} has a certificate that is self-signed, out of date or for another name. Add "
            f"`?ssl_ca_certs=FILE` to {PREFIX}REDIS_URL to trust its issuer. If your host gives no "
            "such file, as Heroku does not, `?ssl_cert_reqs=none` encrypts without the check."
        )
    return (
        f"{redis} does not answer. Check the address and password in {PREFIX}REDIS_URL, or unset "
        "it and run `little-forty serve`, which brings its own store."
    )
