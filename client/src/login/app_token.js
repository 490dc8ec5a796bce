// The token that the app gives, in its `token` option.

/** @import { Timers } from "../timing.js" */
/** @import { Options } from "../types.js" */
import { problem } from "../problem.js";

/**
 * Resolves with "" if the app has none. Rejects with `unreachable` if its function hangs.
 *
 * @param {Options["token"]} token
 * @param {Timers} clock
 * @param {number} timeoutMs
 */
export async function getAppToken(token, clock, timeoutMs) {
  if (typeof token !== "function") return token?.trim() ?? "";
  /** @type {any} */
  let timer;
  /** @type {Promise<never>} */
  const tooLate = new Promise((_, reject) => {
    timer = clock.setTimeout(() => reject(problem("unreachable")), timeoutMs);
  });
  try {
    return (await Promise.race([token(), tooLate]))?.trim() ?? "";
  } finally {
    clock.clearTimeout(timer);
  }
}
