// Asks for a hint and shows it on the cards.

/** @import { Hint } from "little-forty" */
/** @import { Notice } from "./messages.js" */

import { find } from "../dom.js";
import { load, loadJson, saveJson } from "../saved.js";
import { client, game, isOffline, isOver, isSolverLoaded } from "../session.js";
import { highlightCards, highlightPlaces } from "../table/highlights.js";
import { movedBy, placeFor } from "../table/places.js";
import { cardName, landingName } from "../words.js";
import { acceptsHelp } from "./assistance.js";
import { noteLoss } from "./known_loss.js";
import { beginWait, unsay } from "./messages.js";
import { playUnlessWarned } from "./streak.js";

const MOST_PROVED = 20;
const NO_SOLVER = " Better hints need the network, until the solver has downloaded.";

/** @returns {string[]} The ids of the latest games in which a win has been found. */
const provedGames = () => loadJson("proved", []);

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
  saveJson("proved", [...provedGames().slice(-MOST_PROVED), game.id]);
  clearHint();
}

export async function hint() {
  // A card may be about to turn up, and the hint is wanted for what that leaves.
  await client.play(() => null);
  if (isOver() || !game.hints_allowed || !(await acceptsHelp()) || shown || asked) return;
  const peek = Boolean(load("peek")) || provedGames().includes(game.id);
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
  const caveat = shown.guess && !isSolverLoaded && isOffline() ? NO_SOLVER : "";
  return { text: lead + reason.text + caveat, tone: "hint", actions: { "Play it": pressPlayIt } };
}

/** The button is about to go, and Enter once more must not land on the stock. */
function pressPlayIt() {
  if (document.activeElement?.matches("button:focus-visible")) find("#hint").focus();
  return playHint();
}

/** @param {Hint} answer */
function show(answer) {
  const { move, verdict } = answer;
  unsay("");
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
