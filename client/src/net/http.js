// Sends requests, with a time limit on each try, and knows whether the service can be reached.

/** @import { Timers } from "../timing.js" */
/** @import { Fetch } from "../types.js" */
/** @import { Reply } from "./answers.js" */
/** @import { RequestKeys } from "./request_keys.js" */
import { Emitter } from "../emitter.js";
import { Problem, isOutage, problem } from "../problem.js";
import { parsed } from "../store.js";
import { Condition, backoffMs, within } from "../timing.js";
import { refusalIn } from "./answers.js";

/**
 * @typedef {object} Request
 * @property {string} method
 * @property {string} path After `/v1/`.
 * @property {object} [body]
 * @property {string} [token]
 * @property {string} [key] The `Idempotency-Key`.
 * @property {number} [waitMs] How long the server is asked to hold its answer.
 * @property {boolean} [outlivesPage]
 * @property {boolean} [isAwaited] A try is waited for even offline, as its answer must be stored.
 */

/** How long a call that is made offline waits for a sign of the service. */
export const OFFLINE_MS = 900;
const LONGEST_PAUSE_MS = 4000;
// Browsers refuse a `keepalive` request of 64 KiB.
const MOST_KEEPALIVE_BYTES = 60_000;
const WORTH_RETRYING = [429, 502, 503, 504];
// The service is well, but has no deal to give. It will not have one in a few seconds either.
const NO_DEAL = ["no_winnable_deal", "daily_not_ready"];

/** @extends {Emitter<{ reach: boolean }>} */
export class Http extends Emitter {
  /** False since a try got no answer from the service, or a 5xx. */
  isReachable = true;
  #options;
  #pauses;
  #wakeUps = 0;
  #isClosed = false;
  /** Counts the calls to `close`, so that a request ends even if the client starts again. */
  #closings = 0;
  /** @type {number | null} The server's time, less the monotonic clock's. */
  #serverLead = null;
  /** @type {Set<() => void>} */
  #aborts = new Set();

  /**
   * @param {{ url: string, fetch: Fetch, clock: Timers, keys: RequestKeys, timeoutMs: number,
   *   retryForMs: number }} options
   */
  constructor(options) {
    super();
    this.keys = options.keys;
    this.#options = options;
    this.#pauses = new Condition(options.clock);
  }

  /** Milliseconds since 1970, up to a second late. NaN until the server has answered. */
  get serverNow() {
    return this.#options.clock.monotonic() + (this.#serverLead ?? NaN);
  }

  /**
   * By the server's clock, since the device's may be wrong. False until the server has answered.
   *
   * @param {string} time
   */
  hasPassed(time) {
    return Date.parse(time) < this.serverNow;
  }

  /**
   * Tries until `retryForMs` is up, or only briefly if the client is offline and stays so. One key
   * serves all the tries, so a write happens once. With 0, there is one try of the usual length.
   *
   * @param {Request} request
   * @returns {Promise<any>}
   */
  send(request, retryForMs = this.#options.retryForMs) {
    const { method, path } = request;
    const closings = this.#closings;
    const retry = (/** @type {string | undefined} */ key) =>
      this.#retry({ ...request, key }, retryForMs, closings);
    return method === "GET" ? retry(undefined) : this.keys.use(`${method} ${path}`, retry);
  }

  /**
   * Rejects with `unreachable` if the request may or may not have been applied.
   *
   * @param {Request} request
   * @returns {Promise<any>}
   */
  async tryOnce(request, closings = this.#closings) {
    const isClosed = () => this.#isClosed || closings !== this.#closings;
    const reply = isClosed() ? null : await this.#exchange(request);
    if (isClosed()) throw problem("closed");
    const refusal = refusalIn(request, reply);
    const isDown = refusal && isOutage(refusal);
    // An answer to a request with no token may come from a cache, with an old date.
    if (!isDown && request.token && reply?.date)
      this.#serverLead = reply.date - this.#options.clock.monotonic();
    this.setReachable(!isDown || NO_DEAL.includes(refusal.code));
    if (refusal) throw refusal;
    return reply?.body;
  }

  /**
   * Rejects soon if the client is offline and stays so. The work goes on: on a slow link, its
   * answer is what shows that the service is back.
   *
   * @template T
   * @param {Promise<T>} work
   * @returns {Promise<T>}
   */
  unlessOffline(work, ms = OFFLINE_MS) {
    if (this.isReachable) return work;
    const giveUp = () => (this.isReachable ? work : Promise.reject(problem("unreachable")));
    return within(this.#options.clock, ms, work, giveUp);
  }

  /** @param {boolean} isReachable */
  setReachable(isReachable) {
    if (isReachable === this.isReachable) return;
    this.isReachable = isReachable;
    this.emit("reach", isReachable);
  }

  /**
   * Ends early at `wake` or `close`.
   *
   * @param {number} ms
   */
  async pause(ms) {
    const wakeUps = this.#wakeUps;
    await this.#pauses.wait(() => this.#isClosed || this.#wakeUps > wakeUps, ms);
  }

  wake() {
    this.#wakeUps += 1;
    this.#pauses.notify();
  }

  open() {
    this.#isClosed = false;
  }

  close() {
    this.#isClosed = true;
    this.#closings += 1;
    for (const abort of this.#aborts) abort();
    this.wake();
  }

  /**
   * @param {Request} request
   * @param {number} retryForMs
   * @param {number} closings
   */
  async #retry(request, retryForMs, closings) {
    const { clock } = this.#options;
    const began = clock.monotonic();
    const left = (/** @type {number} */ ms) => began + ms - clock.monotonic();
    let isOffline = retryForMs > 0;
    for (let failures = 1; ; failures++) {
      isOffline &&= !this.isReachable;
      try {
        const answer = this.tryOnce(request, closings);
        if (!isOffline || request.isAwaited) return await answer;
        return await this.unlessOffline(answer, left(OFFLINE_MS));
      } catch (error) {
        if (!(error instanceof Problem) || !mayPass(error)) throw error;
        isOffline &&= !this.isReachable;
        const ms = error.retryAfter * 1000 + backoffMs(clock, failures, LONGEST_PAUSE_MS);
        if (ms > left(isOffline ? Math.min(OFFLINE_MS, retryForMs) : retryForMs)) throw error;
        await this.pause(ms);
      }
    }
  }

  /**
   * Null if no whole reply came in time. It does not rely on `fetch` to honour the signal.
   *
   * @param {Request} request
   * @returns {Promise<Reply | null>}
   */
  #exchange(request) {
    const { clock, timeoutMs } = this.#options;
    const controller = new AbortController();
    return new Promise((resolve) => {
      const end = (/** @type {Reply | null} */ reply) => {
        clock.clearTimeout(timer);
        this.#aborts.delete(abort);
        resolve(reply);
      };
      const abort = () => {
        end(null);
        controller.abort();
      };
      const timer = clock.setTimeout(abort, timeoutMs + (request.waitMs ?? 0));
      this.#aborts.add(abort);
      this.#fetch(request, controller.signal).then(end, () => end(null));
    });
  }

  /**
   * @param {Request} request
   * @param {unknown} signal
   * @returns {Promise<Reply>}
   */
  async #fetch({ method, path, body, token, key, outlivesPage }, signal) {
    const { url, fetch } = this.#options;
    const text = body && JSON.stringify(body);
    const headers = {
      ...(text && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(key && { "Idempotency-Key": key }),
    };
    const keepalive = Boolean(outlivesPage && text && text.length < MOST_KEEPALIVE_BYTES);
    const response = await fetch(`${url}/v1/${path}`, {
      method,
      headers,
      body: text,
      keepalive,
      signal,
    });
    const retryAfter = Math.max(Number(response.headers.get("Retry-After")) || 0, 0);
    const date = Date.parse(response.headers.get("Date") ?? "");
    return { status: response.status, body: parsed(await response.text()), retryAfter, date };
  }
}

/** @param {Problem} refusal */
function mayPass({ code, status }) {
  return code === "unreachable" || (WORTH_RETRYING.includes(status) && !NO_DEAL.includes(code));
}

/**
 * A path with a query. React Native's `URLSearchParams` is incomplete.
 *
 * @param {string} path
 * @param {Record<string, string | number | boolean | null | undefined>} query
 */
export function withQuery(path, query) {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value === undefined || value === null ? [] : [`${name}=${encodeURIComponent(value)}`],
  );
  return pairs.length ? `${path}?${pairs.join("&")}` : path;
}
