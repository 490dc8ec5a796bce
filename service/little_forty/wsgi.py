"""The API for any WSGI server: `gunicorn little_forty.wsgi:app`."""

from little_forty.api import create_app
from little_forty.backend import Backend
from little_forty.common.logs import log_as_json
from little_forty.launcher.checks import check_store
from little_forty.launcher.secret_key import warn_without_secret_key
from little_forty.settings import Settings

log_as_json()
_settings = Settings.from_environment()
warn_without_secret_key(_settings)
check_store(_settings)
app = create_app(Backend(_settings))
