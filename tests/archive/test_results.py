"""The table `results`, and what becomes of a player's rows."""

import re
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from little_forty.api.schemas.feed import FeedEventSchema
from little_forty.common.days import DAY
from little_forty.common.errors import ArchiveUnavailable
from little_forty.sql import tables
from little_forty.sql.schema import VERSION_TABLE
from tests.support.challenges import make_challenge, win
from tests.support.client import DRAW, RESIGN
from tests.support.daily import fix_daily_deals, secret_line

MANUAL = (Path(__file__).parents[2] / "docs/history.md").read_text()


def owners(service):
    service.sweep()
    games = service.sql("SELECT owner AS id FROM archived_games")
    return [row["id"] for row in games + service.sql("SELECT player_id AS id FROM results")]


def test_a_finished_game_has_one_row_with_the_feed_s_fields(service, api, admin):
    fix_daily_deals(service)
    login = admin.post("/v1/admin/tokens", {"external_id": "it's 100%"}).expect(201)
    user = api.but(token=login["token"])
    win(service, user, make_challenge(service, admin, label="'; DROP TABLE results; --"))
    user.upload(user.post("/v1/daily/games").body, secret_line(service))
    api.play(api.new_game(), DRAW)
    service.sweep()
    # The whole feed is applied again, as after a restore.
    service.redis.delete(*service.stored_keys("*:copied"))
    service.archive()
    rows = {row["game_id"]: row for row in service.sql("SELECT * FROM results")}
    events = admin.events()
    assert len(rows) == len(events) == 2
    for event in events:
        row = rows[event["game_id"]]
        assert str(row.pop("at")).startswith(event["at"].replace("T", " ").rstrip("Z"))
        row["daily_date"] = row["daily_date"] and str(row["daily_date"])
        assert row == {name: event.get(name) for name in row}
    assert set(FeedEventSchema().fields) - set(tables.results.columns.keys()) == {
        "type",
        "guest_id",
    }


def test_any_external_id_can_be_stored(service, api, admin):
    login = admin.post("/v1/admin/tokens", {"external_id": "a\0b"}).expect(201)
    user = api.but(token=login["token"])
    user.play(user.new_game(), RESIGN)
    service.sweep()
    assert service.sql("SELECT external_id FROM results") == [{"external_id": "a\ufffdb"}]


def test_a_game_whose_event_is_gone_gets_its_row_when_it_is_archived(service, admin, player):
    player.play(player.new_game(), RESIGN)
    (event,) = admin.events()
    service.redis.delete(*service.stored_keys("{events}:*"))
    service.archive()
    assert service.sql("SELECT id, game_id FROM results") == [
        {"id": event["id"], "game_id": event["game_id"]}
    ]


def test_a_merge_moves_games_and_rows_and_a_deletion_erases_them(service, api, admin, player):
    challenge, friend = make_challenge(service, player, label="Quintessa's"), api.guest()
    friend.play(friend.attempt(challenge), RESIGN)
    game = player.play(player.new_game(), RESIGN)
    login = admin.post("/v1/admin/tokens", {"external_id": "user-1"}).expect(201)
    account, ids = api.but(token=login["token"]), (login["player"]["id"], friend.player_id())
    service.archive()
    account.post("/v1/me/guests", {"guest_token": player.token}).expect(204)
    assert account.get("/v1/me/games").body["games"] == [game]
    assert sorted(owners(service)) == sorted(ids * 2)
    assert len(service.sql("SELECT id FROM results WHERE external_id = 'user-1'")) == 1
    account.delete("/v1/me").expect(204)
    assert owners(service) == [friend.player_id()] * 2
    assert service.sql("SELECT label, maker_id FROM results") == [{"label": None, "maker_id": None}]


def test_a_guest_who_expires_is_erased_with_games_in_either_place(service, player):
    player.play(player.new_game(), RESIGN)
    service.archive()
    player.play(player.new_game(), RESIGN)
    service.redis.delete(*service.stored_keys("{p:*"))
    service.clock.advance(service.settings.token_ttl)
    service.backend.timers.process(limit=5)
    service.sweep()
    assert (owners(service), service.stored_keys("{g:*")) == ([], [])


def test_a_merge_unranks_an_archived_attempt_that_is_a_second_one(service, api, admin, player):
    challenge, account = make_challenge(service, admin), api.register("keeper")
    account.play(account.attempt(challenge), DRAW)
    second = player.play(player.attempt(challenge), DRAW)
    service.archive()
    player.log_in("keeper")
    assert account.game(second)["challenge"]["ranked"] is False


def test_the_manual_s_queries_run_and_it_names_every_column(service, api, admin):
    challenge = make_challenge(service, admin)
    for seconds in (1, 600):
        win(service, api.guest(), challenge, seconds)
    service.clock.advance(DAY)
    api.play(api.new_game(), RESIGN)
    service.sweep()
    (queries,) = re.findall(r"```sql\n(.*?)```", MANUAL, re.DOTALL)
    by_day, by_grade, too_fast = (service.sql(each) for each in queries.split(";")[:-1])
    assert [(row["games"], row["players"]) for row in by_day] == [(1, 0), (2, 2)]
    assert [(row["grade"], row["percent_won"]) for row in by_grade] == [(challenge["grade"], 100)]
    assert [row["server_elapsed_ms"] for row in too_fast] == [1000]
    assert set(tables.results.columns.keys()) <= set(re.findall(r"`(\w+)`", MANUAL))


def test_the_revisions_make_the_tables_that_the_code_uses(service):
    service.sweep()
    service.sql("SELECT 1")
    with service.backend.database.reading() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, tables.metadata) == []


def test_the_operator_s_own_tables_are_left_alone(service, api):
    database = service.backend.database
    theirs = ["games", "alembic_version"]
    with database.reading() as connection:
        theirs += ["results"] * (connection.dialect.name == "postgresql")
        for table in theirs:
            connection.exec_driver_sql(f"CREATE TABLE IF NOT EXISTS {table} AS SELECT 'x' AS own")
    api.play(api.new_game(), RESIGN)
    service.archive()
    with database.reading() as connection:
        for table in theirs:
            assert connection.exec_driver_sql(f"SELECT * FROM {table}").all() == [("x",)]
    assert len(service.sql("SELECT id FROM results")) == 1


def test_tables_of_a_later_release_are_not_written_to(service, make_archiving_service, caplog):
    service.sweep()
    service.sql(f"UPDATE {VERSION_TABLE} SET version_num = '99' RETURNING version_num")
    same = {name: getattr(service.settings, name) for name in ("database_url", "key_prefix")}
    with pytest.raises(ArchiveUnavailable):
        make_archiving_service(**same).sweep()
    assert "later release" in caplog.text


@pytest.mark.parametrize("make_archiving_service", ["sqlite"], indirect=True)
def test_nothing_of_a_deleted_player_is_left_in_sqlite_s_files(service, api, admin, tmp_path):
    login = admin.post("/v1/admin/tokens", {"external_id": "quintessa"}).expect(201)
    user = api.but(token=login["token"])
    user.play(user.new_game(), RESIGN)

    def is_stored():
        return any(b"quintessa" in file.read_bytes() for file in tmp_path.glob("*.sqlite3*"))

    service.archive()
    assert is_stored()
    user.delete("/v1/me").expect(204)
    service.backend.archiver.feed.copy_page()
    assert not is_stored()
