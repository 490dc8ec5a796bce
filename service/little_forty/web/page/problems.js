// Refusals, in a player's words. The service's own are for a move or a name; the others may speak
// of fields, stores and tokens.

/** @import { Command, Dropped } from "little-forty" */

import { Problem } from "little-forty";
import { counted, whenToRetry } from "./words.js";

export const UNREACHABLE = "The service cannot be reached just now.";
const BUSY = "That was a lot at once.";
const GONE = "That game is no longer kept.";

/** @type {Record<string, string>} */
const BY_CODE = {
  waiting: "That was not done: your last move is kept, and waits for the connection.",
  damaged: "What this device had stored of a game was damaged.",
  rate_limited: BUSY,
  too_many_searches: BUSY,
  no_winnable_deal: "No winnable deal is ready just now.",
  daily_not_ready: "Today’s deal is not ready yet.",
  daily_not_found: "There is no deal of that game for that day.",
  deal_secret: "That deal is secret until its day has closed.",
  game_not_found: GONE,
  game_too_long: "This game is too long to go on. You can resign it.",
  no_winnable_position: "No earlier position is known to be winnable.",
  admin_required: "Hints are not offered here.",
  account_required: "That needs an account.",
  challenge_not_found: "This challenge has expired, or its link is not whole.",
  challenge_closed: "This challenge has closed.",
  rules_not_prepared: "A new deal of this game cannot be a challenge here. Win one, and send that.",
};
/** @type {Record<string, string>} */
const BY_FIELD = {
  username: "Type a username.",
  password: "A password has from 8 to 256 characters.",
  new_password: "A password has from 8 to 256 characters.",
  current_password: "The current password is wrong.",
};
/** @type {Record<string, string>} */
const FIELDS_BY_CODE = {
  username_taken: "username",
  invalid_credentials: "password",
  wrong_password: "current_password",
};
const PLAIN_AS_IT_IS = [
  ...Object.keys(FIELDS_BY_CODE),
  ...["version_conflict", "already_registered", "passwords_off", "renames_off"],
  ...["attempt_used", "challenge_not_open", "too_many_challenges", "challenge_full"],
];

/**
 * Whether the same may work later, with nothing done about it.
 * @param {unknown} error
 * @returns {error is Problem}
 */
export const isOutage = (error) =>
  error instanceof Problem && (error.code === "unreachable" || error.status >= 500);

/**
 * For `.catch`: turns a refusal with one of these codes into null.
 * @param {string[]} codes
 * @returns {(error: unknown) => null}
 */
export const nullIf =
  (...codes) =>
  (error) => {
    if (error instanceof Problem && codes.includes(error.code)) return null;
    throw error;
  };

/**
 * The name of the form's field that is at fault, if one is.
 * @param {Problem} problem
 */
export const fieldAtFault = ({ code, body }) => FIELDS_BY_CODE[code] ?? body.errors?.[0].field;

/** @param {Problem} problem */
export function inPlainWords(problem) {
  const { code, status, reason, index, message, retryAfter } = problem;
  const field = fieldAtFault(problem);
  const isIllegalMove = status === 422 && index !== undefined && code !== "invalid_field";
  const advice = status === 429 || retryAfter ? ` Try again ${whenToRetry(retryAfter)}.` : "";
  if (code in BY_CODE) return BY_CODE[code] + advice;
  if (isIllegalMove || reason || field === "deal_number" || PLAIN_AS_IT_IS.includes(code))
    return message;
  return isOutage(problem) ? UNREACHABLE : (BY_FIELD[field] ?? "That could not be done.");
}

/** @param {Dropped} dropped */
export function describeDrop({ count, commands, problem }) {
  const has = (/** @type {Command["type"]} */ kind) => commands.filter(({ type }) => type === kind);
  const moves = count - has("resign").length - has("settings").length;
  const lost = [
    moves && counted(moves, "move"),
    has("settings").length && "your change of a setting",
    has("resign").length && "your resignation",
  ].filter((part) => typeof part === "string");
  const outcome = lost.length
    ? `So ${new Intl.ListFormat("en").format(lost)} could not be saved.`
    : "Its latest moves may be missing.";
  return `${inPlainWords(problem)} ${outcome}`;
}
