/** @import { Challenge, ChallengeLeaderboard, Game, NewChallenge, NewChallengeGame } from "./api.js" */
import { coreOf, sendAfterMoves } from "./facade.js";
import { withQuery } from "./net/http.js";

const pathOf = (/** @type {string} */ id) => `challenges/${encodeURIComponent(id)}`;

/** One secret deal, one attempt for each player, and a leaderboard. Guests can take part. */
export class Challenges {
  /**
   * Send its `id` to those who may play. With `game_id`, the deal is that game's.
   *
   * @param {NewChallenge} [terms]
   * @returns {Promise<Challenge>}
   */
  create(terms = {}) {
    return sendAfterMoves(this, { method: "POST", path: "challenges", body: terms });
  }

  /**
   * @param {string} id
   * @returns {Promise<Challenge>}
   */
  get(id) {
    return sendAfterMoves(this, { method: "GET", path: pathOf(id) });
  }

  /**
   * Starts or resumes the player's attempt, and puts it on the table.
   *
   * @param {string} id
   * @param {NewChallengeGame} [wish]
   * @returns {Promise<Game>}
   */
  play(id, wish = {}) {
    const [core, path] = [coreOf(this), `${pathOf(id)}/games`];
    return core.open(() => core.session.send({ method: "POST", path, body: wish }));
  }

  /**
   * @param {string} id
   * @param {{ limit?: number, offset?: number, around?: "me" }} [query]
   * @returns {Promise<ChallengeLeaderboard>}
   */
  leaderboard(id, query = {}) {
    const path = withQuery(`${pathOf(id)}/leaderboard`, query);
    return sendAfterMoves(this, { method: "GET", path });
  }
}
