// The page's one client, and what the rest of the page reads from it.

/** @import { Features, Game } from "./client/index.js" */

import { Client } from "./client/index.js";
import { rulesNamed } from "./rule_sets.js";

// Moves are retried for ever. Anything else fails soon, since a player is waiting for it.
export const client = new Client({ guestSettings: { winnable: true }, retryForMs: 8000 });

/**
 * The game on the table. Between games, when the page takes no input, it is the last one.
 * @type {Game}
 */
export let game;

/** @type {Features | undefined} */
let knownFeatures;

client.on("change", (change) => (game = change.game ?? game));

export const isOver = (of = game) => of.status === "won" || of.status === "resigned";

export const isOffline = () => client.sync.state === "offline";

export const rulesInPlay = () => rulesNamed(game.rules);

/** The daily deal or the challenge that ranks the game, unless it closed before the game's end. */
export function ranking(of = game) {
  const now = Math.max(Date.parse(of.updated_at), (!isOver(of) && client.serverTime()) || 0);
  return [of.daily, of.challenge].find((each) => each?.ranked && now < Date.parse(each.closes_at));
}

/** Without an answer all count as on, since the service refuses what is off. */
export async function features() {
  knownFeatures ??= await client.features().catch(() => knownFeatures);
  return knownFeatures ?? { passwords: true, renames: true, hints_allowed: true };
}
