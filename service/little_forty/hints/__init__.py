"""Everything that asks the solver through the queue: hints, analyses and solves."""
