"""The library as an app gets it: installed from git, outside the checkout."""

import json
import random
import re
import shutil
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
import requests

from little_forty.api.spec import openapi_document
from little_forty.rules import RULE_SETS
from tests.support.client import over_http
from tests.support.processes import PATIENCE, free_port

ROOT = Path(__file__).parents[2]
LIBRARY = ROOT / "client"
TSC = ROOT / "node_modules/.bin/tsc"
STRICT = [
    "--strict",
    "--skipDefaultLibCheck",
    "--module",
    "nodenext",
    "--target",
    "es2022",
]


class LossyProxy(BaseHTTPRequestHandler):
    """Drops a fifth of the requests, and a fifth of the replies to the others."""

    def relay(self):
        server = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if server.chance.random() < 0.2:
            server.lost["requests"] += 1
            return
        url, headers = server.upstream + self.path, dict(self.headers)
        reply = requests.request(self.command, url, data=body, headers=headers, timeout=PATIENCE)
        if server.chance.random() < 0.2:
            server.lost["replies"] += 1
            return
        self.send_response_only(reply.status_code)
        self.send_header("Content-Length", len(reply.content))
        self.end_headers()
        self.wfile.write(reply.content)

    do_GET = do_POST = relay  # noqa: N815


@pytest.fixture
def proxy(url):
    with ThreadingHTTPServer(("127.0.0.1", 0), LossyProxy) as server:
        server.upstream, server.chance, server.lost = url, random.Random(1), Counter()
        Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


def examples(heading):
    sections = (ROOT / "docs/library.md").read_text().split("\n## ")
    (section,) = (each for each in sections if each.startswith(f"{heading}\n"))
    return re.findall(r"```[jt]sx?\n(.*?)```", section, re.DOTALL)


def manual_example():
    return examples("Playing")[0]


def test_the_committed_declarations_are_current(run, tmp_path):
    run("make", "--assume-old=node_modules/.has-tools", "types", f"TYPES={tmp_path}/types")
    assert run("diff", "-r", LIBRARY / "types", tmp_path / "types") == ""


def test_a_first_launch_wins_every_game_with_no_network_and_the_next_counts_each_once(
    run, app, url
):
    shutil.copy(ROOT / "tests/client/support/launch.js", app)
    offline = json.loads(run("node", "launch.js", f"http://127.0.0.1:{free_port()}", cwd=app))
    assert offline["sync"] == "offline"
    tallies = offline["chosen"]["by_rules"]
    counts = {
        name: (its["played"], its["won"], its["won_unassisted"]) for name, its in tallies.items()
    }
    assert counts == dict.fromkeys(RULE_SETS, (1, 1, 0))
    for _ in range(2):
        assert json.loads(run("node", "launch.js", url, cwd=app)) == offline | {"sync": "saved"}


def test_require_and_the_manifest_work_in_node(run, app):
    program = """
        const { Client } = require("little-forty");
        const client = new Client({ solver: require("little-forty/solver").solver });
        client.deal({ local: true, winnable: true }).then(async ({ winnable }) => {
          console.log(winnable, require("little-forty/package.json").name);
          await client.close();
        });
    """
    assert run("node", "--input-type=commonjs", "-e", program, cwd=app) == "true little-forty\n"


def test_the_offline_example_runs_with_no_server(run, app):
    (example,) = examples("Playing with no network")
    (app / "offline.js").write_text(example.replace(":8000", f":{free_port()}"))
    assert re.fullmatch(r"0 \[ '\w+' \]\n1 \[.*\]\n", run("node", "offline.js", cwd=app))


def test_the_examples_for_frameworks_compile_and_run(run, app, url, tmp_path):
    shutil.copytree(app, tmp_path, dirs_exist_ok=True)
    for name in ("react", "react-dom", "vue", "happy-dom", "@capacitor", "@types"):
        (tmp_path / "node_modules" / name).symlink_to(ROOT / "node_modules" / name)
    names = ("react.tsx", "vue.ts", "capacitor.ts")
    for name, example in zip(names, examples("Frameworks"), strict=True):
        (tmp_path / name).write_text(example.replace("http://127.0.0.1:8000", url))
    options = ("--jsx", "react-jsx", "--skipLibCheck", "--types", "react")
    run("node", TSC, *STRICT, *options, *names, cwd=tmp_path)
    shutil.copy(ROOT / "tests/client/support/frameworks.js", tmp_path)
    printed = run("node", "--test-reporter=tap", "frameworks.js", url, cwd=tmp_path)
    assert "# pass 4\n" in printed


def test_a_program_wins_through_a_link_that_drops_a_fifth_each_way(run, app, proxy):
    shutil.copy(ROOT / "tests/client/support/win.js", app)
    printed = run("node", "win.js", f"http://127.0.0.1:{proxy.server_port}", cwd=app)
    game_id, token, moves = printed.split()
    api = over_http(proxy.upstream).but(token=token)
    log = api.get(f"/v1/games/{game_id}/log").expect(200)["entries"]
    assert api.game({"id": game_id})["status"] == "won"
    assert sum(len(entry["moves"]) for entry in log) == int(moves)
    assert min(proxy.lost["requests"], proxy.lost["replies"]) >= 3


def test_the_manual_s_example_runs(run, app, url):
    (app / "example.js").write_text(manual_example().replace("http://127.0.0.1:8000", url))
    assert re.search(
        r"^(playing|won) after [1-9]\d* moves; saved$", run("node", "example.js", cwd=app), re.M
    )


def test_the_declarations_accept_good_use_and_refuse_bad(run, app):
    shutil.copy(ROOT / "tests/client/support/typed_use.ts", app)
    (app / "example.ts").write_text(manual_example())
    run("node", TSC, *STRICT, "--noEmit", "typed_use.ts", "example.ts", cwd=app)


def test_the_types_have_the_fields_of_the_api_s_schemas(run, app):
    schemas = openapi_document()["components"]["schemas"] | {}
    schemas["GameEvent"] = schemas["Event"]
    declared = re.findall(
        r"@typedef \{[^@]*?\}\s*\*?\s+(\w+)\b", (LIBRARY / "src/api.js").read_text()
    )
    objects = {name for name, schema in schemas.items() if "properties" in schema}
    names = sorted(set(declared) & objects - {"Command"})
    checks = [
        f"export const {name}: Record<keyof api.{name}, 0> = "
        f"{dict.fromkeys(schemas[name]['properties'], 0)};"
        for name in names
    ]
    (app / "fields.ts").write_text(
        "\n".join(['import type * as api from "little-forty";', *checks])
    )
    assert len(names) > 20
    run("node", TSC, *STRICT, "--noEmit", "fields.ts", cwd=app)
