// Gives the hints that the service would. A test holds this to `hints/hints.py`.

/** @import { Game, Move, Reason, Verdict } from "../api.js" */
/** @import { Position } from "../rules/position.js" */
/** @import { Runner } from "./runner.js" */
import { hasUnseenCards } from "../rules/position.js";
import { bestGuess } from "./guess.js";
import { byHand, winningEnd } from "./lines.js";
import { GUESS, LOST, NO_GUESS, STUCK, leadingDraws, reasonFor } from "./reasons.js";
import { plan, solve } from "./searches.js";

/** @typedef {{ game: Game, position: Position, lines: string[] }} Table */
/** @typedef {{ verdict: Verdict, moves: Move[], reason?: Reason, found?: Move[] }} Advice */

export class Hints {
  #runner;
  /**
   * The last plan of each kind of hint. Hints follow it to its end, so they cannot go in circles.
   *
   * @type {Map<boolean, { verdict: Verdict, moves: Move[], views: string[] }>}
   */
  #plans = new Map();

  /** @param {Runner} runner */
  constructor(runner) {
    this.#runner = runner;
  }

  /**
   * `found` is a new winning line, for the game to keep.
   *
   * @param {Table} table
   * @param {{ peek?: boolean, line?: boolean }} wish
   * @param {boolean} canSearch False if the kernel could not be loaded.
   */
  async hint(table, wish, canSearch) {
    const [{ game, position }, peek] = [table, wish.peek ?? true];
    const advice =
      this.known(table, wish) ??
      (canSearch ? await this.#search(position, isFairAt(position, peek)) : guessed(position));
    const { verdict, found } = advice;
    const [isWin, isGuess] = [verdict === "winnable", verdict === "unknown"];
    const moves = isWin && game.auto_complete ? byHand(position, advice.moves) : advice.moves;
    const answer = {
      ...{ verdict, peek, move: moves[0] ?? null, guess: isGuess && moves.length > 0 },
      reason: advice.reason ?? (isGuess ? GUESS : reasonFor(position, moves)),
      draws: leadingDraws(moves),
      moves_to_win: isWin ? moves.length : null,
      line: wish.line && moves.length && !isGuess ? moves : null,
    };
    return { answer, found };
  }

  /**
   * The advice, if it needs no search.
   *
   * @param {Table} table
   * @param {{ peek?: boolean }} wish
   * @returns {Advice | undefined}
   */
  known({ game, position, lines }, { peek }) {
    const isFair = isFairAt(position, peek);
    if (game.status === "stuck")
      return { verdict: isFair ? "unknown" : "unwinnable", moves: [], reason: STUCK };
    const win = isFair ? undefined : winningEnd(position, lines);
    if (win) return { verdict: "winnable", moves: win };
    const last = this.#plans.get(isFair);
    const played = last?.views.lastIndexOf(viewOf(position, isFair)) ?? -1;
    if (last && played >= 0) return { verdict: last.verdict, moves: last.moves.slice(played) };
  }

  /**
   * @param {Position} position
   * @param {boolean} isFair
   * @returns {Promise<Advice>}
   */
  async #search(position, isFair) {
    if (isFair) return this.#plan(position, true);
    const { verdict, moves } = await solve(this.#runner, position);
    if (verdict === "winnable") return { verdict, moves, found: moves };
    if (verdict === "unwinnable") return { verdict, moves, reason: LOST };
    // A one-pass game's network has an opinion even where no win is known.
    const hasOpinion = !position.rules.redeals && position.places.stock.length;
    return hasOpinion ? this.#plan(position, false) : guessed(position);
  }

  /**
   * @param {Position} position
   * @param {boolean} isFair If not, the plan is a guess, and no positions are spent on checking it.
   * @returns {Promise<Advice>}
   */
  async #plan(position, isFair) {
    const { isLikely, moves, path } = await plan(this.#runner, position, isFair ? undefined : 0);
    if (!moves.length) return guessed(position);
    const verdict = isLikely ? "likely" : "unknown";
    const views = path.slice(0, -1).map((each) => viewOf(each, isFair));
    this.#plans.set(isFair, { verdict, moves, views });
    return { verdict, moves };
  }
}

/**
 * Once every card has been seen, the two kinds of hint are the same.
 *
 * @param {Position} position
 * @param {boolean | null} [peek]
 */
function isFairAt(position, peek) {
  return peek === false && hasUnseenCards(position);
}

/**
 * @param {Position} position
 * @returns {Advice}
 */
function guessed(position) {
  const move = bestGuess(position);
  return { verdict: "unknown", moves: move ? [move] : [], reason: move ? GUESS : NO_GUESS };
}

/**
 * All that a hint may depend on. Twins look alike in it.
 *
 * @param {Position} position
 * @param {boolean} isFair
 */
function viewOf({ rules, places, redealsLeft }, isFair) {
  const seen = [...rules.piles, "waste"].map((place) => places[place]);
  const faces = [...seen, isFair ? [] : places.stock].map((cards) =>
    cards.map((card) => card.slice(0, 2)),
  );
  return JSON.stringify([rules, faces, places.stock.length, redealsLeft]);
}
