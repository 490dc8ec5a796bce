// What is shown at once, and what has to wait for the server.

import assert from "node:assert/strict";
import { playWholeGame } from "./support/whole_game.js";
import { randomNumbers } from "./support/simulation.js";
import { DRAW, REDO, SHOWN_DEAL, UNDO, predictable, scenario } from "./support/world.js";

const RULE_SETS = ["same_suit", "any_suit", "pysol", "forty_thieves", "diplomat"];

/** Plays a command, and returns whether it had to wait. */
async function waits(client, command) {
  const played = client.play(command);
  const { waiting } = client.sync;
  await played;
  return waiting;
}

for (const rules of RULE_SETS) {
  scenario(`a won game of ${rules} waits only for unseen cards`, async (world) => {
    const result = await playWholeGame(world, { rules, seed: 1 });
    assert.equal(result.status, "won");
    assert.deepEqual(result.log, result.line);
    assert.deepEqual([result.needlessWaits, result.waits], [0, result.reveals]);
    assert.ok(result.requests < result.moves / 2);
  });

  scenario(`random play of ${rules} matches the server, event by event`, async (world) => {
    const random = randomNumbers(RULE_SETS.indexOf(rules) + 1);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const client = await world.playing({ rules });
    // The same cards in a game that is played straight on the server need the deal, which a
    // secret game shows only at its end. So the twin is played afterwards.
    const steps = [];
    for (let turn = 0; turn < 90; turn++) {
      const { legal_moves: moves, clicks, can_undo, can_redo, move_count } = client.game;
      const command = pick(
        [
          ...Array(4).fill(moves.at(-1)),
          pick(moves),
          clicks.length &&
            (({ source, count }) => ({ type: "click", source, count }))(pick(clicks)),
          can_undo && UNDO,
          can_redo && REDO,
          random() < 0.2 && { type: "rewind", move_count: Math.max(move_count - 3, 0) },
        ].filter(Boolean),
      );
      await client.play(command);
      const { game, events } = client.seen.change.findLast(({ cause }) => cause === "play");
      steps.push({ command, game, events });
      if (random() < 0.1) await client.flush();
    }
    await client.play({ type: "resign" });
    await client.flush();
    assert.deepEqual(
      client.seen.change.filter(({ cause }) => cause === "elsewhere"),
      [],
    );

    const twin = await world.api("POST", "games", { rules, cards: client.game.deal.cards });
    for (const { command, game, events } of steps) {
      const answer = await world.moveElsewhere(twin, command);
      assert.deepEqual(events, answer.events);
      for (const field of ["piles", "waste", "legal_moves", "clicks", "can_redo", "undos_used"])
        assert.deepEqual(game[field], answer.game[field]);
    }
  });
}

scenario("a known result is there before play returns, and the server agrees", async (world) => {
  const client = await world.playing(SHOWN_DEAL);
  const before = client.game;
  client.play([DRAW, DRAW, UNDO, { type: "settings", autoplay: false }]);
  const predicted = client.game;
  assert.deepEqual([predicted.waste.length, before.waste.length], [3, 0]);
  assert.deepEqual(client.sync, {
    state: "saving",
    unsent: 4,
    waiting: false,
    durable: true,
    held: 0,
    suspended: false,
  });
  await client.flush();
  assert.deepEqual(predictable(predicted), predictable(await world.serverGame(before)));
  assert.equal(client.seen.change.at(-1).cause, "confirm");
});

scenario(
  "cards once seen stay known, through an undo, a reload and another device",
  async (world) => {
    let client = await world.playing();
    assert.deepEqual([await waits(client, DRAW), await waits(client, DRAW)], [true, true]);
    const { waste } = client.game;
    await client.play({ type: "restart" });
    await client.flush();
    await world.moveElsewhere(client.game, {
      type: "settings",
      autoplay: false,
      auto_complete: true,
    });
    await client.crash();
    client = await world.started();
    assert.deepEqual([await waits(client, DRAW), await waits(client, DRAW)], [false, false]);
    assert.deepEqual([client.game.waste, client.game.stock], [waste, null]);
    assert.equal(await waits(client, DRAW), true);
  },
);

scenario("of the turns made elsewhere, only one that was undone is waited for", async (world) => {
  const client = await world.playing();
  const { game } = await world.moveElsewhere(client.game, DRAW, DRAW, DRAW, DRAW, UNDO);
  await client.refresh();
  const commands = [UNDO, REDO, REDO, UNDO, { type: "rewind", move_count: 0 }, REDO, DRAW, DRAW];
  const waited = [];
  for (const command of commands) waited.push(await waits(client, command));
  assert.deepEqual(waited, [false, false, true, false, false, false, false, false]);
  assert.deepEqual(client.game.waste, game.waste);
});

scenario("after the first redeal nothing waits, on any device", async (world) => {
  const client = await world.playing();
  await world.moveElsewhere(client.game, ...Array(22).fill(DRAW), { type: "redeal" });
  await client.refresh();
  world.goOffline();
  await client.play([...Array(22).fill(DRAW), { type: "redeal" }, DRAW]);
  const predicted = client.game;
  world.goOnline();
  await client.flush();
  assert.deepEqual(predictable(predicted), predictable(await world.serverGame(predicted)));
});

scenario("an illegal or misspelt command is refused at once, and never sent", async (world) => {
  const client = await world.playing(SHOWN_DEAL);
  const toItself = { type: "move", source: "pile_0", target: "pile_0" };
  await assert.rejects(client.play([DRAW, toItself, DRAW]), {
    code: "same_pile",
    index: 1,
    status: 422,
  });
  const slips = [
    "draw",
    {},
    { type: "toString" },
    { ...DRAW, count: 1 },
    { ...toItself, count: 0 },
  ];
  slips.push(
    { type: "click" },
    { type: "click", source: "constructor" },
    { type: "rewind", move_count: "1" },
  );
  for (const slip of slips) await assert.rejects(client.play(slip), { code: "invalid_field" });
  await client.flush();
  assert.deepEqual(await world.log(client.game), [DRAW]);
});

scenario("a batch ends with its first unseen card", async (world) => {
  const client = await world.playing();
  const toItself = { type: "move", source: "pile_0", target: "pile_0" };
  await assert.rejects(client.play([DRAW, DRAW, toItself]), { code: "same_pile" });
  assert.deepEqual(
    world.link.batches.map(({ body }) => body.moves),
    [[DRAW], [DRAW]],
  );
});

scenario("a rewind to a winnable position goes alone", async (world) => {
  const client = await world.playing({ winnable: true, open: true });
  await client.play([...Array(22).fill(DRAW), { type: "redeal" }, { type: "rewind" }]);
  assert.deepEqual(
    world.link.batches.map(({ body }) => body.moves.length),
    [23, 1],
  );
  assert.deepEqual(client.game, await world.serverGame(client.game));
});

scenario("under an unknown rule set, the server plays every move", async (world) => {
  world.link.rewrite = (text) => text.replaceAll('"rules":"same_suit"', '"rules":"tomorrow"');
  const client = await world.playing(SHOWN_DEAL);
  assert.deepEqual([await waits(client, DRAW), await waits(client, UNDO)], [true, true]);
  const plays = client.seen.change.filter(({ cause }) => cause === "play");
  assert.deepEqual(
    plays.map(({ events }) => events[0].cause),
    ["player", "undo"],
  );
  await assert.rejects(client.play(UNDO), { code: "nothing_to_undo" });
  assert.deepEqual([client.seen.dropped, client.sync.state], [[], "saved"]);
});

scenario("a listener may play, and every listener sees the changes in order", async (world) => {
  const client = await world.playing(SHOWN_DEAL);
  const counts = [];
  client.on("change", ({ game }) => game.move_count === 1 && client.play(DRAW));
  client.on("change", ({ game }) => counts.push(game.move_count));
  await client.play(DRAW);
  assert.deepEqual(counts, [1, 2]);
});
