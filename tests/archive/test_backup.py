"""A backup holds the archive and the results, whatever leaves Redis or comes back meanwhile."""

import pytest

from little_forty.backup.contents import Totals, contents
from little_forty.backup.file import BackupError, BackupFile, Rows, pack, write_file
from little_forty.backup.restoring import restore
from little_forty.store import group_reader
from little_forty.store.key_groups import GAME, PLAYER
from tests.support.client import DRAW, RESIGN, UNDO


@pytest.fixture
def file(tmp_path):
    return tmp_path / "backup.jsonl.gz"


def back_up(service, file, after_each=lambda line: None):
    def lines():
        for line in contents(service.store, Totals(), service.backend.database):
            yield line
            after_each(line)

    write_file(file, "", pack(lines()))


def restored(service, file):
    with file.open("rb") as opened:
        lines = BackupFile(opened).contents()
        service.totals = restore(service.store, lines, service.backend.database)
    return service


def results(service):
    service.sweep()
    return service.sql("SELECT * FROM results ORDER BY game_id")


def test_games_and_results_come_back_in_place_of_what_was_there(
    service, player, make_archiving_service, file
):
    finished, idle = player.play(player.new_game(), RESIGN), player.play(player.new_game(), DRAW)
    revived, deleted = player.new_game(), player.new_game()
    service.archive()
    # Its event has expired, so that only the table has this result.
    service.redis.delete(*service.stored_keys("{events}:*"))
    revived = player.play(revived, DRAW)
    player.delete(f"/v1/games/{deleted['id']}").expect(204)
    back_up(service, file)

    copy = make_archiving_service()
    replaced = copy.client.play(copy.client.new_game(), RESIGN)
    copy.archive()
    again = restored(copy, file).client.but(token=player.token)
    assert str(copy.totals).endswith("(and 4 archived games and 1 result)")
    assert [again.game(game) for game in (finished, idle, revived)] == [finished, idle, revived]
    assert {again.get(f"/v1/games/{game['id']}").status for game in (deleted, replaced)} == {404}
    assert again.get("/v1/me/games").body == player.get("/v1/me/games").body
    assert results(copy) == results(service)
    assert again.play(idle, UNDO)["move_count"] == 0


def test_with_no_database_the_archived_games_are_restored_to_redis(
    service, player, make_service, file
):
    games = [player.play(player.new_game(), command) for command in (DRAW, RESIGN)]
    service.archive()
    back_up(service, file)
    copy = restored(make_service(), file)
    again = copy.client.but(token=player.token)
    assert again.get("/v1/me/games").body == player.get("/v1/me/games").body
    again.play(games[0], RESIGN)
    assert (again.stats()["played"], len(copy.live_games())) == (2, 2)
    again.get(f"/v1/games/{'x' * 22}").expect(404)


@pytest.mark.parametrize("read_first", [GAME, PLAYER])
@pytest.mark.parametrize("target", [{}, {"database_url": None}], ids=["database", "none"])
def test_a_game_that_is_archived_during_a_backup_is_whole(
    service, player, make_archiving_service, file, monkeypatch, read_first, target
):
    game, scan = player.play(player.new_game(), DRAW), service.store.reader.scan
    monkeypatch.setattr(group_reader, "_GROUPS_PER_PIPELINE", 1)
    monkeypatch.setattr(
        service.store.reader,
        "scan",
        lambda *kinds: sorted(scan(*kinds), key=lambda group: group.kind != read_first),
    )
    back_up(service, file, lambda _: service.live_games() and service.archive())
    again = restored(make_archiving_service(**target), file).client.but(token=player.token)
    again.new_game()
    assert again.get("/v1/me/games").body["games"].count(game) == 1
    again.play(game, RESIGN)
    stats = again.stats()
    assert (stats["played"], stats["streak_game_id"]) == (1, None)


def test_a_game_that_ends_and_leaves_after_the_rows_were_read_is_whole(
    service, player, make_archiving_service, file
):
    game, ended = player.play(player.new_game(), DRAW), []
    service.archive()

    def end_and_archive(line):
        if isinstance(line, Rows) and not ended:
            ended.append(player.play(game, RESIGN))
            service.archive()

    back_up(service, file, end_and_archive)
    copy = restored(make_archiving_service(), file)
    assert [copy.client.but(token=player.token).game(game)] == ended
    assert len(results(copy)) == 1


def test_a_backup_without_the_database_is_refused(service, api):
    api.new_game()
    service.archive()
    with pytest.raises(BackupError, match="DATABASE_URL"):
        list(contents(service.store, Totals()))
