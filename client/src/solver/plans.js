// A game's plan: the moves up to the next unseen card, which both kinds of hint share. A test holds
// this to `hints/plans.py`.

/** @import { Move, Verdict } from "../api.js" */
/** @import { Position } from "../rules/position.js" */
/** @import { Plan } from "../sync/record.js" */
import { parseMove } from "../rules/notation.js";
import { hasUnseenCards } from "../rules/position.js";
import { after, notation, positionsAlong, unlessIllegal } from "./lines.js";

/**
 * @param {Position} position
 * @param {Move[]} moves
 * @param {Verdict} verdict
 * @param {boolean} isFair
 * @returns {Plan}
 */
export function planAlong(position, moves, verdict, isFair) {
  const views = positionsAlong(position, moves).map((each) => viewOf(each, isFair));
  return { isFair, verdict, line: notation(moves), views: views.slice(0, -1) };
}

/**
 * What is left of the plan, if it passes through the position. A guess never depends on the stock,
 * even if a hint that peeks made it.
 *
 * @param {Position} position
 * @param {Plan} [plan]
 */
export function planFrom(position, plan) {
  const played = plan?.views.lastIndexOf(viewOf(position, plan.isFair)) ?? -1;
  if (!plan || played < 0) return undefined;
  const moves = untilReveal(position, plan.line.split(" ").slice(played).map(parseMove));
  return moves?.length ? { verdict: plan.verdict, moves } : undefined;
}

/**
 * The plan that leads on a player who plays the win's first move, if a new one is needed. It starts
 * with the old plan from here, so a player who ignores the move gets the same fair hints.
 *
 * @param {Position} position
 * @param {Move[]} win
 * @param {Plan} [plan]
 * @returns {Plan | undefined}
 */
export function planAfterPeek(position, [first, ...rest], plan) {
  const next = after(position, first);
  const moves = hasUnseenCards(next) && untilReveal(next, rest);
  if (!moves || notation(moves) === notation(planFrom(next, plan)?.moves ?? [])) return undefined;
  const [onward, old] = [planAlong(next, moves, "likely", true), planFrom(position, plan)];
  if (!old) return onward;
  const kept = planAlong(position, old.moves, old.verdict, true);
  return { ...kept, line: `${kept.line} ${onward.line}`, views: [...kept.views, ...onward.views] };
}

/**
 * The moves up to the first that takes from the stock. Null unless they can all be played.
 *
 * @param {Position} position
 * @param {Move[]} moves
 */
function untilReveal(position, moves) {
  const unseen = position.places.stock.length;
  const isReveal = (/** @type {Move} */ move) =>
    (position = after(position, move)).places.stock.length < unseen;
  return unlessIllegal(() => moves.slice(0, moves.findIndex(isReveal) + 1));
}

/**
 * An FNV-1a hash of all that a hint may depend on. Twins look alike in it.
 *
 * @param {Position} position
 * @param {boolean} isFair
 */
function viewOf({ rules, places, redealsLeft }, isFair) {
  const seen = [...rules.piles, "waste", ...(isFair ? [] : ["stock"])];
  const faces = seen.map((place) => places[place].map((card) => card.slice(0, 2)).join(""));
  const text = [...faces, places.stock.length, redealsLeft].join();
  return [...text].reduce((hash, it) => Math.imul(hash ^ it.charCodeAt(0), 0x01000193), 0x811c9dc5);
}
