from datetime import date

from flask import Response
from marshmallow import ValidationError

from little_forty.api import render, render_boards
from little_forty.api.authentication import Token
from little_forty.api.operations import Call, Routes
from little_forty.api.replies import reply
from little_forty.api.routes.challenges import leaderboard_page
from little_forty.api.routes.games import game_reply
from little_forty.api.schemas.daily import (
    CalendarQuery,
    CalendarSchema,
    DailySchema,
    LeaderboardQuery,
    LeaderboardSchema,
    NewDailyGameSchema,
    span_of,
)
from little_forty.api.schemas.games import GameSchema
from little_forty.api.schemas.times import parse_date
from little_forty.common.days import closes_at, day_of, ends_at
from little_forty.common.errors import invalid_field
from little_forty.games.dealer import NewGame
from little_forty.rules import DEFAULT_RULES, RULE_SETS

routes = Routes("Daily", "One proved deal for each UTC date and rule set, with a leaderboard.")


@routes.add("GET /v1/daily", answers={200: (DailySchema, "Today.")}, by_address=True)
def get_today(call: Call) -> Response:
    """Read today's daily deals"""
    return _day_reply(call, day_of(call.now))


@routes.add(
    "POST /v1/daily/games",
    token=Token.REQUIRED,
    body=NewDailyGameSchema(),
    answers={
        201: (GameSchema, "A new game. Its clock starts now."),
        200: (GameSchema, "The caller's ranked attempt from earlier, as it stands."),
    },
    refusals=(409,),
    examples={"today": {}, "other_rules": {"rules": "any_suit"}},
)
def create_daily_game(call: Call) -> Response:
    """Start or resume my daily game

    It needs an account. Each player has one ranked attempt for each day and rule set. A day
    that has closed can be played any number of times, unranked.
    """
    day = call.body.pop("date", None)
    record, is_new = call.backend.daily.start(call.caller, day, NewGame(**call.body), call.key)
    return game_reply(call, record, 201 if is_new else 200)


@routes.add(
    "GET /v1/daily/<date>",
    answers={200: (DailySchema, "The day.")},
    refusals=(422,),
    by_address=True,
)
def get_day(call: Call, date: str) -> Response:
    """Read a day's daily deals"""
    return _day_reply(call, day_in_path(call, date))


@routes.add(
    "GET /v1/daily/<date>/leaderboard",
    query=LeaderboardQuery(),
    answers={200: (LeaderboardSchema, "A page of the leaderboard.")},
    by_address=True,
)
def get_leaderboard(call: Call, date: str) -> Response:
    """Read a day's leaderboard"""
    day, rules = day_in_path(call, date), call.query.get("rules", DEFAULT_RULES)
    (board,) = call.backend.daily.boards(day, [rules])
    call.backend.daily.ask_for_par(board)
    par = board.par and len(board.par)
    return reply({"date": day, "par": par, **leaderboard_page(call, board)})


@routes.add(
    "GET /v1/me/calendar",
    token=Token.REQUIRED,
    query=CalendarQuery(),
    answers={200: (CalendarSchema, "How each day went.")},
)
def get_my_calendar(call: Call) -> Response:
    """Read my calendar of daily deals"""
    calendar, query = call.backend.calendar, call.query
    first, last = span_of(query, day_of(call.now))
    rule_sets = [query["rules"]] if "rules" in query else list(RULE_SETS.values())
    call.backend.limits.spend_on_work(call.caller, (last - first).days * len(rule_sets))
    call.backend.outbox.record_overdue_results()
    days = [
        {
            "date": day,
            "rules": rules.name,
            "status": entry.status if entry else "unplayed",
            "game_id": entry and entry.game_id,
            "ranked": bool(entry and entry.ranked),
        }
        for day, rules, entry in calendar.days(call.caller.require_player(), first, last, rule_sets)
    ]
    return reply({"from": first, "to": last, "days": days})


def day_in_path(call: Call, written: str) -> date:
    try:
        return day_of(call.now) if written.lower() == "today" else parse_date(written)
    except ValidationError:
        raise invalid_field("date", "Write a date as YYYY-MM-DD, or `today`.") from None


def _day_reply(call: Call, day: date) -> Response:
    backend, player_id = call.backend, call.caller.player_id
    attempt = backend.store.player_boards.attempt
    deals = [
        render_boards.daily_deal(board, player_id and attempt(player_id, board.name), call.now)
        for board in backend.daily.boards(day, RULE_SETS.values())
        if board.proved or board.winners or board.rules.name in backend.settings.prepared_rules
    ]
    next_at, closes = render.moment(ends_at(day)), render.moment(closes_at(day))
    return reply({"date": day, "next_at": next_at, "closes_at": closes, "deals": deals})
