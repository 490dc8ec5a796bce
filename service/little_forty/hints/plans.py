"""A game's plan: the moves up to the next unseen card, which both kinds of hint share.

Left to themselves, the two kinds would each take back the other's move, for ever.
"""

from collections.abc import Sequence
from typing import NamedTuple

from little_forty.deals.lines import Continuation, Line, continuation_from, pack_moves
from little_forty.rules import Move, Position, View, has_unseen_cards, play


class Step(NamedTuple):
    before: Position
    move: Move


class Plan(NamedTuple):
    steps: list[Step]
    is_guess: bool = False

    @property
    def moves(self) -> list[Move]:
        return [step.move for step in self.steps]

    def continuation(self) -> Continuation | None:
        return Continuation(pack_moves(self.moves), self.is_guess) if self.steps else None

    def for_fair_hints(self) -> Line:
        views = [View(step.before) for step in self.steps]
        return Line.along(self.moves, views)._replace(is_guess=self.is_guess)

    def as_peeking_guess(self) -> Line:
        """By positions, so that a hint that peeks follows it without another search."""
        return Line.along(self.moves, [step.before for step in self.steps])._replace(is_guess=True)


def plan_from(position: Position, lines: Sequence[Line]) -> Plan:
    """What is left of the game's plan. It has no steps unless it passes through the position."""
    # A guess never depends on the stock, even if a hint that peeks made it.
    guesses = [line for line in lines if line.is_guess]
    rest = has_unseen_cards(position) and (
        continuation_from(View(position), lines, auto_complete=False)
        or continuation_from(position, guesses, auto_complete=False)
    )
    return Plan(_until_reveal(position, rest.moves()), rest.is_guess) if rest else Plan([])


def plan_after_peek(position: Position, win: Sequence[Move], lines: Sequence[Line]) -> Plan | None:
    """The plan that leads on a player who plays the win's first move. None if none is needed.

    It starts with the old plan from here, so ignoring the move changes no fair hint.
    """
    after = play(position, win[0])
    onward = Plan(_until_reveal(after, win[1:]) if has_unseen_cards(after) else [])
    if onward.moves == plan_from(after, lines).moves:
        return None
    old = plan_from(position, lines)
    return Plan(old.steps + onward.steps, old.is_guess)


def _until_reveal(position: Position, moves: Sequence[Move]) -> list[Step]:
    steps, unseen = [], len(position.stock)
    for move in moves:
        steps.append(Step(position, move))
        position = play(position, move)
        if len(position.stock) < unseen:
            break
    return steps
