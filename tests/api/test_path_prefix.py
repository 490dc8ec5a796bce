"""Under a path prefix, the spec and `Location` name it."""

import yaml

from little_forty.api import create_app
from little_forty.api.spec import openapi_document, openapi_yaml


def prefixes_named(service, headers=None, script_name=""):
    """The prefix as the spec, a new game and a pending hint give it."""
    http = create_app(service.backend).test_client()
    options = {"headers": headers, "environ_overrides": {"SCRIPT_NAME": script_name}}
    server = http.get("/openapi.yaml", **options).text.partition("\nservers:\n")[2].splitlines()[0]
    game = http.post("/v1/games", **options)
    hint = http.post(f"/v1/games/{game.json['id']}/hints?wait=0", **options)
    return {
        yaml.safe_load(server)[0]["url"].removesuffix("/"),
        game.headers["Location"].removesuffix(f"/v1/games/{game.json['id']}"),
        hint.headers["Location"].removesuffix(f"/v1/hints/{hint.json['id']}"),
    }


def test_script_name_is_the_prefix(service):
    assert prefixes_named(service, script_name="/cards") == {"/cards"}
    assert prefixes_named(service, script_name="/two decks") == {"/two%20decks"}
    assert prefixes_named(service) == {""}


def test_only_a_trusted_proxy_gives_a_prefix(make_service):
    for sent in ("/apps/cards-1.0", "/apps/cards-1.0/"):
        headers = {"X-Forwarded-Prefix": sent}
        assert prefixes_named(make_service(trusted_proxies=2), headers) == {"/apps/cards-1.0"}
        assert prefixes_named(make_service(), headers) == {""}


def test_a_prefix_that_is_not_a_plain_path_is_ignored(make_service):
    service = make_service(trusted_proxies=1)
    hosts = ("//example.com", "https://example.com", "/\\example.com")
    others = ("", "/", "a", "/a/..", "/./a", "/a?b", "/a#b", "/a b", "/%2F", "/a,/b", "/é")
    for sent in (*hosts, *others, "/" + "a" * 200):
        assert prefixes_named(service, {"X-Forwarded-Prefix": sent}, "/own") == {"/own"}, sent


def test_a_prefix_changes_nothing_else_in_the_spec():
    expected = openapi_document() | {"servers": [{"url": "/it%27s%3A"}]}
    assert yaml.safe_load(openapi_yaml("/it's:")) == expected


def test_the_prefix_without_its_slash_redirects_to_the_page(service):
    http = create_app(service.backend).test_client()
    for query, location in (("", "/two%20decks/"), ("deal=1", "/two%20decks/?deal=1")):
        environ = {"SCRIPT_NAME": "/two decks", "PATH_INFO": "", "QUERY_STRING": query}
        answer = http.get(environ_overrides=environ)
        assert (answer.status_code, answer.location) == (308, location)
