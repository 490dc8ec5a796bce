// What each release stored opens whole. `support/make_dump.js` wrote each file in `dumps/`, with
// that commit's library and service. Never rewrite one.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { DeviceSolver } from "../../client/src/solver/device_solver.js";
import { Disk } from "./support/simulation.js";
import { DRAW, REDO, SHOWN_DEAL, UNDO, drops, newCredentials, scenario } from "./support/world.js";

const DUMPS = new URL("dumps/", import.meta.url);
const SPARE_DEAL = { deal_number: "3", open: true };

/** Format 1 began before there were challenges, and only format 3 says who picked a deal. */
const asToday = (game) => ({ challenge: null, chosen: !game.commitment && !game.open, ...game });

/** Fills the disk from a dump, with each id or token swapped for one that the test's server knows. */
function fill(disk, stored, swaps = []) {
  const text = swaps.reduce((all, swap) => all.replaceAll(...swap), JSON.stringify(stored));
  disk.items = new Map(Object.entries(JSON.parse(text)));
}

async function loginSwaps(world, { stored, shown }, credentials = {}) {
  const { token, player } = await world.api("POST", "players", credentials, null);
  world.disk.items.set("little-forty.token", token);
  return [
    [stored["little-forty.token"], token],
    [shown.player.id, player.id],
  ];
}

/** For a game that the server lacks. An id's last character tells what kind of game it is. */
const idSwap = ({ id }) => [id.slice(0, -1), randomBytes(16).toString("base64url").slice(0, -1)];

/** Gives the server what it had when the `account` dump was made. Resolves with the game in play. */
async function setUpAccount(world, dump) {
  const swaps = await loginSwaps(world, dump, newCredentials());
  const [spare] = JSON.parse(dump.stored["little-forty.spares"]);
  swaps.push([spare.game.id, (await world.api("POST", "games", SPARE_DEAL)).id]);
  const game = await world.api("POST", "games", SHOWN_DEAL);
  const reply = await world.clock.fetch(`${world.url}/v1/games/${game.id}/moves`, {
    method: "POST",
    headers: { Authorization: `Bearer ${swaps[0][1]}`, "Idempotency-Key": dump.applied.key },
    body: JSON.stringify(dump.applied.body),
  });
  assert.equal(reply.status, 200);
  fill(world.disk, dump.stored, [...swaps, [dump.shown.game.id, game.id]]);
  return game;
}

async function assertEachMoveCountedOnce(world, game, ...clients) {
  for (const client of clients) await client.flush();
  assert.deepEqual(await world.log(game), [DRAW, DRAW, UNDO]);
  for (const client of clients)
    assert.deepEqual([client.game.id, client.game.move_count, drops(client)], [game.id, 1, []]);
}

for (const file of readdirSync(DUMPS)) {
  const dumps = JSON.parse(readFileSync(new URL(file, DUMPS)));
  const { account, hinted, localGame } = dumps;

  for (const [name, { stored, shown }] of Object.entries(dumps)) {
    scenario(`${file}: ${name} opens with no network, as it was left`, async (world) => {
      fill(world.disk, stored);
      world.goOffline();
      const client = world.client();
      const game = await client.start();
      assert.deepEqual(
        { player: client.player, game, unsent: client.sync.unsent, elapsedMs: client.elapsedMs() },
        { ...shown, game: asToday(shown.game) },
      );
      assert.deepEqual(drops(client), []);
    });
  }

  scenario(
    `${file}: the spare deal and the cards that were seen need no network`,
    async (world) => {
      fill(world.disk, account.stored);
      world.goOffline();
      const client = world.client();
      assert.deepEqual(await client.resume(account.secret.id), asToday(account.secret));
      assert.equal((await client.play([REDO, UNDO, DRAW])).move_count, 2);
      const [spare] = JSON.parse(account.stored["little-forty.spares"]);
      assert.deepEqual(await client.deal(SPARE_DEAL), asToday(spare.game));
    },
  );

  scenario(`${file}: a batch whose answer was lost goes again as it was`, async (world) => {
    const game = await setUpAccount(world, account);
    await assertEachMoveCountedOnce(world, game, world.client());
    const [{ key, body }] = world.link.batches;
    assert.deepEqual({ key, body }, account.applied);
  });

  scenario(`${file}: two tabs open it at once`, async (world) => {
    world.disk = new Disk(() => world.clock.sleep(world.clock.random() * 10));
    const game = await setUpAccount(world, account);
    const tabs = [world.client(), world.client()];
    await Promise.all(tabs.map((tab) => tab.start()));
    await world.clock.sleep(60_000);
    await assertEachMoveCountedOnce(world, game, ...tabs);
  });

  scenario(`${file}: a tab that dies at any write loses nothing`, async (world) => {
    for (let writes = 0, hasDied = true; hasDied; writes++) {
      const game = await setUpAccount(world, account);
      const storage = world.disk.open();
      let left = writes;
      const setItem = (key, text) => {
        if (!left--) storage.cutOff();
        return storage.setItem(key, text);
      };
      await (await world.started({ storage: { ...storage, setItem } })).close();
      hasDied = left < 0;
      const next = world.client();
      await assertEachMoveCountedOnce(world, game, next);
      await next.close();
    }
  });

  for (const name of ["unsentWin", "copy"].filter((each) => each in dumps)) {
    scenario(`${file}: ${name} counts, though the server lacks its game`, async (world) => {
      const swaps = await loginSwaps(world, dumps[name]);
      fill(world.disk, dumps[name].stored, [...swaps, idSwap(dumps[name].shown.game)]);
      const client = world.client();
      await client.flush();
      assert.deepEqual([await world.wins(), drops(client)], [1, []]);
    });
  }

  if (hinted)
    scenario(`${file}: hints follow what the solver had found, and are counted`, async (world) => {
      fill(world.disk, hinted.stored, [idSwap(hinted.shown.game)]);
      const client = await world.started({ solver: new DeviceSolver({}) });
      for (const { peek, verdict, move } of hinted.hints) {
        const hint = await client.hint({ peek });
        assert.deepEqual([hint.verdict, hint.move], [verdict, move]);
      }
      assert.equal((await world.serverGame(client.game)).hints_used, 2);
    });

  if (localGame)
    scenario(`${file}: a local game reaches the server`, async (world) => {
      fill(world.disk, localGame.stored, [idSwap(localGame.shown.game)]);
      const client = await world.started();
      await client.flush();
      assert.deepEqual(await world.log(client.game), [DRAW, DRAW]);
    });
}

scenario("what the first release's page stored gives its login and its game", async (world) => {
  const { stored } = JSON.parse(readFileSync(new URL("../../page/dumps/3861b3a.json", DUMPS)));
  const player = JSON.parse(stored["little-forty.player"]);
  const swaps = await loginSwaps(world, { stored, shown: { player } }, newCredentials());
  const { game } = await world.moveElsewhere(await world.api("POST", "games", {}), DRAW);
  fill(world.disk, stored, [...swaps, [stored["little-forty.game"].split(" ")[0], game.id]]);
  const client = await world.started();
  assert.deepEqual(client.seen.player[0].player, {
    ...player,
    ...{ id: client.player.id, has_password: true, issuer: null, external_id: null },
  });
  assert.deepEqual(client.game, game);
  assert.equal((await client.play(UNDO)).move_count, 0);
});
