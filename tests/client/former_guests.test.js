// A guest whom the server refuses comes back if it knows them again.

import assert from "node:assert/strict";
import { backUp, emptyStore } from "./support/redis.js";
import { Disk, randomNumbers, replyOf } from "./support/simulation.js";
import {
  DRAW,
  SHOWN_DEAL,
  drops,
  newCredentials,
  playOut,
  restart,
  scenario,
  win,
} from "./support/world.js";

/** A guest with a win that only the server has, and so none that the device could send again. */
async function guestWithWin(world, options) {
  const client = await world.started(options);
  const game = await world.api("POST", "games", { ...SHOWN_DEAL, auto_complete: false });
  await world.moveElsewhere(game, ...(await world.solution(game)));
  return { client, player: client.player, token: client.token };
}

/** Has the client find out whether its login has ended. */
async function catchUp(world, client) {
  await client.refresh();
  await world.clock.sleep(2000);
}

/** The server loses its store, and the client plays on as a new guest. */
async function refuse(world, client) {
  const bringBack = emptyStore();
  await catchUp(world, client);
  await client.deal();
  await client.flush();
  return bringBack;
}

const isStored = ({ disk }, token) => [...disk.items.values()].some((text) => text.includes(token));

scenario("a guest who comes back is not shown empty statistics offline", async (world) => {
  const { client, player } = await guestWithWin(world);
  (await refuse(world, client))();
  const next = await restart(world, client);
  assert.equal(next.player.id, player.id);
  world.goOffline();
  await assert.rejects(next.account.stats(), { code: "unreachable" });
});

for (const notice of ["a start", "the next request"]) {
  scenario(`after an empty store, ${notice} brings the guest back whole`, async (world) => {
    let { client, player } = await guestWithWin(world);
    player = await client.account.saveSettings({ rules: "any_suit" });
    await client.deal(SHOWN_DEAL);
    await win(world, client);
    await client.deal(SHOWN_DEAL);
    const game = await client.play([DRAW, DRAW]);

    const bringBack = await refuse(world, client);
    assert.deepEqual([client.player.id === player.id, client.sync.held], [false, 2]);
    await client.deal(SHOWN_DEAL);
    await win(world, client);
    client = await restart(world, client);

    bringBack();
    if (notice === "a start") client = await restart(world, client);
    else await catchUp(world, client).then(() => client.deal());
    await client.flush();
    assert.deepEqual([client.player, drops(client), client.sync.held], [player, [], 0]);
    const { chosen } = await client.account.stats();
    assert.deepEqual([chosen.won, chosen.played, await world.log(game)], [3, 4, [DRAW, DRAW]]);
  });
}

scenario("a win that was sent only to the empty store counts on the real one", async (world) => {
  const client = await world.playing(SHOWN_DEAL);
  const line = await world.solution(client.game);
  world.goOffline();
  await playOut(client, line);
  const bringBack = emptyStore();
  world.goOnline();
  await world.clock.sleep(60_000);
  assert.equal(await world.wins(), 1);
  bringBack();
  await restart(world, client);
  assert.equal(await world.wins(), 1);
});

scenario("a guest joins the account that was logged in to meanwhile", async (world) => {
  const credentials = newCredentials();
  const account = await world.api("POST", "players", credentials);
  const { client } = await guestWithWin(world);
  await client.deal(SHOWN_DEAL);
  const game = await client.play(DRAW);
  const bringBack = await refuse(world, client);
  await client.crash();
  bringBack();
  const next = await world.started({ token: account.token });
  await next.flush();
  assert.deepEqual(
    [next.player, await world.wins(), await world.log(game)],
    [account.player, 1, [DRAW]],
  );
  world.link.requests.length = 0;
  await restart(world, next);
  assert.ok(world.link.requests.every(({ path }) => path !== "me/guests"));
});

scenario("a guest joins a guest whose token the app gives, which stays good", async (world) => {
  const other = await world.api("POST", "players", {});
  const { client } = await guestWithWin(world);
  const bringBack = emptyStore();
  await catchUp(world, client);
  bringBack();
  const next = await restart(world, client, { token: other.token });
  assert.deepEqual([next.token, await world.wins()], [other.token, 1]);
});

scenario("a guest who registers after the backup comes back with it", async (world) => {
  const { client, player } = await guestWithWin(world);
  const restore = backUp();
  await client.account.register(newCredentials());
  restore();
  await catchUp(world, client);
  await client.deal();
  await client.flush();
  assert.deepEqual([client.player, await world.wins()], [player, 1]);
});

scenario("a guest who registers on the empty store comes back", async (world) => {
  const { client, player } = await guestWithWin(world);
  const bringBack = emptyStore();
  await client.account.register(newCredentials());
  bringBack();
  const next = await restart(world, client);
  await next.deal();
  await next.flush();
  assert.deepEqual([next.player, await world.wins()], [player, 1]);
});

scenario("three guests are kept, for a request each, and the longest stays", async (world) => {
  const { client, player } = await guestWithWin(world);
  world.link.lead = 86_400_000;
  const bringBack = emptyStore();
  await catchUp(world, client);
  world.link.lead = 0;
  for (let guests = 0; guests < 6; guests++) {
    await client.deal();
    await world.api("DELETE", "me");
    await catchUp(world, client);
  }
  await client.deal();
  await client.flush();
  world.link.requests.length = 0;
  const next = await restart(world, client);
  await world.clock.sleep(600_000);
  // One more is for the player.
  assert.equal(world.link.requests.filter(({ path }) => path === "me").length, 3 + 1);
  bringBack();
  assert.deepEqual((await restart(world, next)).player, player);
});

const DEPARTURES = {
  "a logout": (world, client) => client.account.logOut(),
  "a deletion": (world, client) => client.account.delete(),
  async "a deletion whose answer never comes"(world, client) {
    world.link.fault = () => "drop reply";
    await assert.rejects(client.account.delete(), { code: "unreachable" });
    world.goOnline();
  },
  async "a deletion that finds the login ended"(world, client) {
    await world.api("DELETE", "tokens/current");
    await assert.rejects(client.account.delete(), { code: "invalid_token" });
  },
  async "a change of account"(world, client) {
    await client.account.register(newCredentials());
    await client.account.useToken(
      (await world.api("POST", "players", newCredentials(), null)).token,
    );
  },
};

for (const [name, leave] of Object.entries(DEPARTURES)) {
  scenario(`no guest is carried across ${name}`, async (world) => {
    const credentials = newCredentials();
    await world.api("POST", "players", credentials);
    const { client, token } = await guestWithWin(world);
    const bringBack = await refuse(world, client);
    const tab = await world.started();
    const standIn = client.token;
    await client.deal(SHOWN_DEAL);
    await win(world, client);
    await leave(world, client);
    await client.crash();
    await catchUp(world, tab);
    bringBack();
    const next = await restart(world, tab);
    await next.account.logIn(credentials);
    await next.flush();
    assert.deepEqual(
      [await world.wins(), isStored(world, token), isStored(world, standIn)],
      [0, false, false],
    );
  });
}

scenario("a logout in another tab stops a guest who is on their way back", async (world) => {
  const credentials = newCredentials();
  const account = await world.api("POST", "players", credentials);
  const { client, token } = await guestWithWin(world);
  const bringBack = emptyStore();
  await catchUp(world, client);
  bringBack();
  await client.crash();
  const fetch = async (url, init) => {
    const reply = await world.link.fetch(url, init);
    if (init.headers.Authorization === `Bearer ${token}`) await world.clock.sleep(9000);
    return reply;
  };
  await world.started({ token: account.token, fetch });
  const refusal = replyOf(401, '{"status": 401, "code": "invalid_token", "detail": ""}');
  const tab = await world.started({
    fetch: async (url, init) =>
      init.headers.Authorization === `Bearer ${token}` ? refusal : world.link.fetch(url, init),
  });
  await tab.account.logOut();
  await tab.account.logIn(credentials);
  await world.clock.sleep(60_000);
  assert.equal(await world.wins(), 0);
});

for (const seed of [1, 7, 9, 10, 12])
  scenario(`tabs that overwrite each other all go back to the guest (${seed})`, async (world) => {
    world.clock.random = randomNumbers(seed);
    world.disk = new Disk(() => world.clock.sleep(world.clock.random() * 20));
    const { client, player } = await guestWithWin(world);
    const tabs = [client, await world.started(), await world.started()];
    const playOn = async () => {
      await Promise.all(tabs.map((tab) => catchUp(world, tab).then(() => tab.deal())));
      await world.clock.sleep(60_000);
    };
    const bringBack = emptyStore();
    await playOn();
    bringBack();
    await playOn();
    assert.deepEqual(
      [...tabs.map((tab) => tab.player), await world.wins()],
      [player, player, player, 1],
    );
  });

scenario(
  "a guest comes back through lost replies, and holds up no offline start",
  async (world) => {
    const { client, player } = await guestWithWin(world);
    (await refuse(world, client))();
    await client.crash();
    world.goOffline();
    const [next, began] = [world.client(), world.clock.monotonic()];
    await next.start();
    assert.equal(world.clock.monotonic(), began);
    let count = 0;
    world.link.fault = () => count++ % 2 === 0 && "drop reply";
    await world.clock.sleep(300_000);
    assert.deepEqual([next.player, await world.wins()], [player, 1]);
  },
);

scenario("the first call after the real store is back is the guest's own", async (world) => {
  const { client, player } = await guestWithWin(world);
  const bringBack = emptyStore();
  await assert.rejects(client.account.stats(), { code: "invalid_token" });
  bringBack();
  const { id } = await client.account.saveSettings({ rules: "diplomat" });
  await client.flush();
  assert.deepEqual([id, client.player.settings.rules], [player.id, "diplomat"]);
});

for (const [who, wins] of Object.entries({ "the same": 1, another: 0 })) {
  scenario(`${who} account, after one whose login ended, gets ${wins} wins`, async (world) => {
    const [first, other] = [newCredentials(), newCredentials()];
    for (const each of [first, other]) await world.api("POST", "players", each, null);
    const { client } = await guestWithWin(world);
    const restore = backUp();
    await client.account.logIn(first);
    await world.api("DELETE", "tokens/current");
    await assert.rejects(client.account.stats(), { code: "invalid_token" });
    const next = wins ? first : other;
    await client.account.logIn(next);
    await client.flush();
    restore();
    await assert.rejects(client.account.stats(), { code: "invalid_token" });
    await client.account.logIn(next);
    await client.flush();
    assert.equal(await world.wins(), wins);
  });
}
