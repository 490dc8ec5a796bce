"""The ids of games that a client has dealt, or has copied.

An id that the service makes is 16 bytes in base64url, so it ends with A, Q, g or w. These end
otherwise. A client therefore cannot take over an id that a hint or an attempt still refers to.
"""

CLIENT_ID_PATTERN = r"[A-Za-z0-9_-]{21}_"


def copy_id(game_id: str) -> str:
    """A game has one copy. All but the last character is shared, which is how wins are matched."""
    return f"{game_id[:-1]}-"
