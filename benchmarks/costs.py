"""What one request costs on an idle service, and what games and a regular player cost to keep."""

from itertools import count
from statistics import median

from benchmarks.client import DRAW, UNDO, Client, Json
from benchmarks.footprint import measure_footprint
from benchmarks.report import Cell, Options, table
from benchmarks.stack import FSYNC_POLICIES, Stack, running_stack
from little_forty.api import render
from little_forty.rules import DEFAULT_RULES, PILES, Deal, Move, Position, legal_moves, play

Times = dict[str, list[float]]

_GAME_MOVES = 250


def measure(options: Options) -> str:
    late_move, samples, games = (20, 2, 1) if options.quick else (2000, 200, 8)
    columns = []
    with running_stack(quick=options.quick, pool_size=0) as stack:
        sizes: list[list[Cell]] = [
            [player, _bytes_per_game(stack, games, with_token=player == "token")]
            for player in ("anonymous", "token")
        ]
        stack.start_worker()
        for policy in FSYNC_POLICIES:
            stack.set_fsync(policy)
            times = _early_and_late(stack.client, late_move, samples)
            columns.append(times | _hints(stack.client, samples))
    medians: list[list[Cell]] = [
        [name, *(median(times[name]) for times in columns)] for name in columns[0]
    ]
    header = ["Request", *(f"Median ms, {policy}" for policy in FSYNC_POLICIES)]
    size_header = ["Player", f"Redis bytes for a game won in {_GAME_MOVES} moves"]
    return f"{table(header, medians)}\n{table(size_header, sizes)}\n{measure_footprint(options)}"


def _early_and_late(client: Client, late_move: int, samples: int) -> Times:
    """The same move in the same position, in new games and in one long game, by turns."""
    number, there, back = _shuttle()
    client.become_new_player()
    long_game = client.new_game(deal_number=number)
    for move in [there, back] * (late_move // 2 - 1):
        client.move(long_game, move)
    early: list[float] = []
    late: list[float] = []
    for _ in range(samples):
        client.become_new_player()
        for game, times in ((client.new_game(deal_number=number), early), (long_game, late)):
            client.move(game, there)
            times.append(client.move(game, back).ms)
    return {"Move 2": early, f"Move {late_move:,} and later": late}


def _shuttle() -> tuple[int, Json, Json]:
    """A deal number, and two moves that can take turns for ever from its opening."""
    return next(
        (number, render.move(there), render.move(back))
        for number in count(1)
        for opening in [Position.opening(DEFAULT_RULES, Deal.numbered(number))]
        for there in legal_moves(opening)
        if there.source in PILES and there.target in PILES
        if (back := Move(there.target, there.source, there.count))
        in legal_moves(play(opening, there))
    )


def _hints(client: Client, samples: int) -> Times:
    """In random deals: a first hint, then a few moves along its line with a hint after each."""
    first, known, moves = [], [], []
    for _ in range(samples):
        client.become_new_player()
        game = client.new_game()
        hint = client.hint(game)
        first.append(hint.ms)
        for _ in range(5 if hint.body["verdict"] == "winnable" else 0):
            moves.append(client.move(game, hint.body["move"]).ms)
            hint = client.hint(game)
            known.append(hint.ms)
    return {"A hinted move": moves, "A hint on a known line": known, "A first hint": first}


def _bytes_per_game(stack: Stack, games: int, *, with_token: bool) -> int:
    stack.client.become_new_player(with_token=with_token)
    # The first game makes the keys that a player has only once.
    _win_slowly(stack.client)
    before = _bytes_in_keys(stack)
    for _ in range(games):
        _win_slowly(stack.client)
    return (_bytes_in_keys(stack) - before) // games


def _win_slowly(client: Client) -> None:
    game = client.new_game(winnable=True)
    line = client.winning_line(game)
    for move in [DRAW, UNDO] * ((_GAME_MOVES - len(line) + 1) // 2) + line:
        client.move(game, move)


def _bytes_in_keys(stack: Stack) -> int:
    """Without the counters of the rate limits, which are gone within minutes."""
    keys = (key for key in stack.redis.keys("*") if not (b"{r:" in key or key.endswith(b":rate")))
    return int(sum(stack.redis.memory_usage(key, samples=0) for key in keys))
