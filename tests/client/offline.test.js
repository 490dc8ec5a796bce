// Open deals with no network, and the clock.

import assert from "node:assert/strict";
import { mock } from "node:test";
import { Link } from "./support/simulation.js";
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
    const [first, ...rest] = wins ? await world.winningLine(game) : [DRAW, RESIGN];
    await client.play(first);
    await world.clock.sleep(90_000);
    const { status } = await client.play(rest);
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
  assert.deepEqual([...new Set(world.link.batches.map(({ path }) => path.split("/")[1]))], ids);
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

scenario("the clock runs from the first move, while the game is in sight", async (world) => {
  let client = await world.playing(SHOWN_DEAL);
  await world.clock.sleep(60_000);
  const { id } = await client.play(DRAW);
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
  const client = await world.playing(SHOWN_DEAL, { sendAfterMs: 30_000 });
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
  await client.play(DRAW);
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

for (const fault of ["drop request", "hang before"]) {
  for (const hasPlayer of [true, false]) {
    scenario(`offline, calls fail within a second (${fault}, ${hasPlayer})`, async (world) => {
      if (hasPlayer) await (await world.started()).crash();
      world.link.fault = () => fault;
      const client = await world.playing({ local: true });
      await world.clock.sleep(11_000);
      assert.equal(client.sync.state, "offline");
      const { account, challenges, daily } = client;
      const calls = [
        ...[() => client.hint(), () => client.analyse(), () => client.deal(), () => client.flush()],
        ...[() => client.refresh(), () => client.resume("unknown"), () => client.fetchAhead(1)],
        ...[() => client.ruleSets(), () => client.features(), () => client.request("GET", "me")],
        ...[() => account.logIn(newCredentials()), () => account.register(newCredentials())],
        ...[() => account.rename("another"), () => account.games(), () => account.logOut()],
        ...[() => daily.day(), () => daily.play(), () => challenges.create()],
      ];
      for (const call of calls) {
        const began = world.clock.monotonic();
        await assert.rejects(call(), { code: "unreachable" }, String(call));
        assert.ok(world.clock.monotonic() - began <= 1000, String(call));
      }
      const began = world.clock.monotonic();
      const together = [...calls, ...calls].map((call) => call());
      await Promise.all(together.map((each) => assert.rejects(each, { code: "unreachable" })));
      assert.ok(world.clock.monotonic() - began <= 1000);
      world.goOnline();
      await world.clock.sleep(60_000);
      assert.equal((await client.hint()).status, "done");
    });
  }
}

scenario("a call that is made offline goes through if a quick try succeeds", async (world) => {
  const client = await world.playing(SHOWN_DEAL);
  world.goOffline();
  await client.play(DRAW);
  await assert.rejects(client.flush(), { code: "unreachable" });
  world.goOnline();
  assert.deepEqual([client.sync.state, (await client.hint()).version], ["offline", 1]);
});

scenario(
  "on a slow link, a call that failed offline shows that the service is back",
  async (world) => {
    const link = new Link(world.clock, 3000);
    const client = world.client({ link });
    link.fault = () => "drop request";
    await assert.rejects(client.features(), { code: "unreachable" });
    link.fault = () => null;
    await assert.rejects(client.ruleSets(), { code: "unreachable" });
    await world.clock.sleep(3000);
    assert.equal((await client.ruleSets()).length, 5);
  },
);

scenario("a registration whose answer comes after its call has failed is kept", async (world) => {
  const link = new Link(world.clock, 1200);
  const client = await world.playing(SHOWN_DEAL, { link });
  link.fault = () => "drop request";
  await assert.rejects(client.features(), { code: "unreachable" });
  link.fault = () => null;
  await assert.rejects(client.account.register(newCredentials()), { code: "unreachable" });
  await world.clock.sleep(1000);
  await client.crash();
  const next = await world.started();
  assert.deepEqual([next.player.guest, next.game.id], [false, client.game.id]);
});

scenario("a won game that the device holds whole takes eight requests", async (world) => {
  const client = await world.started();
  const line = await world.solution(await client.deal({ ...SHOWN_DEAL, local: true }));
  for (const move of line) {
    await world.clock.sleep(4000);
    if (client.game.status !== "won") await client.play(move);
  }
  await world.clock.sleep(1000);
  const requests = world.link.requests.filter(({ path }) => path.startsWith("games"));
  assert.deepEqual([await world.wins(), line.length > 155], [1, true]);
  assert.ok(requests.length <= 8, `${requests.length} requests`);
});

scenario("the browser is asked once to keep the storage, at the first move", async (world) => {
  const persist = mock.fn(async () => true);
  const navigator = { value: { storage: { persist } }, configurable: true };
  Object.defineProperty(globalThis, "navigator", navigator);
  const client = await world.playing(SHOWN_DEAL);
  assert.equal(persist.mock.callCount(), 0);
  await client.play([DRAW, DRAW]);
  assert.equal(persist.mock.callCount(), 1);
});
