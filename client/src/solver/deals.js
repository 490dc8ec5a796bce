// Finds a winnable deal: a new one if it can be proved in time, and else a listed one.

/** @import { Grade } from "../api.js" */
/** @import { Rules } from "../rules/position.js" */
/** @import { Run } from "./runner.js" */
import { randomDealNumber } from "../random.js";
import { numberedDeal, openingOf } from "../rules/deals.js";
import { notation } from "./lines.js";
import { grade, solve } from "./searches.js";

/** @typedef {{ number: string, grade: Grade | null, line: string }} Deal */

// How long a player is kept waiting for a new deal.
const PROVING_SECONDS = 1;
// After so many, it is quicker to try the next deal.
const PROVING_POSITIONS = 300_000;

/**
 * A deal is graded only if a grade is wanted, since that can take longer than winning it.
 *
 * @param {Run} run
 * @param {Rules} rules
 * @param {Grade | null} wanted
 * @returns {Promise<Deal | null>}
 */
export async function provedDeal(run, rules, wanted) {
  const deadline = globalThis.performance.now() / 1000 + PROVING_SECONDS;
  const left = () => deadline - globalThis.performance.now() / 1000;
  while (left() > 0) {
    const number = randomDealNumber();
    const opening = openingOf(numberedDeal(number, rules), rules);
    if (wanted && (await grade(run, opening, left())) !== wanted) continue;
    const limits = { positions: PROVING_POSITIONS, seconds: left() };
    const { moves } = await solve(run, opening, limits);
    if (moves.length) return { number, grade: wanted, line: notation(moves) };
  }
  return null;
}

/**
 * In a one-pass game it is easy unless another grade is wanted, as only an easy win needs no luck.
 *
 * @param {Record<string, [number: string, line: string][]>} byGrade
 * @param {Rules} rules
 * @param {Grade | null} wanted
 * @returns {Deal}
 */
export function listedDeal(byGrade, rules, wanted) {
  const grade = wanted ?? (rules.redeals ? anyOf(Object.keys(byGrade)) : "easy");
  const [number, line] = anyOf(byGrade[grade]);
  return { number, grade, line };
}

/**
 * @template T
 * @param {T[]} items
 */
function anyOf(items) {
  return items[Math.floor(Math.random() * items.length)];
}
