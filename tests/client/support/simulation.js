// Simulated time and a faulty link in front of a real server, so that ten minutes take none.

import { setImmediate as nextTurn } from "node:timers/promises";

const LONGEST_RUN_MS = 24 * 3600 * 1000;

/** Jumps to its next timer whenever no real request is in flight. */
export class SimulatedClock {
  #start = Date.now();
  #now = this.#start;
  #timers = new Set();
  #requests = 0;
  #isRunning = false;

  /** How far the device's time has been set ahead of the true time. */
  skew = 0;
  /** The jitter of retries, which is the same in every run. */
  random = randomNumbers(1);

  now = () => this.#now + this.skew;
  monotonic = () => this.#now - this.#start;
  clearTimeout = (timer) => this.#timers.delete(timer);
  sleep = (ms) => new Promise((resolve) => this.setTimeout(resolve, ms));

  setTimeout = (run, ms) => {
    const timer = { at: this.#now + Math.ceil(ms), run };
    this.#timers.add(timer);
    this.#advance();
    return timer;
  };

  /** A real request, which takes no simulated time. Its body is read whole. */
  fetch = (url, { method, headers, body }) =>
    this.during(async () => {
      const reply = await fetch(url, { method, headers, body });
      return replyOf(reply.status, await reply.text(), reply.headers);
    });

  /** Stands still until the real work ends. */
  async during(work) {
    this.#requests += 1;
    try {
      return await work();
    } finally {
      this.#requests -= 1;
      this.#advance();
    }
  }

  stop() {
    this.#timers.clear();
  }

  async #advance() {
    if (this.#isRunning) return;
    this.#isRunning = true;
    for (await nextTurn(); this.#timers.size && !this.#requests; await nextTurn()) {
      const next = [...this.#timers].reduce((a, b) => (b.at < a.at ? b : a));
      if (next.at > this.#start + LONGEST_RUN_MS) throw new Error("A simulated day has passed.");
      this.#timers.delete(next);
      this.#now = Math.max(this.#now, next.at);
      next.run();
    }
    this.#isRunning = false;
  }
}

export function replyOf(status, text, headers = {}) {
  return { status, headers: new Headers(headers), text: async () => text };
}

/**
 * A `fetch` with a round trip's delay. `fault(request)` may name what goes wrong with a request, or
 * return a reply to give in the server's place.
 */
export class Link {
  requests = [];
  fault = () => null;
  /** Changes the server's answers. */
  rewrite = (text) => text;
  /** How far the server's `Date` is put ahead. */
  lead = 0;
  #clock;
  #roundTripMs;

  constructor(clock, roundTripMs = 150) {
    this.#clock = clock;
    this.#roundTripMs = roundTripMs;
  }

  /** The requests that carried moves. */
  get batches() {
    return this.requests.filter(({ path }) => path.endsWith("/moves"));
  }

  fetch = async (url, init) => {
    const { method, headers, body: text, keepalive } = init;
    const path = new URL(url).pathname.replace("/v1/", "");
    const key = headers["Idempotency-Key"];
    const request = { method, path, key, text, body: text && JSON.parse(text), keepalive };
    this.requests.push({ ...request, at: this.#clock.monotonic() });
    const fault = this.fault(request);
    await this.#clock.sleep(this.#roundTripMs / 2);
    if (fault?.status) return fault;
    if (fault === "drop request") throw new TypeError("fetch failed");
    if (fault === "502 before") return replyOf(502, "<h1>Bad Gateway</h1>");
    if (fault === "hang before") return new Promise(() => {});
    const reply = await this.#clock.fetch(url, init);
    await this.#clock.sleep(this.#roundTripMs / 2);
    if (fault === "drop reply") throw new TypeError("fetch failed");
    if (fault === "502 after") return replyOf(502, "<h1>Bad Gateway</h1>");
    if (fault === "hang after") return new Promise(() => {});
    const date = new Date(Date.parse(reply.headers.get("Date")) + this.lead);
    reply.headers.set("Date", date.toUTCString());
    const whole = this.rewrite(await reply.text());
    return replyOf(reply.status, fault === "cut reply" ? whole.slice(0, 40) : whole, reply.headers);
  };
}

export const FAULTS = [
  ...["drop request", "502 before", "hang before"],
  ...["drop reply", "502 after", "hang after", "cut reply"],
];

/**
 * One device's storage. Each `open` is a tab's view of it, which is told of the others' writes.
 * With `delay`, every call is asynchronous and nothing locks, so one tab can overwrite another.
 */
export class Disk {
  items = new Map();
  #tabs = new Set();
  #delay;

  constructor(delay) {
    this.#delay = delay;
  }

  open() {
    const tab = { listener: null, isDead: false };
    const later = (act) => (this.#delay ? this.#delay().then(act) : act());
    const write = (key, act) =>
      later(() => {
        if (tab.isDead) return;
        act();
        for (const other of this.#tabs)
          if (other !== tab) queueMicrotask(() => other.listener?.(key));
      });
    this.#tabs.add(tab);
    return {
      getItem: (key) => later(() => this.items.get(key) ?? null),
      setItem: (key, value) => write(key, () => this.items.set(key, value)),
      removeItem: (key) => write(key, () => this.items.delete(key)),
      subscribe: (listener) => {
        tab.listener = listener;
        return () => (tab.listener = null);
      },
      /** No more of this tab's writes arrive, as after a crash. */
      cutOff: () => (tab.isDead = true),
    };
  }
}

/** Seeded numbers from 0 up to 1: a linear congruential generator. */
export function randomNumbers(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}
