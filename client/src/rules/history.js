// The turns that led to a position, read backwards for its deal and forwards for its moves.

/** @import { GameEvent, Move, Source, Target } from "../api.js" */
/** @import { Turn } from "./knowledge.js" */
/** @import { Position } from "./position.js" */
import { reversed } from "./knowledge.js";
import { shifted } from "./position.js";

/**
 * @param {GameEvent[]} events Of moves, with none taken back.
 * @returns {Turn[]}
 */
export function turnsOf(events) {
  /** @type {Turn[]} */
  const turns = [];
  for (const { cause, source, target, count } of events) {
    if (cause !== "refill") turns.push([]);
    turns[turns.length - 1].push([source, target, count]);
  }
  return turns;
}

/**
 * @param {Turn} turn
 * @returns {Move}
 */
export function moveOf([[source, target, count]]) {
  if (source === "stock") return { type: "draw" };
  if (target === "stock") return { type: "redeal" };
  const to = /** @type {Target} */ (target.startsWith("foundation") ? "foundation" : target);
  return { type: "move", source: /** @type {Source} */ (source), target: to, count };
}

/**
 * The position before these, its last turns.
 *
 * @param {Position} position
 * @param {Turn[]} turns
 * @returns {Position}
 */
export function before(position, turns) {
  const redeals = turns.filter((turn) => moveOf(turn).type === "redeal").length;
  const earlier = reversed(turns.flat()).reduce(shifted, position);
  return { ...earlier, redealsLeft: position.redealsLeft + redeals };
}
