// What a player is offered when the game is stuck, lost or out of useful moves.

/** @import { Command } from "../client/index.js" */
/** @import { Notice } from "./messages.js" */

import { client, game, isOffline } from "../session.js";
import { movedBy } from "../table/places.js";
import { cardName, counted, landingName } from "../words.js";
import { acceptsHelp } from "./assistance.js";
import { hint } from "./hints.js";
import { isKnownLost } from "./known_loss.js";
import { say, waitFor } from "./messages.js";
import { openNewDeal } from "./new_deal.js";
import { undo } from "./toolbar.js";

/** @returns {Notice | undefined} */
export function deadEndNotice() {
  if (game.status === "stuck")
    return offer("You are stuck: no card can move, and the stock has none that can.");
  if (isKnownLost()) return offer("The game cannot be won from here.");
  if (game.out_of_moves)
    return offer(
      "No move that is left makes progress.",
      game.hints_allowed ? { "Get a hint": hint } : {},
    );
}

/**
 * @param {string} text
 * @param {Notice["actions"]} first
 * @returns {Notice}
 */
function offer(text, first = {}) {
  const actions = {
    ...first,
    "Go back": game.hints_allowed && !isOffline() ? goBack : undo,
    "New deal": openNewDeal,
  };
  return { text, tone: "warning", actions };
}

/** To the last position that is known to be winnable. */
async function goBack() {
  if (!(await acceptsHelp())) return;
  const analysis = await waitFor("Looking for where the game was lost…", client.analyse());
  if (!analysis) return;
  if (analysis.verdict === "winnable") return say("This game can still be won.");
  if (!analysis.rewind) return say("No earlier position is known to be winnable.");
  const before = game.move_count;
  await client.play(analysis.rewind);
  const blame = analysis.losing_move ? ` It was lost by ${describe(analysis.losing_move)}.` : "";
  say(`Back ${counted(before - game.move_count, "move")}: you can win from here.${blame}`, "hint");
}

/** @param {Command} move */
function describe(move) {
  if (move.type !== "move") return `the ${move.type} that came next`;
  return `moving the ${cardName(movedBy(game, move)[0])} ${landingName(game, move.target)}`;
}
