// Chooses the notice under the table from the state of the game, so that no event can lose it.

/** @import { Notice } from "./messages.js" */

import { releaseNotice } from "../install.js";
import { building } from "../rule_sets.js";
import { whenAnotherTabSaves } from "../saved.js";
import { client, game, isOffline, isOver, ranking, rulesInPlay } from "../session.js";
import { moment } from "../words.js";
import { openChallenge } from "./challenge.js";
import { news, watchChallenges } from "./challenge_list.js";
import { deadEndNotice } from "./dead_ends.js";
import { hintNotice, watchHints } from "./hints.js";
import { setNotice } from "./messages.js";
import { openNewDeal } from "./new_deal.js";
import { streakNotice, watchStreak } from "./streak.js";
import { suspensionNotice } from "./suspension.js";

/** @type {Record<string, string>} */
const ENDINGS = { won: "You won this game.", resigned: "This game was resigned." };

export function setUpNotices() {
  whenAnotherTabSaves("lost", showNotice);
  watchHints(showNotice);
  watchStreak(showNotice);
  watchChallenges(showNotice);
  client.on("sync", showNotice);
}

export function showNotice() {
  if (!client.game) return;
  const aside = challengeNotice() ?? releaseNotice();
  if (client.sync.suspended) setNotice(suspensionNotice());
  else if (isOver()) setNotice(aside ?? endingNotice());
  else
    setNotice(
      stockNotice() ?? hintNotice() ?? deadEndNotice() ?? streakNotice() ?? aside ?? welcome(),
    );
}

/** @returns {Notice} */
function endingNotice() {
  return { text: ENDINGS[game.status], actions: { "New deal": openNewDeal } };
}

/** @returns {Notice | undefined} */
function stockNotice() {
  if (!isOffline() || !client.sync.waiting) return;
  return { text: "Only the service knows the next card.", actions: { "New deal": openNewDeal } };
}

/** @returns {Notice | undefined} */
function challengeNotice() {
  if (!news) return;
  const { id, text, action } = news;
  return { text, tone: "hint", actions: { [action]: () => openChallenge(id) } };
}

/** @returns {Notice} */
function welcome() {
  if (game.begun) return { text: "" };
  const [ranked, rules] = [ranking(), rulesInPlay()];
  if (ranked) return { text: `A win is ranked until ${moment(ranked.closes_at)}.` };
  const rule =
    rules && `Build ${building(rules)}${rules.runs_move ? "" : ", one card at a time"}. `;
  const press = matchMedia("(pointer: coarse)").matches ? "Tap" : "Click";
  const how = game.autoplay ? `${press} a card to move it, or drag it.` : "Drag a card to move it.";
  return { text: (rule ?? "") + how };
}
