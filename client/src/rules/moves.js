// Which moves are legal, why the others are not, and what a legal one shifts.

/** @import { CardMove, Move, Place, Source } from "../api.js" */
/** @import { Position, Rules, Shift } from "./position.js" */
import { Problem } from "../problem.js";
import { cardName, rank, suit, top } from "./cards.js";
import { FOUNDATIONS, PILES, awaitsRefill, shifted } from "./position.js";

/** @type {Source[]} */
export const SOURCES = [...PILES, "waste"];

/**
 * The refusal that the server would give.
 *
 * @param {string} code
 * @param {string} detail
 * @param {string} [card]
 */
export function illegal(code, detail, card) {
  return new Problem({ status: 422, code, detail, ...(card && { card }) });
}

/**
 * The lower-numbered foundation that takes the card.
 *
 * @param {Position} position
 * @param {string} card
 */
export function foundationFor({ places }, card) {
  const pair = FOUNDATIONS.slice(2 * suit(card), 2 * suit(card) + 2);
  return pair.find((foundation) => places[foundation].length === rank(card) - 1);
}

/**
 * The rule for building.
 *
 * @param {Rules} rules
 * @param {string} parent
 * @param {string} card
 */
export function isParent({ buildsInSuit }, parent, card) {
  return rank(parent) === rank(card) + 1 && (!buildsInSuit || suit(parent) === suit(card));
}

/**
 * Whether the card, lying on the other, can move together with it.
 *
 * @param {Rules} rules
 * @param {string} parent
 * @param {string} card
 */
export function movesWith(rules, parent, card) {
  const suitFits = !rules.runsNeedOneSuit || suit(parent) === suit(card);
  return rules.runsMove && suitFits && isParent(rules, parent, card);
}

/**
 * @param {Position} position
 * @param {string} card
 * @param {string} pile
 */
export function buildsOn({ places, rules }, card, pile) {
  return !places[pile].length || isParent(rules, top(places[pile]), card);
}

/**
 * In the server's order. For one card: the foundation, piles that it builds on, then empty piles.
 *
 * @param {Position} position
 * @returns {CardMove[]}
 */
export function cardMoves(position) {
  const { places, rules } = position;
  const isEmpty = (/** @type {string} */ pile) => !places[pile].length;
  const piles = [...rules.piles.filter((pile) => !isEmpty(pile)), ...rules.piles.filter(isEmpty)];
  /** @type {CardMove[]} */
  const moves = [];
  for (const source of SOURCES) {
    const cards = places[source];
    if (cards.length && foundationFor(position, top(cards)))
      moves.push({ type: "move", source, target: "foundation", count: 1 });
    for (let count = 1; count <= cards.length; count++) {
      const [card, below] = [cards[cards.length - count], cards[cards.length - count - 1]];
      for (const target of piles)
        if (buildsOn(position, card, target)) moves.push({ type: "move", source, target, count });
      if (source === "waste" || !below || !movesWith(rules, below, card)) break;
    }
  }
  return moves;
}

/**
 * The draw or the redeal: at most one of them is legal.
 *
 * @param {Position} position
 * @returns {Move[]}
 */
export function stockMoves({ places, redealsLeft }) {
  if (places.stock.length) return [{ type: "draw" }];
  return places.waste.length && redealsLeft ? [{ type: "redeal" }] : [];
}

/**
 * The top `count` cards of a pile or the waste. Throws unless they may move as one.
 *
 * @param {Position} position
 * @param {string} source
 * @param {number} count
 */
export function lifted({ places, rules }, source, count) {
  const cards = places[source];
  const name = source === "waste" ? "The waste" : "That pile";
  if (!cards.length) throw illegal("source_empty", `${name} is empty.`);
  if (source === "waste" && count > 1)
    throw illegal("waste_top_only", "Only the top card of the waste plays.");
  if (count > cards.length)
    throw illegal("not_enough_cards", `${name} holds ${cards.length}, not ${count}, cards.`);
  const run = cards.slice(-count);
  if (run.slice(1).every((card, at) => movesWith(rules, run[at], card))) return run;
  if (!rules.runsMove)
    throw illegal("runs_do_not_move", "In this game cards move one at a time.", run[0]);
  if (run.some((card, depth) => rank(card) !== rank(run[0]) - depth))
    throw illegal("run_not_descending", "Cards move together only if they descend by one.", run[0]);
  throw illegal("run_not_same_suit", "Cards move together only if they share a suit.", run[0]);
}

/**
 * Checks a move, and returns its shifts: the player's own, then the refill's.
 *
 * @param {Position} position
 * @param {Move} move
 * @returns {Shift[]}
 */
export function planShifts(position, move) {
  const { stock, waste } = position.places;
  if (move.type === "draw") {
    if (!stock.length)
      throw illegal("stock_empty", "The stock is empty, so there is nothing to draw.");
    return [["stock", "waste", Math.min(position.rules.drawSize, stock.length)]];
  }
  if (move.type === "redeal") {
    checkRedeal(position);
    return [["waste", "stock", waste.length]];
  }
  /** @type {Shift} */
  const own = [move.source, landing(position, move), move.count];
  return [own, ...refill(shifted(position, own), move.source)];
}

/** @param {Position} position */
function checkRedeal({ places, redealsLeft, rules }) {
  if (!rules.redeals) throw illegal("no_redeals_left", "This game has no redeal.");
  if (places.stock.length)
    throw illegal("stock_not_empty", "The waste turns over only once the stock is empty.");
  if (!places.waste.length)
    throw illegal("waste_empty", "The waste is empty, so there is nothing to turn over.");
  if (!redealsLeft) throw illegal("no_redeals_left", "All three redeals are used.");
}

/**
 * The place that takes the move's cards. Throws if none does.
 *
 * @param {Position} position
 * @param {CardMove} move
 */
function landing(position, { source, target, count }) {
  const [card] = lifted(position, source, count);
  if (target === "foundation") {
    if (count > 1)
      throw illegal("foundation_takes_one", "Cards go to a foundation one at a time.", card);
    const foundation = foundationFor(position, card);
    if (foundation) return foundation;
    const detail = `No foundation takes the ${cardName(card)} yet: they build up in suit from Ace.`;
    throw illegal("foundation_not_ready", detail, card);
  }
  const { piles } = position.rules;
  if (!piles.includes(target))
    throw illegal("pile_not_in_use", `This game has only ${piles.length} piles.`, card);
  if (target === source) throw illegal("same_pile", "Those cards are already on that pile.", card);
  if (buildsOn(position, card, target)) return target;
  const below = top(position.places[target]);
  const detail = `The ${cardName(card)} does not go on the ${cardName(below)}`;
  if (rank(below) === rank(card) + 1)
    throw illegal("suit_mismatch", `${detail}: piles build in suit.`, card);
  throw illegal("rank_mismatch", `${detail}: piles build down by one rank.`, card);
}

/**
 * @param {Position} position
 * @param {Place} pile
 * @returns {Shift[]}
 */
function refill(position, pile) {
  const { places, rules } = position;
  if (!awaitsRefill(position)) return [];
  if (places.waste.length) return [["waste", pile, 1]];
  if (rules.refill === "stock") return [["stock", pile, 1]];
  return [
    ["stock", "waste", Math.min(rules.drawSize, places.stock.length)],
    ["waste", pile, 1],
  ];
}
