// Runs that move in parts, through empty piles.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { parsePosition } from "../../client/src/rules/notation.js";
import { REDO, UNDO, restart, scenario } from "./support/world.js";

const pileOf = ({ piles }, name) => piles[name.slice(-1)];

/** Plays shipped wins, and stops wherever a run can move in parts. */
async function* positionsWithRuns(client, rules, deals) {
  const list = new URL(`../../service/little_forty/deals/shipped/${rules}.txt`, import.meta.url);
  for (const row of readFileSync(list, "utf8").split("\n").slice(0, deals)) {
    const { number, moves } = parsePosition(row.replace(/ [a-z]{4,} /, " "));
    await client.deal({ local: true, rules, deal_number: number, auto_complete: false });
    for (const move of moves) {
      await client.play(move);
      if (client.runs().length) yield;
    }
  }
}

/** A client that has a run of three cards or more to move. */
async function beforeRun(world) {
  const client = await world.started();
  for (const positions = positionsWithRuns(client, "diplomat", 5); ;) {
    assert.ok(!(await positions.next()).done);
    const run = client.runs().find(({ count }) => count > 2);
    if (run) return { client, run, before: client.game };
  }
}

for (const rules of ["forty_thieves", "diplomat", "same_suit"]) {
  scenario(`every run that is offered moves only its own cards (${rules})`, async (world) => {
    const client = await world.started();
    const positions = positionsWithRuns(client, rules, rules === "same_suit" ? 12 : 1);
    let tried = 0;
    while (tried < 60 && !(await positions.next()).done) {
      for (const run of client.runs().slice(-3)) {
        const before = client.game;
        const wanted = structuredClone(before);
        pileOf(wanted, run.target).push(...pileOf(wanted, run.source).splice(-run.count));
        assert.deepEqual((await client.play(run)).piles, wanted.piles);
        assert.deepEqual((await client.play(UNDO)).piles, before.piles);
        tried += 1;
      }
    }
    await client.flush();
    assert.ok(tried > 0);
    assert.deepEqual(client.seen.dropped, []);
    assert.deepEqual((await world.serverGame(client.game)).piles, client.game.piles);
  });
}

scenario("a run is one change, one undo and one redo, even after a restart", async (world) => {
  const { client, run, before } = await beforeRun(world);
  const changes = client.seen.change.length;
  const after = await client.play(run);
  const steps = after.move_count - before.move_count;
  assert.deepEqual(
    client.seen.change.slice(changes).map(({ events }) => events.length),
    [steps],
  );
  await client.flush();
  assert.ok((await world.log(after)).slice(-steps).every(({ count }) => count === 1));

  const next = await restart(world, client);
  const undone = await next.play(UNDO);
  assert.deepEqual([undone.move_count, undone.undos_used], [before.move_count, 1]);
  assert.deepEqual((await next.play(REDO)).piles, after.piles);
  assert.equal((await next.play([UNDO, UNDO])).move_count, before.move_count - 1);
});

scenario("a run that cannot move changes nothing, and is told why", async (world) => {
  const { client, before } = await beforeRun(world);
  const names = before.piles.slice(0, 8).map((_, index) => `pile_${index}`);
  const legal = [...before.legal_moves, ...client.runs()];
  const isLegal = (run) =>
    legal.some((move) => ["source", "target", "count"].every((key) => move[key] === run[key]));
  const codes = new Set();
  for (const source of names)
    for (const target of names)
      for (let count = 0; count < 8; count++) {
        const run = { type: "run", source, target, count };
        if (!isLegal(run)) await assert.rejects(client.play(run), ({ code }) => !!codes.add(code));
      }
  assert.equal(client.game, before);
  for (const code of ["no_room", "rank_mismatch", "runs_do_not_move", "invalid_field"])
    assert.ok(codes.has(code), code);
});
