"""Challenges without a worker."""

from itertools import count

from little_forty.deals import shipped_deal, shipped_numbers
from little_forty.rules import SAME_SUIT, format_moves

# The first few are left for daily deals.
_INDEXES = count(10)


def make_challenge(service, maker, **body):
    """Fills the pool with one deal for it."""
    numbers = shipped_numbers(SAME_SUIT)
    proved = shipped_deal(SAME_SUIT, numbers[next(_INDEXES) % len(numbers)])
    service.store.deals.put(SAME_SUIT.name, proved.grade, proved.encode(), 1)
    return maker.challenge(**body)


def line_of(service, challenge):
    """The winning line, from the store: as if the player had found it unaided."""
    return format_moves(service.backend.challenges.get(challenge["id"]).proved.line.moves())


def win(service, player, challenge, seconds=60):
    game = player.attempt(challenge)
    service.clock.advance(seconds)
    return player.upload(game, line_of(service, challenge))
