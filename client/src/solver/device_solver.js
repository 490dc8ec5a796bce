// What the client asks of the solver. One solver can serve several clients.

/** @import { Game, Grade, Move } from "../api.js" */
/** @import { Engine } from "../rules/engine.js" */
/** @import { Rules } from "../rules/position.js" */
/** @import { Found, Plan } from "../sync/record.js" */
/** @import { Question } from "../types.js" */
/** @import { Imports } from "./runner.js" */
/** @import { Spawn } from "./thread.js" */
import { problem } from "../problem.js";
import { UNSEEN } from "../rules/cards.js";
import { before, moveOf } from "../rules/history.js";
import { RULE_SETS, hasUnseenCards } from "../rules/position.js";
import { analyse, lastOnLines } from "./analysis.js";
import { listedDeal, provedDeal } from "./deals.js";
import { hint, knownAdvice } from "./hints.js";
import { notation, positionsAlong } from "./lines.js";
import { Runner } from "./runner.js";

/** @typedef {{ game: Game, engine: Engine, found: Found }} Table */
/** @typedef {Omit<Question, "game_id" | "version">} Wish */

export class DeviceSolver {
  #runner;

  /**
   * @param {Imports} imports
   * @param {Spawn} [spawn]
   */
  constructor(imports, spawn) {
    this.#runner = new Runner(imports, spawn);
  }

  /** In turn, so that on a slow link Little Forty's hints wait for nothing else. */
  async load() {
    for (const rules of RULE_SETS.values()) await this.#runner.load(rules);
    await Promise.all([...RULE_SETS.keys()].map((name) => this.#runner.listedDeals(name)));
  }

  /**
   * A fair hint needs only what is in sight. Any other needs the stock, and an analysis every move.
   *
   * @param {Table} table
   * @param {Wish} wish
   */
  knowsEnough({ game, engine: { position, past } }, { kind, peek }) {
    const knowsStock = !position.places.stock.includes(UNSEEN);
    if (kind === "analyses") return knowsStock && past.length === game.move_count;
    return knowsStock || (peek === false && hasUnseenCards(position));
  }

  /**
   * How well the device can answer. It loads the kernel, unless a hint needs no search.
   *
   * @param {Table} table
   * @param {Wish} wish
   */
  async speedFor(table, wish) {
    const isKnown = wish.kind === "hints" && knownAdvice(table, wish);
    return isKnown ? "quick" : this.#kernelSpeed(table.engine.position.rules);
  }

  /**
   * The fields of a Hint or an Analysis, and what the game is to keep.
   *
   * @param {Table} table
   * @param {Wish} wish
   * @param {{ canSearch: boolean, isWanted: () => boolean }} options
   */
  async answer(table, wish, { canSearch, isWanted }) {
    const [{ engine, found }, run] = [table, this.#runner.runWhile(isWanted)];
    if (wish.kind === "analyses" && !canSearch) throw problem("unreachable");
    const { answer, ...news } = await (wish.kind === "hints"
      ? hint(canSearch ? run : null, table, wish)
      : analyse(run, { ...historyOf(engine), lines: found.lines }, isWanted));
    return { answer, found: withNews(found, news) };
  }

  /**
   * The most moves that leave the game on one of its lines. Undefined if none is known to.
   *
   * @param {Table} table
   */
  lastWinnable(table) {
    const { lines } = table.found;
    if (!lines.length || !this.knowsEnough(table, { kind: "analyses" })) return undefined;
    const { opening, moves } = historyOf(table.engine);
    const count = lastOnLines(positionsAlong(opening, moves), lines);
    return count < 0 ? undefined : count;
  }

  /**
   * Null if neither the kernel nor the list can be loaded.
   *
   * @param {string} name
   * @param {Rules} rules
   * @param {Grade | null} wanted
   */
  async deal(name, rules, wanted) {
    const isQuick = (await this.#kernelSpeed(rules)) === "quick";
    const proved = isQuick && (await provedDeal(this.#runner.runWhile(), rules, wanted));
    if (proved) return proved;
    const listed = await this.#runner.listedDeals(name).catch(() => null);
    return listed && listedDeal(listed, name, wanted);
  }

  /**
   * As JavaScript, the kernel is too slow to win a one-pass game.
   *
   * @param {Rules} rules
   * @returns {Promise<"quick" | "slow" | "missing">}
   */
  async #kernelSpeed(rules) {
    const loaded = await this.#runner.load(rules).catch(() => null);
    if (!loaded) return "missing";
    return typeof loaded.code === "function" && !rules.redeals ? "slow" : "quick";
  }
}

/**
 * Keeps the last plan, the last win, and the first, for a player who goes back to it.
 *
 * @param {Found} found
 * @param {{ win?: Move[], plan?: Plan }} news
 * @returns {Found}
 */
function withNews(found, { win, plan }) {
  if (!win?.length && !plan) return found;
  const lines = win?.length ? [...found.lines.slice(0, 1), notation(win)] : found.lines;
  return { lines, plans: plan ? [plan] : found.plans };
}

/** @param {Engine} engine */
function historyOf({ position, past }) {
  return { opening: before(position, past), moves: past.map(moveOf) };
}
