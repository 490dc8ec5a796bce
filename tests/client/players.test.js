// Guests, logins and accounts.

import assert from "node:assert/strict";
import { Disk, Link } from "./support/simulation.js";
import { DRAW, RESIGN, SHOWN_DEAL, UNDO, newCredentials, scenario } from "./support/world.js";

const causes = ({ seen }) => seen.player.map(({ cause }) => cause);

async function registered(world, credentials = newCredentials()) {
  const client = await world.started();
  await client.account.register(credentials);
  return client;
}

scenario("a guest is made once, with the app's settings", async (world) => {
  const first = await world.started({ guestSettings: { winnable: true } });
  assert.deepEqual([causes(first), first.player.settings.winnable], [["guest"], true]);
  await first.crash();
  world.goOffline();
  assert.deepEqual((await world.started()).player, first.player);
});

for (const [fault, waitedMs] of [
  ["drop request", 150],
  ["hang before", 2000],
]) {
  scenario(
    `a first start needs no network (${fault}), and its guest comes later`,
    async (world) => {
      const client = world.client();
      world.link.fault = () => fault;
      const game = await client.start();
      assert.deepEqual([game, client.player, client.token], [null, null, null]);
      assert.ok(world.clock.monotonic() <= waitedMs);
      world.goOnline();
      await world.clock.sleep(21_000);
      assert.deepEqual(await world.api("GET", "me", undefined, client.token), client.player);
    },
  );
}

scenario("a guest's game and moves survive a login whose reply is lost", async (world) => {
  const credentials = newCredentials();
  const { player } = await world.api("POST", "players", credentials);
  const client = await world.playing(SHOWN_DEAL);
  await client.play(DRAW);
  await assert.rejects(client.account.logIn({ ...credentials, password: "not the one" }), {
    code: "invalid_credentials",
  });
  const faults = ["hang after"];
  world.link.fault = ({ path }) => path === "tokens" && faults.shift();
  const login = client.account.logIn(credentials);
  await world.clock.sleep(1000);
  await client.play(RESIGN);
  await login;
  assert.deepEqual([client.player, causes(client)], [player, ["guest", "login"]]);
  assert.deepEqual(await world.log(client.game), [DRAW, RESIGN]);
});

scenario("registering loses no move and no login, in either of two tabs", async (world) => {
  const link = new Link(world.clock);
  const tabs = [await world.playing(SHOWN_DEAL, { link, sendAfterMs: 100 })];
  tabs.push(await world.started({ sendAfterMs: 100 }));
  const { id } = tabs[0].game;
  const faults = ["hang after"];
  link.fault = ({ path }) => path === "players" && faults.shift();
  const registering = tabs[0].account.register(newCredentials());
  for (const tab of tabs) {
    await world.clock.sleep(1000);
    // This is sent with the guest's token, which has ended.
    await tab.play(DRAW);
  }
  const player = await registering;
  await world.clock.sleep(20_000);
  assert.deepEqual(tabs.map(causes), [
    ["guest", "register"],
    ["start", "elsewhere"],
  ]);
  for (const tab of tabs) assert.deepEqual([tab.player, tab.game.id], [player, id]);
  assert.deepEqual(await world.log({ id }), [DRAW, DRAW]);
});

scenario("a late answer about the guest does not undo their registration", async (world) => {
  const slow = await world.started({ link: new Link(world.clock, 4000) });
  const quick = await world.started();
  const saving = slow.account.saveSettings({ winnable: true });
  await world.clock.sleep(2500);
  const player = await quick.account.register(newCredentials());
  await saving;
  await world.clock.sleep(1000);
  assert.deepEqual([slow.player, quick.player], [player, player]);
});

scenario("a suspension keeps moves, even through a logout, until it is lifted", async (world) => {
  const credentials = newCredentials();
  const client = await registered(world, credentials);
  const [game, path] = [await client.deal(SHOWN_DEAL), `admin/players/${client.player.id}`];
  const suspend = (suspended) =>
    world.api("PATCH", path, { suspended }, process.env.LITTLE_FORTY_TEST_ADMIN_KEY);
  await suspend(true);
  await client.play([DRAW, DRAW]);
  await assert.rejects(client.flush(), { code: "player_suspended" });
  await world.clock.sleep(60_000);
  assert.deepEqual([client.sync.suspended, client.sync.unsent], [true, 2]);
  assert.ok(world.link.batches.length < 20);
  await suspend(false);
  await world.clock.sleep(11_000);
  assert.deepEqual([client.sync.suspended, await world.log(game)], [false, [DRAW, DRAW]]);

  await suspend(true);
  await client.play(UNDO);
  await client.account.logOut();
  assert.deepEqual([client.player, client.sync.suspended, client.sync.held], [null, false, 1]);
  await assert.rejects(client.account.logIn(credentials), { code: "player_suspended" });
  await suspend(false);
  await client.account.logIn(credentials);
  assert.deepEqual([await world.log(game), client.seen.dropped], [[DRAW, DRAW, UNDO], []]);
});

scenario("features are read with no login", async (world) => {
  const client = world.client();
  world.link.rewrite = (text) => text.replace('"renames":true', '"renames":false');
  assert.deepEqual(await client.features(), {
    passwords: true,
    renames: false,
    hints_allowed: true,
  });
});

scenario("moves outlive an ended login, and go when that player returns", async (world) => {
  const credentials = newCredentials();
  const client = await registered(world, credentials);
  await client.deal(SHOWN_DEAL);
  const game = await client.play([DRAW, DRAW]);
  await world.api("DELETE", "tokens/current");
  await client.flush();
  assert.deepEqual([causes(client).at(-1), client.game, client.sync.held], ["ended", null, 2]);

  await client.deal();
  await client.play(DRAW);
  assert.deepEqual([client.player.guest, client.sync.state, client.sync.held], [true, "saved", 2]);
  await client.account.logIn(credentials);
  assert.deepEqual(
    [await world.log(game), client.sync.held, client.seen.dropped],
    [[DRAW, DRAW], 0, []],
  );
});

scenario(
  "a deletion fails if the login had ended, but not if its reply was lost",
  async (world) => {
    const credentials = newCredentials();
    const client = await registered(world, credentials);
    await world.api("DELETE", "tokens/current");
    await assert.rejects(client.account.delete(), { code: "invalid_token" });
    await assert.rejects(client.account.delete(), { code: "invalid_token" });

    await client.account.logIn(credentials);
    await client.deal(SHOWN_DEAL);
    await client.play(DRAW);
    const faults = ["drop reply"];
    world.link.fault = ({ method }) => method === "DELETE" && faults.shift();
    await client.account.delete();
    assert.deepEqual([causes(client).at(-1), [...world.disk.items.keys()]], ["delete", []]);
    await assert.rejects(client.account.logIn(credentials), { code: "invalid_credentials" });
  },
);

scenario("an app's token is used, and asked for again when it is refused", async (world) => {
  const credentials = newCredentials();
  const logins = [await world.api("POST", "players", credentials)];
  const client = await world.playing(SHOWN_DEAL, { token: async () => `${logins.at(-1).token}\n` });
  await client.play(DRAW);
  logins.push(await world.api("POST", "tokens", credentials));
  await world.api("DELETE", "tokens/current");
  await client.flush();
  assert.deepEqual([causes(client), await world.log(client.game)], [["start"], [DRAW]]);
  await client.crash();

  const other = await world.api("POST", "players", newCredentials(), null);
  const second = await world.started({ token: other.token });
  assert.deepEqual([second.player, second.game], [other.player, null]);
  await assert.rejects(second.account.useToken("żeton"), { code: "invalid_token" });
  assert.equal((await second.account.useToken(logins[1].token)).id, logins[0].player.id);
});

scenario("a guest logs in with a provider's token, and takes another name", async (world) => {
  const client = await world.playing(SHOWN_DEAL);
  const { id } = await client.play(DRAW);
  const player = await client.account.logIn({ id_token: process.env.LITTLE_FORTY_TEST_ID_TOKEN });
  assert.deepEqual([player.guest, player.has_password, client.game.id], [false, false, id]);
  const { username } = newCredentials();
  await client.account.rename(username);
  assert.deepEqual([client.player.username, causes(client).at(-1)], [username, "update"]);
});

scenario("a guest logs in through the app's backend, with their game", async (world) => {
  const logInThroughBackend = async (guest_token) => {
    const body = { external_id: "user-1", guest_token };
    const login = await world.api(
      "POST",
      "admin/tokens",
      body,
      process.env.LITTLE_FORTY_TEST_ADMIN_KEY,
    );
    await world.clock.sleep(5000);
    return login.token;
  };
  await logInThroughBackend();
  const client = await world.playing(SHOWN_DEAL, { sendAfterMs: 1000 });
  const login = client.account.useToken(logInThroughBackend);
  await world.clock.sleep(500);
  // This is sent with a token that the backend has just ended.
  await client.play(DRAW);
  await login;
  assert.deepEqual([causes(client), await world.log(client.game)], [["guest", "login"], [DRAW]]);
});

scenario("settings and passwords change, and a refusal is fit to show", async (world) => {
  const credentials = newCredentials();
  const client = await registered(world, credentials);
  await assert.rejects(client.account.register({ username: " ", password: "" }), {
    code: "invalid_field",
  });
  await assert.rejects(client.account.rename("x"), { code: "invalid_field", reason: "too_short" });
  await client.account.saveSettings({ rules: "any_suit" });
  assert.deepEqual(
    [client.player.settings.rules, (await client.deal()).rules],
    ["any_suit", "any_suit"],
  );
  const password = "four passes, no more";
  await client.account.changePassword({
    current_password: credentials.password,
    new_password: password,
  });
  const other = await world.started({ storage: new Disk().open() });
  assert.equal((await other.account.logIn({ ...credentials, password })).id, client.player.id);
  await assert.rejects(client.deal({ deal_number: "x" }), {
    code: "invalid_field",
    message: /^'x' is not a deal/,
  });
  assert.equal((await client.ruleSets()).length, 5);
  assert.equal((await client.account.export()).games.length, 1);
});

scenario("unfinished games are those begun, a restarted one included", async (world) => {
  const client = await world.playing(SHOWN_DEAL);
  const { id } = await client.play([DRAW, { type: "restart" }]);
  await client.deal();
  await client.play(RESIGN);
  await client.deal();
  assert.deepEqual(
    (await client.account.unfinishedGames()).map((game) => game.id),
    [id],
  );
});

scenario("the last of two deals stays on the table", async (world) => {
  const client = await world.started();
  const faults = ["drop reply"];
  world.link.fault = () => faults.shift();
  const [, last] = await Promise.all([client.deal(), client.deal()]);
  assert.equal(client.game.id, last.id);
});

scenario("offline, the stored game opens whatever the app's token function does", async (world) => {
  const credentials = newCredentials();
  const { token } = await world.api("POST", "players", credentials);
  const fresh = (await world.api("POST", "tokens", credentials)).token;
  const first = await world.playing(SHOWN_DEAL, { token });
  world.goOffline();
  await first.play(DRAW);
  await first.crash();
  for (const give of [async () => fresh, () => new Promise(() => {}), async () => null]) {
    const client = await world.started({ token: give });
    assert.deepEqual([client.player.username, client.game.move_count], [credentials.username, 1]);
    await client.crash();
  }
  assert.equal(world.disk.items.get("little-forty.token"), fresh);
});

scenario("an app with no token yet gets a guest", async (world) => {
  assert.equal((await world.started({ token: async () => null })).player.guest, true);
});

for (const asFunction of [false, true]) {
  scenario(`a guest's games join the app's token (a function: ${asFunction})`, async (world) => {
    const guest = await world.playing(SHOWN_DEAL);
    await guest.fetchAhead(1);
    await guest.play(DRAW);
    await guest.flush();
    const { id } = await guest.play(DRAW);
    await guest.crash();
    const login = await world.api("POST", "players", newCredentials(), null);
    const token = asFunction ? async () => login.token : login.token;

    world.goOffline();
    const offline = await world.started({ token });
    assert.deepEqual([offline.player.guest, offline.game.move_count], [true, 2]);
    world.link.fault = ({ path }) => path === "me/guests" && "drop request";
    await world.clock.sleep(11_000);
    await offline.crash();

    world.goOnline();
    const client = await world.started({ token });
    assert.deepEqual([client.player, client.game.id], [login.player, id]);
    assert.deepEqual(await world.log({ id }), [DRAW, DRAW]);
    assert.equal((await client.account.stats()).chosen.played, 1);
    world.goOffline();
    assert.equal((await client.deal({ open: true })).open, true);
  });
}

scenario("a first launch plays while the app's own backend is out of reach", async (world) => {
  const login = await world.api("POST", "players", newCredentials());
  let token = () => Promise.reject(new TypeError("fetch failed"));
  const client = world.client({ token: () => token() });
  assert.equal(await client.start(), null);
  await client.deal({ local: true });
  const game = await client.play(DRAW);
  await world.clock.sleep(60_000);
  token = () => login.token;
  await client.flush();
  assert.deepEqual([client.player, await world.log(game)], [login.player, [DRAW]]);
});

for (const call of ["register", "logIn"]) {
  for (const between of ["nothing", "a pause", "a restart"]) {
    scenario(`${call} loses every reply, and works again after ${between}`, async (world) => {
      const credentials = newCredentials();
      if (call === "logIn") await world.api("POST", "players", credentials);
      let client = await world.playing(SHOWN_DEAL);
      world.link.fault = () => "drop reply";
      await assert.rejects(client.account[call](credentials), { code: "unreachable" });
      const { id } = await client.play(DRAW);
      if (between === "a restart") await client.crash();
      world.goOnline();
      if (between === "a restart") client = await world.started();
      if (between !== "nothing") await world.clock.sleep(60_000);
      if (between === "a pause") assert.equal(client.game.id, id);

      const { username } = await client.account[call](credentials);
      assert.deepEqual([username, client.game.id], [credentials.username, id]);
      assert.deepEqual([await world.log({ id }), client.seen.dropped], [[DRAW], []]);
      await assert.rejects(client.account.register(credentials), { code: "already_registered" });
    });
  }
}

scenario("a deletion that loses every reply is found done", async (world) => {
  const client = await world.playing(SHOWN_DEAL);
  world.link.fault = () => "drop reply";
  await assert.rejects(client.account.delete(), { code: "unreachable" });
  world.goOnline();
  await world.clock.sleep(60_000);
  await client.account.delete();
  assert.deepEqual([causes(client), [...world.disk.items.keys()]], [["guest", "delete"], []]);
});
