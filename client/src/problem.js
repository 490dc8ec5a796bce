/** @import { ProblemBody } from "./api.js" */

/** A refusal, by the server or by the library. Act on `code`, and show `message`. */
export class Problem extends Error {
  /**
   * @param {ProblemBody} body
   * @param {number} [retryAfter]
   */
  constructor(body, retryAfter = 0) {
    // `detail` starts with a bad field's name, which means nothing to a player.
    super(body.errors?.[0]?.detail ?? body.detail);
    this.name = "Problem";
    this.code = body.code;
    /** The HTTP status, or 0 if there is none. */
    this.status = body.status ?? 0;
    /** The command at fault, counted from 0. */
    this.index = body.index;
    /** The card at fault. */
    this.card = body.card;
    /** Why a username is refused, such as `too_short` or `taken`. */
    this.reason = body.reason;
    /** The seconds that the server asks the client to wait. */
    this.retryAfter = retryAfter;
    this.body = body;
  }
}

const DETAILS = {
  unreachable: "The service cannot be reached just now.",
  waiting: "The last move is still waiting for the service.",
  no_game: "There is no game in play.",
  closed: "This client is closed.",
  damaged: "What this device had stored of the game is damaged.",
};

/**
 * One of the library's own problems.
 *
 * @param {keyof typeof DETAILS} code
 * @param {number} [retryAfter]
 */
export function problem(code, retryAfter) {
  return new Problem({ code, detail: DETAILS[code] }, retryAfter);
}

/**
 * @param {string} field
 * @param {string} detail
 */
export function invalidField(field, detail) {
  return new Problem({ status: 422, code: "invalid_field", detail, errors: [{ field, detail }] });
}

export function playedElsewhere(detail = "This game was played on elsewhere.") {
  return new Problem({ status: 409, code: "version_conflict", detail });
}

/** @param {string} detail */
export function invalidToken(detail) {
  return new Problem({ status: 401, code: "invalid_token", detail });
}

/**
 * Whether the server has said no for good. After any other error a write may have applied.
 *
 * @param {unknown} error
 * @returns {error is Problem}
 */
export function isRefusal(error) {
  return (
    error instanceof Problem && error.status >= 400 && error.status < 500 && error.status !== 429
  );
}

/**
 * Whether the service is away or failing, which `sync.state` calls offline.
 *
 * @param {unknown} error
 */
export function isOutage(error) {
  return error instanceof Problem && (error.code === "unreachable" || error.status >= 500);
}

/**
 * @param {unknown} error
 * @param {string} code
 * @returns {error is Problem}
 */
export function hasCode(error, code) {
  return error instanceof Problem && error.code === code;
}

/**
 * For `.catch`: turns a problem with this code into null, and lets any other error through.
 *
 * @param {string} code
 * @returns {(error: unknown) => null}
 */
export function nullIf(code) {
  return (error) => {
    if (hasCode(error, code)) return null;
    throw error;
  };
}
