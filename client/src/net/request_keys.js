// Keeps the idempotency key of a write that got no answer. When the app makes that call again, the
// server then finds what the first one did.

/** @import { Store } from "../store.js" */
import { hasCode, isRefusal } from "../problem.js";
import { randomId } from "../random.js";
import { parsed } from "../store.js";

const NAME = "unanswered";
const MOST_KEYS = 20;

export class RequestKeys {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * No body is stored, since one can hold a password. The server tells whether it is the same.
   *
   * @template T
   * @param {string} route
   * @param {(key: string) => Promise<T>} send
   * @returns {Promise<T>}
   */
  async use(route, send) {
    const earlier = await this.#swap(route);
    const key = earlier ?? randomId();
    try {
      return await send(key);
    } catch (error) {
      if (earlier && hasCode(error, "idempotency_key_reused")) return this.use(route, send);
      if (!isRefusal(error)) await this.#swap(route, key);
      throw error;
    }
  }

  forget() {
    return this.#store.set(NAME, "");
  }

  /**
   * Takes the route's key out, and puts in any that is given.
   *
   * @param {string} route
   * @param {string} [key]
   */
  async #swap(route, key) {
    /** @type {unknown} */
    let earlier;
    await this.#store.update(NAME, (text) => {
      const { [route]: found, ...others } = parsed(text) ?? {};
      earlier = found;
      const kept = Object.entries(key ? { ...others, [route]: key } : others).slice(-MOST_KEYS);
      return kept.length ? JSON.stringify(Object.fromEntries(kept)) : "";
    });
    return typeof earlier === "string" ? earlier : undefined;
  }
}
