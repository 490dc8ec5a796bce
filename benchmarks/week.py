"""Fills a stack with what a week of a crowd's traffic leaves behind.

The service makes a few players and games, and Redis and PostgreSQL copy them.
"""

import secrets
import time
from contextlib import closing
from typing import NamedTuple

import psycopg
from more_itertools import consume, divide

from benchmarks.client import bearing, new_identity
from benchmarks.footprint import Month
from benchmarks.multiplying import EACH, Command, numbered_ids, repeat, repeat_last_event
from benchmarks.stack import Stack
from little_forty.archiving.archiver import MAX_PAUSE_SECONDS
from little_forty.backend import Backend
from little_forty.common.days import DAY
from little_forty.sql import tables
from little_forty.store.player_data import Listing

# Each plays two games of 200 moves a day, and the peak is three times the mean.
DAILY_PLAYERS_FOR_ONE_AT_THE_PEAK = 18
_GAMES_A_WEEK = 14
_GAME_SECONDS = 800
_REQUESTS_PER_GAME = 6
_IDLE_GAMES_PER_OWNER = 100


class Week(NamedTuple):
    accounts: int
    finished_games: int
    # Those in Redis that have not been idle for long enough to be archived, and those that have.
    recent_games: int
    idle_games: int

    @classmethod
    def before(cls, stack: Stack, players: int) -> "Week":
        accounts, per_second = players * DAILY_PLAYERS_FOR_ONE_AT_THE_PEAK, players / _GAME_SECONDS
        recent, idle = per_second * stack.settings.archive_after, per_second * MAX_PAUSE_SECONDS
        return cls(accounts, accounts * _GAMES_A_WEEK, round(recent), round(idle))


def fill_week(stack: Stack, players: int) -> None:
    """Call it before a worker starts."""
    week = Week.before(stack, players)
    stack.redis.config_set("maxmemory", 0)
    stack.set_fsync("no")
    if stack.settings.database_url:
        _fill_database(stack, week)
    player_id, game_id = _play_for_a_week(stack)
    if stack.settings.database_url:
        _add_idle_games(stack, week.idle_games)
    copies, prefix = _copies(stack, player_id), stack.settings.key_prefix
    # An account's name and its external id each have a key.
    claims = [["SET", f"{prefix}:{{{tag}:{EACH}}}:claim", f"{EACH} 0"] for tag in "nx"]
    game_copies = _copies(stack, game_id)
    stack.redis.config_set("appendonly", "no")
    repeat(stack.redis, numbered_ids("p", week.accounts), *copies, *claims)
    repeat(stack.redis, numbered_ids("g", week.recent_games), *game_copies)
    repeat_last_event(stack.redis, f"{prefix}:{{events}}:log", week.finished_games)
    stack.redis.config_set("appendonly", "yes")
    stack.set_fsync("always")


def holdings(stack: Stack) -> str:
    prefix = stack.settings.key_prefix
    with psycopg.connect(str(stack.settings.database_url)) as sql:
        ((games,),) = sql.execute(f"SELECT count(*) FROM {prefix}.{tables.games.name}")
        ((results,),) = sql.execute(f"SELECT count(*) FROM {prefix}.{tables.results.name}")
    events = stack.redis.xlen(f"{prefix}:{{events}}:log")
    return (
        f"Redis held {stack.redis.dbsize():,} keys and {events:,} events in "
        f"{stack.redis_bytes() / 1e9:.1f} GB, and PostgreSQL {games:,} games and "
        f"{results:,} results"
    )


def _play_for_a_week(stack: Stack) -> tuple[str, str]:
    """Returns the ids of a new account and of its last game."""
    client = stack.client
    client.identity = bearing(new_identity(), stack.settings.admin_key)
    login = client.post("/v1/admin/tokens", {"external_id": secrets.token_hex(8)}).body
    client.identity = bearing(new_identity(), login["token"])
    for _ in range(_GAMES_A_WEEK):
        game = client.new_game(winnable=True)
        for moves in divide(_REQUESTS_PER_GAME, client.winning_line(game)):
            client.post(f"/v1/games/{game['id']}/moves", {"moves": list(moves)}, keyed=True)
    return login["player"]["id"], game["id"]


def _copies(stack: Stack, original_id: str) -> list[Command]:
    keys = (key.decode() for key in stack.redis.scan_iter(f"*:{original_id}}}:*", count=10_000))
    return [["COPY", key, key.replace(original_id, EACH)] for key in keys]


def _fill_database(stack: Stack, week: Week) -> None:
    """Archives one game, and copies its row and its result."""
    with closing(Month(stack.settings, seconds_ago=DAY)) as month:
        month.win(month.new_account())
    with closing(Backend(stack.settings)) as backend:
        assert backend.archiver is not None
        consume(backend.archiver.sweep())
    # Ids that rise with `n` make the indexes quick to write.
    game_id = f"lpad(to_hex(n * {2**60 // week.finished_games}), 22, '0')"
    player_id = f"'p' || lpad((n / {_GAMES_A_WEEK})::text, 21, '0')"
    changes = {"id": game_id, "game_id": game_id, "owner": player_id, "player_id": player_id}
    options = f"-c search_path={stack.settings.key_prefix}"
    with psycopg.connect(str(stack.settings.database_url), options=options, autocommit=True) as sql:
        for table in (tables.games, tables.results):
            names = [column.name for column in table.columns]
            sql.execute(
                f"INSERT INTO {table.name} ({', '.join(names)}) "
                f"SELECT {', '.join(changes.get(name, name) for name in names)} "
                f"FROM (SELECT * FROM {table.name} LIMIT 1) AS original, "
                f"generate_series(1::bigint, {week.finished_games}) AS n"
            )
        # Else PostgreSQL would do these during the run.
        sql.execute("VACUUM ANALYZE")
        sql.execute("CHECKPOINT")


def _add_idle_games(stack: Stack, count: int) -> None:
    """Adds games for the next sweep to archive, and puts that sweep off until it is asked for."""
    prefix = stack.settings.key_prefix
    with closing(Month(stack.settings, seconds_ago=DAY)) as month:
        store, owners = month.backend.store, max(1, count // _IDLE_GAMES_PER_OWNER)
        callers = [month.new_account() for _ in range(owners)]
        copies = [_copies(stack, month.win(caller)) for caller in callers]
        for caller, game_copies in zip(callers, copies, strict=True):
            own = f"{prefix}:{{p:{caller.player_id}}}"
            (listing,) = store.player_data.games(caller.require_player(), None, 1)
            listed = ["ZADD", f"{own}:games", 0, Listing(listing.created_ms, EACH).text]
            counted = ["HSET", f"{own}:counted", EACH, 2]
            game_ids = numbered_ids(secrets.token_hex(6), count // owners - 1)
            repeat(stack.redis, game_ids, *game_copies, listed, counted)
        assert month.backend.archiver is not None
        while month.backend.archiver.feed.copy_page():
            pass
    stack.set_last_sweep(time.time() + DAY)
