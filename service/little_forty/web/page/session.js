// The page's one client, and what the rest of the page reads from it.

/** @import { Game } from "little-forty" */

import { Client } from "little-forty";
import { solver } from "little-forty/solver";
import { fetchPastProxy } from "./login_proxy.js";
import { rulesNamed } from "./rule_sets.js";
import { FEATURES } from "./service_facts.js";

export const client = new Client({
  solver,
  fetch: fetchPastProxy,
  guestSettings: { winnable: true },
  // Moves are retried for ever. Anything else fails soon, since a player is waiting for it.
  retryForMs: 8000,
});

/**
 * The game on the table. Between games, when the page takes no input, it is the last one.
 * @type {Game}
 */
export let game;

export let isSolverLoaded = false;

client.on("change", (change) => (game = change.game ?? game));

export const isOver = (of = game) => of.status === "won" || of.status === "resigned";

export const isOffline = () => client.sync.state === "offline";

export const hasAccount = () => client.player?.guest === false;

export const rulesInPlay = () => rulesNamed(game.rules);

/** The daily deal or the challenge that ranks the game, unless it closed before the game's end. */
export function ranking(of = game) {
  const now = Math.max(Date.parse(of.updated_at), (!isOver(of) && client.serverTime()) || 0);
  return [of.daily, of.challenge].find((each) => each?.ranked && now < Date.parse(each.closes_at));
}

/** Resolves with whether nothing is left to load. Play goes on without the solver. */
export async function loadSolver() {
  if (!FEATURES.hints_allowed) return true;
  return (isSolverLoaded = await solver.load().then(
    () => true,
    () => false,
  ));
}
