// Statistics that can be read with no network: the last that were fetched, and this device's
// results since. A test holds the arithmetic to the service's `players/tally.py`.

/** @import { Game, Player, Stats, Streak, Tallies, Tally } from "./api.js" */
/** @import { Store } from "./store.js" */
import { isStats } from "./net/answers.js";
import { isOver } from "./rules/engine.js";
import { RULE_SETS } from "./rules/position.js";
import { parsed } from "./store.js";

/** @typedef {[before: Game, after: Game]} Advance */

const NAME = "stats";

export class StoredStats {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * @param {Player} player
   * @param {Stats} stats
   */
  async save(player, stats) {
    await this.#store.set(NAME, JSON.stringify({ owner: player.id, stats }));
  }

  /** @param {Player} guest One that this device has made. */
  async begin({ id }) {
    const fresh = JSON.stringify({ owner: id, stats: noStats() });
    await this.#store.update(NAME, (text) => (statsIn(text, id) ? text : fresh));
  }

  async clear() {
    await this.#store.set(NAME, "");
  }

  /**
   * Adds what the server has just counted.
   *
   * @param {Player} player
   * @param {Advance} advance
   */
  async count({ id }, advance) {
    if (stageOf(advance[0]) === stageOf(advance[1])) return;
    await this.#store.update(NAME, (text) => {
      const stats = statsIn(text, id);
      return stats ? JSON.stringify({ owner: id, stats: counted(stats, advance) }) : text;
    });
  }

  /**
   * Null if this device has never had the player's statistics.
   *
   * @param {Player | null} player
   * @param {Advance[]} unsent In the order played.
   */
  async read(player, unsent) {
    const stats = player ? statsIn(await this.#store.get(NAME), player.id) : noStats();
    return stats && unsent.reduce(counted, stats);
  }
}

/**
 * @param {string} text
 * @param {string} owner
 * @returns {Stats | null}
 */
function statsIn(text, owner) {
  const stored = parsed(text);
  if (stored?.owner !== owner || !isStats(stored.stats)) return null;
  // As on the server, it carries on from the streak of the service's deals.
  const { current_streak, best_streak, streak_game_id } = stored.stats;
  return { overall: { current_streak, best_streak, streak_game_id }, ...stored.stats };
}

/** @returns {Stats} */
function noStats() {
  const overall = { current_streak: 0, best_streak: 0, streak_game_id: null };
  const tally = () => ({
    ...{ played: 0, won: 0, won_unassisted: 0, won_without_help: 0 },
    ...overall,
    ...{ fewest_moves: null, best_time_ms: null, measured_wins: 0, total_moves: 0 },
    total_time_ms: 0,
  });
  const byRules = () => Object.fromEntries([...RULE_SETS.keys()].map((name) => [name, tally()]));
  const tallies = () => ({ ...tally(), by_rules: byRules() });
  const daily = { played: 0, won: 0, current_streak: 0, best_streak: 0 };
  return { ...tallies(), chosen: tallies(), overall, daily };
}

/** @param {Game} game */
function stageOf(game) {
  return isOver(game) ? "over" : game.begun ? "begun" : "dealt";
}

/**
 * `daily` stays as it was fetched, since only the server can tell that a win came in time.
 *
 * @param {Stats} stats
 * @param {Advance} advance
 * @returns {Stats}
 */
function counted(stats, advance) {
  if (stageOf(advance[0]) === stageOf(advance[1])) return stats;
  const { rules, chosen } = advance[1];
  /** @type {Tallies} */
  const old = chosen ? stats.chosen : stats;
  const ofRules = old.by_rules[rules] && { [rules]: tallied(old.by_rules[rules], advance) };
  const tallies = { ...tallied(old, advance), by_rules: { ...old.by_rules, ...ofRules } };
  const overall = continued(stats.overall, advance);
  return { ...stats, ...(chosen ? { chosen: tallies } : tallies), overall };
}

/**
 * The ids of a game and its copies differ only in their last character.
 *
 * @param {Streak} streak
 * @param {Game} game
 */
function restsOn({ streak_game_id }, { id }) {
  return streak_game_id?.slice(0, -1) === id.slice(0, -1);
}

/**
 * @param {Streak} old
 * @param {Advance} advance
 */
function continued(old, [before, game]) {
  const streak = { ...old };
  if (stageOf(before) === "dealt" && !restsOn(old, game) && !game.daily?.ranked) {
    if (old.streak_game_id) streak.current_streak = 0;
    streak.streak_game_id = game.id;
  }
  if (isOver(game) && restsOn(streak, game)) streak.streak_game_id = null;
  if (isOver(game)) streak.current_streak = game.status === "won" ? streak.current_streak + 1 : 0;
  return { ...streak, best_streak: Math.max(streak.best_streak, streak.current_streak) };
}

/**
 * @param {Tally} old
 * @param {Advance} advance
 */
function tallied(old, [before, game]) {
  const tally = { ...old, ...continued(old, [before, game]) };
  if (stageOf(before) === "dealt" && !restsOn(old, game)) tally.played += 1;
  if (game.status !== "won") return tally;

  tally.won += 1;
  tally.won_unassisted += Number(!game.assisted);
  tally.won_without_help += Number(!game.hints_used && !game.undos_used);
  tally.fewest_moves = Math.min(tally.fewest_moves ?? Infinity, game.move_count);
  // A time of zero was not measured.
  if (!game.elapsed_ms) return tally;
  tally.best_time_ms = Math.min(tally.best_time_ms ?? Infinity, game.elapsed_ms);
  tally.measured_wins += 1;
  tally.total_moves += game.move_count;
  tally.total_time_ms += game.elapsed_ms;
  return tally;
}
