"""Settings, read from `LITTLE_FORTY_*` variables. `docs/settings.md` describes each."""

import difflib
import logging
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, get_type_hints

from marshmallow import EXCLUDE, Schema, ValidationError, fields, validate

from little_forty.common.days import DAY
from little_forty.common.urls import without_password
from little_forty.rules import RULE_SETS
from little_forty.settings import readers
from little_forty.settings.cores import usable_cores
from little_forty.settings.readers import Rate
from little_forty.settings.text import PREFIX as PREFIX, variables

log = logging.getLogger(__name__)

DEFAULT_REDIS_URL = "redis://127.0.0.1:6379/0"


class SettingsError(ValueError):
    """A setting that cannot be used. The message names its variable."""


DEFAULT_RATES = {
    "requests": Rate(3000, 60),
    "games": Rate(120, 60),
    "searches": Rate(120, 60),
    "solves": Rate(30, 60),
    "heavy_requests": Rate(120, 60),
    "signups": Rate(1000, 600),
    "tokens": Rate(1000, 600),
    "logins": Rate(30, 300),
    "renames": Rate(20, 3600),
    "exports": Rate(60, 3600),
    "challenges": Rate(120, 3600),
}


_Switch = Annotated[bool, readers.parsed(readers.switch)]
_Lifetime = Annotated[int, readers.parsed(readers.duration)]
_Budget = Annotated[int, readers.whole(1, 100_000_000)]
_Deadline = Annotated[float, readers.seconds(300)]
_RedisUrls = Annotated[tuple[str, ...], readers.parsed(readers.redis_urls)]
_RuleSetNames = Annotated[tuple[str, ...], readers.parsed(readers.rule_set_names)]
_KEY_PREFIX = validate.Regexp(r"[\w.:-]{1,40}\Z", error="Use up to 40 of a-z 0-9 _ . : -")


@dataclass(frozen=True)
class Settings:
    """Each setting's annotation holds the marshmallow field that reads its variable."""

    redis_url: Annotated[str | None, readers.parsed(readers.redis_url)] = field(
        default=None, repr=False
    )
    redis_cluster: _Switch = False
    redis_sentinels: _RedisUrls = field(default=(), repr=False)
    redis_timeout: Annotated[float, readers.seconds(60)] = 2.0
    redis_connections: Annotated[int, readers.whole(2, 1000)] = 6
    redis_wait_replicas: Annotated[int, readers.whole(0, 10)] = 0
    allow_data_loss: _Switch = False
    key_prefix: Annotated[str, fields.String(validate=_KEY_PREFIX)] = "lf"
    secret_key: Annotated[str, readers.parsed(readers.secret)] = field(default="", repr=False)

    database_url: Annotated[str | None, readers.parsed(readers.database_url)] = field(
        default=None, repr=False
    )
    archive_after: _Lifetime = 2 * 3600

    admin_key: Annotated[str, readers.parsed(readers.admin_key)] = field(default="", repr=False)
    solver_access: Annotated[str, readers.parsed(readers.solver_access)] = "all"
    oidc_providers: Annotated[Mapping[str, Sequence[str]], readers.parsed(readers.providers)] = (
        field(default_factory=dict)
    )
    passwords: _Switch = True
    renames: _Switch = True
    refused_names: Annotated[tuple[str, ...], readers.parsed(readers.names)] = ()
    # The names that the file holds.
    refused_names_file: Annotated[tuple[str, ...], readers.parsed(readers.names_in_file)] = ()

    game_ttl: _Lifetime = 30 * DAY
    finished_game_ttl: Annotated[int | None, readers.parsed(readers.duration_or_forever)] = None
    token_ttl: _Lifetime = 180 * DAY
    daily_ttl: _Lifetime = 400 * DAY
    challenge_ttl: _Lifetime = 30 * DAY
    event_ttl: _Lifetime = 7 * DAY

    hint_positions: _Budget = 2_000_000
    hint_deadline: _Deadline = 15.0
    solve_positions: _Budget = 10_000_000
    solve_deadline: _Deadline = 60.0
    queue_limit: Annotated[int, readers.whole(1, 1_000_000)] = 2000
    prepared_rules: _RuleSetNames = tuple(RULE_SETS)
    pool_size: Annotated[int, readers.whole(0, 100_000)] = 20
    par_seconds: Annotated[float, fields.Float(validate=validate.Range(0, 300))] = 5.0
    worker_threads: Annotated[int, readers.whole(1, 256)] = 1

    api_processes: Annotated[int, readers.whole(1, 256)] = min(usable_cores(), 8)
    max_waiters: Annotated[int, readers.whole(0, 5000)] = 500
    rate_limits: _Switch = True
    # Read from one variable for each rate, such as RATE_GAMES.
    rates: Mapping[str, Rate] = field(default_factory=lambda: DEFAULT_RATES)
    trusted_proxies: Annotated[int | None, readers.whole(0, 10)] = None
    cors_origins: Annotated[tuple[str, ...], readers.parsed(readers.origins)] = ("*",)
    page: _Switch = True
    metrics: _Switch = True
    access_log: _Switch = True

    @property
    def api_threads(self) -> int:
        """What a threaded server needs: for waits on a search or a hash, and for moves."""
        return self.max_waiters + 200

    @property
    def admin_keys(self) -> tuple[str, ...]:
        """There are several while a key is being rotated."""
        return readers.admin_keys(self.admin_key)

    @property
    def solver_is_public(self) -> bool:
        return self.solver_access == "all"

    @property
    def features(self) -> dict[str, bool]:
        """What a client needs to know of these settings."""
        switches = {"passwords": self.passwords, "renames": self.renames}
        return switches | {"hints_allowed": self.solver_is_public}

    @property
    def redis_address(self) -> str:
        return without_password(self.redis_url or DEFAULT_REDIS_URL)

    @property
    def database_address(self) -> str:
        return without_password(self.database_url or "")

    @classmethod
    def from_environment(cls, environ: Mapping[str, str] = os.environ) -> "Settings":
        given = variables(environ)
        for message in unknown_variables(given):
            log.warning(message)
        try:
            values = _VARIABLES.load(given, unknown=EXCLUDE)
        except ValidationError as error:
            faults = (f"{PREFIX}{k.upper()}: {v[0]}" for k, v in error.messages_dict.items())
            raise SettingsError(" ".join(faults)) from None
        if values.get("redis_cluster") and values.get("redis_sentinels"):
            raise SettingsError(f"Set {PREFIX}REDIS_CLUSTER or {PREFIX}REDIS_SENTINELS, not both.")
        if values.get("solver_access") == "admin" and "admin_key" not in values:
            raise SettingsError(f"{PREFIX}SOLVER_ACCESS: With admin, set {PREFIX}ADMIN_KEY too.")
        rates = {name: values.pop(f"rate_{name}", rate) for name, rate in DEFAULT_RATES.items()}
        return cls(**values, rates=rates)


_VARIABLES = Schema.from_dict(
    {
        name: reader
        for name, annotation in get_type_hints(Settings, include_extras=True).items()
        for reader in getattr(annotation, "__metadata__", ())
    }
    | {f"rate_{name}": readers.parsed(readers.rate) for name in DEFAULT_RATES}
)()

# The commands read these themselves, as options.
_OPTIONS = ("host", "port", "data_dir")


def unknown_variables(names: Iterable[str]) -> list[str]:
    """A message for each variable that is no setting, with the nearest that is."""
    known, messages = [*_VARIABLES.fields, *_OPTIONS], []
    for name in names:
        # The test suite's own variables start with TEST_.
        if name not in known and not name.startswith("test_"):
            (nearest,) = difflib.get_close_matches(name, known, n=1, cutoff=0)
            given, meant = (PREFIX + each.upper() for each in (name, nearest))
            messages.append(f"{given} is not a setting, and is ignored. Did you mean {meant}?")
    return messages
