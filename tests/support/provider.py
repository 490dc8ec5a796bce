"""An OpenID Connect provider on loopback."""

import json
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import jwt
from cryptography.hazmat.primitives.asymmetric import ec, ed448, ed25519, rsa
from jwt.utils import base64url_encode

AUDIENCE = "com.example.solitaire"

_NEW_KEY = {
    "ES256": lambda: ec.generate_private_key(ec.SECP256R1()),
    "RS256": lambda: rsa.generate_private_key(65537, 2048),
    "Ed25519": ed25519.Ed25519PrivateKey.generate,
    "Ed448": ed448.Ed448PrivateKey.generate,
}


def _segment(members):
    given = {name: value for name, value in members.items() if value is not None}
    return base64url_encode(json.dumps(given).encode())


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        provider = self.server
        provider.requests.append(self.path)
        provider.answering.wait()
        if self.path == "/moved":
            self.send_response_only(302)
            self.send_header("Location", "/keys")
            self.end_headers()
            return
        documents = {
            f"{provider.path}/.well-known/openid-configuration": provider.discovery,
            "/keys": {"keys": provider.published},
        }
        body = json.dumps(documents[self.path]).encode()
        self.send_response_only(provider.status)
        self.send_header("Content-Length", len(body))
        self.end_headers()
        # The service may have given up waiting.
        with suppress(BrokenPipeError):
            self.wfile.write(body)


class Provider(ThreadingHTTPServer):
    def __init__(self, path=""):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin, self.path = f"http://127.0.0.1:{self.server_port}", path
        self.issuer = self.origin + path
        self.discovery = {"issuer": self.issuer, "jwks_uri": f"{self.origin}/keys"}
        self.requests, self.status, self.answering = [], 200, threading.Event()
        self.answering.set()
        self.key_id = 0
        self.rotate()
        threading.Thread(target=self.serve_forever, args=(0.02,)).start()

    def rotate(self, algorithm="ES256"):
        """Replaces the key with a new one."""
        self.key_id, self.key = self.key_id + 1, _NEW_KEY[algorithm]()
        self.algorithm = "EdDSA" if algorithm.startswith("Ed") else algorithm
        signer = jwt.get_algorithm_by_name(self.algorithm)
        public = signer.to_jwk(self.key.public_key(), as_dict=True)
        self.published = [public | {"kid": str(self.key_id), "alg": algorithm, "use": "sig"}]

    def id_token(
        self, subject="001234.abcd", *, key=..., algorithm=None, kid=None, header=None, **claims
    ):
        """A claim or header of None is left out. Neither is checked, so any may be malformed."""
        now = int(time.time())
        claims = {
            "iss": self.issuer,
            "aud": AUDIENCE,
            "sub": subject,
            "iat": now,
            "exp": now + 600,
        } | claims
        algorithm = algorithm or self.algorithm
        header = {"typ": "JWT", "alg": algorithm, "kid": kid or str(self.key_id)} | (header or {})
        signed = _segment(header) + b"." + _segment(claims)
        signer = jwt.get_algorithm_by_name(algorithm)
        signature = signer.sign(signed, signer.prepare_key(self.key if key is ... else key))
        return (signed + b"." + base64url_encode(signature)).decode()

    def close(self):
        self.answering.set()
        self.shutdown()
        self.server_close()
