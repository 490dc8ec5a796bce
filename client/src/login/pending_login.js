// Stores that a login is under way, or got no answer. A login ends the guest's token before its
// answer brings the new one, and another tab would otherwise take that for the end of the player.

/** @import { Store } from "../store.js" */
/** @import { Timers } from "../timing.js" */
import { isRefusal } from "../problem.js";
import { sleep } from "../timing.js";

const NAME = "login";
// The stored value is the time that the login began, or this.
const UNANSWERED = "0";
const POLL_MS = 100;

export class PendingLogin {
  #store;
  #clock;
  #lifeMs;

  /**
   * @param {Store} store
   * @param {Timers} clock
   * @param {number} timeoutMs
   */
  constructor(store, clock, timeoutMs) {
    this.#store = store;
    this.#clock = clock;
    // Enough for a lost reply and its retry. It must expire, since its tab may have died.
    this.#lifeMs = 2 * timeoutMs;
  }

  /**
   * @template T
   * @param {(isRepeat: boolean) => Promise<T>} logIn Is told whether an earlier one got no answer.
   */
  async during(logIn) {
    const isRepeat = await this.exists();
    await this.#store.set(NAME, String(this.#clock.now()));
    try {
      const result = await logIn(isRepeat);
      await this.clear();
      return result;
    } catch (error) {
      await this.#store.set(NAME, isRepeat || !isRefusal(error) ? UNANSWERED : "");
      throw error;
    }
  }

  async exists() {
    return Boolean(await this.#store.get(NAME));
  }

  clear() {
    return this.#store.set(NAME, "");
  }

  /** Resolves once no tab is logging in. */
  async waitUntilDone() {
    const clock = this.#clock;
    const isLive = (/** @type {string} */ since) =>
      since && Math.abs(clock.now() - Number(since)) < this.#lifeMs;
    while (isLive(await this.#store.get(NAME))) await sleep(clock, POLL_MS);
  }
}
