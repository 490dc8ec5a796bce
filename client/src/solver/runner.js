// Loads the kernel at first use, and runs it in the best way that the runtime has: as WebAssembly
// in a worker, as WebAssembly on this thread, or as JavaScript.

/** @import { Rules } from "../rules/position.js" */
/** @import { Call, Reply } from "./kernel.js" */
/** @import { Spawn } from "./thread.js" */
import { Mutex, sleep, timersOf, within } from "../timing.js";
import { callKernel } from "./kernel.js";
import { Thread } from "./thread.js";

/**
 * Each loads one of the modules that `make solver` writes.
 *
 * @typedef {Record<string, () => { default: any } | Promise<{ default: any }>>} Imports
 */

/**
 * Runs one search. `values` are its arguments, but for the seconds.
 *
 * @typedef {(rules: Rules, position: Uint8Array, search: Call["search"], values: number[],
 *   seconds: number) => Promise<Reply>} Run
 */

// The app stands still during a search on its own thread.
const MOST_BLOCKING_SECONDS = 1.5;
// On a bad link a download may never end. It goes on, and may serve a later call.
const LOAD_MS = 10_000;

const clock = timersOf();

export class Runner {
  #imports;
  #spawn;
  #mutex = new Mutex();
  /** @type {Map<string, [loading: Promise<any>, inTime: Promise<any>]>} */
  #loads = new Map();

  /**
   * @param {Imports} imports
   * @param {Spawn} [spawn]
   */
  constructor(imports, spawn) {
    this.#imports = imports;
    this.#spawn = spawn;
  }

  /**
   * What a search of this game needs. Rejects if that cannot be loaded.
   *
   * @param {Rules} rules
   * @returns {Promise<{ code: Call["code"], network: Call["network"], thread: Thread | null }>}
   */
  async load(rules) {
    const name = rules.buildsInSuit ? "one_pass_in_suit" : "one_pass_any_suit";
    const [code, network, thread] = await Promise.all([
      this.#once("code", () => this.#code()),
      rules.redeals ? null : this.#once(name, () => this.#bytes(name)),
      this.#once("thread", () => this.#thread()).catch(() => null),
    ]);
    return { code, network, thread: typeof code === "function" ? null : thread };
  }

  /**
   * @param {string} rulesName
   * @returns {Promise<Record<string, [number: string, line: string][]>>} By grade.
   */
  listedDeals(rulesName) {
    const name = `${rulesName}_deals`;
    return this.#once(name, async () => (await this.#imports[name]()).default);
  }

  /**
   * A search that has begun cannot be stopped. One that is not wanted when its turn comes is left
   * out, and finds nothing.
   *
   * @param {() => boolean} [isWanted]
   * @returns {Run}
   */
  runWhile(isWanted = () => true) {
    return async (rules, position, search, values, seconds) => {
      const { thread, ...loaded } = await this.load(rules);
      const limit = thread ? seconds : Math.min(seconds, MOST_BLOCKING_SECONDS);
      const call = {
        ...{ ...loaded, position, search, values: [...values, limit] },
        ...{ pileCount: rules.piles.length, buildsInSuit: rules.buildsInSuit },
      };
      return this.#mutex.run(async () => {
        // The pause lets the app draw between two searches.
        if (!thread) await sleep(clock, 0);
        if (!isWanted()) return { result: 0, line: new Uint8Array() };
        return thread ? thread.run(call) : callKernel(call);
      });
    };
  }

  /**
   * A load that fails is tried again at the next call. One that is late is not waited for again.
   *
   * @template T
   * @param {string} name
   * @param {() => Promise<T>} load
   * @returns {Promise<T>}
   */
  #once(name, load) {
    let both = this.#loads.get(name);
    if (!both) {
      const loading = load();
      const late = () => Promise.reject(new Error(`The solver's ${name} did not load in time.`));
      this.#loads.set(name, (both = [loading, within(clock, LOAD_MS, loading, late)]));
      loading.catch(() => this.#loads.delete(name));
    }
    return Promise.race(both);
  }

  /** WebAssembly is missing in Hermes, and a page's security policy may forbid it. */
  async #code() {
    const bytes = globalThis.WebAssembly && (await this.#bytes("kernel"));
    const module = bytes && (await globalThis.WebAssembly.compile(bytes).catch(() => null));
    return module ?? (await this.#imports.kernel_in_js()).default;
  }

  /** Rejects if the page may not start the worker, or cannot fetch it. */
  async #thread() {
    const thread = this.#spawn ? new Thread(this.#spawn) : null;
    await thread?.ready;
    return thread;
  }

  /** @param {string} name */
  async #bytes(name) {
    const text = globalThis.atob((await this.#imports[name]()).default);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return bytes;
  }
}
