"""The same code on a cluster, behind Sentinel and over TLS, chosen by settings alone."""

import signal
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock
from urllib.parse import quote

import pytest
import redis

from little_forty.settings import Settings
from little_forty.store.clients import open_client
from tests.deploy.nginx import DEPLOY
from tests.deploy.retrying import Retrying
from tests.deploy.tour import metric, take_the_tour
from tests.support.client import DRAW, over_http
from tests.support.processes import PATIENCE, eventually, free_port, require

PASSWORD = "the-password-of-redis"
SENTINEL_PASSWORD = "the-password-of-sentinel"
SLOTS = 16384
REPLICATING = ("--masterauth", PASSWORD, "--repl-diskless-sync-delay", "0")


@pytest.fixture
def start_service(launch):
    def start(**settings):
        settings |= {"secret_key": "k" * 32, "access_log": "off"}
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


def await_replication(replica, primary):
    written = primary.client.info("replication")["master_repl_offset"]

    def has_it_all():
        state = replica.client.info("replication")
        return state.get("master_link_status") == "up" and state["slave_repl_offset"] >= written

    eventually(has_it_all)


def form_cluster(start_server):
    """Three primaries, and a replica of the one that holds the queue."""
    nodes = []
    for _ in range(4):
        bus_port = free_port()
        options = f"--cluster-enabled yes --cluster-port {bus_port} --cluster-node-timeout 2000"
        options += " --tls-cluster yes --cluster-replica-validity-factor 0"
        node = start_server(*options.split(), *REPLICATING)
        for other in nodes:
            other.client.execute_command("CLUSTER", "MEET", "127.0.0.1", node.tls_port, bus_port)
        nodes.append(node)
    *primaries, replica = nodes
    for index, node in enumerate(primaries):
        slots = range(index * SLOTS // 3, (index + 1) * SLOTS // 3)
        node.client.execute_command("CLUSTER", "ADDSLOTS", *slots)

    def every_node_says(command, text):
        return all(text in node.client.execute_command("CLUSTER", command) for node in nodes)

    eventually(lambda: every_node_says("INFO", b"cluster_state:ok"))
    holder = primaries[replica.client.execute_command("CLUSTER", "KEYSLOT", "queue") * 3 // SLOTS]
    holder_id = holder.client.execute_command("CLUSTER", "MYID")
    replica.client.execute_command("CLUSTER", "REPLICATE", holder_id)
    eventually(lambda: every_node_says("NODES", b"slave " + holder_id))
    return primaries, holder, replica


def test_a_cluster_serves_everything_and_outlives_a_primary(start_server, start_service):
    primaries, holder, replica = form_cluster(start_server)
    url, commands = start_service(redis_url=holder.tls_url, redis_cluster="on")
    api = Retrying(url).client
    take_the_tour(api)
    games = [api.play(api.new_game(), DRAW) for _ in range(20)]
    assert all(node.client.keys("lf:{g:*") for node in primaries)
    assert 0 < metric(api, "little_forty_store_memory_ratio") < 1

    await_replication(replica, holder)
    holder.kill()
    assert [api.game(game) for game in games] == games
    assert api.hint(api.new_game(deal_number="3"))["verdict"] == "winnable"
    assert replica.client.info("replication")["role"] == "master"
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


def test_a_failover_by_sentinel_loses_only_what_the_replica_had_not_received(
    start_server, start_service, tmp_path
):
    primary = start_server(*REPLICATING)
    replica = start_server("--replicaof", "127.0.0.1", str(primary.tls_port), *REPLICATING)
    await_replication(replica, primary)
    sentinels = [start_sentinel(start_server, tmp_path / f"{n}.conf", primary) for n in range(3)]
    url, commands = start_service(
        redis_url=f"rediss://:{PASSWORD}@LittleForty/0{primary.trust}",
        redis_sentinels=",".join(each.tls_url for each in sentinels),
    )
    api = Retrying(url).client
    take_the_tour(api)
    eventually(lambda: all(map(knows_everyone, sentinels)))
    kept = api.play(api.new_game(), DRAW)

    await_replication(replica, primary)
    replica.process.send_signal(signal.SIGSTOP)
    primary.client.client_kill_filter(_type="replica")
    lost = api.play(kept, DRAW)
    primary.kill()
    replica.process.send_signal(signal.SIGCONT)

    conflict = api.try_moves(lost, DRAW, version=lost["version"]).expect(409, "version_conflict")
    assert conflict["game"] == kept
    sentinels[0].kill()
    assert api.play(kept, DRAW, version=kept["version"])["waste"] == lost["waste"]
    assert api.hint(api.new_game(deal_number="3"))["verdict"] == "winnable"

    for server in (*sentinels, replica):
        server.kill()
    eventually(lambda: over_http(url).get("/readyz").status == 503)
    eventually(lambda: all("No master found" in command.printed for command in commands))
    assert not any("the-password-of" in command.printed for command in commands)


def test_tls_a_user_and_a_password_come_from_the_url(start_server, start_service, launch):
    server, password = start_server(), "p@ss/w:rd"
    rights = ("on", f">{password}", "~lf:*", "&lf:*", "+@all", "-@dangerous", "+info")
    server.client.execute_command("ACL", "SETUSER", "forty", *rights)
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
