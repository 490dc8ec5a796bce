"""Test vectors: generated games, with each command's result as the API gives it.

docs/clients.md describes the format.
"""

import random
from collections.abc import Iterator

from more_itertools import ilen, longest_common_prefix

from little_forty.api import render
from little_forty.api.names import PLACE_NAMES
from little_forty.api.render import Json
from little_forty.deals import shipped_deal, shipped_numbers
from little_forty.rules import (
    CARD_ID,
    DRAW,
    FOUNDATION,
    PILES,
    REDEAL,
    STOCK,
    WASTE,
    Action,
    Aids,
    Click,
    Command,
    Game,
    IllegalMove,
    Move,
    Rewind,
    RuleSet,
    card_clicks,
    format_moves,
    is_out_of_moves,
    legal_moves,
    stock_move,
)
from little_forty.rules.aids import makes_progress

# The share of a game's moves that are followed by a few random commands.
_DETOUR_CHANCE = 0.08


def game_vectors(rules: RuleSet, seed: int, number: int) -> Iterator[Json]:
    """One game's lines. Half of all games are won, and the others are played carelessly."""
    chance = random.Random(f"{rules.name} {seed} {number}")
    proved = shipped_deal(rules, chance.choice(shipped_numbers(rules)))
    recorder = _Recorder(Game.start(proved.deal, rules), chance)
    position = recorder.game.position
    yield {
        "rules": rules.name,
        "deal_number": str(proved.deal.number),
        "piles": [render.card_ids(pile) for pile in position.piles],
        "waste": render.card_ids(position.waste),
        "stock": render.card_ids(position.stock),
        **_state(recorder.game),
    }
    for move in proved.line.moves() if chance.random() < 0.5 else recorder.careless_moves():
        if chance.random() < _DETOUR_CHANCE:
            recorder.take_detour()
        if recorder.game.is_over:
            break
        recorder.play(move)
    for last in (DRAW, REDEAL, Action.RESTART, Action.UNDO, Action.RESIGN, DRAW):
        recorder.play(last)
    yield from recorder.lines


class _Recorder:
    """Plays commands, legal or not, and keeps a line for each."""

    def __init__(self, game: Game, chance: random.Random) -> None:
        self.game = game
        self.lines: list[Json] = []
        self._chance = chance

    def play(self, command: Command) -> None:
        try:
            self.game, events, _ = self.game.apply([command])
        except IllegalMove as illegal:
            card = CARD_ID[illegal.cards[0]] if illegal.cards else None
            result: Json = {"code": illegal.code, "detail": illegal.detail, "card": card}
        else:
            result = {"events": list(map(render.event, events)), **_state(self.game)}
        self.lines.append({"command": _command(command), **result})

    def careless_moves(self) -> Iterator[Move]:
        """Overlooks many useful moves, and stops when the stock is spent and none is left."""
        care = self._chance.uniform(0.05, 0.6)
        while True:
            position = self.game.position
            useful = [move for move in legal_moves(position) if makes_progress(position, move)]
            move = stock_move(position)
            if useful and (move is None or self._chance.random() < care):
                move = self._chance.choice(useful)
            if move is None:
                return
            yield move

    def take_detour(self) -> None:
        """Plays random commands, and comes back to the same position."""
        moves = self.game.history.moves()
        for _ in range(self._chance.randint(2, 12)):
            self.play(self._any_command())
        shared = ilen(longest_common_prefix([moves, self.game.history.moves()]))
        self.play(Rewind(shared))
        for move in moves[shared:]:
            self.play(move)

    def _any_command(self) -> Command:
        chance, game = self._chance, self.game
        source = chance.choice([*PILES, WASTE, WASTE])
        count = chance.choice([1, 1, 1, 2, 2, 3, 9])
        legal = chance.choice(legal_moves(game.position) or [DRAW])
        is_card_move = STOCK not in (legal.source, legal.target)
        commands: list[Command] = [
            legal,
            Click(legal.source, legal.count) if is_card_move else Click(STOCK),
            legal._replace(target=FOUNDATION) if is_card_move else REDEAL,
            Move(source, chance.choice([*PILES, FOUNDATION, FOUNDATION]), count),
            Click(source, count),
            chance.choice([DRAW, REDEAL]),
            Action.UNDO,
            Action.REDO,
            Rewind(max(game.history.cursor + chance.randint(-3, 1), 0)),
            Aids(chance.random() < 0.7, chance.random() < 0.7),
        ]
        return chance.choice(commands)


def _command(command: Command) -> Json:
    if isinstance(command, Click):
        return {"type": "click", "source": PLACE_NAMES[command.source], "count": command.count}
    return render.command(command)


def _state(game: Game) -> Json:
    """The Game's fields that do not follow from the events. Moves are in notation, to be short."""
    position, history, goes_on = game.position, game.history, not game.is_over
    moves = legal_moves(position) if goes_on else []
    return {
        "status": game.status(moves),
        "out_of_moves": goes_on and is_out_of_moves(position, moves),
        "move_count": history.cursor,
        "redeals_left": position.redeals_left,
        "can_redo": goes_on and history.cursor < history.end,
        "legal_moves": format_moves(moves),
        "clicks": format_moves(card_clicks(position, moves).values()),
    }
