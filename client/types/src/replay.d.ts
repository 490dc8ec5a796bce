/**
 * An exported game at its opening and after each move, with the events to animate. It needs no
 * client and no network, and counts nothing. Throws a `Problem` for a bad position or move.
 *
 * @param {{ rules?: RuleSetName, position: string }} exported
 * @returns {MoveResult[]}
 */
export function replay({ rules, position }: {
    rules?: RuleSetName;
    position: string;
}): MoveResult[];
import type { RuleSetName } from "./api.js";
import type { MoveResult } from "./api.js";
