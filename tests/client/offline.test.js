// Open deals with no network, and the clock.

import assert from "node:assert/strict";
import { DRAW, RESIGN, SHOWN_DEAL, UNDO, newCredentials, scenario } from "./support/world.js";

const DAY_MS = 86_400_000;
const WINNABLE = { winnable: true, rules: "pysol" };

scenario("games are dealt and played offline, and uploaded in order", async (world) => {
  let client = await world.started();
  assert.deepEqual(
    [await client.fetchAhead(4, WINNABLE), await client.fetchAhead(3, WINNABLE)],
    [4, 4],
  );
  await client.crash();
  world.goOffline();
  const ids = [];
  for (const wins of [true, false, true, true]) {
    client = world.client();
    const game = await client.deal({ open: true, rules: "pysol", winnable: true });
    await world.clock.sleep(90_000);
    const { status } = await client.play(wins ? await world.winningLine(game) : RESIGN);
    assert.equal(status, wins ? "won" : "resigned");
    ids.push(game.id);
    await client.crash();
  }
  client = world.client();
  await assert.rejects(client.deal({ ...WINNABLE, open: true }), { code: "unreachable" });

  world.goOnline();
  world.link.requests.length = 0;
  const { played, won, current_streak, best_time_ms } = await client.account.stats();
  assert.deepEqual([played, won, current_streak, best_time_ms], [4, 3, 2, 90_000]);
  assert.deepEqual(
    world.link.batches.map(({ path }) => path.split("/")[1]),
    ids,
  );
});

scenario("a guest's deals pass to their account, and go at logout", async (world) => {
  const credentials = newCredentials();
  await world.api("POST", "players", credentials);
  const client = await world.started();
  await client.fetchAhead(2);
  await client.account.logIn(credentials);
  world.goOffline();
  await client.deal({ open: true });
  await client.play(DRAW);
  world.goOnline();
  await client.account.logOut();
  assert.deepEqual([[...world.disk.items.keys()], client.seen.dropped], [[], []]);
  await assert.rejects(client.fetchAhead(101), RangeError);
});

scenario("a recent game is resumed offline, with its unsent moves", async (world) => {
  const client = await world.playing(SHOWN_DEAL);
  await client.fetchAhead(1);
  world.goOffline();
  const { id, waste } = await client.play([DRAW, DRAW]);
  await client.deal({ open: true });
  assert.deepEqual((await client.resume(id)).waste, waste);
});

scenario("the clock runs only while the game is in sight", async (world) => {
  let client = await world.playing(SHOWN_DEAL);
  const { id } = client.game;
  await world.clock.sleep(5000);
  client.setHidden(true);
  await world.clock.sleep(8 * 3600_000);
  await client.crash();
  client = world.client();
  await client.start();
  assert.equal(client.elapsedMs(), 5000);

  await world.clock.sleep(1000);
  await client.play([DRAW, UNDO]);
  await client.deal();
  await world.clock.sleep(60_000);
  await client.resume(id);
  const { elapsed_ms } = await client.play(RESIGN);
  await world.clock.sleep(60_000);
  // The deal's round trip passed with the first game still on the table.
  assert.deepEqual(
    [elapsed_ms, client.elapsedMs(), (await world.serverGame({ id })).elapsed_ms],
    [6150, 6150, 6150],
  );
});

scenario("a clock that goes back delays nothing, and takes no time off", async (world) => {
  const client = await world.playing(SHOWN_DEAL);
  world.goOffline();
  await client.play(DRAW);
  await world.clock.sleep(60_000);
  world.clock.skew = -9 * 60_000;
  world.goOnline();
  await world.clock.sleep(11_000);
  assert.deepEqual([client.sync.state, client.elapsedMs()], ["saved", 71_000]);
});

scenario("a clock that is 40 days fast adds no time, and expires no deal", async (world) => {
  let client = await world.playing(SHOWN_DEAL);
  world.clock.skew = 40 * DAY_MS;
  await world.clock.sleep(5000);
  assert.equal((await client.play(RESIGN)).elapsed_ms, 5000);
  await client.fetchAhead(2);
  await client.crash();
  world.goOffline();
  client = await world.playing({ open: true });
  assert.equal(await client.fetchAhead(1), 1);
});

scenario("deals expire by the server's time, though the device's is right", async (world) => {
  const client = await world.started();
  await client.fetchAhead(2);
  world.link.lead = 40 * DAY_MS;
  await client.account.stats();
  assert.equal(await client.fetchAhead(0), 0);
});
