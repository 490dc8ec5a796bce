"""The HTTP API."""

from little_forty.api.app import create_app as create_app
