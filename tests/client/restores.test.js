// What the server says is gone, or is counted, a restore can take back.

import assert from "node:assert/strict";
import { backUp, expire } from "./support/redis.js";
import { DRAW, SHOWN_DEAL, drops, playOut, restart, scenario, win } from "./support/world.js";

const PAST_EXPIRY_MS = 40 * 86_400_000;

const ENDS = {
  "is deleted": (world, game) => world.api("DELETE", `games/${game.id}`),
  expires(world, game) {
    expire(game);
    world.link.lead = PAST_EXPIRY_MS;
  },
};

for (const [name, end] of Object.entries(ENDS)) {
  for (const backup of ["before the deal", "after the deal"]) {
    scenario(`a win whose game ${name} outlasts a backup from ${backup}`, async (world) => {
      let client = await world.started();
      let restore = backUp();
      await client.deal(SHOWN_DEAL);
      if (backup === "after the deal") restore = backUp();
      await end(world, await win(world, client));
      // More starts than a game has ids for its copies.
      for (let starts = 0; starts < 13; starts++) client = await restart(world, client);
      assert.deepEqual([await world.wins(), client.game, client.storedGames()], [1, null, []]);

      restore();
      assert.equal(await world.wins(), 0);
      client = await restart(world, client);
      assert.deepEqual([await world.wins(), drops(client)], [1, []]);
      assert.equal(client.storedGames().at(-1).status, "won");
    });
  }
}

scenario("a win whose copy is refused as counted outlasts a restore", async (world) => {
  let client = await world.started();
  const restore = backUp();
  const line = await world.solution(await client.deal(SHOWN_DEAL));
  world.failNextBatch("drop reply", "drop request");
  const won = await playOut(client, line);
  await world.clock.sleep(1000);
  expire(won);
  world.goOnline();
  await client.flush();
  client = await restart(world, client);
  assert.equal(await world.wins(), 1);
  restore();
  client = await restart(world, client);
  assert.deepEqual([await world.wins(), drops(client)], [1, []]);
});

scenario("a start checks each win whose game is gone in two requests", async (world) => {
  let client = await world.playing(SHOWN_DEAL);
  const first = await win(world, client);
  await client.deal(SHOWN_DEAL);
  [first, await win(world, client)].forEach(expire);
  client = await restart(world, client);
  world.link.requests.length = 0;
  await restart(world, client);
  await world.clock.sleep(60_000);
  const checks = world.link.requests.filter(({ path }) => path.startsWith("games"));
  assert.deepEqual(
    checks.map(({ method }) => method),
    ["GET", "POST", "GET", "POST"],
  );
});

const FORGOTTEN = {
  "is followed by 1,000 more"(world) {
    world.link.rewrite = (text) => text.replace(/"won":0/, '"won":1001');
  },
  "this device did not see counted"({ disk }, { id }) {
    const { isCounted, ...record } = JSON.parse(disk.items.get(`little-forty.game.${id}`));
    disk.items.set(`little-forty.game.${id}`, JSON.stringify(record));
  },
};

for (const [name, age] of Object.entries(FORGOTTEN)) {
  scenario(`an expired win that ${name} is not sent again`, async (world) => {
    const client = await world.started();
    const forgetWhichGamesWereWon = backUp();
    await client.deal(SHOWN_DEAL);
    const won = await win(world, client);
    await client.crash();
    forgetWhichGamesWereWon();
    world.link.lead = PAST_EXPIRY_MS;
    age(world, won);
    await restart(world, client);
    assert.equal(await world.wins(), 0);
  });
}

scenario(
  "a game that is gone, and comes back in a restore, gets its later moves",
  async (world) => {
    const client = await world.playing(SHOWN_DEAL);
    const restore = backUp();
    const { id } = await client.play([DRAW, DRAW]);
    await client.flush();
    expire({ id });
    await client.refresh();
    assert.deepEqual([client.game, client.storedGames()], [null, []]);
    await assert.rejects(client.resume(id), { code: "game_not_found" });

    restore();
    assert.equal((await client.resume(id)).move_count, 2);
    await client.flush();
    assert.deepEqual([await world.log({ id }), drops(client)], [[DRAW, DRAW], []]);
    assert.deepEqual(client.storedGames(), [client.game]);
  },
);
