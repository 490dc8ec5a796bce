// Sends requests, with a time limit on each try, and knows whether the service can be reached.

/** @import { Clock, Fetch } from "./types.js" */
import { Emitter } from "./emitter.js";
import { Problem, problem } from "./problem.js";
import { randomId } from "./random.js";
import { parsed } from "./store.js";
import { Condition, backoffMs } from "./timing.js";

/**
 * @typedef {object} Request
 * @property {string} method
 * @property {string} path After `/v1/`.
 * @property {object} [body]
 * @property {string} [token]
 * @property {string} [key] The `Idempotency-Key`.
 * @property {number} [waitMs] How long the server is asked to hold its answer.
 * @property {boolean} [outlivesPage]
 */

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
  /** @type {Set<() => void>} */
  #aborts = new Set();

  /**
   * @param {{ url: string, fetch: Fetch, clock: Clock, timeoutMs: number, retryForMs: number }} options
   */
  constructor(options) {
    super();
    this.#options = options;
    this.#pauses = new Condition(options.clock);
  }

  /**
   * Tries until `retryForMs` is up. One key serves all the tries, so a write happens once.
   *
   * @param {Request} request
   * @returns {Promise<any>}
   */
  async send(request) {
    const { clock, retryForMs } = this.#options;
    const keyed = request.method === "GET" ? request : { key: randomId(), ...request };
    const deadline = clock.now() + retryForMs;
    for (let failures = 1; ; failures++) {
      try {
        return await this.tryOnce(keyed);
      } catch (error) {
        if (!(error instanceof Problem) || !mayPass(error)) throw error;
        const ms = error.retryAfter * 1000 + backoffMs(failures, LONGEST_PAUSE_MS);
        if (clock.now() + ms > deadline) throw error;
        await this.pause(ms);
      }
    }
  }

  /**
   * Rejects with `unreachable` if the request may or may not have been applied.
   *
   * @param {Request} request
   * @returns {Promise<any>}
   */
  async tryOnce(request) {
    const reply = this.#isClosed ? null : await this.#exchange(request);
    if (this.#isClosed) throw problem("closed");
    const refusal = refusalIn(reply);
    const isDown = refusal && (refusal.code === "unreachable" || refusal.status >= 500);
    this.setReachable(!isDown || NO_DEAL.includes(refusal.code));
    if (refusal) throw refusal;
    return reply?.body;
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

  close() {
    this.#isClosed = true;
    for (const abort of this.#aborts) abort();
    this.wake();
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
    return { status: response.status, body: parsed(await response.text()), retryAfter };
  }
}

/** @typedef {{ status: number, body: any, retryAfter: number }} Reply */

/**
 * A proxy's error page or a hotspot's login page is not the service's word, whatever its status.
 *
 * @param {Reply | null} reply
 */
function refusalIn(reply) {
  if (!reply) return problem("unreachable");
  const { status, body, retryAfter } = reply;
  if (status === 204 || (status < 300 && body)) return null;
  if (typeof body?.code === "string" && typeof body.detail === "string")
    return new Problem({ ...body, status }, retryAfter);
  if (status === 413)
    return new Problem({ status, code: "body_too_large", detail: "The request is too large." });
  return problem("unreachable", retryAfter);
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
