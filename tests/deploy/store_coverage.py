"""A pytest plugin that fails a run which leaves out one of the store's scripts or commands."""

import re
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import pytest

from little_forty import migrations, store
from little_forty.store.scripts import Script, ScriptCall

MODULES = [
    import_module(each.name)
    for package in (store, migrations)
    for each in walk_packages(package.__path__, f"{package.__name__}.")
]
# In Lua, through `Database.send`, or as a method of a client. `pubsub()` sends no PUBSUB.
COMMAND = re.compile(r"""(?:call\('|send\(\s*"|\b(?:redis|server)\.(?!pubsub))(\w+)""")


def scripts_other_than(used):
    return [
        f"{module.__name__}.{name}"
        for module in MODULES
        for name, value in vars(module).items()
        if isinstance(value, Script) and value not in used
    ]


def commands_never_sent_to(client):
    source = "".join(Path(module.__file__).read_text() for module in MODULES)
    named = {word.lower() for word in COMMAND.findall(source)} & client.command().keys()
    sent = {re.match(r"cmdstat_([^|]+)", name)[1] for name in client.info("commandstats")}
    return sorted(named - sent)


@pytest.fixture(scope="session", autouse=True)
def whole_store_is_used(shared_redis):
    used, by_digest = set(), ScriptCall.by_digest

    def recording(call, client):
        used.add(call.script)
        return by_digest(call, client)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ScriptCall, "by_digest", recording)
        yield
    unused = scripts_other_than(used) + commands_never_sent_to(shared_redis.client)
    assert not unused, f"To TESTS in test_redis_releases.py, add tests that use {unused}."
