"""Starts and stops the processes behind `little-forty api` and `little-forty serve`."""
