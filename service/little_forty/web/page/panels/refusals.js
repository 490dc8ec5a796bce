// Tells the player of dropped moves, of copies, and of refusals that their callers do not handle.

import { Problem } from "little-forty";
import { describeDrop, fieldAtFault, inPlainWords, isOutage } from "../problems.js";
import { client, isOffline } from "../session.js";
import { sayInDialog } from "./dialogs.js";
import { forNext, say, unsay } from "./messages.js";
import { SUSPENDED } from "./suspension.js";

// A loss is worth more than a glance, so word of it outlasts a few moves.
const MOVES_AFTER_A_DROP = 5;

/** @type {WeakSet<Problem>} A call that waited for a dropped move rejects with the drop's problem. */
const told = new WeakSet();

/** @param {(problem: Problem) => boolean} withoutGame Returns whether it has told the player. */
export function reportRefusals(withoutGame) {
  client.on("dropped", (dropped) => {
    told.add(dropped.problem);
    unsay("elsewhere");
    const text = describeDrop(dropped);
    say(text, "warning", { holds: forNext(MOVES_AFTER_A_DROP), topic: text });
  });
  client.on("copied", ({ problem }) => {
    const text = `${inPlainWords(problem)} Your win is saved as a game of its own.`;
    say(text, "plain", { holds: forNext(MOVES_AFTER_A_DROP), topic: "copied" });
  });
  addEventListener("unhandledrejection", (event) => {
    const problem = event.reason;
    if (!(problem instanceof Problem)) return;
    event.preventDefault();
    // The game left the table while an action waited, and the player has been told why.
    if (problem.code === "no_game") return;
    if (!client.game && withoutGame(problem)) return;
    // The client's `player` event tells of a login that has ended.
    if (!told.has(problem) && !["invalid_token", "closed"].includes(problem.code)) report(problem);
  });
}

/** @param {Problem} problem */
function report(problem) {
  const isOwnSuspension = problem.code === "player_suspended" && client.sync.suspended;
  const [text, holds] = isOwnSuspension ? [SUSPENDED, () => client.sync.suspended] : words(problem);
  const isSaid = sayInDialog(text, { cause: problem, field: fieldAtFault(problem), holds });
  // The notice under the table tells of a suspension.
  if (!isSaid && !isOwnSuspension) say(text, "warning", { holds });
}

/**
 * What to say, and how to tell whether its cause is still there.
 * @param {Problem} problem
 * @returns {[string, (() => boolean)?]}
 */
function words(problem) {
  if (problem.code === "player_suspended")
    return ["That account is suspended, so you cannot log in to it."];
  const text = inPlainWords(problem);
  if (problem.code === "waiting") return [text, () => client.sync.waiting];
  return isOutage(problem) ? [text, isOffline] : [text];
}
