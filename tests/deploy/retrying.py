"""A client that does as the manual says: a key on every POST, and the same again on failure."""

import json
import secrets
import time
from collections import Counter

import requests

from tests.support.client import Client, over_http
from tests.support.processes import eventually


class Retrying:
    def __init__(self, *urls):
        self._send_once = over_http(*urls).send
        # By problem code, or `no_answer`.
        self.failures = Counter()
        self.client = Client(self._send, checked=False)

    def _send(self, method, path, data, headers, address):
        if method == "POST":
            headers = {"Idempotency-Key": secrets.token_hex(16)} | headers
        return eventually(lambda: self._try(method, path, data, headers, address))

    def _try(self, *request):
        try:
            status, headers, content = self._send_once(*request)
        except (requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
            self.failures["no_answer"] += 1
        else:
            if status != 503:
                return status, headers, content
            assert int(headers["Retry-After"]) > 0
            self.failures[json.loads(content)["code"]] += 1
        time.sleep(0.05)
        return None
