// Deals a game: on the service, where its stock stays secret, or with no network on the device.

/** @typedef {{rules?: string, grade?: string, deal_number?: string}} Choice */

import { aids, preferences } from "../preferences.js";
import { isOutage } from "../problems.js";
import { rulesNamed } from "../rule_sets.js";
import { client, isOffline } from "../session.js";
import { waitFor } from "./messages.js";

/**
 * What the choice leaves open comes from the player's settings.
 * @param {Choice} [choice]
 * @param {AbortSignal} [calledOff]
 */
export const deal = (choice = {}, calledOff) => waitFor("Dealing…", dealAnyhow(choice, calledOff));

/**
 * @param {Choice} choice
 * @param {AbortSignal} [calledOff]
 */
async function dealAnyhow({ rules = preferences().rules, grade, deal_number }, calledOff) {
  const wish = { rules, ...aids() };
  const winnable = Boolean(grade) || preferences().winnable;
  if (!deal_number && navigator.onLine && !isOffline()) {
    const left = client.game?.id;
    try {
      return await client.deal({ ...wish, ...(grade ? { grade } : { winnable }) });
    } catch (error) {
      if (!isOutage(error) || !isOffline()) throw error;
      if (calledOff?.aborted || client.game?.id !== left) return;
    }
  }
  const number = deal_number || (winnable ? winnableNumber(rules, grade) : undefined);
  return client.deal({ ...wish, deal_number: number, local: true });
}

/**
 * @param {string} rules
 * @param {string} [grade]
 */
function winnableNumber(rules, grade) {
  const byGrade = rulesNamed(rules)?.winnable ?? {};
  const numbers = grade ? byGrade[grade] : Object.values(byGrade).flat();
  return numbers?.[Math.floor(Math.random() * numbers.length)];
}
