// Timers, and waiting for things in turn.

/** @import { Clock } from "./types.js" */

/** How long one try waits for its reply, unless the app says otherwise. */
export const TIMEOUT_MS = 10_000;

// A longer timer fires at once.
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** @type {Clock} */
export const systemClock = {
  now: () => Date.now(),
  setTimeout: (run, ms) => setTimeout(run, Math.min(ms, LONGEST_TIMER_MS)),
  clearTimeout: (timer) => clearTimeout(timer),
};

/**
 * Random, so that the clients of a service that is coming back do not all return at once.
 *
 * @param {number} failures
 * @param {number} longestMs
 */
export function backoffMs(failures, longestMs) {
  return Math.min(200 * 2 ** failures, longestMs) * (0.5 + Math.random() / 2);
}

/** Runs tasks one at a time, in order. */
export class Mutex {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @template T
   * @param {() => T | Promise<T>} task
   * @returns {Promise<T>}
   */
  run(task) {
    const result = this.#last.then(task);
    this.#last = result.catch(() => {});
    return result;
  }
}

/** Lets tasks wait until something is true. */
export class Condition {
  #clock;
  /** @type {Set<() => void>} */
  #checks = new Set();

  /** @param {Clock} clock */
  constructor(clock) {
    this.#clock = clock;
  }

  /**
   * Resolves with whether `isMet` came true in time. It is checked now and at each `notify`.
   *
   * @param {() => boolean} isMet
   * @param {number} ms
   * @returns {Promise<boolean>}
   */
  wait(isMet, ms) {
    return new Promise((resolve) => {
      const end = (/** @type {boolean} */ result) => {
        this.#checks.delete(check);
        this.#clock.clearTimeout(timer);
        resolve(result);
      };
      const check = () => void (isMet() && end(true));
      const timer = this.#clock.setTimeout(() => end(false), ms);
      this.#checks.add(check);
      check();
    });
  }

  notify() {
    for (const check of [...this.#checks]) check();
  }
}

/** Time that can be paused. */
export class Stopwatch {
  #clock;
  #counted = 0;
  /** @type {number | null} */
  #since = null;

  /** @param {Clock} clock */
  constructor(clock) {
    this.#clock = clock;
  }

  get ms() {
    const running = this.#since === null ? 0 : this.#clock.now() - this.#since;
    return Math.round(this.#counted + Math.max(running, 0));
  }

  /**
   * @param {number} ms
   * @param {boolean} runs
   */
  set(ms, runs) {
    this.#counted = ms;
    this.#since = runs ? this.#clock.now() : null;
  }
}
