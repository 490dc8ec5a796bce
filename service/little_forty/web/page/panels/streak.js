// Warns before a winning streak ends. A streak rests on the last game that was begun, and ends at
// the first move of another, by whatever way the player came to that one.

/** @import { Play, Streak } from "little-forty" */
/** @import { Notice } from "./messages.js" */

import { client, game, hasAccount, isOffline, isOver } from "../session.js";
import { counted } from "../words.js";

// In less time than this, the player cannot have begun a game on another device.
const FRESH_MS = 3000;
const LONGEST_WAIT_MS = 700;

/** @type {Streak | null} The last answer, kept until it is outdated, as the next may be slow. */
let streak = null;
let questions = 0;
let askedAt = -Infinity;
/** @type {Promise<unknown> | null} The last question, until it is answered or late. */
let asking = null;
let hasFailed = false;
let onAnswer = () => {};

/** The ranked daily deal is played on the side. */
export const countsForStreak = () => !game.daily?.ranked;

export const mayHoldStreak = () =>
  countsForStreak() &&
  (!streak || (streak.current_streak > 0 && streak.streak_game_id === game.id));

/** @param {() => void} listener Called after each answer. */
export function watchStreak(listener) {
  onAnswer = listener;
  client.on("change", ({ cause, previous, remote }) => {
    // The tab that dealt is making a guest, and asking from here would make a second.
    const awaitsGuest = remote && !client.player && !isOffline();
    if (cause === "open") return awaitsGuest || checkStreak();
    if (cause === "confirm") return;
    const hasBegun = game.begun && !previous?.begun && countsForStreak();
    if (hasBegun || isOver()) forget();
    if (isOver()) checkStreak();
  });
  client.on("player", ({ player, previous }) => {
    if (player?.id === previous?.id) return;
    forget();
    // A guest's game stays on the table at a login, and the account may have a streak.
    if (player?.guest === false) checkStreak();
  });
  client.on("sync", ({ state }) => hasFailed && state !== "offline" && checkStreak());
}

export function checkStreak() {
  const answered = ask();
  const late = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS));
  /** @type {Promise<unknown>} */
  const wait = Promise.race([answered, late]).then(() => asking === wait && (asking = null));
  [asking, askedAt] = [wait, performance.now()];
  return answered;
}

/**
 * As `client.play`. A game's first move waits a moment for word of the account's other devices,
 * and is left unmade if that brings a warning which the player has not seen.
 * @param {Play} moves
 */
export async function playUnlessWarned(moves) {
  const mayEndStreak = !game.begun && countsForStreak() && hasAccount() && !streakNotice();
  if (!mayEndStreak || isOffline()) return client.play(moves);
  const { id } = game;
  if (performance.now() - askedAt > FRESH_MS) checkStreak();
  if (asking) await asking;
  if (game.id === id && !streakNotice()) return client.play(moves);
}

/** @returns {Notice | undefined} */
export function streakNotice() {
  const id = streak?.streak_game_id;
  if (game.begun || !countsForStreak() || !id || !streak?.current_streak) return;
  const wins = counted(streak.current_streak, "win");
  return {
    text: `A move here ends your streak of ${wins}, as you have left a game unfinished.`,
    tone: "warning",
    actions: { "Resume that game": () => client.resume(id) },
  };
}

async function ask() {
  if (!client.game) return;
  const question = ++questions;
  hasFailed = false;
  // The player did not ask for this, so its failure is not theirs to hear of.
  const answer = await client.account.stats().catch(() => null);
  if (question !== questions) return;
  // Offline, the answer is what this device has stored.
  hasFailed = !answer || isOffline();
  streak = answer?.overall ?? streak;
  onAnswer();
}

function forget() {
  streak = null;
  questions += 1;
}
