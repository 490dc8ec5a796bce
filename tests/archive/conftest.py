import pytest

from tests.support.client import ADMIN_KEY


@pytest.fixture
def service(make_archiving_service):
    return make_archiving_service()


@pytest.fixture
def admin(api):
    return api.but(token=ADMIN_KEY)


@pytest.fixture
def player(api):
    return api.guest()
