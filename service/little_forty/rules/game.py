"""A game: a position with its history and settings, and the commands that change it."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from little_forty.rules.aids import auto_complete_moves, can_auto_complete, click_move, is_stuck
from little_forty.rules.commands import Action, Aids, Click, Command, LoggedCommand, Rewind
from little_forty.rules.deals import Deal
from little_forty.rules.errors import IllegalMove
from little_forty.rules.history import History, Pace
from little_forty.rules.moves import Move
from little_forty.rules.position import STOCK, Position
from little_forty.rules.rule_sets import DEFAULT_RULES, RuleSet
from little_forty.rules.turns import Turn, plan_turn, shift


class Status(StrEnum):
    PLAYING = "playing"
    STUCK = "stuck"
    WON = "won"
    RESIGNED = "resigned"


class Event(NamedTuple):
    """Cards that went from one place to another, in the order that they now lie, top last.

    `cause` is player, refill, auto_complete, undo, redo, restart or rewind.
    """

    cause: str
    source: int
    target: int
    cards: bytes


class Game(NamedTuple):
    """
    >>> from little_forty.rules import DRAW
    >>> game = Game.start(Deal.numbered(1))
    >>> game.apply([DRAW, Action.UNDO]).game.position == game.position
    True
    """

    position: Position
    history: History = History()
    aids: Aids = Aids()
    resigned: bool = False

    @classmethod
    def start(cls, deal: Deal, rules: RuleSet = DEFAULT_RULES, aids: Aids | None = None) -> "Game":
        return cls(Position.opening(rules, deal), aids=aids or Aids())

    @property
    def is_over(self) -> bool:
        return self.resigned or self.position.is_won

    def status(self, moves: Iterable[Move] | None = None) -> Status:
        """Pass the position's `legal_moves` if they are known."""
        if self.is_over:
            return Status.RESIGNED if self.resigned else Status.WON
        return Status.STUCK if is_stuck(self.position, moves) else Status.PLAYING

    def apply(self, commands: Iterable[Command], pace: Pace = iter) -> "Outcome":
        """Applies all the commands, or raises `IllegalMove` with the index of the one at fault."""
        table = _Table(self, pace)
        logged = []
        for index, command in enumerate(pace(commands)):
            try:
                logged.append(table.obey(command))
            except IllegalMove as illegal:
                raise illegal.at(index) from None
        game = Game(table.position, table.history, table.aids, table.resigned)
        return Outcome(game, table.events, logged)


class Outcome(NamedTuple):
    game: Game
    events: list[Event]
    commands: list[LoggedCommand]


class _Table:
    """A game while commands work on it. It is thrown away if one of them fails."""

    def __init__(self, game: Game, pace: Pace) -> None:
        self.position, self.history, self.aids, self.resigned = game
        self.events: list[Event] = []
        self._pace = pace

    def obey(self, command: Command) -> LoggedCommand:
        if self.resigned or self.position.is_won:
            ending = "resigned" if self.resigned else "won"
            raise IllegalMove("game_over", f"This game is {ending}, and that is final.")
        if isinstance(command, Click):
            command = self._resolve(command)
        if isinstance(command, Move):
            self._play(command, "player")
        elif isinstance(command, Aids):
            self.aids = command
        elif isinstance(command, Rewind):
            self._rewind(command.move_count)
        else:
            self._act(command)
        if self.aids.auto_complete and not self.resigned and can_auto_complete(self.position):
            for move in auto_complete_moves(self.position):
                self._play(move, "auto_complete")
        return command

    def _resolve(self, click: Click) -> Move:
        if click.source != STOCK and not self.aids.autoplay:
            raise IllegalMove("autoplay_off", "Autoplay is off, so drag the card to move it.")
        return click_move(self.position, click.source, click.count)

    def _act(self, action: Action) -> None:
        history = self.history
        if action is Action.UNDO:
            if not history.cursor:
                raise IllegalMove("nothing_to_undo", "There is no move to undo.")
            self._take_back_to(history.cursor - 1, "undo")
        elif action is Action.REDO:
            if history.cursor == history.end:
                raise IllegalMove("nothing_to_redo", "There is no move to redo.")
            self._carry_out(history.turn(history.cursor), "redo")
            self.history = history._replace(cursor=history.cursor + 1)
        elif action is Action.RESTART:
            self._take_back_to(0, "restart")
            self.history = History()
        elif action is Action.RESIGN:
            self.resigned = True

    def _rewind(self, move_count: int) -> None:
        if not 0 <= move_count <= self.history.cursor:
            raise IllegalMove(
                "cannot_rewind", f"The game has {self.history.cursor} moves, not {move_count}."
            )
        self._take_back_to(move_count, "rewind")

    def _play(self, move: Move, cause: str) -> None:
        turn = plan_turn(self.position, move)
        self._carry_out(turn, cause)
        self.history = self.history.pushed(turn)

    def _carry_out(self, turn: Turn, cause: str) -> None:
        for source, target, count in turn.shifts:
            self._shift(source, target, count, turn, cause)
            cause = "refill"

    def _take_back_to(self, move_count: int, cause: str) -> None:
        for number in self._pace(reversed(range(move_count, self.history.cursor))):
            turn = self.history.turn(number)
            for source, target, count in reversed(turn.shifts):
                self._shift(target, source, count, turn, cause)
        self.history = self.history._replace(cursor=move_count)

    def _shift(self, source: int, target: int, count: int, turn: Turn, cause: str) -> None:
        self.position = shift(self.position, source, target, count, turn)
        self.events.append(Event(cause, source, target, self.position.places[target][-count:]))
