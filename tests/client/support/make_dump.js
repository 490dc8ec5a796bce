// Prints what the library leaves in storage in a few situations, for `migration.test.js`. At a
// release, run it against `little-forty serve` and save the output as `dumps/COMMIT.json`:
//
//     node tests/client/support/make_dump.js http://127.0.0.1:8000

import { solver } from "little-forty/solver";
import { DRAW, SHOWN_DEAL, UNDO, World, newCredentials, playOut } from "./world.js";

/** Each gives its client, and any more that the test must know. */
const SITUATIONS = {
  /** An account with a spare deal, a secret game, a batch whose answer was lost, and a later move. */
  async account(world) {
    const client = await world.started();
    await client.account.register(newCredentials());
    await client.fetchAhead(1, { deal_number: "3" });
    await client.deal();
    await client.play([DRAW, DRAW, UNDO]);
    await client.flush();
    const secret = client.game;
    await client.deal(SHOWN_DEAL);
    await client.play([DRAW, { type: "click", source: "stock" }]);
    world.failNextBatch("drop reply", "drop request");
    await world.clock.sleep(130_000);
    await client.play(UNDO);
    const { key, body } = world.link.batches.at(-1);
    return { client, secret, applied: { key, body } };
  },

  /** A guest's win, of which the server has only the first moves. */
  async unsentWin(world) {
    const client = await world.playing(SHOWN_DEAL);
    const line = await world.solution(client.game);
    await client.play(line.slice(0, 20));
    await client.flush();
    world.goOffline();
    await playOut(client, line.slice(20));
    return { client };
  },

  /** The same win, as a copy that the server has yet to get. */
  async copy(world) {
    const { client } = await SITUATIONS.unsentWin(world);
    await world.api("DELETE", `games/${client.game.id}`);
    world.link.fault = ({ path }) => path === "games" && "drop request";
    await world.clock.sleep(20_000);
    return { client };
  },

  /** A first launch with no network, and so no player. */
  async localGame(world) {
    world.goOffline();
    const client = world.client();
    await client.deal({ ...SHOWN_DEAL, local: true });
    await client.play([DRAW, DRAW]);
    return { client };
  },

  /** A winnable deal with a line, a plan and two hints that are unsent. */
  async hinted(world) {
    world.goOffline();
    const client = world.client({ solver: world.timeless(solver) });
    await client.deal({ local: true, winnable: true });
    await client.play((await client.hint()).move);
    const hints = [await client.hint({ peek: false }), await client.hint({ peek: true })];
    return { client, hints };
  },
};

const dump = {};
for (const [name, bringAbout] of Object.entries(SITUATIONS)) {
  const world = new World(process.argv[2]);
  const { client, ...facts } = await bringAbout(world);
  const { player, game, sync } = client;
  const shown = { player, game, unsent: sync.unsent, elapsedMs: client.elapsedMs() };
  await world.close();
  dump[name] = { stored: Object.fromEntries(world.disk.items), shown, ...facts };
}
console.log(JSON.stringify(dump));
