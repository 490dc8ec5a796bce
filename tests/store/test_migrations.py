"""What a release has stored must open in every later one. These dumps are never rewritten."""

import logging
import random
import sqlite3
import threading
from base64 import b64decode
from contextlib import closing
from pathlib import Path

import pytest

from little_forty.api import create_app
from little_forty.backend import Backend
from little_forty.backup.contents import Totals, contents
from little_forty.backup.file import BackupFile
from little_forty.backup.restoring import restore
from little_forty.common.days import DAY
from little_forty.common.errors import Unavailable
from little_forty.common.formats import FORMAT
from little_forty.migrations import boards, migrate, runner
from little_forty.store import health
from little_forty.store.clients import open_client
from little_forty.store.database import Database
from little_forty.store.outbox import Task
from tests.store import dumps
from tests.support.client import ADMIN_KEY, DRAW, PASSWORD, REDO, UNDO, in_process
from tests.support.games import LITTLE_FORTY
from tests.support.processes import eventually
from tests.support.service import Service, fail

# What commit 8d08071 stored with renamed, merged and hidden players, a day whose entries stand
# under usernames, open challenges, and one of each kind of work unfinished in the outbox. Its
# answers are those that the same commit gave once it had finished that work.
UNFINISHED = "3-unfinished"
# Format 4 with a database, in which all games but one are archived.
WITH_SQL = "4-sql"
FIRST_DAY = "{d:2027-03-10:same_suit}"


@pytest.fixture
def service(make_service):
    return make_service(admin_key=ADMIN_KEY)


def load(service, name):
    dumped = dumps.read(name)
    dumps.restore(service, dumped["keys"])
    service.clock.now = dumped["now"]
    return dumped


@pytest.fixture(params=range(1, FORMAT + 1))
def dumped(request, service):
    dumped = load(service, request.param)
    assert migrate(service.store)
    return dumped


def key_of(service, name):
    return f"{service.settings.key_prefix}:{name}"


def check_answers(api, dumped):
    for token, path, then in dumped["answers"]:
        assert as_then(api.but(token=token).get(path).expect(200), then) == then, path


def finish_outbox(service):
    service.clock.advance(100)
    while service.backend.outbox.process(limit=50):
        pass
    assert service.store.outbox.count() == 0


def as_then(now, then):
    """Today's answer without the fields and the rule sets that have been added since."""
    if isinstance(now, list) and len(now) > len(then or ()):
        now = [each for each in now if each["rules"] in LITTLE_FORTY]
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: as_then(now[name], then[name]) for name in now if name in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def test_stored_data_gives_the_answers_that_it_gave(api, dumped):
    check_answers(api, dumped)
    then = dumped["retried"]
    assert as_then(api.try_moves(then["game"], UNDO, UNDO, key="kept").expect(200), then) == then


def test_stored_games_deals_and_accounts_can_be_played_on(service, api, dumped):
    for token, game_id in dumped["unfinished"]:
        player = api.but(token=token)
        player.win_by_line(player.play({"id": game_id}, UNDO, REDO))
    account = api.log_in("player_one")
    assert account.post("/v1/daily/games").expect(200)["status"] == "won"
    assert service.store.deals.sizes("same_suit", ["hard"]) == [1]
    account.win_by_line(account.new_game(grade="hard"))
    assert (account.stats()["won"], service.store.deals.sizes("same_suit", ["hard"])) == (2, [0])


def test_a_stored_account_can_be_renamed_and_hidden(api, dumped):
    admin = api.but(token=ADMIN_KEY)
    (player,) = admin.get("/v1/admin/players?username=player_one").expect(200)["players"]
    board = "/v1/daily/2027-03-10/leaderboard"
    (entry,) = api.get(board).body["entries"]
    for change, entries in (
        ({"username": "renamed"}, [entry | {"username": "renamed"}]),
        ({"hidden": True}, []),
        ({"hidden": False, "username": "player_one"}, [entry]),
    ):
        admin.request("PATCH", f"/v1/admin/players/{player['id']}", change).expect(200)
        assert api.get(board).body["entries"] == entries


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
@pytest.mark.parametrize("game_has_expired", [False, True])
def test_a_stored_daily_win_is_in_the_calendar(service, api, number, game_has_expired):
    answers = load(service, number)["answers"]
    game_id = next(then["id"] for *_, then in answers if "version" in then and then.get("daily"))
    if game_has_expired:
        service.store.games.delete(game_id)
    migrate(service.store)
    account = api.log_in("player_one")
    (day,) = account.get("/v1/me/calendar?rules=same_suit").expect(200)["days"]
    assert (day["status"], day["game_id"], day["ranked"]) == ("won", game_id, True)


@pytest.mark.parametrize("dumped", range(3, FORMAT + 1), indirect=True)
def test_stored_events_can_be_read_and_a_stored_attempt_won(api, dumped):
    assert as_then(api.but(token=ADMIN_KEY).events(), dumped["events"]) == dumped["events"]
    token, game_id, line = dumped["attempt"]
    game = api.but(token=token).upload({"id": game_id}, f"undo {line}")
    assert [entry["moves"] for entry in api.entries(game["challenge"])] == [game["move_count"]]


@pytest.mark.parametrize("dumped", [3], indirect=True)
def test_stored_challenges_are_listed_and_their_close_and_a_guest_s_expiry_are_told(
    service, api, dumped
):
    admin, guest_id = api.but(token=ADMIN_KEY), dumped["attempt"][0].partition(".")[0]
    listed = admin.get("/v1/admin/challenges").expect(200)["challenges"]
    assert sorted(each["made_by_admin"] for each in listed) == [False, True]
    service.store.players.delete(guest_id)
    service.clock.advance(8 * DAY)
    service.backend.timers.process(limit=50)
    told = {(e["type"], e["challenge_id"] or e["player_id"]) for e in admin.events()}
    assert told >= {("player_deleted", guest_id), *(("challenge_closed", c["id"]) for c in listed)}


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_stored_games_can_be_archived_and_each_finished_one_gets_a_result(
    make_archiving_service, number
):
    service = make_archiving_service(archive_after=0)
    dumped = load(service, number)
    migrate(service.store)
    service.sweep()
    assert service.live_games() == set()
    check_answers(service.client, dumped)
    finished = service.sql("SELECT id FROM archived_games WHERE is_over ORDER BY id")
    assert service.sql("SELECT game_id AS id FROM results ORDER BY game_id") == finished != []


def test_stored_sql_gives_the_answers_that_it_gave_and_is_written_to(make_service, tmp_path):
    file = tmp_path / "history.sqlite3"
    service = make_service(admin_key=ADMIN_KEY, database_url=f"sqlite:///{file}")
    dumped = load(service, WITH_SQL)
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(dumped["sqlite"])
    assert migrate(service.store)
    check_answers(service.client, dumped)
    results = len(service.sql("SELECT id FROM results"))
    for token, game_id in dumped["unfinished"]:
        player = service.client.but(token=token)
        player.win_by_line(player.play({"id": game_id}, UNDO, REDO))
    service.archive()
    assert (service.live_games(), len(service.sql("SELECT id FROM results"))) == (
        set(),
        results + 2,
    )


def check_unfinished_work_gets_done(service, dumped):
    finish_outbox(service)
    api = service.client
    check_answers(api, dumped)
    events = api.but(token=ADMIN_KEY).events()
    # A win that is told of only now gets the id that its copies share.
    now, then = (
        {each["game_id"] if each["status"] == "won" else each["id"]: each for each in some}
        for some in (events, dumped["events"])
    )
    assert now.keys() == then.keys()
    for name, event in then.items():
        assert as_then(now[name], event) | {"id": event["id"]} == event
    assert len(service.stored_keys("{n:*")) == dumped["usernames"]


def test_the_last_release_s_unfinished_work_gets_done(service, api):
    dumped = load(service, UNFINISHED)
    migrate(service.store)
    check_unfinished_work_gets_done(service, dumped)
    api.register("half_renamed")
    token, game_id, line = dumped["attempt"]
    game = api.but(token=token).upload({"id": game_id}, f"undo {line}")
    assert [entry["username"] for entry in api.entries(game["challenge"])] == ["steady"]


@pytest.mark.parametrize("name", [*range(1, FORMAT), UNFINISHED])
def test_it_leaves_only_today_s_keys_and_keeps_their_lifetimes(service, name):
    before = load(service, name)["keys"]
    migrate(service.store)
    after, today = dumps.dump(service), dumps.read(WITH_SQL)["keys"]

    def kinds(keys):
        return {(key[1], key.rpartition("}:")[2].partition(":")[0]) for key in keys}

    assert kinds(after) - kinds(today) <= {("o", "entries"), ("g", "unrecorded"), ("a", "claim")}
    for key, (_, ttl, _) in after.items():
        if key.startswith("{d:"):
            assert ttl >= before[key.rpartition(":")[0] + ":deal"][1] - 60, key
        elif key in before:
            assert abs(ttl - before[key][1]) < 60, key


def test_a_retry_of_a_version_of_format_1_shows_the_time_and_undos_up_to_then(service, api):
    dumped = load(service, 1)
    migrate(service.store)
    then = dumped["retried"]["game"]
    service.clock.advance(50)
    assert api.play(then, UNDO)["undos_used"] == 2
    retried = api.play(then, UNDO, UNDO, key="kept")
    assert (retried["version"], retried["undos_used"], retried["elapsed_ms"]) == (2, 2, 0)
    won = next(then for *_, then in dumped["answers"] if then.get("status") == "won")
    record = service.backend.games.find(won["id"]).record
    assert [entry.counters for entry in service.backend.games.log(record)] == [(300_000, 0, 0)]


def test_a_leaderboard_that_has_outlived_its_deal_stays(service, api):
    load(service, 2)
    service.redis.delete(*(key_of(service, f"{FIRST_DAY}:{name}") for name in ("deal", "par")))
    migrate(service.store)
    service.clock.advance(100 * 86_400)
    (entry,) = api.get("/v1/daily/2027-03-10/leaderboard").expect(200)["entries"]
    assert entry["username"] == "player_one"
    player = api.log_in("player_one")
    player.post("/v1/daily/games", {"date": "2027-03-10"}).expect(404, "daily_not_found")
    assert api.register("other").get("/v1/me/calendar?to=2027-03-10").body["days"] == []
    player.delete("/v1/me").expect(204)
    assert service.stored_keys("*:winners") == []


class Killer:
    """Lets so many calls to Redis through, and fails all that follow."""

    def __init__(self, patch, calls):
        self.left = calls
        commands = Database.commands

        def counted(database):
            self.left -= 1
            return commands(database) if self.left >= 0 else fail()

        patch.setattr(Database, "commands", counted)


@pytest.mark.parametrize("name", [1, UNFINISHED])
def test_it_can_be_killed_at_any_point_and_run_again(make_service, monkeypatch, name):
    monkeypatch.setattr(boards, "_ENTRIES_PER_STEP", 2)
    service, chance = make_service(admin_key=ADMIN_KEY), random.Random(1)
    dumped, calls = load(service, name), 0
    # Each run gets a little further than the last, so that every stretch of work is cut short.
    while True:
        calls += chance.randint(1, 2)
        with monkeypatch.context() as patch:
            Killer(patch, calls)
            try:
                migrate(service.store)
                break
            except Unavailable:
                pass
    assert calls > 15
    if name == UNFINISHED:
        check_unfinished_work_gets_done(service, dumped)
    else:
        check_answers(service.client, dumped)


@pytest.mark.parametrize("name", ["state", "profile", "stats"])
def test_what_an_old_process_writes_meanwhile_is_kept(service, api, monkeypatch, name):
    dumped = load(service, 3)
    token, game_id, _ = dumped["attempt"]
    tag = f"g:{game_id}" if name == "state" else f"p:{token.partition('.')[0]}"
    key, redis, run_all = key_of(service, f"{{{tag}}}:{name}"), service.redis, Database.run_all
    writes = {
        "state": lambda: redis.set(
            key, b"restamp!" + redis.get(key)[8:].replace(b"true}", b"false}")
        ),
        "profile": lambda: redis.hset(key, "later_rules", "diplomat"),
        "stats": lambda: redis.set(key, redis.get(key).replace(b'"played":2', b'"played":7')),
    }

    def write_after_the_read(database, calls):
        replies = run_all(database, calls)
        if any(key in call.keys for call in calls):
            writes.pop(name, list)()
        return replies

    monkeypatch.setattr(Database, "run_all", write_after_the_read)
    migrate(service.store)
    player = api.but(token=token)
    written = {
        "state": player.game({"id": game_id})["challenge"]["from_game"] is False,
        "profile": player.get("/v1/me").body["settings"]["rules"] == "diplomat",
        "stats": player.stats()["played"] == 7,
    }
    assert [each for each in written if written[each]] == [name]


@pytest.mark.parametrize("number", range(1, FORMAT))
def test_what_an_old_process_writes_afterwards_is_converted_when_it_is_met(service, api, number):
    migrate(service.store)
    dumped = load(service, number)
    refusals = 0
    for token, path, _ in dumped["answers"]:
        while (answer := api.but(token=token).get(path)).status != 200:
            answer.expect(503, "migrating")
            assert service.backend.outbox.process(limit=50)
            refusals += 1
    assert refusals > 3
    check_answers(api, dumped)


def test_a_damaged_record_stops_no_other(service, api, caplog):
    dumped = load(service, 3)
    service.redis.set(key_of(service, "{g:broken}:state"), b"12345678\x03 cut short")
    service.redis.rpush(key_of(service, "{p:broken}:profile"), "no hash")
    assert migrate(service.store)
    assert caplog.text.count("broken} is damaged") == 2
    check_answers(api, dumped)


@pytest.mark.parametrize("name", ["stats", "state"])
def test_a_player_with_damaged_statistics_or_games_keeps_their_account_and_rank(service, api, name):
    load(service, 1)
    for key in service.stored_keys(f"*:{name}"):
        service.redis.set(key, "12345678[damaged")
    migrate(service.store)
    assert api.log_in("player_one").get("/v1/daily/today/leaderboard").body["me"]["rank"] == 1


def test_an_old_process_refuses_every_player_before_any_entry_moves(service, monkeypatch):
    """Otherwise its merge of a guest would find no entry to give to the account."""
    load(service, UNFINISHED)
    formats, with_ids = set(), boards._with_ids

    def look(*arguments):
        formats.update(service.redis.hget(k, "format") for k in service.stored_keys("*:profile"))
        return with_ids(*arguments)

    monkeypatch.setattr(boards, "_with_ids", look)
    migrate(service.store)
    assert formats == {b"%d" % FORMAT}


def test_all_the_games_of_a_player_whom_an_old_process_made_are_converted_at_once(service, api):
    migrate(service.store)
    guest = api.but(token=load(service, 3)["attempt"][0])
    guest.get("/v1/me/games").expect(503, "migrating")
    while service.backend.outbox.process(limit=50):
        pass
    assert len(guest.get("/v1/me/games").expect(200)["games"]) == 3


def test_work_that_it_queues_is_tried_again_after_pauses_that_double(service, monkeypatch):
    service.store.outbox.request(Task.RECORD_RESULT, "a-game")
    started, tried_at = service.clock(), []
    monkeypatch.setattr(
        service.store.games,
        "load_many",
        lambda *_: fail(tried_at.append(service.clock() - started)),
    )
    for _ in range(50):
        service.backend.outbox.process(limit=5)
        service.clock.advance(1)
    assert tried_at == [0, 5, 10, 20, 40]


def test_a_backup_of_format_3_is_migrated_as_it_is_restored(service, api):
    """The file holds the keys of format-3.json, with each lifetime a century longer."""
    with (Path(__file__).parent / "backup-1.jsonl.gz").open("rb") as file:
        restore(service.store, BackupFile(file).chunks())
    dumped = dumps.read(3)
    service.clock.now = dumped["now"]
    check_answers(api, dumped)
    events = dumped["keys"]["{events}:log"][2].values()
    stored = service.redis.xrange(key_of(service, "{events}:log"))
    assert [fields[b"event"] for _, fields in stored] == list(map(b64decode, events))


def test_a_store_can_be_backed_up_before_its_migration_but_not_during_it(make_service, service):
    dumped, copy = load(service, UNFINISHED), make_service(admin_key=ADMIN_KEY)
    before = dumps.contents(service)
    restore(copy.store, list(contents(service.store, Totals())))
    assert dumps.contents(service) == before
    copy.clock.now = dumped["now"]
    check_unfinished_work_gets_done(copy, dumped)

    chunks = contents(service.store, Totals())
    next(chunks)
    migrate(service.store)
    with pytest.raises(Unavailable, match="being upgraded"):
        list(chunks)


@pytest.fixture
def on_redis(shared_redis):
    """A service to load a dump into, and a maker of processes that check and migrate its store."""
    url = {"redis_url": shared_redis.url, "allow_data_loss": True, "admin_key": ADMIN_KEY}
    service, backends = Service(open_client, **url), []

    def start():
        backends.append(Backend(service.settings, clock=service.clock))
        return in_process(create_app(backends[-1]))

    yield service, start
    for each in (service, *(backend.store for backend in backends)):
        each.close()


def test_one_process_migrates_and_all_say_so_until_it_is_done(on_redis, monkeypatch, caplog):
    caplog.set_level(logging.INFO)
    service, start = on_redis
    dumped, may_go_on, runs = load(service, 2), threading.Event(), []
    monkeypatch.setattr(runner, "move_pools", lambda _: runs.append(may_go_on.wait()))
    apis = [start(), start()]
    for api in apis:
        api.get("/readyz").expect(503, "migrating")
        api.post("/v1/tokens", {"username": "player_one", "password": PASSWORD}).expect(503)
        api.get("/healthz").expect(200)
    may_go_on.set()
    for api in (*apis, start()):
        eventually(lambda api=api: api.get("/readyz").status == 200)
        check_answers(api, dumped)
    assert (runs, caplog.text.count("the games are done")) == ([True], 1)


def test_a_migration_that_fills_redis_says_so_and_goes_on_once_there_is_room(own_redis):
    with closing(Service(open_client, redis_url=own_redis.url, admin_key=ADMIN_KEY)) as service:
        dumped = load(service, 3)
        own_redis.client.config_set("maxmemory", 1)
        with closing((backend := Backend(service.settings, clock=service.clock)).store):
            api = in_process(create_app(backend))
            assert "migration has stalled" in api.get("/readyz").expect(503, "store_full")["detail"]
            own_redis.client.config_set("maxmemory", 0)
            eventually(lambda: api.get("/readyz").status == 200)
            check_answers(api, dumped)


def test_a_store_that_a_later_release_is_migrating_is_left_alone(on_redis, monkeypatch):
    monkeypatch.setattr(health, "CHECK_SECONDS", 0)
    service, start = on_redis
    api = start()
    game = api.new_game()
    service.redis.set(key_of(service, "{health}:format"), f"{FORMAT + 1} unfinished")
    before = dumps.contents(service)
    assert f"format {FORMAT + 1}" in api.try_moves(game, DRAW).expect(503, "newer_format")["detail"]
    start().get("/readyz").expect(503, "newer_format")
    assert dumps.contents(service) == before
