// Plays the games of batching.py, and prints their counts as JSON.

import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { playWholeGame } from "../tests/client/support/whole_game.js";
import { World } from "../tests/client/support/world.js";

const RULE_SETS = ["same_suit", "any_suit", "pysol"];
const [url, way, count] = process.argv.slice(2);

/** As a client with no rules plays: each move is a request, and waits for its answer. */
async function playSingly(world, rules) {
  const client = await world.playing({ winnable: true, rules });
  const { id } = client.game;
  const line = await world.winningLine({ id });
  const seen = new Set([...client.game.piles.flat(), ...client.game.waste]);
  const headers = { Authorization: `Bearer ${world.disk.items.get("little-forty.token")}` };
  let reveals = 0;
  for (const [version, move] of line.entries()) {
    const reply = await world.clock.fetch(`${url}/v1/games/${id}/moves`, {
      method: "POST",
      headers: { ...headers, "Idempotency-Key": randomUUID() },
      body: JSON.stringify({ version, moves: [move] }),
    });
    const known = seen.size;
    for (const { cards } of JSON.parse(await reply.text()).events)
      cards.forEach((card) => seen.add(card));
    reveals += Number(seen.size > known);
  }
  const moves = line.length;
  const { status } = await world.serverGame({ id });
  return {
    id,
    status,
    moves,
    reveals,
    requests: moves,
    waits: moves,
    needlessWaits: moves - reveals,
  };
}

const games = [];
for (let seed = 0; seed < Number(count); seed++) {
  const [world, rules] = [new World(url), RULE_SETS[seed % RULE_SETS.length]];
  const { line, log, ...counts } = await (way === "single"
    ? playSingly(world, rules)
    : playWholeGame(world, { rules, seed, faults: way === "faulty", local: way === "local" }));
  await world.close();
  if (counts.status !== "won") throw new Error(`Game ${counts.id} is ${counts.status}.`);
  games.push({ ...counts, differs: Number(!isDeepStrictEqual(line, log)) });
}
console.log(JSON.stringify(games));
