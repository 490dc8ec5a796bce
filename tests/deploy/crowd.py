"""Players who play on through anything and note what was acknowledged, to check it afterwards."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from little_forty.api import render
from little_forty.rules import (
    CARD_ID,
    DRAW,
    RULE_SETS,
    Action,
    Deal,
    Game,
    Position,
    legal_moves,
    parse_position,
    replay,
)
from tests.deploy.retrying import Retrying
from tests.support.client import RESIGN, UNDO
from tests.support.processes import eventually


def _piles_of(position):
    return [[CARD_ID[card] for card in pile] for pile in position.piles]


class Player:
    """Half send a move to a request, and half send batches as the client library does."""

    def __init__(self, urls, number, most_pause):
        self._most_pause = most_pause
        self.retrying = Retrying(*urls)
        self.api = self.retrying.client
        self._number = number
        self._random = random.Random(number)
        # For each game, the commands of each acknowledged version and the last state shown.
        self._acknowledged, self.games = {}, {}
        self.moves = self.hints = 0

    def play_until(self, stopping):
        self.api = self.api.register(f"player{self._number}")
        while not stopping.is_set():
            game = self._play_in_batches() if self._number % 4 in (1, 2) else self._play_singly()
            game = self._play(game, self._hint(game).get("line") or [RESIGN])
            if game["status"] not in ("won", "resigned"):
                self._play(game, [RESIGN])

    def _deal(self, **wish):
        game = self.api.new_game(**wish)
        self._acknowledged[game["id"]] = []
        return game

    def _play_singly(self):
        game = self._deal(winnable=self._random.random() < 0.5)
        for _ in range(self._random.randint(1, 8)):
            if game["status"] == "playing":
                undoes = game["can_undo"] and self._random.random() < 0.2
                moves = [UNDO] if undoes else game["legal_moves"]
                game = self._play(game, [self._random.choice(moves)])
        return game

    def _play_in_batches(self):
        """Predicts with the rules engine, and sends at each draw. The service must agree."""
        number = self._random.randrange(1, 10**9)
        game, table = self._deal(deal_number=str(number)), Game.start(Deal.numbered(number))
        for _ in range(self._random.randint(1, 8)):
            batch = []
            while DRAW not in batch and len(batch) < 12 and table.status() == "playing":
                undoes = table.history.cursor and self._random.random() < 0.2
                choices = [Action.UNDO] if undoes else legal_moves(table.position)
                batch.append(self._random.choice(choices))
                table = table.apply(batch[-1:]).game
            if batch:
                game = self._play(game, [render.command(command) for command in batch])
                assert game["piles"] == _piles_of(table.position)
        return game

    def _play(self, game, moves):
        time.sleep(self._random.choice([0, self._random.random() * self._most_pause]))
        # Without a version, only the idempotency key keeps a retry from applying twice.
        version = {"version": game["version"]} if self._number % 2 else {}
        after = self.api.play(game, *moves, **version)
        assert after["version"] == game["version"] + 1
        self._acknowledged[game["id"]].append(moves)
        self.games[game["id"]] = after
        self.moves += 1
        return after

    def _hint(self, game):
        """Every hint has to end."""
        asked = self.api.post(f"/v1/games/{game['id']}/hints?wait=0")
        assert asked.status in (200, 202), asked.body

        def ended():
            hint = self.api.get(f"/v1/hints/{asked.body['id']}?wait=1&line=true").expect(200)
            return hint["status"] == "done" and hint

        hint = eventually(ended)
        self.hints += 1
        return hint

    def check(self):
        listed = self._listed_games()
        assert listed == self.games
        for game_id, game in listed.items():
            entries = self.api.get(f"/v1/games/{game_id}/log").expect(200)["entries"]
            assert [entry["moves"] for entry in entries] == self._acknowledged[game_id]
            self._check_replays(game)
        won = sum(game["status"] == "won" for game in listed.values())

        def stats_match():
            tallies = self.api.stats()
            stats = {name: tallies[name] + tallies["chosen"][name] for name in ("played", "won")}
            assert stats["played"] <= len(listed)
            assert stats["won"] <= won
            return (stats["played"], stats["won"]) == (len(listed), won)

        eventually(stats_match)

    def _listed_games(self):
        games, query = [], ""
        while query is not None:
            page = self.api.get(f"/v1/me/games{query}").expect(200)
            games += page["games"]
            query = page["next"] and f"?cursor={page['next']}"
        return {game["id"]: game for game in games}

    def _check_replays(self, game):
        export = self.api.get(f"/v1/games/{game['id']}/export").expect(200)
        deal, moves = parse_position(export["position"])
        position = replay(Position.opening(RULE_SETS[game["rules"]], deal), moves)
        assert _piles_of(position) == game["piles"]
        assert position.is_won == (game["status"] == "won")


class Crowd:
    def __init__(self, *urls, size, most_pause=0):
        """Players think for up to `most_pause` seconds before half of their moves."""
        self.players = [Player(urls, number, most_pause) for number in range(size)]
        self._stopping = threading.Event()
        self._pool = ThreadPoolExecutor(size)
        self._playing = [self._pool.submit(p.play_until, self._stopping) for p in self.players]

    def until(self, check):
        """Waits for the check, and fails at once if a player has."""

        def check_with_players():
            for playing in self._playing:
                if playing.done():
                    playing.result()
            return check()

        eventually(check_with_players)

    def play_on(self, moves=5):
        goals = {player: player.moves + moves for player in self.players}
        self.until(lambda: all(player.moves >= goal for player, goal in goals.items()))

    def suffer(self, code, times=1):
        """Waits until the players have met this failure so many more times."""

        def met():
            return sum(player.retrying.failures[code] for player in self.players)

        goal = met() + times
        self.until(lambda: met() >= goal)

    def close(self):
        self._stopping.set()
        self._pool.shutdown()

    def finish_and_check(self):
        self.close()
        for player, playing in zip(self.players, self._playing, strict=True):
            playing.result()
            player.check()

    def check_feed(self, admin):
        """Every game of theirs has ended, and so has an event. A repeat has the same id."""
        statuses = {i: game["status"] for p in self.players for i, game in p.games.items()}

        def told():
            events = [each for each in admin.events() if each["game_id"] in statuses]
            return {each["game_id"]: each["status"] for each in events} == statuses and events

        assert len({event["id"] for event in eventually(told)}) == len(statuses)
