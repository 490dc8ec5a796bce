// Highlights on the table. Each kind is a class, and each call replaces all of its kind.

import { cardElements, table, topOf } from "./view.js";

/** @type {(kind: string, cards: readonly string[]) => void} */
export const highlightCards = (kind, cards) => highlight(kind, cardElements(cards));

/** @type {(kind: string, places: readonly string[]) => void} */
export const highlightPlaces = (kind, places) => highlight(kind, places.map(topOf));

/**
 * @param {string} kind
 * @param {HTMLElement[]} nodes
 */
function highlight(kind, nodes) {
  for (const node of table.querySelectorAll(`.${kind}`)) node.classList.remove(kind);
  for (const node of nodes) node.classList.add(kind);
}
