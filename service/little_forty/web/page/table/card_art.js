// Draws a card.

import { element, shape } from "../dom.js";
import { cardName } from "../words.js";

// The centres of the pips, in a picture 80 wide and 90 high.
/** @param {number[]} rows */
const sides = (...rows) =>
  rows.flatMap((y) => [
    [18, y],
    [62, y],
  ]);
/** @param {number[]} rows */
const middle = (...rows) => rows.map((y) => [40, y]);
/** @type {Record<string, number[][]>} */
const PIPS = {
  2: middle(20, 70),
  3: middle(15, 45, 75),
  4: sides(20, 70),
  5: [...sides(18, 72), ...middle(45)],
  6: sides(15, 45, 75),
  7: [...sides(15, 45, 75), ...middle(30)],
  8: [...sides(15, 45, 75), ...middle(30, 60)],
  9: [...sides(12, 34, 56, 78), ...middle(45)],
  T: [...sides(12, 34, 56, 78), ...middle(23, 67)],
};

/** @param {string} suit */
export function suitMark(suit) {
  return shape("svg", { class: "suit", "aria-hidden": true }, drawing(suit));
}

/** @param {string} card */
export function drawCard(card) {
  const [rank, suit] = card;
  const label = element("span", { "data-rank": rank === "T" ? "10" : rank });
  return element(
    "div",
    {
      class: "card",
      role: "button",
      "aria-label": cardName(card),
      "data-card": card,
      "data-suit": suit,
    },
    element("div", { class: "index", "aria-hidden": true }, label, suitMark(suit)),
    shape(
      "svg",
      { class: "picture", viewBox: "0 0 80 90", "aria-hidden": true },
      ...picture(rank, suit),
    ),
  );
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function picture(rank, suit) {
  if ("JQK".includes(rank)) {
    return [shape("rect", { class: "backdrop", width: 80, height: 90, rx: 6 }), drawing(rank)];
  }
  const large = pip(suit, [40, 45], 60);
  if (rank === "A") return [large];
  const pips = PIPS[rank].map((centre) => pip(suit, centre, PIPS[rank].length > 8 ? 20 : 23));
  // The style sheet shows one or the other, by the size of the card.
  return [shape("g", { class: "pips" }, ...pips), shape("g", { class: "emblem" }, large)];
}

/**
 * @param {string} suit
 * @param {number[]} centre
 * @param {number} size
 */
function pip(suit, [x, y], size) {
  return drawing(suit, { x: x - size / 2, y: y - size / 2, width: size, height: size });
}

/**
 * @param {string} name
 * @param {Record<string, number>} box
 */
function drawing(name, box = {}) {
  return shape("use", { href: `#art-${name}`, ...box });
}
