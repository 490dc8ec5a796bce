// Guards the app's storage, which may be slow, full or forbidden. Memory stands in when it fails.

/** @import { KeyValueStorage } from "./types.js" */
import { Mutex } from "./timing.js";

export class Store {
  #storage;
  #prefix;
  #mutex = new Mutex();
  /** @type {Map<string, string>} What was last read or written. */
  #copies = new Map();
  /** @type {Set<string>} Names whose copy is newer than what is stored. */
  #unwritten = new Set();
  /** @type {Set<string>} Names that could never be read. A write might destroy what they hold. */
  #unreadable = new Set();

  /**
   * @param {KeyValueStorage | undefined} storage
   * @param {string} prefix
   */
  constructor(storage, prefix) {
    this.#storage = storage;
    this.#prefix = prefix;
  }

  /** False while a write has failed, and without any storage. */
  get isDurable() {
    return Boolean(this.#storage) && !this.#unwritten.size;
  }

  /** Whether a storage was given but is failing. */
  get isFailing() {
    return this.#unwritten.size > 0;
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
    return this.#mutex.run(async () => {
      const before = await this.#read(name);
      const after = change(before);
      this.#copies.set(name, after);
      if (after !== before) this.#unwritten.add(name);
      for (const each of [...this.#unwritten]) await this.#write(each);
      return after;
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

  /** @param {string} name */
  async #read(name) {
    if (this.#storage && !this.#unwritten.has(name) && !this.#unreadable.has(name)) {
      try {
        return (await this.#storage.getItem(this.#prefix + name)) ?? "";
      } catch {
        if (!this.#copies.has(name)) this.#unreadable.add(name);
      }
    }
    return this.#copies.get(name) ?? "";
  }

  /** @param {string} name */
  async #write(name) {
    // Without the token, a stand-in guest plays, and all that is stored may be another player's.
    if (this.#unreadable.has(name) || this.#unreadable.has("token")) return;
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
