"""A relay that can hang up in place of passing on a reply, once the request has been done."""

import random
import select
import socket
import socketserver
import threading
from contextlib import suppress


class LossyRelay(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128

    def __init__(self, target_port):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.port = self.server_address[1]
        self.target_port = target_port
        self.loss = 0.0
        self.dropped = 0
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()


class _Connection(socketserver.BaseRequestHandler):
    def handle(self):
        relay, client = self.server, self.request
        with suppress(OSError), socket.create_connection(("127.0.0.1", relay.target_port)) as far:
            for end in (client, far):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while True:
                source = select.select([client, far], [], [])[0][0]
                if not (data := source.recv(65536)):
                    return
                if source is far and random.random() < relay.loss:
                    relay.dropped += 1
                    return
                (client if source is far else far).sendall(data)
