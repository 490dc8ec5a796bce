import re
import sys
from dataclasses import fields, replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from little_forty.cli import main
from little_forty.common.days import DAY
from little_forty.rules import Deal
from little_forty.settings import DEFAULT_RATES, Rate, Settings, SettingsError
from tests.support.client import PASSWORD
from tests.support.processes import require


def read(**variables):
    return Settings.from_environment({f"LITTLE_FORTY_{k}": v for k, v in variables.items()})


def test_settings_are_read_as_people_write_them():
    settings = read(RATE_LIMITS="OFF\r", GAME_TTL="7d", RATE_GAMES="5 / 10", POOL_SIZE="")
    assert (settings.rate_limits, settings.game_ttl) == (False, 7 * DAY)
    assert (settings.rates["games"], settings.pool_size) == (Rate(5, 10), Settings.pool_size)
    assert read(PREPARED_RULES="PySol, diplomat").prepared_rules == ("pysol", "diplomat")
    origins = read(CORS_ORIGINS="https://a.example/, https://b.example").cors_origins
    assert origins == ("https://a.example", "https://b.example")


def test_the_service_s_own_redis_url_comes_before_the_common_one():
    common = {"REDIS_URL": "redis://common"}
    assert Settings.from_environment(common).redis_url == "redis://common"
    both = common | {"LITTLE_FORTY_REDIS_URL": "redis://own"}
    assert Settings.from_environment(both).redis_url == "redis://own"


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("postgres://me:p%2Fw@host:5432/app", "postgresql://me:p%2Fw@host:5432/app"),
        (
            '"PostgreSQL+psycopg2://host/app?sslmode=require"',
            "postgresql://host/app?sslmode=require",
        ),
        ("postgresql://me:p@ss@host/app", "postgresql://me:p%40ss@host/app"),
        ("postgresql:///app?host=/run/postgresql", "postgresql:///app?host=/run/postgresql"),
        ("sqlite:////data/my games.db # history", "sqlite:////data/my games.db"),
    ],
)
def test_a_database_s_url_is_read_as_hosts_write_it(written, meant):
    assert read(DATABASE_URL=written).database_url == meant


def test_another_app_s_database_is_not_taken_and_only_finished_games_last_for_ever():
    assert Settings.from_environment({"DATABASE_URL": "postgresql://host/app"}).database_url is None
    assert read(FINISHED_GAME_TTL="Forever").finished_game_ttl > 99 * 365 * DAY


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://me:hunter2@host/app"),
        ("DATABASE_URL", "postgresql://me:8698/hunter2@host/app"),
        ("DATABASE_URL", "postgresql://me:hunter2@host:port/app"),
        ("DATABASE_URL", "sqlite://"),
        ("DATABASE_URL", "sqlite:///:memory:"),
        ("DATABASE_URL", "/data/history.db"),
        ("ARCHIVE_AFTER", "forever"),
        ("REDIS_URL", "localhost:6379"),
        ("REDIS_URL", "redis://:hunter2@host:port"),
        ("REDIS_URL", "redis://:8698/hunter2=@127.0.0.1:8660/0"),
        ("REDIS_URL", "redis://me:8698?hunter2=x@host"),
        ("REDIS_URL", "redis://me:8698#hunter2@host"),
        ("REDIS_URL", "redis://:a@b/hunter2@host"),
        ("REDIS_URL", "unix://:12/hunter2@/redis.sock"),
        ("REDIS_URL", "redis://host/first"),
        ("REDIS_SENTINELS", "redis://a, redis://:1/hunter2@b"),
        ("CORS_ORIGINS", "https://a.example, b.example"),
        ("CORS_ORIGINS", "localhost:3000"),
        ("CORS_ORIGINS", r"https://\w+\.example"),
        ("CORS_ORIGINS", "https://a.example/play"),
        ("CORS_ORIGINS", "https://bücher.example"),
        ("CORS_ORIGINS", '"https://a.example'),
        ("CORS_ORIGINS", ","),
        ("REFUSED_NAMES", "admin|staff"),
        ("REFUSED_NAMES", "admin root,staff"),
        ("REFUSED_NAMES", "admin, blue meanie"),
        ("ADMIN_KEY", "x" * 32 + ";" + "hunter2" * 5),
        ("GAME_TTL", "0"),
        ("GAME_TTL", "6M"),
        ("SECRET_KEY", "$(openssl rand -hex 32)"),
        ("SECRET_KEY", "#fill this in before going live"),
        ("SECRET_KEY", "<your secret key here>"),
        ("ADMIN_KEY", "${LITTLE_FORTY_ADMIN_KEY_FROM_VAULT}"),
        ("PAGE", "maybe"),
        ("PREPARED_RULES", "same_suit, spider"),
        ("RATE_LOGINS", "many"),
        ("KEY_PREFIX", "{a}"),
        ("HINT_DEADLINE", "nan"),
        ("ADMIN_KEY", "hunter2"),
        ("ADMIN_KEY", "x" * 32 + ",hunter2"),
        ("ADMIN_KEY", ","),
        ("SOLVER_ACCESS", "admin"),
        ("OIDC_PROVIDERS", "https://accounts.google.com"),
        ("OIDC_PROVIDERS", "http://login.example=app"),
        ("REFUSED_NAMES_FILE", "no such file"),
    ],
)
def test_a_bad_setting_is_named_and_not_echoed(name, value):
    with pytest.raises(SettingsError, match=f"LITTLE_FORTY_{name}: ") as error:
        read(**{name: value})
    assert "hunter2" not in str(error.value)


@pytest.mark.parametrize(
    ("name", "clean"),
    [
        ("CORS_ORIGINS", "*"),
        ("CORS_ORIGINS", "https://a.example,http://localhost:*,capacitor://localhost,http://[::1]"),
        ("REDIS_URL", "rediss://me:a%2Fb@host:1/2?password=a@b"),
        ("REDIS_SENTINELS", "redis://:a;b@one,redis://two"),
        ("SECRET_KEY", "#a#secret"),
        ("ADMIN_KEY", "a;" + "b" * 32 + "," + "c" * 32),
        ("OIDC_PROVIDERS", "https://a.example=web,ios"),
        ("REFUSED_NAMES", "admin,*rude*"),
        ("PREPARED_RULES", "pysol,diplomat"),
        ("KEY_PREFIX", "cards"),
        ("GAME_TTL", "7d"),
        ("PAGE", "off"),
    ],
)
def test_quotes_and_comments_change_no_setting(name, clean):
    forms = ['"{}"', "'{}'", "“{}”", "{} # why", '"{}" # it\'s "why"', "\ufeff{}\r", " {} "]
    written = [form.format(clean) for form in forms]
    if "," in clean:
        each = [f'"{item}"' for item in clean.split(",")]
        written += [", ".join(each), f"[{', '.join(each)}]", clean.replace(",", " # why\n")]
    expected = read(**{name: clean})
    assert expected != Settings() or clean == "*"
    for text in written:
        found = read(**{name: text})
        assert found.admin_keys == expected.admin_keys, text
        assert replace(found, admin_key=expected.admin_key) == expected, text


def test_list_items_are_read_as_they_are_meant():
    origins = read(CORS_ORIGINS="https://a.example:443; http://b.example:80/").cors_origins
    assert origins == ("https://a.example", "http://b.example")
    rules = read(PREPARED_RULES="Forty Thieves same-suit; Diplomat").prepared_rules
    assert rules == ("forty_thieves", "same_suit", "diplomat")
    assert read(REFUSED_NAMES='admin, "blue meanie"').refused_names == ("admin", "bluemeanie")
    assert read(REFUSED_NAMES="admin root").refused_names == ("admin", "root")
    assert read(SECRET_KEY='"a # b"').secret_key == "a # b"
    assert read(REDIS_URL="REDIS://host").redis_url == "redis://host"


def test_what_kubernetes_sets_for_a_service_of_the_same_name_is_ignored(launch, own_redis):
    address = "tcp://10.0.0.1:8000"
    links = {"port": address, "port_8000_tcp": address, "port_8000_tcp_port": 8000}
    links |= {"service_host": "10.0.0.1", "service_port_http": 8000, "redis_port": address}
    program = [require("env"), "PORT=0", sys.executable, "-m", "little_forty"]
    api = launch("api", program=program, redis_url=own_redis.url, host='"127.0.0.1"', **links)
    api.ready_url()
    assert "is not a setting" not in api.printed


@pytest.mark.parametrize(
    "content",
    [
        "# staff only\nblue meanie  # a villain\n\n*rude*\n",
        '"blue meanie";"*rude*"\r\n',
        '[\n  "blue meanie",\n  "*rude*"\n]\n',
        "'blue meanie' \n*rude*\t\n",
    ],
)
def test_a_file_of_refused_names_has_an_entry_on_each_line(make_service, tmp_path, content):
    (file := tmp_path / "names.txt").write_text(content)
    refused = read(REFUSED_NAMES_FILE=str(file)).refused_names_file
    api = make_service(refused_names_file=refused).client

    def status(name):
        return api.post("/v1/players", {"username": name, "password": PASSWORD}).status

    assert {status(name) for name in ("Blue_Meanie", "bluemeanie", "so.rude")} == {422}
    assert {status(name) for name in ("blue", "staff", "villain")} == {201}


def test_no_password_is_shown():
    settings = read(
        REDIS_URL="rediss://me:hunter2@host:1/2?password=hunter2",
        SECRET_KEY="hunter2",
        ADMIN_KEY="hunter2" * 5,
    )
    assert settings.redis_address == "rediss://host:1/2"
    assert "hunter2" not in repr(settings)


def test_the_manual_names_every_setting():
    docs = Path(__file__).parents[2] / "docs"
    manual = (docs / "settings.md").read_text() + (docs / "limits.md").read_text()
    names = [field.name for field in fields(Settings) if field.name != "rates"]
    names += [f"rate_{rate}" for rate in DEFAULT_RATES]
    assert {name.upper() for name in names} <= set(re.findall(r"`([A-Z_]+)`", manual))


def test_deal_prints_the_cards_or_says_what_is_wrong():
    assert CliRunner().invoke(main, ["deal", "7"]).output.split() == Deal.numbered(7).faces
    refused = CliRunner().invoke(main, ["deal", "seven"])
    assert (refused.exit_code, "not a deal number" in refused.output) == (2, True)


def test_a_misspelt_variable_gets_a_warning_with_the_nearest_name(caplog):
    read(GAMES_TTL="7d", PORT="1", RATE_GAMES="1/1", TEST_DATA="x")
    (warning,) = caplog.messages
    assert re.findall(r"LITTLE_FORTY_(\w+)", warning) == ["GAMES_TTL", "GAME_TTL"]


def test_providers_and_refused_names_are_read_as_people_write_them(tmp_path):
    providers = read(OIDC_PROVIDERS="https://a.example = web, ios;\r\nhttps://b.example/p=app")
    assert providers.oidc_providers == {
        "https://a.example": ["web", "ios"],
        "https://b.example/p": ["app"],
    }
    file = tmp_path / "names.txt"
    file.write_bytes("\ufeffadmin\r\n\r\n*rude*, staff\r\n".encode())
    assert read(REFUSED_NAMES_FILE=str(file)).refused_names_file == ("admin", "*rude*", "staff")
