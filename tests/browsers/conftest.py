from contextlib import ExitStack, closing

import pytest

from little_forty.api import create_app
from little_forty.store.clients import open_memory_client
from tests.browsers import engines
from tests.browsers.site import Site
from tests.browsers.window import Window
from tests.support.service import Service


@pytest.fixture(scope="package", params=["firefox", "webkit"])
def driver(request, tmp_path_factory):
    """One browser for all these tests, since starting it costs more than most of them do."""
    with getattr(engines, request.param)(tmp_path_factory.mktemp(request.param)) as driver:
        yield driver


@pytest.fixture
def new_site():
    """Serves one test's service at one more origin."""
    with ExitStack() as stack:
        service = stack.enter_context(closing(Service(lambda _: open_memory_client())))
        service.start_worker()
        app = create_app(service.backend)
        yield lambda: stack.enter_context(closing(Site(app)))


@pytest.fixture
def window(driver, new_site):
    """A new guest's first visit. An uncaught error in the page fails the test."""
    window = Window(driver)
    window.visit(new_site())
    yield window
    faults = window.take_faults()
    driver.get("about:blank")
    assert faults == []
