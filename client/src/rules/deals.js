// A deal lists pile 0 from the bottom up, then the other piles, then the stock as it is turned.

/** @import { Position, Rules } from "./position.js" */
import { FOUNDATIONS, PILES } from "./position.js";
import { shuffled } from "./shuffle.js";

const PILE_SIZE = 4;

/**
 * @param {string} number
 * @param {Rules} rules
 */
export function numberedDeal(number, { piles }) {
  const faces = shuffled(number);
  const rounds = faces.splice(0, PILE_SIZE * piles.length);
  const dealt = piles.flatMap((_, pile) => rounds.filter((_, at) => at % piles.length === pile));
  return [...dealt, ...faces];
}

/**
 * @param {string[]} faces
 * @param {Rules} rules
 * @returns {Position}
 */
export function openingOf(faces, rules) {
  const cards = faces.map((face, at) => face + (faces.indexOf(face) === at ? 1 : 2));
  /** @type {Position["places"]} */
  const places = {};
  for (const place of [...PILES, ...FOUNDATIONS]) places[place] = [];
  for (const pile of rules.piles) places[pile] = cards.splice(0, PILE_SIZE);
  places.waste = cards.splice(0, rules.openingDraw ? rules.drawSize : 0);
  places.stock = cards.reverse();
  return { rules, places, redealsLeft: rules.redeals };
}

/**
 * The inverse of `openingOf`.
 *
 * @param {Position} opening
 */
export function dealOf({ places }) {
  const stock = [...places.stock].reverse();
  const cards = [...PILES.flatMap((pile) => places[pile]), ...places.waste, ...stock];
  return cards.map((card) => card.slice(0, 2));
}
