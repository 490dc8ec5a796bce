"""The solver worker: runs jobs, proves deals ahead of need, and processes the outbox."""

from little_forty.worker.worker import Worker as Worker
