"""The solver worker: answers jobs, proves deals ahead of need, and finishes chores."""

from little_forty.worker.worker import Worker

__all__ = ["Worker"]
