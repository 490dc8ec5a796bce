// What this device knows of a game beyond its Game: stock cards and turns that it has seen.

/** @import { Game, MoveResult } from "../api.js" */
/** @import { Position, Shift } from "./position.js" */
import { UNSEEN } from "./cards.js";
import { RULE_SETS, awaitsRefill, positionOf, shifted } from "./position.js";

/** @typedef {Shift[]} Turn A move's own shift, then its refill's. */
/**
 * @typedef {object} Knowledge
 * @property {string[]} stock By height in the stock, which is fixed until the first redeal. From
 *   then on the Game shows the stock.
 * @property {Turn[]} past The latest turns that can be undone, the next to undo last.
 * @property {Turn[]} future The turns that can be redone, the next to redo last.
 * @property {boolean} hasUnseenFuture More turns can be redone after those.
 */

const TAKES_BACK = ["undo", "rewind", "restart"];

/**
 * For a game whose history was made elsewhere. The stock cards that were seen still hold.
 *
 * @param {Game} game
 * @param {Knowledge} [earlier]
 * @returns {Knowledge}
 */
export function withoutHistory(game, earlier) {
  return { stock: earlier?.stock ?? [], past: [], future: [], hasUnseenFuture: game.can_redo };
}

/**
 * Null under a rule set that this library does not know.
 *
 * @param {Game} game
 * @param {Knowledge} known
 * @returns {Position | null}
 */
export function knownPosition(game, known) {
  const rules = RULE_SETS.get(game.rules);
  const stock = game.stock
    ? [...game.stock].reverse()
    : Array.from({ length: game.stock_count }, (_, height) => known.stock[height] ?? UNSEEN);
  return rules ? positionOf(game, rules, stock) : null;
}

/**
 * Follows the server's events from `game` to the next version, and keeps what they show.
 *
 * @param {Game} game
 * @param {Knowledge} known
 * @param {MoveResult} result
 * @returns {Knowledge}
 */
export function learn(game, known, { game: next, events }) {
  let position = knownPosition(game, known);
  if (!position) return withoutHistory(next);
  const [stock, past] = [[...known.stock], [...known.past]];
  let [future, hasUnseenFuture] = [[...known.future], known.hasUnseenFuture];
  let first = 0;
  for (const [index, { source, target, count, cards }] of events.entries()) {
    if (source === "stock") position = withStockTop(position, cards);
    const before = position.places.stock;
    position = shifted(position, [source, target, count]);
    // The taller of the two holds the cards that left the stock, or that entered it.
    (target === "stock" ? position.places.stock : before).forEach((card, at) => (stock[at] = card));
    if (awaitsRefill(position)) continue;

    const { cause } = events[first];
    /** @type {Shift[]} */
    const shifts = events.slice(first, index + 1).map((e) => [e.source, e.target, e.count]);
    first = index + 1;
    if (TAKES_BACK.includes(cause)) {
      past.pop();
      future.push(reversed(shifts));
    } else {
      past.push(shifts);
      if (cause === "redo") future.pop();
      else [future, hasUnseenFuture] = [[], false];
    }
  }
  if (!next.can_redo || !future.length) [future, hasUnseenFuture] = [[], next.can_redo];
  return { stock: next.stock ? [] : stock, past, future, hasUnseenFuture };
}

/**
 * The shifts that take these back.
 *
 * @param {Shift[]} shifts
 * @returns {Shift[]}
 */
export function reversed(shifts) {
  return shifts
    .map(([source, target, count]) => /** @type {Shift} */ ([target, source, count]))
    .reverse();
}

/**
 * @param {Position} position
 * @param {string[]} cards In the order that they leave the stock.
 * @returns {Position}
 */
function withStockTop(position, cards) {
  const stock = [...position.places.stock.slice(0, -cards.length), ...[...cards].reverse()];
  return { ...position, places: { ...position.places, stock } };
}
