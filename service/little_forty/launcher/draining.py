"""gunicorn hooks that let an API process stop as soon as its requests are answered.

Without them it waits out `graceful_timeout` for any idle connection or waiting hint.
"""

import os
import signal
import threading
import time
from typing import Any

from little_forty.common.waiting import PROCESS_IS_STOPPING

# gunicorn closes the port within a second. A client may be sending on an idle connection already.
_LINGER_SECONDS = 2.0
_POLL_SECONDS = 0.1

# Appending and popping are atomic, so this counts rightly under the threaded worker too.
_requests: list[None] = []


def count_start(_worker: Any, _request: Any) -> None:
    _requests.append(None)


def count_end(_worker: Any, _request: Any, _environ: Any, _response: Any) -> None:
    del _requests[-1:]


def drain_on_stop(worker: Any) -> None:
    threading.Thread(target=_drain, args=[worker], name="draining", daemon=True).start()


def _drain(worker: Any) -> None:
    while worker.alive:
        time.sleep(_POLL_SECONDS)
    PROCESS_IS_STOPPING.set()
    # An operator's file may have replaced the hooks that count.
    if (worker.cfg.pre_request, worker.cfg.post_request) == (count_start, count_end):
        time.sleep(_LINGER_SECONDS)
        while _requests:
            time.sleep(_POLL_SECONDS)
        # gunicorn's signal for a quick stop.
        os.kill(os.getpid(), signal.SIGQUIT)
