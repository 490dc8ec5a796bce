/** The daily deal. A date is `YYYY-MM-DD` in UTC, or `today` by the server's clock. */
export class DailyDeals {
    /**
     * @param {string} [date]
     * @returns {Promise<Daily>}
     */
    day(date?: string): Promise<Daily>;
    /**
     * Starts or resumes the player's attempt, and puts it on the table. It needs an account.
     *
     * @param {NewDailyGame} [wish]
     * @returns {Promise<Game>}
     */
    play(wish?: NewDailyGame): Promise<Game>;
    /**
     * @param {string} [date]
     * @param {{ rules?: string, limit?: number, offset?: number, around?: "me" }} [query]
     * @returns {Promise<Leaderboard>}
     */
    leaderboard(date?: string, query?: {
        rules?: string;
        limit?: number;
        offset?: number;
        around?: "me";
    }): Promise<Leaderboard>;
}
import type { Daily } from "./api.js";
import type { NewDailyGame } from "./api.js";
import type { Game } from "./api.js";
import type { Leaderboard } from "./api.js";
