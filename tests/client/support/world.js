// What a test works with: clients on a simulated link to the real server that pytest has started.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import { Client } from "little-forty";
import { Disk, Link, SimulatedClock } from "./simulation.js";

export const DRAW = { type: "draw" };
export const UNDO = { type: "undo" };
export const REDO = { type: "redo" };
export const RESIGN = { type: "resign" };
/** Its stock is shown, so nothing in it waits for the server. */
export const SHOWN_DEAL = { deal_number: "1" };

export const newCredentials = () => ({
  username: `p${randomUUID().slice(0, 12)}`,
  password: "two decks, ten piles",
});

export class World {
  clock = new SimulatedClock();
  link = new Link(this.clock);
  disk = new Disk();
  #clients = [];

  constructor(url = process.env.LITTLE_FORTY_TEST_URL) {
    this.url = url;
  }

  /** A client that has not started. `seen` lists its events by name, and `crash` kills it. */
  client({ storage = this.disk.open(), link = this.link, library = Client, ...options } = {}) {
    const { url, clock } = this;
    const client = new library({ url, clock, fetch: link.fetch, storage, ...options });
    client.seen = { change: [], sync: [], dropped: [], copied: [], player: [] };
    for (const [name, list] of Object.entries(client.seen)) client.on(name, (e) => list.push(e));
    client.crash = () => {
      storage.cutOff();
      return client.close();
    };
    this.#clients.push(client);
    return client;
  }

  /** A started client, once it has nothing more to ask the server. */
  async started(options) {
    const client = this.client(options);
    await client.start();
    await this.clock.sleep(1000);
    return client;
  }

  async playing(wish, options) {
    const client = await this.started(options);
    await client.deal(wish);
    return client;
  }

  /** The solver, whose work takes no simulated time. */
  timeless(solver) {
    const held =
      (name) =>
      (...values) =>
        this.clock.during(() => solver[name](...values));
    return {
      ...Object.fromEntries(["load", "speedFor", "answer", "deal"].map((n) => [n, held(n)])),
      knowsEnough: (...values) => solver.knowsEnough(...values),
      lastWinnable: (...values) => solver.lastWinnable(...values),
    };
  }

  /** Calls the API directly, as the same player on another device would. */
  async api(method, path, body, token = this.disk.items.get("little-forty.token")) {
    const headers = { "Content-Type": "application/json" };
    if (token) headers.Authorization = `Bearer ${token}`;
    const init = { method, headers, body: body && JSON.stringify(body) };
    const reply = await this.clock.fetch(`${this.url}/v1/${path}`, init);
    const text = await reply.text();
    assert.ok(reply.status < 300, text);
    return text && JSON.parse(text);
  }

  serverGame({ id }) {
    return this.api("GET", `games/${id}`);
  }

  moveElsewhere({ id }, ...moves) {
    return this.api("POST", `games/${id}/moves`, { moves });
  }

  /** Every command that the server has applied. */
  async log({ id }) {
    const { entries } = await this.api("GET", `games/${id}/log?limit=1000`);
    return entries.flatMap(({ moves }) => moves);
  }

  async winningLine({ id }) {
    return (await this.api("POST", `games/${id}/hints?line=true&wait=20`, {})).line;
  }

  /** All the player's wins, whoever picked the cards. */
  async wins() {
    const { won, chosen } = await this.api("GET", "me/stats");
    return won + chosen.won;
  }

  /** A winning line from the opening of a game that shows its deal. Finding it is no hint. */
  async solution({ rules, deal }) {
    return (await this.api("POST", "solves?wait=20", { rules, cards: deal.cards }, null)).moves;
  }

  goOffline() {
    this.link.fault = () => "drop request";
  }

  goOnline() {
    this.link.fault = () => null;
  }

  /** The next request that carries moves meets this fault, and those after it `then`. */
  failNextBatch(fault, then = null) {
    this.link.fault = ({ path }) => {
      if (!path.endsWith("/moves")) return null;
      this.link.fault = () => then;
      return fault;
    };
  }

  /** The keys that were sent with more than one body. */
  reusedKeys() {
    const bodies = new Map();
    for (const { path, key, text } of this.link.batches)
      bodies.set(path + key, new Set(bodies.get(path + key)).add(text));
    return [...bodies].filter(([, texts]) => texts.size > 1).map(([key]) => key);
  }

  async close() {
    await Promise.all(this.#clients.map((client) => client.close()));
    this.clock.stop();
  }
}

/** Plays the line until the game is won, which Auto complete may do before its end. */
export async function playOut(client, line) {
  for (const move of line) if (client.game.status !== "won") await client.play(move);
  assert.equal(client.game.status, "won");
  return client.game;
}

/** Wins the game in play, and sends the win. */
export async function win(world, client) {
  const game = await playOut(client, await world.solution(client.game));
  await client.flush();
  return game;
}

/** Kills the client, and gives the next run's once that has nothing more to send. */
export async function restart(world, client, options) {
  await client.crash();
  const next = await world.started(options);
  await next.flush();
  return next;
}

export const drops = ({ seen }) => seen.dropped.map(({ count, problem }) => [count, problem.code]);

/** A test in a world of its own. */
export function scenario(name, run) {
  test(name, async () => {
    const world = new World();
    try {
      await run(world);
      assert.deepEqual(world.reusedKeys(), []);
    } finally {
      await world.close();
    }
  });
}

/** The fields of a Game that a prediction must get right. */
export function predictable(game) {
  const { version, updated_at, expires_at, elapsed_ms, deal, stock, ...rest } = game;
  // The end of a game shows its deal, which only the server knows.
  return ["won", "resigned"].includes(game.status) ? rest : { ...rest, stock };
}
