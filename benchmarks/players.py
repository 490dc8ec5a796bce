"""Locust players through nginx: a move every 4 s each, and a hint before 5% of moves."""

from benchmarks.crowd import Crowd, Outcome, run
from benchmarks.plot import plot_latency
from benchmarks.report import Cell, Options, table
from benchmarks.stack import running_stack

_HEADER = (
    *(
        "Players",
        "Moves/s",
        "Errors",
        "Undecided hints",
        "Move p50 ms",
        "Move p99 ms",
        "p99 / idle median",
    ),
    *("Hint p50 ms", "Hint p99 ms", "API cores", "Worker cores", "Redis cores", "nginx cores"),
)
_TIMES_IDLE = 10


def measure(options: Options) -> str:
    """The crowd shrinks until it meets the target."""
    sizes = (5,) if options.quick else (2000, 1000, 500, 250)
    alone = Crowd(1, 15, pause=0.1, hint_share=0, settling_seconds=1)
    crowd = Crowd(0, 30, free_share=0.5)
    if options.quick:
        alone = crowd = Crowd(1, 1, pause=0.02, free_share=0.5, settling_seconds=0)
    rows, curves = [], {}
    with running_stack(**{"pool_size": 0} if options.quick else {}) as stack:
        url = stack.start_nginx()
        idle = run(stack, url, alone)
        idle_ms = idle.percentile("move", 50)
        curves["1, idle"] = idle.times("move")
        stack.start_worker()
        for players in sizes:
            outcome = run(stack, url, crowd._replace(players=players))
            curves[f"{players:,}"] = outcome.times("move")
            rows.append([players, *_summary(outcome, crowd.seconds, idle_ms)])
            if not outcome.errors and outcome.percentile("move", 99) <= _TIMES_IDLE * idle_ms:
                break
    plot_latency(curves, _TIMES_IDLE * idle_ms, options.folder / "latency.png")
    idle_line = f"The idle median of a move is {idle_ms:.2f} ms."
    return f"{idle_line}\n\n{table(_HEADER, rows)}\n![Move latency by percentile](latency.png)\n"


def _summary(outcome: Outcome, seconds: int, idle_ms: float) -> list[Cell]:
    return [
        round(len(outcome.times("move")) / seconds),
        outcome.errors,
        len(outcome.times("undecided")),
        *(outcome.percentile("move", percent) for percent in (50, 99)),
        outcome.percentile("move", 99) / idle_ms,
        *(outcome.percentile("hint", percent) for percent in (50, 99)),
        *(outcome.cores[name] for name in ("API", "worker", "Redis", "nginx")),
    ]
