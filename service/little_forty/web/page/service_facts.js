// What the service writes into the page, so that it is known at once and with no network. A client
// of your own gets the same from `client.ruleSets()` and `client.features()`.

/** @import { Features, RuleSet } from "little-forty" */
/** @typedef {RuleSet & {winnable: Record<string, string[]>}} Rules With deal numbers, by grade. */

import { find } from "./dom.js";

/** @type {{rule_sets: Rules[], features: Features}} */
const facts = JSON.parse(find("#service-facts").textContent ?? "");

export const { rule_sets: RULE_SETS, features: FEATURES } = facts;
