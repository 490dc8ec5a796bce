// The daily deal and challenges.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Disk } from "./support/simulation.js";
import { DRAW, newCredentials, playOut, scenario } from "./support/world.js";

scenario("a ranked game stays unassisted, and keeps the server's clock", async (world) => {
  const client = await world.started();
  await client.account.register(newCredentials());
  // A worker proves the day's deal when the service first starts.
  while (!(await world.api("GET", "daily")).deals[0].ready) await sleep(200);
  const { id, daily } = await client.daily.play();
  const toItself = { type: "move", source: "pile_0", target: "pile_0" };
  await assert.rejects(client.play([DRAW, toItself]), { code: "same_pile" });
  client.setHidden(true);
  await world.clock.sleep(60_000);
  assert.deepEqual([daily.ranked, (await world.serverGame({ id })).assisted], [true, false]);
  assert.ok(client.elapsedMs() >= 60_000);

  await client.deal();
  assert.equal((await client.daily.play()).id, id);
  await client.play(
    await world.api("POST", `games/${id}/hints?wait=20`, {}).then(({ move }) => move),
  );
  const { days } = await client.account.calendar({ from: daily.date, rules: "same_suit" });
  assert.deepEqual([days[0].status, days[0].game_id], ["playing", id]);
  assert.equal((await client.daily.day()).deals[0].game_id, id);
  assert.equal((await client.daily.leaderboard(daily.date, { limit: 1 })).me, null);
});

scenario("a friend plays the deal of a local game, and both see the results", async (world) => {
  const maker = await world.playing({ local: true, deal_number: "2" });
  const line = await world.solution(maker.game);
  const { id: game_id, move_count } = await playOut(maker, line);
  const { id, maker_result } = await maker.challenges.create({ game_id, label: "Beat me" });
  assert.equal(maker_result.moves, move_count);

  const friend = world.client({ storage: new Disk().open() });
  const attempt = await friend.challenges.play(id);
  assert.equal((await friend.challenges.play(id)).id, attempt.id);
  await playOut(friend, line);
  const { attempt: mine, label } = await friend.challenges.get(id);
  assert.deepEqual([mine, label], [{ game_id: attempt.id, status: "won" }, "Beat me"]);
  assert.equal((await maker.challenges.leaderboard(id, { limit: 1 })).entries[0].moves, move_count);
  await assert.rejects(maker.challenges.get("../me"), { status: 404 });
});

scenario("a maker finds a challenge again, corrects it and cancels it", async (world) => {
  const { challenges } = await world.started();
  const { id } = await challenges.create({ label: "Wekend cup" });
  assert.equal((await challenges.update(id, { label: "Weekend cup" })).label, "Weekend cup");
  const [{ challenge, made_by_me }] = (await challenges.mine({ status: "open" })).challenges;
  assert.deepEqual([challenge.id, made_by_me], [id, true]);
  await challenges.cancel(id);
  assert.deepEqual((await challenges.mine()).challenges, []);
});

scenario("a ranked clock runs while hidden, and goes by the server's time", async (world) => {
  const client = await world.started();
  await client.challenges.play((await client.challenges.create()).id);
  client.setHidden(true);
  world.clock.skew = 40 * 86_400_000;
  await world.clock.sleep(60_000);
  assert.equal(Math.round(client.elapsedMs() / 10_000), 6);
  await client.crash();

  world.link.lead = 600_000;
  assert.equal(Math.round((await world.started()).elapsedMs() / 60_000), 10);
});
