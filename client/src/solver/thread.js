// A worker that runs one call of the kernel at a time.

/** @import { Call, Reply } from "./kernel.js" */

/**
 * Node's has `ref` and `unref`, which decide whether it keeps the program alive.
 *
 * @typedef {{ postMessage(call: Call): void, ref?(): void, unref?(): void }} Port
 */
/** @typedef {(onMessage: (data: any) => void, onError: (error: unknown) => void) => Port} Spawn */

export class Thread {
  /** Resolves once the worker has loaded, and rejects if it cannot. */
  ready;
  #port;
  /** @type {{ resolve(data: any): void, reject(error: unknown): void } | null} */
  #waiter = null;

  /** @param {Spawn} spawn */
  constructor(spawn) {
    this.#port = spawn(
      (data) => (data?.error ? this.#waiter?.reject(data.error) : this.#waiter?.resolve(data)),
      (error) => this.#waiter?.reject(error),
    );
    this.ready = this.#nextMessage();
  }

  /**
   * @param {Call} call
   * @returns {Promise<Reply>}
   */
  async run(call) {
    this.#port.postMessage(call);
    return this.#nextMessage();
  }

  #nextMessage() {
    this.#port.ref?.();
    const message = new Promise((resolve, reject) => (this.#waiter = { resolve, reject }));
    return message.finally(() => this.#port.unref?.());
  }
}
