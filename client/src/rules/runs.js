// Runs that the rules do not let move as one, but that can be moved in parts through empty piles.

/** @import { CardMove, Pile } from "../api.js" */
/** @import { Run } from "../types.js" */
/** @import { Position } from "./position.js" */
import { buildsOn, illegal, isParent, movesWith, planShifts } from "./moves.js";
import { shifted } from "./position.js";

/**
 * Every run that takes more than one move and has room to go somewhere.
 *
 * @param {Position} position
 * @returns {Run[]}
 */
export function runsIn(position) {
  const { places, rules } = position;
  return rules.piles.flatMap((source) =>
    places[source].flatMap((card, at, cards) => {
      const count = cards.length - at;
      const { length } = partsOf(position, source, count);
      const fits = (/** @type {Pile} */ target) =>
        buildsOn(position, card, target) && length <= 2 ** sparePiles(position, target).length;
      const targets = length > 1 ? rules.piles.filter(fits) : [];
      return targets.map((target) => /** @type {Run} */ ({ type: "run", source, target, count }));
    }),
  );
}

/**
 * The moves that carry the run. Where no empty pile could help, that is one move, for the rules to
 * judge. Throws if the run has too little room, or its target does not take it.
 *
 * @param {Position} position
 * @param {CardMove} move
 * @returns {CardMove[]}
 */
export function spelledOut(position, move) {
  const { source, target, count } = move;
  if (source === "waste" || target === "foundation" || source === target) return [move];
  const [parts, spares] = [partsOf(position, source, count), sparePiles(position, target)];
  if (parts.length < 2 || !spares.length) return [move];
  if (parts.length > 2 ** spares.length) {
    const needed = Math.ceil(Math.log2(parts.length));
    throw illegal("no_room", `Moving these ${count} cards takes ${needed} empty piles to spare.`);
  }
  const moves = carried(parts, source, target, spares);
  moves.reduce((before, each) => planShifts(before, each).reduce(shifted, before), position);
  return moves;
}

/**
 * How many cards each part holds that moves as one, bottom first. None unless the cards are a run.
 *
 * @param {Position} position
 * @param {Pile} source
 * @param {number} count
 */
function partsOf({ places, rules }, source, count) {
  const cards = places[source].slice(-count);
  if (cards.length < count) return [];
  const parts = [1];
  for (const [at, card] of cards.slice(1).entries()) {
    if (!isParent(rules, cards[at], card)) return [];
    if (movesWith(rules, cards[at], card)) parts[parts.length - 1] += 1;
    else parts.push(1);
  }
  return parts;
}

/**
 * @param {Position} position
 * @param {Pile} target
 */
function sparePiles({ places, rules }, target) {
  return rules.piles.filter((pile) => pile !== target && !places[pile].length);
}

/**
 * Parks as few top parts as it can on a spare pile, moves the rest, and brings those back.
 *
 * @param {number[]} parts
 * @param {Pile} source
 * @param {Pile} target
 * @param {Pile[]} spares
 * @returns {CardMove[]}
 */
function carried(parts, source, target, [spare, ...others]) {
  if (parts.length === 1) return [{ type: "move", source, target, count: parts[0] }];
  const split = Math.min(parts.length - 1, 2 ** others.length);
  const [lower, upper] = [parts.slice(0, split), parts.slice(split)];
  return [
    ...carried(upper, source, spare, others),
    ...carried(lower, source, target, others),
    ...carried(upper, spare, target, others),
  ];
}
