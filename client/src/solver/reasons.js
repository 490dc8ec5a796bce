// Why a move is hinted, in the service's words. A test holds this to `hints/reasons.py`.

/** @import { Move, Reason } from "../api.js" */
/** @import { Position } from "../rules/position.js" */
import { cardName, suit, top } from "../rules/cards.js";
import { foundationFor } from "../rules/moves.js";

const SOON = 4;

/** @type {(code: string, text: string, card?: string) => Reason} */
const reason = (code, text, card) => ({ code, text, card: card ?? null });

export const NO_GUESS = reason(
  "no_progress",
  "No winning line was found in time, and no move looks useful.",
);
export const LOST = reason("unwinnable", "The game cannot be won from here.");
export const STUCK = reason(
  "stuck",
  "No card can move, and the stock will bring up none that can.",
);

/** @param {Move[]} moves */
export function leadingDraws(moves) {
  const count = moves.findIndex(({ type }) => type !== "draw");
  return count < 0 ? moves.length : count;
}

/**
 * For the first of the moves, which begin a winning line or a plan.
 *
 * @param {Position} position
 * @param {Move[]} moves
 */
export function reasonFor(position, moves) {
  const [{ places, rules }, [move]] = [position, moves];
  if (move.type === "redeal") return reason("redeal", "Turn the waste over for another pass.");
  if (move.type === "draw") return forDraws(moves);
  const source = places[move.source];
  const [card] = source.slice(-move.count);
  if (move.target === "foundation")
    return reason("to_foundation", `The ${cardName(card)} goes to its foundation.`, card);
  if (move.source === "waste")
    return reason("plays_waste", `Brings the ${cardName(card)} into play from the waste.`, card);
  if (move.count === source.length)
    return reason("empties_pile", `Moving the ${cardName(card)} clears its pile.`, card);

  const [uncovered, parent] = [source[source.length - move.count - 1], top(places[move.target])];
  const usesPile = (/** @type {Move} */ later) =>
    later.type === "move" && [later.source, later.target].includes(move.source);
  const isWanted = foundationFor(position, uncovered) || moves.slice(1, SOON + 1).some(usesPile);
  const isInSuit = parent && source.slice(-move.count).every((each) => suit(each) === suit(parent));
  if (rules.runsNeedOneSuit && !isWanted && isInSuit) {
    const built = rules.runsMove ? "a run in one suit" : "down in suit";
    return reason("builds_run", `Builds ${built} on the ${cardName(parent)}.`, parent);
  }
  return reason("frees_card", `Frees the ${cardName(uncovered)}.`, uncovered);
}

/**
 * @param {Position} position
 * @param {Move[]} moves
 */
export function reasonForGuess(position, moves) {
  const { text, card } = reasonFor(position, moves);
  return { code: "guess", text: `A best guess: ${text[0].toLowerCase()}${text.slice(1)}`, card };
}

/** @param {Move[]} moves */
function forDraws(moves) {
  const draws = leadingDraws(moves);
  if (draws === moves.length) return reason("draw", "Draw, to turn up new cards.");
  const times = ["once", "twice"][draws - 1] ?? `${draws} times`;
  return moves[draws].type === "redeal"
    ? reason("draw_to_redeal", `Draw ${times}, then turn the waste over.`)
    : reason("draw", `Draw ${times} before the next move.`);
}
