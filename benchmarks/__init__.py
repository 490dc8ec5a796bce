"""Measures the running service. `docs/performance.md` has the method and the figures."""
