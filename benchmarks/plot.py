"""The latency plot."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from matplotlib.figure import Figure

_PERCENTILES = (0, 50, 90, 99, 99.9)


def plot_latency(curves: Mapping[str, Sequence[float]], target_ms: float, path: Path) -> None:
    """Each curve is a sorted list of milliseconds. The horizontal axis stretches the tail."""
    figure = Figure(figsize=(8, 4.5), layout="constrained")
    axes = figure.subplots()
    for name, times in curves.items():
        axes.loglog(
            [len(times) / (len(times) - rank) for rank in range(len(times))], times, label=name
        )
    axes.plot([100], [target_ms], "k_", markersize=24, markeredgewidth=2, label="target for p99")
    axes.set_xticks([100 / (100 - each) for each in _PERCENTILES], map(str, _PERCENTILES))
    axes.set_xticks([], minor=True)
    axes.yaxis.set_major_formatter("{x:g}")
    axes.set(xlim=(1, 1000), xlabel="Percentile", ylabel="Milliseconds", title="Latency of a move")
    axes.grid(alpha=0.3)
    figure.legend(title="Players", loc="outside right upper")
    figure.savefig(path, dpi=110)
