// Open deals that were fetched ahead, to be played with no network.

/** @import { Game, NewGame } from "./api.js" */
/** @import { Session } from "./login/session.js" */
/** @import { Http } from "./net/http.js" */
/** @import { Store } from "./store.js" */
import { isGame } from "./net/answers.js";
import { parsed } from "./store.js";
import { Mutex } from "./timing.js";

/** @typedef {{ owner: string, wish: string, game: Game }} Spare */

const NAME = "spares";
const MOST_SPARES = 100;

export class Spares {
  #store;
  #session;
  #http;
  #mutex = new Mutex();

  /**
   * @param {Store} store
   * @param {Session} session
   * @param {Http} http
   */
  constructor(store, session, http) {
    this.#store = store;
    this.#session = session;
    this.#http = http;
  }

  /**
   * @param {number} count
   * @param {NewGame} wish
   */
  fill(count, wish) {
    return this.#mutex.run(async () => {
      if (!Number.isInteger(count) || count < 0 || count > MOST_SPARES)
        throw new RangeError(`From 0 to ${MOST_SPARES} deals can be fetched ahead, not ${count}.`);
      let stored = (await this.#change((spares) => spares)).filter(this.#fits(wish)).length;
      for (; stored < count; stored++) {
        const body = { ...wish, open: true };
        const game = await this.#session.send({ method: "POST", path: "games", body });
        const spare = { owner: this.#session.player?.id ?? "", wish: wishName(wish), game };
        await this.#change((spares) => [...spares, spare]);
      }
      return stored;
    });
  }

  /**
   * @param {NewGame} wish
   * @returns {Promise<Game | undefined>}
   */
  async take(wish) {
    /** @type {Spare | undefined} */
    let taken;
    await this.#change((spares) => {
      taken = spares.find(this.#fits(wish));
      return spares.filter((spare) => spare !== taken);
    });
    return taken?.game;
  }

  /**
   * @param {string} owner
   * @param {string} [heir] Without one, the owner's deals are removed.
   */
  async handOver(owner, heir) {
    await this.#change((spares) =>
      spares.flatMap((spare) =>
        spare.owner !== owner ? spare : heir ? { ...spare, owner: heir } : [],
      ),
    );
  }

  /** @param {NewGame} wish */
  #fits(wish) {
    return (/** @type {Spare} */ spare) =>
      spare.owner === this.#session.player?.id && spare.wish === wishName(wish);
  }

  /**
   * Deals that have expired by the server's clock are left out.
   *
   * @param {(spares: Spare[]) => Spare[]} change
   */
  async #change(change) {
    /** @type {Spare[]} */
    let spares = [];
    await this.#store.update(NAME, (text) => {
      const stored = [parsed(text)].flat().filter((spare) => isGame(spare?.game));
      spares = change(stored.filter(({ game }) => !this.#http.hasPassed(game.expires_at)));
      return spares.length ? JSON.stringify(spares) : "";
    });
    return spares;
  }
}

/**
 * The same for wishes that differ only in the order of their fields.
 *
 * @param {NewGame} wish
 */
function wishName(wish) {
  return JSON.stringify(
    wish,
    Object.keys(wish)
      .filter((name) => name !== "open")
      .sort(),
  );
}
