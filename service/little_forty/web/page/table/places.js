// The places on the table, by the names that the API's commands and events use.

/** @import { Game, GameEvent } from "little-forty" */
/** @typedef {Record<string, readonly string[]>} Layout The cards that lie face up, bottom first. */

const RANKS = "A23456789TJQK";

export const FOUNDATION_SUITS = [..."CCDDHHSS"];
export const FOUNDATIONS = FOUNDATION_SUITS.map((_, index) => `foundation_${index}`);
export const PILES = Array.from({ length: 10 }, (_, index) => `pile_${index}`);

/**
 * @param {Game} game
 * @returns {Layout}
 */
export function layoutOf(game) {
  return Object.fromEntries([
    ["waste", game.waste],
    ...FOUNDATIONS.map((place, index) => [place, game.foundations[index]]),
    ...PILES.map((place, index) => [place, game.piles[index]]),
  ]);
}

/**
 * @param {Layout} layout
 * @param {GameEvent} event
 */
export function layoutAfter(layout, { source, target, count, cards }) {
  const after = { ...layout };
  if (source !== "stock") after[source] = layout[source].slice(0, -count);
  if (target !== "stock") after[target] = [...layout[target], ...cards];
  return after;
}

/**
 * The card and those on top of it; none if it does not lie in that place.
 * @param {Game} game
 * @param {{place: string, card: string}} spot
 */
export function runFrom(game, { place, card }) {
  const cards = layoutOf(game)[place];
  return cards.includes(card) ? cards.slice(cards.indexOf(card)) : [];
}

/**
 * @param {Game} game
 * @param {{source: string, count?: number}} move
 */
export const movedBy = (game, { source, count = 1 }) => layoutOf(game)[source].slice(-count);

/**
 * A command names no foundation by its number: the rules pick one.
 * @param {string} place
 */
export const targetFor = (place) => (FOUNDATIONS.includes(place) ? "foundation" : place);

/**
 * Where a legal move puts the card. Of two foundations that take it, that is the first.
 * @param {Game} game
 * @param {string} target
 * @param {string} card
 */
export function placeFor(game, target, card) {
  if (target !== "foundation") return target;
  const first = FOUNDATION_SUITS.indexOf(card[1]);
  return FOUNDATIONS[game.foundations[first].length === RANKS.indexOf(card[0]) ? first : first + 1];
}
