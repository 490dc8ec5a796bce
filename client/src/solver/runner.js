// Loads the kernel at first use, and runs it in the best way that the runtime has: as WebAssembly
// in a worker, as WebAssembly on this thread, or as JavaScript.

/** @import { Rules } from "../rules/position.js" */
/** @import { Call } from "./kernel.js" */
/** @import { Spawn } from "./thread.js" */
import { Mutex, sleep, timersOf, within } from "../timing.js";
import { callKernel } from "./kernel.js";
import { Thread } from "./thread.js";

/**
 * Each loads one of the modules that `make solver` writes.
 *
 * @typedef {Record<string, () => { default: any } | Promise<{ default: any }>>} Imports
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
  /** @type {Map<string, Promise<any>>} */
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
   * @param {Rules} rules
   * @param {Uint8Array} position
   * @param {Call["search"]} search
   * @param {number[]} values The search's arguments, but for the last.
   * @param {number} seconds
   */
  async run(rules, position, search, values, seconds) {
    const { thread, ...loaded } = await this.load(rules);
    const limit = thread ? seconds : Math.min(seconds, MOST_BLOCKING_SECONDS);
    const call = {
      ...{ ...loaded, position, search, values: [...values, limit] },
      ...{ pileCount: rules.piles.length, buildsInSuit: rules.buildsInSuit },
    };
    // The pause lets the app draw between two searches.
    return this.#mutex.run(() => thread?.run(call) ?? sleep(clock, 0).then(() => callKernel(call)));
  }

  /**
   * A load that fails is tried again at the next call.
   *
   * @template T
   * @param {string} name
   * @param {() => Promise<T>} load
   * @returns {Promise<T>}
   */
  #once(name, load) {
    const loading = this.#loads.get(name) ?? load();
    this.#loads.set(name, loading);
    loading.catch(() => this.#loads.delete(name));
    const late = () => Promise.reject(new Error(`The solver's ${name} did not load in time.`));
    return within(clock, LOAD_MS, loading, late);
  }

  /** WebAssembly is missing in Hermes, and a page's security policy may forbid it. */
  async #code() {
    const bytes = globalThis.WebAssembly && (await this.#bytes("kernel"));
    const module = bytes && (await globalThis.WebAssembly.compile(bytes).catch(() => null));
    return module ?? (await this.#imports.kernel_in_js()).default;
  }

  /** Null if there are no workers, or the page may not start this one. */
  async #thread() {
    if (!this.#spawn) return null;
    try {
      const thread = new Thread(this.#spawn);
      await thread.ready;
      return thread;
    } catch {
      return null;
    }
  }

  /** @param {string} name */
  async #bytes(name) {
    const text = globalThis.atob((await this.#imports[name]()).default);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return bytes;
  }
}
