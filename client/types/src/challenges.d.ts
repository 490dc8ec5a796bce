/** One secret deal, one attempt for each player, and a leaderboard. Guests can take part. */
export class Challenges {
    /**
     * Send its `id` to those who may play. With `game_id`, the deal is that game's.
     *
     * @param {NewChallenge} [terms]
     * @returns {Promise<Challenge>}
     */
    create(terms?: NewChallenge): Promise<Challenge>;
    /**
     * @param {string} id
     * @returns {Promise<Challenge>}
     */
    get(id: string): Promise<Challenge>;
    /**
     * Those that the player has made or entered, with how they did. The latest close comes first.
     *
     * @param {{ status?: Challenge["status"], cursor?: string, limit?: number }} [query]
     * @returns {Promise<MyChallengeList>}
     */
    mine(query?: {
        status?: Challenge["status"];
        cursor?: string;
        limit?: number;
    }): Promise<MyChallengeList>;
    /**
     * For its maker: corrects the label, moves the times, or ends it.
     *
     * @param {string} id
     * @param {ChallengeChange} change
     * @returns {Promise<Challenge>}
     */
    update(id: string, change: ChallengeChange): Promise<Challenge>;
    /**
     * For its maker, until it closes.
     *
     * @param {string} id
     * @returns {Promise<void>}
     */
    cancel(id: string): Promise<void>;
    /**
     * Starts or resumes the player's attempt, and puts it on the table.
     *
     * @param {string} id
     * @param {NewChallengeGame} [wish]
     * @returns {Promise<Game>}
     */
    play(id: string, wish?: NewChallengeGame): Promise<Game>;
    /**
     * @param {string} id
     * @param {{ limit?: number, offset?: number, around?: "me" }} [query]
     * @returns {Promise<ChallengeLeaderboard>}
     */
    leaderboard(id: string, query?: {
        limit?: number;
        offset?: number;
        around?: "me";
    }): Promise<ChallengeLeaderboard>;
}
import type { NewChallenge } from "./api.js";
import type { Challenge } from "./api.js";
import type { MyChallengeList } from "./api.js";
import type { ChallengeChange } from "./api.js";
import type { NewChallengeGame } from "./api.js";
import type { Game } from "./api.js";
import type { ChallengeLeaderboard } from "./api.js";
