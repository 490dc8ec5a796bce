// The kernel's searches, in the library's terms. Each win is replayed before it is returned.

/** @import { Grade, Move, Verdict } from "../api.js" */
/** @import { Position, Shift } from "../rules/position.js" */
/** @import { Run } from "./runner.js" */
import { UNSEEN, rank, suit } from "../rules/cards.js";
import { moveOf } from "../rules/history.js";
import { PILES } from "../rules/position.js";
import { completed } from "./lines.js";

/** A search of so many positions holds at most 60 MB. */
const MOST_POSITIONS = 1_000_000;
export const MOST_SECONDS = 10;

// Each of these is in the order of an enum of the kernel.
const PLACES = [...PILES, "waste", "foundation", "stock"];
const REFILLS = ["nothing", "stock", "draw"];
const VERDICTS = ["unknown", "winnable", "unwinnable"];
const GRADES = [null, "easy", "medium", "hard"];

/**
 * Looks for a win, or a proof that there is none. The stock must be known.
 *
 * @param {Run} run
 * @param {Position} position
 * @returns {Promise<{ verdict: Verdict, moves: Move[] }>}
 */
export async function solve(
  run,
  position,
  { shorten = true, positions = MOST_POSITIONS, seconds = MOST_SECONDS } = {},
) {
  const values = [Number(shorten), positions];
  const found = await run(position.rules, encoded(position), "solve", values, seconds);
  const verdict = VERDICTS[found.result];
  return { verdict, moves: verdict === "winnable" ? completed(position, decoded(found.line)) : [] };
}

/**
 * The moves up to the next unseen card, whatever the stock's order. They are likely to win if a
 * guess at that order is won after them.
 *
 * @param {Run} run
 * @param {Position} position
 */
export async function plan(run, position, positions = MOST_POSITIONS) {
  const found = await run(position.rules, encoded(position), "plan", [positions], MOST_SECONDS);
  return { isLikely: Boolean(found.result), moves: decoded(found.line) };
}

/**
 * Null if the time ran out.
 *
 * @param {Run} run
 * @param {Position} opening
 * @param {number} seconds
 * @returns {Promise<Grade | null>}
 */
export async function grade(run, opening, seconds) {
  return GRADES[(await run(opening.rules, encoded(opening), "grade", [], seconds)).result];
}

/**
 * As the kernel's `layout.h` describes. The cards that are nowhere in sight stand for unseen ones.
 *
 * @param {Position} position
 */
function encoded({ rules, places, redealsLeft }) {
  const face = (/** @type {string} */ card) => suit(card) * 13 + rank(card) - 1;
  const copies = Array(52).fill(2);
  for (const card of Object.values(places).flat()) if (card !== UNSEEN) copies[face(card)] -= 1;
  const unseen = copies.flatMap((count, each) => Array(count).fill(each));
  const talon = [...places.waste, ...[...places.stock].reverse()];
  const groups = [...PILES.map((pile) => places[pile]), talon].flatMap((cards) => [
    cards.length,
    ...cards.map((card) => (card === UNSEEN ? unseen.pop() : face(card))),
  ]);
  const header = [Number(rules.runsNeedOneSuit), REFILLS.indexOf(rules.refill), redealsLeft];
  return Uint8Array.from([...header, places.waste.length, ...groups]);
}

/**
 * @param {Uint8Array} line
 * @returns {Move[]}
 */
function decoded(line) {
  return Array.from({ length: line.length / 3 }, (_, index) => {
    const [source, target, count] = line.subarray(3 * index);
    return moveOf([/** @type {Shift} */ ([PLACES[source], PLACES[target], count])]);
  });
}
