"""The daily deal and its leaderboard."""

from datetime import date
from typing import Any

from marshmallow import fields

from little_forty.api.schemas.inputs import (
    Body,
    Choice,
    Query,
    QueryWhole,
    Switch,
    Text,
    auto_complete_field,
    autoplay_field,
    described,
    limit_field,
    rules_field,
)
from little_forty.api.schemas.outputs import Answer, day, flag, many, moment, one, text, whole
from little_forty.api.schemas.times import parse_date
from little_forty.common.errors import invalid_field

_DEFAULT_DAYS, _MAX_DAYS = 31, 366


def _query_date(about: str, **options: Any) -> Text:
    # Not `format: date`: Dart would send its local midnight in UTC, which may be the day before.
    return Text(parse_date, metadata=described(f"{about} As YYYY-MM-DD.", "2027-01-31"), **options)


class NewDailyGameSchema(Body):
    rules = rules_field("If absent, the player's saved rule set.")
    autoplay = autoplay_field()
    auto_complete = auto_complete_field()
    date = Text(
        parse_date, metadata=described("A past day, to play its deal unranked.", format="date")
    )
    is_open = Switch(
        data_key="open",
        metadata=described("Show the whole deal of a closed day. A ranked attempt stays secret."),
    )


class StandingsQuery(Query):
    limit = limit_field(25, 100)
    offset = QueryWhole(
        0, 2**31 - 1, load_default=0, metadata=described("How many entries to skip.")
    )
    around = Choice(["me"], "The page around the caller, in place of `offset`.", "Around")
    disqualified = fields.Boolean(
        load_default=None,
        metadata=described("For the admin key: the disqualified entries, in place of the others."),
    )


class LeaderboardQuery(StandingsQuery):
    rules = rules_field("If absent, `same_suit`.")


class DaysQuery(Query):
    first = _query_date(
        f"If absent, {_DEFAULT_DAYS - 1} days before `to`. At most {_MAX_DAYS} days in all.",
        data_key="from",
    )
    last = _query_date("If absent, today.", data_key="to")


def span_of(query: dict[str, Any], today: date) -> tuple[date, date]:
    """The first and last day of a `DaysQuery`."""
    last = query.get("last", today)
    first = query.get("first") or date.fromordinal(max(1, last.toordinal() - _DEFAULT_DAYS + 1))
    if not 0 <= (last - first).days < _MAX_DAYS:
        raise invalid_field("from", f"It must be on or before `to`, within {_MAX_DAYS} days.")
    return first, last


class CalendarQuery(DaysQuery):
    rules = rules_field("If absent, every rule set.")


class CalendarDaySchema(Answer):
    """Of several games on one deal, a win is shown, else the ranked game, else the latest."""

    date = day("The day.")
    rules = text("The rule set.", "same_suit")
    status = text("`unplayed`, `playing`, `won` or `resigned`.", "won")
    game_id = text("Null if unplayed. The game may have expired.", null=True)
    ranked = flag("Whether it is the ranked attempt, and was played before the day closed.")


class CalendarSchema(Answer):
    first = day("The first day asked for.", data_key="from")
    last = day("The last day asked for.", data_key="to")
    days = many(CalendarDaySchema, "One for each deal up to today, oldest first.")


_PAR = "The fewest moves that a long search won the deal in, seeing the stock. Null until found."


class DailyDealSchema(Answer):
    rules = text("The rule set.", "same_suit")
    ready = flag("Whether the deal has been proved.")
    grade = text("`easy`, `medium` or `hard`.", null=True)
    par = whole(_PAR, null=True)
    par_line = text("Those moves in notation. Null until the day closes.", null=True)
    winners = whole("The entries on its leaderboard.")
    game_id = text("The caller's ranked attempt, if there is one.", null=True)
    deal_number = text("Null until the day closes.", null=True)


class DailySchema(Answer):
    date = day("In UTC, the same all over the world.")
    next_at = moment("When the next day's deal begins.")
    closes_at = moment("When the leaderboard is final.")
    deals = many(DailyDealSchema, "One for each rule set.")


def for_admin(about: str) -> fields.String:
    return fields.String(allow_none=True, metadata=described(f"Only for the admin key. {about}"))


class LeaderboardEntrySchema(Answer):
    rank = whole("From 1: unassisted wins first, then by moves, then by time.")
    username = text("Show it as text, never as markup.")
    moves = whole("The game's `move_count`.")
    time_ms = whole("From the deal to the win, by the server's clock.", format="int64")
    assisted = flag("Whether a hint, analysis, undo or restart was used.")
    player_id = for_admin("The player's id.")
    external_id = for_admin("Their id in your app, or at their provider.")
    game_id = for_admin("The game, whose log that key can read for as long as the entry stands.")
    disqualified = fields.Boolean(
        metadata=described(
            "Present, and true, only if the admin has taken the entry off the board."
        )
    )


class DailyResultSchema(LeaderboardEntrySchema):
    date = day("The day.")
    rules = text("The rule set.", "same_suit")


class LeaderboardSchema(Answer):
    date = day("The day.")
    rules = text("The rule set.", "same_suit")
    closed = flag("Whether no more wins can enter.")
    par = whole(_PAR, null=True)
    total = whole("The entries on all pages.")
    entries = many(LeaderboardEntrySchema, "Best first.")
    me = one(LeaderboardEntrySchema, "The caller's entry, on whichever page it is.", null=True)
    next = whole("The `offset` of the next page; null on the last.", null=True)
