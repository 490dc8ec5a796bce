"""Runs Locust against a stack, and keeps what happened once all the players had arrived."""

import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import orjson

from benchmarks.stack import ROOT, Stack

_LOCUSTFILE = Path(__file__).with_name("locustfile.py")
# An arrival costs as much as ten moves. Many more would leave a backlog in the measurement.
_ARRIVALS_PER_SECOND = 25


class Crowd(NamedTuple):
    players: int
    seconds: int
    pause: float = 4
    hint_share: float = 0.05
    free_share: float = 0
    waiters: int = 0
    # Between the last arrival and the start of the measurement.
    settling_seconds: int = 8


class Sample(NamedTuple):
    time: float
    name: str
    ms: float
    status: int


class Outcome(NamedTuple):
    samples: list[Sample]
    # Over the whole run, arrivals included.
    errors: int
    # The mean number of cores that each part of the stack kept busy.
    cores: dict[str, float]

    def times(self, name: str) -> list[float]:
        return sorted(sample.ms for sample in self.samples if sample.name == name)

    def percentile(self, name: str, percent: float) -> float:
        times = self.times(name) or [float("nan")]
        return times[int(len(times) * percent / 100)]


def run(stack: Stack, url: str, crowd: Crowd, each_second: Callable[[], object] = int) -> Outcome:
    users, file = crowd.players + crowd.waiters, stack.folder / "samples.json"
    options = {
        "locustfile": _LOCUSTFILE,
        "host": url,
        "users": users,
        "spawn-rate": _ARRIVALS_PER_SECOND,
        "pause": crowd.pause,
        "hint-share": crowd.hint_share,
        "free-share": crowd.free_share,
        "waiters": crowd.waiters,
        "samples": file,
        "exit-code-on-error": 0,
    }
    command = [sys.executable, "-m", "locust", "--headless", "--only-summary"]
    command += [f"--{name}={value}" for name, value in options.items()]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as locust:
        try:
            _await_arrivals(locust)
            time.sleep(crowd.settling_seconds)
            start, cpu = time.time(), {name: stack.cpu_seconds(name) for name in stack.processes}
            while (end := time.time()) < start + crowd.seconds:
                each_second()
                time.sleep(1)
            cores = {name: (stack.cpu_seconds(name) - cpu[name]) / (end - start) for name in cpu}
        finally:
            locust.terminate()
            printed = locust.communicate()[1]
    if locust.returncode or "Traceback" in printed:
        raise RuntimeError(f"Locust failed:\n{printed}")
    samples = [Sample(*sample) for sample in orjson.loads(file.read_bytes())]
    errors = sum(not 200 <= sample.status < 300 for sample in samples)
    return Outcome([sample for sample in samples if start <= sample.time < end], errors, cores)


def _await_arrivals(locust: "subprocess.Popen[str]") -> None:
    printed = ""
    for line in locust.stderr or ():
        printed += line
        if "All users spawned" in line:
            return
    raise RuntimeError(f"Locust did not start:\n{printed}")
