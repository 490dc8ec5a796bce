/** @import { MoveResult, RuleSetName } from "./api.js" */
import { dealLocally, steps } from "./local.js";
import { invalidField } from "./problem.js";

/**
 * An exported game at its opening and after each move, with the events to animate. It needs no
 * client and no network, and counts nothing. Throws a `Problem` for a bad position or move.
 *
 * @param {{ rules?: RuleSetName, position: string }} exported
 * @returns {MoveResult[]}
 */
export function replay({ rules, position }) {
  if (!position) throw invalidField("position", "Give the position of an exported game.");
  const { game, moves } = dealLocally({ rules, position, auto_complete: false }, {}, Date.now());
  const played = Array.from(steps(game, moves), ([{ game }, events]) => ({ game, events }));
  return [{ game, events: [] }, ...played];
}
