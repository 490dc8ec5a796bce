"""Work that grows with a game's length gives other requests turns. Turns are counted, not timed."""

import socket
from itertools import count
from types import SimpleNamespace

import gevent
import pytest
from gevent.socket import wait_read

from little_forty.common import pacing
from little_forty.common.pacing import paced
from tests.support.client import DRAW

LENGTH = 100
# In this deal, these moves take a card to and fro.
NUMBER, MOVES = 1, ["81", "18"] * (LENGTH // 2)
POSITION = f"{NUMBER} {' '.join(MOVES)}"


def use_clock(monkeypatch, sleep, slices_per_reading=2.0):
    clock = count(step=slices_per_reading * pacing.SLICE_SECONDS)
    monkeypatch.setattr(pacing, "time", SimpleNamespace(monotonic=clock.__next__, sleep=sleep))


@pytest.fixture
def pauses(monkeypatch):
    """Each item of a loop takes over a slice, so all but the first follow a pause."""
    made = []
    use_clock(monkeypatch, made.append)
    return made


def test_a_greenlet_that_waits_for_a_socket_is_served_during_a_long_loop(monkeypatch):
    use_clock(monkeypatch, gevent.sleep)
    ours, theirs = socket.socketpair()
    received = []

    def receive():
        while len(received) < 5:
            wait_read(theirs.fileno())
            received.append(theirs.recv(1))

    with ours, theirs:
        other = gevent.spawn(receive)
        for _ in paced(range(20)):
            ours.send(b"x")
        other.kill()
    assert received == [b"x"] * 5


def test_a_loop_pauses_once_a_slice(monkeypatch):
    made = []
    use_clock(monkeypatch, made.append, slices_per_reading=0.105)
    assert list(paced(range(101))) == list(range(101))
    assert len(made) == 10


def test_an_ordinary_move_never_pauses(api, pauses):
    assert api.play(api.new_game(), DRAW)["version"] == 1
    assert not pauses


@pytest.mark.parametrize(
    ("method", "path", "body", "loops"),
    [
        ("GET", "/v1/games/{id}/history", None, 6),
        ("GET", "/v1/games/{id}/log", None, 2),
        ("GET", "/v1/games/{id}/export", None, 4),
        ("POST", "/v1/games/{id}/analyses?wait=0", {}, 4),
        ("POST", "/v1/games/{id}/moves", {"log": " ".join(MOVES)}, 4),
        ("POST", "/v1/games/{id}/moves", {"moves": [{"type": "restart"}]}, 1),
        ("POST", "/v1/games", {"position": POSITION}, 5),
        ("POST", "/v1/solves?wait=0", {"position": POSITION}, 1),
    ],
)
def test_each_loop_over_a_game_s_moves_pauses(api, pauses, method, path, body, loops):
    game = api.new_game(position=POSITION)
    pauses.clear()
    assert api.request(method, path.format(id=game["id"]), body).status < 300
    assert len(pauses) >= loops * (LENGTH - 1)


def test_a_retry_and_a_player_s_export_pause_between_versions(api, pauses):
    player = api.guest()
    game = player.new_game(deal_number=str(NUMBER))
    path = f"/v1/games/{game['id']}/moves"
    for index, move in enumerate(MOVES[:10]):
        first = player.post(path, {"log": move}, key=f"move {index}").expect(200)
    assert not pauses
    assert player.post(path, {"log": MOVES[9]}, key="move 9").expect(200) == first
    assert len(pauses) >= 9
    pauses.clear()
    player.get("/v1/me/export").expect(200)
    assert len(pauses) >= 9
