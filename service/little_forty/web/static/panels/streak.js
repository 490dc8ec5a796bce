// Warns before a winning streak ends. A streak rests on the last game that was begun, and ends at
// the first move of another, by whatever way the player came to that one.

/** @import { Stats } from "../client/index.js" */
/** @import { Notice } from "./messages.js" */

import { client, game, isOffline, isOver } from "../session.js";
import { counted } from "../words.js";

/** @type {Stats | null} The last answer, kept until it is outdated, as the next may be slow. */
let stats = null;
let questions = 0;
let hasFailed = false;
let onAnswer = () => {};

/** The daily deal is played on the side, and deals that a player chose are counted apart. */
export const countsForStreak = () =>
  !game.daily && !game.challenge?.from_game && game.commitment !== null;

export const mayHoldStreak = () =>
  countsForStreak() && (!stats || (stats.current_streak > 0 && stats.streak_game_id === game.id));

/** @param {() => void} listener Called after each answer. */
export function watchStreak(listener) {
  onAnswer = listener;
  client.on("change", ({ cause, previous }) => {
    if (cause === "open") return checkStreak();
    if (cause === "confirm" || game.commitment === null) return;
    const hasBegun = game.begun && !previous?.begun && countsForStreak();
    if (hasBegun || isOver()) forget();
    if (isOver()) checkStreak();
  });
  client.on("player", ({ player, previous }) => {
    if (player?.id === previous?.id) return;
    forget();
    // A guest's game stays on the table at a login, and the account may have a streak.
    if (player) checkStreak();
  });
  client.on("sync", ({ state }) => hasFailed && state !== "offline" && checkStreak());
}

export async function checkStreak() {
  if (!client.game) return;
  const question = ++questions;
  hasFailed = false;
  // The player did not ask for this, so its failure is not theirs to hear of.
  const answer = await client.account.stats().catch(() => null);
  if (question !== questions) return;
  // Offline, the answer is what this device has stored.
  hasFailed = !answer || isOffline();
  stats = answer ?? stats;
  onAnswer();
}

function forget() {
  stats = null;
  questions += 1;
}

/** @returns {Notice | undefined} */
export function streakNotice() {
  const id = stats?.streak_game_id;
  if (game.begun || !countsForStreak() || !id || !stats?.current_streak) return;
  const wins = counted(stats.current_streak, "win");
  return {
    text: `A move here ends your streak of ${wins}, as you have left a game unfinished.`,
    tone: "warning",
    actions: { "Resume that game": () => client.resume(id) },
  };
}
