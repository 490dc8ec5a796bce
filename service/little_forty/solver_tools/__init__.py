"""Benchmarks, surveys, tunes and trains the solver. Nothing that serves players imports this."""
