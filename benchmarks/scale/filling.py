"""Fills a store. The service makes one of each thing, and Redis multiplies it, for speed."""

import secrets
import time
from collections.abc import Iterable, Iterator
from datetime import timedelta
from functools import cache
from itertools import islice

from benchmarks.client import DRAW, RESIGN, bearing, new_identity
from benchmarks.multiplying import EACH, Command, numbered_ids, repeat, repeat_last_event
from benchmarks.scale.sizes import Sizes
from benchmarks.stack import Stack
from little_forty.backend import Backend
from little_forty.boards.board import Board, challenge_name, daily_name
from little_forty.common.days import DAY, day_of
from little_forty.deals import GRADES, shipped_deal, shipped_numbers
from little_forty.hints.lanes import LANES
from little_forty.players.stats import Stats
from little_forty.players.wins import GameKind
from little_forty.rules import DEFAULT_RULES, RULE_SETS, format_moves
from little_forty.store.boards import board_tag
from little_forty.store.challenge_index import Closing
from little_forty.store.outbox import OutboxEntry, Task
from little_forty.store.player_data import Listing
from little_forty.store.player_keys import LASTING_KEYS, player_tag
from little_forty.store.queue import Submission
from little_forty.worker.deal_pool import DAYS_AHEAD

PASSWORD = "two decks, ten piles"
# The outbox's entries come due after the run, so that no timed request does their work.
OUTBOX_DELAY = 3600
JOB_SECONDS = 300


class FilledStore:
    """Making one fills the stack's Redis. Its methods act through the stack's client."""

    def __init__(self, stack: Stack, backend: Backend, sizes: Sizes) -> None:
        self.stack, self.backend, self.sizes = stack, backend, sizes
        self._client, self._redis, self._store = stack.client, stack.redis, backend.store
        self.today = day_of(time.time())
        self._unused_deals = iter(shipped_numbers(DEFAULT_RULES)[1:])
        self._fill_daily_boards()
        self._fill_pools()
        self.challenge_id = self._fill_challenges()
        before = stack.redis_bytes()
        self._fill_players()
        self.bytes_per_player = (stack.redis_bytes() - before) / sizes.players
        winners = self.key(board_tag(daily_name(self.today, DEFAULT_RULES)), "winners")
        self.bytes_per_entry = self._redis.memory_usage(winners, 0) / sizes.players
        repeat_last_event(self._redis, self.key("events", "log"), sizes.events)
        self.fill_outbox(sizes.outbox_entries)
        self._fill_queue()

    def key(self, tag: str, name: str) -> str:
        return f"{self.stack.settings.key_prefix}:{{{tag}}}:{name}"

    def become_admin(self) -> None:
        self._client.identity = bearing(new_identity(), self.stack.settings.admin_key)

    def become_account(self) -> str:
        """A new one with no password, which would be slow to hash. Returns its id."""
        self.become_admin()
        login = self._client.post("/v1/admin/tokens", {"external_id": secrets.token_hex(8)}).body
        self._client.identity = bearing(new_identity(), login["token"])
        return str(login["player"]["id"])

    def stock_unused_deal(self, grade: str) -> None:
        """Puts it first in the pool, since no two open challenges can have one deal."""
        proved = shipped_deal(DEFAULT_RULES, next(self._unused_deals))
        self._redis.lpush(self.key(f"deals:{DEFAULT_RULES.name}", grade), proved.encode())

    def make_veteran(self) -> str:
        """Gives the client's player a long history. Returns their id."""
        player = self._client.get("/v1/me").body
        player_id, sizes = str(player["id"]), self.sizes
        self._give_games(player_id)
        self._give_wins(
            player_id, map(challenge_name, numbered_ids("c", sizes.challenges_attempted))
        )
        made = ["ZADD", self._own(player_id, "challenges"), int(time.time()) + DAY, EACH]
        repeat(self._redis, map(challenge_name, numbered_ids("c", sizes.challenges_made)), made)
        seen = (n for rules in RULE_SETS.values() for n in shipped_numbers(rules))
        self._store.player_data.add_seen_deals(player_id, *islice(seen, sizes.deals_seen))
        self._redis.set(self._own(player_id, "stats"), _stats(sizes), keepttl=True)
        if player["username"]:
            attempted = list(self._daily_boards(range(-sizes.days_attempted, 0)))
            self._give_wins(player_id, attempted)
            calendar = [
                "HSET",
                self._own(player_id, "calendar"),
                EACH,
                f"3 {numbered_ids('a', 1)[0]} won 1",
            ]
            repeat(self._redis, self._daily_boards(range(-sizes.days_in_calendar, 0)), calendar)
            self.fill_tokens(player_id)
        return player_id

    def fill_tokens(self, player_id: str) -> None:
        add = ["ZADD", self._own(player_id, "tokens"), int(time.time()) - DAY, EACH]
        repeat(self._redis, (f"{number:064x}" for number in range(self.sizes.tokens - 1)), add)

    def fill_outbox(self, count: int) -> None:
        now = int(time.time())
        entry = OutboxEntry(Task.RECORD_RESULT, now, EACH, self._finished_game).text
        add = ["ZADD", self.key("outbox", "entries"), now + OUTBOX_DELAY, entry]
        repeat(self._redis, (secrets.token_hex(4) for _ in range(count)), add)

    def _fill_daily_boards(self) -> None:
        for rules in RULE_SETS.values():
            proved = shipped_deal(rules, shipped_numbers(rules)[0])
            for ahead in range(-self.sizes.days_attempted, DAYS_AHEAD + 1):
                board = Board.of_day(self.today + timedelta(ahead), rules)
                expires_at = int(time.time()) + DAY
                self.backend.boards.create(board._replace(proved=proved, expires_at=expires_at))
                self._store.boards.set_par(board.name, format_moves(proved.line.moves()))
        self._store.boards.note_pars_found_through(self.today - timedelta(1))

    def _fill_pools(self) -> None:
        """The one-pass games' stay empty, so that their deals come from the shipped list."""
        for rules in (each for each in RULE_SETS.values() if not each.is_one_pass):
            deals = [shipped_deal(rules, shipped_numbers(rules)[0]).encode()]
            for grade in GRADES:
                pool = self.key(f"deals:{rules.name}", grade)
                self._redis.rpush(pool, *deals * self.sizes.deals_per_pool)

    def _fill_challenges(self) -> str:
        self.become_admin()
        challenge_id = str(self._client.post("/v1/challenges", {"label": "Cup"}).body["id"])
        closes_at = self.backend.challenges.get(challenge_id).closes_at
        original, copy = (board_tag(challenge_name(each)) for each in (challenge_id, EACH))
        repeat(
            self._redis,
            numbered_ids("c", self.sizes.challenges),
            *self._copies(original, copy, "deal terms"),
            [
                "ZADD",
                self.key("challenges", "all"),
                0,
                Closing(closes_at, challenge_name(EACH)).text,
            ],
        )
        return challenge_id

    def _fill_players(self) -> None:
        player_id, self._finished_game = self.become_account(), self._finish_a_game()
        today = board_tag(daily_name(self.today, DEFAULT_RULES))
        cup = board_tag(challenge_name(self.challenge_id))
        repeat(
            self._redis,
            numbered_ids("0", self.sizes.players),
            *self._copies(player_tag(player_id), player_tag(EACH), LASTING_KEYS),
            *self._copies(f"g:{self._finished_game}", f"g:{EACH}", "state log keys"),
            *(["SET", self.key(f"{tag}:{EACH}", "claim"), f"{EACH} 0"] for tag in "nx"),
            # An id of digits serves as a score too.
            *(["ZADD", self.key(tag, "winners"), EACH, EACH] for tag in (today, cup)),
            ["SADD", self.key(cup, "players"), EACH],
        )
        hide = ["ZADD", self.key(today, "hidden_winners"), 0, EACH]
        repeat(self._redis, numbered_ids("h", self.sizes.players // 100), hide)

    def _fill_queue(self) -> None:
        """No job is searched, so its task is only as long as a real one."""
        for lane in LANES:
            self._store.queue.submit(
                Submission(lane, lane, b"x" * 400, JOB_SECONDS * 1000, 1, "", 0)
            )
            repeat(
                self._redis,
                numbered_ids(lane, self.sizes.jobs_per_lane - 1, width=40),
                ["COPY", self.key("jobs", f"job:{lane}"), self.key("jobs", f"job:{EACH}")],
                ["XADD", self.key("jobs", lane), "*", "job", EACH],
            )

    def _finish_a_game(self) -> str:
        game = self._client.new_game()
        for command in (DRAW, RESIGN):
            self._client.move(game, command)
        return str(game["id"])

    def _give_games(self, player_id: str) -> None:
        game_id = self._finish_a_game()
        (listing,) = self._store.player_data.games(player_id, None, 1)
        repeat(
            self._redis,
            numbered_ids(secrets.token_hex(6), self.sizes.games),
            *self._copies(f"g:{game_id}", f"g:{EACH}", "state log keys"),
            ["ZADD", self._own(player_id, "games"), 0, Listing(listing.created_ms, EACH).text],
            ["HSET", self._own(player_id, "counted"), EACH, 2],
        )

    def _give_wins(self, player_id: str, boards: Iterable[str]) -> None:
        (game_id,) = numbered_ids("a", 1)
        repeat(
            self._redis,
            boards,
            ["HSET", self._own(player_id, "attempts"), EACH, game_id],
            ["HSET", self._own(player_id, "calendar"), EACH, f"3 {game_id} won 1"],
            ["ZADD", self.key(board_tag(EACH), "winners"), 1, player_id],
        )

    def _daily_boards(self, days_ahead: range) -> Iterator[str]:
        days = (self.today + timedelta(ahead) for ahead in days_ahead)
        return (daily_name(day, rules) for day in days for rules in RULE_SETS.values())

    def _own(self, player_id: str, name: str) -> str:
        return self.key(player_tag(player_id), name)

    def _copies(self, tag: str, new_tag: str, names: str) -> list[Command]:
        present = (name for name in names.split() if self._redis.exists(self.key(tag, name)))
        return [["COPY", self.key(tag, name), self.key(new_tag, name)] for name in present]


@cache
def _stats(sizes: Sizes) -> bytes:
    """A daily win on every other day, which makes the most streaks."""
    stats = Stats.decode(b"")
    for game_id in numbered_ids("w", sizes.wins, width=21):
        stats.wins.add(f"{game_id}A", GameKind(DEFAULT_RULES.name, False, False, False))
    today = day_of(time.time()).toordinal()
    for day in range(today - sizes.days_in_calendar, today, 2):
        stats.daily.win(day)
    return stats.encode()
