// Where every card lies, and how cards are carried from place to place.

/** @import { Game, Pile, Place } from "../api.js" */

/**
 * `refill` is what an emptied pile takes when the waste is empty too.
 *
 * @typedef {object} Rules
 * @property {Pile[]} piles Those in use.
 * @property {boolean} buildsInSuit
 * @property {boolean} runsMove
 * @property {boolean} runsNeedOneSuit
 * @property {"nothing" | "stock" | "draw"} refill
 * @property {boolean} openingDraw
 * @property {number} drawSize
 * @property {number} redeals
 */
/** @typedef {[source: Place, target: Place, count: number]} Shift */
/**
 * `places` goes by the API's names. Each is top last, the stock too.
 *
 * @typedef {{ rules: Rules, places: Record<string, string[]>, redealsLeft: number }} Position
 */

/** @type {(kind: string, length: number) => any[]} */
const numbered = (kind, length) => Array.from({ length }, (_, index) => `${kind}_${index}`);
/** @type {Pile[]} */
export const PILES = numbered("pile", 10);
/** @type {Place[]} */
export const FOUNDATIONS = numbered("foundation", 8);

const LITTLE_FORTY = { piles: PILES, buildsInSuit: false, runsMove: true, drawSize: 3, redeals: 3 };
/** @type {Omit<Rules, "piles" | "buildsInSuit" | "runsNeedOneSuit">} */
const ONE_PASS = {
  runsMove: false,
  refill: "nothing",
  openingDraw: true,
  drawSize: 1,
  redeals: 0,
};

/**
 * A released rule set never changes, so its name is enough.
 *
 * @type {Map<string, Rules>}
 */
export const RULE_SETS = new Map([
  ["same_suit", { ...LITTLE_FORTY, runsNeedOneSuit: true, refill: "stock", openingDraw: false }],
  ["any_suit", { ...LITTLE_FORTY, runsNeedOneSuit: false, refill: "nothing", openingDraw: false }],
  ["pysol", { ...LITTLE_FORTY, runsNeedOneSuit: true, refill: "draw", openingDraw: true }],
  ["forty_thieves", { ...ONE_PASS, piles: PILES, buildsInSuit: true, runsNeedOneSuit: true }],
  [
    "diplomat",
    { ...ONE_PASS, piles: PILES.slice(0, 8), buildsInSuit: false, runsNeedOneSuit: false },
  ],
]);

/**
 * @param {Game} game
 * @param {Rules} rules
 * @param {string[]} stock Top last.
 * @returns {Position}
 */
export function positionOf(game, rules, stock) {
  /** @type {Position["places"]} */
  const places = { waste: game.waste, stock };
  PILES.forEach((pile, index) => (places[pile] = game.piles[index]));
  FOUNDATIONS.forEach((foundation, index) => (places[foundation] = game.foundations[index]));
  return { rules, places, redealsLeft: game.redeals_left };
}

/**
 * The inverse of `positionOf`: the fields of a Game that say where the cards lie.
 *
 * @param {Position} position
 */
export function cardsOf({ places, redealsLeft }) {
  return {
    piles: PILES.map((pile) => places[pile]),
    foundations: FOUNDATIONS.map((foundation) => places[foundation]),
    waste: places.waste,
    stock: [...places.stock].reverse(),
    stock_count: places.stock.length,
    redeals_left: redealsLeft,
  };
}

/**
 * Whether every card that is face up lies in the same place, with as many redeals left.
 *
 * @param {...Pick<Game, "piles" | "waste" | "stock_count" | "redeals_left">} games
 */
export function haveSameCards(...games) {
  const [one, other] = games.map(({ piles, waste, stock_count, redeals_left }) =>
    JSON.stringify([piles, waste, stock_count, redeals_left]),
  );
  return one === other;
}

/**
 * Carries cards, checking no rule. Shifting them back is its inverse.
 *
 * @param {Position} position
 * @param {Shift} shift
 * @returns {Position}
 */
export function shifted(position, [source, target, count]) {
  const { places } = position;
  const cards = places[source].slice(-count);
  // Cards turn over one by one as they enter or leave the stock.
  if (source === "stock" || target === "stock") cards.reverse();
  const moved = {
    [source]: places[source].slice(0, -count),
    [target]: places[target].concat(cards),
  };
  return { ...position, places: { ...places, ...moved } };
}

/** @param {Position} position */
export function isWon({ places }) {
  return (
    !places.waste.length && !places.stock.length && PILES.every((pile) => !places[pile].length)
  );
}

/**
 * Whether the stock is in its first pass, and not yet empty.
 *
 * @param {Position} position
 */
export function hasUnseenCards({ rules, places, redealsLeft }) {
  return redealsLeft === rules.redeals && places.stock.length > 0;
}

/**
 * True only in the middle of a turn, between a pile's last card leaving and its refill.
 *
 * @param {Position} position
 */
export function awaitsRefill({ rules, places }) {
  const hasSupply = places.waste.length + places.stock.length > 0;
  return (
    rules.refill !== "nothing" && hasSupply && rules.piles.some((pile) => !places[pile].length)
  );
}
