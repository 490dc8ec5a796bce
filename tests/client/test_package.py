"""The library as an app gets it: packed, and installed outside the checkout."""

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
from tests.support.client import over_http
from tests.support.processes import PATIENCE

ROOT = Path(__file__).parents[2]
LIBRARY = ROOT / "client"
STRICT = [
    "--noEmit",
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


@pytest.fixture(scope="module")
def app(run, tmp_path_factory):
    """A folder with the packed library installed."""
    folder = tmp_path_factory.mktemp("app")
    # Packing writes the declarations beside the source, so it is done on a copy.
    shutil.copytree(LIBRARY, folder / "source")
    (folder / "source/node_modules").symlink_to(ROOT / "node_modules")
    run("npm", "pack", "--pack-destination", folder, cwd=folder / "source")
    shutil.rmtree(folder / "source")
    (folder / "package.json").write_text('{"type": "module"}')
    run("npm", "install", "--offline", "--no-audit", *folder.glob("*.tgz"), cwd=folder)
    return folder


def manual_example():
    return re.search(r"```js\n(.*?)```", (ROOT / "docs/clients.md").read_text(), re.DOTALL)[1]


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
    run("node", ROOT / "node_modules/.bin/tsc", *STRICT, "typed_use.ts", "example.ts", cwd=app)


def test_the_types_have_the_fields_of_the_api_s_schemas(run, app):
    schemas = openapi_document()["components"]["schemas"] | {}
    schemas["GameEvent"] = schemas["Event"]
    declared = re.findall(
        r"@typedef \{[^@]*?\}\s*\*?\s+(\w+)\b", (LIBRARY / "src/api.js").read_text()
    )
    names = sorted(set(declared) & set(schemas) - {"Command"})
    checks = [
        f"export const {name}: Record<keyof api.{name}, 0> = "
        f"{dict.fromkeys(schemas[name]['properties'], 0)};"
        for name in names
    ]
    (app / "fields.ts").write_text(
        "\n".join(['import type * as api from "little-forty";', *checks])
    )
    assert len(names) > 20
    run("node", ROOT / "node_modules/.bin/tsc", *STRICT, "fields.ts", cwd=app)
