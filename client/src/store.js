// Guards the app's storage, which may be slow, full, locked or forbidden. Memory stands in while it
// fails.

/** @import { Timers } from "./timing.js" */
/** @import { KeyValueStorage } from "./types.js" */
import { Emitter } from "./emitter.js";
import { migrated } from "./migration.js";
import { Mutex } from "./timing.js";

const METHODS = /** @type {const} */ (["getItem", "setItem", "removeItem"]);
const RETRY_MS = 5000;

/**
 * `retry` asks for a call to `recover`. `recovered` says that something could at last be read, and
 * has replaced what was written in its place, so that must be written again.
 *
 * @extends {Emitter<{ retry: undefined, recovered: undefined, durable: boolean }>}
 */
export class Store extends Emitter {
  #storage;
  #prefix;
  #clock;
  #mutex = new Mutex();
  /** @type {any} */
  #timer;
  /** @type {Map<string, string>} What was last read or written. */
  #copies = new Map();
  /** @type {Set<string>} Names whose copy is newer than what is stored. */
  #unwritten = new Set();
  /** @type {Set<string>} Names that could not be read yet. A write might destroy what they hold. */
  #unread = new Set();

  /**
   * @param {KeyValueStorage | undefined} storage
   * @param {string} prefix
   * @param {Timers} clock
   */
  constructor(storage, prefix, clock) {
    super();
    const missing = storage ? METHODS.filter((name) => typeof storage[name] !== "function") : [];
    if (missing.length)
      throw new TypeError(
        `storage needs the methods getItem, setItem and removeItem. It lacks ${missing.join(", ")}.`,
      );
    this.#storage = storage;
    this.#prefix = prefix;
    this.#clock = clock;
  }

  /** False while a write has failed, and without any storage. */
  get isDurable() {
    return Boolean(this.#storage) && !this.#unwritten.size;
  }

  /** Whether a storage was given but is failing. */
  get isFailing() {
    return this.#unwritten.size > 0;
  }

  /** Until the token is read nothing is written, since all that is stored may be another's. */
  get isLoginUnread() {
    return this.#unread.has("token");
  }

  /**
   * Resolves with "" if nothing is stored.
   *
   * @param {string} name
   */
  get(name) {
    return this.update(name, (text) => text);
  }

  /**
   * @param {string} name
   * @param {string} text "" removes it.
   */
  set(name, text) {
    return this.update(name, () => text);
  }

  /**
   * Reads, changes and writes, with no other access by this client in between.
   *
   * @param {string} name
   * @param {(text: string) => string} change
   */
  update(name, change) {
    return this.#inTurn(async () => {
      const before = await this.#read(name);
      const after = change(before);
      this.#copies.set(name, after);
      if (after !== before) this.#unwritten.add(name);
      if (after !== before && this.#unread.size) this.emit("retry", undefined);
      return after;
    });
  }

  /** Tries again to read what could not be read. */
  recover() {
    return this.#inTurn(async () => {
      const heldBack = this.isLoginUnread ? [...this.#unwritten] : [];
      const wasLoginUnread = this.isLoginUnread;
      if (wasLoginUnread && !(await this.#readAgain("token"))) return;
      let hasRecovered = wasLoginUnread;
      for (const name of new Set([...this.#unread, ...heldBack]))
        if (await this.#readAgain(name)) hasRecovered = true;
      if (hasRecovered) this.emit("recovered", undefined);
    });
  }

  /**
   * The name that a key of the storage has here, or null if the key is not the library's.
   *
   * @param {string} key
   */
  nameOf(key) {
    return key.startsWith(this.#prefix) ? key.slice(this.#prefix.length) : null;
  }

  /**
   * Each access also writes all that is unwritten.
   *
   * @template T
   * @param {() => Promise<T>} task
   */
  #inTurn(task) {
    return this.#mutex.run(async () => {
      const wasDurable = this.isDurable;
      const result = await task();
      for (const name of [...this.#unwritten]) await this.#write(name);
      if (this.#unwritten.size || this.#unread.size) this.#retryLater();
      if (this.isDurable !== wasDurable) this.emit("durable", this.isDurable);
      return result;
    });
  }

  #retryLater() {
    this.#timer ??= this.#clock.setTimeout(() => {
      this.#timer = undefined;
      this.emit("retry", undefined);
    }, RETRY_MS);
    this.#timer?.unref?.();
  }

  /** @param {string} name */
  async #read(name) {
    if (this.#storage && !this.#unwritten.has(name) && !this.#unread.has(name)) {
      try {
        return await this.#getItem(name);
      } catch {
        if (!this.#copies.has(name)) this.#unread.add(name);
      }
    }
    return this.#copies.get(name) ?? "";
  }

  /** @param {string} name */
  async #readAgain(name) {
    try {
      const text = await this.#getItem(name);
      this.#unread.delete(name);
      if (text) {
        this.#copies.set(name, text);
        this.#unwritten.delete(name);
      }
      return true;
    } catch {
      this.#unread.add(name);
      return false;
    }
  }

  /** @param {string} name */
  async #getItem(name) {
    const text = (await this.#storage?.getItem(this.#prefix + name)) ?? "";
    return text === this.#copies.get(name) ? text : migrated(name, text);
  }

  /** @param {string} name */
  async #write(name) {
    if (this.#unread.has(name) || this.isLoginUnread) return;
    const [key, text] = [this.#prefix + name, this.#copies.get(name)];
    try {
      await (text ? this.#storage?.setItem(key, text) : this.#storage?.removeItem(key));
      this.#unwritten.delete(name);
    } catch {
      // It stays unwritten, and is tried again at the next access.
    }
  }
}

/**
 * Null if the text is empty or damaged.
 *
 * @param {string} text
 * @returns {any}
 */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
