// Statistics with no network.

import assert from "node:assert/strict";
import { randomNumbers } from "./support/simulation.js";
import {
  DRAW,
  RESIGN,
  SHOWN_DEAL,
  UNDO,
  newCredentials,
  playOut,
  scenario,
} from "./support/world.js";

const OPEN = { open: true, winnable: true, rules: "pysol" };
const WISHES = [
  { ...SHOWN_DEAL, local: true },
  { deal_number: "2", local: true, open: true },
  OPEN,
];

/** Each leaves the game in play in some state. */
const ENDINGS = [
  async () => {},
  (world, client) => client.play(DRAW),
  (world, client) => client.play(RESIGN),
  async (world, client) => playOut(client, await world.solution(client.game)),
  async (world, client) => playOut(client, await world.solution(client.game)),
  async (world, client) => {
    await client.play([DRAW, UNDO]);
    await playOut(client, await world.solution(client.game));
  },
];

for (const seed of [1, 2, 3]) {
  scenario(`offline statistics are those that the server will have (${seed})`, async (world) => {
    const random = randomNumbers(seed);
    const anyOf = (items) => items[Math.floor(random() * items.length)];
    let client = await world.started();
    await client.fetchAhead(12, OPEN);
    for (let games = 0; games < 12; games++) {
      // The first games are sent, but the statistics are not fetched after them.
      if (games === 7) world.goOffline();
      await client.deal(anyOf(WISHES));
      await world.clock.sleep(1000 + Math.floor(random() * 60_000));
      await anyOf(ENDINGS)(world, client);
    }
    await client.crash();
    client = await world.started();
    const offline = await client.account.stats();
    assert.equal(client.sync.state, "offline");
    world.goOnline();
    await world.clock.sleep(21_000);
    assert.deepEqual(offline, await world.api("GET", "me/stats"));
    assert.ok(offline.won + offline.chosen.won > 0);
  });
}

scenario("a first launch with no network has statistics", async (world) => {
  world.goOffline();
  const client = await world.playing({ ...SHOWN_DEAL, local: true });
  await playOut(client, await world.solution(client.game));
  assert.equal((await client.account.stats()).chosen.won, 1);
});

scenario("an account's statistics are fetched before they are read offline", async (world) => {
  const credentials = newCredentials();
  const { token } = await world.api("POST", "players", credentials);
  const { id } = await world.api("POST", "games", {}, token);
  await world.api("POST", `games/${id}/moves`, { moves: [RESIGN] }, token);
  const client = await world.started();
  await client.account.logIn(credentials);
  world.goOffline();
  await assert.rejects(client.account.stats(), { code: "unreachable" });
  world.goOnline();
  const fetched = await client.account.stats();
  world.goOffline();
  assert.deepEqual([await client.account.stats(), fetched.played], [fetched, 1]);
  world.goOnline();
  await client.account.logOut();
  assert.deepEqual([...world.disk.items.keys()], []);
});

scenario("damaged statistics are not shown", async (world) => {
  const client = await world.started();
  const stats = { played: 1, won: 1, by_rules: {} };
  world.disk.items.set("little-forty.stats", JSON.stringify({ owner: client.player.id, stats }));
  world.goOffline();
  await assert.rejects(client.account.stats(), { code: "unreachable" });
});
