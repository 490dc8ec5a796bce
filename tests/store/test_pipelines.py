"""Greenlets that share a round trip. The socket is not patched, so only the gathering yields."""

import gevent
import pytest
from gevent import monkey
from gevent.event import Event
from redis.connection import AbstractConnection
from redis.exceptions import DataError, ResponseError, TimeoutError

from little_forty.common.errors import Unavailable
from little_forty.store import pipelines
from little_forty.store.database import Database
from little_forty.store.scripts import Script

ADD = Script(keys="count", args="amount", lua="return redis.call('INCRBY', count, amount)")


@pytest.fixture
def database(own_redis, monkeypatch):
    database = Database(lambda: own_redis.client, "lf")
    database.run(ADD, "loaded", amount=0)
    monkeypatch.setattr(monkey, "is_module_patched", lambda _: True)
    return database


@pytest.fixture
def sent(monkeypatch):
    """How many script calls each write to Redis has held."""
    counts, send = [], AbstractConnection.send_packed_command

    def counting(connection, packed, *arguments, **options):
        if count := b"".join(packed).count(b"EVAL"):
            counts.append(count)
        return send(connection, packed, *arguments, **options)

    monkeypatch.setattr(AbstractConnection, "send_packed_command", counting)
    return counts


def add_at_once(database, *requests):
    """Each request is a list of amounts. Returns its replies, or the type of its error."""

    def add(number, amounts):
        try:
            return database.run_all([database.call(ADD, str(number), amount=n) for n in amounts])
        except Exception as error:
            return type(error)

    greenlets = [gevent.spawn(add, *request) for request in enumerate(requests)]
    return [greenlet.get() for greenlet in greenlets]


def test_requests_share_a_round_trip_and_each_gets_its_own_replies(database, sent):
    assert add_at_once(database, [1, 2], [10], [100, 200]) == [[1, 3], [10], [100, 300]]
    assert add_at_once(database, [4]) == [[7]]
    assert sent == [5, 1]


@pytest.fixture
def slow_reply(database, monkeypatch):
    """Starts a request whose reply is not read until the event is set."""
    arrived, read = Event(), AbstractConnection.read_response

    def read_late(*arguments, **options):
        if gevent.getcurrent() is slow:
            arrived.wait()
        return read(*arguments, **options)

    slow = gevent.Greenlet(database.run, ADD, "slow", amount=1)
    monkeypatch.setattr(AbstractConnection, "read_response", read_late)
    slow.start()
    gevent.idle()
    yield arrived
    arrived.set()
    assert slow.get() == 1


def test_commands_gather_while_a_round_trip_is_under_way(database, slow_reply, sent, monkeypatch):
    monkeypatch.setattr(pipelines, "MAX_GATHER_SECONDS", 600)
    later = []
    for amount in (1, 2):
        later.append(gevent.spawn(database.run, ADD, "later", amount=amount))
        gevent.idle()
    slow_reply.set()
    assert [each.get() for each in later] == [1, 3]
    assert sent == [2]


def test_a_round_trip_that_hangs_holds_up_no_later_one(database, slow_reply):
    assert add_at_once(database, [1], [2]) == [[1], [2]]


def test_a_script_that_redis_has_forgotten_runs_once_for_each(database, own_redis):
    own_redis.client.script_flush()
    assert add_at_once(database, [1], [2]) == [[1], [2]]


@pytest.mark.parametrize(
    ("amount", "error"),
    [("text", ResponseError), (None, DataError), ("\ud800", UnicodeEncodeError)],
    ids=["refused by Redis", "of no known type", "not encodable"],
)
def test_a_bad_call_fails_only_its_own_request(database, amount, error):
    assert add_at_once(database, [1], [amount], [3]) == [[1], error, [3]]
    assert add_at_once(database, [amount], [2]) == [error, [2]]


def test_a_timeout_refuses_every_request_and_nothing_is_sent_again(database, sent, monkeypatch):
    def time_out(*_arguments, **_options):
        raise TimeoutError

    with monkeypatch.context() as patch:
        patch.setattr(AbstractConnection, "read_response", time_out)
        assert add_at_once(database, [1], [2], [3]) == [Unavailable] * 3
    assert sent == [3]


def test_a_request_that_is_killed_leaves_no_other_waiting(database):
    first = gevent.spawn(database.run, ADD, "first", amount=1)
    second = gevent.spawn(pytest.raises, Unavailable, database.run, ADD, "second", amount=1)
    gevent.spawn(first.throw)
    assert second.get().value.code == "store_unavailable"
    assert add_at_once(database, [1]) == [[1]]
