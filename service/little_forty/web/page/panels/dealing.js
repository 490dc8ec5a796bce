// Deals a game on the device, so that nothing in it waits for the network. Where hints are
// rationed the service deals, and keeps the stock secret.

/** @typedef {{rules?: string, grade?: string, deal_number?: string}} Choice */

import { aids, preferences } from "../preferences.js";
import { isOutage } from "../problems.js";
import { rulesNamed } from "../rule_sets.js";
import { load } from "../saved.js";
import { FEATURES } from "../service_facts.js";
import { client, isOffline, isSolverLoaded } from "../session.js";
import { waitFor } from "./messages.js";

/** The grade last chosen, or empty for any. A beginner starts on Easy. */
export const usualGrade = () => (preferences().winnable ? load("grade", "easy") : load("grade"));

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
async function dealAnyhow(choice, calledOff) {
  const { rules = preferences().rules, grade = usualGrade(), deal_number } = choice;
  const wish = { rules, ...aids() };
  if (deal_number) return client.deal({ ...wish, deal_number, local: true });

  const winnable = Boolean(grade) || preferences().winnable;
  const difficulty = grade ? { grade } : { winnable };
  if (!FEATURES.hints_allowed && navigator.onLine && !isOffline()) {
    const left = client.game?.id;
    try {
      return await client.deal({ ...wish, ...difficulty });
    } catch (error) {
      if (!isOutage(error) || !isOffline()) throw error;
      if (calledOff?.aborted || client.game?.id !== left) return;
    }
  }
  if (isSolverLoaded || !winnable) return client.deal({ ...wish, ...difficulty, local: true });
  return client.deal({ ...wish, deal_number: listedNumber(rules, grade), local: true });
}

/**
 * In a one-pass game it is easy unless another grade is wanted, as only an easy win needs no luck.
 * @param {string} name
 * @param {string} grade
 */
function listedNumber(name, grade) {
  const { winnable = {}, redeals } = rulesNamed(name) ?? {};
  const numbers = winnable[grade || (redeals ? "" : "easy")] ?? Object.values(winnable).flat();
  return numbers[Math.floor(Math.random() * numbers.length)];
}
