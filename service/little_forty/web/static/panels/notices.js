// Chooses the notice under the table from the state of the game, so that no event can lose it.

/** @import { Notice } from "./messages.js" */

import { releaseNotice } from "../install.js";
import { building } from "../rule_sets.js";
import { whenAnotherTabSaves } from "../saved.js";
import { client, game, isOffline, isOver, ranking, rulesInPlay } from "../session.js";
import { moment } from "../words.js";
import { openChallenge } from "./challenge.js";
import { watchChallenges, withNews } from "./challenge_list.js";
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
  const news = challengeNotice() ?? releaseNotice();
  if (client.sync.suspended) setNotice(suspensionNotice());
  else if (isOver()) setNotice(news ?? endingNotice());
  else
    setNotice(
      stockNotice() ?? hintNotice() ?? deadEndNotice() ?? streakNotice() ?? news ?? welcome(),
    );
}

/** @returns {Notice} */
function endingNotice() {
  return { text: ENDINGS[game.status], actions: { "New deal": openNewDeal } };
}

/** @returns {Notice | undefined} */
function stockNotice() {
  if (!isOffline() || !client.sync.waiting) return;
  return { text: "A new deal needs no network.", actions: { "New deal": openNewDeal } };
}

/** @returns {Notice | undefined} */
function challengeNotice() {
  const id = withNews;
  if (!id) return;
  const actions = { "See results": () => openChallenge(id) };
  return { text: "A friend has won the deal of your challenge.", tone: "hint", actions };
}

/** @returns {Notice} */
function welcome() {
  if (game.begun) return { text: "" };
  const [ranked, rules] = [ranking(), rulesInPlay()];
  if (ranked) return { text: `A win is ranked until ${moment(ranked.closes_at)}.` };
  const rule =
    rules && `Build ${building(rules)}${rules.runs_move ? "" : ", one card at a time"}. `;
  const how = game.autoplay ? "Click a card to move it, or drag it." : "Drag a card to move it.";
  return { text: (rule ?? "") + how };
}
