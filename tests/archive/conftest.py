import pytest


@pytest.fixture
def service(make_archiving_service):
    return make_archiving_service()


@pytest.fixture
def player(api):
    return api.guest()
