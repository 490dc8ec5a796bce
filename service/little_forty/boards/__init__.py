"""Boards: the daily deal and challenges, with their attempts, leaderboards and the calendar."""
