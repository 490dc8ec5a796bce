"""How the page and the API reference are served."""

import re

import requests
from playwright.sync_api import expect

from little_forty.api.spec import openapi_document
from tests.support.client import over_http

PATHS = (
    "/",
    "/service-worker.js",
    "/assets/client/index.js",
    "/docs",
    "/docs/swagger-ui-bundle.js",
)


def test_every_file_comes_under_a_strict_policy_and_is_checked_before_reuse(site):
    client = over_http(site)
    for path in PATHS:
        answer = client.get(path)
        answer.expect(200)
        policy = answer.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'self';")
        assert "unsafe" not in policy.replace("'wasm-unsafe-eval'", "")
        assert answer.headers["Cache-Control"] == "no-cache"
        client.get(path, headers={"If-None-Match": answer.headers["ETag"]}).expect(304)


def test_a_first_visit_waits_for_neither_the_api_nor_the_solver(new_tab):
    tab = new_tab("/assets/images/favicon.svg")
    finished = []
    tab.page.route(re.compile("/v1/|/src/solver/"), lambda _: None)
    tab.page.on("requestfinished", lambda request: finished.append(request))
    tab.page.goto(tab.site)
    with tab.ready().moving():
        tab.draw()
    code = [request.response() for request in finished if "/release-" in request.url]
    assert ["immutable" in answer.headers["cache-control"] for answer in code] == [True, True]


def test_a_client_that_takes_no_gzip_gets_none(site):
    plain, packed = (
        requests.get(site, headers={"Accept-Encoding": each}) for each in ("gzip;q=0", "gzip")
    )
    assert [each.headers.get("Content-Encoding") for each in (plain, packed)] == [None, "gzip"]
    assert (plain.content, plain.headers["Vary"]) == (packed.content, "Accept-Encoding")


def test_an_operator_can_turn_the_page_off(make_service):
    client = make_service(page=False).client
    assert {client.get(path).status for path in PATHS} == {404}


def test_no_other_file_is_served(api):
    for path in (
        "/assets/missing.js",
        "/assets/../page.py",
        "/assets/images",
        "/assets/release-0/main.js",
        "/assets/a%00.js",
    ):
        api.get(path).expect(404, "not_found")


def test_the_reference_lists_every_operation_and_can_try_one(new_tab):
    page = new_tab("/docs/").page
    operations = sum(map(len, openapi_document()["paths"].values()))
    expect(page.locator(".opblock")).to_have_count(operations)
    page.get_by_text("Deal a game", exact=True).click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("legal_moves")
