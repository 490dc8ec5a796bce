"""nginx follows the APIs' addresses under Compose. A small DNS server stands in for Docker's."""

import grp
import pwd
import socket
import struct
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import BaseRequestHandler, UDPServer

import pytest
import requests

from tests.deploy.nginx import DEPLOY, Nginx
from tests.deploy.releases import put_first_on_path
from tests.support.processes import PATIENCE, eventually, free_port

FIRST, SECOND, THIRD = "127.0.0.2", "127.0.0.3", "127.0.0.4"
QUESTION = b"\x03api\0\0\x01\0\x01"
ANSWER, NO_SUCH_NAME = 0x8180, 0x8183
# As long as Docker's.
TTL = 600


class Dns(BaseRequestHandler):
    """Answers for the name `api` with its server's `addresses`."""

    def handle(self):
        query, sender = self.request
        question = query[12:]
        addresses = self.server.addresses if question == QUESTION else []
        flags = ANSWER if addresses else NO_SUCH_NAME
        reply = query[:2] + struct.pack("!5H", flags, 1, len(addresses), 0, 0) + question
        for address in addresses:
            reply += QUESTION + struct.pack("!IH", TTL, 4) + socket.inet_aton(address)
        sender.sendto(reply, self.client_address)


class Api(BaseHTTPRequestHandler):
    """Answers with its own address."""

    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(self.server.server_address[0].encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def serve(cleanup):
    def start(server):
        cleanup.enter_context(server)
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        cleanup.callback(server.shutdown)
        return server

    return start


def test_nginx_follows_apis_that_come_move_and_go(serve, cleanup, tmp_path, monkeypatch):
    put_first_on_path(monkeypatch, "nginx-1.30", "nginx")
    port = free_port()
    for address in (FIRST, SECOND, THIRD):
        serve(ThreadingHTTPServer((address, port), Api))
    dns = UDPServer(("127.0.0.1", 0), Dns)
    dns.addresses = []
    serve(dns)
    group = grp.getgrgid(pwd.getpwnam("nobody").pw_gid).gr_name
    changes = {
        # Started by root, this build would look for a group `nobody`, which Debian lacks.
        "worker_rlimit_nofile": f"user nobody {group}; worker_rlimit_nofile",
        "include upstream.conf;": (DEPLOY / "upstream.conf").read_text(),
        "api:8000": f"api:{port}",
        "resolver 127.0.0.11": f"resolver 127.0.0.1:{dns.server_address[1]}",
    }
    nginx = cleanup.enter_context(closing(Nginx(tmp_path, [], changes)))

    def who_answers():
        answers = [requests.get(nginx.url, timeout=PATIENCE) for _ in range(6)]
        return {each.text if each.ok else each.json()["code"] for each in answers}

    assert who_answers() == {"api_unavailable"}
    # Every API stays up, so only DNS can turn nginx away from one.
    for addresses in ([FIRST], [SECOND, THIRD], []):
        dns.addresses = addresses
        eventually(lambda: who_answers() == set(dns.addresses or ["api_unavailable"]))
