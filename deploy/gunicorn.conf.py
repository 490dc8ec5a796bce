"""What `little-forty api` gives gunicorn, for those who start gunicorn themselves:

gunicorn --config deploy/gunicorn.conf.py --bind 127.0.0.1:8000 little_forty.wsgi:app
"""

from little_forty.launcher.api_server import prepare_gunicorn
from little_forty.launcher.secret_key import require_secret_key
from little_forty.settings import Settings

_settings = Settings.from_environment()
globals().update(prepare_gunicorn(_settings))


def when_ready(server):
    require_secret_key(_settings, [listener.getsockname() for listener in server.LISTENERS])
