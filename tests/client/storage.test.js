// What is stored, and what happens when the storage is slow, full, forbidden or damaged.

import assert from "node:assert/strict";
import { Disk } from "./support/simulation.js";
import {
  DRAW,
  RESIGN,
  SHOWN_DEAL,
  UNDO,
  drops,
  newCredentials,
  scenario,
} from "./support/world.js";

const refuse = () => {
  throw new Error("The storage refuses.");
};

scenario("an asynchronous storage holds a move by the time that play resolves", async (world) => {
  world.disk = new Disk(() => world.clock.sleep(40));
  const client = await world.playing(SHOWN_DEAL);
  world.goOffline();
  const played = client.play(DRAW);
  assert.equal(client.game.move_count, 1);
  await played;
  await client.crash();
  assert.equal((await world.client().start()).move_count, 1);
});

scenario("with storage forbidden, play goes on and moves are sent at once", async (world) => {
  const storage = { getItem: refuse, setItem: refuse, removeItem: refuse };
  const client = await world.playing(SHOWN_DEAL, { storage });
  await client.play(DRAW);
  await world.clock.sleep(500);
  assert.deepEqual(
    [client.sync.durable, client.sync.state, client.game.version],
    [false, "saved", 1],
  );
});

scenario("a storage that was full catches up", async (world) => {
  const storage = world.disk.open();
  const client = await world.playing(SHOWN_DEAL, { storage });
  const { setItem } = storage;
  world.goOffline();
  storage.setItem = async () => refuse();
  await client.play(DRAW);
  assert.equal(client.sync.durable, false);
  storage.setItem = setItem;
  await world.clock.sleep(11_000);
  assert.equal(client.sync.durable, true);
  await client.crash();
  assert.equal((await world.client().start()).move_count, 1);
});

scenario("what could not be read is not overwritten", async (world) => {
  const first = await world.playing(SHOWN_DEAL);
  await first.play(DRAW);
  await first.crash();
  const before = new Map(world.disk.items);
  const blind = await world.playing({}, { storage: { ...world.disk.open(), getItem: refuse } });
  await blind.play(DRAW);
  assert.deepEqual(world.disk.items, before);
});

for (const damage of ["{", "null", "7", '{"format":2}', "[null,7,{}]"]) {
  scenario(`with ${damage} in every value but the token, the game is read again`, async (world) => {
    const first = await world.playing();
    await first.fetchAhead(1);
    const game = await first.play(DRAW);
    await first.crash();
    for (const key of world.disk.items.keys())
      if (!/\.(token|game)$/.test(key)) world.disk.items.set(key, damage);
    const second = await world.started();
    assert.deepEqual(second.game, game);
    assert.equal((await second.deal({ open: true })).open, true);
  });
}

scenario("old games are removed, but never one with moves unsent", async (world) => {
  const client = await world.started();
  const stored = () => [...world.disk.items.keys()].filter((key) => key.includes(".game."));
  await client.fetchAhead(9);
  world.goOffline();
  for (let games = 0; games < 9; games++) {
    await client.deal({ open: true });
    await client.play(RESIGN);
  }
  assert.equal(stored().length, 9);
  world.goOnline();
  await client.flush();
  await client.deal();
  assert.equal(stored().length, 6);
});

scenario("a runtime with no crypto plays too, with keys tied to its address", async (world) => {
  const crypto = Object.getOwnPropertyDescriptor(globalThis, "crypto");
  delete globalThis.crypto;
  try {
    assert.equal((await (await world.playing()).play(DRAW)).version, 1);
  } finally {
    Object.defineProperty(globalThis, "crypto", crypto);
  }
  const { key } = world.link.requests.find(({ path }) => path === "players");
  assert.ok(key.length >= 16 && key.length < 32);
});

scenario(
  "a token that once cannot be read leaves the stored login and game whole",
  async (world) => {
    const first = await world.playing(SHOWN_DEAL);
    const [{ id }, { player }] = [await first.play(DRAW), first];
    await first.crash();
    const before = new Map(world.disk.items);
    const storage = {
      getItem: (key) => (key.endsWith("token") ? refuse() : world.disk.items.get(key)),
      setItem: (key, text) => world.disk.items.set(key, text),
      removeItem: (key) => world.disk.items.delete(key),
    };
    const standIn = await world.playing(SHOWN_DEAL, { storage });
    assert.deepEqual([standIn.sync.durable, world.disk.items], [false, before]);
    await standIn.close();
    const last = await world.started();
    assert.deepEqual([last.player, last.game.id, last.game.move_count], [player, id, 1]);
  },
);

scenario("a storage with other methods is refused at once", async (world) => {
  const storage = { get() {}, set() {}, remove() {} };
  assert.throws(() => world.client({ storage }), {
    name: "TypeError",
    message: /getItem, setItem and removeItem/,
  });
});

scenario(
  "moves that were sent while storage was full are not dropped or doubled",
  async (world) => {
    const storage = world.disk.open();
    const first = await world.playing(SHOWN_DEAL, { storage });
    await first.play([DRAW, { type: "click", source: "stock" }, UNDO]);
    storage.setItem = refuse;
    await first.play(DRAW);
    await first.flush();
    await first.crash();
    const client = await world.started();
    await client.flush();
    assert.deepEqual([await world.log(client.game), drops(client)], [[DRAW, DRAW, UNDO, DRAW], []]);
    assert.equal(client.game.move_count, 2);
  },
);

const changed = (change) => (text) =>
  JSON.stringify({ ...JSON.parse(text), ...change(JSON.parse(text)) });
// Each record has one move on the server and two unsent. The number is how many are seen to be lost.
const DAMAGES = {
  "is cut short": [(text) => text.slice(0, -30), 2],
  "has a null for its queue's only entry": [changed(() => ({ queue: [null] })), 1],
  "has a bad last command": [changed(({ queue }) => ({ queue: [queue[0], { command: 7 }] })), 1],
  "has a bad history": [changed(({ known }) => ({ known: { ...known, past: [[null]] } })), 0],
  "has a bad batch": [changed(() => ({ batch: {} })), 0],
  "has bad piles": [changed(({ game }) => ({ game: { ...game, piles: [null] } })), 2],
};

for (const [name, [damage, lost]] of Object.entries(DAMAGES)) {
  scenario(`a record that ${name} is reported once, and read again`, async (world) => {
    const first = await world.playing(SHOWN_DEAL);
    await first.play(DRAW);
    await first.flush();
    const key = `little-forty.game.${(await first.play([DRAW, DRAW])).id}`;
    await first.crash();
    world.disk.items.set(key, damage(world.disk.items.get(key)));
    world.goOffline();
    const client = await world.started();
    world.goOnline();
    await world.clock.sleep(11_000);
    await client.flush();
    assert.deepEqual(drops(client), [[lost, "damaged"]]);
    assert.deepEqual(client.game, await world.serverGame(client.game));
    if (!lost) assert.equal(client.game.move_count, 3);
    await client.deal();
  });
}

scenario("a later release's record is left alone", async (world) => {
  const later = JSON.stringify({ format: 99 });
  world.disk.items.set("little-forty.games", '["x"]').set("little-forty.game.x", later);
  const client = await world.playing();
  assert.deepEqual([world.disk.items.get("little-forty.game.x"), drops(client)], [later, []]);
});

/** A storage that throws for as long as `isLocked` says so. */
function lockable(disk, isLocked) {
  const storage = disk.open();
  const guarded = (name) => [
    name,
    async (...args) => (isLocked() ? refuse() : storage[name](...args)),
  ];
  return { ...storage, ...Object.fromEntries(["getItem", "setItem", "removeItem"].map(guarded)) };
}

for (const earlier of ["nobody", "a guest", "an account"]) {
  scenario(`a storage that held ${earlier} is unlocked, and no game is lost`, async (world) => {
    const first = earlier === "nobody" ? null : await world.playing(SHOWN_DEAL);
    if (earlier === "an account") await first.account.register(newCredentials());
    await first?.play(DRAW);
    await first?.crash();

    let isLocked = true;
    const second = await world.playing(SHOWN_DEAL, {
      storage: lockable(world.disk, () => isLocked),
    });
    const player = first?.player ?? second.player;
    await second.play(DRAW);
    await world.clock.sleep(1000);
    world.goOffline();
    const { id } = await second.play(DRAW);
    isLocked = false;
    await world.clock.sleep(6000);
    assert.deepEqual([second.sync.durable, second.game.id], [true, id]);
    await second.crash();

    world.goOnline();
    const client = await world.started();
    const { chosen } = await client.account.stats();
    assert.deepEqual([client.player, client.game.id, drops(client)], [player, id, []]);
    assert.deepEqual([await world.log({ id }), chosen.played], [[DRAW, DRAW], first ? 2 : 1]);
  });
}

scenario("however early a storage is unlocked, its login stays", async (world) => {
  const first = await world.started();
  const player = await first.account.register(newCredentials());
  await first.crash();
  for (let failures = 1; failures < 25; failures++) {
    let left = failures;
    const client = await world.playing(SHOWN_DEAL, {
      storage: lockable(world.disk, () => left-- > 0),
    });
    await client.play(DRAW);
    await world.clock.sleep(150_000);
    assert.deepEqual([client.player, await world.log(client.game)], [player, [DRAW]]);
    await client.crash();
  }
});

scenario("a launch on a locked phone makes no new player", async (world) => {
  const first = await world.playing();
  await first.crash();
  let isLocked = true;
  const client = await world.started({ storage: lockable(world.disk, () => isLocked) });
  await world.clock.sleep(60_000);
  isLocked = false;
  await world.clock.sleep(6000);
  assert.deepEqual([client.player, client.game], [first.player, first.game]);
  assert.equal(world.link.requests.filter(({ path }) => path === "players").length, 1);
});

scenario("a list that is cut short is reported, and its whole ids are read", async (world) => {
  const first = await world.playing(SHOWN_DEAL);
  world.goOffline();
  const game = await first.play(DRAW);
  await first.deal({ local: true });
  await first.crash();
  world.disk.items.set(
    "little-forty.games",
    world.disk.items.get("little-forty.games").slice(0, -9),
  );
  world.goOnline();
  const client = await world.started();
  assert.deepEqual([await world.log(game), drops(client)], [[DRAW], [[0, "damaged"]]]);
});
