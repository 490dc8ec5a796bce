// Hints, analyses and winnable deals from the solver on the device. `test_solver.py` compares its
// answers with the service's.

import assert from "node:assert/strict";
import { setImmediate as nextTurn } from "node:timers/promises";
import { solver } from "little-forty/solver";
import { DeviceSolver } from "../../client/src/solver/device_solver.js";
import imports from "../../client/src/solver/built/imports.js";
import { callKernel } from "../../client/src/solver/kernel.js";
import { backUp } from "./support/redis.js";
import { Link } from "./support/simulation.js";
import { DRAW, RESIGN, SHOWN_DEAL, UNDO, drops, scenario } from "./support/world.js";

const LOCAL = { ...SHOWN_DEAL, local: true };
/** A careless player's game, which a short search proves lost. */
const LOST = `9 27 d 06 85 d 76x2 d w0 71 d d d w9 75 79 d wf 39 d 3f w2 d w4 d 72 d w5 d 35 w2 d
  d d 6f d 78 6f 6f 61 8f d 8f d w5 6f w5 d 68 78 d wf d d w7 w8 w8 r d w0 wf 0f w2 d
  d d w3 d wf w9 d wf d wf d d d wf d d d d w8 w8 d w2 d r d wf w6 6f d d 6f 6f d wf d
  w9 d w4 5f 4f w8 wf d d 8f d d d d w8 r d w3 d d d d d d d w3 d`;

const withSolver = (world, own = solver) => ({ solver: world.timeless(own) });
const searches = ({ link }) => link.requests.filter(({ path }) => /hints|analyses/.test(path));

async function winByHints(client, wish) {
  let count = 0;
  for (; client.game.status !== "won"; count++) await client.play((await client.hint(wish)).move);
  return count;
}

for (const peek of [true, false]) {
  scenario(`a game is won offline by hints (peek: ${peek}), and each is counted`, async (world) => {
    world.goOffline();
    const wish = { local: true, winnable: true, grade: "Easy" };
    const client = await world.playing(wish, withSolver(world));
    const count = await winByHints(client, { peek });
    world.goOnline();
    await world.clock.sleep(21_000);
    const { status, assisted, hints_used } = await world.serverGame(client.game);
    assert.deepEqual([status, assisted, hints_used], ["won", true, count]);
    assert.deepEqual([client.game.winnable, client.game.grade], [true, "easy"]);
    assert.deepEqual([await world.wins(), drops(client), searches(world)], [1, [], []]);
  });
}

scenario("help counts once for a position, whoever gives it, and begins no game", async (world) => {
  const client = await world.playing({ winnable: true }, withSolver(world));
  const counts = async () => {
    await client.flush();
    const { hints_used, begun, assisted } = await world.serverGame(client.game);
    return [hints_used, client.game.hints_used, begun, assisted];
  };
  const fair = () => client.hint({ peek: false });
  client.seen.change.length = 0;
  await Promise.all([fair(), fair()]);
  assert.deepEqual([await counts(), searches(world)], [[1, 1, false, true], []]);
  await fair();
  await client.hint();
  assert.deepEqual([await counts(), searches(world).length], [[1, 1, false, true], 1]);
  assert.ok(client.seen.change.every(({ cause }) => cause === "confirm"));
  await client.play(DRAW);
  await client.hint();
  await fair();
  assert.deepEqual(await counts(), [2, 2, true, true]);
});

scenario("a hint is null, and is not counted, once the table has changed", async (world) => {
  const client = await world.playing(SHOWN_DEAL, withSolver(world));
  const overtaken = client.hint();
  await client.play(DRAW);
  assert.deepEqual([await overtaken, client.game.hints_used], [null, 0]);
});

const MISHAPS = {
  "a crash": () => {},
  "moves that are dropped": async (world, client) => {
    await client.play(RESIGN);
    await world.moveElsewhere(client.game, DRAW);
  },
  "a restore": async (world, client, restore) => {
    await client.flush();
    restore();
  },
};

for (const [name, befall] of Object.entries(MISHAPS)) {
  scenario(`a game stays assisted through ${name}`, async (world) => {
    const client = await world.playing(SHOWN_DEAL, withSolver(world));
    const restore = backUp();
    await client.hint();
    await befall(world, client, restore);
    await client.crash();
    const next = await world.started();
    await next.flush();
    const { assisted, hints_used } = await world.serverGame(client.game);
    assert.deepEqual([assisted, hints_used], [true, 1]);
    assert.ok(next.seen.dropped.every(({ commands }) => commands.length === 1));
  });
}

scenario("a hint for a game that has ended elsewhere is no loss to report", async (world) => {
  const client = await world.playing(SHOWN_DEAL, withSolver(world));
  await client.hint();
  await world.moveElsewhere(client.game, RESIGN);
  await client.flush();
  assert.deepEqual([client.game.status, drops(client)], ["resigned", []]);
  await assert.rejects(client.hint(), { code: "game_over" });
});

scenario("a ranked game's hints come from the server", async (world) => {
  const client = await world.playing(SHOWN_DEAL, withSolver(world));
  const { id } = await client.challenges.create({ game_id: client.game.id });
  await client.challenges.play(id);
  await client.hint({ peek: false });
  assert.equal(searches(world).length, 1);
  world.goOffline();
  await assert.rejects(client.hint({ peek: false }), { code: "unreachable" });
});

scenario("where hints are rationed the device gives none, even offline", async (world) => {
  const link = new Link(world.clock, 3000);
  link.rewrite = (text) => text.replace('"hints_allowed":true', '"hints_allowed":false');
  const client = world.client({ ...withSolver(world), link });
  await client.deal(LOCAL);
  await client.hint();
  assert.equal(searches({ link }).length, 1);
  await client.account.logOut();
  await client.crash();
  world.goOffline();
  const later = await world.playing({ local: true, winnable: true }, withSolver(world));
  assert.equal(later.game.hints_allowed, false);
  await assert.rejects(later.hint(), { code: "unreachable" });

  const askBackend = async () => ({ status: 402, code: "no_coins", detail: "It costs a coin." });
  world.goOnline();
  const sold = await world.playing(SHOWN_DEAL, { ...withSolver(world), askBackend });
  await assert.rejects(sold.hint(), { code: "no_coins" });
});

scenario("a lost game is analysed offline, and hints win from its rewind", async (world) => {
  world.goOffline();
  let client = await world.playing({ local: true, position: LOST }, withSolver(world));
  const { verdict, rewind, losing_move } = await client.analyse();
  assert.deepEqual([verdict, Boolean(losing_move)], ["unwinnable", true]);
  assert.equal((await client.hint()).reason.code, "unwinnable");

  // The line is stored, so a later run needs no search.
  await client.crash();
  const unloadable = new DeviceSolver({ ...imports, kernel: () => Promise.reject(new Error()) });
  client = await world.started(withSolver(world, unloadable));
  assert.equal((await client.play({ type: "rewind" })).move_count, rewind.move_count);
  await winByHints(client);
});

scenario("a solver that cannot load asks the server, and offline guesses", async (world) => {
  let isMissing = true;
  const kernel = () => (isMissing ? Promise.reject(new Error("offline")) : imports.kernel());
  const options = withSolver(world, new DeviceSolver({ ...imports, kernel }));
  const client = await world.playing({ local: true, winnable: true }, options);
  await winByHints(client);
  await client.deal(LOCAL);
  assert.deepEqual([(await client.hint()).verdict, searches(world).length], ["winnable", 1]);
  world.goOffline();
  await client.play([DRAW, UNDO]);
  const { verdict, guess, move, reason } = await client.hint();
  assert.deepEqual([verdict, guess, reason.code], ["unknown", true, "guess"]);
  await client.play([move, UNDO]);
  await assert.rejects(client.analyse(), { code: "unreachable" });
  isMissing = false;
  assert.equal((await client.hint()).verdict, "winnable");
});

scenario("a grade that takes long to find comes from the list", async (world) => {
  world.goOffline();
  const wish = { local: true, rules: "forty_thieves", grade: "medium" };
  const client = await world.playing(wish, withSolver(world));
  assert.deepEqual([client.game.grade, (await client.hint()).verdict], ["medium", "winnable"]);
});

scenario("a saved setting makes local deals winnable, unless a deal is named", async (world) => {
  const client = await world.started({ ...withSolver(world), guestSettings: { winnable: true } });
  const wishes = [{}, SHOWN_DEAL, { winnable: false }];
  const games = [];
  for (const wish of wishes) games.push(await client.deal({ ...wish, local: true }));
  assert.deepEqual(
    games.map(({ winnable }) => winnable),
    [true, false, false],
  );
});

scenario("a wish that cannot be met is refused with its field", async (world) => {
  const client = await world.started(withSolver(world));
  for (const [wish, field] of [
    [{ grade: "trivial" }, "grade"],
    [{ grade: " " }, "grade"],
    [{ grade: "easy", winnable: false }, "grade"],
    [{ winnable: true, deal_number: "1" }, "winnable"],
    [{ winnable: true, rules: "spider" }, "rules"],
  ]) {
    const isRight = ({ body }) => body.errors[0].field === field;
    await assert.rejects(client.deal({ ...wish, local: true }), isRight);
  }
  assert.throws(() => world.client({ solver: { solver } }), /little-forty\/solver/);
});

/** A solver with a stand-in for its worker, which counts calls and answers once `free`. */
function watchedSolver() {
  const worker = { calls: 0, isDown: false, free: Promise.resolve() };
  const spawn = (onMessage, onError) => {
    setImmediate(() => (worker.isDown ? onError(new Error("offline")) : onMessage(null)));
    const answer = (call) => worker.free.then(() => callKernel(call)).then(onMessage);
    return { postMessage: (call) => void ((worker.calls += 1), answer(call)) };
  };
  return { worker, own: new DeviceSolver(imports, spawn) };
}

scenario("equal hints share a search, and overtaken ones are left out", async (world) => {
  const { worker, own } = watchedSolver();
  const client = await world.playing(SHOWN_DEAL, withSolver(world, own));
  const [first, ...others] = await Promise.all([1, 2, 3].map(() => client.hint({ peek: false })));
  assert.deepEqual([others, worker.calls], [[first, first], 1]);

  let release;
  worker.free = new Promise((resolve) => (release = resolve));
  const hints = [];
  for (let draws = 0; draws < 6; draws++) {
    await client.play(DRAW);
    hints.push(client.hint());
    await nextTurn();
  }
  release();
  const verdicts = (await Promise.all(hints)).map((hint) => hint?.verdict ?? null);
  assert.deepEqual([verdicts, worker.calls], [[...Array(5).fill(null), "winnable"], 3]);
});

scenario("a worker that failed to start is tried again", async (world) => {
  const { worker, own } = watchedSolver();
  const client = await world.playing(SHOWN_DEAL, withSolver(world, own));
  worker.isDown = true;
  assert.deepEqual([(await client.hint({ peek: false })).verdict, worker.calls], ["likely", 0]);
  worker.isDown = false;
  assert.deepEqual([(await client.hint()).verdict, worker.calls], ["winnable", 1]);
});

scenario("the server answers while the solver's download stalls", async (world) => {
  const stalled = { ...world.timeless(solver), speedFor: () => new Promise(() => {}) };
  const client = await world.playing(SHOWN_DEAL, { solver: stalled });
  assert.deepEqual([(await client.hint()).verdict, searches(world).length], ["winnable", 1]);
});

scenario("fair hints do not go in circles though the app restarts before each", async (world) => {
  world.goOffline();
  let client = await world.playing({ local: true, rules: "diplomat", deal_number: "3" });
  const seen = new Set();
  for (let moves = 0; moves < 20; moves++) {
    await client.crash();
    client = await world.started(withSolver(world, new DeviceSolver(imports)));
    const { piles, waste } = await client.play((await client.hint({ peek: false })).move);
    seen.add(JSON.stringify([piles, waste]));
  }
  assert.equal(seen.size, 20);
});

scenario(
  "a rewind to a winnable position never waits for a network that is away",
  async (world) => {
    const REWIND = { type: "rewind" };
    const client = await world.playing({ winnable: true, open: true }, withSolver(world));
    const open = await client.play(DRAW);
    await client.deal(LOCAL);
    await client.flush();
    world.goOffline();
    await assert.rejects(client.play([DRAW, REWIND]), { code: "no_winnable_position" });
    await client.deal({ local: true, rules: "forty_thieves", grade: "medium" });
    assert.equal((await client.play([REWIND])).move_count, 0);
    await assert.rejects(client.flush(), { code: "unreachable" });
    await client.resume(open.id);
    await assert.rejects(client.play(REWIND), { code: "unreachable" });
  },
);

scenario("with nothing loaded, only a deal that must be winnable is refused", async (world) => {
  const unloadable = new DeviceSolver({});
  const options = { ...withSolver(world, unloadable), guestSettings: { winnable: true } };
  const client = await world.playing({ local: true }, options);
  assert.equal(client.game.winnable, false);
  await assert.rejects(client.deal({ local: true, winnable: true }), { code: "unreachable" });
});

scenario("a client that closes during a deal keeps its game", async (world) => {
  const client = await world.playing(LOCAL, withSolver(world));
  const [{ id }, dealt] = [client.game, client.deal({ local: true, winnable: true })];
  const refused = assert.rejects(dealt, { code: "closed" });
  await client.close();
  await refused;
  assert.equal((await world.started()).game.id, id);
});

scenario("once the server has peeked, it gives that game's fair hints too", async (world) => {
  const client = await world.playing({ winnable: true }, withSolver(world));
  const asked = [];
  for (const peek of [false, true, false]) {
    await client.play((await client.hint({ peek })).move);
    asked.push(searches(world).filter(({ method }) => method === "POST").length);
  }
  assert.deepEqual(asked, [0, 1, 2]);
  world.goOffline();
  assert.ok((await client.hint({ peek: false })).move);
});
