// Tells the service's answers from those of a hotspot or a proxy, which can be JSON too.

import { Problem, problem } from "../problem.js";

/** @typedef {{ status: number, body: any, retryAfter: number, date: number }} Reply */
/** @typedef {(body: any) => boolean} Check */

/** @type {(...fields: string[]) => Check} */
const has =
  (...fields) =>
  (body) =>
    fields.every((field) => body?.[field] !== undefined);

/** @type {Check} */
export const isGame = (body) =>
  has("id", "version", "rules", "status", "move_count", "expires_at")(body) &&
  [body.piles, body.foundations, body.waste, body.legal_moves].every(Array.isArray);

/** @type {Check} */
export const isPlayer = has("id", "guest", "settings");

/** @type {Check} */
export const isStats = (body) => [body, body?.chosen].every(has("played", "won", "by_rules"));

/** @type {Check} */
export const isSearch = has("id", "status", "verdict");

const NO_BODY = /^(DELETE |PUT me\/password$|POST me\/guests$)/;

/** @type {[RegExp, Check][]} The first that matches the method and the path applies. */
const ANSWERS = [
  [/^(POST (.*\/)?games|GET games\/[^/]+)$/, isGame],
  [/^(POST .*\/moves|PATCH games\/.*)$/, (body) => isGame(body?.game) && has("events")(body)],
  [/^POST (players|tokens)$/, (body) => has("token")(body) && isPlayer(body.player)],
  [/ me(\/settings)?$/, isPlayer],
  [/[ /](hints|analyses|solves)(\/[^/]+)?$/, isSearch],
  [/\/(log|leaderboard)$/, has("entries", "next")],
  [/\/history$/, has("version", "events")],
  [/ me\/games$/, has("games", "next")],
  [/ me\/stats$/, isStats],
  [/ me\/export$/, has("player", "games")],
  [/ me\/calendar$/, has("days", "from")],
  [/\/export$/, has("rules", "position")],
  [/ daily(\/[^/]+)?$/, has("date", "deals")],
  [/ challenges(\/[^/]+)?$/, has("id", "closes_at")],
  [/ rules$/, (body) => Array.isArray(body?.rules)],
  [/ features$/, has("passwords", "renames", "hints_allowed")],
  // The admin's routes, and those of a later release.
  [/./, Boolean],
];

/**
 * Null if the service did as asked. What is not the service's own answer is `unreachable`.
 *
 * @param {{ method: string, path: string }} request
 * @param {Reply | null} reply
 */
export function refusalIn({ method, path }, reply) {
  if (!reply) return problem("unreachable");
  const { status, body, retryAfter } = reply;
  const route = `${method.toUpperCase()} ${path.replace(/\/?(\?.*)?$/, "")}`;
  const fits = ANSWERS.find(([pattern]) => pattern.test(route))?.[1];
  if (NO_BODY.test(route) ? status === 204 : status < 300 && fits?.(body)) return null;
  const isProblem = typeof body?.code === "string" && typeof body.detail === "string";
  if (isProblem && status >= 400 && body.status === status) return new Problem(body, retryAfter);
  if (status === 413)
    return new Problem({ status, code: "body_too_large", detail: "The request is too large." });
  return problem("unreachable", retryAfter);
}
