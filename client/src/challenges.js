/** @import { Challenge, ChallengeChange, ChallengeLeaderboard, Game, MyChallengeList, NewChallenge, NewChallengeGame } from "./api.js" */
import { coreOf, getAfterMoves } from "./facade.js";

const pathOf = (/** @type {string} */ id) => `challenges/${encodeURIComponent(id)}`;

/** One secret deal, one attempt for each player, and a leaderboard. Guests can take part. */
export class Challenges {
  /**
   * Send its `id` to those who may play. With `game_id`, the deal is that game's.
   *
   * @param {NewChallenge} [terms]
   * @returns {Promise<Challenge>}
   */
  async create(terms = {}) {
    await coreOf(this).flush();
    return coreOf(this).session.send({ method: "POST", path: "challenges", body: terms });
  }

  /**
   * @param {string} id
   * @returns {Promise<Challenge>}
   */
  get(id) {
    return getAfterMoves(this, pathOf(id));
  }

  /**
   * Those that the player has made or entered, with how they did. The latest close comes first.
   *
   * @param {{ status?: Challenge["status"], cursor?: string, limit?: number }} [query]
   * @returns {Promise<MyChallengeList>}
   */
  mine(query = {}) {
    return getAfterMoves(this, "me/challenges", query);
  }

  /**
   * For its maker: corrects the label, moves the times, or ends it.
   *
   * @param {string} id
   * @param {ChallengeChange} change
   * @returns {Promise<Challenge>}
   */
  async update(id, change) {
    await coreOf(this).flush();
    return coreOf(this).session.send({ method: "PATCH", path: pathOf(id), body: change });
  }

  /**
   * For its maker, until it closes.
   *
   * @param {string} id
   * @returns {Promise<void>}
   */
  async cancel(id) {
    await coreOf(this).session.send({ method: "DELETE", path: pathOf(id) });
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
    return getAfterMoves(this, `${pathOf(id)}/leaderboard`, query);
  }
}
