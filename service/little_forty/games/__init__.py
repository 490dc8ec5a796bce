"""Stored games: dealing them, playing them, replaying them and counting their results."""
