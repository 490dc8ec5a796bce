"""What `little-forty api` gives gunicorn, for those who start gunicorn themselves:

gunicorn --config deploy/gunicorn.conf.py --bind 127.0.0.1:8000 little_forty.wsgi:app
"""

from little_forty.launcher.api_server import prepare_gunicorn
from little_forty.settings import Settings

globals().update(prepare_gunicorn(Settings.from_environment()))
