// The games that the page offers, in a player's words.

/** @import { Rules } from "./service_facts.js" */

import { RULE_SETS } from "./service_facts.js";
import { capitalized } from "./words.js";

/** @type {Record<string, string>} */
const NAMES = {
  same_suit: "Little Forty",
  any_suit: "Little Forty, any suit",
  pysol: "Little Forty, PySol",
  forty_thieves: "Forty Thieves",
};
const NUMBERS = "no one two three four five six seven eight nine ten".split(" ");
/** @type {Record<string, string>} */
const REFILLS = {
  nothing: "An empty pile takes any card.",
  waste_else_stock: "An emptied pile is refilled from the waste, or else from the stock.",
  waste_else_draw: "An emptied pile is refilled from the waste, after a draw if that is empty.",
};

/**
 * Undefined for a game that a later release has added.
 * @param {string} name
 */
export const rulesNamed = (name) => RULE_SETS.find((rules) => rules.name === name);

/** @param {string} rules */
export const rulesName = (rules) => NAMES[rules] ?? capitalized(rules.replaceAll("_", " "));

/** @param {Rules} rules */
export const building = (rules) => `down in ${rules.builds_in_suit ? "suit" : "any suit"}`;

/**
 * A line for each rule.
 * @param {Rules} rules
 */
export function rulesInFull(rules) {
  const example = rules.builds_in_suit
    ? "the Seven of Clubs goes only on the Eight of Clubs"
    : "any Seven goes on any Eight";
  const cards = `${NUMBERS[rules.draw_size]} card${rules.draw_size > 1 ? "s" : ""}`;
  const passes = rules.redeals
    ? `${NUMBERS[rules.redeals + 1]} passes`
    : "one pass, with no redeal";
  const runs = `Cards that descend by one, in ${runSuits(rules)}, move together as a run.`;
  return [
    `The ${NUMBERS[rules.pile_count]} piles build ${building(rules)}: ${example}.`,
    rules.runs_move ? runs : "Cards move one at a time.",
    REFILLS[rules.refill],
    `The stock turns ${cards} onto the waste, whose top card plays. You get ${passes}.`,
  ];
}

/**
 * What sets the game apart, short enough for a phone.
 * @param {Rules} rules
 */
export function rulesInBrief(rules) {
  const piles = `${capitalized(NUMBERS[rules.pile_count])} piles build ${building(rules)}.`;
  if (!rules.runs_move) return `${piles} One card at a time, and one pass.`;
  const refill = rules.refill === "nothing" ? "stay empty" : "refill";
  const opening = rules.opening_draw ? " It opens with a draw." : "";
  return `Runs move in ${runSuits(rules)}, and emptied piles ${refill}.${opening}`;
}

/** @param {Rules} rules */
const runSuits = (rules) => (rules.runs_need_one_suit ? "one suit" : "any suits");
