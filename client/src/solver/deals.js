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
 * The percentage of proved deals in each grade. A test holds this to `deals/proved.py`.
 *
 * @type {Record<string, Record<string, number>>}
 */
const GRADE_SHARES = {
  forty_thieves: { easy: 54, medium: 4, hard: 41 },
  diplomat: { easy: 91, medium: 3, hard: 6 },
};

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
 * Unless one is wanted, its grade falls as those of proved deals do.
 *
 * @param {Record<string, [number: string, line: string][]>} byGrade
 * @param {string} rulesName
 * @param {Grade | null} wanted
 * @returns {Deal}
 */
export function listedDeal(byGrade, rulesName, wanted) {
  const shares = Object.entries(GRADE_SHARES[rulesName] ?? { easy: 1, medium: 1, hard: 1 });
  const grade = wanted ?? anyOf(shares.flatMap(([each, share]) => Array(share).fill(each)));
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
