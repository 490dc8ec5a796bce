// Chooses the notice under the table from the state of the game, so that no event can lose it.

/** @import { Notice } from "./messages.js" */

import { releaseNotice } from "../install.js";
import { followProxy, openLoginPage, proxyAsksForLogin, watchProxy } from "../login_proxy.js";
import { building } from "../rule_sets.js";
import { IS_FIRST_VISIT, whenAnotherTabSaves } from "../saved.js";
import { client, game, isOffline, isOver, ranking, rulesInPlay } from "../session.js";
import { forPointer, moment } from "../words.js";
import { openChallenge } from "./challenge.js";
import { news, watchChallenges } from "./challenge_news.js";
import { afterResigning, deadEndNotice, watchAnalyses } from "./dead_ends.js";
import { hintNotice, watchHints } from "./hints.js";
import { setNotice } from "./messages.js";
import { openNewDeal } from "./new_deal.js";
import { streakNotice, watchStreak } from "./streak.js";
import { suspensionNotice } from "./suspension.js";
import { openHelp } from "./toolbar.js";

/** @type {Record<string, string>} */
const ENDINGS = { won: "You won this game.", resigned: "This game was resigned." };

let hasPlayed = false;

export function setUpNotices() {
  client.on("change", ({ cause }) => (hasPlayed ||= cause === "play"));
  // A player who is in the middle of a game is asked, and not taken away.
  watchProxy(() => {
    if (!hasPlayed) followProxy();
    showNotice();
  });
  watchAnalyses(showNotice);
  whenAnotherTabSaves("lost", showNotice);
  watchHints(showNotice);
  watchStreak(showNotice);
  watchChallenges(showNotice);
  client.on("sync", showNotice);
}

export function showNotice() {
  if (!client.game) return;
  const aside = proxyNotice() ?? challengeNotice() ?? releaseNotice();
  if (client.sync.suspended) setNotice(suspensionNotice());
  else if (isOver()) setNotice(aside ?? endingNotice());
  else
    setNotice(
      stockNotice() ?? hintNotice() ?? deadEndNotice() ?? streakNotice() ?? aside ?? welcome(),
    );
}

/** @returns {Notice} */
function endingNotice() {
  const more = game.status === "resigned" ? afterResigning() : {};
  return { text: ENDINGS[game.status], actions: { "New deal": openNewDeal, ...more } };
}

/**
 * The status line says what is being waited for.
 * @returns {Notice | undefined}
 */
function stockNotice() {
  if (!isOffline() || !client.sync.waiting) return;
  return proxyNotice() ?? { text: "", actions: { "New deal": openNewDeal } };
}

/** @returns {Notice | undefined} */
function proxyNotice() {
  if (!proxyAsksForLogin) return;
  const text = "This site asks you to sign in again. Your game is kept.";
  return { text, tone: "warning", actions: { "Sign in": openLoginPage } };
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
  const how = game.autoplay ? "Click a card to move it, or drag it." : "Drag a card to move it.";
  const text = (rule ?? "") + forPointer(how);
  if (!IS_FIRST_VISIT || hasPlayed) return { text };
  return { text, actions: { "How to play": openHelp }, givesWay: true };
}
