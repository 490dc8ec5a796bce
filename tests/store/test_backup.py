"""What a backup holds, and what a restore makes of it."""

import gzip
import random
from pathlib import Path

import pytest

from little_forty.backup.contents import Totals, contents
from little_forty.backup.file import BackupError, BackupFile, pack, write_file
from little_forty.backup.restoring import restore
from little_forty.common.formats import FORMAT
from little_forty.migrations import migrate
from little_forty.store import group_reader
from little_forty.store.key_groups import GAME, PLAYER, Chunk, Value
from tests.store import dumps
from tests.support.client import ADMIN_KEY, DRAW, RESIGN

HERE = Path(__file__).parent


@pytest.fixture
def file(tmp_path):
    return tmp_path / "backup.jsonl.gz"


def back_up(service, file, chunks=None):
    write_file(file, "", pack(chunks or contents(service.store, Totals())))


def restored(service, file):
    with file.open("rb") as opened:
        service.totals = restore(service.store, BackupFile(opened).chunks())
    return service


def lasting(service):
    """Each key's type and value, and whether it expires."""
    return {
        name: (kind, ttl > 0, value)
        for name, (kind, ttl, value) in dumps.dump(service).items()
        if not name.endswith(":rate") and not name.startswith("{r:")
    }


def pausing(chunks, is_the_moment, act):
    """Acts once, after the first chunk that marks the moment."""
    for chunk in chunks:
        yield chunk
        if act and is_the_moment(chunk):
            act = act() and None
    assert not act


@pytest.mark.parametrize("page", [2000, 2])
def test_every_key_comes_back_under_another_prefix(make_service, file, monkeypatch, page):
    monkeypatch.setattr(group_reader, "PAGE", page)
    service = make_service(admin_key=ADMIN_KEY)
    dumps.restore(service, dumps.read(FORMAT)["keys"])
    player = service.client.register("one_more")
    player.play(player.new_game(), DRAW, RESIGN, key="a key")
    back_up(service, file)
    copy = restored(make_service(admin_key=ADMIN_KEY), file)

    assert lasting(copy) == lasting(service)
    assert {kind for kind, *_ in lasting(copy).values()} == set(group_reader.ITEMS_PER_ELEMENT)
    ttls = [
        {name: ttl for name, (_, ttl, _) in dumps.dump(each).items()} for each in (service, copy)
    ]
    assert all(abs(ttls[0][name] - ttl) < 60 for name, ttl in ttls[1].items())
    assert copy.totals[GAME] == len(service.stored_keys("{g:*:state"))
    assert file.stat().st_mode & 0o777 == 0o600


def test_large_chunks_are_packed_a_few_at_a_time():
    page = Chunk("events", {"log": Value("list", 0, [b"x" * 100_000])}, append=True)
    assert [packed.lines for packed in pack([page] * 10)] == [2] * 5


def test_a_restore_deletes_only_its_own_prefix(make_service, file):
    service, neighbour = make_service(), make_service()
    kept, theirs = service.client.new_game(), neighbour.client.new_game()
    back_up(service, file)
    later = service.client.new_game()
    assert str(restored(service, file).totals) == "1 game, 0 players and 0 boards"
    assert service.client.game(kept) == kept
    service.client.get(f"/v1/games/{later['id']}").expect(404)
    assert neighbour.client.game(theirs) == theirs


def test_what_has_expired_since_the_backup_stays_gone(make_service, file):
    service = make_service()
    service.client.new_game()

    def aged(chunk):
        keys = {name: each and each._replace(expires_at=1000) for name, each in chunk.keys.items()}
        return chunk._replace(keys=keys)

    back_up(service, file, map(aged, contents(service.store, Totals())))
    assert restored(service, file).stored_keys("{g:*") == []


def test_a_long_game_that_moves_while_it_is_read_comes_back_whole(make_service, file, monkeypatch):
    monkeypatch.setattr(group_reader, "PAGE", 2)
    service = make_service()
    api = service.client
    game = api.play(api.new_game(), DRAW)
    for _ in range(4):
        api.play(game, DRAW)
    chunks = contents(service.store, Totals())
    back_up(service, file, pausing(chunks, lambda c: c.append, lambda: api.play(game, DRAW)))
    migrate(service.store)
    assert lasting(restored(make_service(), file)) == lasting(service)


@pytest.mark.parametrize("read_first", ["guest", "account"])
def test_a_merge_during_a_backup_loses_nothing(make_service, file, monkeypatch, read_first):
    service = make_service()
    monkeypatch.setattr(group_reader, "_GROUPS_PER_PIPELINE", 1)
    players = {"guest": service.client.guest(), "account": service.client.register("keeper")}
    guest, first = players["guest"], f"{PLAYER}:{players[read_first].player_id()}"
    guest.play(guest.new_game(), DRAW, RESIGN)
    playing = guest.play(guest.new_game(), DRAW)
    scan = service.store.reader.scan
    # Games, then the one player, then the other.
    order = lambda group: (group.kind != GAME, group.tag != first)  # noqa: E731
    monkeypatch.setattr(service.store.reader, "scan", lambda *of: sorted(scan(*of), key=order))
    chunks = contents(service.store, Totals())
    back_up(
        service, file, pausing(chunks, lambda c: c.tag == first, lambda: guest.log_in("keeper"))
    )

    copy = restored(make_service(), file)
    account = copy.client.log_in("keeper")
    assert account.stats() == players["account"].stats()
    assert account.play(playing, DRAW)["version"] == 2
    assert copy.totals[PLAYER] == 1


def test_a_player_who_is_renamed_during_a_backup_can_log_in(make_service, file):
    service = make_service()
    player = service.client.register("before")

    def rename():
        player.request("PATCH", "/v1/me", {"username": "after"}).expect(200)

    chunks = contents(service.store, Totals())
    back_up(service, file, pausing(chunks, lambda chunk: "profile" in chunk.keys, rename))
    assert restored(make_service(), file).client.log_in("before").player_id() == player.player_id()


def test_a_file_that_is_cut_or_changed_anywhere_is_refused(tmp_path):
    whole, chance = (HERE / "backup-1.jsonl.gz").read_bytes(), random.Random(1)
    lines = gzip.decompress(whole).splitlines(keepends=True)
    spoilt = [b"", b"REDIS0011", whole[:-1], whole + b"more", whole + whole]
    spoilt += [
        gzip.compress(b"".join(each)) for each in (lines[:-1], lines[:2] + lines[3:], lines[1:])
    ]
    # Past gzip's own header, some of whose bytes mean nothing.
    for at in chance.sample(range(10, len(whole)), 50):
        spoilt += [whole[:at], whole[:at] + bytes([whole[at] ^ 0x10]) + whole[at + 1 :]]
    for content in spoilt:
        (tmp_path / "file").write_bytes(content)
        with (tmp_path / "file").open("rb") as opened, pytest.raises(BackupError, match="damaged"):
            list(BackupFile(opened).chunks())


@pytest.mark.parametrize(
    "first", ['"little_forty_backup":2,"format":4', '"little_forty_backup":1,"format":99']
)
def test_a_later_release_s_file_is_refused(file, first):
    file.write_bytes(gzip.compress(f"{{{first}}}\n".encode()))
    with file.open("rb") as opened, pytest.raises(BackupError, match="later release"):
        BackupFile(opened)


def test_a_backup_that_fails_leaves_the_earlier_one(file):
    file.write_text("earlier")

    def lines():
        yield from pack([Chunk("g:1", {"state": None})])
        raise OSError("No space left on device")

    with pytest.raises(OSError, match="No space"):
        write_file(file, "", lines())
    assert [each.read_text() for each in file.parent.iterdir()] == ["earlier"]
