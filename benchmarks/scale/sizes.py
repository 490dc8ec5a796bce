"""How full each store is."""

from typing import NamedTuple


class Sizes(NamedTuple):
    # Each has an account, a game, and a win on today's leaderboard and in one challenge.
    players: int
    events: int
    challenges: int
    outbox_entries: int
    jobs_per_lane: int
    deals_per_pool: int
    # The rest are of the veteran: the player who sends most of the requests.
    games: int
    # A day is one board for each rule set.
    days_attempted: int
    days_in_calendar: int
    challenges_attempted: int
    challenges_made: int
    tokens: int
    wins: int
    deals_seen: int


# Enough to fill every page and step, so that a request has as much to do in either store.
SMALL = Sizes(
    players=200,
    events=1000,
    challenges=200,
    outbox_entries=200,
    jobs_per_lane=50,
    deals_per_pool=20,
    games=250,
    days_attempted=45,
    days_in_calendar=45,
    challenges_attempted=50,
    challenges_made=10,
    tokens=1,
    wins=10,
    deals_seen=10,
)

# Ten times a service with 36,000 daily players and a week's feed, or else as far as a limit allows.
LARGE = Sizes(
    players=360_000,
    events=5_000_000,
    challenges=100_000,
    outbox_entries=100_000,
    jobs_per_lane=20_000,
    deals_per_pool=200,
    games=6000,
    # Boards last 400 days, and about a fifth of a player's attempts are at ones that have expired.
    days_attempted=500,
    days_in_calendar=3650,
    challenges_attempted=1000,
    challenges_made=950,
    tokens=50,
    wins=1000,
    deals_seen=1800,
)
