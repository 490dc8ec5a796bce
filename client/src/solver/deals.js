// Finds a winnable deal: a new one if it can be proved in time, and else a listed one.

/** @import { Grade, Move } from "../api.js" */
/** @import { Rules } from "../rules/position.js" */
/** @import { Runner } from "./runner.js" */
import { randomDealNumber } from "../random.js";
import { numberedDeal, openingOf } from "../rules/deals.js";
import { grade, solve } from "./searches.js";

/** @typedef {{ number: string, grade: Grade | null, moves: Move[] }} Deal */

// How long a player is kept waiting for a new deal.
const PROVING_SECONDS = 1;
// After so many, it is quicker to try the next deal.
const PROVING_POSITIONS = 300_000;

/**
 * A deal is graded only if a grade is wanted, since that can take longer than winning it.
 *
 * @param {Runner} runner
 * @param {Rules} rules
 * @param {Grade | null} wanted
 * @returns {Promise<Deal | null>}
 */
export async function provedDeal(runner, rules, wanted) {
  const deadline = globalThis.performance.now() / 1000 + PROVING_SECONDS;
  const left = () => deadline - globalThis.performance.now() / 1000;
  while (left() > 0) {
    const number = randomDealNumber();
    const opening = openingOf(numberedDeal(number, rules), rules);
    if (wanted && (await grade(runner, opening, left())) !== wanted) continue;
    const limits = { positions: PROVING_POSITIONS, seconds: left() };
    const { moves } = await solve(runner, opening, limits);
    if (moves.length) return { number, grade: wanted, moves };
  }
  return null;
}

/**
 * In a one-pass game it is easy unless another grade is wanted, as only an easy win needs no luck.
 *
 * @param {Record<string, string[]>} byGrade
 * @param {Rules} rules
 * @param {Grade | null} wanted
 * @returns {Deal}
 */
export function listedDeal(byGrade, rules, wanted) {
  const anyOf = (/** @type {string[]} */ items) => items[Math.floor(Math.random() * items.length)];
  const grade = wanted ?? (rules.redeals ? anyOf(Object.keys(byGrade)) : "easy");
  return { number: anyOf(byGrade[grade]), grade, moves: [] };
}
