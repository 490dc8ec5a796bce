// Plays a winning line at a person's pace, and counts what it costs. The benchmark uses it too.

import { FAULTS, randomNumbers } from "./simulation.js";

const MOVE_EVERY_MS = 4000;
const OUTAGE_MS = 600_000;

/** With `faults`, a third of all requests fail, the app crashes often, and one outage is long. */
export async function playWholeGame(world, { rules, seed, faults = false, local = false }) {
  const { clock, link } = world;
  const random = randomNumbers(seed);
  let client = await world.playing({ winnable: true, rules, open: local });
  const line = await world.winningLine(client.game);
  if (local) await client.deal({ local, rules, cards: client.game.deal.cards });
  await client.flush();
  const game = client.game;
  const seen = new Set(game.piles.flat().concat(game.waste));
  const counts = {
    moves: line.length,
    waits: 0,
    reveals: 0,
    needlessWaits: 0,
    failures: 0,
    reloads: 0,
    dropped: 0,
  };
  const outageAt = Math.floor(random() * line.length);
  let outageEnd = 0;
  if (faults)
    link.fault = () => {
      const isOut = clock.now() < outageEnd;
      if (!isOut && random() >= 1 / 3) return null;
      counts.failures += 1;
      return isOut ? "drop request" : FAULTS[Math.floor(random() * FAULTS.length)];
    };
  link.requests.length = 0;

  for (const [index, move] of line.entries()) {
    await clock.sleep(MOVE_EVERY_MS);
    if (index === outageAt) outageEnd = clock.now() + OUTAGE_MS;
    const began = clock.now();
    const played = client.play(move);
    if (faults && random() < 0.1) {
      // Long enough for a request to have left, and too short for its reply.
      await clock.sleep(100);
      played.catch(() => {});
      counts.dropped += client.seen.dropped.length;
      await client.crash();
      counts.reloads += 1;
      client = world.client();
      await client.start();
      while (client.sync.waiting) await clock.sleep(1000);
    } else await played;

    const known = seen.size;
    const { piles, foundations, waste } = client.game;
    for (const card of [piles, foundations, waste].flat(2)) seen.add(card);
    const [hasWaited, hasRevealed] = [clock.now() > began, seen.size > known];
    counts.waits += Number(hasWaited);
    counts.reveals += Number(hasRevealed);
    counts.needlessWaits += Number(hasWaited && !hasRevealed);
  }
  while (client.sync.unsent) await clock.sleep(1000);
  counts.dropped += client.seen.dropped.length;
  const [{ status }, log] = [await world.serverGame(game), await world.log(game)];
  return { ...counts, id: game.id, status, line, log, requests: link.requests.length };
}
