"""All that a player can ask of a game, and the words that a log writes it in."""

import re
from enum import StrEnum
from typing import NamedTuple

from little_forty.rules.moves import Move
from little_forty.rules.notation import format_move, parse_move


class Action(StrEnum):
    UNDO = "undo"
    REDO = "redo"
    RESTART = "restart"
    RESIGN = "resign"
    # The client gave a hint or an analysis of its own. It moves no card.
    HINT = "hint"


class Click(NamedTuple):
    source: int
    count: int = 1  # type: ignore[assignment]  # hides tuple.count


class Rewind(NamedTuple):
    """Undo until `move_count` moves are left."""

    move_count: int


class Aids(NamedTuple):
    """The game's settings. As a command, it changes them."""

    autoplay: bool = True
    auto_complete: bool = True


# A click is logged as the move that it meant.
LoggedCommand = Move | Action | Rewind | Aids
Command = LoggedCommand | Click

_REWIND = re.compile(r"rewind:([0-9]{1,6})")
_AIDS = re.compile(r"aids:([01])([01])")
_ACTIONS = {action.value: action for action in Action}


def format_command(command: LoggedCommand) -> str:
    if isinstance(command, Move):
        return format_move(command)
    if isinstance(command, Rewind):
        return f"rewind:{command.move_count}"
    if isinstance(command, Aids):
        return f"aids:{command.autoplay:d}{command.auto_complete:d}"
    return command.value


def parse_command(text: str) -> LoggedCommand:
    word = text.lower()
    if word in _ACTIONS:
        return _ACTIONS[word]
    if rewind := _REWIND.fullmatch(word):
        return Rewind(int(rewind[1]))
    if aids := _AIDS.fullmatch(word):
        return Aids(aids[1] == "1", aids[2] == "1")
    return parse_move(text)
