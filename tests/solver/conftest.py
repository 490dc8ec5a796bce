import pytest

from little_forty.rules import RULE_SETS


@pytest.fixture(params=RULE_SETS.values(), ids=list(RULE_SETS))
def rules(request):
    return request.param
