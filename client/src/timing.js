// Timers, and waiting for things in turn.

/** @import { Clock } from "./types.js" */

/** @typedef {Required<Clock>} Timers */

// A longer timer fires at once.
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** @type {Timers} */
const systemClock = {
  now: () => Date.now(),
  monotonic: () => globalThis.performance.now(),
  setTimeout: (run, ms) => setTimeout(run, Math.min(ms, LONGEST_TIMER_MS)),
  clearTimeout: (timer) => clearTimeout(timer),
  random: () => Math.random(),
};

/**
 * Every pause and duration goes by `monotonic`. For a clock that has none, that is its `now` with
 * any step back left out.
 *
 * @param {Clock} [clock]
 * @returns {Timers}
 */
export function timersOf(clock = systemClock) {
  let [last, passed] = [clock.now(), 0];
  const forwards = () => {
    const now = clock.now();
    [passed, last] = [passed + Math.max(now - last, 0), now];
    return passed;
  };
  return {
    now: () => clock.now(),
    monotonic: () => clock.monotonic?.() ?? forwards(),
    setTimeout: (run, ms) => clock.setTimeout(run, ms),
    clearTimeout: (timer) => clock.clearTimeout(timer),
    random: () => clock.random?.() ?? Math.random(),
  };
}

/**
 * @param {Timers} clock
 * @param {number} ms
 */
export function sleep(clock, ms) {
  return new Promise((resolve) => clock.setTimeout(() => resolve(null), ms));
}

/**
 * The work's result if that comes in time, and else `otherwise`'s. The work goes on either way.
 *
 * @template T
 * @param {Timers} clock
 * @param {number} ms
 * @param {Promise<T>} work
 * @param {() => T | Promise<T>} otherwise
 * @returns {Promise<T>}
 */
export function within(clock, ms, work, otherwise) {
  return new Promise((resolve, reject) => {
    const timer = clock.setTimeout(() => resolve(otherwise()), ms);
    work.then(resolve, reject).finally(() => clock.clearTimeout(timer));
  });
}

/**
 * Random, so that the clients of a service that is coming back do not all return at once.
 *
 * @param {Timers} clock
 * @param {number} failures
 * @param {number} longestMs
 */
export function backoffMs(clock, failures, longestMs) {
  return Math.min(200 * 2 ** failures, longestMs) * (0.5 + clock.random() / 2);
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

  /** @param {Timers} clock */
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

  /** @param {Timers} clock */
  constructor(clock) {
    this.#clock = clock;
  }

  get ms() {
    const running = this.#since === null ? 0 : this.#clock.monotonic() - this.#since;
    return Math.round(this.#counted + running);
  }

  /**
   * @param {number} ms
   * @param {boolean} runs
   */
  set(ms, runs) {
    this.#counted = ms;
    this.#since = runs ? this.#clock.monotonic() : null;
  }
}
