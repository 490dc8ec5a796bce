// The aids to play: click, Auto complete, and telling that a game cannot go on.

/** @import { CardMove, ClickTarget, Move } from "../api.js" */
/** @import { Position } from "./position.js" */
import { UNSEEN, cardName, rank, suit, top } from "./cards.js";
import { buildsOn, cardMoves, foundationFor, illegal, lifted } from "./moves.js";
import { DRAW_SIZE, PILES, REDEALS } from "./position.js";

/**
 * What a click on each movable card does.
 *
 * @param {Position} position
 * @param {CardMove[]} moves The position's `cardMoves`, which are in a click's order of preference.
 * @returns {ClickTarget[]}
 */
export function clicks({ places }, moves) {
  /** @type {Map<string, ClickTarget>} */
  const byCard = new Map();
  for (const { source, target, count } of moves) {
    const cards = places[source];
    const card = cards[cards.length - count];
    const isWholePile = source !== "waste" && count === cards.length;
    const isToEmptyPile = target !== "foundation" && !places[target].length;
    if (!byCard.has(card) && !(isWholePile && isToEmptyPile))
      byCard.set(card, { card, source, count, target });
  }
  return [...byCard.values()];
}

/**
 * The move that a click means. On the stock that is a draw or a redeal, legal or not.
 *
 * @param {Position} position
 * @param {string} source
 * @param {number} count
 * @returns {Move}
 */
export function clickMove(position, source, count) {
  if (source === "stock") return { type: position.places.stock.length ? "draw" : "redeal" };
  const [card] = lifted(position, source, count);
  const click = clicks(position, cardMoves(position)).find((each) => each.card === card);
  if (!click) throw illegal("nowhere_to_go", `The ${cardName(card)} has nowhere to go.`, card);
  return { type: "move", source, target: click.target, count };
}

/**
 * Auto complete's next move, if stock and waste are empty and no pile's ranks rise toward its top.
 *
 * @param {Position} position
 * @returns {CardMove | null}
 */
export function autoCompleteMove({ places }) {
  const piles = PILES.filter((pile) => places[pile].length);
  if (places.stock.length || places.waste.length || !piles.length) return null;
  const rises = (/** @type {string[]} */ cards) =>
    cards.some((card, at) => at > 0 && rank(card) > rank(cards[at - 1]));
  if (piles.some((pile) => rises(places[pile]))) return null;
  const source = piles.reduce((a, b) => (rank(top(places[b])) < rank(top(places[a])) ? b : a));
  return { type: "move", source, target: "foundation", count: 1 };
}

/**
 * No card can move, now or after any draws and redeals. An unseen card is taken to be playable.
 *
 * @param {Position} position
 * @param {CardMove[]} moves The position's `cardMoves`.
 */
export function isStuck(position, moves) {
  const plays = (/** @type {string} */ card) =>
    card === UNSEEN ||
    foundationFor(position, card) ||
    PILES.some((pile) => buildsOn(card, position.places[pile]));
  return !moves.length && !cardsToCome(position).some(plays);
}

/**
 * No move makes progress, now or after any shuttling, draws and redeals. In the first pass this is
 * only said of a stuck game, so that it tells nothing more of the stock.
 *
 * @param {Position} position
 * @param {CardMove[]} moves The position's `cardMoves`.
 */
export function isOutOfMoves(position, moves) {
  const { places, redealsLeft } = position;
  if (redealsLeft === REDEALS && places.stock.length) return isStuck(position, moves);
  const piles = PILES.map((pile) => places[pile]);
  if (piles.some((pile) => !pile.length)) return false;
  // A shuttle covers one parent and uncovers another of the same rank, so these never change.
  const topRanks = new Set(piles.map((pile) => rank(top(pile))));
  const plays = (/** @type {string} */ card) =>
    topRanks.has(rank(card) + 1) || foundationFor(position, card);
  if ([...places.waste.slice(-1), ...cardsToCome(position)].some(plays)) return false;
  return !piles.some((pile) => canProgress(position, pile, topRanks));
}

/**
 * Whether shuttling can let a card of the pile go home, or its top sequence leave it.
 *
 * @param {Position} position
 * @param {string[]} pile
 * @param {Set<number>} topRanks
 */
function canProgress(position, pile, topRanks) {
  let card = top(pile);
  if (foundationFor(position, card)) return true;
  for (const below of pile.slice(0, -1).reverse()) {
    if (rank(below) !== rank(card) + 1) break;
    if (topRanks.has(rank(below))) {
      if (foundationFor(position, below)) return true;
    } else if (position.rules.runsNeedOneSuit && suit(below) !== suit(card)) return false;
    card = below;
  }
  return topRanks.has(rank(card) + 1);
}

/**
 * The cards that draws and redeals alone bring to the top of the waste.
 *
 * @param {Position} position
 */
function cardsToCome({ places, redealsLeft }) {
  const stock = [...places.stock].reverse();
  // An untouched pass repeats itself, so one redeal shows all that three would.
  const passes = redealsLeft ? [stock, [...places.waste, ...stock]] : [stock];
  return passes.flatMap((pass) =>
    pass.filter((_, at) => (at + 1) % DRAW_SIZE === 0 || at === pass.length - 1),
  );
}
