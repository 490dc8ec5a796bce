// Whether the service rations hints. It is stored, so that the solver knows it with no network.

/** @import { Http } from "./net/http.js" */
/** @import { Store } from "./store.js" */

const NAME = "hints";

export class Rationing {
  #store;
  #http;
  /** @type {Promise<unknown> | null} */
  #asking = null;

  /**
   * @param {Store} store
   * @param {Http} http
   */
  constructor(store, http) {
    this.#store = store;
    this.#http = http;
  }

  /** Asks the service, unless it has answered this client before. */
  refresh() {
    return (this.#asking ??= this.#http.tryOnce({ method: "GET", path: "features" }).then(
      ({ hints_allowed }) => this.#store.set(NAME, hints_allowed ? "free" : "rationed"),
      () => (this.#asking = null),
    ));
  }

  /** As the service last said. False on a device that has never reached it. */
  async wasOn() {
    return (await this.#store.get(NAME)) === "rationed";
  }

  /** As `wasOn`, but a device that has never been told waits for the service, unless offline. */
  async isOn() {
    if (!(await this.#store.get(NAME)) && this.#http.isReachable) await this.refresh();
    return this.wasOn();
  }
}
