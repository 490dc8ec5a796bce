// Hints and analyses.

import assert from "node:assert/strict";
import { DRAW, UNDO, scenario } from "./support/world.js";

scenario("a hint is for the table as it is, and null once that has changed", async (world) => {
  const client = await world.playing({ winnable: true });
  const { move, verdict } = await client.hint();
  await client.hint();
  assert.deepEqual([verdict, client.game], ["winnable", await world.serverGame(client.game)]);
  client.play(move);
  assert.equal((await client.hint()).version, 1);

  const overtaken = client.hint();
  await world.clock.sleep(50);
  await client.play(UNDO);
  assert.equal(await overtaken, null);
  await client.flush();
  await world.moveElsewhere(client.game, DRAW);
  assert.deepEqual([await client.hint(), client.game.move_count], [null, 1]);
});

scenario("a fair hint's line runs to the next unseen card", async (world) => {
  const client = await world.playing({ winnable: true });
  const { peek, verdict, line, move } = await client.hint({ peek: false, line: true });
  assert.deepEqual([peek, ["likely", "unknown"].includes(verdict)], [false, true]);
  await client.play(line ?? move);
  await client.flush();
  assert.equal(world.link.batches.length, 1);
});

scenario("a search that takes its time is polled", async (world) => {
  const client = await world.playing({ winnable: true });
  let pending = 2;
  world.link.rewrite = (text) =>
    text.includes('"status":"done"') && pending-- > 0 ? text.replace('"done"', '"pending"') : text;
  assert.deepEqual([(await client.analyse()).verdict, pending], ["winnable", -1]);
});

scenario("hints come through the app's backend, which can refuse one", async (world) => {
  let allowance = 1;
  const askBackend = async ({ kind, game_id, line, ...body }) => {
    if (!allowance--) return { status: 402, code: "no_coins", detail: "A hint costs a coin." };
    return world.api("POST", `games/${game_id}/${kind}?wait=20&line=${line}`, body);
  };
  const client = await world.playing({ local: true, deal_number: "1" }, { askBackend });
  await client.play(DRAW);
  const { version, line } = await client.hint({ line: true });
  assert.deepEqual([version, line.length > 50, client.game.hints_used], [1, true, 1]);
  await assert.rejects(client.analyse(), { code: "no_coins", message: "A hint costs a coin." });
  assert.ok(world.link.requests.every(({ path }) => !/hints|analyses/.test(path)));
});
