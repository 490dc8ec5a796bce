"""What one request asks of a game, and what comes of it."""

from collections.abc import Sequence
from typing import NamedTuple

from little_forty.common.pacing import paced
from little_forty.deals.lines import Line, continuation_from
from little_forty.games.log import ImpliedAids
from little_forty.games.record import GameRecord
from little_forty.rules import (
    CARD_COUNT,
    FOUNDATION,
    STOCK,
    Action,
    Aids,
    Command,
    Game,
    IllegalMove,
    Move,
    Outcome,
    Position,
    Rewind,
    positions_along,
)

MAX_COMMANDS_PER_REQUEST = 2000
MAX_COMMANDS_PER_GAME = 20_000
# An exported position also holds the moves that Auto complete made.
MAX_MOVES_PER_POSITION = MAX_COMMANDS_PER_GAME + CARD_COUNT


class Batch(NamedTuple):
    commands: Sequence[Command]
    # Auto complete waits for the end of an upload, which may hold the final moves home itself.
    is_upload: bool = False


class ChangeAids(NamedTuple):
    autoplay: bool | None = None
    auto_complete: bool | None = None


class BackToWinnable(NamedTuple):
    """A rewind to the last position of the game that lies on a known winning line."""


Change = Batch | ChangeAids | BackToWinnable


def turns_in_reach(change: Change, game: Game) -> range:
    """The turns of the history that the change could undo or redo."""
    cursor = game.history.cursor
    first, stop = 0 if isinstance(change, BackToWinnable) else cursor, cursor
    for command in paced(change.commands) if isinstance(change, Batch) else ():
        if command is Action.UNDO:
            first -= 1
        elif command is Action.REDO:
            stop += 1
        elif command is Action.RESTART or isinstance(command, Rewind):
            first = 0
    return range(max(first, 0), min(stop, game.history.end))


def apply_change(change: Change, record: GameRecord, game: Game, lines: Sequence[Line]) -> Outcome:
    """`game` is the record's, with `turns_in_reach` loaded. Raises `IllegalMove`."""
    if isinstance(change, ChangeAids):
        pairs = zip(change, game.aids, strict=True)
        change = Batch([Aids(*(old if new is None else new for new, old in pairs))])
    elif isinstance(change, BackToWinnable):
        change = Batch([Rewind(0 if game.is_over else _last_winnable(record, game, lines))])
    _check_room(record, change.commands)
    try:
        if change.is_upload:
            return _upload(game, change.commands)
        return game.apply(change.commands, paced)
    except IllegalMove as illegal:
        if record.has_redealt:
            raise
        raise _without_hidden_cards(illegal, game.position) from None


def has_peeked(change: Change, game: Game, illegal: IllegalMove) -> bool:
    """Whether a batch turned stock cards before it failed. Where it failed then tells of them."""
    if not isinstance(change, Batch) or not illegal.index:
        return False
    by_hand = game._replace(aids=game.aids._replace(auto_complete=False))
    events = by_hand.apply(change.commands[: illegal.index], paced).events
    return any(event.source == STOCK for event in events)


def _check_room(record: GameRecord, commands: Sequence[Command]) -> None:
    """Past the limit a game takes only what ends it: moves to a foundation, or resigning."""
    excess = record.command_count + len(commands) - MAX_COMMANDS_PER_GAME
    if excess > 0 and not all(map(_ends_play, commands[-excess:])):
        detail = f"A game takes at most {MAX_COMMANDS_PER_GAME:,} commands. It can be resigned."
        raise IllegalMove("game_too_long", detail)


def _ends_play(command: Command) -> bool:
    return command is Action.RESIGN or (isinstance(command, Move) and command.target == FOUNDATION)


def _upload(game: Game, commands: Sequence[Command]) -> Outcome:
    """Applies the commands. If some come after Auto complete has won, it waits for them."""
    try:
        return game.apply(commands, paced)
    except IllegalMove as illegal:
        if illegal.code != "game_over" or not illegal.index:
            raise
        split = illegal.index - 1
    before, rest = game.apply(commands[:split], paced), commands[split:]
    aids = before.game.aids
    held = before.game.apply([ImpliedAids(aids.autoplay, auto_complete=False)])
    try:
        steps = [before, held, held.game.apply(rest, paced)]
    except IllegalMove as illegal:
        raise illegal.at(split + (illegal.index or 0)) from None
    if not steps[-1].game.is_over and not any(isinstance(command, Aids) for command in rest):
        steps.append(steps[-1].game.apply([ImpliedAids(aids.autoplay, aids.auto_complete)]))
    return Outcome(
        steps[-1].game,
        [event for step in steps for event in step.events],
        [command for step in steps for command in step.commands],
    )


def _last_winnable(record: GameRecord, game: Game, lines: Sequence[Line]) -> int:
    opening = Position.opening(record.setup.rules, record.setup.deal)
    positions = list(paced(positions_along(opening, game.history.moves(paced))))
    wins = [line for line in lines if not line.is_guess]
    for move_count in paced(reversed(range(len(positions)))):
        if continuation_from(positions[move_count], wins, auto_complete=False) is not None:
            return move_count
    detail = "No winnable position of this game is known yet. Ask for an analysis first."
    raise IllegalMove("no_winnable_position", detail, 0)


def _without_hidden_cards(illegal: IllegalMove, start: Position) -> IllegalMove:
    """The refusal, made vague if it names a card that lay in the stock before the batch.

    A batch that fails changes nothing, so it must not show what it drew.
    """
    if not set(illegal.cards) & set(start.stock):
        return illegal
    detail = "That move does not fit the cards that these commands turned up."
    return IllegalMove(illegal.code, detail, illegal.index)
