"""Moves a second under wrk, beside a bare Flask view. Medians of rounds that take turns."""

from itertools import product
from statistics import mean, median

from benchmarks.report import Cell, Options, table
from benchmarks.stack import FSYNC_POLICIES, Stack, running_stack
from benchmarks.wrk import Load, Run, deal_games, replay

_HEADER = (
    *("appendfsync", "Player", "Moves/s", "Floor/s", "Ratio", "Lowest", "Highest"),
    *("API CPU µs", "Floor CPU µs", "Redis CPU µs"),
)


def measure(options: Options) -> str:
    rounds, load = (1, Load(2, 1)) if options.quick else (3, Load(16, 3))
    policies = FSYNC_POLICIES[:1] if options.quick else FSYNC_POLICIES
    rows = []
    with running_stack() as stack:
        body_bytes, state_bytes = _sizes_of_a_move(stack)
        floor_url = stack.start_floor(body_bytes, state_bytes)
        for policy, with_token in product(policies, (False, True)):
            stack.set_fsync(policy)
            pairs = [_round(stack, floor_url, load, with_token) for _ in range(rounds)]
            rows.append([policy, "token" if with_token else "anonymous", *_summary(pairs)])
    sizes = f"The floor stores {state_bytes:,} bytes and answers with {body_bytes:,}."
    return f"{table(_HEADER, rows)}\n{sizes}\n"


def _sizes_of_a_move(stack: Stack) -> tuple[int, int]:
    """The mean answer over some whole games, and the stored state."""
    client, sizes = stack.client, []
    for _ in range(3):
        game = client.new_game(winnable=True)
        sizes += [len(client.move(game, move).content) for move in client.winning_line(game)]
    return round(mean(sizes)), stack.redis.strlen(f"lf:{{g:{game['id']}}}:state")


def _round(stack: Stack, floor_url: str, load: Load, with_token: bool) -> tuple[Run, Run]:
    requests = deal_games(stack, load, with_token=with_token)
    return (
        replay(stack, "API", stack.url, requests, load),
        replay(stack, "floor", floor_url, requests, load),
    )


def _summary(pairs: list[tuple[Run, Run]]) -> list[Cell]:
    ratios = [service.per_second / floor.per_second for service, floor in pairs]
    service, floor = (
        Run(*map(median, zip(*runs, strict=True))) for runs in zip(*pairs, strict=True)
    )
    return [
        *(service.per_second, floor.per_second, median(ratios), min(ratios), max(ratios)),
        *(service.server_cpu_us, floor.server_cpu_us, service.redis_cpu_us),
    ]
