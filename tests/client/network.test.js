// Nothing is lost or doubled, whatever the link and the server answer.

import assert from "node:assert/strict";
import { FAULTS, replyOf } from "./support/simulation.js";
import { playWholeGame } from "./support/whole_game.js";
import {
  DRAW,
  REDO,
  RESIGN,
  SHOWN_DEAL,
  UNDO,
  drops,
  newCredentials,
  scenario,
} from "./support/world.js";

const problem = (status, code, more, headers) =>
  replyOf(status, JSON.stringify({ status, code, detail: "Refused.", ...more }), headers);
const sizes = ({ link }) => link.batches.map(({ body }) => body.moves.length);

for (const seed of [1, 2]) {
  scenario(`a game is won through faults, crashes and an outage (${seed})`, async (world) => {
    const result = await playWholeGame(world, { seed, faults: true });
    assert.deepEqual(result.log, result.line);
    assert.deepEqual([result.status, result.dropped, result.reloads > 3], ["won", 0, true]);
  });
}

scenario("a batch goes in time, when hidden, before a hint and at the end", async (world) => {
  const client = await world.playing({ winnable: true, open: true }, { sendAfterMs: 20_000 });
  await client.play(DRAW);
  await world.clock.sleep(19_000);
  await client.play(UNDO);
  assert.deepEqual(sizes(world), []);
  await world.clock.sleep(2000);
  assert.deepEqual([sizes(world), client.sync.state], [[2], "saved"]);

  await client.play([DRAW, UNDO, REDO]);
  client.setHidden(true);
  await world.clock.sleep(500);
  assert.deepEqual([sizes(world), world.link.batches[1].keepalive], [[2, 3], true]);
  client.setHidden(false);

  await client.play(UNDO);
  assert.equal((await client.hint()).version, 3);
  await client.play(RESIGN);
  await world.clock.sleep(500);
  assert.deepEqual(sizes(world), [2, 3, 1, 1]);
});

for (const fault of FAULTS) {
  scenario(`${fault}: the batch goes again unchanged, even after a crash`, async (world) => {
    const first = await world.playing(SHOWN_DEAL);
    await first.play(DRAW);
    world.failNextBatch(fault, "drop request");
    first.setHidden(true);
    await world.clock.sleep(100);
    await first.play(DRAW);
    await world.clock.sleep(600_000);
    assert.deepEqual([first.sync.state, first.sync.unsent], ["offline", 2]);
    await first.crash();

    const second = world.client();
    assert.equal((await second.start()).move_count, 2);
    world.goOnline();
    await world.clock.sleep(11_000);
    assert.deepEqual(await world.log(second.game), [DRAW, DRAW]);
    assert.equal(new Set(world.link.batches.map(({ text }) => text)).size, 2);
    assert.deepEqual([second.sync.state, drops(second)], ["saved", []]);
  });
}

scenario(
  "three clicks on the stock are three draws, but one while the link hangs",
  async (world) => {
    const client = await world.playing();
    const click = () => client.play({ type: "click", source: "stock" });
    await Promise.all([click(), click(), click()]);
    assert.equal(client.game.move_count, 3);

    world.failNextBatch("hang after");
    const clicks = Promise.allSettled([click(), click(), world.clock.sleep(2000).then(click)]);
    assert.equal(client.sync.waiting, true);
    const outcomes = (await clicks).map(({ reason }) => reason?.code);
    assert.deepEqual([outcomes, client.game.move_count], [[undefined, "waiting", "waiting"], 4]);
    const { events } = client.seen.change.findLast(({ cause }) => cause === "play");
    assert.deepEqual(
      events.map(({ cards }) => cards),
      [client.game.waste.slice(-3)],
    );
  },
);

scenario("a function chooses its commands when its turn comes", async (world) => {
  const client = await world.playing();
  client.play(DRAW);
  const game = await client.play(({ move_count }) => (move_count === 1 ? UNDO : null));
  assert.deepEqual([game.move_count, game.can_redo], [0, true]);
});

scenario("a retry's answer is old, so the game is read again", async (world) => {
  const client = await world.playing();
  world.failNextBatch("drop reply", "drop request");
  const drawn = client.play(DRAW);
  await world.clock.sleep(30_000);
  const { game } = await world.moveElsewhere(client.game, DRAW);
  world.goOnline();
  await drawn;
  await world.clock.sleep(1000);
  assert.deepEqual([client.game, drops(client)], [game, []]);
});

scenario("of a refused batch, the commands before the bad one are kept", async (world) => {
  const client = await world.playing(SHOWN_DEAL);
  world.link.fault = ({ body }) => {
    const index = body?.moves?.findIndex(({ type }) => type === "undo") ?? -1;
    return index >= 0 && problem(422, "new_rule", { index });
  };
  await client.play([DRAW, DRAW, UNDO, DRAW, DRAW]);
  await client.flush();
  assert.deepEqual(
    [await world.log(client.game), drops(client)],
    [[DRAW, DRAW], [[3, "new_rule"]]],
  );
  assert.equal(client.game.move_count, 2);
});

scenario("a command that the operator forbids is refused, and play goes on", async (world) => {
  const client = await world.playing({ open: true });
  world.link.fault = ({ text }) => text?.includes("rewind") && problem(403, "admin_required");
  await assert.rejects(client.play([DRAW, { type: "rewind" }]), { code: "admin_required" });
  await client.play(DRAW);
  await client.flush();
  assert.deepEqual([await world.log(client.game), drops(client)], [[DRAW, DRAW], []]);
});

scenario("a long queue is cut to the API's limit, and to a proxy's", async (world) => {
  const client = await world.playing(SHOWN_DEAL);
  await client.play(Array(1050).fill([DRAW, UNDO]).flat());
  await client.flush();
  assert.deepEqual(sizes(world), [2000, 100]);
  world.link.fault = ({ text }) => text?.length > 500 && replyOf(413, "<h1>Too large</h1>");
  await client.play(Array(40).fill([DRAW, UNDO]).flat());
  await client.flush();
  assert.deepEqual([(await world.log(client.game)).length, drops(client)], [2180, []]);
});

for (const [status, code] of [
  [429, "rate_limited"],
  [503, "overloaded"],
]) {
  scenario(`nothing cuts a ${status}'s Retry-After short`, async (world) => {
    const client = await world.playing(SHOWN_DEAL);
    await client.play(DRAW);
    world.failNextBatch(problem(status, code, {}, { "Retry-After": "45" }));
    await assert.rejects(client.flush(), { code: "unreachable" });
    await world.clock.sleep(46_000);
    const [refused, accepted, ...more] = world.link.batches;
    assert.deepEqual([accepted.at - refused.at >= 45_000, more], [true, []]);
  });
}

const PORTALS = [
  [200, "<h1>Welcome</h1>"],
  [200, "{}"],
  [200, '{"ok": true, "id": 1, "status": "pending", "token": "x", "game": {}}'],
  [200, '{"code": "invalid_token", "detail": "Sign in to the Wi-Fi."}'],
  [403, '{"code": "forbidden", "detail": "Sign in to the Wi-Fi."}'],
  ...[401, 404, 409, 422].map((status) => [status, "<h1>Welcome</h1>"]),
];

for (const [status, text] of PORTALS) {
  scenario(`a hotspot that answers ${status} ${text} is an outage`, async (world) => {
    const client = await world.playing(SHOWN_DEAL, { retryForMs: 1000 });
    const { account, challenges, daily, token, player } = client;
    world.link.fault = () => replyOf(status, text);
    const calls = [
      ...[() => account.logIn(newCredentials()), () => account.register(newCredentials())],
      ...[() => account.logOut(), () => account.delete(), () => account.useToken("other")],
      ...[() => account.calendar(), () => account.saveSettings({}), () => account.games()],
      ...[() => client.deal(), () => client.hint(), () => client.fetchAhead(1)],
      ...[() => client.ruleSets(), () => client.features(), () => challenges.create()],
      ...[() => daily.day(), () => daily.leaderboard(), () => client.request("GET", "me")],
      () => client.play(DRAW).then(() => client.flush()),
    ];
    for (const call of calls) await assert.rejects(call(), { code: "unreachable" });
    assert.deepEqual([client.token, client.player, client.sync.state], [token, player, "offline"]);
    world.goOnline();
    await client.flush();
    assert.deepEqual([await world.log(client.game), drops(client)], [[DRAW], []]);
  });
}

scenario("an expired game leaves the table, and its moves are counted", async (world) => {
  const client = await world.playing(SHOWN_DEAL);
  await client.play([DRAW, DRAW]);
  world.failNextBatch(problem(404, "game_not_found"));
  await client.flush();
  await world.clock.sleep(1000);
  assert.deepEqual([client.game, drops(client)], [null, [[2, "game_not_found"]]]);
  await assert.rejects(client.play(DRAW), { code: "no_game" });
  world.goOffline();
  assert.equal(await world.client().start(), null);
});

scenario("a game that the server fails on does not hold up the next", async (world) => {
  const client = await world.playing(SHOWN_DEAL);
  const { id } = await client.play(DRAW);
  world.link.fault = ({ path }) => path.includes(id) && problem(500, "internal_error");
  await client.deal();
  assert.equal((await client.play(DRAW)).move_count, 1);
  assert.equal(client.sync.unsent, 1);
});

scenario("other calls give up in time, and `offline` clears by itself", async (world) => {
  const client = await world.playing(SHOWN_DEAL, { retryForMs: 5000 });
  world.goOffline();
  const began = world.clock.now();
  await assert.rejects(client.deal(), { code: "unreachable" });
  assert.deepEqual([world.clock.now() - began <= 5200, client.sync.state], [true, "offline"]);
  world.goOnline();
  await world.clock.sleep(11_000);
  assert.equal(client.sync.state, "saved");
});

scenario("a deal whose reply is lost is made once", async (world) => {
  const client = await world.started();
  const faults = ["drop reply", "502 after"];
  world.link.fault = () => faults.shift();
  const { id } = await client.deal();
  assert.deepEqual(
    (await client.account.games()).games.map((game) => game.id),
    [id],
  );
});

scenario("a deal that is asked for again is the one whose every reply was lost", async (world) => {
  const first = await world.started();
  world.link.fault = () => "drop reply";
  await assert.rejects(first.deal({ rules: "pysol" }), { code: "unreachable" });
  await first.crash();
  world.goOnline();
  const client = world.client();
  const ids = [(await client.deal({ rules: "pysol" })).id];
  ids.unshift((await client.deal({ rules: "pysol" })).id);
  const listed = async () => (await client.account.games()).games.map(({ id }) => id);
  assert.deepEqual(await listed(), ids);

  world.link.fault = () => "drop reply";
  await assert.rejects(client.deal({ rules: "pysol" }), { code: "unreachable" });
  world.goOnline();
  assert.equal((await client.deal({ rules: "diplomat" })).rules, "diplomat");

  world.link.fault = () => "drop reply";
  await assert.rejects(client.deal(), { code: "unreachable" });
  world.goOnline();
  const found = await client.resume((await listed())[0]);
  assert.notEqual((await client.deal()).id, found.id);
});

scenario(
  "a client that is closed and started at once works, as under StrictMode",
  async (world) => {
    const client = world.client();
    for (const ms of [0, 100, 5000]) {
      const first = client.start();
      if (ms) await world.clock.sleep(ms);
      client.close();
      await Promise.all([first, client.start()]);
    }
    await client.deal();
    assert.deepEqual([(await client.play(DRAW)).version, client.seen.player.length], [1, 1]);
    await client.close();
    const { length } = world.link.requests;
    const time = client.elapsedMs();
    await world.clock.sleep(60_000);
    await assert.rejects(client.deal({ local: true }), { code: "closed" });
    assert.deepEqual([world.link.requests.length, client.elapsedMs()], [length, time]);
  },
);

scenario("closing ends every call, and leaves the moves for the next client", async (world) => {
  const client = await world.playing();
  world.goOffline();
  const calls = Promise.allSettled([client.play(DRAW), client.flush(), client.deal()]);
  await world.clock.sleep(1000);
  await client.close();
  assert.deepEqual(
    (await calls).map(({ reason }) => reason.code),
    Array(3).fill("closed"),
  );
  world.goOnline();
  assert.equal((await world.started()).game.move_count, 1);
});
