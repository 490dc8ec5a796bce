// A move to suggest when no line is known. A test holds this to `hints/guess.py`.

/** @import { Move } from "../api.js" */
/** @import { Position } from "../rules/position.js" */
import { suit, top } from "../rules/cards.js";
import { cardMoves, isParent, stockMoves } from "../rules/moves.js";

/**
 * Undefined if no move makes progress, so guesses cannot go in circles.
 *
 * @param {Position} position
 */
export function bestGuess(position) {
  const moves = [...cardMoves(position), ...stockMoves(position)];
  const promises = moves.map((move) => promiseOf(position, move));
  return moves[promises.indexOf(Math.max(...promises, 1))];
}

/**
 * @param {Position} position
 * @param {Move} move
 */
function promiseOf({ places, rules }, move) {
  if (move.type !== "move") return 1;
  if (move.target === "foundation") return 7;
  const [cards, parent] = [places[move.source], top(places[move.target])];
  const [card, below] = [cards[cards.length - move.count], cards[cards.length - move.count - 1]];
  const isFromPile = move.source !== "waste";
  const onlyShuttles = isFromPile && (below ? isParent(rules, below, card) : !parent);
  if (onlyShuttles) return 0;
  return parent ? 3 + Number(isFromPile) + 2 * Number(suit(parent) === suit(card)) : 2;
}
