// Asks for a hint and shows it on the cards.

/** @import { Hint } from "little-forty" */
/** @import { Notice } from "./messages.js" */

import { load, save } from "../saved.js";
import { client, game, isOver } from "../session.js";
import { highlightCards, highlightPlaces } from "../table/highlights.js";
import { movedBy, placeFor } from "../table/places.js";
import { cardName, landingName } from "../words.js";
import { acceptsHelp } from "./assistance.js";
import { noteLoss } from "./known_loss.js";
import { beginWait } from "./messages.js";
import { playUnlessWarned } from "./streak.js";

/** @type {Hint | null} */
let shown = null;
/** @type {Promise<Hint | null> | null} The question about the table as it stands. */
let asked = null;
let onAnswer = () => {};
let endWait = () => {};

/** @param {() => void} listener Called after each answer. */
export const watchHints = (listener) => (onAnswer = listener);

export const hintedMove = () => shown?.move;

/** Whether the solver has found no useful move at the table as it stands. */
export const hasNoHint = () => shown !== null && !shown.move;

/** Fair hints would lead to the same loss again, so from now on this game's look at the stock. */
export function followProvedLine() {
  save("proved", game.id);
  clearHint();
}

export async function hint() {
  // A card may be about to turn up, and the hint is wanted for what that leaves.
  await client.play(() => null);
  if (isOver() || !game.hints_allowed || !(await acceptsHelp()) || shown || asked) return;
  const peek = Boolean(load("peek")) || load("proved") === game.id;
  const question = (asked = client.hint({ peek }));
  endWait = beginWait("Looking for a way to win…");
  try {
    const answer = await question;
    if (answer && asked === question) show(answer);
  } finally {
    if (asked === question) forgetQuestion();
  }
}

export function playHint() {
  return playUnlessWarned(() => (shown?.move ? Array(shown.draws || 1).fill(shown.move) : null));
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
    move.type === "move" && move.target !== "foundation"
      ? `${cardName(movedBy(game, move)[0])} ${landingName(game, move.target)}. `
      : "";
  return { text: lead + reason.text, tone: "hint", actions: { "Play it": playHint } };
}

/** @param {Hint} answer */
function show(answer) {
  const { move, verdict } = answer;
  if (verdict === "unwinnable") noteLoss();
  else shown = answer;

  if (move?.type === "move") {
    const cards = movedBy(game, move);
    highlightCards("hinted", cards);
    highlightPlaces("hinted-place", [placeFor(game, move.target, cards[0])]);
  } else if (move) {
    highlightPlaces("hinted-place", ["stock"]);
  }
  onAnswer();
}
