"""Who the client is behind proxies, and who may read the metrics."""

import pytest
from werkzeug.test import create_environ

from little_forty.api.proxies import MAX_FORWARDED, behind_proxies
from little_forty.settings import DEFAULT_RATES, Rate
from tests.support.client import ADMIN_KEY

PRIVATE = [
    *("127.0.0.1", "10.1.2.3", "172.31.0.1", "192.168.0.1", "169.254.1.1", "100.64.0.2"),
    *("::1", "fd00::1", "fe80::1%eth0", "::ffff:10.0.0.1", ""),
]
PUBLIC = ["192.0.2.1", "172.32.0.1", "100.128.0.1", "2001:db8::1", "::ffff:192.0.2.1"]


def client_of(peer, forwarded, proxies=None):
    environ = create_environ(headers={"X-Forwarded-For": forwarded}) | {"REMOTE_ADDR": peer}
    return behind_proxies(lambda seen, _: seen["REMOTE_ADDR"], proxies)(environ, None)


@pytest.mark.parametrize("peer", PRIVATE + PUBLIC)
def test_by_default_only_a_private_peer_is_a_proxy(peer):
    assert (client_of(peer, "203.0.113.7") == "203.0.113.7") == (peer in PRIVATE)


@pytest.mark.parametrize(
    ("forwarded", "client"),
    [
        ("198.51.100.1, 203.0.113.7", "203.0.113.7"),
        ("10.9.9.9,203.0.113.7:51234, 192.168.0.1:80, [fd00::1]:80, unix:,", "203.0.113.7"),
        ("[2001:DB8::7]:443, ::ffff:10.0.0.2", "2001:db8::7"),
        ("192.168.0.9, 10.0.0.2", "192.168.0.9"),
        ("198.51.100.1, _hidden, 10.0.0.2", "unknown"),
        ("198.51.100.1" + ", 10.0.0.2" * (MAX_FORWARDED + 1), "unknown"),
        (" , ", "10.0.0.1"),
    ],
)
def test_by_default_the_client_is_the_last_public_address(forwarded, client):
    assert client_of("10.0.0.1", forwarded) == client


def test_a_number_counts_proxies_whatever_their_addresses():
    clients = [client_of("10.0.0.1", "192.0.2.1, 192.0.2.2, 10.0.0.2", n) for n in range(4)]
    assert clients == ["10.0.0.1", "10.0.0.2", "192.0.2.2", "192.0.2.1"]


def test_players_behind_a_load_balancer_have_their_own_limits_by_default(make_service):
    api = make_service(rate_limits=True, rates=DEFAULT_RATES | {"games": Rate(1, 600)}).client
    balancer = api.but(address="10.0.0.1")
    answers = [
        balancer.post("/v1/games", headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in "121"
    ]
    assert [answer.status for answer in answers] == [201, 201, 429]


@pytest.mark.parametrize("proxies", [None, 0, 1, 2])
def test_only_private_addresses_and_the_admin_key_read_the_metrics(make_service, proxies):
    api = make_service(trusted_proxies=proxies, admin_key=ADMIN_KEY).client
    for peer in PRIVATE:
        for headers in ({}, {"X-Forwarded-For": "10.0.0.7", "Forwarded": 'for="[fd00::1]:80"'}):
            assert "store_up" in api.but(address=peer).get("/metrics", headers=headers).expect(200)
    player = api.guest()
    for peer, headers in [
        *((peer, {}) for peer in PUBLIC),
        ("192.0.2.1", {"X-Forwarded-For": "10.0.0.7, 127.0.0.1"}),
        ("10.0.0.1", {"X-Forwarded-For": "192.0.2.1"}),
        ("10.0.0.1", {"X-Forwarded-For": "127.0.0.1, 192.0.2.1, 10.0.0.2"}),
        ("10.0.0.1", {"X-Forwarded-For": "unknown"}),
        ("127.0.0.1", {"X-Real-IP": "192.0.2.1"}),
        ("127.0.0.1", {"Forwarded": "for=10.0.0.7, proto=https;For=192.0.2.1"}),
    ]:
        for stranger in (api, player):
            stranger.but(address=peer).get("/metrics", headers=headers).expect(
                403, "admin_required"
            )
        api.but(address=peer, token=ADMIN_KEY).get("/metrics", headers=headers).expect(200)
