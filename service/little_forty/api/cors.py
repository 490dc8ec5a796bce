"""Lets browsers call the API from other origins."""

import re

from flask import Flask
from flask_cors import CORS

QUOTA_HEADERS = ("RateLimit-Limit", "RateLimit-Remaining", "RateLimit-Reset")
_EXPOSED = ", ".join(
    sorted(["Date", "ETag", "Location", "Retry-After", "X-Request-Id", *QUOTA_HEADERS])
)


def allow_origins(app: Flask, origins: tuple[str, ...]) -> None:
    """Any origin is safe by default, since no cookie or other ambient right is ever used."""
    if origins:
        CORS(
            app,
            resources=[r"/v1/.*", r"/assets/client/.*", "/openapi.yaml", "/healthz", "/readyz"],
            origins=["*"] if "*" in origins else list(map(_pattern, origins)),
            send_wildcard="*" in origins,
            always_send=False,
            expose_headers=_EXPOSED,
            max_age=7200,
            intercept_exceptions=False,
        )


def fixed_headers(origins: tuple[str, ...]) -> list[tuple[str, str]]:
    """What every answer carries whatever its request's origin, so that a cache can share it.

    Flask-CORS takes far longer to allow any origin, and skips an answer that does so already.
    """
    vary = [("Vary", "Origin")] if origins else []
    if "*" not in origins:
        return vary
    return [
        *vary,
        ("Access-Control-Allow-Origin", "*"),
        ("Access-Control-Expose-Headers", _EXPOSED),
    ]


def _pattern(origin: str) -> re.Pattern[str]:
    """Matches a whole origin. `*` stands for one or more labels of a host name, or for a port.

    Given text, Flask-CORS would guess whether it is a regular expression, and match only its start.
    """
    text = re.escape(origin).replace(r"\*", r"[\w-]+(?:\.[\w-]+)*")
    return re.compile(rf"{text}\Z", re.IGNORECASE | re.ASCII)
