"""Removes a player: deleted with all they own, or, as a guest, merged into an account.

The first write ends the player's logins and writes. The rest is done in steps of a bounded size,
each safe to repeat. The request takes one, which is enough for most players, and a worker takes
any others from the outbox.
"""
