"""The longest that a player's move waits while their API process works on a very long game."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import cycle, islice
from statistics import median

from benchmarks.client import DRAW, UNDO, Answer, Client, Json, with_retry_key
from benchmarks.report import Cell, Options, table
from benchmarks.stack import running_stack
from little_forty.games.changes import MAX_COMMANDS_PER_GAME, MAX_COMMANDS_PER_REQUEST

_HEADER = ("Request", "Its ms", "Others' moves", "Longest move ms", "Median of the longest ms")
# In this deal, these moves can be repeated without end.
_DEAL_NUMBER, _TO_AND_FRO = "1", ("81", "18")

# Gets a request ready, and returns what sends it.
Preparer = Callable[[], Callable[[], Answer]]


def measure(options: Options) -> str:
    # It leaves room for one more command.
    length, rounds = (100, 1) if options.quick else (MAX_COMMANDS_PER_GAME - 1, 5)
    # With no rate limits no address is held to a share of the CPU, so nothing else spares others.
    with (
        running_stack(
            quick=options.quick, checkout=options.checkout, api_processes=1, rate_limits=False
        ) as stack,
        closing(Client(stack.url)) as other,
    ):
        stack.set_fsync("everysec")
        rows = []
        for name, prepare in _requests(stack.client, length).items():
            rows.append(_row(name, prepare, other, rounds))
            options.show_progress(rows[-1])
    return f"Games of {length:,} commands, in {rounds} rounds.\n\n{table(_HEADER, rows)}"


def _requests(client: Client, length: int) -> dict[str, Preparer]:
    moves = list(islice(cycle(_TO_AND_FRO), length))
    position = {"position": f"{_DEAL_NUMBER} {' '.join(moves)}"}
    batch = {"log": " ".join(moves[:MAX_COMMANDS_PER_REQUEST])}
    rewind = {"moves": [{"type": "rewind", "move_count": 0}]}

    def new_game(**wish: str) -> str:
        return f"/v1/games/{client.new_game(**wish)['id']}"

    def get(path: str) -> Preparer:
        return lambda: partial(client.get, path)

    def post(path: str, body: Json) -> Preparer:
        return lambda: partial(client.post, path, body)

    def play_new(body: Json, **wish: str) -> Preparer:
        return lambda: partial(client.post, f"{new_game(**wish)}/moves", body)

    def post_with(identity: dict[str, str], path: str, body: Json) -> Answer:
        usual, client.identity = client.identity, identity
        answer = client.post(path, body)
        client.identity = usual
        return answer

    client.become_new_player(with_token=True)
    uploaded = new_game(**position)
    # One move to a request is the costliest to replay. As the newest game, it is exported first.
    played = new_game(deal_number=_DEAL_NUMBER)
    for move in moves[:-1]:
        client.post(f"{played}/moves", {"log": move})
    last = partial(
        post_with, with_retry_key(client.identity), f"{played}/moves", {"log": moves[-1]}
    )
    last()
    return {
        "History": get(f"{played}/history"),
        "Log": get(f"{uploaded}/log"),
        "Export a game": get(f"{played}/export"),
        "Export a player": get("/v1/me/export"),
        "Analysis": post(f"{played}/analyses?wait=0", {}),
        "Retry the last move": lambda: last,
        "Deal a position": post("/v1/games", position),
        "Solve a position": post("/v1/solves?wait=0", position),
        "The largest batch": play_new(batch, deal_number=_DEAL_NUMBER),
        "Rewind to the start": play_new(rewind, **position),
    }


def _row(name: str, prepare: Preparer, other: Client, rounds: int) -> list[Cell]:
    own, waits = zip(*(_beside_moves(prepare(), other) for _ in range(rounds)), strict=True)
    longest = list(map(max, waits))
    return [name, median(own), sum(map(len, waits)), max(longest), median(longest)]


def _beside_moves(send: Callable[[], Answer], other: Client) -> tuple[float, list[float]]:
    """The request's milliseconds, and those of each move that another player made meanwhile."""
    game, is_done = other.new_game(), threading.Event()

    def keep_moving() -> list[float]:
        commands = cycle((DRAW, UNDO))
        times = [other.move(game, next(commands)).ms]
        while not is_done.wait(0.005):
            times.append(other.move(game, next(commands)).ms)
        return times

    with ThreadPoolExecutor(1) as pool:
        moving = pool.submit(keep_moving)
        try:
            own = send().ms
        finally:
            is_done.set()
        return own, moving.result()
