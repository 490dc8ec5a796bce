"""The steps that docs/operations.md gives for a backup and a restore."""

import subprocess
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from little_forty.store.clients import open_client
from tests.deploy.nginx import DEPLOY
from tests.support.client import DRAW
from tests.support.processes import require
from tests.support.service import Service


def test_a_backup_taken_in_service_restores_games_accounts_and_expiry(
    start_redis, cleanup, tmp_path
):
    server = start_redis(config=DEPLOY / "redis.conf", password="secret")
    folder = Path(server.client.config_get("dir")["dir"])
    service = Service(lambda settings: open_client(replace(settings, redis_url=server.url)))
    api = cleanup.enter_context(closing(service)).client
    player = api.register("keeper")
    won = player.win_by_line(player.new_game(winnable=True))
    playing = player.play(player.new_game(), DRAW, key="before the backup")
    stats = player.stats()

    backup = tmp_path / "backup.rdb"
    command = [require("redis-cli"), "-p", str(server.port), "--rdb", backup]
    environment = {"REDISCLI_AUTH": "secret"}
    subprocess.run(command, env=environment, check=True, capture_output=True)
    later = player.new_game()

    server.kill()
    (tmp_path / "data").symlink_to(folder)
    manual = (DEPLOY.parent / "docs/operations.md").read_text()
    (restore,) = (line for line in manual.splitlines() if line.startswith("aside="))
    subprocess.run(["sh", "-c", restore], cwd=tmp_path, check=True)
    server.start()

    player = api.log_in("keeper")
    assert (player.game(won), player.stats()) == (won, stats)
    assert player.play(playing, DRAW, key="before the backup") == playing
    assert server.client.ttl(*server.client.keys(f"*{playing['id']}*state")) > 0
    player.get(f"/v1/games/{later['id']}").expect(404)

    after = player.play(playing, DRAW)
    server.kill()
    server.start()
    assert [player.game(won), player.game(playing)] == [won, after]
