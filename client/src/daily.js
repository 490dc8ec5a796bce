/** @import { Daily, Game, Leaderboard, NewDailyGame } from "./api.js" */
/** @import { Core } from "./core.js" */
import { withQuery } from "./http.js";

/** The daily deal. A date is `YYYY-MM-DD` in UTC, or `today` by the server's clock. */
export class DailyDeals {
  #core;

  /** @param {Core} core */
  constructor(core) {
    this.#core = core;
  }

  /**
   * @param {string} [date]
   * @returns {Promise<Daily>}
   */
  async day(date = "today") {
    await this.#core.start();
    return this.#core.session.send({ method: "GET", path: `daily/${encodeURIComponent(date)}` });
  }

  /**
   * Starts or resumes the player's attempt, and puts it on the table. It needs an account.
   *
   * @param {NewDailyGame} [wish]
   * @returns {Promise<Game>}
   */
  play(wish = {}) {
    const { session } = this.#core;
    return this.#core.open(() => session.send({ method: "POST", path: "daily/games", body: wish }));
  }

  /**
   * @param {string} [date]
   * @param {{ rules?: string, limit?: number, offset?: number, around?: "me" }} [query]
   * @returns {Promise<Leaderboard>}
   */
  async leaderboard(date = "today", query = {}) {
    await this.#core.start();
    // A win that is on its way belongs on the board.
    await this.#core.sender.flush();
    const path = withQuery(`daily/${encodeURIComponent(date)}/leaderboard`, query);
    return this.#core.session.send({ method: "GET", path });
  }
}
