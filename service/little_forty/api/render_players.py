"""Players and statistics as JSON."""

from dataclasses import asdict
from datetime import date

from little_forty.api.render import Json, moment
from little_forty.players.player import Login, Player
from little_forty.players.stats import ALL_RULES, Stats
from little_forty.players.tally import Streak, Tally
from little_forty.rules import RULE_SETS


def player(who: Player) -> Json:
    return {
        "id": who.id,
        "username": who.username,
        "guest": who.username is None,
        "has_password": who.has_password,
        "issuer": (who.identity and who.identity.issuer) or None,
        "external_id": who.identity and who.identity.external_id,
        "created_at": moment(who.created_at),
        "settings": {**who.preferences._asdict(), "rules": who.preferences.rules.name},
    }


def login(opened: Login) -> Json:
    return {"token": opened.token, "player": player(opened.player)}


def stats(counted: Stats, open_day: date) -> Json:
    daily = counted.daily
    return {
        **_tallies(counted.dealt),
        "chosen": _tallies(counted.chosen),
        "overall": _tally(counted.overall),
        "daily": {
            "played": daily.played,
            "won": daily.won,
            "current_streak": daily.current_streak(open_day.toordinal()),
            "best_streak": daily.best_streak,
        },
    }


def _tallies(tallies: dict[str, Tally]) -> Json:
    by_rules = {name: _tally(tallies[name]) for name in RULE_SETS}
    return {**_tally(tallies[ALL_RULES]), "by_rules": by_rules}


def _tally(tally: Streak) -> Json:
    fields = asdict(tally)
    streak_game_id = next(reversed(fields.pop("open_games")), None)
    return {**fields, "streak_game_id": streak_game_id}
