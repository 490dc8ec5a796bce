// Games are won while everything goes wrong at once. Every win must be counted, once.

import assert from "node:assert/strict";
import { backUp, expire } from "./support/redis.js";
import { FAULTS, randomNumbers, replyOf } from "./support/simulation.js";
import { DRAW, RESIGN, scenario } from "./support/world.js";

const GAMES = 4;
const SEEDS = Number(process.env.CHAOS_SEEDS ?? 3);
const DAY_MS = 86_400_000;

class Chaos {
  /** The ids, less their last character, of the games that the player has seen won. */
  won = new Set();
  #isOut = false;

  constructor(world, seed) {
    this.world = world;
    this.random = randomNumbers(seed);
    world.clock.random = randomNumbers(-seed);
  }

  pick = (list) => list[Math.floor(this.random() * list.length)];

  async run() {
    const { world } = this;
    this.client = await world.started();
    this.restore = backUp();
    const faults = [...FAULTS, replyOf(200, '{"portal": true}')];
    world.link.fault = () =>
      this.#isOut ? "drop request" : this.random() < 0.2 && this.pick(faults);
    while (this.won.size < GAMES) await this.#playGame();
    world.goOnline();
    await world.clock.sleep(60_000);
    await this.client.refresh();
  }

  async #playGame() {
    const rules = this.pick(["same_suit", "any_suit", "pysol"]);
    const wish = { rules, deal_number: 1 + Math.floor(this.random() * 20) };
    const local = this.#isOut || this.random() < 0.5;
    const dealt = await this.client.deal({ ...wish, local }).catch(() => null);
    if (!dealt) return;
    const line = await this.world.solution(dealt);
    // A player whose game is closed, or is changed under them, deals again.
    for (const [index, move] of line.entries()) {
      const { game } = this.client;
      if (game?.id !== dealt.id || game.move_count !== index) return;
      const played = await this.client.play(move).catch(() => null);
      if (played?.status === "won") this.won.add(played.id.slice(0, -1));
      await this.world.clock.sleep(2000);
      const isNearEnd = index > line.length - 30;
      if (this.random() < (isNearEnd ? 0.15 : 0.04) || played?.status === "won")
        await this.pick(this.#mishaps(played ?? game, isNearEnd))();
    }
  }

  #mishaps(game, isNearEnd) {
    const { world } = this;
    // The server may lack the game, or have it finished.
    const elsewhere = (method, path, body) => () =>
      world.api(method, `games/${game.id}${path}`, body).catch(() => {});
    // These end an unfinished game as soon as the device hears of them.
    const unheard = (befall) => () => ((this.#isOut = true), befall());
    const always = [
      () => (this.#isOut = !this.#isOut),
      () => (this.restore = backUp()),
      () => this.restore(),
      () => (world.clock.skew = this.pick([-9 * 60_000, 40 * DAY_MS, -40 * DAY_MS])),
      elsewhere("PATCH", "", { autoplay: this.random() < 0.5 }),
      elsewhere("PATCH", "", { auto_complete: false }),
      () => this.#crash(),
    ];
    const late = [
      unheard(() => expire(game)),
      unheard(elsewhere("POST", "/moves", { moves: [this.pick([DRAW, RESIGN])] })),
    ];
    return isNearEnd ? [...always, ...late] : always;
  }

  async #crash() {
    await this.client.crash();
    this.client = this.world.client();
    await this.client.start();
  }
}

for (let seed = 1; seed <= SEEDS; seed++) {
  scenario(`no win is lost or doubled (${seed})`, async (world) => {
    const chaos = new Chaos(world, seed);
    await chaos.run();
    const { state, held } = chaos.client.sync;
    assert.deepEqual([await world.wins(), state, held], [GAMES, "saved", 0]);
  });
}
