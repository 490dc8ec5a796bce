// Asks for a hint and shows it on the cards.

/** @import { Hint } from "../client/index.js" */
/** @import { Notice } from "./messages.js" */

import { load } from "../saved.js";
import { client, game, isOffline, isOver } from "../session.js";
import { highlightCards, highlightPlaces } from "../table/highlights.js";
import { movedBy, placeFor } from "../table/places.js";
import { cardName, landingName } from "../words.js";
import { acceptsHelp } from "./assistance.js";
import { noteLoss } from "./known_loss.js";
import { beginWait, say } from "./messages.js";

/** @type {Hint | null} */
let shown = null;
/** @type {Promise<Hint | null> | null} The question about the table as it stands. */
let asked = null;
let onAnswer = () => {};
let endWait = () => {};

/** @param {() => void} listener Called after each answer. */
export const watchHints = (listener) => (onAnswer = listener);

export const hintedMove = () => shown?.move;

export async function hint() {
  if (isOffline() && (!navigator.onLine || client.sync.waiting) && !shown)
    return say("Hints need the network.", "warning", { holds: isOffline });
  // A card may be about to turn up, and the hint is wanted for what that leaves.
  await client.play(() => null);
  if (isOver() || !game.hints_allowed || !(await acceptsHelp()) || shown || asked) return;
  const question = (asked = client.hint({ peek: Boolean(load("peek")) }));
  endWait = beginWait("Looking for a way to win…");
  try {
    const answer = await question;
    if (answer && asked === question) show(answer);
  } finally {
    if (asked === question) forgetQuestion();
  }
}

export function playHint() {
  return client.play(() => (shown?.move ? Array(shown.draws || 1).fill(shown.move) : null));
}

export function clearHint() {
  shown = null;
  forgetQuestion();
  highlightCards("hinted", []);
  highlightPlaces("hinted-place", []);
}

function forgetQuestion() {
  asked = null;
  endWait();
}

/** @returns {Notice | undefined} */
export function hintNotice() {
  if (!shown?.move || !shown.reason) return;
  const { move, reason } = shown;
  const lead =
    move.type === "move" && reason.code !== "to_foundation"
      ? `${cardName(movedBy(game, move)[0])} ${landingName(game, move.target)}. `
      : "";
  return { text: lead + reason.text, tone: "hint", actions: { "Play it": playHint } };
}

/** @param {Hint} answer */
function show(answer) {
  const { move, reason, verdict } = answer;
  if (verdict === "unwinnable") noteLoss();
  else if (move) shown = answer;
  else if (reason) say(reason.text);

  if (move?.type === "move") {
    const cards = movedBy(game, move);
    highlightCards("hinted", cards);
    highlightPlaces("hinted-place", [placeFor(game, move.target, cards[0])]);
  } else if (move) {
    highlightPlaces("hinted-place", ["stock"]);
  }
  onAnswer();
}
