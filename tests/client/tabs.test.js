// Clients that share a storage share one player, one game and one queue, with no lock.

import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { Disk, FAULTS, Link, randomNumbers } from "./support/simulation.js";
import { DRAW, SHOWN_DEAL, UNDO, newCredentials, scenario } from "./support/world.js";

scenario("a tab follows another's moves, deals, login and logout", async (world) => {
  const [a, b] = [await world.playing(SHOWN_DEAL), await world.started()];
  await a.play([DRAW, DRAW]);
  await world.clock.sleep(1);
  await b.play(UNDO);
  await world.clock.sleep(150_000);
  assert.deepEqual(
    world.link.batches.map(({ body }) => body.moves),
    [[DRAW, DRAW, UNDO]],
  );
  assert.deepEqual(a.game, b.game);

  await b.deal();
  await a.account.register(newCredentials());
  await world.clock.sleep(1000);
  assert.deepEqual([a.game, a.player], [b.game, b.player]);
  await b.account.logOut();
  await world.clock.sleep(1000);
  assert.deepEqual([a.game, a.player, a.seen.change.at(-1).remote], [null, null, true]);
  assert.deepEqual([...world.disk.items.keys()], []);
});

scenario("tabs that open together share one guest", async (world) => {
  const tabs = [world.client(), world.client()];
  await Promise.all(tabs.map((tab) => tab.start()));
  await world.clock.sleep(1000);
  assert.equal(tabs[0].player.id, tabs[1].player.id);
});

scenario("a tab sends the move of one that died", async (world) => {
  const [a, b] = [await world.playing(), await world.started()];
  world.failNextBatch("hang before");
  a.play(DRAW).catch(() => {});
  await world.clock.sleep(50);
  await a.crash();
  await world.clock.sleep(3000);
  assert.deepEqual([b.game.move_count, await world.log(b.game)], [1, [DRAW]]);
});

for (const who of ["a guest", "nobody yet"]) {
  scenario(`a flush uploads the deal that another tab has made for ${who}`, async (world) => {
    const link = new Link(world.clock);
    const [a, b] = [await world.started({ link }), await world.started()];
    if (who === "nobody yet") await a.account.logOut();
    link.fault = () => "hang before";
    const game = await a.deal({ local: true });
    await world.clock.sleep(50);
    await b.flush();
    assert.deepEqual([b.game.id, (await world.serverGame(game)).id], [game.id, game.id]);
  });
}

scenario("a deal stays on the table when another tab is first to make its guest", async (world) => {
  const a = await world.started({ link: new Link(world.clock, 800) });
  await world.clock.sleep(5000);
  const b = await world.started();
  await a.account.logOut();
  const { id } = await a.deal({ local: true });
  await world.clock.sleep(50);
  await b.flush();
  await world.clock.sleep(5000);
  const shown = a.seen.change.map(({ game }) => game?.id);
  assert.deepEqual([new Set(shown), a.player], [new Set([id]), b.player]);
});

scenario("a slow move in one tab does not cancel another's new deal", async (world) => {
  const a = await world.playing({}, { link: new Link(world.clock, 800) });
  const b = await world.started();
  const old = a.game;
  const [, { id }] = await Promise.all([a.play(DRAW), b.deal()]);
  await world.clock.sleep(5000);
  assert.deepEqual([a.game.id, b.game.id, await world.log(old)], [id, id, [DRAW]]);
});

scenario("a batch that was sent but overwritten in storage is recognised", async (world) => {
  const a = await world.playing(SHOWN_DEAL);
  await a.play([DRAW, DRAW, DRAW]);
  const name = `little-forty.game.${a.game.id}`;
  const stored = JSON.parse(world.disk.items.get(name));
  await a.flush();
  await a.crash();
  // As a tab that played a fourth move, and had seen nothing of the batch, would leave it.
  stored.queue.push({ ...stored.queue[2], by: "other", serial: 1 });
  world.disk.items.set(name, JSON.stringify(stored));
  const b = await world.started();
  await b.flush();
  assert.deepEqual([await world.log(b.game), b.seen.dropped], [Array(4).fill(DRAW), []]);
});

// Each tab has a command of its own, which is legal in any position.
const COMMANDS = [
  { type: "settings", autoplay: true, auto_complete: true },
  { type: "settings", autoplay: true, auto_complete: false },
  { type: "settings", autoplay: false, auto_complete: true },
];

async function playInThreeTabs(world, random) {
  world.disk = new Disk(() => world.clock.sleep(random() * 10));
  const options = { sendAfterMs: 300, timeoutMs: 1000 };
  const tabs = [await world.playing(SHOWN_DEAL, options)];
  tabs.push(await world.started(options), await world.started(options));
  world.link.fault = () => random() < 0.2 && FAULTS[Math.floor(random() * FAULTS.length)];

  const playOn = async (tab, index) => {
    for (let turn = 0; turn < 25; turn++) {
      await tab.play(COMMANDS[index]);
      if (random() < 0.3) tab.flush().catch(() => {});
      await world.clock.sleep(random() * 100);
    }
  };
  await Promise.all(tabs.map(playOn));
  await world.clock.sleep(120_000);

  const log = await world.log(tabs[0].game);
  const counts = COMMANDS.map(
    (command) => log.filter((each) => isDeepStrictEqual(each, command)).length,
  );
  assert.deepEqual(counts, [25, 25, 25]);
  for (const { sync, seen } of tabs) assert.deepEqual([sync.state, seen.dropped], ["saved", []]);
}

for (let seed = 1; seed <= Number(process.env.TAB_SEEDS ?? 3); seed++) {
  scenario(`tabs that overwrite each other lose and double nothing (${seed})`, (world) =>
    playInThreeTabs(world, randomNumbers(seed)),
  );
}

scenario("a tab's move is not taken for another device's when storage lags", async (world) => {
  // As in Chromium, each tab has a copy of the storage, which the other's writes reach late.
  const disks = [world.disk, new Disk()];
  const storages = disks.map((disk, index) => {
    const [own, other] = [disk.open(), disks[1 - index].open()];
    const setItem = (key, value) => {
      own.setItem(key, value);
      world.clock.sleep(500).then(() => other.setItem(key, value));
    };
    return { ...own, setItem };
  });
  const a = await world.playing(SHOWN_DEAL, { storage: storages[0] });
  await world.clock.sleep(1000);
  const b = await world.started({ storage: storages[1] });
  await a.play(COMMANDS[0]);
  await world.clock.sleep(1000);

  await Promise.all([a.play(COMMANDS[1]), b.play(COMMANDS[2])]);
  await Promise.all([a.flush(), b.flush()]);
  await world.clock.sleep(10_000);
  assert.deepEqual([await world.log(a.game), a.seen.dropped, b.seen.dropped], [COMMANDS, [], []]);
});

scenario("a guest whose token another tab overwrote joins that tab's guest", async (world) => {
  const client = await world.playing(SHOWN_DEAL);
  const game = await client.play(DRAW);
  const { token, player } = await world.api("POST", "players", {}, null);
  world.disk.open().setItem("little-forty.token", token);
  await world.clock.sleep(60_000);
  assert.deepEqual([client.player, await world.log(game)], [player, [DRAW]]);
});
