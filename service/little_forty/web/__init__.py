"""The playable page and the API reference: static files, which use only the public API."""

from little_forty.web.routes import pages as pages
