"""Moves under wrk, beside a bare Flask view and any `--baseline`. Medians of rounds by turns."""

from itertools import product
from statistics import mean, median

from benchmarks.report import Cell, Options, spread, table
from benchmarks.stack import FSYNC_POLICIES, Stack, running_stack
from benchmarks.wrk import Load, Run, deal_games, replay

_HEADER = (
    *("appendfsync", "Player", "Beside", "Moves/s", "Its moves/s", "Rate ratio"),
    *("API CPU µs", "Its CPU µs", "CPU ratio", "Redis CPU µs"),
)


def measure(options: Options) -> str:
    rounds, load = (1, Load(2, 1)) if options.quick else (3, Load(16, 2))
    cases = list(product(FSYNC_POLICIES, (False, True)))
    rows: list[list[Cell]] = []
    with running_stack(quick=options.quick) as stack:
        body_bytes, state_bytes = _sizes_of_a_move(stack)
        floor_url = stack.start_floor(body_bytes, state_bytes)
        for policy, with_token in cases[-1:] if options.quick else cases:
            stack.set_fsync(policy)
            pairs = []
            for _ in range(rounds):
                requests = deal_games(stack, load, with_token=with_token)
                service = replay(stack, "API", stack.url, requests, load)
                pairs.append((service, replay(stack, "floor", floor_url, requests, load)))
            rows.append([policy, "token" if with_token else "anonymous", "floor", *compare(pairs)])
        if options.baseline:
            with running_stack(checkout=options.baseline) as baseline:
                for each in (stack, baseline):
                    each.set_fsync("everysec")
                pairs = [(win(stack, load), win(baseline, load)) for _ in range(2 * rounds + 1)]
            rows.append(["everysec", "token", "baseline", *compare(pairs)])
    sizes = f"The floor stores {state_bytes:,} bytes and answers with {body_bytes:,}."
    return f"{table(_HEADER, rows)}\n{sizes}\n"


def win(stack: Stack, load: Load) -> Run:
    return replay(stack, "API", stack.url, deal_games(stack, load, with_token=True), load)


def compare(pairs: list[tuple[Run, Run]]) -> list[Cell]:
    rates = [ours.per_second / other.per_second for ours, other in pairs]
    costs = [ours.server_cpu_us / other.server_cpu_us for ours, other in pairs]
    ours, other = (Run(*map(median, zip(*runs, strict=True))) for runs in zip(*pairs, strict=True))
    return [
        *(ours.per_second, other.per_second, f"{median(rates):.2f} ({spread(rates)})"),
        *(ours.server_cpu_us, other.server_cpu_us, f"{median(costs):.2f} ({spread(costs)})"),
        ours.redis_cpu_us,
    ]


def _sizes_of_a_move(stack: Stack) -> tuple[int, int]:
    """The mean answer over some whole games, and the stored state."""
    client, sizes = stack.client, []
    for _ in range(3):
        game = client.new_game(winnable=True)
        sizes += [len(client.move(game, move).content) for move in client.winning_line(game)]
    return round(mean(sizes)), stack.redis.strlen(f"lf:{{g:{game['id']}}}:state")
