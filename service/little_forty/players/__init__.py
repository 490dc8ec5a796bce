"""Guests and accounts, with their tokens, settings and statistics."""
