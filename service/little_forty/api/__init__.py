"""The HTTP API."""

from little_forty.api.app import create_app

__all__ = ["create_app"]
