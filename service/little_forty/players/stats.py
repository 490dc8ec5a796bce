"""A player's statistics. Beside them is kept how far each game is counted, so none counts twice."""

from collections import defaultdict
from collections.abc import Callable
from datetime import date
from enum import IntEnum
from typing import NamedTuple

import orjson

from little_forty.common.formats import encode_json
from little_forty.players.tally import DailyTally, Streak, Tally
from little_forty.players.wins import GameKind, RecentWins
from little_forty.store.player_data import Counted, Listing, PlayerDataStore

ALL_RULES = "all"


class Stage(IntEnum):
    """How far a game has gone, and so how far it can be counted."""

    DEALT = 0
    BEGUN = 1
    OVER = 2


class GameFacts(NamedTuple):
    """What the statistics need to know of a game."""

    game_id: str
    created_ms: int
    kind: GameKind
    stage: Stage
    won: bool
    moves: int
    milliseconds: int
    ranked_day: date | None


class Stats(NamedTuple):
    """`dealt` and `chosen` hold a tally for each rule set and one for `ALL_RULES`."""

    dealt: defaultdict[str, Tally]
    chosen: defaultdict[str, Tally]
    # Of the games of both kinds.
    overall: Streak
    daily: DailyTally
    wins: RecentWins

    @classmethod
    def decode(cls, stored: bytes) -> "Stats":
        fields = orjson.loads(stored) if stored else {}
        dealt, chosen = (
            defaultdict(Tally, {name: Tally(**each) for name, each in fields.get(kind, {}).items()})
            for kind in ("dealt", "chosen")
        )
        overall = Streak(**fields.get("overall", {}))
        # Until it is first stored, it carries on from the streak of the service's deals.
        if "overall" not in fields and ALL_RULES in dealt:
            overall.join(dealt[ALL_RULES])
        daily = DailyTally(**fields.get("daily", {}))
        return cls(dealt, chosen, overall, daily, RecentWins(**fields.get("wins", {})))

    def encode(self) -> bytes:
        return encode_json(self._asdict())

    def add_game(self, game: GameFacts, counted: int) -> None:
        group = self.chosen if game.kind.chosen else self.dealt
        begins, ends = counted == Stage.DEALT, game.stage == Stage.OVER
        is_repeat = game.won and self.wins.has(game.game_id)
        tallies = (group[ALL_RULES], group[game.kind.rules])
        if game.won and not is_repeat:
            self.wins.add(game.game_id, game.kind)
            for tally in tallies:
                tally.add_win(game.kind, game.moves, game.milliseconds)
        for streak in (*tallies, self.overall):
            if is_repeat:
                streak.end(game.game_id)
                continue
            if begins:
                streak.begin(game.game_id, is_ranked=game.ranked_day is not None)
            if ends and game.won:
                streak.win(game.game_id)
            elif ends:
                streak.resign(game.game_id)
        if game.ranked_day:
            self.daily.played += begins
            if game.won:
                self.daily.win(game.ranked_day.toordinal())

    def add_guest(self, guest: "Stats") -> None:
        for repeat in self.wins.absorb(guest.wins):
            for name in (ALL_RULES, repeat.rules):
                tally = (guest.chosen if repeat.chosen else guest.dealt)[name]
                tally.take_back_win(repeat)
        for mine, theirs in ((self.dealt, guest.dealt), (self.chosen, guest.chosen)):
            for name, tally in theirs.items():
                mine[name].absorb(tally)
        self.overall.join(guest.overall)


class Statistics:
    def __init__(self, store: PlayerDataStore) -> None:
        self._store = store

    def of(self, player_id: str) -> Stats:
        return Stats.decode(self._store.stats(player_id))

    def count(self, player_id: str, game: GameFacts) -> None:
        listing = Listing(game.created_ms, game.game_id)
        self._once(player_id, listing, game.stage, lambda s, done: s.add_game(game, done))

    def add_guest(self, player_id: str, guest_id: str) -> None:
        guest = self.of(guest_id)
        self._once(player_id, f"guest {guest_id}", Stage.OVER, lambda s, _: s.add_guest(guest))

    def _once(
        self,
        player_id: str,
        item: Listing | str,
        stage: Stage,
        change: Callable[[Stats, int], None],
    ) -> None:
        """Applies `change`, unless the item has been counted as far as `stage` already."""
        while (old := self._store.counted(player_id, item)) and old.stage < stage:
            stats = Stats.decode(old.stats)
            change(stats, old.stage)
            if self._store.recount(player_id, item, old, Counted(stats.encode(), int(stage))):
                return
