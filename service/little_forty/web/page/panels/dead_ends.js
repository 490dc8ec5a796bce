// What a player is offered when the game is stuck, lost, out of useful moves or resigned.

/** @import { Analysis, Command, Game } from "little-forty" */
/** @import { Notice } from "./messages.js" */

import { replay } from "little-forty";
import { isOutage } from "../problems.js";
import { client, game } from "../session.js";
import { movedBy } from "../table/places.js";
import { cardName, counted, landingName } from "../words.js";
import { acceptsHelp } from "./assistance.js";
import { isWinnable } from "./facts.js";
import { followProvedLine, hasNoHint, hint } from "./hints.js";
import { isKnownLost } from "./known_loss.js";
import { say, waitFor } from "./messages.js";
import { openNewDeal } from "./new_deal.js";
import { undo } from "./toolbar.js";

const NO_WIN_KNOWN = "No earlier position is known to be winnable.";
const LOOKING = "Looking for where the game was lost…";

/** @type {Map<string, boolean>} By a game's id, whether its last analysis found a win. */
const findings = new Map();
let onFinding = () => {};

/** @param {() => void} listener Called after each analysis. */
export const watchAnalyses = (listener) => (onFinding = listener);

/** @returns {Notice | undefined} */
export function deadEndNotice() {
  if (game.status === "stuck")
    return offer("You are stuck: no card can move, and the stock has none that can.");
  if (isKnownLost()) return offer("The game cannot be won from here.");
  if (hasNoHint()) return offer("No move looks useful.");
  if (game.out_of_moves)
    return offer(
      "No move that is left makes progress.",
      game.hints_allowed ? { "Get a hint": hint } : {},
    );
}

/** @returns {Notice["actions"]} */
export const afterResigning = () =>
  game.hints_allowed && game.move_count ? { "Where did it go wrong?": explainLoss } : {};

/**
 * @param {string} text
 * @param {Notice["actions"]} first
 * @returns {Notice}
 */
function offer(text, first = {}) {
  /** @type {Notice["actions"]} */
  const back =
    findings.get(game.id) === false
      ? { Undo: undo }
      : { "Go back": game.hints_allowed ? goBack : undo };
  const leave = { "New deal": openNewDeal };
  const hasWayBack = findings.get(game.id) ?? isWinnable(game);
  const ways = hasWayBack ? { ...back, ...leave } : { ...leave, ...back };
  return { text, tone: "warning", actions: { ...first, ...ways } };
}

/** To the last position that is known to be winnable. */
async function goBack() {
  if (!(await acceptsHelp())) return;
  const analysis = await waitFor(LOOKING, client.analyse()).catch(undoInOutage);
  if (!analysis) return;
  const { rewind, losing_move, last_winnable_move_count } = analysis;
  const [before, isFound] = [game.move_count, last_winnable_move_count !== null];
  findings.set(game.id, isFound);
  if (isFound) followProvedLine();
  onFinding();
  if (!isFound) return say(NO_WIN_KNOWN);
  if (!rewind) return say("This game can still be won, and hints now show how.", "hint");
  await client.play(rewind);
  const back = `Back ${counted(before - game.move_count, "move")}`;
  say(`${back}: you can win from here, and hints now show how.${blame(losing_move, game)}`, "hint");
}

/**
 * A ranked game needs the service, and so does any game until the solver has loaded.
 * @param {unknown} error
 */
async function undoInOutage(error) {
  if (!isOutage(error)) throw error;
  await client.play({ type: "undo" });
  say("Back 1 move. Finding where this game was lost needs the network.");
}

async function explainLoss() {
  const { id } = game;
  const analysis = await waitFor(LOOKING, client.analyse());
  const text = analysis && (await explanation(analysis));
  if (text && game.id === id) say(text, "hint");
}

/** @param {Analysis} analysis */
async function explanation({ verdict, losing_move, last_winnable_move_count: count }) {
  if (verdict === "winnable") return "It could still have been won.";
  if (count === null) return NO_WIN_KNOWN;
  // A ranked game cannot be exported until its close.
  const positions = await client.export().then(replay, () => []);
  const when = count ? `after move ${count}` : "at the start";
  return `It could still be won ${when}.${blame(losing_move, positions[count]?.game)}`;
}

/**
 * @param {Command | null} move
 * @param {Game | undefined} before
 */
function blame(move, before) {
  if (!move) return "";
  if (move.type !== "move" || !before) return ` It was lost by the ${move.type} that came next.`;
  const card = cardName(movedBy(before, move)[0]);
  return ` It was lost by moving the ${card} ${landingName(before, move.target)}.`;
}
