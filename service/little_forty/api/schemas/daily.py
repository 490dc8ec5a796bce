"""The daily deal and its leaderboard."""

import re
from contextlib import suppress
from datetime import date

from marshmallow import ValidationError, fields, validate

from little_forty.api.schemas.inputs import (
    Body,
    Query,
    Text,
    auto_complete_field,
    autoplay_field,
    choice,
    described,
    limit_field,
    rules_field,
)
from little_forty.api.schemas.outputs import Answer, day, flag, many, moment, one, text, whole


def parse_date(written: str) -> date:
    if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", written.strip()):
        with suppress(ValueError):
            return date.fromisoformat(written.strip())
    raise ValidationError("Write a date as YYYY-MM-DD.")


class NewDailyGameSchema(Body):
    rules = rules_field("If absent, the player's saved rule set.")
    autoplay = autoplay_field()
    auto_complete = auto_complete_field()
    date = Text(
        parse_date, metadata=described("A past day, to play its deal unranked.", format="date")
    )


class LeaderboardQuery(Query):
    rules = rules_field("If absent, `same_suit`.")
    limit = limit_field(25, 100)
    offset = fields.Integer(
        load_default=0,
        validate=validate.Range(0, 2**31 - 1),
        metadata=described("How many entries to skip."),
    )
    around = choice(["me"], "The page around the caller, in place of `offset`.")


class DailyDealSchema(Answer):
    rules = text("The rule set.", "same_suit")
    ready = flag("Whether the deal has been proved.")
    grade = text("`easy`, `medium` or `hard`.", null=True)
    winners = whole("The entries on its leaderboard.")
    game_id = text("The caller's ranked attempt, if there is one.", null=True)
    deal_number = text("Null until the day closes.", null=True)


class DailySchema(Answer):
    date = day("In UTC, the same all over the world.")
    next_at = moment("When the next day's deal begins.")
    closes_at = moment("When the leaderboard is final.")
    deals = many(DailyDealSchema, "One for each rule set.")


class LeaderboardEntrySchema(Answer):
    rank = whole("From 1: unassisted wins first, then by moves, then by time.")
    username = text("Show it as text, never as markup.")
    moves = whole("The game's `move_count`.")
    time_ms = whole("From the deal to the win, by the server's clock.", format="int64")
    assisted = flag("Whether a hint, analysis, undo or restart was used.")


class DailyResultSchema(LeaderboardEntrySchema):
    date = day("The day.")
    rules = text("The rule set.", "same_suit")


class LeaderboardSchema(Answer):
    date = day("The day.")
    rules = text("The rule set.", "same_suit")
    closed = flag("Whether no more wins can enter.")
    total = whole("The entries on all pages.")
    entries = many(LeaderboardEntrySchema, "Best first.")
    me = one(LeaderboardEntrySchema, "The caller's entry, on whichever page it is.", null=True)
    next = whole("The `offset` of the next page; null on the last.", null=True)
