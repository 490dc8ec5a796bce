// The one rule for moves that the server will not take: send again, upload the win, or drop.

import assert from "node:assert/strict";
import { backUp, expire } from "./support/redis.js";
import { Disk } from "./support/simulation.js";
import {
  DRAW,
  REDO,
  RESIGN,
  SHOWN_DEAL,
  UNDO,
  drops,
  newCredentials,
  playOut,
  predictable,
  scenario,
} from "./support/world.js";

const REDEAL = { type: "redeal" };
const OPEN = { winnable: true, open: true };

/** Each move that a click would make is played as that click. */
const byClicks = (move) => (game) => {
  const same = ({ source, target, count }) =>
    source === move.source && target === move.target && count === move.count;
  return game.clicks.some(same) ? { type: "click", source: move.source, count: move.count } : move;
};

async function wonOffline(world, wish = OPEN) {
  const client = await world.playing(wish);
  const line = await world.solution(client.game);
  world.goOffline();
  return { client, line, won: await playOut(client, line.map(byClicks)) };
}

async function expectOneWin(world, client) {
  world.goOnline();
  await client.refresh();
  assert.deepEqual([await world.wins(), drops(client), client.sync.state], [1, [], "saved"]);
  assert.deepEqual([client.game.status, client.game], ["won", await world.serverGame(client.game)]);
}

scenario("moves that are still legal go on top of another device's", async (world) => {
  const client = await world.playing(SHOWN_DEAL);
  await client.play([DRAW, DRAW, UNDO]);
  await world.moveElsewhere(client.game, DRAW);
  await client.flush();
  const { move_count, undos_used } = await world.serverGame(client.game);
  assert.deepEqual([move_count, undos_used, drops(client)], [2, 1, []]);
  assert.ok((await world.log(client.game)).every(({ type }) => type !== "undo"));
});

const RESTART = { type: "restart" };
const POSITIONAL = {
  "a restart": [RESTART],
  "two undos": [UNDO, UNDO],
  "an undo and another move": [UNDO, UNDO, DRAW],
  "a redo": [REDO],
  "a rewind": [{ type: "rewind", move_count: 1 }],
  "a resignation": [RESIGN],
  "a move and a restart": [DRAW, RESTART],
  "a move that is undone": [DRAW, UNDO],
};

for (const [name, commands] of Object.entries(POSITIONAL)) {
  const madeOffline = async (world) => {
    const client = await world.playing(SHOWN_DEAL);
    await client.play([DRAW, DRAW, DRAW, DRAW, UNDO]);
    await client.flush();
    world.goOffline();
    return { client, own: await client.play(commands) };
  };

  scenario(`${name} is dropped if another device has moved on`, async (world) => {
    const { client, own } = await madeOffline(world);
    const { game } = await world.moveElsewhere(own, DRAW, DRAW, DRAW, UNDO);
    world.goOnline();
    await client.flush();
    assert.deepEqual([client.game, await world.serverGame(own)], [game, game]);
    assert.deepEqual(drops(client), [[commands.length, "version_conflict"]]);
  });

  scenario(`${name} stands if another device has moved no card`, async (world) => {
    const { client, own } = await madeOffline(world);
    await world.api("PATCH", `games/${own.id}`, { autoplay: false });
    world.goOnline();
    await client.flush();
    const { waste, status } = await world.serverGame(own);
    assert.deepEqual([waste, status, drops(client)], [own.waste, own.status, []]);
  });
}

scenario("a redo is dropped if another device has changed what there is to redo", async (world) => {
  const client = await world.playing(SHOWN_DEAL);
  const [move] = client.game.legal_moves;
  await client.play([DRAW, UNDO]);
  await client.flush();
  await client.play(REDO);
  const { game } = await world.moveElsewhere(client.game, move, UNDO);
  await client.flush();
  assert.deepEqual([client.game, drops(client)], [game, [[1, "version_conflict"]]]);
});

scenario("a restart that waited behind a draw is refused once overtaken", async (world) => {
  const client = await world.playing();
  await world.moveElsewhere(client.game, DRAW, DRAW);
  await assert.rejects(client.play([DRAW, RESTART]), { code: "version_conflict" });
  await client.flush();
  assert.equal((await world.serverGame(client.game)).move_count, 3);
});

scenario("a tab that has not seen another device's moves cannot undo them", async (world) => {
  const first = await world.playing(SHOWN_DEAL);
  await first.play(DRAW);
  await first.flush();
  const { subscribe, ...storage } = world.disk.open();
  const unaware = await world.started({ storage });
  const { game } = await world.moveElsewhere(first.game, DRAW, DRAW);
  await first.refresh();
  await unaware.play(UNDO);
  await world.clock.sleep(150_000);
  assert.deepEqual([await world.serverGame(game), unaware.game], [game, game]);
  assert.deepEqual(drops(unaware), [[1, "version_conflict"]]);
});

scenario("a waiting move that another device overtakes is played after it", async (world) => {
  const client = await world.playing();
  await world.moveElsewhere(client.game, DRAW, DRAW);
  assert.deepEqual([(await client.play(DRAW)).move_count, drops(client)], [3, []]);
});

scenario("moves that are no longer legal are dropped, with their number and why", async (world) => {
  const client = await world.playing(SHOWN_DEAL);
  await client.play([DRAW, DRAW, RESIGN]);
  const { game } = await world.moveElsewhere(client.game, ...Array(21).fill(DRAW));
  await client.flush();
  const [{ commands, problem }] = client.seen.dropped;
  assert.deepEqual([client.game, drops(client)], [game, [[3, "version_conflict"]]]);
  assert.deepEqual(
    [commands, problem.message],
    [[DRAW, DRAW, RESIGN], "This game was played on elsewhere."],
  );
});

scenario("a waiting move in a game that was resigned elsewhere is rejected", async (world) => {
  const client = await world.playing();
  await world.moveElsewhere(client.game, RESIGN);
  await assert.rejects(client.play(DRAW), { code: "version_conflict", message: /resigned/ });
});

for (const settings of [{ autoplay: false }, { auto_complete: false }]) {
  scenario(`a win counts though another device sets ${JSON.stringify(settings)}`, async (world) => {
    const { client, won } = await wonOffline(world);
    await world.api("PATCH", `games/${won.id}`, settings);
    await expectOneWin(world, client);
    assert.deepEqual([client.game.id, client.game.move_count], [won.id, won.move_count]);
  });
}

scenario("a win by hand counts though another device turns Auto complete on", async (world) => {
  const { client, won } = await wonOffline(world, { ...OPEN, auto_complete: false });
  await world.api("PATCH", `games/${won.id}`, { auto_complete: true });
  await expectOneWin(world, client);
  assert.equal(client.game.id, won.id);
});

const MISHAPS = {
  expires: (world, game) => expire(game),
  "is resigned elsewhere": (world, game) => world.moveElsewhere(game, RESIGN),
  "is played on elsewhere": (world, game) => world.moveElsewhere(game, ...Array(21).fill(DRAW)),
};

for (const [name, befall] of Object.entries(MISHAPS)) {
  scenario(`a win is uploaded if its game ${name}, through lost replies`, async (world) => {
    const { client, won } = await wonOffline(world);
    await befall(world, won);
    let count = 0;
    world.link.fault = () => count++ % 2 === 0 && "drop reply";
    await world.clock.sleep(300_000);
    await expectOneWin(world, client);
    const { id, move_count, elapsed_ms, assisted } = client.game;
    const [{ gameId, originalId, problem }, ...more] = client.seen.copied;
    assert.deepEqual([gameId, originalId, more], [id, won.id, []]);
    assert.match(problem.message, name === "expires" ? /no such game/i : RegExp(name.slice(3)));
    assert.notEqual(id, won.id);
    assert.deepEqual([move_count, elapsed_ms, assisted], [won.move_count, won.elapsed_ms, true]);
    assert.ok(client.seen.change.every(({ cause }) => cause !== "elsewhere"));
    await client.crash();
    assert.equal((await world.started()).game.id, id);
  });
}

scenario("a game that both devices have won counts once, whichever was first", async (world) => {
  const { client, won, line } = await wonOffline(world, { ...OPEN, auto_complete: false });
  await world.moveElsewhere(won, DRAW, UNDO, ...line);
  await expectOneWin(world, client);

  const second = await client.deal({ ...SHOWN_DEAL, auto_complete: false });
  const moves = await world.solution(second);
  world.goOffline();
  await playOut(client, moves);
  await MISHAPS["is played on elsewhere"](world, second);
  world.goOnline();
  await client.flush();
  await world.moveElsewhere(second, { type: "restart" }, ...moves);
  assert.equal(await world.wins(), 2);
});

scenario(
  "a win whose reply was lost does not count again after its game expires",
  async (world) => {
    const { client, won } = await wonOffline(world);
    world.failNextBatch("drop reply", "drop request");
    await world.clock.sleep(60_000);
    expire(won);
    world.goOnline();
    await client.flush();
    assert.deepEqual([await world.wins(), drops(client), client.game.status], [1, [], "won"]);
  },
);

scenario("a ranked win, begun on another device, counts and is not ranked", async (world) => {
  const client = await world.playing({ deal_number: "3" });
  const line = await world.solution(client.game);
  const { id } = await client.challenges.create({ game_id: client.game.id });
  const attempt = await world.api("POST", `challenges/${id}/games`, {});
  await world.moveElsewhere(attempt, ...Array(22).fill(DRAW), REDEAL, { type: "restart" }, line[0]);
  await client.resume(attempt.id);
  await client.flush();
  world.goOffline();
  await playOut(client, line.slice(1));
  await world.moveElsewhere(attempt, RESIGN);
  await expectOneWin(world, client);
  assert.deepEqual([client.game.challenge, client.game.undos_used], [null, 1]);
  assert.equal((await client.challenges.leaderboard(id)).total, 0);
});

scenario("a secret game's win is uploaded from the cards that were seen", async (world) => {
  const client = await world.started();
  let line;
  // In a few deals the last move sends home a card that was never drawn, which no device can know.
  do {
    line = await world.winningLine(await client.deal({ winnable: true }));
    await client.play(line.slice(0, -1));
    await client.refresh();
  } while (!client.game.stock && client.game.stock_count);
  expire(client.game);
  await client.play(line.at(-1));
  await expectOneWin(world, client);
  assert.equal(client.game.hints_used, 1);
});

scenario("an ended guest's unsent win goes to the next, and an account's waits", async (world) => {
  const { client, line } = await wonOffline(world, SHOWN_DEAL);
  await world.api("DELETE", "me");
  world.goOnline();
  await world.clock.sleep(60_000);
  assert.deepEqual([await world.wins(), drops(client)], [1, []]);

  const credentials = newCredentials();
  await client.account.register(credentials);
  const game = await client.deal(SHOWN_DEAL);
  world.goOffline();
  await playOut(client, line);
  await world.api("DELETE", "tokens/current");
  expire(game);
  world.link.lead = 40 * 86_400_000;
  world.goOnline();
  await client.flush();
  await client.deal();
  await client.flush();
  assert.deepEqual([await world.wins(), client.sync.held > 50], [0, true]);
  await client.account.logIn(credentials);
  assert.deepEqual([await world.wins(), drops(client)], [2, []]);
});

for (const [kind, wish] of Object.entries({ open: OPEN, secret: { winnable: true } })) {
  scenario(`a restored server is sent the moves that it lacks (${kind})`, async (world) => {
    const client = await world.playing(wish);
    const { id } = client.game;
    const line = await world.winningLine({ id });
    await client.play(line.slice(0, 10));
    await client.flush();
    const restore = backUp();
    await client.play(line.slice(10, 15));
    await client.flush();
    restore();
    await playOut(client, line.slice(15));
    await expectOneWin(world, client);
    assert.deepEqual(
      [client.game.id, (await world.log({ id })).slice(0, 50)],
      [id, line.slice(0, 50)],
    );
    assert.ok(client.seen.change.every(({ cause }) => cause !== "elsewhere"));
  });
}

for (const notice of ["refresh", "hint"]) {
  scenario(`with nothing queued, a ${notice} finds what a restored server lacks`, async (world) => {
    const client = await world.playing();
    await client.play([DRAW, DRAW, DRAW]);
    const restore = backUp();
    await client.play([UNDO, UNDO, { type: "settings", autoplay: false }]);
    await client.flush();
    const before = predictable(client.game);
    restore();
    await client[notice]();
    const after = predictable(await world.serverGame(before));
    const hints_used = Number(notice === "hint");
    assert.deepEqual([after, drops(client)], [{ ...before, hints_used }, []]);
  });
}

scenario("wins that a restored server has lost are sent again", async (world) => {
  const client = await world.playing(SHOWN_DEAL);
  const line = await world.solution(client.game);
  const restore = backUp();
  for (const wish of [SHOWN_DEAL, { ...SHOWN_DEAL, local: true }, null]) {
    await playOut(client, line);
    await client.flush();
    if (wish) await client.deal(wish);
  }
  for (const notice of [() => client.deal(), () => client.crash().then(() => world.started())]) {
    restore();
    await notice();
    await world.clock.sleep(10_000);
    assert.equal(await world.wins(), 3);
  }
});

scenario(
  "a win counts though the restored game was played on to the same version",
  async (world) => {
    const client = await world.playing(SHOWN_DEAL);
    const line = await world.solution(client.game);
    const restore = backUp();
    await client.play(line.slice(0, 20));
    await client.flush();
    restore();
    await world.moveElsewhere(client.game, ...Array(22).fill(DRAW), REDEAL);
    await playOut(client, line.slice(20));
    await expectOneWin(world, client);
  },
);

scenario("two tabs send a win again once", async (world) => {
  world.disk = new Disk(() => world.clock.sleep(3));
  const { client, won } = await wonOffline(world);
  const other = await world.started();
  await world.moveElsewhere(won, RESIGN);
  world.goOnline();
  await Promise.all([client.flush(), other.flush()]);
  await world.clock.sleep(20_000);
  await expectOneWin(world, other);
  assert.deepEqual([client.game, (await client.account.games()).games.length], [other.game, 2]);
});

scenario(
  "a guest's expired win counts for the player whose token the app passes",
  async (world) => {
    const { client, won } = await wonOffline(world);
    await client.crash();
    expire(won);
    world.goOnline();
    const { token } = await world.api("POST", "players", newCredentials(), null);
    await expectOneWin(world, await world.started({ token }));
  },
);

for (const name of ["expires", "has its settings changed"]) {
  scenario(
    `a win from a position counts if its game ${name} before any move is sent`,
    async (world) => {
      const client = await world.playing(SHOWN_DEAL);
      const line = await world.solution(client.game);
      await client.play(line.slice(0, 20));
      const { position } = await client.export();
      await client.flush();
      world.link.fault = ({ path }) => path.endsWith("/moves") && "drop request";
      await client.deal({ local: true, position });
      await world.clock.sleep(1000);
      const won = await playOut(client, line.slice(20));
      if (name === "expires") expire(won);
      else await world.api("PATCH", `games/${won.id}`, { autoplay: false });
      await expectOneWin(world, client);
    },
  );
}

scenario(
  "an account that the backup lacks gets its unsent win when it is made anew",
  async (world) => {
    const [restore, credentials] = [backUp(), newCredentials()];
    await (await world.started()).account.register(credentials);
    const { client } = await wonOffline(world, { ...SHOWN_DEAL, local: true });
    restore();
    world.goOnline();
    await client.flush();
    await client.account.register(credentials);
    await client.flush();
    assert.deepEqual([await world.wins(), client.sync.held], [1, 0]);
  },
);

scenario(
  "the moves of a guest that the backup lacks wait until their game expires",
  async (world) => {
    const restore = backUp();
    const client = await world.playing(SHOWN_DEAL);
    await client.play([DRAW, DRAW]);
    restore();
    await world.clock.sleep(150_000);
    assert.deepEqual([drops(client), client.sync.held], [[], 2]);
    await client.deal();
    await client.crash();
    world.link.lead = 40 * 86_400_000;
    const later = await world.started();
    assert.deepEqual([drops(later), later.sync.held], [[[2, "game_not_found"]], 0]);
  },
);

scenario("a lost win outlasts untouched deals, and is sent before a logout", async (world) => {
  const credentials = newCredentials();
  const client = await world.started();
  await client.account.register(credentials);
  const restore = backUp();
  await playOut(client, await world.solution(await client.deal(SHOWN_DEAL)));
  await client.flush();
  for (let deals = 0; deals < 7; deals++) await client.deal({ local: true });
  await client.flush();
  restore();
  await client.account.logOut();
  await client.account.logIn(credentials);
  assert.equal(await world.wins(), 1);
});

scenario("a lost move is sent again, though settings have raised the version", async (world) => {
  const client = await world.playing(SHOWN_DEAL);
  const restore = backUp();
  await client.play([DRAW, DRAW]);
  await client.flush();
  restore();
  for (const autoplay of [false, true])
    await world.api("PATCH", `games/${client.game.id}`, { autoplay });
  await client.refresh();
  assert.equal((await world.serverGame(client.game)).move_count, 2);
});
