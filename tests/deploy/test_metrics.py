import re

import promql_parser
import psutil
import pytest
import yaml

from tests.deploy.nginx import DEPLOY
from tests.deploy.retrying import Retrying
from tests.deploy.tour import metric
from tests.support.client import DRAW
from tests.support.processes import eventually


@pytest.mark.parametrize("server", ["little-forty api", "gunicorn"])
def test_counts_add_up_over_processes_living_and_dead(launch, gunicorn, own_redis, server):
    settings = {"redis_url": own_redis.url, "api_processes": 2}
    if server == "gunicorn":
        url = (command := gunicorn(**settings)).url
    else:
        url = (command := launch("api", "--port", 0, **settings)).ready_url()
    api = Retrying(url).client
    for _ in range(10):
        api.new_game()
    master = psutil.Process(command.process.pid)
    eventually(lambda: len(master.children()) == 2)
    for process in master.children():
        process.kill()
    for _ in range(10):
        api.new_game()
    route = {"method": "POST", "route": "/v1/games"}
    assert metric(api, "little_forty_requests_total", status="201", **route) == 20
    assert metric(api, "little_forty_request_seconds_count", **route) >= 20


def test_verdicts_and_workers_are_counted(solving_api):
    solving_api.hint(solving_api.new_game(deal_number="1"))
    assert metric(solving_api, "little_forty_verdicts_total", kind="hint", verdict="winnable") == 1
    eventually(lambda: metric(solving_api, "little_forty_workers") == 1)


def test_metrics_still_answer_when_redis_does_not(launch, own_redis):
    url = launch("api", "--port", 0, redis_url=own_redis.url).ready_url()
    api = Retrying(url).client
    own_redis.client.config_set("maxmemory", 10 * own_redis.client.info()["used_memory"])
    assert 0.05 < metric(api, "little_forty_store_memory_ratio") < 0.5
    assert metric(api, "little_forty_store_up") == 1
    own_redis.kill()
    assert "\nlittle_forty_store_up 0.0\n" in api.get("/metrics").expect(200)


def test_every_alert_parses_and_uses_series_that_exist(make_archiving_service):
    api = make_archiving_service().client
    api.play(api.new_game(), DRAW)
    exposed = api.but(address="127.0.0.1").get("/metrics").expect(200).splitlines()
    [group] = yaml.safe_load((DEPLOY / "alerts.yaml").read_text())["groups"]
    manual = (DEPLOY.parent / "docs/monitoring.md").read_text()
    for rule in group["rules"]:
        promql_parser.parse(rule["expr"])
        assert f"`{rule['alert']}`" in manual
        # Each way of scraping names the job differently.
        assert "job" not in rule["expr"]
        for name, label in re.findall(r"(little_forty_\w+)(?:{(\w+))?", rule["expr"]):
            assert any(re.match(rf"{name}\b.*{label}", line) for line in exposed), name


def test_a_setting_closes_the_metrics(make_service):
    make_service(metrics=False).client.get("/metrics").expect(404, "not_found")
