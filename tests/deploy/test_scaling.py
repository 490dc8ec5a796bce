"""The same code on a cluster, behind Sentinel and over TLS, chosen by settings alone."""

import re
import signal
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest.mock import Mock
from urllib.parse import quote

import pytest
import redis

from little_forty.launcher.checks import check_store
from little_forty.settings import Settings
from little_forty.store.clients import open_client
from tests.deploy.crowd import Crowd
from tests.deploy.nginx import DEPLOY
from tests.deploy.retrying import Retrying
from tests.deploy.tour import metric, take_the_tour
from tests.support.client import ADMIN_KEY, DRAW, over_http
from tests.support.processes import PATIENCE, eventually, free_port, require

PASSWORD = "the-password-of-redis"
SENTINEL_PASSWORD = "the-password-of-sentinel"
SLOTS = 16384
KEY = "a-key-that-is-long-enough-to-be-anyone's"
WAITING = {"redis_wait_replicas": 1, "rate_limits": "off", "hint_positions": 200_000}
REPLICATING = ("--masterauth", PASSWORD, "--repl-diskless-sync-delay", "0")


@pytest.fixture
def start_service(launch):
    def start(**settings):
        settings |= {"secret_key": "k" * 32, "access_log": "off", "admin_key": ADMIN_KEY}
        commands = [launch("api", "--port", 0, **settings), launch("worker", **settings)]
        return commands[0].ready_url(), commands

    return start


@pytest.fixture
def start_server(start_redis, tmp_path):
    """The service and other servers reach each over TLS. Its plain port is for the test."""
    certificate, key = tmp_path / "redis.crt", tmp_path / "redis.key"
    request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=redis"
    extras = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run([require("openssl"), *request.split(), *extras], check=True, capture_output=True)
    files = ["--tls-cert-file", certificate, "--tls-key-file", key]
    files += ["--tls-ca-cert-file", certificate]

    def start(*options, config=DEPLOY / "redis.conf", password=PASSWORD):
        port = free_port()
        tls = f"--tls-port {port} --tls-auth-clients no --tls-replication yes".split()
        server = start_redis(*options, *files, *tls, config=config, password=password)
        server.tls_port = port
        server.trust = f"?ssl_ca_certs={quote(str(certificate))}"
        server.tls_url = f"rediss://:{password}@127.0.0.1:{port}{server.trust}"
        return server

    return start


def test_a_self_signed_certificate_is_named_with_remedies_that_work(start_server, caplog):
    server = start_server()
    url = server.tls_url.removesuffix(server.trust)
    check_store(Settings(redis_url=url))
    assert "a certificate that is self-signed" in caplog.text
    assert "Check the address" not in caplog.text
    for remedy in (server.trust, re.search(r"`(\?ssl_cert_reqs.*?)`", caplog.text)[1]):
        caplog.clear()
        check_store(Settings(redis_url=url + remedy))
        assert caplog.text == ""


def await_replication(replica, primary):
    written = primary.client.info("replication")["master_repl_offset"]

    def has_it_all():
        state = replica.client.info("replication")
        return state.get("master_link_status") == "up" and state["slave_repl_offset"] >= written

    eventually(has_it_all)


def form_cluster(start_server):
    """Three primaries with a replica each. The first pair holds the queue."""
    nodes = []
    for _ in range(6):
        bus_port = free_port()
        options = f"--cluster-enabled yes --cluster-port {bus_port} --cluster-node-timeout 2000"
        options += " --tls-cluster yes --cluster-replica-validity-factor 0"
        node = start_server(*options.split(), *REPLICATING)
        for other in nodes:
            other.client.execute_command("CLUSTER", "MEET", "127.0.0.1", node.tls_port, bus_port)
        nodes.append(node)
    pairs = list(zip(nodes[:3], nodes[3:], strict=True))
    first = nodes[0].client.execute_command("CLUSTER", "KEYSLOT", "jobs") * 3 // SLOTS
    for index, (primary, _) in enumerate(pairs, start=first):
        slots = range(index % 3 * SLOTS // 3, (index % 3 + 1) * SLOTS // 3)
        primary.client.execute_command("CLUSTER", "ADDSLOTS", *slots)

    def every_node_says(command, text):
        return all(text in node.client.execute_command("CLUSTER", command) for node in nodes)

    eventually(lambda: every_node_says("INFO", b"cluster_state:ok"))
    ids = [primary.client.execute_command("CLUSTER", "MYID") for primary, _ in pairs]
    for (_, replica), primary_id in zip(pairs, ids, strict=True):
        replica.client.execute_command("CLUSTER", "REPLICATE", primary_id)
    eventually(lambda: all(every_node_says("NODES", b"slave " + each) for each in ids))
    for primary, replica in pairs:
        await_replication(replica, primary)
    return pairs


def cut_off(replica, primary):
    await_replication(replica, primary)
    replica.process.send_signal(signal.SIGSTOP)
    primary.client.client_kill_filter(_type="replica")


def fail_over(replica, primary):
    primary.kill()
    replica.process.send_signal(signal.SIGCONT)


def refuse_a_move_and_its_retry(url, game):
    """The primary has applied it, so the retry finds its key and writes nothing."""
    api = over_http(url)
    for _ in range(2):
        api.try_moves(game, DRAW, key=KEY, version=game["version"]).expect(503, "not_replicated")
    assert api.game(game)["version"] == game["version"] + 1


def test_a_cluster_serves_everything_and_loses_nothing_with_a_primary(
    start_server, start_service, cleanup
):
    pairs = form_cluster(start_server)
    primary, replica = pairs[0]
    url, commands = start_service(redis_url=primary.tls_url, redis_cluster="on", **WAITING)
    api = Retrying(url).client
    take_the_tour(api)
    kinds = [event["type"] for event in api.but(token=ADMIN_KEY).events()]
    assert (kinds.count("player_merged"), kinds[-1]) == (1, "player_deleted")
    games = [api.play(api.new_game(), DRAW) for _ in range(30)]
    assert all(node.client.keys("lf:{g:*") for node, _ in pairs)
    assert 0 < metric(api, "little_forty_store_memory_ratio") < 1
    game = next(each for each in games if primary.client.keys(f"lf:{{g:{each['id']}}}:*"))
    crowd = cleanup.enter_context(closing(Crowd(url, size=4)))
    crowd.play_on()

    cut_off(replica, primary)
    refuse_a_move_and_its_retry(url, game)
    crowd.suffer("not_replicated", times=4)
    fail_over(replica, primary)

    assert [api.game(each) for each in games] == games
    assert replica.client.info("replication")["role"] == "master"
    # It comes back as a replica, without which the new primary's writes would be refused.
    primary.start()
    assert api.play(game, DRAW, key=KEY, version=1)["version"] == 2
    crowd.play_on()
    crowd.finish_and_check()
    crowd.check_feed(api.but(token=ADMIN_KEY))
    assert api.hint(api.new_game(deal_number="3"))["verdict"] == "winnable"
    assert not any(PASSWORD in command.printed for command in commands)


def start_sentinel(start_server, config, primary):
    config.write_text(
        f"sentinel monitor LittleForty 127.0.0.1 {primary.tls_port} 2\n"
        f"sentinel auth-pass LittleForty {PASSWORD}\n"
        "sentinel down-after-milliseconds LittleForty 2000\n"
        "sentinel failover-timeout LittleForty 4000\n"
    )
    return start_server("--sentinel", config=config, password=SENTINEL_PASSWORD)


def knows_everyone(sentinel):
    state = sentinel.client.sentinel_master("LittleForty")
    return (state["num-other-sentinels"], state["num-slaves"]) == (2, 1)


def test_a_failover_by_sentinel_loses_the_last_moves_unless_they_wait_for_the_replica(
    start_server, start_service, launch, tmp_path, cleanup
):
    primary = start_server(*REPLICATING)
    replica = start_server("--replicaof", "127.0.0.1", str(primary.tls_port), *REPLICATING)
    await_replication(replica, primary)
    sentinels = [start_sentinel(start_server, tmp_path / f"{n}.conf", primary) for n in range(3)]
    settings = {
        "redis_url": f"rediss://:{PASSWORD}@LittleForty/0{primary.trust}",
        "redis_sentinels": ",".join(each.tls_url for each in sentinels),
    }
    waiting = launch("api", "--port", 0, secret_key="k" * 32, **settings, **WAITING)
    url, commands = start_service(**settings)
    api = Retrying(url).client
    take_the_tour(api)
    eventually(lambda: all(map(knows_everyone, sentinels)))
    kept, retried = (api.play(api.new_game(), DRAW) for _ in range(2))
    crowd = cleanup.enter_context(closing(Crowd(waiting.ready_url(), size=4)))
    crowd.play_on()

    cut_off(replica, primary)
    lost = api.play(kept, DRAW)
    refuse_a_move_and_its_retry(waiting.ready_url(), retried)
    crowd.suffer("not_replicated", times=4)
    fail_over(replica, primary)

    conflict = api.try_moves(lost, DRAW, version=lost["version"]).expect(409, "version_conflict")
    assert conflict["game"] == kept
    sentinels[0].kill()
    # The new primary has no replica, so writes that wait for one are refused until it has.
    crowd.suffer("not_replicated")
    spare = start_server("--replicaof", "127.0.0.1", str(replica.tls_port), *REPLICATING)
    patient = Retrying(waiting.ready_url()).client
    assert patient.play(retried, DRAW, key=KEY, version=1)["version"] == 2
    crowd.play_on()
    crowd.finish_and_check()
    assert api.play(kept, DRAW, version=kept["version"])["waste"] == lost["waste"]
    assert api.hint(api.new_game(deal_number="3"))["verdict"] == "winnable"

    for server in (*sentinels, replica, spare):
        server.kill()
    eventually(lambda: over_http(url).get("/readyz").status == 503)
    eventually(lambda: all("No master found" in command.printed for command in commands))
    assert not any("the-password-of" in command.printed for command in commands)


def test_tls_a_user_and_a_password_come_from_the_url(start_server, start_service, launch):
    server, password = start_server(), "p@ss/w:rd"
    rights = ("on", f">{password}", "~lf:*", "resetchannels", "&lf:*", "+@all", "-@dangerous")
    server.client.execute_command("ACL", "SETUSER", "forty", *rights, "+info")
    address = f"rediss://forty:{quote(password, safe='')}@127.0.0.1:{server.tls_port}/3"
    url, _ = start_service(redis_url=address + server.trust)
    take_the_tour(over_http(url))
    assert list(server.client.info("keyspace")) == ["db3"]
    assert server.client.acl_log() == []

    untrusting = launch("worker", redis_url=address)
    eventually(lambda: "CERTIFICATE_VERIFY_FAILED" in untrusting.printed)
    assert "w%3Ard" not in untrusting.printed


def test_threads_that_pass_over_a_dead_sentinel_together_keep_it_on_the_list():
    both_asking = threading.Barrier(2)
    state = {"is_master": True, "is_sdown": False, "is_odown": False, "num-other-sentinels": 1}

    def answer():
        both_asking.wait(PATIENCE)
        return {"forty": state | {"ip": "127.0.0.1", "port": 1}}

    dead = Mock(sentinel_masters=Mock(side_effect=redis.ConnectionError))
    live = Mock(sentinel_masters=answer)
    settings = Settings(redis_url="redis://forty", redis_sentinels=("redis://unused",))
    manager = open_client(settings).connection_pool.sentinel_manager
    manager.sentinels = [dead, live]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(manager.discover_master, ["forty"] * 2))
    assert manager.sentinels == [live, dead]
