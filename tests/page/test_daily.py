"""The daily deal, on a service whose clock the test moves."""

import re
from itertools import count

import pytest
from playwright.sync_api import expect

from little_forty.worker.par import find_pars
from tests.support.daily import fix_daily_deals, secret_line


@pytest.fixture
def service_and_site(own_site):
    service, site = own_site(par_seconds=0.05)
    fix_daily_deals(service, days=3)
    return service, site


@pytest.fixture
def service(service_and_site):
    return service_and_site[0]


@pytest.fixture
def tab(service_and_site, new_tab):
    return new_tab(site=service_and_site[1])


def test_log_in_and_win_the_daily_deal_with_help(tab, service):
    service.client.register("daily_winner")
    tab.allow_failure("404")
    tab.press("Daily")
    tab.press("Log in to play")
    tab.submit_login("Log in", "daily_winner")
    with tab.dealing():
        tab.press("Play today’s deal")
    expect(tab.table).to_be_focused()
    tab.press("Hint")
    tab.press("Cancel")
    with tab.moving():
        tab.draw()
    tab.press("Restart")
    tab.press("Take help")
    expect(tab.dialog).to_contain_text("Restart this deal?")
    tab.press("Cancel")
    assert not tab.game["assisted"]
    with tab.moving():
        tab.press("Undo")
        tab.press("Take help")

    game = tab.api.upload(tab.game, secret_line(service))
    tab.press("Daily")
    mine = tab.dialog.locator("tr[aria-current='true']")
    expect(mine).to_contain_text("daily_winner assisted")
    expect(mine.get_by_role("cell").first).to_have_text(str(game["move_count"]))
    tab.press("Day before")
    expect(tab.dialog).to_contain_text("There was no deal on this day.")
    expect(mine).to_have_count(0)
    tab.press("Day after")
    tab.press("See your game")
    expect(tab.message).to_contain_text("You won this game.")
    tab.press("Statistics")
    assert tab.figures().items() >= {"Played": "1", "Won": "1", "Won unaided": "0"}.items()


def test_par_is_shown_with_the_deal_and_its_leaderboard_once_it_is_found(tab, service):
    winner = service.client.register("first_home")
    winner.upload(winner.post("/v1/daily/games", {}).expect(201), secret_line(service))
    tab.press("Daily")
    expect(tab.dialog.get_by_role("rowheader")).to_contain_text("first_home")
    expect(tab.dialog).not_to_contain_text("Par")
    tab.press("Close")

    next(find_pars(service.backend))
    par = winner.get("/v1/daily/today/leaderboard").expect(200)["par"]
    tab.press("Daily")
    expect(tab.dialog).to_contain_text(f"Par is {par} moves")
    expect(tab.dialog.get_by_role("table")).to_have_accessible_name(f"Leaderboard Par {par}")


def test_a_dialog_that_is_left_open_follows_midnight_and_the_close(service_and_site, new_tab):
    service, site = service_and_site
    tab = new_tab(site=site, fake_clock=True)
    tab.log_in("night_owl", button="Register")
    tab.api.post("/v1/daily/games", {}).expect(201)
    service.clock.set("2027-03-10T23:59:00")
    tab.press("Daily")
    expect(tab.dialog).to_contain_text(re.compile(r"win by Mar 11, 2:00\sAM, when this day closes"))
    service.clock.advance(120)
    tab.page.clock.fast_forward(15_000)
    expect(tab.dialog).to_contain_text("This day is over.")
    expect(tab.button("Resume ranked attempt")).to_be_enabled()
    service.clock.set("2027-03-11T02:01:00")
    tab.page.clock.fast_forward(15_000)
    expect(tab.button("Play unranked")).to_be_enabled()


def test_a_press_just_after_midnight_spends_no_attempt(tab, service):
    tab.log_in("night_owl", button="Register")
    service.clock.set("2027-03-10T23:59:00")
    tab.press("Daily")
    expect(tab.button("Play today’s deal")).to_be_enabled()
    service.clock.advance(120)
    tab.press("Play today’s deal")
    expect(tab.dialog).to_contain_text("A new day has begun")
    expect(tab.page.locator("#daily-date")).to_have_text("Thursday, March 11, 2027")
    assert tab.api.get("/v1/daily").expect(200)["deals"][0]["game_id"] is None
    with tab.dealing():
        tab.press("Play today’s deal")
    assert (tab.game["daily"]["date"], tab.game["daily"]["ranked"]) == ("2027-03-11", True)


def test_a_day_that_was_won_in_another_game_opens_as_won(tab, service):
    tab.log_in("all_rounder", button="Register")
    attempt = tab.api.post("/v1/daily/games", {"rules": "any_suit"}).expect(201)
    tab.api.upload(attempt, secret_line(service, rules="any_suit"))
    tab.press("Daily")
    expect(tab.dialog).to_contain_text("as all_rounder. Your game: won (Little Forty, any suit).")
    expect(tab.dialog.get_by_label("Game")).to_have_value("any_suit")
    tab.dialog.get_by_label("Game").select_option("pysol")
    tab.dialog.get_by_text("Calendar").click()
    expect(tab.page.locator("#month button")).to_have_accessible_name(re.compile(": won"))


def test_a_double_click_on_play_unranked_makes_one_game_and_opens_it(tab, service):
    tab.log_in("hasty", button="Register")
    service.clock.set("2027-03-11T12:00:00")
    tab.press("Daily")
    tab.press("Day before")
    with tab.dealing():
        tab.button("Play unranked").dblclick()
    games = tab.api.get("/v1/me/games").expect(200)["games"]
    assert [game["id"] for game in games if game["daily"]] == [tab.game["id"]]


def test_the_date_and_close_stay_in_sight_above_the_calendar(tab):
    tab.page.set_viewport_size({"width": 360, "height": 640})
    tab.log_in("small_phone", button="Register")
    assert tab.page.locator("#open-account span").bounding_box()["width"] > 60
    tab.press("Daily")
    tab.dialog.get_by_text("Calendar").click()
    day = tab.page.locator("#month button")
    for part in (day, tab.page.locator("#daily-date"), tab.button("Close")):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_yesterday_s_attempt_is_called_ranked_until_the_day_closes(tab, service):
    tab.log_in("night_owl", button="Register")
    attempt = tab.api.post("/v1/daily/games", {}).expect(201)
    for time, labels, is_ranked in [
        ("01:00", ["Resume ranked attempt"], True),
        ("02:01", ["Day before", "Play unranked"], False),
    ]:
        service.clock.set(f"2027-03-11T{time}:00")
        with tab.dealing():
            for each in ("Daily", *labels):
                tab.press(each)
        assert tab.game["daily"]["date"] == "2027-03-10"
        assert (tab.game["id"] == attempt["id"]) == tab.game["daily"]["ranked"] == is_ranked
        assert (tab.game["stock"] is None) == is_ranked
    expect(tab.page.locator("#deal-facts")).to_contain_text("Unranked")


def test_yesterday_s_deal_cannot_be_begun_until_the_day_closes(tab, service):
    tab.log_in("latecomer", button="Register")
    service.clock.set("2027-03-11T01:00:00")
    tab.press("Daily")
    tab.press("Day before")
    expect(tab.dialog).to_contain_text(re.compile(r"Mar 11, 2:00\sAM. The deal is secret until"))
    expect(tab.button("Not playable yet")).to_be_disabled()


def test_the_calendar_shows_how_each_day_went_and_a_past_day_is_played_from_it(tab, service):
    tab.log_in("regular", button="Register")
    tab.api.upload(tab.api.post("/v1/daily/games", {}).expect(201), secret_line(service))
    service.clock.set("2027-04-02T12:00:00")
    fix_daily_deals(service)
    days = tab.page.locator("#month button")

    def open_march():
        tab.press("Daily")
        tab.dialog.get_by_text("Calendar").click()
        expect(days).to_have_text(["2"])
        expect(tab.button("Month after")).to_be_disabled()
        tab.press("Month before")
        expect(days).to_have_text(["10", "11", "12"])

    open_march()
    expect(days.first).to_have_accessible_name("Wednesday, March 10, 2027: won (Little Forty)")
    wednesday = tab.dialog.get_by_text("We", exact=True)
    assert days.first.bounding_box()["x"] == wednesday.bounding_box()["x"]
    tab.press("Thursday, March 11, 2027: not played")
    with tab.dealing():
        tab.press("Play unranked")
    assert (tab.game["daily"]["date"], tab.game["daily"]["ranked"]) == ("2027-03-11", False)
    with tab.moving():
        tab.draw()
    open_march()
    expect(days.nth(1)).to_have_accessible_name("Thursday, March 11, 2027: begun (Little Forty)")
    begun = tab.game
    tab.keys("Escape")
    tab.load()
    open_march()
    days.nth(1).click()
    with tab.dealing():
        tab.press("Resume unranked")
    assert (tab.game["id"], tab.game["move_count"]) == (begun["id"], 1)


def test_a_leaderboard_that_is_left_open_stays_true(service_and_site, new_tab):
    service, site = service_and_site
    line, names = secret_line(service), (f"winner_{number}" for number in count())

    def win(log=line):
        player = service.client.register(next(names))
        player.upload(player.post("/v1/daily/games", {}).expect(201), log)

    for _ in range(11):
        win(f"d undo {line}")
    tab = new_tab(site=site, fake_clock=True)
    tab.press("Daily")
    listed = tab.page.locator("#leaderboard bdi")
    expect(listed).to_have_count(10)
    win()
    tab.press("Show more")
    expect(listed).to_have_count(12)
    assert (listed.first.text_content(), len(set(listed.all_text_contents()))) == ("winner_11", 12)
    win()
    tab.page.clock.fast_forward(15_000)
    expect(listed).to_have_count(13)


def test_a_closed_day_says_what_is_true_and_the_calendar_keeps_the_game(tab, service):
    tab.log_in("regular", button="Register")
    attempt = tab.api.post("/v1/daily/games", {"rules": "any_suit"}).expect(201)
    tab.api.upload(attempt, secret_line(service, rules="any_suit"))
    service.clock.set("2027-03-11T12:00:00")
    tab.press("Daily")
    expect(tab.dialog).to_contain_text("Your daily streak is 1 day, and your best 1.")
    tab.dialog.get_by_text("Calendar").click()
    tab.page.locator("#month button").first.click()
    expect(tab.dialog).to_contain_text("This deal closed with no ranked win.")
    expect(tab.dialog.get_by_label("Game", exact=True)).to_have_value("same_suit")
