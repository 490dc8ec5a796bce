/**
 * Calls listeners in the order that things happened, even when one of them causes more events.
 *
 * @template {Record<string, unknown>} Events
 */
export class Emitter {
  /** @type {Set<{ name: keyof Events, listener: (event: any) => void }>} */
  #entries = new Set();
  /** @type {{ name: keyof Events, event: unknown }[]} */
  #backlog = [];

  /**
   * Returns a function that removes the listener.
   *
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {(event: Events[Name]) => void} listener
   * @returns {() => void}
   */
  on(name, listener) {
    const entry = { name, listener };
    this.#entries.add(entry);
    return () => void this.#entries.delete(entry);
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {Events[Name]} event
   */
  emit(name, event) {
    if (this.#backlog.push({ name, event }) > 1) return;
    for (const next of this.#backlog) {
      for (const entry of [...this.#entries]) {
        try {
          if (entry.name === next.name) entry.listener(next.event);
        } catch (error) {
          report(error);
        }
      }
    }
    this.#backlog = [];
  }
}

/**
 * Raises an error where the runtime reports it, without breaking off the work in hand.
 *
 * @param {unknown} error
 */
export function report(error) {
  setTimeout(() => {
    throw error;
  });
}
