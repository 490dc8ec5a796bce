/** @import { Daily, Game, Leaderboard, NewDailyGame } from "./api.js" */
import { coreOf, getAfterMoves } from "./facade.js";

/** The daily deal. A date is `YYYY-MM-DD` in UTC, or `today` by the server's clock. */
export class DailyDeals {
  /**
   * @param {string} [date]
   * @returns {Promise<Daily>}
   */
  async day(date = "today") {
    return coreOf(this).send({ method: "GET", path: `daily/${encodeURIComponent(date)}` });
  }

  /**
   * Starts or resumes the player's attempt, and puts it on the table. It needs an account.
   *
   * @param {NewDailyGame} [wish]
   * @returns {Promise<Game>}
   */
  play(wish = {}) {
    const core = coreOf(this);
    return core.open(() => core.session.send({ method: "POST", path: "daily/games", body: wish }));
  }

  /**
   * @param {string} [date]
   * @param {{ rules?: string, limit?: number, offset?: number, around?: "me" }} [query]
   * @returns {Promise<Leaderboard>}
   */
  leaderboard(date = "today", query = {}) {
    return getAfterMoves(this, `daily/${encodeURIComponent(date)}/leaderboard`, query);
  }
}
