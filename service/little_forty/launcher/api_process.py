"""gunicorn's threaded worker, changed so that a stop behind a proxy costs no requests."""

from gunicorn.workers.gthread import ThreadWorker


class ApiProcess(ThreadWorker):  # type: ignore[misc]
    def set_accept_enabled(self, enabled: bool) -> None:
        super().set_accept_enabled(enabled)
        if not self.alive and not enabled:
            self._close_port()

    def _close_port(self) -> None:
        """gunicorn leaves it open while it drains, and then resets whoever connected meanwhile.

        A proxy cannot send those requests again. One that is refused it takes to another API.
        """
        for listener in self.sockets:
            before = None
            while before != self.nr_conns:
                before = self.nr_conns
                self.accept(listener)
            listener.close()
