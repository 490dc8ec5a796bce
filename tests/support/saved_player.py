"""A player with a login, a win and a game in play, to look for after a store has been moved."""

from tests.support.client import DRAW


class SavedPlayer:
    def __init__(self, api):
        self._player = player = api.register("keeper")
        self._won = player.win_by_line(player.new_game(deal_number="1"))
        self.playing = player.play(player.new_game(), DRAW, key="the first move")
        self._stats = player.stats()

    def check(self, api):
        for player in (api.but(token=self._player.token), api.log_in("keeper")):
            assert (player.game(self._won), player.stats()) == (self._won, self._stats)
            assert player.play(self.playing, DRAW, key="the first move") == self.playing
