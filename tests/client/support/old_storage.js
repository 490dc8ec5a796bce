// What an earlier release of the library stored, opened by this one. The argument is its index.js.

import assert from "node:assert/strict";
import { expire } from "./redis.js";
import { DRAW, SHOWN_DEAL, UNDO, drops, newCredentials, playOut, scenario } from "./world.js";

const { Client: library } = await import(process.argv[2]);

scenario("its login, games, unsent moves and deals open whole", async (world) => {
  const old = await world.started({ library });
  await old.account.register(newCredentials());
  await old.fetchAhead(1);
  await old.deal();
  await old.play([DRAW, DRAW]);
  const secret = await old.play(UNDO);
  world.link.fault = ({ path }) => path.endsWith("/moves") && "drop reply";
  await old.deal(SHOWN_DEAL);
  await old.play([DRAW, { type: "click", source: "stock" }]);
  await world.clock.sleep(5000);
  await old.close();

  world.goOffline();
  const client = world.client();
  assert.deepEqual([await client.start(), client.player], [old.game, old.player]);
  assert.deepEqual([client.elapsedMs(), client.sync.unsent], [5000, 3]);
  assert.deepEqual(await client.resume(secret.id), secret);
  await client.play(DRAW);
  assert.equal((await client.deal({ open: true })).open, true);
  world.goOnline();
  await client.flush();
  assert.deepEqual(await world.log(secret), [DRAW, DRAW, UNDO, DRAW]);
  assert.deepEqual([await world.log(old.game), drops(client)], [[DRAW, DRAW], []]);
});

scenario("its unsent win counts, though the game has expired", async (world) => {
  const old = await world.playing({ winnable: true, open: true }, { library });
  const line = await world.solution(old.game);
  await old.play(line.slice(0, 20));
  await old.flush();
  world.goOffline();
  expire(await playOut(old, line.slice(20)));
  await old.crash();
  world.goOnline();
  await world.client().flush();
  assert.equal(await world.wins(), 1);
});

scenario("it reads this release's records, and leaves a local game alone", async (world) => {
  const client = await world.playing(SHOWN_DEAL);
  world.goOffline();
  const served = await client.play(DRAW);
  await client.deal({ local: true });
  const local = await client.play(DRAW);
  await client.crash();
  world.goOnline();
  const old = await world.started({ library });
  assert.deepEqual([await world.log(served), drops(old)], [[DRAW], []]);
  await old.close();
  await world.client().flush();
  assert.deepEqual(await world.log(local), [DRAW]);
});
