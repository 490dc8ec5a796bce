"""Every input that takes a date or a time."""

from urllib.parse import quote

import pytest

from tests.support.challenges import make_challenge
from tests.support.daily import fix_daily_deals


@pytest.mark.parametrize("field", ["opens_at", "closes_at"])
def test_a_time_is_read_with_its_offset_or_zone(service, api, field):
    player = api.guest()
    for written, meant in {
        "2027-03-12T18:00:00+01:00[Europe/Berlin]": "2027-03-12T17:00:00Z",
        "2027-03-12T18:00+01:00[!europe/berlin][u-ca=iso8601]": "2027-03-12T17:00:00Z",
        "2027-07-12T18:00[Europe/Berlin]": "2027-07-12T16:00:00Z",
        "2027-03-12T18:00:00.123456789Z[Europe/Berlin]": "2027-03-12T18:00:00Z",
        "2027-10-31T02:30+01:00[Europe/Berlin]": "2027-10-31T01:30:00Z",
        "2027-03-12T18:00-05:00[GMT-05:00]": "2027-03-12T23:00:00Z",
        "2027-03-12 18:00:00 +0530": "2027-03-12T12:30:00Z",
        "20270312T180000-05": "2027-03-12T23:00:00Z",
    }.items():
        assert make_challenge(service, player, **{field: written})[field] == meant, written


@pytest.mark.parametrize("field", ["opens_at", "closes_at"])
def test_a_time_that_could_be_misread_is_refused(api, field):
    player = api.guest()
    for written, cause in {
        "2027-03-12-05:00": "a date and a time",
        "2027-03-12+05:00": "a date and a time",
        "2027-03-12Z": "a date and a time",
        "2027-03-12T18.30+01:00": "a date and a time",
        "2027-03-12T18:30.5": "a date and a time",
        "2027-03-12T18:00 01:00": "a date and a time",
        "2027-03-12T18:00+01:75": "a date and a time",
        "2027-03-12 06:00 PM": "a date and a time",
        "0001-01-01T00:00+01:00[Europe/Berlin]": "a date and a time",
        "2027-07-12T18:00+01:00[Europe/Berlin]": "another offset",
        "2027-03-12T18:00[Europe/Nowhere]": "not known",
        "2027-03-28T02:30[Europe/Berlin]": "clocks",
        "2027-10-31T02:30[Europe/Berlin]": "clocks",
    }.items():
        (error,) = player.post("/v1/challenges", {field: written}).expect(422)["errors"]
        assert (error["field"], cause in error["detail"]) == (field, True), written


def test_a_date_is_the_one_written_whatever_its_zone(service, api):
    fix_daily_deals(service)
    player, written = api.register("player_one"), "2027-03-10T00:00:00+01:00[Europe/Berlin]"
    game = player.post("/v1/daily/games", {"date": written}).expect(201)
    days = player.get(f"/v1/me/calendar?from={written}&to={quote(written)}").expect(200)
    day = api.get("/v1/daily/2027-03-10T00:00+01:00[CET]").expect(200)
    assert {game["daily"]["date"], days["from"], days["to"], day["date"]} == {"2027-03-10"}
