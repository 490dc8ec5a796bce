"""The playable page and the API reference: files that use only the public API."""

from little_forty.web.routes import pages as pages
