// Games that the device deals, exports and replays.

import assert from "node:assert/strict";
import { replay } from "little-forty";
import { randomNumbers } from "./support/simulation.js";
import {
  DRAW,
  SHOWN_DEAL,
  UNDO,
  drops,
  newCredentials,
  playOut,
  predictable,
  scenario,
} from "./support/world.js";

const RULE_SETS = ["same_suit", "any_suit", "pysol", "forty_thieves", "diplomat"];
const LOCAL = { ...SHOWN_DEAL, local: true };

const dealt = ({ id, created_at, updated_at, expires_at, ...rest }) => rest;

scenario("a number gives the game that the service deals, under each rule set", async (world) => {
  const random = randomNumbers(1);
  const digits = (length) => Array.from({ length }, () => 1 + Math.floor(random() * 9)).join("");
  const edges = [1n, 31_999n, 32_000n, 2n ** 32n - 1n, 2n ** 32n, 2n ** 64n, 10n ** 20n - 1n];
  const numbers = [...edges.map(String), ...[4, 7, 10, 13, 19, 20].map(digits)];
  world.goOffline();
  const client = world.client();
  for (const rules of RULE_SETS)
    for (const deal_number of numbers) {
      const served = await world.api("POST", "games", { rules, deal_number });
      assert.deepEqual(
        dealt(await client.deal({ local: true, rules, deal_number })),
        dealt(served),
      );
    }
  assert.ok(world.disk.items.size < 10);
});

scenario("a deal is read, or refused, as the service would", async (world) => {
  const client = await world.playing(LOCAL);
  const { cards } = client.game.deal;
  const typed = cards.map((card) => card.replace("T", "10").replace("H", "♥").toLowerCase());
  const numbers = [
    " #12,345\r\n",
    "\ufeffms31999",
    "１２ ３４５",
    "12345678-90123456-7890",
    7,
    "007",
  ];
  const badNumbers = ["0", "-1", "1e5", "1-1000", "ms40000", "1".repeat(21), 2 ** 53, 1.5, "x"];
  const wishes = [
    ...[...numbers, ...badNumbers].map((deal_number) => ({ deal_number })),
    ...[cards, typed, cards.slice(1), [...cards.slice(1), "AS"]].map((cards) => ({ cards })),
    ...["12 345 D, d", `${typed.join(", ")} d`, "1 d 99", "1 jump"].map((position) => ({
      position,
    })),
    { ...SHOWN_DEAL, rules: " Diplomat ", autoplay: false, open: true, cards: null },
    ...["Forty Thieves", "forty–thieves", "FortyThieves"].map((rules) => ({
      ...SHOWN_DEAL,
      rules,
    })),
    ...[{ rules: "klondike" }, { colour: "red" }, { autoplay: "no" }, { ...SHOWN_DEAL, cards }],
  ];
  const outcome = (wish) =>
    client.deal(wish).then(
      (game) => ({ ...dealt(predictable(game)), deal: game.deal }),
      ({ code, body }) => [code, body.errors?.[0].field, body.index],
    );
  for (const wish of wishes)
    assert.deepEqual(
      await outcome({ ...wish, local: true }),
      await outcome(wish),
      JSON.stringify(wish),
    );
  await assert.rejects(client.deal({ local: true, grade: "easy" }), { code: "invalid_field" });
});

scenario("a first launch wins with no network, and the win is counted once", async (world) => {
  const line = await world.solution(await world.api("POST", "games", SHOWN_DEAL));
  world.link.fault = () => "hang before";
  let client = world.client();
  const { id } = await client.deal(LOCAL);
  await client.play(line.slice(0, 50));
  await assert.rejects(client.play({ type: "rewind" }), { code: "no_winnable_position" });
  await client.crash();
  client = world.client();
  assert.equal((await client.start()).move_count, 50);
  await playOut(client, line.slice(50));
  assert.deepEqual([world.clock.monotonic(), client.player, client.sync.held], [0, null, 0]);

  let lost = 0;
  world.link.fault = () => lost++ % 3 < 2 && "drop reply";
  await world.clock.sleep(120_000);
  world.goOnline();
  const { played, chosen } = await client.account.stats();
  assert.deepEqual([played, chosen.played, chosen.won_unassisted], [0, 1, 1]);
  assert.deepEqual([client.game, drops(client)], [await world.serverGame({ id }), []]);
});

scenario("a local game follows the saved settings, and gets hints once uploaded", async (world) => {
  const guestSettings = { rules: "pysol", autoplay: false, winnable: true };
  world.goOffline();
  const client = world.client({ guestSettings });
  const [other, game] = [await client.deal({ local: true }), await client.deal({ local: true })];
  assert.deepEqual([game.rules, game.autoplay, game.winnable], ["pysol", false, false]);
  assert.notDeepEqual(game.piles, other.piles);
  await assert.rejects(client.hint(), { code: "unreachable" });
  world.goOnline();
  assert.equal((await client.hint()).game_id, game.id);
});

scenario("a guest's local game follows a login, and an account's waits for it", async (world) => {
  const credentials = newCredentials();
  await world.api("POST", "players", credentials);
  const client = await world.started();
  const blockUploads = () => (world.link.fault = ({ body }) => body?.id && "drop request");
  blockUploads();
  const login = client.account.logIn(credentials);
  await world.clock.sleep(10);
  await client.deal(LOCAL);
  const first = await client.play(DRAW);
  await world.clock.sleep(1000);
  world.goOnline();
  await login;
  assert.deepEqual(await world.log(first), [DRAW]);

  blockUploads();
  await client.deal(LOCAL);
  const second = await client.play(DRAW);
  await world.api("DELETE", "tokens/current");
  world.goOnline();
  await client.flush();
  await client.deal();
  assert.deepEqual([client.sync.held, (await client.account.stats()).chosen.played], [1, 0]);
  await client.account.logIn(credentials);
  assert.deepEqual(await world.log(second), [DRAW]);
});

scenario("a game that an ended guest had uploaded goes on under a new id", async (world) => {
  const client = await world.started();
  world.link.fault = () => "drop reply";
  await client.deal(LOCAL);
  const { id } = await client.play(DRAW);
  await world.clock.sleep(1000);
  await world.api("DELETE", "tokens/current");
  world.goOnline();
  await client.flush();
  assert.notEqual(client.game.id, id);
  assert.deepEqual([await world.log(client.game), drops(client)], [[DRAW], []]);
});

scenario("a game is exported and replayed with no server", async (world) => {
  const rules = "diplomat";
  const line = await world.solution(await world.api("POST", "games", { ...SHOWN_DEAL, rules }));
  world.goOffline();
  const client = world.client();
  await client.deal({ ...LOCAL, rules });
  await client.play([DRAW, UNDO]);
  const won = await playOut(client, line);
  const exported = await client.export();
  const steps = replay(exported);
  const { status, foundations } = steps.at(-1).game;
  assert.deepEqual(
    [steps.length, status, foundations],
    [won.move_count + 1, "won", won.foundations],
  );
  assert.deepEqual(
    steps.at(-1).events.map(({ cards }) => cards[0][0]),
    ["K"],
  );
  assert.throws(() => replay({ position: "1 d 00" }), { code: "same_pile", index: 1 });

  world.goOnline();
  await client.flush();
  assert.deepEqual(await world.api("GET", `games/${won.id}/export`), exported);
  await client.deal();
  await assert.rejects(client.export(), { code: "deal_secret" });
});

scenario(
  "a game that is dealt before the start has ended is the stored account's",
  async (world) => {
    const first = await world.started();
    await first.account.register(newCredentials());
    await first.crash();
    world.goOffline();
    const second = world.client();
    await second.deal(LOCAL);
    await second.play(DRAW);
    await world.clock.sleep(1000);
    await second.crash();
    world.goOnline();
    const { token } = await world.api("POST", "players", newCredentials(), null);
    const other = await world.started({ token });
    assert.deepEqual([other.game, other.sync.held], [null, 1]);
  },
);

scenario("two tabs that each make a guest count a first win once", async (world) => {
  const line = await world.solution(await world.api("POST", "games", SHOWN_DEAL));
  world.goOffline();
  const client = world.client();
  const { id } = await client.deal(LOCAL);
  await playOut(client, line);
  // The other tab's guest uploads the game, and then gives way to this tab's.
  const { token } = await world.api("POST", "players", {}, null);
  await world.api("POST", "games", { ...SHOWN_DEAL, id }, token);
  const other = world.client();
  await other.start();
  world.goOnline();
  await world.clock.sleep(60_000);
  assert.deepEqual([await world.wins(), client.game.id], [1, `${id.slice(0, -1)}-`]);
  assert.deepEqual(other.game, client.game);
});
