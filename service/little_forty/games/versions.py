"""How each version of a game follows from the last, so that the log rebuilds any answer."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from little_forty.common.pacing import paced
from little_forty.games.log import ImpliedAids, LogEntry
from little_forty.games.record import GameRecord
from little_forty.rules import REDEAL, Action, Aids, Event, Outcome, Rewind


class Played(NamedTuple):
    record: GameRecord
    events: list[Event]


def next_version(
    record: GameRecord, outcome: Outcome, now_ms: int, game_ttl: int, reported_ms: int | None = None
) -> GameRecord:
    """`reported_ms` is the time played so far by the client's clock, if it sent one."""
    sent = undos = hints = settings = 0
    for command in paced(outcome.commands):
        sent += not isinstance(command, ImpliedAids)
        settings += isinstance(command, Aids)
        hints += command is Action.HINT
        undos += command is Action.UNDO or command is Action.RESTART or isinstance(command, Rewind)
    is_play = settings + hints < len(outcome.commands)
    if hints:
        record = record.with_own_help(hints, ends_batch=outcome.commands[-1] is Action.HINT)
    if record.setup.ranked:
        reported_ms = None
    return record._replace(
        game=outcome.game,
        updated_ms=now_ms,
        ttl=record.setup.lifetime(game_ttl, now_ms),
        version=record.version + 1,
        command_count=record.command_count + sent,
        begun=record.begun or is_play,
        has_redealt=record.has_redealt or REDEAL in outcome.commands,
        elapsed_ms=_elapsed_ms(record, now_ms, reported_ms, is_play),
        is_timed_by_client=record.is_timed_by_client or reported_ms is not None,
        undos_used=record.undos_used + undos,
    )


def versions(latest: GameRecord, entries: Iterable[LogEntry], ttl_in_play: int) -> Iterator[Played]:
    """The game as it was answered at version 0, 1 and so on, each with its whole history."""
    record = GameRecord.new(latest.setup, latest.owner, ttl_in_play)
    yield Played(record, [])
    for entry in paced(entries):
        if record.version == latest.helped_at:
            record = record._replace(helped_at=latest.helped_at)
        outcome = record.game.apply(entry.commands, paced)
        # The log keeps whole seconds, but the record knows the last time to the millisecond.
        is_last = record.version + 1 == latest.version
        now_ms = latest.updated_ms if is_last else entry.seconds * 1000
        record = next_version(record, outcome, now_ms, latest.ttl if is_last else ttl_in_play)
        record = record._replace(**entry.counters._asdict())
        yield Played(record, outcome.events)


def _elapsed_ms(record: GameRecord, now_ms: int, reported_ms: int | None, is_play: bool) -> int:
    if reported_ms is not None:
        if record.setup.salt:
            # A secret deal cannot have been played before the server dealt it.
            reported_ms = min(reported_ms, max(now_ms, record.updated_ms) - record.setup.created_ms)
        return max(reported_ms, record.elapsed_ms if record.is_timed_by_client else 0)
    if record.is_timed_by_client and not is_play:
        return record.elapsed_ms
    # A clock that has stepped back adds the step. Taking it off could make an unbeatable time.
    return record.elapsed_ms + abs(now_ms - record.updated_ms)
