// The aids to play: click, Auto complete, and telling that a game cannot go on.

/** @import { CardMove, ClickTarget, Move, Source } from "../api.js" */
/** @import { Position } from "./position.js" */
import { UNSEEN, cardName, rank, top } from "./cards.js";
import {
  buildsOn,
  cardMoves,
  foundationFor,
  illegal,
  isParent,
  lifted,
  movesWith,
} from "./moves.js";
import { PILES, hasUnseenCards } from "./position.js";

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
 * @param {Source | "stock"} source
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
    position.rules.piles.some((pile) => buildsOn(position, card, pile));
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
  const { places, rules } = position;
  if (hasUnseenCards(position)) return isStuck(position, moves);
  const piles = rules.piles.map((pile) => places[pile]);
  if (piles.some((pile) => !pile.length)) return false;
  // A shuttle covers one parent and uncovers another like it, so this never changes.
  const hasParent = (/** @type {string} */ card) =>
    rules.piles.some((pile) => buildsOn(position, card, pile));
  const plays = (/** @type {string} */ card) => hasParent(card) || foundationFor(position, card);
  if ([...places.waste.slice(-1), ...cardsToCome(position)].some(plays)) return false;
  return !piles.some((pile) => canProgress(position, pile, hasParent));
}

/**
 * Whether shuttling can let a card of the pile go home, or its top sequence leave it.
 *
 * @param {Position} position
 * @param {string[]} pile
 * @param {(card: string) => boolean} hasParent Whether some pile takes the card.
 */
function canProgress(position, pile, hasParent) {
  let card = top(pile);
  if (foundationFor(position, card)) return true;
  for (const below of pile.slice(0, -1).reverse()) {
    if (!isParent(position.rules, below, card)) break;
    if (hasParent(card)) {
      if (foundationFor(position, below)) return true;
    } else if (!movesWith(position.rules, below, card)) return false;
    card = below;
  }
  return hasParent(card);
}

/**
 * The cards that draws and redeals alone bring to the top of the waste.
 *
 * @param {Position} position
 */
function cardsToCome({ places, redealsLeft, rules }) {
  const stock = [...places.stock].reverse();
  // An untouched pass repeats itself, so one redeal shows all that three would.
  const passes = redealsLeft ? [stock, [...places.waste, ...stock]] : [stock];
  return passes.flatMap((pass) =>
    pass.filter((_, at) => (at + 1) % rules.drawSize === 0 || at === pass.length - 1),
  );
}
