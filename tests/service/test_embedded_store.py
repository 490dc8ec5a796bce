"""With no redis-server, `serve` keeps its data in the data folder."""

from contextlib import closing

import pytest

from little_forty.api import create_app
from little_forty.backend import Backend
from little_forty.backup import embedded as module
from little_forty.backup.contents import Totals, contents
from little_forty.backup.embedded import EmbeddedStore
from little_forty.settings import Settings
from little_forty.store.key_groups import GAME, main_group
from little_forty.worker import Worker
from tests.deploy.topology import kill_with_descendants
from tests.deploy.tour import take_the_tour
from tests.support.client import DRAW, in_process, over_http
from tests.support.processes import PATIENCE, eventually, require
from tests.support.saved_player import SavedPlayer

SETTINGS = Settings(pool_size=0, par_seconds=0, prepared_rules=("same_suit",), rate_limits=False)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "my data"


@pytest.fixture
def serve(launch, folder):
    return lambda **options: launch("serve", "--port", 0, "--data-dir", folder, **options)


def refusal(command):
    assert command.process.wait(PATIENCE) == 1
    return command.printed


def values(store):
    """Each key's items. Their order is left out, since a set has none."""
    return {
        (chunk.tag, name): sorted(value.items)
        for chunk in contents(store, Totals())
        for name, value in chunk.keys.items()
        if value
    }


def test_a_kill_a_stop_and_a_move_to_redis_lose_nothing(serve, folder):
    require("redis-server")
    first = serve(path="")
    player = SavedPlayer(api := over_http(first.ready_url()))
    last = main_group(GAME, api.new_game()["id"])
    file = folder / "embedded.jsonl.gz"
    eventually(lambda: file.exists() and last in EmbeddedStore(SETTINGS, file).store.reader.scan())
    kill_with_descendants(first)

    second = serve(path="")
    player.check(api := over_http(second.ready_url()))
    game = api.play(api.new_game(), DRAW)
    second.stop()
    assert {path.stat().st_mode & 0o777 for path in (file, folder / "secret-key")} == {0o600}

    with_redis = serve()
    player.check(api := over_http(with_redis.ready_url()))
    assert api.game(game) == game
    assert "Moved 4 games, 1 player" in with_redis.printed
    assert not list(folder.glob("*.gz"))
    with_redis.stop()

    assert "holds Redis's data, but neither redis-server" in refusal(serve(path=""))


def test_a_move_to_redis_that_was_cut_off_is_made_again(serve, folder):
    require("redis-server")
    half_moved = serve()
    stray = over_http(half_moved.ready_url()).new_game()
    half_moved.stop()
    embedded = EmbeddedStore(SETTINGS, None)
    game = in_process(create_app(Backend(SETTINGS, embedded.store))).new_game()
    embedded.save(file := folder / "embedded.jsonl.gz")
    assert "holds both" in refusal(serve())

    file.rename(folder / "moving.jsonl.gz")
    api = over_http(serve().ready_url())
    assert api.game(game) == game
    api.get(f"/v1/games/{stray['id']}").expect(404)


@pytest.mark.parametrize(
    ("name", "remedy"), [("embedded.jsonl.gz", "restore --replace"), ("dump.rdb", "appendonly.aof")]
)
def test_a_file_that_cannot_be_used_stops_the_start(serve, folder, name, remedy):
    folder.mkdir()
    (folder / name).write_text("REDIS0011")
    assert remedy in refusal(serve(path=""))
    assert (folder / name).read_text() == "REDIS0011"


def test_saving_only_changes_gives_the_whole_store(tmp_path):
    embedded, file = EmbeddedStore(SETTINGS, None), tmp_path / "file"
    backend = Backend(SETTINGS, embedded.store)
    api, worker = in_process(create_app(backend)), Worker(backend)

    def send_and_save(*request):
        answer = api.send(*request)
        embedded.save(file)
        return answer

    worker.start()
    with closing(embedded.store):
        eventually(embedded.store.leases.live_workers)
        SavedPlayer(api.but(send=send_and_save))
        take_the_tour(api.but(send=send_and_save))
        worker.stop()
        embedded.save(file)
        assert values(EmbeddedStore(SETTINGS, file).store) == values(embedded.store)

        file.unlink()
        api.get("/v1/daily").expect(200)
        embedded.save(file)
        assert not file.exists()


def test_writes_are_refused_while_the_file_cannot_be_saved(folder, monkeypatch, caplog):
    monkeypatch.setattr(module, "_PAUSE_SECONDS", 0.01)
    embedded, file = EmbeddedStore(SETTINGS, None), folder / "file"
    api = in_process(create_app(Backend(SETTINGS, embedded.store)))
    game = api.new_game()
    with embedded.saving(file):
        eventually(lambda: api.get("/readyz").expect(200)["store_full"])
        api.try_moves(game, DRAW).expect(503, "store_full")
        assert api.game(game) == game
        assert "cannot be saved" in caplog.text
        folder.mkdir()
        eventually(lambda: not api.get("/readyz").expect(200)["store_full"])
        game = api.play(game, DRAW)
    again = EmbeddedStore(SETTINGS, file)
    assert in_process(create_app(Backend(SETTINGS, again.store))).game(game) == game
