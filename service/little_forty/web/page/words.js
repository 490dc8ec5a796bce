// How the page names what the API sends.

/** @import { Game } from "little-forty" */

/** @type {Record<string, string>} */
const RANKS = {
  A: "Ace",
  2: "Two",
  3: "Three",
  4: "Four",
  5: "Five",
  6: "Six",
  7: "Seven",
  8: "Eight",
  9: "Nine",
  T: "Ten",
  J: "Jack",
  Q: "Queen",
  K: "King",
};
/** @type {Record<string, string>} */
const SUITS = { C: "Clubs", D: "Diamonds", H: "Hearts", S: "Spades" };

/** @param {string} suit */
export const suitName = (suit) => SUITS[suit];

/** @param {string} card */
export const cardName = (card) => `${RANKS[card[0]]} of ${SUITS[card[1]]}`;

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalized = (text) => text[0].toUpperCase() + text.slice(1);

/**
 * The API counts piles from 0, and people from 1.
 * @param {string} place
 */
export function placeName(place) {
  const [kind, index] = place.split("_");
  return kind === "pile" ? `pile ${Number(index) + 1}` : `the ${kind}`;
}

/**
 * The table shows no pile numbers, so a move is told by the card that it lands on.
 * @param {Game} game
 * @param {string} target
 */
export function landingName(game, target) {
  if (target === "foundation") return "to the foundation";
  const top = game.piles[Number(target.split("_")[1])].at(-1);
  return top ? `onto the ${cardName(top)}` : "to an empty pile";
}

/** @param {number} milliseconds */
export function duration(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  /** @param {number} part */
  const padded = (part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/**
 * A day of the daily deal, which is the same in every time zone.
 * @param {string} date
 */
export function dayName(date) {
  return new Date(date).toLocaleDateString("en", { dateStyle: "full", timeZone: "UTC" });
}

/**
 * A date and time on the player's own clock.
 * @param {string} time
 */
export function moment(time) {
  return new Date(time).toLocaleString([], {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

/** @param {number} seconds How long the service has asked the player to wait. */
export function whenToRetry(seconds) {
  if (seconds <= 5) return "in a moment";
  const minutes = Math.ceil(seconds / 60);
  return `in ${seconds < 60 ? counted(Math.ceil(seconds), "second") : counted(minutes, "minute")}`;
}

/**
 * "click" becomes "tap" where the player has a finger and no mouse.
 * @param {string} text
 */
export function forPointer(text) {
  const isTouch = matchMedia("(pointer: coarse)").matches;
  return isTouch ? text.replace("Click", "Tap").replace("click", "tap") : text;
}
