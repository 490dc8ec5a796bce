"""What the rules refuse, each with a sentence that a player could read."""


class NotationError(ValueError):
    """Text that is not a card, a move, a deal or a deal number."""


class IllegalMove(ValueError):
    """A move or command that breaks a rule. `code` names the rule and never changes.

    `cards` are those that the refusal is about, the one at fault first.
    """

    def __init__(
        self, code: str, detail: str, index: int | None = None, cards: bytes = b""
    ) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.index = index
        self.cards = cards

    def at(self, index: int) -> "IllegalMove":
        """The same refusal, placed within a list of moves."""
        return IllegalMove(self.code, self.detail, index, self.cards)

    def __reduce__(self) -> tuple[type["IllegalMove"], tuple[str, str, int | None, bytes]]:
        # Lets a process pool hand the error back whole.
        return IllegalMove, (self.code, self.detail, self.index, self.cards)


def quoted(text: str) -> str:
    """A user's text, shortened and escaped so that it is safe inside a message."""
    return repr(text if len(text) <= 24 else text[:24] + "...")
